"""The ways in which a table or its store says no."""

from .errors import DominoesError


class Unauthorized(DominoesError):
    """A token, invite or key that opens nothing."""


class Forbidden(DominoesError):
    """Something that this seat may not do."""


class NotFound(DominoesError):
    """A table or a round that is not there."""


class WrongMoment(DominoesError):
    """Something that does not suit the table as it now stands."""


class Conflict(WrongMoment):
    """Another process changed the table first. Nothing was written."""


class OverLimit(DominoesError):
    """More than a stated limit allows."""


class StoreError(DominoesError):
    """A database that cannot be opened, read or written."""
