"""What scoring needs to know of a round's past, in one integer: who opened, who laid last, what was earned.

It says what happened and not what that is worth, so it is the same under every rule.
"""

from .masks import joined_number, shown_number
from .runtime.compiling import inlined

# Of the last tile: its seat in two bits, and these.
FALSE_PASS_SINCE = 1 << 2
FITTED_BOTH_ENDS = 1 << 3
WAS_DOUBLE_BLANK = 1 << 4
_OF_THE_LAST_TILE = (1 << 5) - 1

# Of the round: the opener in two bits, the opening pass, and by side a byte that counts its all-passes.
_OPENER = 5
OPENING_PASS = 1 << 7
_ALL_PASSES = 8


@inlined
def first_trail(seat: int, move: int) -> int:
    return seat << _OPENER | seat | WAS_DOUBLE_BLANK * (move < 2)


@inlined
def trail_after(trail: int, seat: int, side: int, open_numbers: int, move: int) -> int:
    """Once this seat has laid a later tile. If it laid the one before too, everybody else has passed."""
    all_passed = int(trail & (3 | FALSE_PASS_SINCE) == seat)
    both_ends = open_numbers & ~(1 << joined_number(move)) & 1 << shown_number(move) != 0
    earned = (trail & ~_OF_THE_LAST_TILE) + (all_passed << _ALL_PASSES + 8 * side)
    return earned | seat | FITTED_BOTH_ENDS * both_ends | WAS_DOUBLE_BLANK * (move < 2)


@inlined
def last_to_lay(trail: int) -> int:
    return trail & 3


@inlined
def opener_of(trail: int) -> int:
    return trail >> _OPENER & 3


@inlined
def all_passes_of(trail: int, side: int) -> int:
    return trail >> _ALL_PASSES + 8 * side & 255
