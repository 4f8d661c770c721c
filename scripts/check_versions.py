"""Runs the tests in an environment of their own, on the Python that runs this script.

With `--oldest`, every dependency is held at the lower bound that pyproject.toml declares.
"""

import python_version  # noqa: F401

# isort: split
import argparse
import sys
from pathlib import Path

from environment import ROOT, Environment, SetupError, read_project
from launching import become, plain_failures

_OUR_TOOLS = ("dev", "test")


def lower_bounds() -> tuple[str, ...]:
    """`name==bound` for each dependency and each extra that users install."""
    project = read_project()["project"]
    extras = [needs for name, needs in project["optional-dependencies"].items() if name not in _OUR_TOOLS]
    requirements: list[str] = [need for needs in (project["dependencies"], *extras) for need in needs]
    for requirement in requirements:
        if not any(sign in requirement.partition(";")[0] for sign in (">=", "==")):
            raise SetupError(f"pyproject.toml gives no lower bound for {requirement}")
    return tuple(requirement.replace(">=", "==", 1) for requirement in requirements)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog="Other arguments go to ./check.", allow_abbrev=False
    )
    parser.add_argument("--oldest", action="store_true", help="install the lower bounds, not the newest")
    parser.add_argument("--under", type=Path, default=ROOT, metavar="DIR", help="where to keep environments")
    parser.add_argument("--install-only", action="store_true", help="set up, and run no test")
    options, for_check = parser.parse_known_args()

    name = ".venv-{}.{}".format(*sys.version_info) + ("-oldest" if options.oldest else "")
    with plain_failures():
        options.under.mkdir(parents=True, exist_ok=True)
        pins = lower_bounds() if options.oldest else ()
        environment = Environment(options.under.resolve() / name, extra="test", pins=pins)
        environment.prepare()
    if not options.install_only:
        checks = ROOT / "scripts" / "run_checks.py"
        become([str(environment.program("python")), str(checks), "--tests-only", *for_check])


if __name__ == "__main__":
    main()
