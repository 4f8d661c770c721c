"""How a server was asked to run, and so which host names and origins are its own."""

import ipaddress
import os
import re
import socket
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import urlsplit

from ..core.errors import DominoesError, quoted
from .limits import Limits

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
_HOST = re.compile(r"(\[[0-9a-f:.]+\]|[a-z0-9_.-]+)(?::([0-9]{1,5}))?")
_DEFAULT_PORTS = {"http": "80", "https": "443"}


WAITS_VARIABLE = "BLOCK_DOMINOES_WAITS"


@dataclass(frozen=True)
class Waits:
    """How many seconds a table of several people waits."""

    host: int = 20  # for a host who is away, before the powers pass to another player
    turn: int = 60  # for a player, before the others may ask whether they are still there
    answer: int = 30  # for the answer to that, before a bot takes over


def _waits_asked_for() -> Waits:
    text = os.environ.get(WAITS_VARIABLE)
    if not text:
        return Waits()
    if not re.fullmatch(r"[0-9]{1,6}(, *[0-9]{1,6}){2}", text):
        raise DominoesError(
            f"{WAITS_VARIABLE} takes three numbers of seconds, such as 20,60,30, not {quoted(text)}"
        )
    return Waits(*map(int, text.split(",")))


@dataclass(frozen=True)
class Settings:
    port: int = 0
    lan_address: str | None = None  # set when the server listens beyond loopback
    public_origin: str | None = None  # where a reverse proxy shows it, such as https://games.example.org
    passphrase: str | None = field(default=None, repr=False)
    own_bots: Mapping[str, str] = field(
        default_factory=dict, hash=False
    )  # what to load, by the name that clients see
    is_site: bool = False  # it runs in one person's browser, so every caller is the owner
    warm_up: bool = True  # load the engine at the start, rather than when a bot first needs it
    seed: int | None = field(default=None, repr=False)  # for tests and screenshots alone
    limits: Limits = field(default_factory=Limits)
    waits: Waits = field(default_factory=_waits_asked_for)

    @property
    def local_url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def base_url(self) -> str:
        """The address to give to other people."""
        return self.public_origin or f"http://{self.lan_address or '127.0.0.1'}:{self.port}"

    @property
    def loopback_only(self) -> bool:
        return self.public_origin is None and self.lan_address in (None, "127.0.0.1")

    def allows_host(self, header: str) -> bool:
        """Any other name may be one that a hostile site has pointed at this machine."""
        host = _HOST.fullmatch(header.lower())
        if host is None:
            return False
        return host[1] in self._names or (self.lan_address is not None and _is_address(host[1]))

    def allows_origin(self, origin: str, host: str) -> bool:
        origin, host = origin.lower(), host.lower()
        return origin in (f"http://{host}", f"https://{host}", self.public_origin)

    @cached_property
    def _names(self) -> frozenset[str]:
        names = set(_LOOPBACK_NAMES)
        if self.lan_address is not None:
            machine = socket.gethostname().lower()
            names |= {machine, f"{machine.partition('.')[0]}.local"}
        if self.public_origin and (public := _HOST.fullmatch(urlsplit(self.public_origin).netloc)):
            names.add(public[1])
        return frozenset(names)


def public_origin(text: str) -> str:
    """The origin that `games.example.org` or `http://games.example.org:8080/` stands for."""
    scheme, _, rest = text.strip().lower().rpartition("://")
    scheme = scheme or "https"
    host = _HOST.fullmatch(rest.removesuffix("/"))
    if scheme not in _DEFAULT_PORTS or host is None or not 0 < int(host[2] or 1) < 2**16:
        raise DominoesError(
            f"--public-host takes a host name with no path, such as games.example.org, not {quoted(text)}"
        )
    port = "" if host[2] in (None, _DEFAULT_PORTS[scheme]) else f":{host[2]}"
    return f"{scheme}://{host[1]}{port}"


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True
