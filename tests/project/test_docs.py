"""The manual's Python runs, and its links lead somewhere."""

import re
import sys
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.project.surface import UNAVAILABLE
from tests.support import ROOT, run_python

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def python_of(page):
    """The page's Python blocks as one program, with each line at the number that it has in the page."""
    program = ""
    for token in tokens(page):
        if token.type == "fence" and token.info.split()[:1] in (["python"], ["py"]):
            program += "\n" * (token.map[0] + 1 - program.count("\n")) + token.content
    return program


def links_of(page):
    for token in tokens(page):
        for part in [token, *(token.children or [])]:
            if part.type in ("link_open", "image"):
                yield part.attrs.get("href") or part.attrs["src"]
            elif part.type.startswith("html"):
                yield from re.findall(r'(?:href|src|srcset)="([^"]+)"', part.content)


def anchors_of(page):
    parsed = tokens(page)
    headings = [parsed[at + 1].content for at, token in enumerate(parsed) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for link in links_of(page):
        parts = urlsplit(link)
        if parts.scheme:
            continue
        target = page.parent / unquote(parts.path) if parts.path else page
        anchor = unquote(parts.fragment) if target.suffix == ".md" else ""
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            yield link


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if python_of(page)], ids=name_of)
def test_the_python_of_a_page_runs(page, tmp_path):
    if sys.version_info >= (3, 15) and any(adapter in python_of(page) for adapter in UNAVAILABLE):
        pytest.skip("the page needs an extra that is not made for this Python")
    program = tmp_path / f"{page.stem}_page.py"
    program.write_text(python_of(page), encoding="utf-8")
    result = run_python(program, cwd=tmp_path)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_links_of_a_page_resolve(page):
    assert list(broken_links(page)) == []


def test_blocks_and_broken_links_are_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `top`\n[a](#the-top) [b](#end) ![c](c.png) [d](page.md) [e](https://example.org) `[f](f)`\n"
        "```python\nx = 1\n```\n```text\ny\n```\n```python\nx + 1\n```\n"
    )
    assert list(broken_links(page)) == ["#end", "c.png"]
    assert python_of(page) == "\n\n\nx = 1\n\n\n\n\n\nx + 1\n"
