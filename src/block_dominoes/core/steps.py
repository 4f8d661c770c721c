"""Long work as a generator that yields between its steps, so that its caller can pause it or give it up."""

from collections.abc import Generator, Iterable
from typing import TypeVar

T = TypeVar("T")

Steps = Generator[None, None, T]


def completed(steps: Steps[T]) -> T:
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result


def gathered(items: Iterable[T]) -> Steps[list[T]]:
    """The items of a slow iterator, with a step for each."""
    found = []
    for item in items:
        found.append(item)
        yield
    return found


def as_steps(work: Steps[T] | T) -> Steps[T]:
    return (yield from work) if isinstance(work, Generator) else work
