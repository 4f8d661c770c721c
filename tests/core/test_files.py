"""Reading text however it was saved, and writing it in one step."""

import errno
import os
import stat
import sys
from itertools import islice, permutations

import pytest

from block_dominoes.core.errors import FileError
from block_dominoes.core.files import decode, read_lines, read_text, sync_folder, write_atomically
from block_dominoes.core.limits import MAX_FILE_BYTES

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and modes")


@pytest.mark.parametrize("text", ["Players: José, Ana", "Round,José,Iñaki", "Players: “Ana”, Ben\nAna: 6–6"])
def test_windows_1252_is_read_where_utf_8_cannot_be(text):
    assert decode(text.encode("cp1252")) == decode(text.encode()) == text


ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
NAMES = ["Ana", "Beto 🇩🇴", "Ян", "JOSÉ", "Ñico", "李明", "محمد", "Nguyễn", "👩‍👩‍👧", "“Tito”", "Zoë", "É"]
SHEETS = ["Round,{},{}\n1,0,23\n", "{};{}\r\n38;0\r\n", "Players: {}, {}\nRound 1\n", "{} 38\n{} 7"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_short_sheet_keeps_its_names_in_any_script(encoding):
    names = [name for name in NAMES if name.encode(encoding, "ignore").decode(encoding) == name]
    texts = [sheet.format(*pair) for sheet in SHEETS for pair in permutations(names, 2)]
    assert [decode(text.encode(encoding)) for text in texts] == texts


def test_the_whole_file_decides_its_encoding(tmp_path):
    path, text = tmp_path / "sheet", "1,0,23\n" * 200_000 + "José\n"
    path.write_bytes(text.encode("cp1252"))
    assert read_text(path) == text


def test_no_bytes_are_no_text():
    assert decode(b"") == ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_lines_are_read_as_utf_8(tmp_path, encoding):
    path = tmp_path / "matches.jsonl"
    path.write_bytes("Beto 🇩🇴\r\nЯн\n\nJOSÉ".encode(encoding))
    assert list(read_lines(path)) == ["Beto 🇩🇴", "Ян", "", "JOSÉ"]


@pytest.mark.parametrize(("encoding", "good"), [("cp1252", ["Ana", "Ben"]), ("utf-16", [])])
def test_a_line_that_is_not_utf_8_is_named_after_the_good_ones_are_read(tmp_path, encoding, good):
    path = tmp_path / "matches.jsonl"
    path.write_bytes("Ana\nBen\nJosé\n".encode(encoding))
    lines = read_lines(path)
    assert list(islice(lines, len(good))) == good
    with pytest.raises(FileError, match=rf"matches\.jsonl: line {len(good) + 1} is not UTF-8"):
        next(lines)


@pytest.mark.parametrize("data", [bytes(range(255)), b"Ana\x81", b"\xef\xbb\xbfJos\xe9"])
def test_bytes_that_are_no_text_are_refused(data):
    with pytest.raises(FileError, match="not readable text"):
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
