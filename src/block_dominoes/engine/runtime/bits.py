"""Counting, finding and choosing bits. Compiled, each is a few instructions, on any processor."""

import numpy as np

from .compiling import as_instruction, deposits_quickly, inlined

# For each byte, the places of its set bits, lowest first.
_NTH_IN_BYTE = np.argsort(~np.arange(256)[:, None] >> np.arange(8) & 1, kind="stable").astype(np.uint8)


@as_instruction
def count_bits(mask: int) -> int:
    return int(mask).bit_count()


@as_instruction
def lowest_bit(mask: int) -> int:
    """The place of the lowest bit of a mask that is not empty."""
    return int(mask & -mask).bit_length() - 1


@as_instruction
def highest_bit(mask: int) -> int:
    """The place of the highest bit, or -1 for an empty mask."""
    return int(mask).bit_length() - 1


@as_instruction
def either(condition: bool, if_so: int, if_not: int) -> int:
    """A choice that is left to chance, and so must not become a branch for the processor to guess at."""
    return if_so if condition else if_not


@inlined
def _nth_bit_by_halves(mask: int, place: int) -> int:
    start = 0
    for step in range(3):  # from 64 bits down to the right byte
        middle = start + (32 >> step)
        start = either(count_bits(mask & (1 << middle) - 1) <= place, middle, start)
    place -= count_bits(mask & (1 << start) - 1)
    return start + int(_NTH_IN_BYTE[mask >> start & 255, place & 7])


@as_instruction
def _nth_bit_by_deposit(mask: int, place: int) -> int:
    return _nth_bit_by_halves(mask, place)


nth_bit = _nth_bit_by_deposit if deposits_quickly() else _nth_bit_by_halves
"""`nth_bit(mask, place)` is where the set bit at this place among them is, counted from 0 and from below."""
