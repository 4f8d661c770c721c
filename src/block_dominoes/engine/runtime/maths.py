"""Arithmetic that gives the same bits on every machine, which the system's maths library does not."""

from .compiling import inlined

_LIMIT = 30.0


@inlined
def exponential(power: float) -> float:
    """Close to e**power, and always rising with it, between -30 and 30; beyond those it stays level."""
    step = min(max(power, -_LIMIT), _LIMIT) / 64
    value = 1 + step + step * step / 2
    for _ in range(6):
        value *= value
    return value
