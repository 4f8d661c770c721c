"""What `./play` runs. On Windows: `py scripts/play.py`."""

import python_version  # noqa: F401

# isort: split
import sys

from launching import launch

if __name__ == "__main__":
    builds_site = sys.argv[1:2] == ["site"] and "--help" not in sys.argv
    launch(["block-dominoes"], extra="site" if builds_site else None)
