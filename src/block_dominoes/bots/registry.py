"""Finding a bot by its name."""

from importlib import import_module
from importlib.metadata import entry_points
from typing import Any

from ..core.errors import UnknownBot, quoted, suggestion
from .base import Bot

ENTRY_POINT_GROUP = "block_dominoes.bots"

LADDER = ("random", "heavy", "counter", "sampler", "expert")
"""The built-in bots, weakest first."""


def names() -> tuple[str, ...]:
    """The installed bots: the ladder, then those that other packages register."""
    registered = sorted(entry_points(group=ENTRY_POINT_GROUP).names - set(LADDER))
    return (*LADDER, *registered)


def load(name: str) -> Bot:
    """A bot from its installed name, or from `module:Name`. Only the latter imports what it is told to."""
    if name in LADDER:
        return _instance(name, getattr(import_module(f".{name}", __package__), f"{name.title()}Bot"))
    if not isinstance(name, str) or (":" not in name and name not in names()):
        hint = suggestion(str(name), names())
        raise UnknownBot(f"there is no bot {quoted(name)}{hint}: choose from {', '.join(names())}")
    try:
        if ":" in name:
            module, _, attribute = name.partition(":")
            return _instance(name, getattr(import_module(module), attribute))
        return _instance(name, entry_points(group=ENTRY_POINT_GROUP)[name].load())
    except UnknownBot:
        raise
    except Exception as error:
        raise UnknownBot(f"cannot load the bot {quoted(name)}: {type(error).__name__}: {error}") from error


def _instance(name: str, found: Any) -> Bot:
    """A bot from a class, a factory that takes no arguments, or a ready bot."""
    is_ready = hasattr(found, "choose") and not isinstance(found, type)
    bot: Bot = found() if callable(found) and not is_ready else found
    if not callable(getattr(bot, "choose", None)):
        raise UnknownBot(f"{quoted(name)} is not a bot: it has no choose(view, rng) method")
    return bot
