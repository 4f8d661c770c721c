"""Ways to make a running server's disk refuse it for a while. They need Linux."""

import errno
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from block_dominoes.store.files import FILE_NAME

from .serving import Server

MOST_BYTES_TO_FILL = 256 * 2**20


@contextmanager
def files_cannot_grow(server: Server) -> Iterator[None]:
    """A full disk as any user can make it: a limit on the size of the server's files, met in mid-write."""
    with _file_size_limit(server, (server.folder / f"{FILE_NAME}-wal").stat().st_size // 2 + 1000):
        yield


@contextmanager
def no_write_allowed(server: Server) -> Iterator[None]:
    """A read-only disk as any user can make it: the system refuses every write of the server's."""
    with _file_size_limit(server, 0):
        yield


@contextmanager
def really_full(server: Server) -> Iterator[None]:
    """Fill the small file system that the data folder is on."""
    if shutil.disk_usage(server.folder).total > MOST_BYTES_TO_FILL:
        raise SystemExit(f"{server.folder} is on a large disk, and this would fill it: mount a small one")
    ballast = server.folder / "ballast"
    try:
        with ballast.open("wb", buffering=0) as file:
            try:
                while True:
                    file.write(bytes(4096))
            except OSError as error:
                if error.errno != errno.ENOSPC:
                    raise
        yield
    finally:
        ballast.unlink(missing_ok=True)


@contextmanager
def really_read_only(server: Server) -> Iterator[None]:
    """Mark the store immutable, which stops writes even to open files. This needs root, and ext4."""
    paths = [server.folder, server.folder / FILE_NAME, server.folder / f"{FILE_NAME}-wal"]
    try:
        subprocess.run(["chattr", "+i", *paths], check=True)
        yield
    finally:
        subprocess.run(["chattr", "-i", *paths], check=True)


@contextmanager
def _file_size_limit(server: Server, size: int) -> Iterator[None]:
    process = psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        if server.process.poll() is None:
            process.rlimit(psutil.RLIMIT_FSIZE, before)
