"""A bot as the arena enters it: a name to show, and a way to load it in any process."""

import pickle
import sys
from collections import Counter
from collections.abc import Iterable
from contextvars import ContextVar
from dataclasses import dataclass, replace
from pathlib import Path

from .. import bots
from ..bots import Bot
from ..core.checks import is_printable
from ..core.errors import UnknownBot, quoted
from ..core.limits import MAX_NAME_LENGTH
from .errors import ArenaError

_ROOM_FOR_NUMBER = len(" (99)")
_being_loaded: ContextVar[str | None] = ContextVar("being_loaded", default=None)


@dataclass(frozen=True, slots=True)
class Entrant:
    """`source` is a name for `bots.load`, the bot itself or, on its way to a worker, the bot pickled."""

    label: str
    source: str | bytes | Bot
    folder: Path

    def load(self) -> Bot:
        mark = _being_loaded.set(self.label)
        try:
            return self._load()
        finally:
            _being_loaded.reset(mark)

    def _load(self) -> Bot:
        if isinstance(self.source, bytes):
            return self._unpickle(self.source)
        if not isinstance(self.source, str):
            return self.source
        if ":" in self.source and str(self.folder) not in sys.path:
            sys.path.append(str(self.folder))
        try:
            return bots.load(self.source)
        except UnknownBot as error:
            raise UnknownBot(f"{error}{self._advice(self.source)}") from error.__cause__

    def _advice(self, name: str) -> str:
        """What to add where a name that failed seems to mean a file of the user's."""
        module, colon, _ = name.partition(":")
        if not colon or module.endswith(".py") or Path(module).name != module:
            return "\nName a bot of your own as module:Name: mybot:Greedy is the class Greedy in mybot.py."
        if self.own_file is not None and module in sys.modules:
            found = getattr(sys.modules[module], "__file__", None)
            if found is None or Path(found).resolve() != self.own_file.resolve():
                return (
                    f"\nAn installed module is also named {module}, and is found first: rename {module}.py."
                )
        return ""

    def packed(self) -> "Entrant":
        """The entrant in a form that another process can load."""
        if isinstance(self.source, str | bytes):
            return self
        import cloudpickle

        try:
            return replace(self, source=cloudpickle.dumps(self.source))
        except Exception as error:
            raise self._cannot_travel(error) from error

    @property
    def own_file(self) -> Path | None:
        """The file of a `module:Name` bot, if it lies in the user's folder."""
        if not isinstance(self.source, str) or ":" not in self.source:
            return None
        path = self.folder / f"{self.source.partition(':')[0]}.py"
        return path if path.is_file() else None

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


def enter(given: Iterable[tuple[str | None, str | Bot]]) -> list[Entrant]:
    """Entrants with distinct labels, from pairs of a label (`None` for the bot's own name) and a bot."""
    entrants: list[Entrant] = []
    seen: Counter[str] = Counter()
    for name, source in given:
        label = plain = _label(name, _checked(source))
        while label in (entrant.label for entrant in entrants):
            seen[plain] += 1
            label = f"{plain[: MAX_NAME_LENGTH - _ROOM_FOR_NUMBER]} ({seen[plain] + 1})"
        entrants.append(Entrant(label, source, Path.cwd()))
    return entrants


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
