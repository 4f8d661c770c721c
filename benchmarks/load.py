"""Many live tables on loopback: the time from a move to the opponent's push, against a single table's.

Each table has two people. Each person has an HTTP connection and a socket, and the table moves every 2 s.
The engine is loaded, as in any real server. Run: python -m benchmarks.load

One of the two reads English, and the other Spanish. `--against` compares this checkout with another instead.
`--watchers` compares rooms that have four watchers each with rooms that have none.
"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from block_dominoes.server.process.running import allow_many_sockets

from .goals import verdict
from .serving import Server
from .wire import NO_REPLY, Json, Wire

SECONDS_A_MOVE = 2.0
MOST_RATIO = 3
MOST_MEGABYTES = 500
STEPS = (375, 500, 750, 1000, 1500, 2000, 2500)
SATURATED_SECONDS = 0.1
LANGUAGES = ("en", "es")
MOST_COST = 0.75  # of a move's at 0cc4221
WATCHERS = 4
MOST_WITH_WATCHERS = 1.25
MESSAGES_EACH = 5
TURNS_EACH = 4


class Person:
    def __init__(self, wire: Wire, token: str, socket: ClientConnection) -> None:
        self.wire, self.token, self.socket = wire, token, socket
        self.state: Json = {"version": -1}
        self._arrivals: dict[int, float] = {}
        self._pushed = asyncio.Event()
        self._listener = asyncio.create_task(self._listen())

    async def pushed(self, version: int) -> float:
        """When the push of this version came."""
        async with asyncio.timeout(30):
            while self.state["version"] < version:
                self._pushed.clear()
                await self._pushed.wait()
        return self._arrivals[version]

    async def leave(self) -> None:
        self.wire.close()
        await self.socket.close()
        await self._listener

    async def _listen(self) -> None:
        async for text in self.socket:
            now = time.perf_counter()
            self.state = json.loads(text)
            self._arrivals.setdefault(self.state["version"], now)
            self._pushed.set()


class Watcher(Person):
    """Reads no push, which would take the machine from the server. The last one is kept, to be checked."""

    latest: str | bytes = ""

    async def _listen(self) -> None:
        async for text in self.socket:
            self.latest = text


@dataclass
class Figures:
    tables: int
    seconds: float
    delays: list[float] = field(default_factory=list)
    errors: int = 0
    megabytes: float = 0
    cpu_share: float = 0

    @property
    def median(self) -> float:
        return statistics.median(self.delays)

    @property
    def keeps_up(self) -> bool:
        wanted = self.tables * self.seconds / SECONDS_A_MOVE
        return not self.errors and len(self.delays) >= 0.95 * wanted and self.median < SATURATED_SECONDS

    def __str__(self) -> str:
        slowest = sorted(self.delays)[int(0.99 * len(self.delays))]
        return (
            f"{self.tables:6} {len(self.delays) / self.seconds:8.1f} {self.median * 1000:10.2f} "
            f"{slowest * 1000:8.1f} {self.errors:7} {self.megabytes:5.0f} {self.cpu_share:11.0%}"
        )


class LiveTable:
    def __init__(self, path: str, people: list[Person], rng: random.Random) -> None:
        self.path, self.people, self._rng = path, people, rng
        self.watchers: list[Watcher] = []

    async def leave(self) -> None:
        for person in (*self.people, *self.watchers):
            await person.leave()
        if any(json.loads(it.latest)["history"] != self.people[0].state["history"] for it in self.watchers):
            raise RuntimeError("a watcher did not see the last move")

    async def play(self, figures: Figures, until: float) -> None:
        due = time.perf_counter() + self._rng.uniform(0, SECONDS_A_MOVE)
        while max(due, time.perf_counter()) < until:
            await asyncio.sleep(due - time.perf_counter())
            try:
                figures.delays.append(await self.move())
            except (RuntimeError, ConnectionClosed, KeyError, *NO_REPLY):
                figures.errors += 1
            due += SECONDS_A_MOVE

    async def move(self) -> float:
        """Make one move, see out the round if it ended, and give the time to the opponent's push."""
        seat = self.people[0].state["to_play"]
        mover, opponent = self.people[seat], self.people[1 - seat]
        version = mover.state["version"]
        body = {"version": version, "move": self._rng.choice(mover.state["legal_moves"])}
        sent = time.perf_counter()
        state = await mover.wire.get(f"{self.path}/moves", body, mover.token)
        delay: float = await opponent.pushed(version + 1) - sent
        if state["outcome"] is not None:
            seen = {"round": state["round"]}
            for person in self.people:
                state = await person.wire.get(f"{self.path}/next", seen, person.token)
        for person in self.people:
            await person.pushed(state["version"])
        return delay


async def listen(port: int, path: str, token: str, language: str) -> ClientConnection:
    socket = await connect(f"ws://127.0.0.1:{port}/api{path}/live", proxy=None, ping_interval=None)
    await socket.send(json.dumps({"token": token, "language": language}))
    return socket


async def new_room(wire: Wire, watchers: int) -> tuple[str, list[str]]:
    """Its path, and the tokens of its two players, who have been talking, and then of its watchers."""
    made = await wire.get("/tables", {"seats": ["human"] * 2, "rules": {"target": 1000}, "room": True})
    path, tokens = f"/tables/{made['id']}", [made["token"]]
    for _ in range(1 + watchers):
        tokens.append((await wire.get(f"{path}/join", {"invite": made["invite"]}))["token"])
    for token in tokens[:2] * MESSAGES_EACH:
        await wire.get(f"{path}/talk", {"text": "Did you see what she did with the double six?"}, token)
    state = await wire.get(f"{path}/start", {}, tokens[0])
    return f"/tables/{state['id']}", tokens  # the page too sends its moves to the table, and not the room


async def open_table(port: int, number: int, watchers: int | None) -> LiveTable:
    """A table some way into its round, so that the tables do not all end their rounds together.

    With a number of `watchers`, it is in a room.
    """
    wire, rng = Wire(port), random.Random(number)
    path, tokens = await (
        wire.new_table(["human", "human"], {"target": 1000}) if watchers is None else new_room(wire, watchers)
    )
    people = []
    for token, language in zip(tokens[:2], LANGUAGES, strict=True):
        people.append(Person(Wire(port, language), token, await listen(port, path, token, language)))
        await people[-1].pushed((await people[-1].wire.get(path, None, token))["version"])
    wire.close()
    table = LiveTable(path, people, rng)
    for token, language in zip(tokens[2:], cycle(LANGUAGES)):
        table.watchers.append(Watcher(wire, token, await listen(port, path, token, language)))
    for _ in range(rng.randrange(10)):
        await table.move()
    return table


async def measure(
    server: Server, tables: list[LiveTable], count: int, seconds: float, watchers: int | None = None
) -> Figures:
    while len(tables) < count:
        numbers = range(len(tables), min(len(tables) + 25, count))
        tables += await asyncio.gather(*(open_table(server.port, number, watchers) for number in numbers))
    process, figures = psutil.Process(server.process.pid), Figures(count, seconds)
    cpu_before, until = sum(process.cpu_times()[:2]), time.perf_counter() + seconds
    playing = asyncio.gather(*(table.play(figures, until) for table in tables))
    while not playing.done():
        figures.megabytes = max(figures.megabytes, process.memory_info().rss / 1e6)
        await asyncio.wait([playing], timeout=1)
    playing.result()
    figures.cpu_share = (sum(process.cpu_times()[:2]) - cpu_before) / seconds
    print(figures, flush=True)
    return figures


async def wait_for_engine(server: Server) -> None:
    wire = Wire(server.port)
    while (await wire.get("/health"))["engine"] in ("loading", "compiling"):
        await asyncio.sleep(0.5)
    wire.close()


async def run(server: Server, count: int, seconds: float, saturate: bool) -> bool:
    tables: list[LiveTable] = []
    print("tables  moves/s  median ms   p99 ms  errors    MB  server CPU")
    single = await measure(server, tables, 1, seconds)
    many = best = await measure(server, tables, count, seconds)
    for step in STEPS if saturate else ():
        if step > count:
            figures = await measure(server, tables, step, seconds / 2)
            if not figures.keeps_up:
                print(f"Saturated between {best.tables:,} and {step:,} tables.")
                break
            best = figures
    await asyncio.gather(*(table.leave() for table in tables))
    ratio = many.median / single.median
    print(f"The median at {count:,} tables is {ratio:.2f} times that at one; ", end="")
    print(verdict(MOST_RATIO, ratio <= MOST_RATIO and many.keeps_up))
    print(f"It takes {many.megabytes:.0f} MB; {verdict(MOST_MEGABYTES, many.megabytes < MOST_MEGABYTES)}")
    return not many.errors


async def compare(this: Server, other: Server, count: int, seconds: float, *, watched: bool) -> bool:
    """The two take turns, in the order ABBA, so that a machine that drifts favours neither."""
    tables: dict[Server, list[LiveTable]] = {this: [], other: []}
    watchers = {this: WATCHERS, other: 0} if watched else {}
    found: dict[Server, list[Figures]] = {this: [], other: []}
    print("       tables  moves/s  median ms   p99 ms  errors    MB  server CPU")
    for turn in range(TURNS_EACH):
        for server in (other, this) if turn % 2 else (this, other):
            print("this   " if server is this else "other  ", end="")
            figures = await measure(server, tables[server], count, seconds / TURNS_EACH, watchers.get(server))
            found[server].append(figures)
    await asyncio.gather(*(table.leave() for table in (*tables[this], *tables[other])))
    delay, cpu = {}, {}
    for server, turns in found.items():
        delays = [delay for figures in turns for delay in figures.delays]
        delay[server] = statistics.median(delays) * 1000
        cpu[server] = sum(figures.cpu_share * figures.seconds for figures in turns) / len(delays) * 1000
    for what, taken in (("The median delay", delay), ("The server's CPU time for a move", cpu)):
        ratio = taken[this] / taken[other]
        print(f"{what} is {taken[this]:.2f} ms here and {taken[other]:.2f} ms there: {ratio:.2f} times.")
    against, most = ("no watchers", MOST_WITH_WATCHERS) if watched else ("0cc4221", MOST_COST)
    print(f"Against {against}, the CPU time has the {verdict(most, cpu[this] <= most * cpu[other])}")
    return not any(figures.errors for figures in (*found[this], *found[other]))


@contextmanager
def warm_server(checkout: Path | None = None) -> Iterator[Server]:
    env = {"PYTHONPATH": str(checkout.resolve() / "src")} if checkout else None
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), warm_up=True, env=env, with_owner=False) as server,
    ):
        asyncio.run(wait_for_engine(server))
        # Measure an ordinary start, not the one that holds the compiler's memory.
        if "Compiling" in server.output:
            server.stop()
            server.start()
            asyncio.run(wait_for_engine(server))
        yield server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--seconds", type=float, default=30, help="for each of the two measurements")
    parser.add_argument("--saturate", action="store_true", help="then add tables until it falls behind")
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another checkout, to compare with")
    parser.add_argument("--watchers", action="store_true", help="compare rooms with and without watchers")
    options = parser.parse_args()
    if options.against and options.watchers:
        parser.error("give --against or --watchers, not both")
    if options.against and not (options.against / "src" / "block_dominoes").is_dir():
        parser.error(f"{options.against} is not a checkout: it has no src/block_dominoes")
    allow_many_sockets(20_000)
    with warm_server() as server:
        if options.against or options.watchers:
            with warm_server(options.against) as other:
                passed = asyncio.run(
                    compare(server, other, options.tables, options.seconds, watched=options.watchers)
                )
        else:
            passed = asyncio.run(run(server, options.tables, options.seconds, options.saturate))
    raise SystemExit(0 if passed else 1)


if __name__ == "__main__":
    main()
