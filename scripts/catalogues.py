"""Keeps the gettext catalogues in step with the source.

`python -m scripts.catalogues` updates every catalogue, and says what is left to do. `python -m
scripts.catalogues fr` also starts a new one. With `--check` nothing is written.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from block_dominoes.languages.catalogues import FOLDER, read_catalog
from block_dominoes.languages.html import words_in

SOURCE = FOLDER.parent

_KEYWORDS = {"t": None, "mark": None, "tWith": None, "refused": (2,), "tn": (1, 2), "tc": ((1, "c"), 2)}
_METHODS = {".py": "python", ".js": "javascript"}
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")


def source_messages(source: Path = SOURCE) -> Catalog:
    """Every message in the source, with the files that use it."""
    template = Catalog()
    for path in sorted(source.rglob("*")):
        locations = [(path.relative_to(source).as_posix(), 0)]
        if path.suffix == ".html":
            for words in words_in(path.read_text(encoding="utf-8")):
                template.add(words, locations=locations)
        elif method := _METHODS.get(path.suffix):
            options = {"encoding": "utf-8", "jsx": False, "parse_template_string": True}
            for _, message, notes, context in extract_from_file(
                method,
                path,
                _KEYWORDS,
                ["Translators:"],
                options,
                strip_comment_tags=True,
            ):
                template.add(message, locations=locations, auto_comments=notes, context=context)
    return template


def faults(template: Catalog, catalog: Catalog) -> Iterator[str]:
    """Each message that is missing, untranslated, unused or out of date, or whose placeholders differ."""
    for wanted in filter(_has_id, template):
        found = catalog.get(wanted.id, wanted.context)
        if found is None or _forms(found.id) != _forms(wanted.id):
            yield f"missing: {wanted.id!r}"
        elif found.fuzzy or not all(_forms(found.string)):
            yield f"untranslated: {wanted.id!r}"
        elif not _placeholders_agree(found):
            yield f"placeholders differ: {wanted.id!r}"
        elif _files(found) != _files(wanted):
            yield f"used in other files than it says: {wanted.id!r}"
    for message in filter(_has_id, catalog):
        if template.get(message.id, message.context) is None:
            yield f"no longer used: {message.id!r}"


def update(template: Catalog, path: Path) -> None:
    catalog = (
        read_catalog(path) if path.exists() else Catalog(path.stem, project="block-dominoes", fuzzy=False)
    )
    catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalog, width=110, include_lineno=False, ignore_obsolete=True)


def _placeholders_agree(message: Message) -> bool:
    """A plural form may spell its count out, as "one tile" does."""
    wanted, optional = (
        set(_PLACEHOLDER.findall(_forms(message.id)[-1])),
        {"{count}"} if message.pluralizable else set(),
    )
    forms = [set(_PLACEHOLDER.findall(text)) for text in _forms(message.string)]
    return all(form - optional == wanted - optional for form in forms) and wanted <= forms[-1]


def _forms(text: object) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (str(text or ""),)


def _has_id(message: Message) -> bool:
    return bool(message.id)


def _files(message: Message) -> set[str]:
    return {file for file, _ in message.locations}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", metavar="CODE", help="a language to start, such as fr or pt_BR")
    parser.add_argument("--check", action="store_true", help="write nothing")
    options = parser.parse_args()
    template, found = source_messages(), []
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in options.new)}):
        if not options.check:
            update(template, path)
        found += [f"{path.name}: {fault}" for fault in faults(template, read_catalog(path))]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
