"""The first compile, beside the first release's: `python -m benchmarks.compiling`.

Each job runs in a fresh process with an empty cache, for both releases at once, so that a busy machine
slows both alike. The figure is the whole process's CPU time. A missed goal exits with 1.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .first_release import unpack_release

GOAL = 1.5
JOBS = {
    "the bots": "from {package}.bots.warmup import warm_up; warm_up()",
    "simulate": (
        "from {package} import Rules; from {package}.engine import simulation as s; "
        "s.play_random_rounds(s.game_of(Rules()), s.NOBODY, 1, s.new_stream(1))"
    ),
}


def start(job: str, package: str, folder: Path) -> subprocess.Popen[bytes]:
    code = f"{job.format(package=package)}; import time; print(time.process_time())"
    environment = {**os.environ, "NUMBA_CACHE_DIR": str(folder / "cache")}
    return subprocess.Popen([sys.executable, "-c", code], cwd=folder, env=environment, stdout=subprocess.PIPE)


def compare(label: str, job: str) -> bool:
    with TemporaryDirectory() as folder:
        unpack_release(Path(folder))
        running = [start(job, package, Path(folder)) for package in ("block_dominoes", "first_release")]
        printed = [process.communicate()[0] for process in running]
    if any(process.returncode for process in running):
        raise SystemExit(f"compiling {label} failed")
    ours, theirs = map(float, printed)
    met = ours <= GOAL * theirs
    verdict = "met" if met else "MISSED"
    print(
        f"{label}: {ours:.1f} s against {theirs:.1f} s, {ours / theirs:.2f} times; goal {GOAL}: {verdict}",
        flush=True,
    )
    return met


def main() -> None:
    met = [compare(label, job) for label, job in JOBS.items()]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
