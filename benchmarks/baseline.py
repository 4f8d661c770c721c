"""The commits that the goals for speed and strength are set against, taken from git."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

BASELINE = "e7e5b6e"


def unpack_baseline(folder: Path, commit: str = BASELINE, name: str = "baseline") -> None:
    """Make its package importable by this name, which works because its own imports are relative."""
    command = ["git", "archive", f"--prefix={name}/", f"{commit}:src/block_dominoes"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            source, path = files.extractfile(member), folder / member.name
            assert source is not None
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(source.read())
    sys.path.append(str(folder))
