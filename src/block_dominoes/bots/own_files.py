"""A bot that its writer names as `module:Name`, or by its file, as `path/file.py:Name`."""

import hashlib
import sys
import threading
import traceback
from contextlib import suppress
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from ..core.errors import UnknownBot, quoted

HOW_TO_NAME = "Name a bot of your own as mybot:Greedy or ./mybot.py:Greedy, for the class Greedy in mybot.py."

PATH_MODULES = "bot_file_"  # how the name of a module starts, if it was loaded by its path
_importing = threading.RLock()


def find(name: str, folder: Path) -> Any:
    """What the name stands for. An installed module comes before one in the folder."""
    place, _, attribute = name.rpartition(":")
    if not place or not attribute.isidentifier():
        raise UnknownBot(f"there is no bot {quoted(name)}\n{HOW_TO_NAME}")
    if not _is_path(place):
        _let_python_look_in(folder)
        module = import_module(place)
    elif path := file_of(name, folder):
        module = _module_at(path)
    else:
        raise UnknownBot(
            f"cannot load the bot {quoted(name)}: there is no Python file {folder.absolute() / place}"
        )
    if not hasattr(module, attribute):
        raise AttributeError(f"{place} has no attribute {attribute!r}")
    return getattr(module, attribute)


def file_of(name: str, folder: Path) -> Path | None:
    """The one file that this name means, if it is given by its path or lies in the folder."""
    place = name.rpartition(":")[0]
    with suppress(OSError, RuntimeError):  # a name that is too long, or the home of nobody
        if place and (path := folder / Path(f"{place.removesuffix('.py')}.py").expanduser()).is_file():
            return path.resolve()
    return None


def without_folders(name: str) -> str:
    """As `module:Name`, which others may be shown."""
    place, colon, attribute = name.rpartition(":")
    return f"{Path(place).name.removesuffix('.py')}:{attribute}" if colon else name


def advice_on(name: str, folder: Path, error: BaseException) -> str:
    """What to add to a failure: its line in the writer's file, or that a module has that file's name."""
    place, path = name.rpartition(":")[0], file_of(name, folder)
    if path is None:
        return ""
    if isinstance(error, ImportError) and _is_path(place) and path.with_name("__init__.py").exists():
        return f"\nName a file that is part of a package by its module, as in {path.parent.name}.{path.stem}."
    if lines := [it.lineno for it in traceback.extract_tb(error.__traceback__) if Path(it.filename) == path]:
        return f" ({path.name}, line {lines[-1]})"
    if place in sys.modules and Path(getattr(sys.modules[place], "__file__", None) or "").resolve() != path:
        return f"\nAn installed module is also named {place}, and is found first: say ./{place}.py instead."
    return ""


def _is_path(place: str) -> bool:
    return place.endswith(".py") or Path(place).name != place


def _let_python_look_in(folder: Path) -> None:
    """Last of all, so that a stray file there replaces no library."""
    if (place := str(folder.resolve())) not in sys.path:
        sys.path.append(place)


def _module_at(path: Path) -> ModuleType:
    """It may import its neighbours. It is named after its whole path, so that two versions can meet."""
    name = f"{PATH_MODULES}{hashlib.blake2b(bytes(path), digest_size=8).hexdigest()}"
    with _importing:
        if name not in sys.modules:
            _let_python_look_in(path.parent)
            spec = spec_from_file_location(name, path)
            assert spec is not None and spec.loader is not None  # the file's name ends in .py
            sys.modules[name] = module_from_spec(spec)
            try:
                spec.loader.exec_module(sys.modules[name])
            except BaseException:
                del sys.modules[name]
                raise
        return sys.modules[name]
