"""One server for each data folder. The system drops the lock when a process ends, however it ends."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from ..core.refusals import StoreError
from .files import make_folder, store_errors

_LOCK_FILE = "server.lock"
_ADDRESS_FILE = "server.address"


def server_lock(folder: Path, seconds: float = 0) -> AbstractContextManager[object]:
    """Entering it raises `TimeoutError` if another process has it."""
    from filelock import FileLock  # the site starts without it

    return FileLock(folder / _LOCK_FILE, timeout=seconds)


@contextmanager
def sole_server(folder: Path) -> Iterator[None]:
    make_folder(folder)
    with ExitStack() as held:
        with store_errors(f"cannot use {folder}"):
            try:
                held.enter_context(server_lock(folder))
            except TimeoutError:
                whereabouts = f", at {address}" if (address := last_address(folder)) else ""
                raise StoreError(
                    f"a server is already running on {folder}{whereabouts}. "
                    "Use that one, stop it first, or choose another folder with --data"
                ) from None
        yield


def leave_address(folder: Path, url: str) -> None:
    """Note where the server is reached, for whoever wants an owner's link or tries to start a second."""
    with suppress(OSError):
        (folder / _ADDRESS_FILE).write_text(url, encoding="ascii")


def last_address(folder: Path) -> str | None:
    try:
        return (folder / _ADDRESS_FILE).read_text(encoding="ascii")[:300]
    except (OSError, ValueError):
        return None
