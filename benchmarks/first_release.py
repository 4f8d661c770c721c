"""The first release, taken from git, for scripts that measure against it."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

FIRST_RELEASE = "e7e5b6e"


def unpack_release(folder: Path) -> None:
    """Make it importable as `first_release`, which works because the package's own imports are relative."""
    command = ["git", "archive", "--prefix=first_release/", f"{FIRST_RELEASE}:src/block_dominoes"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            source, path = files.extractfile(member), folder / member.name
            assert source is not None
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(source.read())
    sys.path.append(str(folder))
