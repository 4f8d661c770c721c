"""Random matches on random pads: each is scored rightly, or the right reading is among those offered.

`PADS` makes the run longer.
"""

import os
import random
from collections import Counter

import pytest

from block_dominoes.referee import SheetError, check
from block_dominoes.referee.reading import weighing
from tests.referee.random_pads import random_pad

PADS = int(os.environ.get("PADS", "150"))


def outcome_of(pad):
    """`right`, `asked` or `unsure of a row or column`. Any other end fails."""
    try:
        report, outcome = check(pad.data), "right"
    except SheetError as error:
        if error.kind in ("ambiguous_total", "ambiguous_column"):
            return "unsure of a row or column"
        assert pad.cells in error.arguments.get("readings", ()), f"{error}\n{pad.text}"
        try:
            report, outcome = check(pad.data, cells=pad.cells), "asked"
        except SheetError as second:
            assert second.kind == "ambiguous_total", f"{second}\n{pad.text}"
            return "unsure of a row or column"
        assert error.arguments["scores"][pad.cells] == list(report.scores), pad.text
    width = len(pad.names)
    assert (report.names[:width], report.scores[:width]) == (pad.names, pad.match.scores[:width]), pad.text
    if pad.states_target:
        assert (report.rules.target, report.winner) == (pad.match.rules.target, pad.match.winner), pad.text
    return outcome


def outcomes(seed, count):
    rng = random.Random(seed)
    return Counter(outcome_of(random_pad(rng)) for _ in range(count))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_pad_is_wrong_and_most_need_no_question(seed):
    found = outcomes(seed, PADS)
    assert found["right"] > 0.7 * PADS, found
    assert found["unsure of a row or column"] <= 0.02 * PADS, found


def guess(pad):
    try:
        return weighing.weigh(pad)
    except SheetError as error:
        pad.top.cells = error.arguments.get("readings", [None])[0]
        return weighing.weigh(pad)


@pytest.mark.parametrize(
    ("place", "fault"),
    [
        ("block_dominoes.referee.reading.reader.weigh", guess),
        ("block_dominoes.referee.reading.weighing.TARGETS", (100,)),
        ("block_dominoes.referee.reading.pads.PadRound.as_total", lambda round: None),
        ("block_dominoes.referee.reading.pads.Pad.put_in_order", lambda pad, notes: None),
    ],
    ids=["a guess", "the target as evidence", "a total as a round", "the order as written"],
)
def test_a_planted_fault_is_caught(monkeypatch, place, fault):
    monkeypatch.setattr(place, fault)
    with pytest.raises(AssertionError):
        outcomes(0, 150)
