"""A stored sheet keeps its scores, whatever the reader would now say of its source.

`uploaded-sheets.jsonl` has sources, what a release stored for each, and its scores. It is never edited.
"""

import json
from contextlib import suppress
from pathlib import Path

import pytest

from block_dominoes.referee import SheetError, check
from block_dominoes.referee.judging.judge import judge
from block_dominoes.referee.sheet_json import sheet_from_dict

STORED = list(map(json.loads, Path(__file__).with_name("uploaded-sheets.jsonl").read_bytes().splitlines()))


@pytest.mark.parametrize("stored", STORED, ids=range(len(STORED)))
def test_it_keeps_its_scores_and_its_warnings(stored):
    then = (tuple(stored["scores"]), stored["winner"])
    sheet = sheet_from_dict(stored["body"])
    report = judge(sheet, in_progress=True)
    assert (report.scores, report.winner) == then
    assert [note.kind for note in sheet.warnings] == [kind for _, kind, _ in stored["body"]["warnings"]]
    with suppress(SheetError):  # each sample is one that is now read otherwise, or not at all
        read = check(stored["source"])
        assert (read.scores, read.winner) != then
