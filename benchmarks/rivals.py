"""The `baseline` commit's `expert` as one of our bots."""

import importlib
import sys
from dataclasses import fields
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import block_dominoes as bd

from .baseline import BASELINE, unpack_baseline

# Kept between runs, so that its engine is compiled once. Git ignores it.
_FOLDER = Path(__file__).parents[1] / "build" / BASELINE
_NEAREST_OLD_VALUES = {"winning_side": "winner", "rotate": "winner", "one": "opponents"}


@cache
def baseline() -> Any:
    """The package. The arena loads a bot before it starts its workers, so only one process unpacks it."""
    if _FOLDER.exists():
        sys.path.append(str(_FOLDER))
    else:
        unpack_baseline(_FOLDER)
    return importlib.import_module("baseline")


class BaselineExpert:
    """It plays as if the regional rules were not there."""

    def __init__(self) -> None:
        self._expert = importlib.import_module(f"{baseline().__name__}.bots.expert").ExpertBot()

    def choose(self, view: bd.View, rng: Random) -> bd.Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        old = baseline()
        seen = {field.name: getattr(view, field.name) for field in fields(old.View)}
        seen["rules"] = _old_rules(view.rules)
        seen["hand"] = tuple(old.Tile(tile.high, tile.low) for tile in view.hand)
        seen["history"] = tuple(
            old.Turn(turn.seat, _old_move(turn.move), turn.ends, turn.false_pass) for turn in view.history
        )
        seen["legal_moves"] = moves = tuple(map(_old_move, view.legal_moves))
        place: int = moves.index(self._expert.choose(old.View(**seen), rng))
        return view.legal_moves[place]


@cache
def _old_move(move: bd.Move) -> Any:
    return baseline().Move(move.tile and str(move.tile), move.on)


@cache
def _old_rules(rules: bd.Rules) -> Any:
    values = {field.name: getattr(rules, field.name) for field in fields(baseline().Rules)}
    values["agreed_tile"] = rules.agreed_tile and str(rules.agreed_tile)
    return baseline().Rules(**{name: _NEAREST_OLD_VALUES.get(it, it) for name, it in values.items()})
