"""Block Dominoes: exact rules, a compiled engine, and bots.

Importing this package loads the rules alone. Everything else loads when it is first used.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from .core.errors import (
    AmbiguousMove,
    DealError,
    DominoesError,
    FalsePass,
    IllegalMove,
    NotationError,
    RecordError,
    RulesError,
    SearchLimit,
    UnknownBot,
)
from .core.matches import Match
from .core.moves import PASS, Move, Turn
from .core.position_text import dump_position, load_position
from .core.records import dumps, loads
from .core.rounds import Round
from .core.rules import Rules
from .core.score_items import ScoreItem
from .core.scoring import Outcome
from .core.tiles import Tile
from .core.views import View

__version__ = "0.1.0"

__all__ = [
    "PASS",
    "AmbiguousMove",
    "DealError",
    "DominoesError",
    "FalsePass",
    "IllegalMove",
    "Match",
    "Move",
    "NotationError",
    "Outcome",
    "RecordError",
    "Round",
    "Rules",
    "RulesError",
    "ScoreItem",
    "SearchLimit",
    "Tile",
    "Turn",
    "UnknownBot",
    "View",
    "bots",
    "dump_position",
    "dumps",
    "load_position",
    "loads",
    "odds",
    "solve",
]

_LAZY_PACKAGES = ("arena", "bots", "club", "coach", "referee")
_LAZY_FUNCTIONS = {"odds": ".engine.inference.deals", "solve": ".engine.search.solver"}

if _TYPE_CHECKING:
    from . import arena as arena
    from . import bots
    from . import club as club
    from . import coach as coach
    from . import referee as referee
    from .engine.inference.deals import odds
    from .engine.search.solver import solve
else:

    def __getattr__(name: str) -> object:
        if name in _LAZY_PACKAGES:
            return _import_module(f".{name}", __name__)
        if name in _LAZY_FUNCTIONS:
            return getattr(_import_module(_LAZY_FUNCTIONS[name], __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*__all__, *_LAZY_PACKAGES, "__version__"})
