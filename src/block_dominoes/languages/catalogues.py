"""Finding the catalogues, reading one when it is first wanted, and choosing one for a reader."""

import copy
import io
import os
import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from gettext import GNUTranslations
from pathlib import Path
from typing import Any

from babel import Locale, localedata, negotiate_locale
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from ..core.language import ENGLISH, Language, rounded
from .conjunctions import fitted

FOLDER = Path(__file__).parent
EXTRA_FOLDER_VARIABLE = "BLOCK_DOMINOES_LANGUAGES"

_OFFER = re.compile(r"([a-z0-9-]+)(?:;q=([01](?:\.[0-9]*)?))?")
_REGIONAL = re.compile(r"([a-z]{2,3})(?:-[a-z]{4})?-([a-z]{2}|[0-9]{3})(?:-.*)?")


class Translated(Language):
    """The language of one catalogue. It is compiled in memory, so a new language is one file."""

    def __init__(self, path: Path) -> None:
        self.catalog = read_catalog(path)
        self.code, self.name = _code_of(path), own_name(_code_of(path))
        self._locale = Locale.parse(path.stem)
        compiled = io.BytesIO()
        write_mo(compiled, self.catalog)
        self.translations = GNUTranslations(io.BytesIO(compiled.getvalue()))
        self._varieties = {_sample_number(self._locale): self}

    def written_in(self, region: str) -> "Translated":
        """The same words, with a region's numbers: 13.8 in `DO`, and 13,8 in `VE`.

        Regions that write numbers alike get one object, and so share whatever is cached by language.
        """
        name = f"{self._locale.language}_{region}"
        if not localedata.exists(name):
            return self
        variety = copy.copy(self)
        variety._locale = Locale.parse(name)
        return self._varieties.setdefault(_sample_number(variety._locale), variety)

    def filled(self, message: str, values: Mapping[str, Any]) -> str:
        return (fitted(message, values) if self._locale.language == "es" else message).format_map(values)

    def listed(self, words: Sequence[str], joiner: str) -> str:
        values = {f"word{at}": word for at, word in enumerate(words)}
        places = [f"{{{name}}}" for name in values]
        return self.filled(format_list(places, "or" if joiner == "or" else "standard", self._locale), values)

    def number(self, value: float, decimals: int = 0) -> str:
        return format_decimal(rounded(value, decimals), f"#,##0.{'0' * decimals}".rstrip("."), self._locale)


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
    tags = _by_preference(wanted)
    found = negotiate_locale(tags, codes, sep="-", aliases={})
    if found is None or found == ENGLISH.code:
        return ENGLISH
    language = _translated(codes[found])
    regional = _REGIONAL.fullmatch(next(tag for tag in tags if f"{tag}-".startswith(f"{found}-")))
    return language.written_in(regional[2].upper()) if regional else language


@cache
def _translated(code: str) -> Translated:
    return Translated(catalogue_files()[code])


def _by_preference(header: str) -> list[str]:
    offers = filter(None, map(_OFFER.fullmatch, header.lower().replace(" ", "").split(",")))
    weighed = [(offer[1], float(offer[2] or 1)) for offer in offers]
    return [tag for tag, weight in sorted(weighed, key=lambda pair: -pair[1]) if weight]


def _sample_number(locale: Locale) -> str:
    return format_decimal(1234.5, "#,##0.0", locale)


def _code_of(path: Path) -> str:
    return path.stem.replace("_", "-")
