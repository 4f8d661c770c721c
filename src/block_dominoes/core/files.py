"""Reading users' text files however they were saved, and writing files so that none is left half done."""

import codecs
import io
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import FileError
from .limits import MAX_FILE_BYTES

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SNIFFED_BYTES = 512


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise FileError(f"it is larger than the limit of {MAX_FILE_BYTES // 2**20} MB")


def decode(data: bytes) -> str:
    """Text from UTF-8 or UTF-16, with or without a mark, or marked UTF-32; else from Windows-1252."""
    encoding = _sniff(data[:_SNIFFED_BYTES])
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if not _is_unicode(data, encoding):
            with suppress(UnicodeDecodeError):
                return data.decode("cp1252")
        elif error.reason in ("unexpected end of data", "truncated data"):
            raise FileError("it is cut short in the middle of a character") from None
        raise FileError(f"it is not readable text at byte {error.start}: save it as UTF-8") from None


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
    """A file of any length, line by line. The size limit holds for each line."""
    with file_errors(path, "read"), path.open("rb") as file:
        encoding = _sniff(file.peek(_SNIFFED_BYTES)[:_SNIFFED_BYTES])
        text = io.TextIOWrapper(file, encoding, "surrogateescape" if encoding == "utf-8" else "strict")
        number = 0
        try:
            while line := text.readline(MAX_FILE_BYTES + 2):
                number += 1
                data = line.removesuffix("\n").encode(errors="surrogateescape")
                check_size(len(data))
                yield decode(data)
        except UnicodeError:
            raise FileError(f"it is not readable text after line {number}: save it as UTF-8") from None
        except FileError as error:
            raise FileError(f"line {number}: {error}") from None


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


@contextmanager
def file_errors(path: Path, verb: str) -> Iterator[None]:
    """Turn trouble with this file into a `FileError` that names it."""
    try:
        yield
    except OSError as error:
        raise FileError(f"cannot {verb} {path}: {(error.strerror or str(error)).lower()}") from None
    except FileError as error:
        raise FileError(f"cannot {verb} {path}: {error}") from None


def _sniff(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # Unmarked UTF-16 shows itself by the zero byte in each digit, space and Latin letter.
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) * 8 > len(start):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _is_unicode(data: bytes, encoding: str) -> bool:
    """Whether these bytes have shown themselves not to be Windows-1252."""
    return encoding != "utf-8" or not data.decode(errors="ignore").isascii()
