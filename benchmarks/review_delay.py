"""How long a move takes at a live table, while the same server reviews without a break and while it rests.

The two states take turns in short spells, so that whatever else the machine does falls on both alike.
"""

import argparse
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import islice
from pathlib import Path

import httpx

import block_dominoes as bd
from benchmarks.coach import play
from benchmarks.serving import Server

_MOVES_A_SPELL = 20


def seated(url: str, made: httpx.Response) -> httpx.Client:
    table = made.raise_for_status().json()
    headers = {"Authorization": f"Bearer {table['token']}"}
    return httpx.Client(base_url=f"{url}/api/tables/{table['id']}", headers=headers, timeout=None)


def timed_moves(url: str) -> Iterator[float]:
    """The seconds from sending each move to having `expert`'s answer, in match after match."""
    while True:
        made = httpx.post(f"{url}/api/tables", json={"seats": ["human", "expert"]}, timeout=None)
        with seated(url, made) as table:
            state = table.get(str(table.base_url).rstrip("/")).json()
            while state["winner"] is None:
                if state["outcome"]:
                    state = table.post("/next", json={"round": state["round"]}).json()
                    continue
                move = {"version": state["version"], "move": state["legal_moves"][0]}
                start = time.perf_counter()
                state = table.post("/moves", json=move).raise_for_status().json()
                yield time.perf_counter() - start


@contextmanager
def reviewing(table: httpx.Client) -> Iterator[None]:
    stop = threading.Event()

    def keep_asking() -> None:
        while not stop.is_set():
            table.get("/review/0").raise_for_status()

    asker = threading.Thread(target=keep_asking)
    asker.start()
    try:
        yield
    finally:
        stop.set()
        asker.join()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spells", type=int, default=15)
    spells = parser.parse_args().spells
    seconds: dict[str, list[float]] = {"resting": [], "reviewing": []}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), seed=1) as server:
        record = bd.dumps(play(["heavy"] * 2, 1))
        opened = httpx.post(f"{server.url}/api/records", content=record, timeout=None)
        with seated(server.url, opened) as table:
            table.get("/review/0").raise_for_status()
            moves = timed_moves(server.url)
            for _ in range(spells):
                for state, times in seconds.items():
                    with reviewing(table) if state == "reviewing" else nullcontext():
                        times += islice(moves, _MOVES_A_SPELL)
    for state, times in seconds.items():
        median, slow = 1000 * statistics.median(times), 1000 * statistics.quantiles(times, n=20)[-1]
        print(f"{state}: {len(times)} moves, median {median:.1f} ms, 95th percentile {slow:.1f} ms")


if __name__ == "__main__":
    main()
