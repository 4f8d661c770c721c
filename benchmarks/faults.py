"""Kill a busy server again and again, take its disk away, and check that no acknowledged move is lost.

Run: python -m benchmarks.faults
"""

import argparse
import asyncio
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from . import disks
from .ledger import Ledger
from .serving import Server
from .wire import Wire

DiskFault = Callable[[Server], AbstractContextManager[None]]

SEATS = (["human", "human"], ["human", "heavy"], ["human", "human", "random", "heavy"])
FAILURES = ("lost", "twice", "phantom", "false_health")

_SECONDS_FOR_PROGRESS = 120


async def run(folder: Path, kills: int, faults: Sequence[DiskFault], tables: int = 12) -> Counter[str]:
    """The tally of all tables. It raises `TimeoutError` if play does not resume after a fault."""
    tally: Counter[str] = Counter()
    rng = random.Random(0)
    with Server(folder) as server:
        ledgers = [Ledger(server.port, SEATS[number % len(SEATS)], tally, number) for number in range(tables)]
        await asyncio.gather(*(ledger.open() for ledger in ledgers))
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(ledger.play()) for ledger in ledgers]
            for fault in faults:
                await _disk_trial(server, fault, tally, tables)
            for _ in range(kills):
                await _more(tally, "acknowledged", rng.randint(1, 3 * tables))
                await asyncio.sleep(rng.uniform(0, 0.05))
                await _kill_and_restart(server, tally)
            for ledger in ledgers:
                ledger.stopping = True
            await asyncio.wait_for(asyncio.gather(*playing), _SECONDS_FOR_PROGRESS)
    return tally


async def _disk_trial(server: Server, fault: DiskFault, tally: Counter[str], tables: int) -> None:
    """Once with the server living through it, and once killed before the disk comes back.

    The second shows that what was acknowledged meanwhile was on the disk, and not just in memory.
    """
    wire = Wire(server.port)
    for killed in (False, True):
        await _more(tally, "acknowledged", 2 * tables)
        with fault(server):
            await _more(tally, "refused", 3 * tables)
            if killed:
                server.process.kill()
                server.process.wait()
        if killed:
            await _kill_and_restart(server, tally)
        await _more(tally, "acknowledged", 2 * tables)
        wire.close()
        tally["false_health"] += (await wire.ask("/health"))[0] != 200
    wire.close()
    tally["disk_faults"] += 2


async def _kill_and_restart(server: Server, tally: Counter[str]) -> None:
    await asyncio.to_thread(server.kill)
    await asyncio.to_thread(server.start)
    tally["kills"] += 1


async def _more(tally: Counter[str], name: str, count: int) -> None:
    goal = tally[name] + count
    async with asyncio.timeout(_SECONDS_FOR_PROGRESS):
        while tally[name] < goal:
            await asyncio.sleep(0.005)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--small-disk", type=Path, metavar="DIR", help="run there, and really fill it")
    parser.add_argument(
        "--immutable", action="store_true", help="as root, on ext4: really make the store read-only"
    )
    options = parser.parse_args()
    faults: list[DiskFault] = [
        disks.really_full if options.small_disk else disks.files_cannot_grow,
        disks.really_read_only if options.immutable else disks.no_write_allowed,
    ]
    with tempfile.TemporaryDirectory(dir=options.small_disk) as folder:
        tally = asyncio.run(run(Path(folder), options.kills, faults))
    print(f"{tally['kills']} kills and {tally['disk_faults']} disk faults")
    print(f"{tally['acknowledged']:,} moves acknowledged, {tally['cut_off']:,} cut off and sent again")
    print(f"{tally['refused']:,} requests refused while the disk was away")
    print(f"lost {tally['lost']}, applied twice {tally['twice']}, refused but applied {tally['phantom']}")
    raise SystemExit(1 if any(tally[name] for name in FAILURES) else 0)


if __name__ == "__main__":
    main()
