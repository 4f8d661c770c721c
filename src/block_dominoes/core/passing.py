"""Passes: when a false one stands, and when true ones block the round."""

from collections.abc import Sequence
from itertools import takewhile

from .errors import FalsePass
from .language import t, tn
from .moves import History, Move, is_true_pass
from .phrases import listed
from .rules import Rules


def check_false_pass(rules: Rules, history: History, seat: int, fitting: Sequence[Move]) -> None:
    """Refuse this seat's pass with a tile that fits, unless the rules let it stand at a price."""
    if not history:
        raise FalsePass(t("nobody may pass instead of opening"))
    tiles = list(dict.fromkeys(move.tile for move in fitting))
    if rules.false_pass == "forced_play":
        raise FalsePass(
            tn(
                "{tiles} fits, and a player with a tile that fits must play",
                "{tiles} fit, and a player with a tile that fits must play",
                len(tiles),
                tiles=listed(tiles),
            )
        )
    if not false_pass_stands(rules, history, seat):
        raise FalsePass(
            tn(
                "{tiles} fits, and nobody may pass falsely again until another tile has been laid",
                "{tiles} fit, and nobody may pass falsely again until another tile has been laid",
                len(tiles),
                tiles=listed(tiles),
            )
        )


def false_pass_stands(rules: Rules, history: History, seat: int) -> bool:
    """Whether this seat could now pass with a tile that fits, and pay for it."""
    if rules.false_pass != "deduct" or not history:
        return False
    since_last_tile = takewhile(lambda turn: turn.move.tile is None, reversed(history))
    return not any(turn.false_pass and turn.seat == seat for turn in since_last_tile)


def is_blocked(rules: Rules, history: History) -> bool:
    """Whether every player has passed, one after another, with no tile that fits."""
    last = history[-rules.players :]
    return len(last) == rules.players and all(map(is_true_pass, last))
