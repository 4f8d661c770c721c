"""The Python that the browser gets, as compressed tar files that unpack at the root of Pyodide's files."""

import gzip
import inspect
import io
import re
import tarfile
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from ..languages.catalogues import catalogue_files
from .tools import PACKAGE, PYODIDE_VERSION, Tools, digest_of

Files = dict[str, bytes]

_STANDARD, _INSTALLED = "lib/python3.14/", "lib/python3.14/site-packages/"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_FOR_UPLOADS = re.compile(
    r".*/(site-packages/(chardet|filelock|python_calamine)"
    r"|encodings/(?!__init__|aliases|ascii|cp437|idna|latin_1|punycode|unicode_escape|utf_))"
)
_FOR_DRAWS = re.compile(r".*/site-packages/rustworkx")
_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|_pydatetime|_pyio|bdb|configparser|doctest|ftplib|imaplib|mailbox|multiprocessing|optparse|pdb"
    r"|pickletools|plistlib|poplib|pstats|pydoc|smtplib|tarfile|unittest|wsgiref|xml/(dom|etree)|xmlrpc)\b"
)
_UNUSED_INSTALLED = re.compile(
    r"\.(pyi|pxd|[ach])$|/tests?/|_tests\.|\.dist-info/(?!METADATA|entry_points)|^pydantic/v1/"
    r"|^rustworkx/visualization/"
    r"|^numpy/(_pyinstaller|f2py|fft|linalg|ma|polynomial|random|testing|_core/(include|lib|_simd))\b"
)
# NumPy imports these from its linear algebra as it starts, but nothing that the product uses calls them.
_NO_LINEAR_ALGEBRA = {f"{_INSTALLED}numpy/linalg.py": b"eigvals = inv = lstsq = matrix_power = None"}
_UNUSED_OWN = re.compile(
    r"(adapters|arena|page|terminal|server/process|engine/runtime/native)/|site/(?!running/|__init__)"
    r"|engine/(batch|lanes|opponents|simulation|inference/network_code|runtime/wasm/building)\.py"
    r"|__main__|.*__pycache__"
)


def archives(tools: Tools) -> dict[str, list[bytes]]:
    """Those for the `start`, for `uploads` and for a club's `draws`. Each changes as seldom as it can."""
    python, libraries = _python_files(tools.pyodide()), _installed(tools.wheels())
    readers, matching = (
        {name: each.pop(name) for each in (python, libraries) for name in list(each) if later.match(name)}
        for later in (_FOR_UPLOADS, _FOR_DRAWS)
    )

    def packed(name: str, what: str, files: Files) -> bytes:
        def make(folder: Path) -> None:
            (folder / "files.tar.gz").write_bytes(_packed(tools, files))

        makers = (inspect.getsource(_packed), Path(__file__).with_name("bytecode.js"), PYODIDE_VERSION)
        recipe = digest_of(*makers, *files, *files.values())
        return (tools.kept(name, recipe, f"Packing {what}", make) / "files.tar.gz").read_bytes()

    return {
        "start": [
            packed("python", "Python", python),
            packed("libraries", "the libraries", libraries),
            packed("product", "Block Dominoes", _own_files(tools)),
        ],
        "uploads": [packed("readers", "the readers of files", readers)],
        "draws": [packed("matching", "the matching for draws", matching)],
    }


def licences(tools: Tools) -> str:
    """Those who hand on a library must hand on its licence."""
    texts = [
        f"This site holds Pyodide {PYODIDE_VERSION}, under the Mozilla Public License 2.0, and with it "
        "Python, under the Python Software Foundation License. Their source and licences are at "
        "https://pyodide.org and https://www.python.org. The licences of its other libraries follow."
    ]
    for wheel in sorted(tools.wheels().glob("*.whl")):
        for name, data in _unzipped(wheel).items():
            if re.search(r"\.dist-info/(licenses/|LICEN|COPYING)", name):
                texts.append(f"==== {name} ====\n\n{data.decode(errors='replace')}")
    return "\n\n".join(texts)


def _python_files(pyodide: Path) -> Files:
    library = _unzipped(pyodide / "python_stdlib.zip")
    used = {_STANDARD + name: data for name, data in library.items() if not _UNUSED_STANDARD.match(name)}
    return {name: (pyodide / name).read_bytes() for name in _RUNTIME} | used


def _installed(wheels: Path) -> Files:
    spoken = "|".join(code.partition("-")[0] for code in catalogue_files())
    other_language = re.compile(rf"babel/locale-data/(?!root|en\.|({spoken})[._])")
    return _NO_LINEAR_ALGEBRA | {
        _INSTALLED + name: data
        for wheel in sorted(wheels.glob("*.whl"))
        for name, data in _unzipped(wheel).items()
        if not (_UNUSED_INSTALLED.search(name) or other_language.match(name))
    }


def _own_files(tools: Tools) -> Files:
    paths = {it.relative_to(PACKAGE).as_posix(): it for it in sorted(PACKAGE.rglob("*")) if it.is_file()}
    paths |= {f"languages/{it.name}": it for it in catalogue_files().values()}
    files = {name: path.read_bytes() for name, path in paths.items() if not _UNUSED_OWN.match(name)}
    files["engine/runtime/wasm/engine.wasm"] = tools.engine()
    return {f"{_INSTALLED}{PACKAGE.name}/{name}": data for name, data in files.items()}


def _unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {it.filename: archive.read(it) for it in archive.infolist() if not it.is_dir()}


def _packed(tools: Tools, files: Files) -> bytes:
    """With bytecode in place of source. The same files give the same bytes, so an update skips them."""
    reads_its_source = re.compile(r"/anyio/(\w+/)*__init__\.py$")
    sources = [name for name in files if name.endswith(".py") and not reads_its_source.search(name)]
    files = dict(files)
    with TemporaryDirectory() as scratch:
        for name in sources:
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(files.pop(name))
        tools.compile_python(Path(scratch))
        files |= {f"{name}c": Path(scratch, f"{name}c").read_bytes() for name in sources}
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), mtime=0)
