"""A sheet's latest changes: which were made already, which rounds they touched, and how to take them back."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from .changes import Change, change_to_json

Stack = Literal["undo", "redo"]

CHANGES_REMEMBERED = 300
UNDO_DEPTH = 100
UNDO_BYTES = 256 * 1024


class Made(NamedTuple):
    """A change that was made. `stack` says whether Undo or Redo would reverse it, if either still can."""

    version: int
    retry_key: str | None
    round: int | None
    action: str
    stack: Stack | None
    reverse: str | None

    def touched(self, round: int | None) -> bool:
        """Whether it changed or moved that round. The names and rules, which are `None`, bear on all."""
        if self.round is None or round is None:
            return self.round is None
        return self.round == round or (self.round < round and self.action != "set")


class Edit(NamedTuple):
    """A change, the stack that its reverse goes on, and the earlier change that it reverses, if any."""

    change: Change
    stack: Stack = "undo"
    reverses: Made | None = None

    @property
    def is_fresh(self) -> bool:
        """Whether it is new input, and no Undo or Redo."""
        return self.stack == "undo" and self.reverses is None


@dataclass(frozen=True, slots=True)
class History:
    """The changes that led to `version`, newest first."""

    version: int
    changes: tuple[Made, ...]

    def has(self, retry_key: str | None) -> bool:
        return retry_key is not None and any(made.retry_key == retry_key for made in self.changes)

    def is_untouched(self, round: int | None, seen: int) -> bool:
        """Whether the round is known to be as it was at version `seen`. A restore leaves a gap, so is not."""
        since = [made for made in self.changes if made.version > seen]
        return len(since) == self.version - seen and not any(made.touched(round) for made in since)

    def top(self, stack: Stack) -> Made | None:
        return next((made for made in self.changes if made.stack == stack), None)

    def after(self, edit: Edit, reverse: Change, retry_key: str | None) -> "History":
        """Put an edit on its stack, take what it reverses off the other, and keep to the limits."""
        change, text, version = edit.change, change_to_json(reverse), self.version + 1
        changes = [Made(version, retry_key, change.round, change.action, edit.stack, text)]
        depth, size = 1, len(text)
        for old in self.changes:
            if old.reverse and old != edit.reverses and not (edit.is_fresh and old.stack == "redo"):
                depth, size = depth + 1, size + len(old.reverse)
                if depth <= UNDO_DEPTH and size <= UNDO_BYTES:
                    changes.append(old)
                    continue
            if old.version > version - CHANGES_REMEMBERED:
                changes.append(old._replace(stack=None, reverse=None))
        return History(version, tuple(changes))
