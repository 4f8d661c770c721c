"""The score keeper: sheets that are kept on the server, shared by link, and changed round by round."""

from .access import Holder, Keeping, Watching
from .round_views import finished

__all__ = ["Holder", "Keeping", "Watching", "finished"]
