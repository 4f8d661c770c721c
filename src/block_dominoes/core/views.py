"""What one seat may know."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .checks import check_names, check_seat, is_whole, plain_int
from .dealing import check_hand
from .errors import DealError, DominoesError, IllegalMove, quoted
from .language import t
from .limits import MAX_ROUNDS, MAX_SCORE
from .moves import Ends, History, Move, laid_tiles
from .opening import check_has_leaders
from .phrases import grouped
from .pickling import may_gain_fields
from .placement import ends_after, place
from .rules import Rules, check_in_set, check_rules
from .score_items import Scores
from .seat_rounds import GivenTurn, SeatRound
from .stakes import pass_room_at, stakes_for
from .tiles import Hand, Tile

if TYPE_CHECKING:
    from .rounds import Round


@may_gain_fields
@dataclass(frozen=True, slots=True)
class View:
    """A round as one seat sees it. It is built from what is allowed, and holds nothing hidden.

    `carry` and `round_bonus` are what the match adds for this round's winner. Under `pass_bonus_must_fit`,
    `pass_room` is how far each seat's side is from the target, while a match's round is being played.

    `earlier` has the match's rounds before this one, which have ended and so hide nothing. They are no
    part of the position, so `==` and `hash` leave them out.
    """

    seat: int
    rules: Rules
    hand: Hand
    ends: Ends
    history: History
    leader: int | None
    hand_sizes: tuple[int, ...]
    scores: Scores
    to_play: int | None
    legal_moves: tuple[Move, ...]
    carry: int = 0
    round_bonus: int = 0
    pass_room: Scores | None = None
    earlier: tuple["Round", ...] = field(default=(), compare=False, repr=False)

    @staticmethod
    def from_moves(
        rules: Rules,
        seat: int,
        dealt: Iterable[Tile | str],
        moves: Iterable[GivenTurn],
        *,
        opener: int | None = None,
        leader: int | None = None,
        scores: Iterable[int] | None = None,
        round_number: int | None = None,
        carry: int = 0,
        names: Iterable[str] | None = None,
    ) -> "View":
        """The view of a seat that was dealt these tiles and saw these turns. It is refused if no deal fits.

        Give the `opener` who made the forced opening, or the `leader` who had a free lead. An announced false
        pass is written `"false pass"`. `round_number` counts from 0, and `names` are only for the messages.
        """
        seat, first = check_seat(seat, check_rules(rules).players), _first_seat(rules, opener, leader)
        if isinstance(moves, str | bytes) or not isinstance(moves, Iterable):
            raise DominoesError(f"the moves must be a list, such as ['6-6', 'pass'], not {quoted(moves)}")
        named = [f"seat {each}" for each in range(rules.players)] if names is None else names
        hand = check_hand(rules, dealt, seat)
        seen = SeatRound(rules, check_names(named, rules.players), seat, hand, first, leader is not None)
        seen.follow(moves)
        checked_scores = _checked_scores(rules, scores)
        return View(
            seat=seat,
            rules=rules,
            hand=seen.hand,
            ends=seen.ends,
            history=seen.history,
            leader=None if leader is None else first,
            hand_sizes=tuple(seen.hand_sizes),
            scores=checked_scores,
            to_play=seen.to_play,
            legal_moves=seen.legal_moves,
            carry=_checked_carry(rules, carry),
            round_bonus=_round_bonus(rules, round_number),
            pass_room=None if scores is None or seen.to_play is None else pass_room_at(rules, checked_scores),
        )

    def ends_after(self, move: Move | Tile | str) -> Ends:
        """The open ends, ascending, that this move would leave, whoever holds its tile."""
        move = Move.parse(move)
        if move.tile is None:
            return self.ends
        if move not in self.legal_moves:
            if check_in_set(self.rules, move.tile) in laid_tiles(self.history):
                raise IllegalMove(f"{move.tile} has been laid already")
            move = place(move.tile, move.on, self.ends)
        return ends_after(self.rules, self.ends, move, self.history)

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from ..drawing.svg import view_svg

        return view_svg(self)


def check_view(view: object) -> View:
    if not isinstance(view, View):
        raise DominoesError(f"this needs a View, such as round.view(seat), not {quoted(view)}")
    return view


def awaits_forced_opening(view: View) -> bool:
    return not view.history and view.leader is None


def _first_seat(rules: Rules, opener: int | None, leader: int | None) -> int:
    if (opener is None) == (leader is None):
        raise DealError(t("say who opened: give opener for a forced opening, or leader for a free lead"))
    if leader is not None:
        check_has_leaders(rules)
    return check_seat(opener if leader is None else leader, rules.players)


def _checked_scores(rules: Rules, scores: Iterable[int] | None) -> Scores:
    if scores is None:
        return (0,) * rules.players
    given = tuple(map(plain_int, scores)) if isinstance(scores, Iterable) else ()
    if len(given) != rules.players or not all(is_whole(it) and abs(it) <= MAX_SCORE for it in given):
        raise DominoesError(
            t(
                "the scores must be {players} whole numbers, by seat, not {scores}",
                players=rules.players,
                scores=quoted(scores),
            )
        )
    if any(score != given[rules.side_of(seat)] for seat, score in enumerate(given)):
        raise DominoesError(t("partners share one score: give it for both of their seats"))
    return given


def _checked_carry(rules: Rules, carry: int) -> int:
    if plain_int(carry) not in ((0, 1) if rules.block_tie == "carry" else (0,)):
        raise DominoesError(
            t("carry is 1 after a tie under block_tie='carry', and else 0, not {carry}", carry=quoted(carry))
        )
    return int(carry)


def _round_bonus(rules: Rules, number: int | None) -> int:
    if number is None:
        return 0
    number = plain_int(number)
    if not is_whole(number) or not 0 <= number < MAX_ROUNDS:
        raise DominoesError(
            t(
                "a round's number is from 0 to {last}, not {number}",
                last=grouped(MAX_ROUNDS - 1),
                number=quoted(number),
            )
        )
    return stakes_for(rules, number, (), after_a_tie=False).bonus
