"""Reading text however it was saved, and writing it in one step."""

import errno
import os
import stat
import sys

import pytest

from block_dominoes.core.errors import FileError
from block_dominoes.core.files import decode, read_lines, read_text, sync_folder, write_atomically
from block_dominoes.core.limits import MAX_FILE_BYTES

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and modes")


@pytest.mark.parametrize("text", ["Players: José, Ana", "Round,José,Iñaki", "Players: “Ana”, Ben\nAna: 6–6"])
def test_windows_1252_is_read_where_utf_8_cannot_be(text):
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text


ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["Round,Ana,Ben\n1,0,23\n", "Players: José, Iñaki\r\nJosé: 6–6\r\n"])
def test_each_encoding_is_read_whole_and_line_by_line(tmp_path, encoding, text):
    path = tmp_path / "sheet"
    path.write_bytes(text.encode(encoding))
    assert read_text(path) == text
    assert list(read_lines(path)) == text.splitlines()


def test_a_long_file_is_read_though_its_first_part_ends_within_a_character(tmp_path):
    path, line = tmp_path / "long", "Round 1: Ana and Ben, José"
    text = f"{line}\n" * (MAX_FILE_BYTES // 28 + 10)
    lead = "x" * ((MAX_FILE_BYTES - 26) % 28 - 1) + "\n"
    path.write_text(lead + text, encoding="utf-8", newline="")
    assert path.read_bytes()[MAX_FILE_BYTES - 1 : MAX_FILE_BYTES + 1] == "é".encode()
    assert set(list(read_lines(path))[1:]) == {line}


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(FileError, match="not readable text"):
        decode(bytes(range(255)))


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


@posix_only
def test_the_folder_is_synced_after_the_rename(tmp_path, monkeypatch):
    path, synced = tmp_path / "a.txt", []
    monkeypatch.setattr(os, "fsync", lambda it: synced.append((os.fstat(it).st_ino, path.exists())))
    write_atomically(path, "text")
    assert synced == [(path.stat().st_ino, False), (tmp_path.stat().st_ino, True)]


def test_a_folder_that_cannot_be_synced_stops_no_write(tmp_path, monkeypatch):
    def files_only(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "fsync", files_only)
    sync_folder(tmp_path / "cannot be opened")
    write_atomically(tmp_path / "a.txt", "text")
    assert (tmp_path / "a.txt").read_text() == "text"
