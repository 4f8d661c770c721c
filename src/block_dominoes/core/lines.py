"""Going back and forth from a view: its earlier turns, and the turns that could come next."""

from collections.abc import Sequence
from dataclasses import replace

from .checks import check_names
from .evidence import unseen_tiles
from .language import t, tc
from .moves import PASS, Move, laid_tiles
from .names import YOU, is_you, shown_name
from .placement import fitting_moves
from .rules import Rules
from .seat_rounds import moves_of
from .tiles import Hand, in_hand_order
from .views import View


def names_seen_by(rules: Rules, seat: int) -> tuple[str, ...]:
    """By seat, what to call the players of a position, which holds no names."""
    you, left, right = t(YOU), tc("seat", "Left"), tc("seat", "Right")
    after, before = (left, right) if rules.direction == "clockwise" else (right, left)
    across = tc("seat", "Partner") if rules.teams else tc("seat", "Across")
    others = {2: [tc("seat", "Opponent")], 3: [after, before], 4: [after, across, before]}
    around = [you, *others[rules.players]]
    return tuple(around[(each - seat) % rules.players] for each in range(rules.players))


def names_told_to(rules: Rules, seat: int, names: Sequence[str] | None) -> tuple[str, ...]:
    """Messages say "you" to this seat, so another seat that goes by "You" is named by its place."""
    places = names_seen_by(rules, seat)
    given = check_names(names or places, rules.players)
    return tuple(
        place if is_you(name) else shown_name(name) for name, place in zip(given, places, strict=True)
    )


def dealt_to(view: View) -> Hand:
    own = tuple(turn for turn in view.history if turn.seat == view.seat)
    return in_hand_order([*view.hand, *laid_tiles(own)])


def first_seat(view: View) -> int:
    """The seat that opened, or is about to."""
    seat = view.history[0].seat if view.history else view.to_play
    assert seat is not None  # no round ends before its first turn
    return seat


def view_after(view: View, count: int) -> View:
    """The same seat's view once only the first `count` turns had been taken."""
    if count >= len(view.history):
        return view
    history, (turn, *_) = view.history[:count], view.history[count:]
    down = laid_tiles(history)
    hand = tuple(tile for tile in dealt_to(view) if tile not in down)
    laid_by = [each.seat for each in history if each.move.tile is not None]
    is_own = turn.seat == view.seat
    return replace(
        view,
        hand=hand,
        ends=turn.ends,
        history=history,
        hand_sizes=tuple(view.rules.hand_size - laid_by.count(seat) for seat in range(view.rules.players)),
        to_play=turn.seat,
        legal_moves=moves_of(view.rules, hand, turn.ends, view.leader is not None) if is_own else (),
    )


def turns_to_offer(view: View) -> tuple[Move, ...]:
    """The seat's legal moves or, at another's turn, each unseen tile that fits and the pass.

    Some of those may be impossible, going by the passes. `View.from_moves` then says why.
    """
    if view.to_play in (view.seat, None):
        return view.legal_moves
    unseen = in_hand_order(unseen_tiles(view))
    return (*fitting_moves(unseen, view.ends), PASS) if view.history else tuple(map(Move, unseen))
