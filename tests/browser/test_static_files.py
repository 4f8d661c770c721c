"""The page's own files, which need no browser to check."""

import re

from tests.support import ROOT

STATIC = ROOT / "src" / "block_dominoes" / "server" / "static"
FILES = [path for path in STATIC.rglob("*") if path.is_file()]


def test_the_files_total_under_200_kb():
    assert 0 < sum(len(path.read_text("utf-8").encode()) for path in FILES) < 200_000


def test_nothing_comes_from_another_host():
    addresses = {
        found for path in FILES for found in re.findall(r"https?://[^\s\"']+", path.read_text("utf-8"))
    }
    assert addresses == {"http://www.w3.org/2000/svg"}


def test_no_script_turns_text_into_markup():
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|setHTMLUnsafe")
    assert [path.name for path in FILES if sinks.search(path.read_text("utf-8"))] == []
