"""A client that plays flat out through any fault, and keeps its own account of what it was told."""

import asyncio
import random
from collections import Counter

import block_dominoes as bd
from block_dominoes.core.records import match_from_dict
from block_dominoes.core.rounds import positions

from .wire import NO_REPLY, Json, Wire

# A tile cannot be laid twice by the rules alone, but a false pass could be, so the clients make some.
RULES = {"target": 1000, "false_pass": "deduct", "penalty": 1}

_FALSE_PASS_RATE = 0.1
_SECONDS_BEFORE_RETRY = 0.1


class Ledger:
    """One table. `tally` counts `acknowledged`, `refused`, `cut_off`, `lost`, `twice` and `phantom` moves."""

    def __init__(self, port: int, seats: list[str], tally: Counter[str], seed: int) -> None:
        self.stopping = False
        self._wire, self._seats, self._tally, self._rng = Wire(port), seats, tally, random.Random(seed)
        self._path, self._tokens = "", [""]
        self._told: dict[int, list[str]] = {}  # by round, the turns that a reply has shown
        self._sent: dict[tuple[int, int], str] = {}  # by round and turn, the moves asked for

    async def open(self) -> None:
        self._told, self._sent = {}, {}
        while True:
            try:
                self._path, self._tokens = await self._wire.new_table(self._seats, RULES)
                return
            except (RuntimeError, *NO_REPLY):
                await asyncio.sleep(_SECONDS_BEFORE_RETRY)

    async def play(self) -> None:
        """Play until `stopping` is set and the round has ended, and then check the record."""
        state = await self._state(0)
        while not (self.stopping and state["outcome"]):
            if state["winner"] is not None:
                await self._audit()
                await self.open()
                state = await self._state(0)
            elif state["outcome"]:
                seen = {"round": state["round"]}
                for token in self._tokens:
                    _, state, _ = await self._insist("/next", seen, token)
            elif state["to_play"] >= len(self._tokens) or state["legal_moves"] == ["pass"]:
                await asyncio.sleep(0.01)  # a turn of the server's own, which a fault has held up
                state = await self._state(0)
            elif state["to_play"] != state["seat"]:
                state = await self._state(state["to_play"])
            else:
                state = await self._move(state)
        await self._audit()
        self._wire.close()

    async def _move(self, state: Json) -> Json:
        passes = state["can_pass_falsely"] and self._rng.random() < _FALSE_PASS_RATE
        move = "pass" if passes else self._rng.choice(state["legal_moves"])
        self._sent[state["round"], len(state["history"])] = move
        request = ("/moves", {"version": state["version"], "move": move}, self._tokens[state["seat"]])
        status, _, cut_off = await self._insist(*request)
        if status == 200:
            self._tally["acknowledged"] += 1
        elif not cut_off:
            self._tally["phantom"] += 1  # it was refused or never sent before, yet the table has moved on
        self._tally["cut_off"] += cut_off
        if cut_off or self._rng.random() < 0.2:
            self._tally["twice"] += (await self._insist(*request))[0] != 409
        return await self._state(state["seat"])

    async def _state(self, seat: int) -> Json:
        return (await self._insist("", None, self._tokens[seat]))[1]

    async def _insist(self, route: str, body: Json | None, token: str) -> tuple[int, Json, bool]:
        """Send until there is an answer. Also tells whether some attempt got no reply at all."""
        cut_off = False
        while True:
            try:
                status, reply = await self._wire.ask(self._path + route, body, token)
            except NO_REPLY:
                cut_off = True
            else:
                if status == 200 and "history" in reply:
                    self._note(reply)
                if status == 200 or (status == 409 and route == "/moves"):
                    return status, reply, cut_off
                if status != 503:
                    raise RuntimeError(f"{route or 'the state'} gave {status}: {reply}")
                self._tally["refused"] += 1
            await asyncio.sleep(_SECONDS_BEFORE_RETRY)

    def _note(self, state: Json) -> None:
        """Every reply must hold all that the earlier ones did."""
        turns = [turn["move"] for turn in state["history"]]
        self._tally["lost"] += _missing(self._told.get(state["round"], []), turns)
        self._tally["lost"] += any(round > state["round"] for round in self._told)
        self._told[state["round"]] = turns

    async def _audit(self) -> None:
        """The record must hold each turn that was shown, and each choice that was sent exactly once."""
        match = match_from_dict((await self._insist("/record", None, self._tokens[0]))[1])
        stored = {number: [str(turn.move) for turn in r.history] for number, r in enumerate(match.rounds)}
        chosen = {
            (number, index): str(turn.move)
            for number, round in enumerate(match.rounds)
            for index, (turn, before) in enumerate(zip(round.history, positions(round), strict=False))
            if turn.seat < len(self._tokens) and before.legal_moves != (bd.PASS,)
        }
        self._tally["lost"] += sum(
            _missing(told, stored.get(round, [])) for round, told in self._told.items()
        )
        self._tally["lost"] += len(self._sent.items() - chosen.items())
        self._tally["twice"] += len(chosen.items() - self._sent.items())


def _missing(told: list[str], stored: list[str]) -> int:
    return sum(stored[index : index + 1] != [move] for index, move in enumerate(told))
