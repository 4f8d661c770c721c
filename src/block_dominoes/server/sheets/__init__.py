"""The score keeper: sheets that are kept on the server, shared by link, and changed round by round."""

from .access import Watching
from .bells import Bells
from .round_views import finished

__all__ = ["Bells", "Watching", "finished"]
