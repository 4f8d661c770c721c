"""Judging a pad's rounds. A target that nobody stated is no evidence, so it is found from the scores."""

from dataclasses import replace

from ...core.limits import MAX_TARGET
from ...core.scoring import match_winner
from ..judging.findings import JudgedSheet, sheet_of
from ..judging.judge import judge
from ..sheets import Scored, Sheet, SheetRound

TARGETS = (100, 150, 200, 250, 300, 500, MAX_TARGET)


def judged(sheet: Sheet, states_a_target: bool) -> JudgedSheet:
    """Unless it is stated, the target is the game's own or the next that nobody reached before the end."""
    rules, end = sheet.rules, len(sheet.rounds)
    while end and _is_blank(sheet.rounds[end - 1]):  # a spreadsheet may fill the rows after the last round
        end -= 1
    targets = [rules.target, *(it for it in TARGETS if it > rules.target and not states_a_target)]
    report = judge(replace(sheet, rules=replace(rules, target=targets[-1]), rounds=sheet.rounds[:end]))
    before_the_last = set([round.scores for round in report.rounds if round.entries][:-1])
    for rules in (replace(sheet.rules, target=target) for target in targets):
        if all(match_winner(rules, scores) is None for scores in before_the_last):
            break
    winner = match_winner(rules, report.scores)
    if winner is None and end < len(sheet.rounds):
        return judge(replace(sheet, rules=rules))
    return JudgedSheet(replace(sheet_of(report), rules=rules), report.rounds, report.scores, winner)


def _is_blank(round: SheetRound) -> bool:
    return bool(round.entries) and all(isinstance(it, Scored) and not it.points for it in round.entries)
