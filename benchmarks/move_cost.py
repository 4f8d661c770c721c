"""Does a move cost more late in a long match, or in a full store?

Two real servers run side by side, one with a store of 10 finished matches and one with 100,000. The same
moves of the same deals are sent in turn to tables in round 2 and in round 200, so that every figure meets
the same noise. Run: python -m benchmarks.move_cost
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from pathlib import Path

import block_dominoes as bd
from block_dominoes.store import tables as table_store
from block_dominoes.store.database import Database
from block_dominoes.store.files import FILE_NAME
from block_dominoes.tables import new_tables, seating
from block_dominoes.tables.secrets import new_id

from .serving import Server
from .wire import Wire

LONG_RULES = bd.Rules(target=1000)
PEOPLE = ["human", "human"]
TOKENS = ("first", "second")
COPY_TABLE = "INSERT INTO tables SELECT ?, revision, version, owned, updated, body FROM tables WHERE id=?"
COPY_ROUNDS = "INSERT INTO rounds SELECT ?, number, leader, body FROM rounds WHERE table_id=?"


def random_rounds(rules: bd.Rules, count: int, seed: int) -> bd.Match:
    """A match after that many rounds, or at its end if that comes first."""
    match, rng = bd.Match(rules), random.Random(seed)
    while match.round_count < count and not match.is_over:
        match = match.deal(seed=seed)
        while not match.round.is_over:
            match = match.play(rng.choice(match.round.legal_moves))
    return match


def fill(folder: Path, count: int) -> None:
    """Store one finished standard match, and copy its rows until there are `count`."""
    table = new_tables.from_match(random_rounds(bd.Rules(), 1000, 0), PEOPLE, owned=True)
    with Database.open(folder) as database:
        table_store.save(database, (None, table))
        copies = sorted((new_id(), table.id) for _ in range(count - 1))
        for start in range(0, len(copies), 5000):
            with database.write() as sql:
                batch = copies[start : start + 5000]
                sql.executemany(COPY_TABLE, batch)
                sql.executemany(COPY_ROUNDS, batch)


def add_table(database: Database, match: bd.Match, deal: int) -> str:
    table = new_tables.from_match(
        match.deal(hands=bd.Round.deal(LONG_RULES, deal).hands), PEOPLE, owned=False
    )
    for seat, token in enumerate(TOKENS):
        table = seating.add_token(table, seat, token)
    table_store.save(database, (None, table))
    return f"/tables/{table.id}"


async def play_round(wire: Wire, path: str) -> list[float]:
    """The time that each move of the round takes, from the request to the reply."""
    times = []
    state = await wire.get(path, None, TOKENS[0])
    while state["outcome"] is None:
        token = TOKENS[state["to_play"]]
        state = await wire.get(path, None, token)
        body = {"version": state["version"], "move": state["legal_moves"][0]}
        started = time.perf_counter()
        state = await wire.get(f"{path}/moves", body, token)
        times.append(time.perf_counter() - started)
    return times


async def measure(cases: dict[str, tuple[Server, Database, bd.Match]], deals: int) -> None:
    times: dict[str, list[float]] = {name: [] for name in cases}
    rng = random.Random(0)
    for deal in range(deals):
        for name in rng.sample(list(cases), len(cases)):
            server, database, match = cases[name]
            wire = Wire(server.port)
            times[name] += await play_round(wire, add_table(database, match, deal))
            wire.close()
    base = statistics.median(next(iter(times.values())))
    for name, taken in times.items():
        median = statistics.median(taken)
        print(f"{name:36} {median * 1000:6.2f} ms  {median / base:5.2f}×  ({len(taken)} moves)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stored", type=int, default=100_000)
    parser.add_argument("--deals", type=int, default=60)
    options = parser.parse_args()
    early = random_rounds(LONG_RULES, 1, 0)
    long_matches = (random_rounds(LONG_RULES, 199, seed) for seed in range(100))
    late = next(match for match in long_matches if max(match.scores) < 900)
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        fill(small, 10)
        fill(large, options.stored)
        started = time.perf_counter()
        with Server(large) as full:
            megabytes, seconds = (large / FILE_NAME).stat().st_size / 1e6, time.perf_counter() - started
            print(
                f"{options.stored:,} matches take {megabytes:,.0f} MB; the server starts in {seconds:.1f} s."
            )
            with Server(small) as empty, Database.open(small) as few, Database.open(large) as many:
                cases = {
                    "round 2, 10 finished matches": (empty, few, early),
                    "round 200, 10 finished matches": (empty, few, late),
                    f"round 2, {options.stored:,} finished matches": (full, many, early),
                }
                asyncio.run(measure(cases, options.deals))


if __name__ == "__main__":
    main()
