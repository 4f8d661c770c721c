"""One deal, played to its end."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .checks import check_seat, is_whole
from .dealing import GivenHands, check_hands, deal_hands
from .errors import IllegalMove, quoted
from .language import t
from .limits import MAX_END_IDS
from .moves import PASS, Ends, History, Move, Turn
from .opening import check_has_leaders, opening_tile
from .passing import check_false_pass, is_blocked
from .pickling import may_gain_fields
from .placement import ends_after, place
from .rules import Rules, check_rules
from .score_items import Scores, items_for_going_out, items_in_play
from .scoring import Outcome, score_round
from .seat_rounds import moves_of
from .stakes import NO_STAKES, Stakes
from .tiles import Hand, Tile, count_pips, in_hand_order
from .views import View


@may_gain_fields
@dataclass(frozen=True, slots=True)
class Round:
    """A round with every hand in it. Make one with `deal` or `from_hands`; give players a `view`."""

    rules: Rules
    hands: tuple[Hand, ...]
    leader: int | None
    to_play: int | None
    ends: Ends = ()
    history: History = field(default=(), repr=False)
    outcome: Outcome | None = None
    _stakes: Stakes = field(default=NO_STAKES, repr=False)

    @staticmethod
    def deal(rules: Rules, seed: int | None = None, leader: int | None = None) -> "Round":
        """A fresh deal. `leader` leads any tile, unless `opening` is `"highest_double"`."""
        return start_round(rules, deal_hands(check_rules(rules), seed), leader)

    @staticmethod
    def from_hands(rules: Rules, hands: GivenHands, leader: int | None = None) -> "Round":
        return start_round(rules, check_hands(check_rules(rules), hands), leader)

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def dealt(self) -> tuple[Hand, ...]:
        """The hands as they were dealt."""
        return as_dealt(self.hands, self.history)

    @property
    def boneyard(self) -> Hand:
        dealt = {tile for hand in self.dealt for tile in hand}
        return in_hand_order(tile for tile in self.rules.tiles if tile not in dealt)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """Each move once: just the pass where nothing fits, and none when the round is over."""
        if self.to_play is None:
            return ()
        return moves_of(self.rules, self.hands[self.to_play], self.ends, self.leader is not None)

    def play(self, move: Move | Tile | str, *, end_id: int | None = None) -> "Round":
        """The round after the player to play makes this move. `end_id` is kept for the picture."""
        move = Move.parse(move)
        if self.to_play is None:
            raise IllegalMove(t("the round is over"))
        if end_id is not None and not (is_whole(end_id) and 0 <= end_id < MAX_END_IDS):
            raise IllegalMove(f"there is no end {quoted(end_id)}")
        if move.tile is None:
            return self._pass(self.to_play)
        return self._lay(self.to_play, move.tile, move.on, end_id)

    def view(self, seat: int) -> View:
        """What this seat may know."""
        return view_of(self, seat, (0,) * self.rules.players)

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from ..drawing.svg import round_svg

        return round_svg(self)

    def _pass(self, seat: int) -> "Round":
        legal = self.legal_moves
        is_false = legal != (PASS,)
        if is_false:
            check_false_pass(self.rules, self.history, seat, legal)
        return self._after(Turn(seat, PASS, self.ends, is_false), self.hands)

    def _lay(self, seat: int, tile: Tile, on: int | None, end_id: int | None) -> "Round":
        hand = self.hands[seat]
        if tile not in hand:
            # The message leaves the tile out, because it may be one that is hidden from this player.
            raise IllegalMove(t("the player does not hold that tile"))
        if not self.history and Move(tile) not in self.legal_moves:
            raise IllegalMove(t("the round must open with {tile}", tile=self.legal_moves[0]))
        move = place(tile, on, self.ends)
        index = hand.index(tile)
        hands = (*self.hands[:seat], hand[:index] + hand[index + 1 :], *self.hands[seat + 1 :])
        return self._after(Turn(seat, move, self.ends, False, end_id), hands)

    def _after(self, turn: Turn, hands: tuple[Hand, ...]) -> "Round":
        rules, history = self.rules, (*self.history, turn)
        ends = ends_after(rules, self.ends, turn.move, self.history)
        to_play, outcome = None, None
        if hands[turn.seat] and not is_blocked(rules, history):
            to_play = (turn.seat + 1) % rules.players
        else:
            outcome = self._outcome(hands, history)
        return Round(rules, hands, self.leader, to_play, ends, history, outcome, self._stakes)

    def _outcome(self, hands: tuple[Hand, ...], history: History) -> Outcome:
        rules, pips = self.rules, [count_pips(hand) for hand in hands]
        last = next(turn.seat for turn in reversed(history) if turn.move.tile is not None)
        earned = items_in_play(rules, history)
        if hands[last]:
            return score_round(
                rules, pips, None, earned, opener=history[0].seat, blocker=last, stakes=self._stakes
            )
        return score_round(
            rules, pips, last, earned + items_for_going_out(rules, history), stakes=self._stakes
        )

    def _after_unpickling(self) -> None:
        """An outcome may have been pickled without its items."""
        if self.outcome is not None and not self.outcome.items:
            object.__setattr__(self, "outcome", self._outcome(self.hands, self.history))


def start_round(
    rules: Rules, hands: tuple[Hand, ...], leader: int | None, stakes: Stakes = NO_STAKES
) -> Round:
    """A round before its first move, from hands that are known to be sound."""
    if leader is None:
        first = opening_tile(rules, (tile for hand in hands for tile in hand))
        opener = next(seat for seat, hand in enumerate(hands) if first in hand)
        return Round(rules, hands, None, opener, _stakes=stakes)
    check_has_leaders(rules)
    leader = check_seat(leader, rules.players)
    return Round(rules, hands, leader, leader, _stakes=stakes)


def as_dealt(hands: Iterable[Iterable[Tile]], history: History) -> tuple[Hand, ...]:
    """These hands, each with the tiles that its seat has laid."""
    dealt = [list(hand) for hand in hands]
    for turn in history:
        if turn.move.tile is not None:
            dealt[turn.seat].append(turn.move.tile)
    return tuple(map(in_hand_order, dealt))


def stakes_of(round: Round) -> Stakes:
    """What its match adds to a round. It is no attribute, since `Round` is public and `Stakes` is not."""
    return round._stakes


def view_of(round: Round, seat: int, scores: Scores, earlier: tuple[Round, ...] = ()) -> View:
    seat = check_seat(seat, round.rules.players)
    return View(
        seat=seat,
        rules=round.rules,
        hand=round.hands[seat],
        ends=round.ends,
        history=round.history,
        leader=round.leader,
        hand_sizes=tuple(map(len, round.hands)),
        scores=scores,
        to_play=round.to_play,
        legal_moves=round.legal_moves if seat == round.to_play else (),
        carry=round._stakes.carry,
        round_bonus=round._stakes.bonus,
        pass_room=None if round.is_over else round._stakes.pass_room,
        earlier=earlier,
    )


def positions(round: Round) -> list[Round]:
    """The round as it stood before each of its turns, and last as it stands now."""
    found = [start_round(round.rules, round.dealt, round.leader, round._stakes)]
    for turn in round.history:
        found.append(found[-1].play(turn.move, end_id=turn.end_id))
    return found
