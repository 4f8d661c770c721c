"""An event or a season, as the `club` command shows it."""

from rich.cells import cell_len

from ..club import Event, Table
from ..club.exports import headings, standings_of
from ..club.wording import FORMAT_NAMES, how_ranked
from ..core.phrases import counted, listed, signed


def show_event(event: Event) -> None:
    about = (
        f"{FORMAT_NAMES[event.format]}, to {event.rules.target}, with {counted(len(event.names), 'entrant')}."
    )
    print(f"{event.title}\n{about}" if event.title else about)
    for number, sitting in enumerate(event.sittings, start=1):
        print(f"\n{'Draw' if event.format == 'stay_on' else 'Sitting'} {number}")
        for table in sitting.tables:
            sides = " v ".join(" & ".join(side) for side in table.sides)
            print(f"  Table {table.number + 1}: {sides}: {_result(table)}")
        if sitting.byes:
            print(f"  Bye: {listed(sitting.byes)}")
    for label, names in (("Waiting", event.queue), ("Left", event.left)):
        if names:
            print(f"\n{label}: {listed(names)}")
    _show_standings(event, event.ranking)


def show_season(events: list[Event]) -> None:
    print(f"A season of {len(events)} nights.")
    _show_standings(events, events[-1].ranking)


def _result(table: Table) -> str:
    if table.scores:
        return f"{table.scores[0]} to {table.scores[1]}"
    return f"forfeited by {listed(table.forfeited)}" if table.forfeited else "no result yet"


def _show_standings(subject: Event | list[Event], ranking: str) -> None:
    rows, columns = standings_of(subject)
    ways = [(it.key, signed if it.key in ("margin", "difference") else str) for it in columns]
    lines = [
        headings(columns),
        *([str(it.place), it.name, *(way(getattr(it, key)) for key, way in ways)] for it in rows),
    ]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    print()
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        print("  ".join(cell + gaps[at] if at == 1 else gaps[at] + cell for at, cell in enumerate(line)))
    print(f"\n{how_ranked(ranking)}")
