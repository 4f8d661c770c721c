"""One server for each data folder. The system drops the lock when a process ends, however it ends."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from ..core.refusals import StoreError
from .files import make_folder, store_errors

_LOCK_FILE = "server.lock"
_ADDRESS_FILE = "server.address"


def server_lock(folder: Path, seconds: float = 0) -> BaseFileLock:
    return FileLock(folder / _LOCK_FILE, timeout=seconds)


@contextmanager
def sole_server(folder: Path) -> Iterator[None]:
    lock = server_lock(folder)
    make_folder(folder)
    with store_errors(f"cannot use {folder}"):
        try:
            lock.acquire()
        except Timeout:
            whereabouts = f", at {address}" if (address := last_address(folder)) else ""
            raise StoreError(
                f"a server is already running on {folder}{whereabouts}. "
                "Use that one, stop it first, or choose another folder with --data"
            ) from None
    try:
        yield
    finally:
        lock.release()


def leave_address(folder: Path, url: str) -> None:
    """Note where the server is reached, for whoever wants an owner's link or tries to start a second."""
    with suppress(OSError):
        (folder / _ADDRESS_FILE).write_text(url, encoding="ascii")


def last_address(folder: Path) -> str | None:
    try:
        return (folder / _ADDRESS_FILE).read_text(encoding="ascii")[:300]
    except (OSError, ValueError):
        return None
