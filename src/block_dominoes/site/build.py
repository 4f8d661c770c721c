"""Writing the site's folder.

Each release has a folder named after its contents, and the pieces of the archives are named after theirs. So
no cache, a host's or a browser's, can mix two releases.
"""

import base64
import hashlib
import json
import re
import shutil
from collections.abc import Callable
from pathlib import Path

import platformdirs
from filelock import FileLock

from ..core.errors import DominoesError
from ..core.files import file_errors
from . import pages
from .archives import Files, archives, licences
from .tools import Tools, digest_of

PIECE_BYTES = 2**19  # the most of an archive that a download which is cut has to fetch again

_WORKER = "service-worker.js"
_RELEASE = re.compile(r"release-[0-9a-f]{16}")


def build(folder: Path, cache: Path | None = None, tell: Callable[[str], None] = lambda _: None) -> int:
    """Write the site, in place of any earlier one there. Gives its size in bytes."""
    cache = (cache or platformdirs.user_cache_path("block-dominoes", False) / "site").absolute()
    if cache.is_file():
        raise DominoesError(f"{cache} is a file: name a folder for the cache")
    with file_errors(folder, "write"):
        _check_folder(folder)
        folder.mkdir(parents=True, exist_ok=True)
    with file_errors(cache, "write"):
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "lock"):
            files = _site(Tools(cache, tell))
    with file_errors(folder, "write"):
        _write(folder, files)
    return sum(map(len, files.values()))


def _check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise DominoesError(f"{folder} is a file: name a folder for the site")
    names = [it.name for it in folder.glob("*") if not it.name.startswith(".") and it.name != "CNAME"]
    if names and not any(map(_RELEASE.fullmatch, names)):
        raise DominoesError(f"{folder} holds other files, such as {min(names)}: name a new or empty folder")


def _site(tools: Tools) -> Files:
    """In the order to write them in, with those that lead to the others last."""
    pieces: Files = {}

    def cut(archive: bytes) -> list[pages.Piece]:
        cuts = [archive[at : at + PIECE_BYTES] for at in range(0, len(archive), PIECE_BYTES)]
        pieces.update(own := {f"pieces/{digest_of(it)}.bin": it for it in cuts})
        return [(name, len(data), _integrity(data)) for name, data in own.items()]

    listed = {need: list(map(cut, each)) for need, each in archives(tools).items()}
    own, worker = dict(sorted(pages.release_files().items())), pages.OWN / _WORKER
    release = f"release-{digest_of(*own, *own.values(), pages.shell('', listed), worker)}"
    # These lie at the top too, where a browser asks for them.
    own |= (at_the_top := {**pages.manifests(release), "index.html": pages.shell(release, listed)})
    files = {f"{release}/{name}": data for name, data in own.items()} | pieces
    contents = {"release": release, "files": {name: _integrity(data) for name, data in files.items()}}
    return {
        **files,
        "licences.txt": licences(tools).encode(),
        **at_the_top,
        _WORKER: f"const SITE = {json.dumps(contents)};\n".encode() + worker.read_bytes(),
    }


def _integrity(data: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"


def _write(folder: Path, files: Files) -> None:
    """The folder may be being served, so the old release goes only once the new one is whole."""
    for name, data in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        (draft := path.with_name(f".{path.name}.draft")).write_bytes(data)
        draft.replace(path)
    for path in folder.glob("release-*"):
        if _RELEASE.fullmatch(path.name) and f"{path.name}/index.html" not in files:
            shutil.rmtree(path)
    for path in folder.glob("pieces/*.bin"):
        if f"pieces/{path.name}" not in files:
            path.unlink()
