"""Telling people that the engine is compiling. Importing this file does not load Numba."""

from collections.abc import Callable

_listeners: list[Callable[[], None]] = []


def on_compile(listener: Callable[[], None]) -> None:
    """Call `listener` once, when the engine next finds that it has to compile."""
    _listeners.append(listener)


def report_compiling() -> None:
    while _listeners:
        _listeners.pop()()
