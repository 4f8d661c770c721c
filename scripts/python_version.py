"""Importing this stops a Python that is too old, with a plain message. Every Python must parse it."""

import platform
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Block Dominoes needs Python 3.11 or newer, but this is Python " + platform.python_version() + ".\n"
        "Get a newer one from https://www.python.org/downloads/, or set PYTHON to one that you have."
    )
