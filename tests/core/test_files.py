"""Reading text however it was saved, and writing it in one step."""

import os
import sys

import pytest

from block_dominoes.core.errors import FileError
from block_dominoes.core.files import decode, read_lines, read_text, write_atomically
from block_dominoes.core.limits import MAX_FILE_BYTES

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and modes")


@pytest.mark.parametrize("text", ["José", "José and Iñaki", "“Ana” – 6"])
def test_windows_1252_is_read_where_utf_8_cannot_be(text):
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("José é".encode()[:-1], "cut short"),
        ("Ana".encode("utf-16")[:-1], "cut short"),
        ("José ".encode() + "Iñaki".encode("cp1252"), "not readable text at byte 7"),
        ("Iñaki ".encode("cp1252") + "José".encode(), "not readable text at byte 1"),
        (b"Ana \x81", "not readable text at byte 4"),
    ],
)
def test_text_that_could_only_be_guessed_at_is_refused(data, message):
    with pytest.raises(FileError, match=message):
        decode(data)


@pytest.mark.parametrize("read", [read_text, lambda path: list(read_lines(path))])
def test_a_missing_file_or_a_folder_is_named(tmp_path, read):
    for path in (tmp_path / "missing.json", tmp_path):
        with pytest.raises(FileError, match="cannot read") as refusal:
            read(path)
        assert str(path) in str(refusal.value)


def test_the_limit_holds_for_a_whole_file_or_for_each_line(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(b"x" * MAX_FILE_BYTES + b"\r\n" + b"y" * (MAX_FILE_BYTES + 1))
    with pytest.raises(FileError, match="limit of 10 MB"):
        read_text(path)
    lines = read_lines(path)
    assert len(next(lines)) == MAX_FILE_BYTES
    with pytest.raises(FileError, match=r"line 2: .* limit of 10 MB"):
        next(lines)


def test_a_write_that_fails_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "match.json"
    write_atomically(path, "old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(FileError, match=r"cannot write .*match\.json: no space left"):
        write_atomically(path, "new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@posix_only
def test_a_write_goes_through_a_link_and_keeps_the_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomically(link, "José")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"Jos\xc3\xa9",
        0o600,
    )


def test_only_an_ordinary_file_is_replaced(tmp_path):
    with pytest.raises(FileError, match="not an ordinary file"):
        write_atomically(tmp_path, "text")
