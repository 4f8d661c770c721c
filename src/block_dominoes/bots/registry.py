"""Finding a bot by its name. Every command's bots come from here."""

from importlib import import_module
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from ..core.errors import UnknownBot, quoted, suggestion
from ..core.language import mark
from .base import Bot
from .own_files import HOW_TO_NAME, advice_on, file_of, find

ENTRY_POINT_GROUP = "block_dominoes.bots"

LADDER = ("random", "heavy", "counter", "sampler", "expert")
"""The built-in bots, weakest first."""

LEVEL_NAMES = (mark("Beginner"), mark("Easy"), mark("Medium"), mark("Hard"), mark("Expert"))

_BY_LEVEL = {level.casefold(): name for level, name in zip(LEVEL_NAMES, LADDER, strict=True)}


def names() -> tuple[str, ...]:
    """The installed bots: the ladder, then those that other packages register."""
    registered = sorted(entry_points(group=ENTRY_POINT_GROUP).names - set(LADDER))
    return (*LADDER, *registered)


def proper_name(name: str) -> str:
    """For a level, such as `hard`, its bot's name. Any other name stays, and so does an installed bot's."""
    is_level = isinstance(name, str) and name.casefold() in _BY_LEVEL and name not in names()
    return _BY_LEVEL[name.casefold()] if is_level else name


def names_in(side: str) -> tuple[str, ...]:
    """A plus sign joins partners, unless it is part of a file's path or of an installed name."""
    first, *parts = side.split("+")
    for taken in range(len(parts), -1, -1):
        name = "+".join([first, *parts[:taken]])
        if not taken or name in names() or (file_of(name, Path()) and name.rpartition(":")[2].isidentifier()):
            break
    return (name, *names_in("+".join(parts[taken:]))) if parts[taken:] else (name,)


def load(name: str, folder: Path | None = None) -> Bot:
    """A bot from its installed name or its level, from `module:Name`, or from `path/file.py:Name`.

    Only the last two import what they are told to. They look in `folder`, or else in the current one.
    """
    if name in LADDER or (name := proper_name(name)) in LADDER:
        return _instance(name, getattr(import_module(f".{name}", __package__), f"{name.title()}Bot"))
    if not isinstance(name, str) or (":" not in name and name not in names()):
        hint = suggestion(str(name), [*names(), *_BY_LEVEL])
        choices = f"choose from {', '.join(names())}, or a level from {', '.join(_BY_LEVEL)}"
        raise UnknownBot(f"there is no bot {quoted(name)}{hint}: {choices}\n{HOW_TO_NAME}")
    folder = folder or Path()
    try:
        return _instance(
            name, find(name, folder) if ":" in name else entry_points(group=ENTRY_POINT_GROUP)[name].load()
        )
    except UnknownBot:
        raise
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}{advice_on(name, folder, error)}"
        raise UnknownBot(f"cannot load the bot {quoted(name)}: {cause}") from error


def _instance(name: str, found: Any) -> Bot:
    """A bot from a class, a factory that takes no arguments, or a ready bot."""
    is_ready = hasattr(found, "choose") and not isinstance(found, type)
    bot: Bot = found() if callable(found) and not is_ready else found
    if not callable(getattr(bot, "choose", None)):
        raise UnknownBot(f"{quoted(name)} is not a bot: it has no choose(view, rng) method")
    return bot
