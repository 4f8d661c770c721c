"""Exact answers about the hidden hands, where every deal that fits a view counts equally."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property

from ..bots.worlds import some_deals
from ..core.errors import DominoesError
from ..core.matches import Match
from ..core.moves import PASS, Move, Turn
from ..core.placement import fitting
from ..core.tiles import Hand, Tile, count_pips
from ..core.views import View, awaits_forced_opening
from ..engine.inference.deals import count_deals, deals_for, odds
from ..engine.masks import pips_in
from ..engine.runtime.chance import new_stream

Names = tuple[str, ...]


def names_for(view: View, names: Iterable[str] | None) -> Names:
    return Match(view.rules, names).names


def hand_left_by(view: View, move: Move) -> Hand:
    return tuple(tile for tile in view.hand if tile != move.tile)


def replies_after(view: View, move: Move) -> list[Tile]:
    """The seat's other tiles that fit the ends which this move leaves."""
    return fitting(hand_left_by(view, move), view.ends_after(move))


def expected_pips(view: View, chances: Mapping[Tile, tuple[float, ...]]) -> tuple[float, ...]:
    """By seat, from each unseen tile's chances. The view's own are known. Without chances there are none."""
    return tuple(
        count_pips(view.hand) if seat == view.seat else sum(it.pips * chances[it][seat] for it in chances)
        for seat in range(view.rules.players if chances else 0)
    )


def double_moves(view: View) -> list[Move]:
    return [move for move in view.legal_moves if move.tile and move.tile.is_double]


class Inference:
    """What follows from one view. The seat that must make a forced opening knows already what it tells."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.others = [(view.seat + step) % view.rules.players for step in range(1, view.rules.players)]
        self.partner = self.others[1] if view.rules.teams else None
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

    def brought_by(self, seat: int) -> list[int]:
        """The numbers that this other seat chose to open and can still hold, the earliest first."""
        shown = [
            number
            for turn in self.view.history[self.view.leader is None :]
            if turn.seat == seat and (tile := turn.move.tile)
            for number in (tile.high, tile.low)
            if number != turn.move.on
        ]
        lacks = self.lacks(seat)
        return [number for number in dict.fromkeys(shown) if number not in lacks]

    def pass_chance(self, move: Move) -> float:
        """The chance that nothing fits the next player's hand after this move. Going out leaves no turn."""
        return self.all_lack(self.others[:1], move) if hand_left_by(self.view, move) else 0.0

    def pips_in_blocks(self, move: Move, most: int) -> list[list[int]]:
        """Each seat's pips in the deals in which this move blocks: in all of them, or in `most` at random."""
        own, seats = count_pips(hand_left_by(self.view, move)), range(self.view.rules.players)
        rows = some_deals(deals_for(self._after_passes(self.others, move)), most, new_stream(0)).tolist()
        return [[own if seat == self.view.seat else pips_in(row[seat]) for seat in seats] for row in rows]

    def expected_in_blocks(self, move: Move) -> tuple[float, ...]:
        return expected_pips(self.view, odds(self._after_passes(self.others, move)))

    def all_lack(self, seats: list[int], move: Move) -> float:
        """The share of the deals that would still fit if these seats passed after the move."""
        total = self.deal_count
        try:
            supposed = deals_for(self._after_passes(seats, move))
        except DominoesError:  # no deal would
            return 0.0
        return count_deals(supposed) / total

    def _after_passes(self, seats: list[int], move: Move) -> View:
        passes = [Turn(seat, PASS, self.view.ends_after(move)) for seat in seats]
        return replace(self.evidence, history=(*self.evidence.history, *passes))
