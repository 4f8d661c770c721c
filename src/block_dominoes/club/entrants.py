"""The entrants' names. Two are the same if a score sheet could not tell them apart."""

from collections.abc import Iterable, Sequence
from itertools import islice

from ..core.checks import check_new_name
from ..core.errors import DominoesError, quoted, suggestion
from ..core.language import t
from ..referee.reading.words import fold, tidy

MAX_ENTRANTS = 400


class EventError(DominoesError):
    """Something that an event cannot take, or cannot take just now."""


def check_entrants(given: object) -> tuple[str, ...]:
    if isinstance(given, str | bytes | dict | set | frozenset) or not isinstance(given, Iterable):
        raise EventError(t("the names must be a list, not {names}", names=quoted(given)))
    found: dict[str, str] = {}
    for each in islice(given, MAX_ENTRANTS + 1):
        name = check_new_name(tidy(each) if isinstance(each, str) else each)
        if fold(name) in found:
            raise EventError(
                t("two entrants are called {name}: give each a name of their own", name=quoted(name))
            )
        found[fold(name)] = name
    if len(found) > MAX_ENTRANTS:
        raise EventError(t("an event has at most {limit} entrants", limit=MAX_ENTRANTS))
    if len(found) < 2:
        raise EventError(t("an event needs at least two entrants"))
    return tuple(found.values())


def find_entrant(names: Sequence[str], name: object) -> str | None:
    """The name as it was entered."""
    key = fold(name) if isinstance(name, str) else None
    return next((it for it in names if fold(it) == key), None)


def entrant(names: Sequence[str], name: object) -> str:
    if (found := find_entrant(names, name)) is None:
        raise EventError(
            t("there is no entrant {name}", name=quoted(name))
            + (suggestion(name, names) if isinstance(name, str) else "")
        )
    return found
