"""Exact answers about the hidden hands, where every deal that fits a view counts equally."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from ..core.errors import DominoesError
from ..core.matches import Match
from ..core.moves import PASS, Ends, Move, Turn
from ..core.placement import ends_after, fitting
from ..core.tiles import Hand, Tile, count_pips
from ..core.views import View, awaits_forced_opening
from ..engine.inference.deals import count_deals, deals_for, list_deals, odds
from ..engine.masks import pips_in

Names = tuple[str, ...]


def names_for(view: View, names: Iterable[str] | None) -> Names:
    return Match(view.rules, names).names


def ends_left_by(view: View, move: Move) -> Ends:
    return ends_after(view.rules, view.ends, move, view.history)


def hand_left_by(view: View, move: Move) -> Hand:
    return tuple(tile for tile in view.hand if tile != move.tile)


def replies_after(view: View, move: Move) -> list[Tile]:
    """The seat's other tiles that fit the ends which this move leaves."""
    return fitting(hand_left_by(view, move), ends_left_by(view, move))


def double_moves(view: View) -> list[Move]:
    return [move for move in view.legal_moves if move.tile and move.tile.is_double]


class Inference:
    """What follows from one view. The seat that must make a forced opening knows already what it tells."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.others = [(view.seat + step) % view.rules.players for step in range(1, view.rules.players)]
        self.evidence = view
        if awaits_forced_opening(view) and view.legal_moves:
            self.evidence = replace(view, history=(Turn(view.seat, view.legal_moves[0], ()),))

    @cached_property
    def odds(self) -> dict[Tile, tuple[float, ...]]:
        """Empty while another seat has still to make the forced opening."""
        return {} if awaits_forced_opening(self.evidence) else odds(self.evidence)

    @cached_property
    def deal_count(self) -> float:
        return count_deals(deals_for(self.evidence))

    def lacks(self, seat: int) -> tuple[int, ...]:
        """The numbers that this other seat cannot hold."""
        possible = [tile for tile, chances in self.odds.items() if chances[seat] > 0]
        numbers = range(self.view.rules.top + 1) if self.odds else ()
        return tuple(number for number in numbers if not fitting(possible, [number]))

    @cached_property
    def nobody_holds(self) -> frozenset[int]:
        """The numbers that no other seat can hold."""
        return frozenset.intersection(*(frozenset(self.lacks(seat)) for seat in self.others))

    def expected_pips(self, seat: int) -> float:
        return sum(tile.pips * chances[seat] for tile, chances in self.odds.items())

    def pass_chance(self, move: Move) -> float:
        """The chance that nothing fits the next player's hand after this move. Going out leaves no turn."""
        return self.all_lack(self.others[:1], move) if hand_left_by(self.view, move) else 0.0

    def block_chance(self, move: Move) -> float:
        """The chance that nothing fits any hand after this move."""
        if not hand_left_by(self.view, move) or replies_after(self.view, move):
            return 0.0
        return self.all_lack(self.others, move)

    def all_pass_chance(self, move: Move) -> float:
        """The chance that everybody else must pass after this move, and the seat then has a tile to lay."""
        return self.all_lack(self.others, move) if replies_after(self.view, move) else 0.0

    def pips_in_blocks(self, move: Move, most: int) -> list[list[int]]:
        """Each seat's pips, for every deal in which this move blocks. Empty if there are more than `most`."""
        if not 0 < self.block_chance(move) * self.deal_count <= most:
            return []
        own = count_pips(hand_left_by(self.view, move))
        rows = list_deals(deals_for(self._after_passes(self.others, move))).tolist()
        seats = range(self.view.rules.players)
        return [[own if seat == self.view.seat else pips_in(row[seat]) for seat in seats] for row in rows]

    def all_lack(self, seats: list[int], move: Move) -> float:
        """The share of the deals that would still fit if these seats passed after the move."""
        total = self.deal_count
        try:
            supposed = deals_for(self._after_passes(seats, move))
        except DominoesError:  # no deal would
            return 0.0
        return count_deals(supposed) / total

    def _after_passes(self, seats: list[int], move: Move) -> View:
        passes = [Turn(seat, PASS, ends_left_by(self.view, move)) for seat in seats]
        return replace(self.evidence, history=(*self.evidence.history, *passes))
