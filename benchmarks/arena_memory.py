"""The arena's peak memory, for a short run and for one a hundred times as long. Both save their games."""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil


def peak_megabytes(deals: int) -> tuple[float, float]:
    """The largest resident size seen of the command, and of any of its workers."""
    line = f"-m block_dominoes arena heavy random --deals {deals} --seed 1 --workers 2 --save games.jsonl"
    command = worker = 0
    with tempfile.TemporaryDirectory() as folder:
        process = psutil.Popen([sys.executable, *line.split()], cwd=folder, stdout=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                command = max(command, process.memory_info().rss)
                worker = max([worker, *(child.memory_info().rss for child in process.children())])
            time.sleep(0.05)
    if process.returncode:
        sys.exit("the arena failed")
    return command / 1e6, worker / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="the length of the short run")
    deals = parser.parse_args().deals
    peaks = []
    for count in (deals, 100 * deals):
        peaks.append(peak_megabytes(count))
        print(f"{count:>9,} deals: command {peaks[-1][0]:.1f} MB, worker {peaks[-1][1]:.1f} MB")
    print(f"long over short: {sum(peaks[1]) / sum(peaks[0]):.2f}")


if __name__ == "__main__":
    main()
