"""Keeping an earlier release's pickles loading."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type)


def may_gain_fields(value_class: _Class) -> _Class:
    """A slotted dataclass pickles as a list of its fields. This gives defaults to any that a pickle lacks.

    So a new field goes last, and has a default. A class's `_after_unpickling` may then improve on it.
    """

    def restore(self: Any, state: Sequence[Any]) -> None:
        for place, field in enumerate(fields(self)):
            object.__setattr__(self, field.name, state[place] if place < len(state) else field.default)
        if hasattr(self, "_after_unpickling"):
            self._after_unpickling()

    value_class.__setstate__ = restore  # type: ignore[attr-defined]
    return value_class
