"""The words that stand in a page's HTML: the text of each element marked `data-t`, and every label."""

import re
from html import escape, unescape

from ..core.language import current_language, t

_WORDS = re.compile(r"(\sdata-t(?=[\s>])[^>]*>)([^<]+)")
_LABEL = re.compile(r'(\saria-label=")([^"]+)')


def words_in(html: str) -> list[str]:
    return [_message(found) for pattern in (_WORDS, _LABEL) for found in pattern.finditer(html)]


def translated(html: str) -> str:
    for pattern in (_WORDS, _LABEL):
        html = pattern.sub(lambda found: found[1] + escape(t(_message(found))), html)
    return html.replace('<html lang="en"', f'<html lang="{current_language().code}"', 1)


def _message(found: re.Match[str]) -> str:
    return unescape(" ".join(found[2].split()))
