"""Explicit randomness for kernels: SplitMix64, with its state in an array of one."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from .compiling import inlined

Stream = NDArray[np.uint64]

BITS = 53
_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


def new_stream(*seed: int) -> Stream:
    """A stream of its own for each list of whole numbers."""
    digest = hashlib.blake2b(" ".join(f"{part:x}" for part in seed).encode(), digest_size=8).digest()
    return np.array([int.from_bytes(digest, "little")], np.uint64)


@inlined
def scramble(value: np.uint64) -> int:
    """53 bits that look random, and are always the same for the same value."""
    value = (value ^ (value >> np.uint64(30))) * _FIRST_MIX
    value = (value ^ (value >> np.uint64(27))) * _SECOND_MIX
    return int(np.int64((value ^ (value >> np.uint64(31))) >> np.uint64(64 - BITS)))


@inlined
def random_bits(stream: Stream) -> int:
    """The stream's next 53 bits."""
    stream[0] += _STEP
    return scramble(stream[0])


@inlined
def keyed_bits(key: int, index: int) -> int:
    """The bits at this index of the stream that starts at `key`, without drawing those before."""
    return scramble(np.uint64(key) + np.uint64(index) * _STEP)


@inlined
def mixed(key: int, value: int) -> int:
    """One step of a hash of several numbers, which `keyed_bits` finishes."""
    product = (np.uint64(key) ^ np.uint64(value)) * _STEP
    return int(np.int64(product ^ product >> np.uint64(32)))


@inlined
def random_below(stream: Stream, limit: int) -> int:
    """A number from 0 to `limit - 1`, for a limit of at most 1,024."""
    return (random_bits(stream) * limit) >> BITS


@inlined
def random_fraction(stream: Stream) -> float:
    return random_bits(stream) * 2.0**-BITS
