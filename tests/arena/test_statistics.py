import random
from collections import Counter

import pytest

import block_dominoes as bd
from block_dominoes.arena import sequential
from block_dominoes.arena.measures import measure_of
from block_dominoes.arena.statistics import Tally, fixed_interval, student_quantile

POINTS, SHARE = measure_of("deals", bd.Rules()), measure_of("matches", bd.Rules())


def tally_of(measure, values):
    return Tally(measure, Counter(values), len(values))


def run_test(values, rng, limit):
    tally = Tally(POINTS)
    while tally.count < limit:
        for value in rng.choices(values, k=sequential.next_look(tally.count) - tally.count):
            tally.add(value)
        if answer := sequential.verdict(tally, margin=0):
            return answer
    return None


@pytest.mark.parametrize(
    ("freedom", "tabled"), [(1, 12.706), (4, 2.776), (5, 2.571), (10, 2.228), (120, 1.98)]
)
def test_student_quantiles_match_the_tables(freedom, tabled):
    assert student_quantile(freedom) == pytest.approx(tabled, rel=1e-3)


def test_one_deal_rules_nothing_out():
    assert fixed_interval(tally_of(POINTS, [7])) == (-69, 69)


def test_a_clean_sweep_is_not_certainty():
    low, high = fixed_interval(tally_of(SHARE, [2] * 5))
    assert 0.4 < low < 0.6
    assert high == 1


@pytest.mark.parametrize(
    ("measure", "values"), [(POINTS, [-20, -3, 0, 0, 0, 9, 30]), (SHARE, [0, 1, 1, 2, 2])]
)
def test_the_fixed_interval_covers_the_mean_95_times_in_100(measure, values):
    rng, mean = random.Random(1), tally_of(measure, values).mean
    intervals = [fixed_interval(tally_of(measure, rng.choices(values, k=100))) for _ in range(2000)]
    assert 0.935 < sum(low <= mean <= high for low, high in intervals) / 2000 < 0.97


@pytest.mark.parametrize("values", [[-60, 60], [-2] * 60 + [120], [0] * 30 + [-80, 40, 40]])
def test_looking_again_and_again_rarely_finds_a_lead_that_is_not_there(values):
    rng = random.Random(1)
    answers = [run_test(values, rng, limit=1000) for _ in range(150)]
    assert answers.count(None) >= 0.95 * 150


def test_a_real_lead_is_found():
    rng = random.Random(1)
    assert {run_test([-20, -3, 0, 0, 0, 9, 30], rng, limit=5000) for _ in range(20)} == {"better"}


@pytest.mark.parametrize("measure", [POINTS, SHARE])
@pytest.mark.parametrize("count", [1, 30, 3000])
@pytest.mark.parametrize("values", [[0], [2], [0, 1, 2, 2]])
def test_the_verdict_and_the_anytime_interval_agree(measure, count, values):
    tally = tally_of(measure, values * count)
    low, high = sequential.anytime_interval(tally)
    assert measure.low <= low <= tally.mean <= high <= measure.high
    is_equal = measure.even - 0.2 < low and high < measure.even + 0.2
    expected = "better" if low > measure.even else "worse" if high < measure.even else None
    assert sequential.verdict(tally, 0.2) == (expected or ("equal" if is_equal else None))
