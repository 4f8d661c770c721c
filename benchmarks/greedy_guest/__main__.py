"""What one greedy guest costs everybody else, at servers of this script's own on loopback.

Each case has a new server. A wait is given as a ratio to a request that was timed just before, at rest.
The goal is that another client waits for at most two heavy requests, and that memory stays bounded.
"""

import argparse
import tempfile
import time
from pathlib import Path

from benchmarks.serving import Server
from block_dominoes.server.process.running import allow_many_sockets

from . import connections, heavy_work, storage
from .stage import Stage

CASES = {
    "stalls": connections.stalls,
    "pings": connections.pings,
    "pipeline": connections.pipeline,
    "deaf": connections.deaf,
    "sheets": heavy_work.sheets,
    "reviews": heavy_work.reviews,
    "tables": heavy_work.tables,
    "household": heavy_work.household,
    "workbooks": storage.workbooks,
    "matches": storage.matches,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3, help="of each heavy request")
    parser.add_argument("--only", nargs="+", choices=CASES, default=list(CASES), help="the cases to run")
    options = parser.parse_args()
    allow_many_sockets(2048)
    for name in options.only:
        print(f"{name}:", flush=True)
        started = time.monotonic()
        with (
            tempfile.TemporaryDirectory() as folder,
            Server(Path(folder), seed=1) as server,
            Stage(server, options.repeats) as stage,
        ):
            CASES[name](stage)
        print(f"  ({time.monotonic() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
