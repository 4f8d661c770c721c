"""Following a round from one seat, whose tiles alone are known, and refusing what no deal could give."""

import re
from collections.abc import Iterable
from typing import Any

from .errors import DealError, DominoesError, FalsePass, IllegalMove, placed
from .hidden_hands import MOST_TRIES, HiddenHand, can_be_filled
from .language import mark, t
from .moves import PASS, Ends, History, Move, Turn, is_true_pass, laid_tiles
from .names import is_you, said_of, shown_names
from .notation import normalise
from .opening import opening_tile, ruled_out_by_opening
from .passing import check_false_pass, false_pass_stands, is_blocked
from .phrases import listed
from .placement import ends_after, fitting, fitting_moves, place
from .rule_sentences import boneyard_size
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
    return bool(re.fullmatch("false[- ]?pass|pas[eoó] en falso", normalise(text[:100])))


class SeatRound:
    """A round as `seat` follows it. `first` is the seat that opens, with any tile if the lead `is_free`."""

    def __init__(
        self, rules: Rules, names: tuple[str, ...], seat: int, dealt: Hand, first: int, is_free: bool
    ) -> None:
        self.rules, self.seat, self.hand, self.is_free = rules, seat, dealt, is_free
        self.names = shown_names(names)
        self.history: History = ()
        self.ends: Ends = ()
        self.hand_sizes = [rules.hand_size] * rules.players
        self.to_play: int | None = first
        self._ruled_out: frozenset[Tile] = frozenset()
        self._tries = iter(range(MOST_TRIES))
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
                raise placed(type(error), t("turn {turn}", turn=at + 1), error, turn=at) from None

    def _take(self, move: Move, is_false: bool) -> None:
        seat = self.to_play
        if seat is None:
            raise IllegalMove(t("the round is over"))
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
            yours = mark("no tile in your hand fits, so that pass was not false")
            named = mark("no tile in the hand of {name} fits, so that pass was not false")
            raise IllegalMove(said_of([self.names[seat]], yours, named))
        if is_false and self.rules.false_pass != "deduct":
            raise FalsePass(
                t("a false pass does not stand in this game: give the tile that had to be played")
            )
        if is_false and not false_pass_stands(self.rules, self.history, seat):
            raise FalsePass(t("nobody may pass falsely again until another tile has been laid"))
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
                raise IllegalMove(
                    t("{tile} was laid at turn {turn}", tile=tile, turn=at + 1),
                    kind="laid_already",
                    at=at,
                    **about,
                )
        if (tile in self.hand) != (seat == self.seat):
            raise IllegalMove(self._wrong_hand(seat, tile), kind="wrong_hand", **about)
        if tile in self._ruled_out:
            opened = self.history[0].move
            message = t(
                "{name} cannot hold {tile}, which would have had to open instead of {opened}",
                name=name,
                tile=tile,
                opened=opened,
            )
            raise IllegalMove(message, kind="would_have_opened", opened=str(opened), **about)
        for at, turn in enumerate(self.history):
            if turn.seat == seat and is_true_pass(turn) and (ways := fitting_moves([tile], turn.ends)):
                passed = t(
                    "{name} passed on {number} at turn {turn}, and so cannot hold {tile}.",
                    name=name,
                    number=ways[0].on,
                    turn=at + 1,
                    tile=tile,
                )
                raise FalsePass(
                    " ".join(
                        [
                            passed,
                            self._with_advice(t("If that tile is right, the pass can only have been false")),
                        ]
                    ),
                    kind="passed_on_it",
                    at=at,
                    number=ways[0].on,
                    **about,
                )

    def _wrong_hand(self, seat: int, tile: Tile) -> str:
        if seat == self.seat:
            yours = mark("this turn is yours, and {tile} is not in your hand")
            named = mark("this turn is for {name}, and {tile} is not in the hand of {name}")
        elif is_you(self.names[seat]):
            yours = named = mark("this turn is yours, and {tile} is in the hand of {name}")
        else:
            yours = mark("this turn is for {player}, and {tile} is in your hand")
            named = mark("this turn is for {player}, and {tile} is in the hand of {name}")
        return said_of([self.names[self.seat]], yours, named, player=self.names[seat], tile=tile)

    def _check_opener(self, opener: int) -> None:
        own = opening_tile(self.rules, self.hand)
        outranking = frozenset(ruled_out_by_opening(self.rules, own))
        if opener != self.seat and not outranking:
            raise self._must_open()
        if opener == self.seat and len(outranking) > boneyard_size(self.rules):
            first = opening_tile(self.rules, outranking)
            message = t(
                "{tile} cannot open, for somebody else holds a tile that opens before it, such as {first}",
                tile=own,
                first=first,
            )
            raise DealError(message, kind="cannot_open", tile=str(own), first=str(first))

    def _must_open(self) -> DominoesError:
        own = opening_tile(self.rules, self.hand)
        if self.history or self._ruled_out:
            yours = mark("{tile} is in your hand, and opens before that")
            named = mark("{tile} is in the hand of {name}, and opens before that")
        else:
            yours = mark("{tile} is in your hand, and must open")
            named = mark("{tile} is in the hand of {name}, and must open")
        message = said_of([self.names[self.seat]], yours, named, tile=own)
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
            message = t(
                "{name} must hold a {numbers}, going by the tiles that are left, "
                "so this pass or an earlier one can only have been false",
                name=name,
                numbers=listed(numbers, "or"),
            )
            return FalsePass(self._with_advice(message), kind="must_hold", **about)
        if turn.false_pass:
            message = t(
                "{name} can hold no {numbers}, so that pass was not false",
                name=name,
                numbers=listed(numbers, "or"),
            )
            return IllegalMove(message, kind="cannot_hold", **about)
        if len(self.history) == 1:
            first = opening_tile(self.rules, self._ruled_out)
            message = t(
                "{tile} cannot open, for somebody holds a tile that opens before it, such as {first}",
                tile=turn.move,
                first=first,
            )
            return IllegalMove(message, kind="cannot_open", tile=str(turn.move), first=str(first))
        message = t(
            "if {name} holds {tile}, the other hands cannot be filled to agree with the passes",
            name=name,
            tile=turn.move.tile,
        )
        return IllegalMove(message, kind="no_deal_fits", seat=turn.seat, tile=str(turn.move.tile))

    def _with_advice(self, message: str) -> str:
        advice = t("write it as 'false pass'")
        return f"{message}: {advice}" if self.rules.false_pass == "deduct" else message


def _read_turn(given: GivenTurn) -> tuple[Move, bool]:
    """The move, and whether it is announced as a false pass."""
    if isinstance(given, Turn):
        return given.move, given.false_pass
    if isinstance(given, str) and is_false_pass(given):
        return PASS, True
    return Move.parse(given), False
