"""Finding a port to listen on, and this machine's address on its network."""

import errno
import ipaddress
import socket

import psutil

from ...core.errors import DominoesError

DEFAULT_PORT = 8642

_PORTS_TRIED = 20
_BACKLOG = 2048
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "bridge", "utun", "tun")


def listen(port: int | None, *, lan: bool) -> socket.socket:
    """A listening socket. A port that was asked for must be free; otherwise the next free one will do."""
    host = "0.0.0.0" if lan else "127.0.0.1"
    *earlier, last = [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED), 0] if port is None else [port]
    for candidate in earlier:
        try:
            return _bound(host, candidate)
        except OSError:
            continue
    try:
        return _bound(host, last)
    except OSError as error:
        cause = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        raise DominoesError(
            f"cannot listen on port {last}: {str(cause).lower()}. Choose another with --port, or leave it out"
        ) from None


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the home network's first."""
    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), not entry.address.startswith("192.168."), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and _is_reachable(entry.address)
    ]
    return [address for *_, address in sorted(found)]


def _bound(host: str, port: int) -> socket.socket:
    listener = socket.create_server((host, port), backlog=_BACKLOG)
    # Connections inherit this. Without it, the second part of a reply can wait 40 ms for the first's receipt.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _is_reachable(text: str) -> bool:
    address = ipaddress.ip_address(text)
    return not (address.is_loopback or address.is_link_local)
