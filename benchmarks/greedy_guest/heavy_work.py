"""A guest who asks for more thinking than anybody needs, and stays within the limits on requests."""

import statistics
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import httpx

import block_dominoes as bd
from benchmarks.referee import as_log, random_rounds
from block_dominoes.core.limits import MAX_EFFORT, MAX_ROUNDS
from block_dominoes.core.position_text import dump_position

from .stage import GUEST, PATIENCE, Job, Stage, answer, at_rest, bearer, compare, head, report, seconds

_READS, _REVIEWS, _TABLES = 12, 3, 279
_BIG: dict[str, Any] = {"top": 9, "hand_size": 27}
_SECONDS_TO_BEGIN = 0.1


@dataclass(frozen=True)
class Ask:
    http: httpx.Client
    path: str
    token: str

    def __call__(self) -> httpx.Response:
        return self.http.get(self.path, headers=bearer(self.token)).raise_for_status()

    def post(self, path: str, **body: object) -> httpx.Response:
        return self.http.post(self.path + path, json=body, headers=bearer(self.token))


def sheets(stage: Stage) -> None:
    rounds = random_rounds(MAX_ROUNDS)
    reads = [_sheet(stage.guest, as_log(rounds))] * _READS
    for count in (10, MAX_ROUNDS):
        what = f"another's sheet of {count:,} rounds, beside {_READS} reads of {MAX_ROUNDS:,}"
        _compete(stage, what, reads, _sheet(stage.other, as_log(rounds[:count])))


def reviews(stage: Stage) -> None:
    what = f"another's review of a standard round, beside {_REVIEWS} of 27 tiles each"
    _compete(
        stage, what, [_review(stage.guest, bd.Rules(**_BIG))] * _REVIEWS, _review(stage.other, bd.Rules())
    )


def tables(stage: Stage) -> None:
    """`expert` is to move at each of the guest's tables. The server's seed makes their deals alike."""

    def replies(http: httpx.Client, rules: dict[str, Any]) -> list[Job]:
        return [_next_move(http, rules) for _ in range(stage.repeats)]

    _next_move(stage.other, {})()
    heavy = statistics.median(map(seconds, replies(stage.guest, _BIG)))
    alone, move = statistics.median(map(seconds, replies(stage.other, {}))), _next_move(stage.other, {})
    with stage.watching_memory():
        busy, deadline = 0, time.monotonic() + PATIENCE
        for _ in range(_TABLES):
            busy += time.monotonic() < deadline and _set_thinking(stage.guest)
        report(f"the guest has set expert thinking at {busy} of {_TABLES} tables with 27 tiles each")
        compare("expert's reply to another's move", alone, [seconds(move)], heavy)


def household(stage: Stage) -> None:
    """One person studies a position while another, at the same address, keeps score."""
    round = bd.Round.deal(bd.Rules(**_BIG), 1)
    round = round.play(round.legal_moves[0])
    position = {"position": dump_position(round.view(round.to_play or 0)), "effort": MAX_EFFORT}
    keeper = stage.client_at(GUEST)
    made = answer(keeper.post("/api/sheets", json={"names": ["Ana", "Ben"]}))
    read = Ask(keeper, f"/api/sheets/{made['id']}", made["token"])
    version = read().json()["version"]

    def edit() -> None:
        nonlocal version
        entries = [{"kind": "penalty", "seat": 0, "points": 1 + version % 2}]
        version = answer(read.post("/edits", version=version, round=0, entries=entries))["version"]

    def analyse(**changes: int) -> None:
        answer(stage.guest.post("/api/analysis", json={**position, **changes}))

    analyse(effort=1)
    heavy = seconds(analyse)
    with stage.watching_memory(), ThreadPoolExecutor(1) as pool:
        for what, job in (("edit", edit), ("read", read)):
            alone, analysis = at_rest(job), pool.submit(analyse)
            time.sleep(_SECONDS_TO_BEGIN)
            compare(
                f"the score keeper's {what}, beside the household's analysis", alone, [seconds(job)], heavy
            )
            analysis.result()


def _compete(stage: Stage, what: str, greedy: Sequence[Ask], other: Ask) -> None:
    alone = at_rest(other, stage.repeats)
    with stage.watching_memory():
        for hangs_up in (True, False):
            heavy, times = [], []
            for _ in range(stage.repeats):
                seconds(greedy[0])  # this waits for what is left of the last try
                heavy.append(seconds(greedy[0]))
                with ExitStack() as lines:
                    for ask in greedy:
                        lines.enter_context(stage.send(head(ask.path, f"Authorization: Bearer {ask.token}")))
                    time.sleep(_SECONDS_TO_BEGIN)
                    if hangs_up:
                        lines.close()
                    times.append(seconds(other))
            compare(f"{what}, {'hung up' if hangs_up else 'waiting'}", alone, times, statistics.median(heavy))


def _sheet(http: httpx.Client, log: str) -> Ask:
    made = answer(http.post("/api/sheets/upload", content=log))
    return Ask(http, f"/api/sheets/{made['id']}", made["token"])


def _review(http: httpx.Client, rules: bd.Rules) -> Ask:
    match = bd.Match(rules).deal(seed=1)
    while not match.round.is_over:
        match = match.play(match.round.legal_moves[0])
    made = answer(http.post("/api/records", content=bd.dumps(match)))
    return Ask(http, f"/api/tables/{made['id']}/review/0", made["token"])


def _table(http: httpx.Client, rules: dict[str, Any], query: str = "") -> Ask:
    made = answer(http.post(f"/api/tables{query}", json={"seats": ["human", "expert"], "rules": rules}))
    return Ask(http, f"/api/tables/{made['id']}", made["token"])


def _next_move(http: httpx.Client, rules: dict[str, Any]) -> Job:
    """A move at a new table, which returns when `expert` has replied."""
    table = _table(http, rules)
    state = table().json()
    move = partial(table.post, "/moves", version=state["version"], move=state["legal_moves"][0])
    return lambda: answer(move())


def _set_thinking(http: httpx.Client) -> bool:
    """Whether the server let the guest have one more table at which `expert` has a choice to make."""
    try:
        table = _table(http, _BIG, "?wait=false")
        state = replace(table, path=f"{table.path}?wait=false")().json()
        if state["legal_moves"]:
            answer(table.post("/moves?wait=false", version=state["version"], move=state["legal_moves"][0]))
    except httpx.HTTPStatusError as error:
        if error.response.status_code != httpx.codes.TOO_MANY_REQUESTS:
            raise
        return False
    return True
