"""What stands before the first round: the rules that are spelt out, and what the titles say."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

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
    GAMES,
    PIPS,
    PLAYERS,
    POINTS,
    READINGS,
    fold,
    meaning,
    says,
    unaccented,
)

# `to 200` and `200 points`, but not `won 200 to 150`, `a 50 dollar prize` or `to 10:30`.
_TARGET = re.compile(
    rf"(?<!\d )\b(?:to|a|al|hasta|meta|target)\b(?: l[oa]s| de| of)?[ :,=]*(1[,.]?000|\d{{1,3}})\b"
    rf"(?![-/:.]\d)(?! ?(?:[$€%-]|min|dol|peso|euro|year|ano|hand|mano|round|ronda|game|partida|player))"
    rf"|(?<![\d:.,-])\b(\d{{2,3}})[ -]?{POINTS}(?![a-z])(?! (?:for|por|per|de|bonus|penalty))"
)
_LEAST_TARGET = 25  # in a title, a smaller number is an hour or a count of games


def _title_says(folded: str) -> set[str]:
    """The readings that a title leaves open, if it speaks of the figures at all."""
    text = unaccented(folded)
    said = {reading for reading, words in READINGS.items() if re.search(rf"\b(?:{words})(?![\w'])", text)}
    if said := said or {meaning(COLUMN_UNITS, text.strip(":")) or ""} & {"left", "totals"}:
        return said - {"scored"} if "totals" in said else said
    if re.search(rf"\b{PIPS}(?<=s)\b", text):  # a club may be called Pips and Pints
        return set(CELLS)
    if re.search(rf"\b{POINTS}(?<=s)\b", text) and not re.search(rf"\d[ -]?{POINTS}", text):
        return {"left", "scored"} if re.search(rf"\b(?:{AGAINST})\b", text) else {"scored", "totals"}
    return set()


def title_rules(folded: str) -> dict[str, Any]:
    """The `preset` and the `target` that a title names. Two games, or two targets, are no rule."""
    text = unaccented(folded)
    games = [name for name, words in GAMES.items() if re.search(rf"\b(?:{words})\b", text)]
    for wider in ("partners", "double-nine", "jamaican"):  # `Cuban double nine` is the Cuban game
        games = [name for name in games if name != wider] or games
    numbers = {int(re.sub(r"\D", "", "".join(found))) for found in _TARGET.findall(text)}
    targets = [it for it in numbers if it >= _LEAST_TARGET and (it % 5 == 0 or it % 10 == 1 < it // 50)]
    return {key: found[0] for key, found in (("preset", games), ("target", targets)) if len(found) == 1}


@dataclass
class Top:
    """`overrides` are the caller's rules. `said` holds the readings that titles and headings leave open."""

    overrides: Mapping[str, Any]
    notes: list[Note] = field(default_factory=list)
    title: str = ""
    said: set[str] = field(default_factory=set)
    values: dict[str, Any] = field(default_factory=dict)
    _lines: dict[str, int] = field(default_factory=dict)
    _titled: dict[str, tuple[Any, int, str]] = field(default_factory=dict)  # each with its line and title

    @property
    def states_a_target(self) -> bool:
        return any("target" in each for each in (self.overrides, self.values, self._titled))

    @property
    def names_a_game(self) -> bool:
        return any("preset" in each for each in (self.overrides, self.values, self._titled))

    def read(self, line: int, cells: list[str]) -> None:
        """Take in a line, or the cells of a row that are not empty."""
        cells = [cell[:MAX_LINE_LENGTH].strip() for cell in cells]
        first, *others = map(fold, cells)
        text = f"{first.rstrip(':')}: {' '.join(others)}" if others else first
        if first.startswith(("sep=", "```", "#")) or not text.strip("-=*_ "):
            return
        if setting := read_setting(re.sub(r"(?<=[^:,]) ?#.*", "", text)) or read_setting(
            " ".join([first, *others])
        ):
            name, value = setting
            if self.values.setdefault(name, value) != value:
                first_line = self._lines[name]
                raise refused(
                    line, "{rule} was set to something else on line {line}", rule=typed(name), line=first_line
                )
            self._lines.setdefault(name, line)
        elif not says(rf"(?:{PLAYERS})\b[:,].*", text):
            label, colon, _ = text.partition(":")
            if not says("(?:teams|parejas): .+ .+", text):  # which names the pairs
                with at_line(line):
                    refuse_slip(text)
            if label in ("title", "titulo", "título"):
                self._read_title(
                    line, ", ".join(map(unguarded, cells[1:])) or cells[0].partition(":")[2], False
                )
            elif colon and len(others) < 2 and near_setting(label) and not title_rules(text):
                self.notes.append(warning(line, "near_rule", text=quoted(label), hint=label))
            else:
                self._read_title(line, ", ".join(map(unguarded, cells)), True)

    def hear(self, readings: set[str]) -> None:
        """Words that name one reading outweigh those that leave several."""
        if (len(readings) == 1 and len(self.said) > 1) or not self.said:
            self.said = set(readings)
        elif len(readings) == 1 or len(self.said) > 1:
            self.said |= readings

    def rules(self, names: int, line: int, may_be_sides: bool = True) -> Rules:
        """The rules for so many names on `line`. The caller's win over the sheet's, and those over a title's.

        With teams, two names are the two sides, if they `may_be_sides` or the rules say that four play.
        """
        titled = {name: value for name, (value, _, _) in self._titled.items()}
        if names == 3 and titled.get("preset") not in (
            "jamaican",
            "cut-throat",
        ):  # pips count the same anyhow
            titled.pop("preset", None)
        given = {**titled, **self.values, **self.overrides}
        given = {**preset_values(given.pop("preset", "standard")), **given}
        given.pop("cells", None)
        is_paired = names == 2 and given.get("teams") is True and (may_be_sides or "players" in given)
        players = 4 if is_paired else names
        if given.setdefault("players", players) != players:
            raise refused(
                line,
                "the sheet names {number} players, but the rules are for {wanted}",
                number=names,
                wanted=quoted(given["players"]),
            )
        try:
            return rules_from_dict(given)
        except RulesError as error:
            blamed = error.arguments.get("rule")
            if blamed is None or blamed in self.overrides:
                raise
            raise error_at(self._lines.get(blamed, line), with_typed_rules(error)) from None

    def note_what_titles_set(self, rules: Rules) -> None:
        for name, (value, line, title) in list(self._titled.items()):
            if name in self.values or name in self.overrides:
                continue
            if name == "target":
                self.notes.append(warning(line, "title_target", text=title, target=value))
            elif rules.players == preset_values(value).get("players"):
                self.notes.append(warning(line, "title_game", text=title, game=value))
            else:
                self.notes.append(warning(line, "title_unfit", text=title))
                del self._titled[name]

    def _read_title(self, line: int, written: str, speaks: bool) -> None:
        title = tidy_title(re.sub(r"\s#\s.*", "", written) if speaks else written)
        said, rules = _title_says(fold(written)), title_rules(fold(title))
        self.hear(said)
        for name, value in rules.items():
            if self._titled.setdefault(name, (value, line, quoted(title)))[0] != value:
                first_line = self._titled[name][1]
                raise refused(
                    line, "{rule} was set to something else on line {line}", rule=typed(name), line=first_line
                )
        if self.title and not (said or rules):
            self.notes.append(warning(line, "no_rule", text=quoted(title)))
        self.title = self.title or title
