"""Following one round entry by entry, knowing only the tiles that have been laid or shown."""

from dataclasses import replace
from typing import Literal

from ...core.errors import IllegalMove
from ...core.language import mark, t, tn
from ...core.moves import PASS, Ends, History, Turn
from ...core.passing import check_false_pass
from ...core.placement import ends_after, fitting_moves, place
from ...core.rules import Rules, check_in_set
from ...core.tiles import Hand, Tile
from ..sheets import Blocked, Entry, Left, Played, SheetError, Shown
from .findings import ProvenFalsePass

Proof = Literal["laid", "shown", "left"]


class RoundTracker:
    """The table as the referee sees it. Each method takes an entry's place among the round's entries."""

    def __init__(self, rules: Rules, names: tuple[str, ...], round: int, entries: tuple[Entry, ...]) -> None:
        self.rules, self.names, self.round, self.entries = rules, names, round, entries
        self.is_followed = any(isinstance(entry, Played) for entry in entries)
        self.is_said_blocked = any(isinstance(entry, Blocked) for entry in entries)
        self.history: History = ()
        self.ends: Ends = ()
        self.unlaid = [rules.hand_size] * rules.players
        self.shown: list[list[Tile]] = [[] for _ in names]
        self.declared: dict[int, Left] = {}  # since the last turn
        self.seen: dict[Tile, int] = {}  # the entry in which each tile was first seen
        self.false_passes: list[ProvenFalsePass] = []
        self._unchallenged: list[list[tuple[int, int]]] = [[] for _ in names]  # passes, as (turn, entry)
        self._passes_in_a_row = 0

    @property
    def went_out(self) -> int | None:
        if self.is_followed:
            return self.unlaid.index(0) if 0 in self.unlaid else None
        return next((seat for seat, left in self.declared.items() if left.held == ()), None)

    @property
    def all_passed(self) -> bool:
        return self._passes_in_a_row >= self.rules.players

    @property
    def has_stopped(self) -> bool:
        return self.went_out is not None or self.all_passed or bool(self.declared) or self.is_said_blocked

    @property
    def next_seat(self) -> int | None:
        return (self.history[-1].seat + 1) % self.rules.players if self.history else None

    def left(self, seat: int) -> Hand | int | None:
        """The seat's whole hand or its count, if either is known."""
        if self.is_followed and len(self.shown[seat]) == self.unlaid[seat]:
            return tuple(self.shown[seat])
        return self.declared[seat].held if seat in self.declared else None

    def who_can_play(self) -> tuple[int, Tile] | None:
        """The first player in turn who is known to hold a tile that fits, and that tile."""
        for step in range(self.rules.players):
            seat = ((self.next_seat or 0) + step) % self.rules.players
            for move in fitting_moves(self.shown[seat], self.ends):
                if move.tile is not None:
                    return seat, move.tile
        return None

    def play(self, at: int, entry: Played) -> None:
        self._check_turn(entry)
        self.declared.clear()
        if entry.move.tile is None:
            self._pass(at, entry.seat)
        else:
            self._lay(at, entry, entry.move.tile)

    def show(self, at: int, entry: Shown) -> None:
        seat = entry.seat
        if entry.tile in self.shown[seat]:
            return
        if seat in self.declared and isinstance(self.declared[seat].held, tuple):
            raise SheetError(
                t("too many tiles: the whole hand for {name} was given already", name=self.names[seat])
            )
        self._hold(at, seat, entry.tile, "shown")
        self._check_size(seat, is_whole_hand=False)

    def declare(self, at: int, entry: Left) -> None:
        seat, name = entry.seat, self.names[entry.seat]
        if seat in self.declared:
            raise SheetError(
                t("what was left by {name} was given already: start each round with a Round line", name=name)
            )
        if entry.held == () and (other := self.went_out) is not None and other != seat:
            raise SheetError(
                t(
                    "{other} and {name} cannot both be out: a lone 0 means out, and someone left with only "
                    "the double blank writes 0-0",
                    other=self.names[other],
                    name=name,
                )
            )
        if isinstance(entry.held, tuple):
            self._turn_up(at, seat, entry.held)
        elif entry.held and self.is_followed and not self.unlaid[seat]:
            raise SheetError(
                tn(
                    "{name} laid every tile, and so cannot have {count} pip left",
                    "{name} laid every tile, and so cannot have {count} pips left",
                    entry.held,
                    name=name,
                )
            )
        self.declared[seat] = entry

    def _check_turn(self, entry: Played) -> None:
        name, out = self.names[entry.seat], self.went_out
        if out is not None:
            raise SheetError(self._after_the_end(out, entry))
        if self.declared and not (self.all_passed or self.who_can_play()):
            raise SheetError(t("a turn follows the Left lines: start each round with a Round line"))
        due = self.next_seat
        if due is None or due == entry.seat:
            return
        # Whoever is caught passing falsely plays at once: out of a block, or under forced play.
        last = self.history[-1]
        is_forced = self.rules.false_pass == "forced_play" and last.seat == entry.seat and last.move == PASS
        tile = entry.move.tile
        if not (tile and (self.all_passed or is_forced) and fitting_moves([tile], self.ends)):
            raise SheetError(
                t("a turn out of order: it is {due}'s turn, not {name}'s", due=self.names[due], name=name)
            )

    def _after_the_end(self, out: int, entry: Played) -> str:
        name, size = self.names[out], self.rules.hand_size
        if out == entry.seat and entry.move.tile is not None:
            return tn(
                "too many tiles: {name} has laid all {count} tile already",
                "too many tiles: {name} has laid all {count} tiles already",
                size,
                name=name,
            )
        return tn(
            "the round is over, for {name} has laid all {count} tile: start the next with a Round line",
            "the round is over, for {name} has laid all {count} tiles: start the next with a Round line",
            size,
            name=name,
        )

    def _pass(self, at: int, seat: int) -> None:
        if not self.history:
            check_false_pass(self.rules, self.history, seat, ())
        if self._passes_in_a_row >= 2 * self.rules.players:
            raise SheetError(t("everyone has passed twice over, so the round is blocked"))
        self._passes_in_a_row += 1
        self._unchallenged[seat].append((len(self.history), at))
        self.history += (Turn(seat, PASS, self.ends),)
        for tile in self.shown[seat]:
            self._challenge(self.seen[tile], seat, tile, "shown")

    def _lay(self, at: int, entry: Played, tile: Tile) -> None:
        seat = entry.seat
        if tile in self.shown[seat]:
            self.shown[seat].remove(tile)
        elif tile not in self.seen and len(self.shown[seat]) == self.unlaid[seat]:
            raise IllegalMove(
                t(
                    "too many tiles: {tile} is not in the hand that {name} showed",
                    tile=tile,
                    name=self.names[seat],
                )
            )
        else:
            self._see(at, tile)
        move = place(tile, entry.move.on, self.ends)
        self._challenge(at, seat, tile, "laid")
        turn = Turn(seat, move, self.ends, False, entry.end_id)
        self.ends = ends_after(self.rules, self.ends, move, self.history)
        self.history += (turn,)
        self.unlaid[seat] -= 1
        self._passes_in_a_row = 0

    def _turn_up(self, at: int, seat: int, tiles: Hand) -> None:
        earlier = set(self.shown[seat])
        for tile in tiles:
            if tile in earlier:
                earlier.remove(tile)
            else:
                self._hold(at, seat, tile, "left")
        if earlier:
            raise SheetError(
                t(
                    "{name} showed {tile} and never laid it, so it is left too",
                    name=self.names[seat],
                    tile=min(earlier),
                )
            )
        self._check_size(seat, is_whole_hand=True)

    def _hold(self, at: int, seat: int, tile: Tile, proof: Proof) -> None:
        self._see(at, tile)
        self.shown[seat].append(tile)
        self._challenge(at, seat, tile, proof)

    def _see(self, at: int, tile: Tile) -> None:
        if check_in_set(self.rules, tile) in self.seen:
            first = self.entries[self.seen[tile]]
            is_laid = isinstance(first, Played)
            if first.line in (None, self.entries[at].line):
                laid = mark("{tile} is seen twice: {name} laid it already")
                held = mark("{tile} is seen twice: {name} held it already")
            else:
                laid = mark("{tile} is seen twice: {name} laid it on line {line}")
                held = mark("{tile} is seen twice: {name} held it on line {line}")
            raise SheetError(
                t(laid if is_laid else held, tile=tile, name=self.names[first.seat], line=first.line)
            )
        self.seen[tile] = at

    def _challenge(self, at: int, seat: int, tile: Tile, proof: Proof) -> None:
        """Mark as false each of this seat's passes that the tile would have fitted."""
        for index, entry in list(self._unchallenged[seat]):
            turn = self.history[index]
            if fitting_moves([tile], turn.ends):
                self._unchallenged[seat].remove((index, entry))
                self.history = (
                    *self.history[:index],
                    replace(turn, false_pass=True),
                    *self.history[index + 1 :],
                )
                found = ProvenFalsePass(
                    line=self.entries[entry].line,
                    player=self.names[seat],
                    tile=tile,
                    ends=turn.ends,
                    proof_line=self.entries[at].line,
                    proof=proof,
                    round=self.round,
                    turn=index,
                    seat=seat,
                    entry=entry,
                )
                self.false_passes.append(found)

    def _check_size(self, seat: int, is_whole_hand: bool) -> None:
        size, held = self.rules.hand_size, len(self.shown[seat])
        laid = size - self.unlaid[seat]
        if laid + held > size or (is_whole_hand and self.is_followed and laid + held < size):
            if not self.is_followed:
                story = mark("too many tiles: {held} left by {name}")
            elif laid + held > size:
                story = mark("too many tiles: {name} laid {laid} and has {held} left")
            else:
                story = mark("too few tiles: {name} laid {laid} and has {held} left")
            cause = t(story, name=self.names[seat], laid=laid, held=held)
            raise SheetError(
                tn(
                    "{cause}, but a hand has {count} tile",
                    "{cause}, but a hand has {count} tiles",
                    size,
                    cause=cause,
                )
            )
