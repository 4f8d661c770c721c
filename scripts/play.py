"""What `./play` runs. On Windows: `py scripts/play.py`."""

import python_version  # noqa: F401

# isort: split
from launching import launch

if __name__ == "__main__":
    launch(["block-dominoes"])
