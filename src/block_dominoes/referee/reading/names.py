"""Players' names: tidying them, telling them apart, and finding one at the start of a line."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from ...core.checks import check_new_name, is_printable
from ...core.errors import quoted, suggestion
from ...core.language import t
from ...core.limits import PLAYERS
from ...core.notation import normalise
from ...core.phrases import listed
from ..sheets import MAX_TITLE_LENGTH, SheetError

_STRAIGHT_QUOTES = str.maketrans("‘’‚ʼ“”„", "''''\"\"\"")
_ACCENTS = re.compile("[\u0300-\u036f]")
_DOUBLE_QUOTE = re.compile('["“”„＂]')
_QUOTED = re.compile(r'\s*["“„]((?:[^"“”„＂]|(["“”„＂])\2)*)["”“]\s*(?:[,;\t]|$|#.*)')
_UNQUOTED = re.compile(r"([^,;\t、，،]*)(?:[,;\t、，،]|$)")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_AND = re.compile(r"(?:^| )(?:(?i:and)|&|y) ")
# In a list with no commas, the first of these that occurs parts the names.
_OTHER_SEPARATORS = (re.compile(r" (?:vs?\.?|versus|contra) ", re.IGNORECASE), _AND, re.compile("/| [-–—] "))


def fold(text: str) -> str:
    """Text without the differences of case, spacing, dash and quotation mark."""
    if text.isascii():
        return " ".join(text.lower().split())
    return normalise(text).translate(_STRAIGHT_QUOTES)


def unaccented(folded: str) -> str:
    if folded.isascii():
        return folded
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", folded)).replace("ı", "i")
    return tidy(bare)


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def tidy_title(text: str) -> str:
    title = tidy("".join(filter(is_printable, tidy(text[: 2 * MAX_TITLE_LENGTH]))))
    return title[:MAX_TITLE_LENGTH].rstrip()


def in_quotes(name: str) -> str:
    return '"{}"'.format(_DOUBLE_QUOTE.sub(r"\g<0>\g<0>", name))


def check_names(given: Iterable[str]) -> tuple[str, ...]:
    """The names, tidied, if there are as many as can play and a sheet can tell them apart."""
    names = tuple(map(tidy, given))
    least, most = min(PLAYERS), max(PLAYERS)
    if not least <= len(names) <= most:
        found = f": {listed(map(quoted, names))}" if 0 < len(names) <= 2 * most else ""
        raise SheetError(
            t(
                "a sheet needs {least} to {most} players, not {number}",
                least=least,
                most=most,
                number=len(names),
            )
            + found
        )
    keys = [fold(check_new_name(name)) for name in names]
    for name, key in zip(names, keys, strict=True):
        if not unaccented(key):
            raise SheetError(t("a name cannot be empty"))
        if keys.count(key) > 1:
            raise SheetError(
                t("two players are called {name}: give each a name of their own", name=quoted(name))
            )
    return names


def split_names(text: str) -> list[str]:
    """The names in a list such as `Ana, Ben and Cy`. One in double quotes may hold anything."""
    names: list[str] = []
    at, any_quoted = 0, False
    while at < len(text):
        if found := _QUOTED.match(text, at):
            names.append(re.sub(rf"({_DOUBLE_QUOTE.pattern})\1", r"\1", found[1]))
            any_quoted = True
        elif found := _UNQUOTED.match(text, at):
            name, comments = _COMMENT.subn("", found[1])
            names.append(name)
            if comments:
                break
        at = found.end() if found else len(text)
    names = [tidy(name) for name in names if name.strip()]
    if any_quoted or not names:
        return names
    if len(names) == 1:
        separator = next((each for each in _OTHER_SEPARATORS if each.search(names[0])), None)
        return separator.split(names[0]) if separator else names[0].split()
    if any(_AND.search(name) for name in names[:-1]):  # pairs that play as one: `Ana and Cy, Ben and Di`
        return names
    return [*names[:-1], *filter(None, _AND.split(names[-1]))]


class Roster:
    """Finds the players in lines of text. Accents may be left off, unless they tell two names apart."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self.names = names
        self._needs_accents = len({unaccented(fold(name)) for name in names}) < len(names)
        spellings = {self.fold(name): seat for seat, name in enumerate(names)}
        spellings |= {self.fold(in_quotes(name)): seat for seat, name in enumerate(names)}
        self._spellings = sorted(spellings.items(), key=lambda pair: -len(pair[0]))

    def fold(self, text: str) -> str:
        return fold(text) if self._needs_accents else unaccented(fold(text))

    def starts(self, folded: str) -> Iterator[tuple[int, str]]:
        """Each seat whose name starts this text, longest first, with what follows the name and its colon."""
        for spelling, seat in self._spellings:
            rest = folded[len(spelling) :]
            if folded.startswith(spelling) and not (spelling[-1].isalpha() and rest[:1].isalpha()):
                yield seat, re.sub(r"^ ?(?:[:,;=]|-(?= ))? ?", "", rest)

    def unknown(self, name: str) -> SheetError:
        hint = suggestion(name, self.names) or " " + t("(the players are {names})", names=listed(self.names))
        return SheetError(t("there is no player {text}", text=quoted(name)) + hint)

    def is_near(self, name: str) -> bool:
        return bool(suggestion(name, self.names))
