"""What stands before the first round: the rules that are spelt out, and what the titles say."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import permutations
from typing import Any, NamedTuple

from ...core.errors import RulesError, quoted
from ...core.rules import Rules, preset_values, rules_from_dict
from ..sheets import MAX_LINE_LENGTH, Note, at_line, error_at, refused
from .headings import unguarded
from .names import tidy_title
from .settings import CELLS, near_setting, read_setting, refuse_slip
from .spelling import typed, with_typed_rules
from .warnings import warning
from .words import (
    AGAINST,
    COLUMN_UNITS,
    GAME,
    GAMES,
    PIPS,
    PLAYERS,
    POINTS,
    READINGS,
    ROUND,
    SIDES,
    TEAM,
    fold,
    meaning,
    says,
    unaccented,
)

# `to 200` and `200 points`, but not `won 200 to 150`, `Team A 50`, `a 50 dollar prize` or `to 10:30`.
_TARGET = re.compile(
    r"(?<!\d )\b(?:to|a|al|hasta|meta|target|^domino(?:e?s)?)\b(?: l[oa]s| de| of)?"
    r"[ :,=]*(1[,.]?000|\d{1,3})\b"
    rf"(?![-/:.]\d| ?(?:[$€%-]|min|dol|peso|euro|year|ano|{ROUND}|{GAME}|player))"
    rf"|(?<![\d.,-])(?<!: )\b(\d[05]0)[ -]?{POINTS}(?![a-z]| (?:for|por|per|de|bonus|penalty))"
)
_A_SIDES_SCORE = re.compile(rf"\b(?:{'|'.join(map('|'.join, SIDES))}|{TEAM} \w)\W+\d+")
_LOWEST_WINS = re.compile(
    r"^(?!.*(?:block|tranq|tranc)).*\b(?:(?:low(?:est)?|fewest|least)(?: (?:score|total|points))? wins"
    r"|gana (?:el|la|quien)(?: que)?(?: tenga)? menos)"
)
_MOST_CELLS = 4  # in which to look for a rule that has a note beside it
_LEAST_TARGET = 25  # in a title, a smaller number is an hour or a count of games


class _Rule(NamedTuple):
    value: Any
    line: int
    title: str


_Rules = dict[str, _Rule]


def _title_says(folded: str) -> set[str]:
    """The readings that a title leaves open, if it speaks of the figures at all."""
    text = unaccented(folded)
    said = {reading for reading, words in READINGS.items() if re.search(rf"\b(?:{words})(?![\w'])", text)}
    if said := said or {meaning(COLUMN_UNITS, text.strip(":")) or ""} & {"left", "scored"}:
        return said - {"scored"} if "totals" in said else said
    if re.search(rf"\b{PIPS}(?<=s)\b", text):  # a club may be called Pips and Pints
        return set(CELLS)
    if re.search(rf"\b(?:{POINTS}(?<=s)|^total(?:e?s)?(?=:?$))\b", text) and not re.search(
        rf"\d[ -]?{POINTS}", text
    ):
        return {"left", "scored"} if re.search(rf"\b(?:{AGAINST})\b", text) else {"scored", "totals"}
    return set()


def title_rules(folded: str) -> dict[str, Any]:
    """The `preset` and the `target` that a title names. Two games, or two targets, are no rule."""
    text = unaccented(folded)
    games = [name for name, words in GAMES.items() if re.search(rf"\b(?:{words})\b", text)]
    for wider in ("partners", "double-nine", "jamaican"):  # `Cuban double nine` is the Cuban game
        games = [name for name in games if name != wider] or games
    numbers = {
        int(re.sub(r"\D", "", "".join(found))) for found in _TARGET.findall(_A_SIDES_SCORE.sub("", text))
    }
    targets = [it for it in numbers if it >= _LEAST_TARGET and (it % 5 == 0 or it % 10 == 1 < it // 50)]
    return {key: found[0] for key, found in (("preset", games), ("target", targets)) if len(found) == 1}


@dataclass
class Top:
    """`overrides` and `cells` are the caller's. `said` holds the readings that titles and headings leave."""

    overrides: Mapping[str, Any]
    cells: str | None
    notes: list[Note] = field(default_factory=list)
    title: str = ""
    said: set[str] = field(default_factory=set)
    lowest_wins: int | None = None  # the line that says so
    _spelt: _Rules = field(default_factory=dict)
    _titled: _Rules = field(default_factory=dict)

    @property
    def told(self) -> str | None:
        """The reading that the caller or a `Cells` row has chosen."""
        return self.cells or self._values.get("cells")

    def states(self, rule: str) -> bool:
        return rule in self._values

    def read(self, line: int, cells: list[str]) -> None:
        """Take in a line, or the cells of a row that are not empty."""
        cells = [cell[:MAX_LINE_LENGTH].strip() for cell in cells]
        first, *others = map(fold, cells)
        text = f"{first.rstrip(':')}: {' '.join(others)}" if others else first
        label, colon, _ = text.partition(":")
        if setting := read_setting(text.partition("#")[0].strip()) or read_setting(
            " ".join([first, *others])
        ):
            _set(self._spelt, *setting, line, "")
        elif says("title|titulo", label):
            self._read_title(line, ", ".join(map(unguarded, cells[1:])) or cells[0].partition(":")[2])
        elif len(found := _rules_among([first, *others][:_MOST_CELLS])) == 1:
            _set(self._spelt, *found[0][0], line, "")
            rest = (cell for at, cell in enumerate(cells) if at not in found[0][1])
            self.notes += (warning(line, "no_rule", text=quoted(cell)) for cell in rest)
        elif not says(rf"(?:sep=|```|#|(?:{PLAYERS})[:,]).*|[-=*_ ]*", text):
            if not says("(?:teams|parejas): .+ .+", text):  # which names the pairs
                with at_line(line):
                    refuse_slip(text)
            if (
                colon
                and len(others) < 2
                and near_setting(label)
                and not (title_rules(text) or _A_SIDES_SCORE.match(text))
            ):
                self.notes.append(warning(line, "near_rule", text=quoted(label), hint=label))
            else:
                self._read_title(line, re.sub(r"\s#\s.*", "", ", ".join(map(unguarded, cells))))

    def hear(self, readings: set[str]) -> None:
        """Words that name one reading outweigh those that leave several."""
        if not self.said or len(readings) == 1 < len(self.said):
            self.said = set(readings)
        elif len(readings) == 1 or len(self.said) > 1:
            self.said |= readings

    def rules(self, names: int, line: int, may_be_sides: bool = True) -> Rules:
        """The rules for so many names on `line`.

        With teams, two names are the two sides, if they `may_be_sides` or the rules say that four play.
        """
        given = self._values
        game = given.pop("preset", "standard")
        given = {**({} if self._is_unfit(names) else preset_values(game)), **given}
        given.pop("cells", None)
        is_paired = names == 2 and given.get("teams") is True and (may_be_sides or "players" in given)
        if (wanted := given.setdefault("players", 4 if is_paired else names)) != (4 if is_paired else names):
            raise refused(
                line,
                "the sheet names {number} players, but the rules are for {wanted}",
                number=names,
                wanted=quoted(wanted),
            )
        try:
            return rules_from_dict(given)
        except RulesError as error:
            blamed = error.arguments.get("rule")
            if blamed is None or blamed in self.overrides:
                raise
            raise error_at(
                self._spelt[blamed].line if blamed in self._spelt else line, with_typed_rules(error)
            ) from None

    def note_what_titles_set(self, names: int) -> None:
        for name, (value, line, title) in self._titled.items():
            if name == "preset" and self._is_unfit(names):
                self.notes.append(warning(line, "title_unfit", text=title))
            elif name not in (*self._spelt, *self.overrides):
                facts = {"target": value} if name == "target" else {"game": value}
                self.notes.append(warning(line, f"title_{next(iter(facts))}", text=title, **facts))

    @property
    def _values(self) -> dict[str, Any]:
        """The caller's rules win over those that are spelt out, and those over a title's."""
        return {name: it.value for name, it in (self._titled | self._spelt).items()} | dict(self.overrides)

    def _is_unfit(self, names: int) -> bool:
        """Whether only a title names the game, and three cannot play it. They can play six-love, so ask."""
        if names != 3 or "preset" not in self._titled or "preset" in (*self._spelt, *self.overrides):
            return False
        return "love" not in preset_values(self._titled["preset"].value)

    def _read_title(self, line: int, written: str) -> None:
        title = tidy_title(written)
        said, rules = _title_says(fold(written)), title_rules(fold(title))
        self.hear(said)
        if _LOWEST_WINS.search(unaccented(fold(written))):
            self.lowest_wins = line
        for name, value in rules.items():
            _set(self._titled, name, value, line, quoted(title))
        if self.title and not (said or rules):
            self.notes.append(warning(line, "no_rule", text=quoted(title)))
        self.title = self.title or title


def _rules_among(cells: list[str]) -> list[tuple[tuple[str, object], tuple[int, int]]]:
    """The rules that any two cells of a row would set, and the places of those cells."""
    places = permutations(range(len(cells)), 2)
    return [(it, (a, b)) for a, b in places if (it := read_setting(f"{cells[a].rstrip(':')}: {cells[b]}"))]


def _set(rules: _Rules, name: str, value: object, line: int, title: str) -> None:
    if (first := rules.setdefault(name, _Rule(value, line, title))).value != value:
        raise refused(
            line, "{rule} was set to something else on line {line}", rule=typed(name), line=first.line
        )
