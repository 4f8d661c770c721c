"""Stands in for `python -m venv`: makes a real environment, with the fake pip in it."""

import shutil
import sys
from pathlib import Path

FAKES = Path(__file__).parent
sys.path.remove(str(FAKES))

import venv  # noqa: E402

folder = Path(sys.argv[-1])
venv.create(folder, clear="--clear" in sys.argv, symlinks=True)
shutil.copy(FAKES / "fake_pip.py", next(folder.glob("lib/*/site-packages")) / "pip.py")
