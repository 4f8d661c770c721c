"""Finding the catalogues, reading one when it is first wanted, and choosing one for a reader."""

import io
import os
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from gettext import GNUTranslations
from pathlib import Path

from babel import Locale, negotiate_locale
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from ..core.language import ENGLISH, Language

FOLDER = Path(__file__).parent
EXTRA_FOLDER_VARIABLE = "BLOCK_DOMINOES_LANGUAGES"

_OFFER = re.compile(r"([a-z0-9-]+)(?:;q=([01](?:\.[0-9]*)?))?")


class Translated(Language):
    """The language of one catalogue. It is compiled in memory, so a new language is one file."""

    def __init__(self, path: Path) -> None:
        self.catalog = read_catalog(path)
        self.code, self.name = _code_of(path), own_name(_code_of(path))
        self._locale = Locale.parse(path.stem)
        compiled = io.BytesIO()
        write_mo(compiled, self.catalog)
        self.translations = GNUTranslations(io.BytesIO(compiled.getvalue()))

    def listed(self, words: Sequence[str], joiner: str) -> str:
        return format_list(words, "or" if joiner == "or" else "standard", self._locale)

    def number(self, value: float, decimals: int = 0) -> str:
        return format_decimal(value, f"#,##0.{'0' * decimals}".rstrip("."), self._locale)


def read_catalog(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem)


@cache
def catalogue_files() -> dict[str, Path]:
    """By code, such as `es` or `pt-BR`. A translator can try one out from a folder of their own."""
    folders = [FOLDER, Path(os.environ.get(EXTRA_FOLDER_VARIABLE) or FOLDER)]
    return {_code_of(path): path for folder in folders for path in sorted(folder.glob("*.po"))}


def own_name(code: str) -> str:
    """What a language is called by its own speakers."""
    name = Locale.parse(code, sep="-").get_display_name() or code
    return name[0].upper() + name[1:]


@lru_cache(maxsize=256)
def language_for(wanted: str) -> Language:
    """The first language that we have of those in an `Accept-Language` header, or else English."""
    codes = {code.lower(): code for code in (*catalogue_files(), ENGLISH.code)}
    found = negotiate_locale(_by_preference(wanted), codes, sep="-", aliases={})
    return ENGLISH if found in (None, ENGLISH.code) else _translated(codes[found or ""])


@cache
def _translated(code: str) -> Translated:
    return Translated(catalogue_files()[code])


def _by_preference(header: str) -> list[str]:
    offers = filter(None, map(_OFFER.fullmatch, header.lower().replace(" ", "").split(",")))
    weighed = [(offer[1], float(offer[2] or 1)) for offer in offers]
    return [tag for tag, weight in sorted(weighed, key=lambda pair: -pair[1]) if weight]


def _code_of(path: Path) -> str:
    return path.stem.replace("_", "-")
