"""The language of a request, and the part of its catalogue that a page's scripts need."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from babel.messages.catalog import Message
from starlette.requests import HTTPConnection

from ..core.language import ENGLISH, Language
from ..languages.catalogues import Translated, catalogue_files, language_for, own_name

COOKIE = "dominoes.language"

_PACKAGE = Path(__file__).resolve().parent.parent
_SCRIPT = re.compile(r'"((?:\.\.?|/static)/[\w./-]+\.js)"')
# A plural form depends only on a count's last two digits, and on whether it has more.
_PLURAL_COUNTS = 200


def language_of(connection: HTTPConnection) -> Language:
    """A choice in the settings counts wherever a browser's script cannot set the header: not for the API."""
    wanted = connection.headers.get("accept-language", "")
    if connection.scope["type"] == "websocket" or not connection.scope["path"].startswith("/api/"):
        wanted = ",".join(
            [connection.query_params.get("language", ""), connection.cookies.get(COOKIE, ""), wanted]
        )
    return language_for(wanted)


@cache
def words_for(language: Language, *files: Path) -> str:
    """JSON, with the messages of every script that these files can load, and no others.

    A message's key is its English, after any context. `plurals` has the form for each count.
    """
    words: dict[str, Any] = {
        "language": language.code,
        "languages": {code: own_name(code) for code in (ENGLISH.code, *catalogue_files())},
        "messages": {},
    }
    if isinstance(language, Translated):
        scripts = {script.relative_to(_PACKAGE).as_posix() for script in _reached_from(*files)}
        form_for = language.translations.plural  # type: ignore[attr-defined]
        words["plurals"] = [form_for(count) for count in range(_PLURAL_COUNTS)]
        words["messages"] = {_key(it): it.string for it in language.catalog if _is_for(scripts, it)}
    return json.dumps(words, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _reached_from(*files: Path) -> set[Path]:
    found, waiting = set(), [*files]
    while waiting:
        if (file := waiting.pop().resolve()) not in found:
            found.add(file)
            for name in _SCRIPT.findall(file.read_text(encoding="utf-8")):
                waiting.append(
                    _PACKAGE / name.replace("/static", "page", 1) if name[0] == "/" else file.parent / name
                )
    return {file for file in found if file.suffix == ".js"}


def _is_for(scripts: set[str], message: Message) -> bool:
    is_done = all(message.string) if isinstance(message.string, tuple) else bool(message.string)
    return is_done and not message.fuzzy and any(file in scripts for file, _ in message.locations)


def _key(message: Message) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}\x04{english}" if message.context else english
