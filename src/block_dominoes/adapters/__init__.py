"""The game for learning and search libraries: `batch`, `pettingzoo` and `openspiel`, on one `Encoding`."""

from .encoding import Encoding

__all__ = ["Encoding"]
