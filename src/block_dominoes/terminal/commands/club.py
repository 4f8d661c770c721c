"""`club`: show a saved event's draw and standings, or a season's, and export them."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...core.errors import DominoesError
from ...core.files import check_outputs, read_text, write_atomically
from ...core.records import errors_at
from ..options import Json, Overwrite
from ..output import print_json

if TYPE_CHECKING:
    from ...club import Event


def club(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="A saved event, or several for their season.")
    ],
    json: Json = False,
    save_csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the standings, for a spreadsheet.")
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Show a saved club night's tables and standings, or the season of several, and export them."""
    from ...club import to_csv
    from ...club.exports import standings_of
    from ..club_report import show_event, show_season

    check_outputs(save_csv, overwrite=overwrite, inputs=files)
    events = list(map(_read, files))
    for at, event in enumerate(events):
        if (first := events.index(event)) < at:
            raise DominoesError(f"{files[first]} and {files[at]} hold the same event: name it once")
    subject = events[0] if len(events) == 1 else events
    if save_csv:
        write_atomically(save_csv, to_csv(subject))
    if json:
        print_json({"standings": list(map(asdict, standings_of(subject)[0]))})
    elif len(events) == 1:
        show_event(events[0])
    else:
        show_season(events)


def _read(file: Path) -> "Event":
    from ...club import loads

    text = read_text(file)
    with errors_at(str(file)):
        return loads(text)
