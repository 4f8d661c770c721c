"""An event as JSON. Reading checks all of it, and the standings are worked out and never stored.

After the list of `names`, an entrant is written as their place in it, so that the largest event fits a file.
"""

from typing import Any

from ..core.checks import is_whole
from ..core.errors import RecordError, quoted
from ..core.language import t
from ..core.phrases import grouped
from ..core.records import check_format, errors_at, field_of, parse_record, record_text
from ..core.rules import rules_from_dict, rules_to_dict
from . import terms
from .events import Event, changed, check_event
from .proceedings import at_a_table, most_sittings, names_in
from .sittings import Names, Sitting, Table, forfeited, scored

VERSION = 1

_VERSION_KEY = "event_version"


def dumps(event: Event) -> str:
    """The event, on one line."""
    return record_text(event_to_dict(check_event(event)))


def loads(text: str | bytes) -> Event:
    """The event that `dumps` wrote. Bytes may be UTF-8, UTF-16 or Windows-1252."""
    with errors_at(t("this is not a saved event, or it is damaged")):
        values = parse_record(text)
    return event_from_dict(values)


def event_to_dict(event: Event) -> dict[str, Any]:
    places = {name: at for at, name in enumerate(event.names)}

    def numbered(names: Names) -> list[int]:
        return [places[name] for name in names]

    def written(table: Table) -> dict[str, Any]:
        result = {"scores": table.scores, "forfeited": numbered(table.forfeited)}
        sides = list(map(numbered, table.sides))
        return {"number": table.number, "sides": sides, **{key: it for key, it in result.items() if it}}

    return {
        _VERSION_KEY: VERSION,
        "title": event.title,
        "rules": rules_to_dict(event.rules),
        "format": event.format,
        "ranking": event.ranking,
        "seed": event.seed,
        "tables": event.tables,
        "names": event.names,
        "left": numbered(event.left),
        "queue": numbered(event.queue),
        "sittings": [
            {"tables": list(map(written, it.tables)), "byes": numbered(it.byes)} for it in event.sittings
        ],
    }


def event_from_dict(values: object) -> Event:
    if not isinstance(values, dict) or _VERSION_KEY not in values:
        raise RecordError(t('this is not a saved event, which has the field "{key}"', key=_VERSION_KEY))
    check_format(values, _VERSION_KEY, VERSION)
    with errors_at(t("rules")):
        rules = rules_from_dict(field_of(values, "rules", dict))
    event = Event(
        field_of(values, "names", list),
        rules,
        *(field_of(values, key, object) for key in ("format", "ranking", "seed")),
        title=values.get("title", ""),
        tables=values.get("tables"),
    )
    sittings: list[Sitting] = []
    matches = 0
    for number, entry in enumerate(field_of(values, "sittings", list), start=1):
        with errors_at(t("sitting {number}", number=number)):
            if number > (most := most_sittings(changed(event, sittings=sittings))):
                raise RecordError(
                    t("this event has had {limit} draws, which is the limit", limit=grouped(most))
                )
            sittings.append(_read_sitting(event, _object(entry), is_first=number == 1))
        if (matches := matches + len(sittings[-1].tables)) > terms.MAX_MATCHES:
            raise RecordError(t("an event has at most {limit} matches", limit=grouped(terms.MAX_MATCHES)))
    left, queue = (_read_names(event, field_of(values, key, list)) for key in ("left", "queue"))
    _check_once((*left, *queue))
    return changed(event, sittings=tuple(sittings), left=left, queue=queue)


def _read_sitting(event: Event, values: dict[str, Any], is_first: bool) -> Sitting:
    tables: list[Table] = []
    for number, entry in enumerate(field_of(values, "tables", list), start=1):
        with errors_at(t("table {number}", number=number)):
            tables.append(_read_table(event, _object(entry), tables[-1].number + 1 if tables else 0))
    sitting = Sitting(tuple(tables), _read_names(event, field_of(values, "byes", list)))
    _check_once(names_in(sitting))
    if is_first and event.format == "round_robin" and not tables:
        raise RecordError(t("it has no table"))
    return sitting


def _read_table(event: Event, values: dict[str, Any], lowest: int) -> Table:
    sides, size = field_of(values, "sides", list), at_a_table(event) // 2
    if len(sides) != 2 or not all(isinstance(side, list) and len(side) == size for side in sides):
        raise RecordError(t("a table has two sides of {size}, not {sides}", size=size, sides=quoted(sides)))
    number = terms.check_number("number", field_of(values, "number", object), lowest, terms.MAX_TABLES - 1)
    table = Table(number, (_read_names(event, sides[0]), _read_names(event, sides[1])))
    if "forfeited" in values and "scores" in values:
        raise RecordError(t("a match has scores or a forfeit, not both"))
    if "forfeited" in values:
        return forfeited(table, _read_names(event, field_of(values, "forfeited", list)))
    return scored(table, values["scores"]) if "scores" in values else table


def _read_names(event: Event, places: list[Any]) -> Names:
    for at in places:
        if not is_whole(at) or not 0 <= at < len(event.names):
            raise RecordError(t("there is no entrant {name}", name=quoted(at)))
    return tuple(event.names[at] for at in places)


def _check_once(names: Names) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise RecordError(t("{name} is in two places at once", name=quoted(name)))
        seen.add(name)


def _object(entry: object) -> dict[str, Any]:
    if not isinstance(entry, dict):
        raise RecordError(t("it must be an object, not {entry}", entry=quoted(entry)))
    return entry
