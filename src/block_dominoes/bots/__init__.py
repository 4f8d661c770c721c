"""Computer players. A bot is any object with `choose(view, rng) -> Move`."""

from .base import Bot
from .registry import LADDER, load, names

__all__ = ["LADDER", "Bot", "load", "names"]
