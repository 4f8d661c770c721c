"""How much one server takes on. Each limit is far above real use, and the docs list them all."""

import ipaddress
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..core.language import t
from ..core.phrases import grouped
from ..core.refusals import OverLimit

MAX_MESSAGE_BYTES = 64 * 1024
LOCAL_ADDRESSES = ("127.0.0.1", "::1")

_ADDRESSES_REMEMBERED = 10_000


@dataclass(frozen=True)
class Limits:
    stored_tables: int = 1_000_000
    stored_sheets: int = 100_000
    stored_devices: int = 100_000
    stored_bytes: int = 5000 * 2**20
    live_tables: int = 5_000
    live_rounds: int = 200_000
    idle_seconds: float = 300
    sockets: int = 5_000
    sockets_a_seat: int = 16
    seconds_for_token: float = 10
    seconds_between_pings: float = 15
    seconds_to_close: float = 5  # for a socket to answer a close, and again to read what is left
    seconds_of_silence: float = 15  # for a request's headers, and between two parts of its body
    seconds_to_transfer: float = 120  # for a whole body or reply
    connections: int = 10_000
    large_uploads: int = 12
    large_uploads_an_address: int = 3
    waiting_jobs: int = 16
    heavy_jobs_at_once: int = 4
    # The rest hold for each client address. This machine's own programs get `local_factor` times as much.
    connections_an_address: int = 500
    sockets_an_address: int = 200
    requests_at_once: int = 2_000
    requests_a_second: float = 200
    frames_at_once: int = 4_000
    frames_a_second: float = 400
    steps_at_once: int = 50_000  # of parsing, as `process.valve` counts them
    steps_a_second: float = 50_000
    tables_at_once: int = 500
    tables_a_second: float = 1
    edits_at_once: int = 500
    edits_a_second: float = 5
    local_factor: int = 100
    guesses_at_once: int = 10  # at the passphrase, with no `local_factor`
    seconds_a_guess: float = 60
    # For each person in a room.
    messages_at_once: int = 5
    seconds_a_message: float = 3

    def factor(self, address: str) -> int:
        return self.local_factor if address in LOCAL_ADDRESSES else 1


def client_at(address: str) -> str:
    """The client that an address counts as. One household has a whole /64 of IPv6 addresses to pick from."""
    if ":" not in address or address in LOCAL_ADDRESSES:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


class Places:
    """Counts what is held for a while, such as sockets: in all, and for each client address.

    The two refusals are marked messages. The first takes the `{limit}`.
    """

    def __init__(self, in_all: int, for_address: Callable[[str], int], full: str, too_many: str) -> None:
        self.count = 0
        self._in_all, self._for_address, self._full, self._too_many = in_all, for_address, full, too_many
        self._held: Counter[str] = Counter()

    @contextmanager
    def held_by(self, address: str) -> Iterator[None]:
        if self.count >= self._in_all:
            raise OverLimit(t(self._full, limit=grouped(self._in_all)))
        if self._held[address] >= self._for_address(address):
            raise OverLimit(t(self._too_many))
        self.count += 1
        self._held[address] += 1
        try:
            yield
        finally:
            self.count -= 1
            self._held[address] -= 1
            if not self._held[address]:
                del self._held[address]


class Allowance:
    """A token bucket for each client address. `too_many` is its refusal, as a marked message."""

    def __init__(self, limits: Limits, at_once: int, a_second: float, too_many: str) -> None:
        self._limits, self._at_once, self._a_second, self._too_many = limits, at_once, a_second, too_many
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, address: str, cost: int = 1) -> None:
        if self._left(address) < cost:
            raise OverLimit(t(self._too_many))
        self.borrow(address, cost)

    def borrow(self, address: str, cost: int) -> None:
        """Pay for what has been done already, even if that leaves a debt."""
        self._buckets[address] = (self._left(address) - cost, self._buckets[address][1])

    def seconds_in_debt(self, address: str) -> float:
        return max(0, -self._left(address)) / (self._a_second * self._limits.factor(address))

    def _left(self, address: str) -> float:
        factor, now = self._limits.factor(address), time.monotonic()
        full = self._at_once * factor
        left, then = self._buckets.pop(address, (full, now))
        left = min(full, left + (now - then) * self._a_second * factor)
        self._buckets[address] = (left, now)
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return left
