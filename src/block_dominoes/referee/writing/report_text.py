"""A report in words, for the terminal and the page alike."""

import textwrap
import unicodedata

from ...core.explaining import arithmetic, explain_outcome, extras
from ...core.language import mark, t, tn
from ...core.phrases import MINUS, listed, signed
from ...core.rules import Rules, house_rules_of
from ..judging.findings import JudgedSheet, ProvenFalsePass, RoundReport, sheet_of
from ..judging.judge import missing
from ..reading.spelling import typed_value
from ..sheets import Note, Scored, Sheet
from ..sides import as_written, side_label

_WIDTH = 79
_READINGS = {
    None: mark("Read as a log: what each player had left is scored by the rules."),
    "left": mark("The cells were read as what each player had left."),
    "scored": mark("The cells were read as points won."),
    "totals": mark("The cells were read as running totals."),
}
_OTHER_READINGS = {
    "left": " For points won, use --cells scored.",
    "scored": " For pips left, use --cells left.",
    "totals": " For each round's own points, use --cells scored.",
}
# By what proved a pass false: without a line, and with one.
_PROOFS = {
    "laid": (
        mark("The open ends were {ends}, and {tile} fitted: {name} laid it."),
        mark("The open ends were {ends}, and {tile} fitted: {name} laid it on line {line}."),
    ),
    "shown": (
        mark("The open ends were {ends}, and {tile} fitted: {name} showed it."),
        mark("The open ends were {ends}, and {tile} fitted: {name} showed it on line {line}."),
    ),
    "left": (
        mark("The open ends were {ends}, and {tile} fitted: {name} was left with it."),
        mark("The open ends were {ends}, and {tile} fitted: {name} was left with it on line {line}."),
    ),
}


def report_text(report: JudgedSheet) -> str:
    """How the sheet was read, the score sheet, the standing, and the findings."""
    sheet = sheet_of(report)
    reading = reading_of(sheet) + _OTHER_READINGS.get(sheet.cells or "", "")
    opening = [reading, *filter(None, [sheet.title]), _agreed(report.rules)]
    listing = [
        textwrap.fill(str(note), _WIDTH, subsequent_indent="  ", break_on_hyphens=False)
        for note in sorted(findings(report), key=lambda note: note.line or 0)
    ]
    if not report.false_passes and any(round.history for round in report.rounds):
        listing.append("No false pass came to light.")
    parts = [opening, _score_sheet(report), [standing(report)], listing]
    return "\n\n".join("\n".join(part) for part in parts if part)


def reading_of(sheet: Sheet) -> str:
    entries = (entry for round in sheet.rounds for entry in round.entries)
    if sheet.cells is None and any(isinstance(entry, Scored) for entry in entries):
        return t("Read as a log: points won stand as written, and what was left is scored by the rules.")
    return t(_READINGS[sheet.cells])


def standing(report: JudgedSheet) -> str:
    rules, scores = report.rules, report.scores
    if report.winner is not None:
        return t("Winner: {side}.", side=side_label(sheet_of(report), report.winner))
    if rules.scoring == "subtract":
        reached, goal = (
            min(scores) <= -rules.target,
            t("Play goes on until a score falls to {score}.", score=signed(-rules.target)),
        )
    else:
        reached, goal = max(scores) >= rules.target, t("Playing to {target}.", target=rules.target)
    return t("The highest score is shared, so another round is played.") if reached else goal


def findings(report: JudgedSheet, round: RoundReport | None = None) -> list[Note]:
    """The false passes and then the other notes, of this round or else of the whole sheet."""
    part = round or report
    return [*(false_pass_note(report, found) for found in part.false_passes), *part.notes]


def false_pass_note(report: JudgedSheet, found: ProvenFalsePass) -> Note:
    """The pass, the ends at the time, the tile, where that came to light, and what follows."""
    if found.line:
        charge = t("{name} passed falsely.", name=found.player)
    else:
        charge = t("{name} passed falsely at turn {turn}.", name=found.player, turn=found.turn + 1)
    story = _PROOFS[found.proof][bool(found.proof_line)]
    proof = t(story, ends=listed(found.ends), tile=found.tile, name=found.player, line=found.proof_line)
    return Note(
        found.line, " ".join([charge, proof, *_ruling(report.rules, report.rounds[found.round], found)])
    )


def _ruling(rules: Rules, round: RoundReport, found: ProvenFalsePass) -> list[str]:
    if rules.false_pass == "deduct":
        if round.stage == "scored":
            return [tn("It costs {count} point.", "It costs {count} points.", rules.penalty)]
        return [
            tn(
                "It costs {count} point when the round ends.",
                "It costs {count} points when the round ends.",
                rules.penalty,
            )
        ]
    laid = next((turn for turn in round.history[found.turn :] if turn.move.tile), None)
    if laid and laid.seat == found.seat:
        return [t("{name} had to play {tile}, and has played since.", name=found.player, tile=found.tile)]
    duty = t("{name} had to play {tile}.", name=found.player, tile=found.tile)
    if laid is None:
        return [duty]
    if found.line is None and round.stage != "scored":  # the score keeper can still wind back
        return [duty, t("If the table plays on, the round stands as played.")]
    return [duty, t("The table played on, so the round stands as played.")]


def round_lines(report: JudgedSheet, round: RoundReport) -> list[str]:
    """How a round ended and its arithmetic, a sentence a line."""
    if round.outcome is None:
        return [round_summary(report, round)]
    headline, *lines = explain_outcome(*as_written(sheet_of(report)), round.outcome, on_a_sheet=True)
    if round.outcome.blocker is not None and round.blocker is None:
        lines[0] = t("It makes no difference who laid the last tile.")
    return [headline, *lines]


def round_summary(report: JudgedSheet, round: RoundReport) -> str:
    """The same on one line."""
    if round.stage == "surplus":
        return t("not counted: the match was won before it")
    if round.changes is None:
        return t("not scored yet: {cause}", cause=missing(sheet_of(report), round))
    if round.outcome is not None:
        return arithmetic(*as_written(sheet_of(report)), round.outcome)
    return "; ".join([t("points as written"), *extras(report.names, round.items)])


def _agreed(rules: Rules) -> str:
    changed = [
        f"{name.replace('_', ' ')} {typed_value(getattr(rules, name))}; "
        for name in house_rules_of(rules)
        if name not in ("players", "target", "false_pass", "penalty")
    ]
    penalty = f"costs {rules.penalty}" if rules.false_pass == "deduct" else "means forced play"
    return f"Rules: target {rules.target}; {''.join(changed)}a false pass {penalty}."


def _score_sheet(report: JudgedSheet) -> list[str]:
    """A column for each side, with the round's change and the running score."""
    seats = [side[0] for side in report.rules.sides]
    rows = [["Round", *(side_label(sheet_of(report), seat) for seat in seats), ""]]
    digits = max((len(_number(score)) for round in report.rounds for score in round.scores), default=1)
    for number, round in enumerate(report.rounds, start=1):
        if round.entries:
            cells = [_cell(round, seat, digits) for seat in seats]
            rows.append([str(number), *cells, round_summary(report, round)])
    rows.append(["Total", *(_number(report.scores[seat]) for seat in seats), ""])
    widths = [max(_columns(row[at]) for row in rows) for at in range(len(seats) + 1)]
    return [
        "   ".join(
            [*(" " * (w - _columns(cell)) + cell for w, cell in zip(widths, row, strict=False)), row[-1]]
        ).rstrip()
        for row in rows
    ]


def _cell(round: RoundReport, seat: int, digits: int) -> str:
    if round.changes is None:
        return ""
    change = f"({signed(round.changes[seat])}) " if round.changes[seat] else ""
    return change + _number(round.scores[seat]).rjust(digits)


def _number(score: int) -> str:
    return str(score).replace("-", MINUS)


def _columns(text: str) -> int:
    """How many columns of a terminal this text fills."""
    if text.isascii():
        return len(text)
    visible = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)
