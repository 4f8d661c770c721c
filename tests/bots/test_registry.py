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
        "[block_dominoes.bots]\nfirst = own_bots:First\nheavy = own_bots:First\n"
    )
    monkeypatch.syspath_prepend(tmp_path)


@pytest.mark.parametrize("name", ["first", "own_bots:First", "own_bots:ready", "own_bots:make"])
def test_a_users_bot(own_bots, name):
    assert type(load(name)).__name__ == "First"


def test_an_entry_point_adds_a_name_but_cannot_replace_a_baseline(own_bots):
    assert names() == (*LADDER, "first")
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
