import numba
import pytest
from hypothesis import given
from hypothesis import strategies as st

from block_dominoes.engine.runtime import bits
from block_dominoes.engine.runtime.compiling import inlined


@numba.njit
def both_ways(mask, place):
    return bits.nth_bit(mask, place), bits._nth_bit_by_halves(mask, place)


@given(st.sets(st.integers(0, 62), min_size=1))
def test_every_processor_finds_the_same_nth_bit(places):
    mask = sum(1 << place for place in places)
    for nth, place in enumerate(sorted(places)):
        assert both_ways(mask, nth) == (place, place)


@inlined
def scaled(value, by=2):
    return value * by


def test_a_helper_takes_defaults_keywords_and_other_types_and_stays_a_plain_function():
    def calls():
        return scaled(3), scaled(3, by=5), scaled(0.25, 2)

    assert numba.njit(calls)() == calls() == (6, 15, 0.5)


def test_a_helper_that_cannot_be_compiled_is_named():
    with pytest.raises(numba.TypingError, match="scaled"):
        numba.njit(lambda: scaled(None))()
