"""Following a round from one seat, whose tiles alone are known, and refusing what no deal could give."""

import re
from collections.abc import Iterable
from typing import Any

from .errors import DealError, DominoesError, FalsePass, IllegalMove, placed
from .explaining import YOU
from .hidden_hands import MOST_TRIES, HiddenHand, can_be_filled
from .moves import PASS, Ends, History, Move, Turn, is_true_pass, laid_tiles
from .notation import normalise
from .opening import opening_tile, ruled_out_by_opening
from .passing import check_false_pass, false_pass_stands, is_blocked
from .phrases import listed
from .placement import ends_after, fitting, fitting_moves, place
from .rules import Rules, check_in_set
from .tiles import Hand, Tile

FALSE_PASS = "false pass"

GivenTurn = Turn | Move | Tile | str


def moves_of(rules: Rules, hand: Hand, ends: Ends, is_free: bool) -> tuple[Move, ...]:
    """The legal moves of the seat to play, whose lead `is_free` or forced."""
    if ends:
        return fitting_moves(hand, ends) or (PASS,)
    return tuple(map(Move, hand if is_free else [opening_tile(rules, hand)]))


def is_false_pass(text: str) -> bool:
    return bool(re.fullmatch("false[- ]?pass", normalise(text[:100])))


class SeatRound:
    """A round as `seat` follows it. `first` is the seat that opens, with any tile if the lead `is_free`."""

    def __init__(
        self, rules: Rules, names: tuple[str, ...], seat: int, dealt: Hand, first: int, is_free: bool
    ) -> None:
        self.rules, self.names, self.seat, self.hand, self.is_free = rules, names, seat, dealt, is_free
        self.history: History = ()
        self.ends: Ends = ()
        self.hand_sizes = [rules.hand_size] * rules.players
        self.to_play: int | None = first
        self._ruled_out: frozenset[Tile] = frozenset()
        self._tries = iter(range(MOST_TRIES))
        self._own_hand = "your hand" if names[seat] == YOU else f"the hand of {names[seat]}"
        if not is_free:
            self._check_opener(first)

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return moves_of(self.rules, self.hand, self.ends, self.is_free) if self.to_play == self.seat else ()

    def follow(self, turns: Iterable[GivenTurn]) -> None:
        for at, given in enumerate(turns):
            try:
                self._take(*_read_turn(given))
            except DominoesError as error:
                raise placed(type(error), f"turn {at + 1}", error, turn=at) from None

    def _take(self, move: Move, is_false: bool) -> None:
        seat = self.to_play
        if seat is None:
            raise IllegalMove("the round is over")
        turn = self._pass(seat, is_false) if move.tile is None else self._lay(seat, move.tile, move.on)
        self.ends = ends_after(self.rules, self.ends, turn.move, self.history)
        self.history += (turn,)
        if not can_be_filled(self._hidden_hands(), self._tries):
            raise self._no_deal_fits(turn)
        is_over = not self.hand_sizes[seat] or is_blocked(self.rules, self.history)
        self.to_play = None if is_over else (seat + 1) % self.rules.players

    def _pass(self, seat: int, is_false: bool) -> Turn:
        if not self.history or (seat == self.seat and self.legal_moves != (PASS,)):
            check_false_pass(self.rules, self.history, seat, self.legal_moves)
            return Turn(seat, PASS, self.ends, True)
        if is_false and seat == self.seat:
            raise IllegalMove(f"no tile in {self._own_hand} fits, so that pass was not false")
        if is_false and self.rules.false_pass != "deduct":
            raise FalsePass("a false pass does not stand in this game: give the tile that had to be played")
        if is_false and not false_pass_stands(self.rules, self.history, seat):
            raise FalsePass("nobody may pass falsely again until another tile has been laid")
        return Turn(seat, PASS, self.ends, is_false)

    def _lay(self, seat: int, tile: Tile, on: int | None) -> Turn:
        self._check_holds(seat, check_in_set(self.rules, tile))
        move = place(tile, on, self.ends)
        if not self.history and not self.is_free:
            self._ruled_out = frozenset(ruled_out_by_opening(self.rules, tile))
            if self._ruled_out.intersection(self.hand):
                raise self._must_open()
        self.hand = tuple(held for held in self.hand if held != tile)
        self.hand_sizes[seat] -= 1
        return Turn(seat, move, self.ends)

    def _check_holds(self, seat: int, tile: Tile) -> None:
        name, about = self.names[seat], {"seat": seat, "tile": str(tile)}
        for at, turn in enumerate(self.history):
            if turn.move.tile == tile:
                raise IllegalMove(f"{tile} was laid at turn {at + 1}", kind="laid_already", at=at, **about)
        if (tile in self.hand) != (seat == self.seat):
            where = f"{'is' if tile in self.hand else 'is not'} in {self._own_hand}"
            whose = "yours" if name == YOU else f"for {name}"
            raise IllegalMove(f"this turn is {whose}, and {tile} {where}", kind="wrong_hand", **about)
        if tile in self._ruled_out:
            opened = self.history[0].move
            message = f"{name} cannot hold {tile}, which would have had to open instead of {opened}"
            raise IllegalMove(message, kind="would_have_opened", opened=str(opened), **about)
        for at, turn in enumerate(self.history):
            if turn.seat == seat and is_true_pass(turn) and (ways := fitting_moves([tile], turn.ends)):
                raise FalsePass(
                    f"{name} passed on {ways[0].on} at turn {at + 1}, and so cannot hold {tile}. "
                    f"If that tile is right, the pass can only have been false{self._how_to_write_it()}",
                    kind="passed_on_it",
                    at=at,
                    number=ways[0].on,
                    **about,
                )

    def _check_opener(self, opener: int) -> None:
        own = opening_tile(self.rules, self.hand)
        outranking = frozenset(ruled_out_by_opening(self.rules, own))
        if opener != self.seat and not outranking:
            raise self._must_open()
        spare = len(self.rules.tiles) - self.rules.players * self.rules.hand_size
        if opener == self.seat and len(outranking) > spare:
            first = opening_tile(self.rules, outranking)
            message = (
                f"{own} cannot open, for somebody else holds a tile that opens before it, such as {first}"
            )
            raise DealError(message, kind="cannot_open", tile=str(own), first=str(first))

    def _must_open(self) -> DominoesError:
        own = opening_tile(self.rules, self.hand)
        message = f"{own} is in {self._own_hand}, and opens before that"
        if not self.history and not self._ruled_out:
            message = f"{own} is in {self._own_hand}, and must open"
        return DealError(message, kind="must_open", tile=str(own))

    def _hidden_hands(self) -> list[HiddenHand]:
        unseen = frozenset(self.rules.tiles) - {*self.hand, *laid_tiles(self.history)} - self._ruled_out
        return [self._hidden_hand(seat, unseen) for seat in range(self.rules.players) if seat != self.seat]

    def _hidden_hand(self, seat: int, unseen: frozenset[Tile]) -> HiddenHand:
        own = tuple(turn for turn in self.history if turn.seat == seat)
        passed = (end for turn in own if is_true_pass(turn) for end in turn.ends)
        may_hold = unseen.difference(fitting(unseen, passed))
        unproven = {
            frozenset(fitting(may_hold, turn.ends))
            for at, turn in enumerate(own)
            if turn.false_pass and not fitting(laid_tiles(own[at:]), turn.ends)
        }
        return HiddenHand(self.hand_sizes[seat], may_hold, tuple(sorted(unproven, key=sorted)))

    def _no_deal_fits(self, turn: Turn) -> DominoesError:
        name, numbers = self.names[turn.seat], sorted(set(turn.ends))
        about: dict[str, Any] = {"seat": turn.seat, "numbers": numbers}
        if is_true_pass(turn):
            return FalsePass(
                f"{name} must hold a {listed(numbers, 'or')}, going by the tiles that are left, "
                f"so this pass or an earlier one can only have been false{self._how_to_write_it()}",
                kind="must_hold",
                **about,
            )
        if turn.false_pass:
            message = f"{name} can hold no {listed(numbers, 'or')}, so that pass was not false"
            return IllegalMove(message, kind="cannot_hold", **about)
        if len(self.history) == 1:
            message = f"{turn.move} cannot open, for somebody holds a tile that opens before it"
            first = opening_tile(self.rules, self._ruled_out)
            return IllegalMove(
                f"{message}, such as {first}", kind="cannot_open", tile=str(turn.move), first=str(first)
            )
        message = (
            f"if {name} holds {turn.move.tile}, the other hands cannot be filled to agree with the passes"
        )
        return IllegalMove(message, kind="no_deal_fits", seat=turn.seat, tile=str(turn.move.tile))

    def _how_to_write_it(self) -> str:
        return f": write it as '{FALSE_PASS}'" if self.rules.false_pass == "deduct" else ""


def _read_turn(given: GivenTurn) -> tuple[Move, bool]:
    """The move, and whether it is announced as a false pass."""
    if isinstance(given, Turn):
        return given.move, given.false_pass
    if isinstance(given, str) and is_false_pass(given):
        return PASS, True
    return Move.parse(given), False
