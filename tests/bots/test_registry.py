import sys

import pytest

import block_dominoes as bd
from block_dominoes.bots import LADDER, load, names
from tests.support import run_python

SOURCE = """
class First:
    def choose(self, view, rng):
        return view.legal_moves[0]

ready = First()
def make(): return First()
def broken(): raise RuntimeError("no weights")
number = 3
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(SOURCE)
    package = tmp_path / "own_bots-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: own-bots\nVersion: 1\n")
    (package / "entry_points.txt").write_text(
        "[block_dominoes.bots]\nfirst = own_bots:First\neasy = own_bots:First\nheavy = own_bots:First\n"
    )
    monkeypatch.syspath_prepend(tmp_path)


@pytest.mark.parametrize("name", ["first", "own_bots:First", "own_bots:ready", "own_bots:make"])
def test_a_users_bot(own_bots, name):
    assert type(load(name)).__name__ == "First"


def test_an_entry_point_adds_a_name_but_cannot_replace_a_baseline(own_bots):
    assert names() == (*LADDER, "easy", "first")
    assert type(load("easy")).__name__ == "First"
    assert type(load("heavy")).__name__ == "HeavyBot"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("exprt", "did you mean 'expert'"),
        (None, "there is no bot None"),
        ("own_bots:Last", "has no attribute 'Last'"),
        ("no_such_module:Bot", "No module named"),
        ("own_bots:broken", "RuntimeError: no weights"),
        ("own_bots:number", "has no choose"),
    ],
)
def test_refusals(own_bots, name, message):
    with pytest.raises(bd.UnknownBot, match=message):
        load(name)


def test_bots_that_do_not_search_do_not_load_numba():
    code = "import sys, block_dominoes as bd; list(map(bd.bots.load, bd.bots.LADDER[:3]))"
    code += "; print('numba' in sys.modules)"
    assert run_python("-c", code).stdout == "False\n"


def test_a_level_names_its_bot():
    by_level = map(load, ["beginner", "Easy", "medium", "HARD", "Expert"])
    assert list(map(type, by_level)) == [type(load(name)) for name in LADDER]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current one, which Python does not look in."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [place for place in sys.path if place not in ("", ".")])
    return tmp_path


@pytest.mark.parametrize(
    "name",
    [
        "here_bots:First",
        "here_bots.py:First",
        "./here_bots.py:make",
        "./here_bots:First",
        "{}/here_bots.py:ready",
    ],
)
def test_a_bot_in_the_current_folder_is_found_by_its_module_or_its_path(folder, name):
    (folder / "here_bots.py").write_text(SOURCE)
    assert type(load(name.format(folder))).__name__ == "First"


def test_files_of_one_name_stay_apart_from_each_other_and_from_installed_modules(folder):
    for version in ("old", "new one"):
        (folder / version).mkdir()
        (folder / version / "random.py").write_text(f"{SOURCE}\nFirst.version = {version!r}")
    assert [load(f"{it}/random.py:First").version for it in ("old", "new one", "old")] == [
        "old",
        "new one",
        "old",
    ]
    assert hasattr(sys.modules["random"], "Random")


def test_a_file_may_import_its_neighbour_and_have_a_dataclass(folder):
    (folder / "bots").mkdir()
    (folder / "bots" / "next_door.py").write_text(SOURCE)
    head = "from __future__ import annotations\nimport dataclasses, next_door\n"
    (folder / "bots" / "my-bot.py").write_text(
        f"{head}@dataclasses.dataclass\nclass Mine(next_door.First): depth: int = 2"
    )
    assert load("bots/my-bot.py:Mine").depth == 2


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\n1 / 0", r"ZeroDivisionError.*mine\.py, line 2"),
        ("\ndef (", r"SyntaxError.*line 2"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_a_file_that_fails_gets_its_line_and_loads_once_it_is_mended(folder, source, message):
    (folder / "mine.py").write_text(source)
    with pytest.raises(bd.UnknownBot, match=message):
        load("mine.py:First")
    (folder / "mine.py").write_text(SOURCE)
    assert type(load("mine.py:First")).__name__ == "First"


@pytest.mark.parametrize(
    "name",
    ["./none.py:Bot", "folder/none:Bot", "~nobody-at-all/a.py:Bot", "a" * 300 + ".py:Bot", "a\0.py:Bot"],
)
def test_a_path_to_no_file_is_refused(folder, name):
    with pytest.raises(bd.UnknownBot, match="there is no Python file"):
        load(name)


def test_a_package_s_file_is_pointed_to_its_module(folder):
    (folder / "pack").mkdir()
    (folder / "pack" / "__init__.py").write_text(SOURCE)
    (folder / "pack" / "bot.py").write_text("from . import First")
    with pytest.raises(bd.UnknownBot, match=r"as in pack\.bot"):
        load("pack/bot.py:First")
    assert type(load("pack.bot:First")).__name__ == "First"
