"""A report that the release with schema 3 pickled."""

import pickle
from pathlib import Path

from block_dominoes import referee

LOG = """Players: Ana, Ben, Cy, Di
Preset: puerto-rican
Round 1
Left Ana: out
Left Ben: 23 pips
Left Cy: 3 pips
Left Di: 9 pips
"""


def test_a_pickled_report_loads_as_it_was():
    old = pickle.loads(Path(__file__).with_name("report.pickle").read_bytes())
    assert old.scores == (135, 0, 135, 0)
    assert old.rounds == referee.check(LOG).rounds
    assert "premio: Ana +100" in str(old)
