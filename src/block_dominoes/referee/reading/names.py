"""Players' names: tidying them, telling them apart, and finding one at the start of a line."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import combinations, permutations

from ...core.checks import check_new_name, is_printable
from ...core.errors import quoted, suggestion
from ...core.language import t
from ...core.limits import PLAYERS
from ...core.phrases import listed
from ..sheets import MAX_TITLE_LENGTH, SheetError, refused
from .words import SIDES, TEAM, fold, says, tidy, unaccented

_ALIKE = 0.75  # as Luis and Lius are
_DOUBLE_QUOTE = re.compile('["“”„＂]')
_QUOTED = re.compile(r'\s*["“„]((?:[^"“”„＂]|(["“”„＂])\2)*)["”“]\s*(?:[,;\t]|$|#.*)')
_UNQUOTED = re.compile(r"([^,;\t、，،]*)(?:[,;\t、，،]|$)")
_COMMENT = re.compile(r"(?:^|\s)#.*")
_AND = re.compile(r"(?:^| )(?:(?i:and)|&|y|e(?= [HhIiÍí])) ")
# In a list with no commas, the first of these that occurs parts the names.
_OTHER_SEPARATORS = (re.compile(r" (?:vs?\.?|versus|contra) ", re.IGNORECASE), _AND, re.compile("/| [-–—] "))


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
        number = len(names)
        cause = t(
            "a sheet needs {least} to {most} players, not {number}", least=least, most=most, number=number
        )
        raise SheetError(cause + found)
    keys = [fold(check_new_name(name)) for name in names]
    for name, key in zip(names, keys, strict=True):
        if not unaccented(key):
            raise SheetError(t("a name cannot be empty"))
        if keys.count(key) > 1:
            raise refused(
                None, "two players are called {name}: give each a name of their own", name=quoted(name)
            )
    return names


def are_sides(names: Iterable[str]) -> bool:
    """Whether these are two names such as `Us` and `Them`, `Team 1` and `Team 2`, or those of two pairs."""
    folded = list(map(fold, names))
    bare = sorted(re.sub(r" ?[:(].*|[^\w ]", "", name).strip() for name in folded)
    kind = rf"(?:{TEAM}|the|los|las) .+|.+ team|.+(?: (?:and|y|e) |[&/+]).+"
    return len(bare) == 2 and (bare in map(sorted, SIDES) or all(says(kind, name) for name in folded))


def sides_among(names: list[str]) -> tuple[int, ...]:
    """The places of the only two of these that are sides; none unless there are just two."""
    pairs = [(a, b) for a, b in combinations(range(len(names[:12])), 2) if are_sides([names[a], names[b]])]
    return pairs[0] if len(pairs) == 1 else ()


def odd_one(names: list[str]) -> str | None:
    """Of the names beside a pad's scores, one that may be another mistyped, or with a remark after it."""
    counts = Counter(unaccented(fold(name)) for name in names)
    for odd, other in permutations(counts, 2) if 2 < len(counts) <= 2 * max(PLAYERS) else ():
        is_alike = SequenceMatcher(None, odd, other).ratio() >= _ALIKE and not re.search(r"\d| \w$", odd)
        if odd.startswith(f"{other} ") or (is_alike and counts[odd] == 1):
            return next(name for name in names if unaccented(fold(name)) == odd)
    return None


def may_be_no_player(line: int, name: str) -> SheetError:
    return refused(
        line,
        "the sheet is ambiguous, for {text} may be a player or not: name the players above, in a line such "
        "as 'Players: Ana, Ben'",
        text=quoted(name),
    )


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
        self.pattern = rf"(?<!\w)(?:{'|'.join(re.escape(it) for it, _ in self._spellings)})(?![^\W\d])"

    def seat(self, spelling: str) -> int:
        """The seat of a name that the `pattern` has found."""
        return dict(self._spellings)[spelling]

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
