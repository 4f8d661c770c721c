"""Reading users' text files however they were saved, and writing files so that none is left half done."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import FileError
from .language import t
from .limits import MAX_FILE_BYTES

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise FileError(t("it is larger than the limit of {limit} MB", limit=MAX_FILE_BYTES // 2**20))


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    import chardet  # here, so that importing the rules loads nothing else

    if not data:  # chardet takes no `max_bytes` of 0
        return ""
    encoding = chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)["encoding"]
    if encoding is not None:
        with suppress(UnicodeError):
            return data.decode(encoding)
    raise FileError(t("it is not readable text: save it as UTF-8"))


def read_bytes(path: Path) -> bytes:
    """A whole file, refused as soon as it passes the limit."""
    with file_errors(path, "read"), path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
        check_size(len(data))
        return data


def read_text(path: Path) -> str:
    data = read_bytes(path)
    with file_errors(path, "read"):
        return decode(data)


def read_lines(path: Path) -> Iterator[str]:
    """A UTF-8 file of any length, line by line. The size limit holds for each line."""
    # Bad bytes are let in as surrogates, and refused once it is known which line has them.
    with file_errors(path, "read"), path.open(encoding="utf-8", errors="surrogateescape") as file:
        for number, read in enumerate(iter(lambda: file.readline(MAX_FILE_BYTES + 2), ""), start=1):
            line = read.removesuffix("\n").removeprefix("\ufeff")
            try:
                check_size(len(line.encode()))
            except UnicodeError:
                raise FileError(f"line {number} is not UTF-8: save the file as UTF-8") from None
            except FileError as error:
                raise FileError(f"line {number}: {error}") from None
            yield line


def check_outputs(*paths: Path | None, overwrite: bool, inputs: Iterable[Path] = ()) -> None:
    """Before a command does any work, refuse files that it cannot write, or only at a loss.

    `None` is an output that was not asked for. Not even `overwrite` lets one replace an input or another.
    """
    outputs = [path for path in paths if path is not None]
    taken = dict.fromkeys(inputs, "this command reads it")
    for path in outputs:
        with file_errors(path, "write"):
            for other, use in taken.items():
                if _is_same_file(path, other):
                    raise FileError(f"{use}: choose another file")
            _check_writable(path)
        taken[path] = "it is named for two outputs"
    for path in outputs:
        if path.exists() and not overwrite:
            raise FileError(f"{path} exists already: choose another file, or add --overwrite")


def write_atomically(path: Path, text: str) -> None:
    """Replace a file's contents in one step: a crash leaves either the old file or the new."""
    with file_errors(path, "write"):
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise FileError("it is not an ordinary file")
        draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(text.encode())
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
        sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """Make a rename in this folder outlast a power cut. Where that cannot be done, as on Windows, go on."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def file_errors(path: Path, verb: str) -> Iterator[None]:
    """Turn trouble with this file into a `FileError` that names it."""
    try:
        yield
    except OSError as error:
        raise FileError(f"cannot {verb} {path}: {(error.strerror or str(error)).lower()}") from None
    except FileError as error:
        raise FileError(f"cannot {verb} {path}: {error}") from None


def _check_writable(path: Path) -> None:
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        raise FileError("its folder does not exist")
    if target.exists() and not target.is_file():
        raise FileError("it is not an ordinary file")
    if not os.access(target.parent, os.W_OK) or (target.exists() and not os.access(target, os.W_OK)):
        raise FileError("permission denied")


def _is_same_file(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    names = os.path.realpath(one), os.path.realpath(other)
    ignores_case = sys.platform in ("win32", "darwin")
    return len({name.lower() if ignores_case else name for name in names}) == 1
