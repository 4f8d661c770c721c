"""A bot as the arena enters it: a name to show, and a way to load it in any process."""

import pickle
import sys
from collections import Counter
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from .. import bots
from ..bots import Bot
from ..bots.own_files import PATH_MODULES, file_of
from ..bots.registry import names_in
from ..core.checks import is_printable
from ..core.errors import UnknownBot, quoted
from ..core.limits import MAX_NAME_LENGTH
from ..core.rules import Rules
from .errors import ArenaError

_ROOM_FOR_NUMBER = len(" (99)")
_being_loaded: ContextVar[str | None] = ContextVar("being_loaded", default=None)


Given = str | Bot | tuple[str | Bot, str | Bot]
"""A bot or its name, or two that play as partners."""


@dataclass(frozen=True, slots=True)
class Entrant:
    """`source` is a name for `bots.load`, the bot itself or, on its way to a worker, the bot pickled.

    A side of two different bots has them as its `partners`.
    """

    label: str
    source: str | bytes | Bot | None
    folder: Path
    partners: tuple["Entrant", ...] = ()

    @property
    def members(self) -> tuple["Entrant", ...]:
        return self.partners or (self,)

    def load(self) -> Bot:
        assert self.source is not None  # a side's `members` are loaded, and not the side
        mark = _being_loaded.set(self.label)
        try:
            if isinstance(self.source, bytes):
                return self._unpickle(self.source)
            return bots.load(self.source, self.folder) if isinstance(self.source, str) else self.source
        finally:
            _being_loaded.reset(mark)

    def packed(self) -> "Entrant":
        """The entrant in a form that another process can load."""
        if self.partners or isinstance(self.source, str | bytes):
            return replace(self, partners=tuple(partner.packed() for partner in self.partners))
        import cloudpickle

        for name in [name for name in sys.modules if name.startswith(PATH_MODULES)]:
            cloudpickle.register_pickle_by_value(sys.modules[name])  # no worker could import it by that name
        try:
            return replace(self, source=cloudpickle.dumps(self.source))
        except Exception as error:
            raise self._cannot_travel(error) from error

    @property
    def own_file(self) -> Path | None:
        return file_of(self.source, self.folder) if isinstance(self.source, str) else None

    def _unpickle(self, data: bytes) -> Bot:
        try:
            bot: Bot = pickle.loads(data)
        except ArenaError:
            raise
        except Exception as error:
            raise self._cannot_travel(error) from error
        return bot

    def _cannot_travel(self, error: Exception) -> ArenaError:
        return ArenaError(
            f"cannot send the bot {self.label} to a worker ({type(error).__name__}: {error}): "
            "give it as 'module:Name', or use workers=1"
        )


def check_no_bot_is_loading() -> None:
    """Every worker loads the bots, so a run that loading starts would start workers without end."""
    if (label := _being_loaded.get()) is not None:
        raise ArenaError(
            f"loading {label} starts an arena run of its own: "
            'put that call under `if __name__ == "__main__":`'
        )


def enter(given: Iterable[tuple[str | None, Given]]) -> list[Entrant]:
    """Entrants with distinct labels, from pairs of a label (`None` for the bot's own name) and a bot."""
    entrants: list[Entrant] = []
    seen: Counter[str] = Counter()
    for name, source in given:
        entrant = _entrant(name, source)
        label = plain = entrant.label
        while label in (entrant.label for entrant in entrants):
            seen[plain] += 1
            label = f"{plain[: MAX_NAME_LENGTH - _ROOM_FOR_NUMBER]} ({seen[plain] + 1})"
        entrants.append(replace(entrant, label=label))
    return entrants


def check_has_partners(entrant: Entrant, rules: Rules) -> None:
    if entrant.partners and not rules.teams:
        raise ArenaError(
            f"{entrant.label} is a side of two, so it needs a game with partners, such as the preset partners"
        )


def _entrant(name: str | None, given: Given) -> Entrant:
    members: Any = given if type(given) is tuple else names_in(given) if isinstance(given, str) else (given,)
    if len(members) == 1:
        return Entrant(_label(name, _checked(members[0])), members[0], Path.cwd())
    if len(members) != 2:
        raise ArenaError(f"a side has one bot or two, not {len(members)}")
    partners = tuple(Entrant(_label(None, _checked(each)), each, Path.cwd()) for each in members)
    both = "+".join(partner.label for partner in partners)
    if len(both) > MAX_NAME_LENGTH:
        both = "+".join(partner.label.rpartition(":")[2] for partner in partners)
    return Entrant(_label(name or both, both), None, Path.cwd(), partners)


def _checked(source: str | Bot) -> str | Bot:
    if isinstance(source, type):
        raise UnknownBot(f"{source.__name__} is a class: give a bot made from it, {source.__name__}()")
    if not isinstance(source, str) and not callable(getattr(source, "choose", None)):
        raise UnknownBot(f"{quoted(source)} is not a bot: it has no choose(view, rng) method")
    return source


def _label(name: str | None, source: str | Bot) -> str:
    """A name that a record can hold."""
    if name is None:
        name = source if isinstance(source, str) else type(source).__name__
        if len(name) > MAX_NAME_LENGTH:
            name = name.rpartition(":")[2]
    return "".join(filter(is_printable, str(name)))[:MAX_NAME_LENGTH].strip() or "bot"
