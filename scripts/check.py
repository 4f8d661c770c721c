"""What `./check` runs. On Windows: `py scripts/check.py`."""

import python_version  # noqa: F401

# isort: split
from environment import ROOT
from launching import launch

if __name__ == "__main__":
    launch(["python", str(ROOT / "scripts" / "run_checks.py")], extra="dev")
