"""Writing a sheet out as a log or as CSV, in the reader's language. Both read back to the same scores."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...core.errors import FileError
from ...core.explaining import FEATS
from ...core.files import check_size
from ...core.item_words import LABELS
from ...core.language import t
from ...core.presets import PRESETS
from ...core.rules import HOUSE_RULES, house_rules_of
from ...core.score_items import ScoreItem, Scores, changes_of
from ...core.tiles import Hand, Tile
from ..judging.findings import JudgedSheet, RoundReport, sheet_of
from ..judging.judge import judge
from ..judging.needs import worth
from ..reading.headings import guarded
from ..reading.names import in_quotes
from ..reading.settings import starts_like_a_rule
from ..reading.spelling import typed, typed_value
from ..reading.titles import title_rules
from ..reading.words import KEYWORDS, ROUND, any_of, fold, unaccented
from ..sheets import Blocked, Bonus, Entry, Left, Opened, Penalty, Played, Scored, Sheet, SheetError, Shown
from ..sides import as_written, is_two_sided

_PLAIN_NAME = re.compile(r"[^\W\d_](?:[^\W_]|[ '.-])*")
_RESERVED = re.compile(rf"(?<![a-z])(?:{any_of(KEYWORDS)}|{ROUND}|and|y|total(?:e?s)?)(?![a-z])")
_BONUSES = (*FEATS, "agreed")


def to_log(report: JudgedSheet) -> str:
    """The sheet as a log, with every turn that is known."""
    sheet = sheet_of(report)
    names = report.names if all(map(_is_plain, report.names)) else tuple(map(in_quotes, report.names))
    lines = [f"{typed('Title')}: {sheet.title}"] if sheet.title else []
    lines.append(f"{_capital('players')}: {', '.join(names[: len(as_written(sheet)[1])])}")
    lines += (f"{name}: {value}" for name, value in _rule_rows(sheet))
    rounds = [(round, kept) for round, kept in zip(report.rounds, sheet.rounds, strict=True) if round.entries]
    # Without the rounds that do not count, and after a correction, a lead may be another player's.
    is_open = bool(rounds) and report.winner is None and not rounds[-1][1].needs_every_count
    counting = [kept for round, kept in rounds if round.stage == "scored" or round is rounds[-1][0]]
    again = iter(judge(replace(sheet, rounds=tuple(counting)), in_progress=True).rounds)
    number, is_upset = 0, False
    for round, _ in rounds:
        is_last = round is rounds[-1][0]
        leaders = next(again).leaders if round.stage == "scored" or is_last else ()
        is_led_wrongly = bool(round.history and leaders) and round.history[0].seat not in leaders
        written = [_log_line(names, entry) for entry in _entries_to_write(round)]
        is_sound = not (is_led_wrongly or round.faults)
        if round.stage == "scored":
            if not is_sound or (is_upset and not round.history):
                short = _as_points(report, round) if round.faults else _in_short(report, round)
                written = [*_commented(written), *(_log_line(names, entry) for entry in short)]
        elif not (is_last and is_sound and (is_open or round.stage == "playing")):
            lines += ["", "# " + t("This round does not count."), *_commented(written)]
            is_upset = True
            continue
        number += 1
        lines += ["", f"{typed('Round')} {number}", *written]
    scored = [round for round, _ in rounds if round.stage == "scored"]
    if scored and scored[-1].is_false_block and number == len(scored):
        lines += ["", f"{typed('Round')} {number + 1}"]  # the table has moved on
    return _within_limit("\n".join(lines) + "\n")


def to_csv(report: JudgedSheet) -> str:
    """The scored rounds as a grid. No name can become a formula, and no tile a date."""
    sheet = sheet_of(report)
    rounds, names = [round for round in report.rounds if round.stage == "scored"], as_written(sheet)[1]
    seats, has_pips = range(len(names)), all(round.outcome and not round.faults for round in rounds)
    rows: list[list[object]] = [[typed("Title"), guarded(sheet.title)]] if sheet.title else []
    rows += ([name, value] for name, value in _rule_rows(sheet))
    rows += [
        [_capital("cells"), typed("left" if has_pips else "scored")],
        [typed("Round"), *map(guarded, names)],
    ]
    for number, round in enumerate(rounds, start=1):
        points = _bare_points(report, round)
        rows.append([number, *(_cell(round.left[seat]) if has_pips else points[seat] for seat in seats)])
        for entry in _stated(report, round) if has_pips else _bonuses(report, round):
            label, value = _label(entry), getattr(entry, "points", None) or "x"
            rows.append([label, *(value if seat == entry.seat % len(names) else "" for seat in seats)])
        if any(round.penalties):
            rows.append(
                [typed("Penalty"), *(sum(round.penalties[seat :: len(names)]) or "" for seat in seats)]
            )
    rows.append([typed("Total score"), *report.scores[: len(names)]])
    return _within_limit(csv_text(rows))


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """Whatever a user typed must be `guarded` already."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    # Without the mark, Excel does not take the file for UTF-8.
    return text.getvalue() if text.getvalue().isascii() else f"\ufeff{text.getvalue()}"


def _is_plain(name: str) -> bool:
    folded = unaccented(fold(name))
    return (
        bool(_PLAIN_NAME.fullmatch(name)) and not _RESERVED.search(folded) and not starts_like_a_rule(folded)
    )


def _rule_rows(sheet: Sheet) -> Iterator[tuple[str, object]]:
    """The target, the agreed penalty, and each other rule that is not that of the game."""
    rules, game = sheet.rules, "standard"
    if is_two_sided(sheet):  # only a game for partners says that two names are four players
        for_partners = (name for name, preset in PRESETS.items() if preset.values.get("teams"))
        game = min(for_partners, key=lambda name: len(house_rules_of(rules, name)))
    if game != "standard" or "preset" in title_rules(fold(sheet.title)):  # a title would set its own
        yield _capital("preset"), typed(game)
    always = ("target", "false_pass", "penalty") if rules.false_pass == "deduct" else ("target", "false_pass")
    wanted = {*always, *house_rules_of(rules, game)} - {"players"}
    for name in filter(wanted.__contains__, HOUSE_RULES):
        value = getattr(rules, name)
        yield _capital(name), _bracketed(value) if isinstance(value, Tile) else typed_value(value)


def _capital(name: str) -> str:
    return typed(name).capitalize()


def _entries_to_write(round: RoundReport) -> list[Entry]:
    """The entries, with each `on` spelled out and the hands that were shown at the end as `Left` lines."""
    turns = iter(round.history)
    entries = [
        Played(entry.seat, next(turns).move) if isinstance(entry, Played) and round.history else entry
        for entry in round.entries
    ]
    if round.outcome is None:
        return entries
    end = max((at + 1 for at, entry in enumerate(entries) if isinstance(entry, Played)), default=0)
    by_count = {seat for seat, held in enumerate(round.left) if isinstance(held, int)}
    return [
        *entries[:end],
        *(entry for entry in entries[end:] if isinstance(entry, Shown) and entry.seat in by_count),
        *(left for left in _lefts(round) if left.held != () or not round.history),
        *(entry for entry in entries[end:] if not isinstance(entry, Shown | Left)),
    ]


def _lefts(round: RoundReport) -> list[Left]:
    return [Left(seat, held) for seat, held in enumerate(round.left) if held is not None]


def _in_short(report: JudgedSheet, round: RoundReport) -> list[Entry]:
    if round.outcome is None:
        return list(round.entries)
    return [*_lefts(round), *_stated(report, round), *_penalties(round)]


def _as_points(report: JudgedSheet, round: RoundReport) -> list[Entry]:
    points = _bare_points(report, round)
    scored = (Scored(side, points[side]) for side in range(len(report.rules.sides)))
    return [*scored, *_bonuses(report, round), *_penalties(round)]


def _bare_points(report: JudgedSheet, round: RoundReport) -> Scores:
    """Bonuses and penalties have their own lines, and the rules make the reset again."""
    apart = (*_BONUSES, "penalty", "reset")
    return changes_of(report.rules, (item for item in round.items if item.kind not in apart))


def _penalties(round: RoundReport) -> list[Penalty]:
    return [Penalty(seat, cost) for seat, cost in enumerate(round.penalties) if cost]


def _stated(report: JudgedSheet, round: RoundReport) -> list[Entry]:
    """What a round in short must say besides its counts: who opened or blocked, and its bonuses."""
    rules, entries = report.rules, list[Entry]()
    if round.went_out is None and rules.block_tie == "opener":
        # Where the opener is not known, it is enough that a player of the same side is named.
        entries += map(Opened, round.leaders[:1] if round.opener is None else [round.opener])
    if round.blocker is not None and rules.block_winner == "blocker":
        entries.append(Blocked(round.blocker))
    return [*entries, *_bonuses(report, round)]


def _bonuses(report: JudgedSheet, round: RoundReport) -> list[Entry]:
    return [_bonus(report, item) for item in round.items if item.kind in _BONUSES]


def _bonus(report: JudgedSheet, item: ScoreItem) -> Bonus:
    is_by_the_rules = item.kind in FEATS and item.points == worth(report.rules, item.kind)
    return Bonus(item.seat, item.kind) if is_by_the_rules else Bonus(item.seat, "agreed", item.points)


def _label(entry: Entry) -> str:
    return typed(LABELS[entry.kind] if isinstance(entry, Bonus) else type(entry).__name__)


def _log_line(names: tuple[str, ...], entry: Entry) -> str:
    name = names[entry.seat]
    match entry:
        case Played(move=move):
            return f"{name}: {' '.join(map(typed, str(move).split()))}"
        case Shown(tile=tile):
            return f"{_label(entry)} {name}: {tile}"
        case Left(held=int(pips)):
            return f"{_label(entry)} {name}: {pips} {typed('pip' if pips == 1 else 'pips')}"
        case Left(held=tuple(tiles)):
            return f"{_label(entry)} {name}: {', '.join(map(str, tiles)) or typed('out')}"
        case Scored(points=points):
            return f"{_label(entry)} {name}: {points}"
        case Penalty(points=int(points)) | Bonus(points=int(points)):
            return f"{_label(entry)} {name}: {points} {typed('points')}"
    return f"{_label(entry)} {name}"


def _commented(lines: list[str]) -> list[str]:
    return [f"# {line}" for line in lines]


def _cell(held: Hand | int | None) -> object:
    if held is None:
        return ""
    if isinstance(held, int):
        return held or _bracketed(Tile(0, 0))
    return " ".join(map(_bracketed, held)) or typed("out")


def _bracketed(tile: Tile) -> str:
    return f"[{tile.high}|{tile.low}]"


def _within_limit(text: str) -> str:
    try:
        check_size(len(text.encode()))
    except FileError as error:
        raise SheetError(t("cannot write the sheet: {cause}", cause=error)) from None
    return text
