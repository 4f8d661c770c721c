"""Rounds played to a target."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .checks import check_names, check_seat
from .dealing import GivenHands, check_hands, deal_hands
from .errors import DealError, IllegalMove
from .language import t
from .limits import MAX_ROUNDS
from .moves import Move
from .opening import next_leader, possible_leaders
from .phrases import grouped, listed
from .rounds import Round, stakes_of, start_round, view_of
from .rules import STANDARD, Rules, check_rules
from .score_items import Scores
from .scoring import add_changes, match_winner
from .stakes import stakes_for
from .tiles import Hand, Tile
from .views import View


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Match:
    """A match so far. `scores` go by seat, and count every round that has ended."""

    rules: Rules
    names: tuple[str, ...]
    scores: Scores
    # The latest round is kept apart, so that a move costs the same however long the match is.
    _earlier: tuple[Round, ...]
    _latest: Round | None

    def __init__(self, rules: Rules = STANDARD, names: Iterable[str] | None = None) -> None:
        self._set(check_rules(rules), check_names(names, rules.players), (0,) * rules.players, (), None)

    @property
    def rounds(self) -> tuple[Round, ...]:
        return () if self._latest is None else (*self._earlier, self._latest)

    @property
    def round(self) -> Round:
        """The latest round, which may be unfinished."""
        if self._latest is None:
            raise DealError("no round has been dealt yet: call deal() first")
        return self._latest

    @property
    def round_count(self) -> int:
        """How many rounds have been dealt."""
        return 0 if self._latest is None else len(self._earlier) + 1

    @property
    def winner(self) -> int | None:
        """The winning seat (of partners, the lower), or `None` while the match goes on."""
        return match_winner(self.rules, self.scores)

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    def deal(
        self, seed: int | None = None, hands: GivenHands | None = None, leader: int | None = None
    ) -> "Match":
        """The match with its next round dealt: at random, from a seed, or from given hands.

        The match works out who leads. Under `opening="winning_side"`, `leader` may be the winner's partner.
        """
        if self.is_over:
            raise DealError(t("the match is over"))
        if self._latest is not None and not self._latest.is_over:
            raise DealError(t("the round before is not finished"))
        if self.round_count >= MAX_ROUNDS:
            raise DealError(t("a match has at most {limit} rounds", limit=grouped(MAX_ROUNDS)))
        if seed is not None and hands is not None:
            raise DealError("give a seed or hands, not both")
        rules = self.rules
        dealt = deal_hands(rules, seed, self.round_count) if hands is None else check_hands(rules, hands)
        due = _leader_after(self._latest)
        if leader is not None and check_seat(leader, rules.players) not in possible_leaders(rules, due):
            if due is None:
                raise DealError(t("seat {leader} cannot lead: the opening is forced", leader=leader))
            seats = listed(possible_leaders(rules, due), "or")
            raise DealError(t("seat {leader} cannot lead: seat {seats} leads", leader=leader, seats=seats))
        return with_round(self, dealt, due if leader is None else leader)

    def play(self, move: Move | Tile | str, *, end_id: int | None = None) -> "Match":
        """The match after the player to play makes this move. `end_id` is kept for the picture."""
        if self._latest is None:
            raise IllegalMove("no round has been dealt yet: call deal() first")
        round = self._latest.play(move, end_id=end_id)
        scores = self.scores if round.outcome is None else add_changes(self.scores, round.outcome.changes)
        return self._with(scores, self._earlier, round)

    def view(self, seat: int) -> View:
        """What this seat may know of the latest round, with the match's scores and the rounds before it."""
        return view_of(self.round, seat, self.scores, self._earlier)

    def __repr__(self) -> str:
        return f"<Match names={self.names} scores={self.scores} rounds={self.round_count}>"

    def _with(self, scores: Scores, earlier: tuple[Round, ...], latest: Round) -> "Match":
        match = object.__new__(Match)
        match._set(self.rules, self.names, scores, earlier, latest)
        return match

    def _set(self, *values: object) -> None:
        for name, value in zip(self.__slots__, values, strict=True):
            object.__setattr__(self, name, value)


def with_round(match: Match, hands: tuple[Hand, ...], leader: int | None) -> Match:
    """The match with a new round, from hands and a leader that are known to be sound."""
    before = match._latest.outcome if match._latest else None
    stakes = stakes_for(
        match.rules, match.round_count, match.scores, before is not None and before.winner is None
    )
    return match._with(match.scores, match.rounds, start_round(match.rules, hands, leader, stakes))


def partner_to_lead(match: Match) -> int | None:
    """The seat that the leader may still hand the lead to, if any."""
    if not match._earlier or match.round.history:
        return None
    leaders = possible_leaders(match.rules, _leader_after(match._earlier[-1]))
    return leaders[1] if len(leaders) > 1 and match.round.leader == leaders[0] else None


def hand_over_lead(match: Match) -> Match:
    """The match with the same deal, led by the winner's partner."""
    partner, round = partner_to_lead(match), match.round
    if partner is None:
        raise IllegalMove(
            t("only the last round's winner may hand the lead to a partner, before the first tile")
        )
    return match._with(
        match.scores, match._earlier, start_round(match.rules, round.hands, partner, stakes_of(round))
    )


def match_of_rounds(rules: Rules, names: Iterable[str] | None, rounds: Sequence[Round]) -> Match:
    """A match from rounds that are known to follow one another under these rules."""
    match = Match(rules, names)
    scores = match.scores
    for round in rounds:
        if round.outcome is not None:
            scores = add_changes(scores, round.outcome.changes)
    return match._with(scores, tuple(rounds[:-1]), rounds[-1]) if rounds else match


def _leader_after(round: Round | None) -> int | None:
    return None if round is None else next_leader(round.rules, round.outcome, round.history[0].seat)
