"""The part of a catalogue that the page needs: its own messages, in one language."""

import json
from functools import cache
from typing import Any

from babel.messages.catalog import Message

from ..core.language import ENGLISH, Language
from ..languages.catalogues import Translated, catalogue_files, own_name

# A plural form depends only on a count's last two digits, and on whether it has more.
_PLURAL_COUNTS = 200


@cache
def words_in(language: Language) -> bytes:
    """JSON. A message's key is its English, after any context. `plurals` has the form for each count."""
    words: dict[str, Any] = {
        "language": language.code,
        "languages": {code: own_name(code) for code in (ENGLISH.code, *catalogue_files())},
        "messages": {},
    }
    if isinstance(language, Translated):
        form_for = language.translations.plural  # type: ignore[attr-defined]
        words["plurals"] = [form_for(count) for count in range(_PLURAL_COUNTS)]
        words["messages"] = {_key(it): it.string for it in language.catalog if _is_for_the_page(it)}
    return json.dumps(words, ensure_ascii=False, separators=(",", ":")).encode()


def _is_for_the_page(message: Message) -> bool:
    is_done = all(message.string) if isinstance(message.string, tuple) else bool(message.string)
    return is_done and not message.fuzzy and any("/static/" in file for file, _ in message.locations)


def _key(message: Message) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}\x04{english}" if message.context else english
