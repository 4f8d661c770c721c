"""The first compile, beside that of the `baseline` commit: `python -m benchmarks.compiling`.

Each job runs in a fresh process with an empty cache, for both sides at once, so that a busy machine
slows both alike. The figure is the whole process's CPU time.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .baseline import BASELINE, unpack_baseline
from .goals import verdict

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


def compare(label: str, job: str) -> None:
    with TemporaryDirectory() as folder:
        unpack_baseline(Path(folder))
        running = [start(job, package, Path(folder)) for package in ("block_dominoes", "baseline")]
        printed = [process.communicate()[0] for process in running]
    if any(process.returncode for process in running):
        raise SystemExit(f"compiling {label} failed")
    ours, theirs = map(float, printed)
    goal = verdict(f"at most {GOAL}", ours <= GOAL * theirs)
    print(f"{label}: {ours:.1f} s, {ours / theirs:.2f} times {BASELINE}'s {theirs:.1f} s; {goal}", flush=True)


def main() -> None:
    for label, job in JOBS.items():
        compare(label, job)


if __name__ == "__main__":
    main()
