"""The rules and a round's arithmetic in plain words, the same for every front end."""

from collections.abc import Sequence

from .phrases import MINUS, counted, listed
from .rules import Rules
from .scoring import Outcome, award_terms, score_round, side_totals

_LAYOUTS = {
    "branch": "A double lies crosswise and opens two ends, so the layout branches.",
    "line": "A double lies crosswise and opens one end, so the layout stays a line.",
    "spinner": "The first double is played from all four sides. Later doubles open one end.",
}
_AWARDS = {
    "difference": "Going out wins the opponents' pips. A block wins their pips minus your own.",
    "opponents": "The winner scores the opponents' pips, after a block too.",
    "all": "The winner scores every pip left in any hand.",
}


def side_name(rules: Rules, names: Sequence[str], seat: int) -> str:
    """The name of this seat's side: `Ana`, or `Ana and Cy`."""
    return listed(names[member] for member in rules.sides[rules.side_of(seat)])


def arithmetic(rules: Rules, outcome: Outcome) -> str:
    """The award, spelled out: `blocked: 9 + 12 − 4 = 17`."""
    totals = side_totals(rules, outcome.pips)
    if outcome.winner is None:
        return f"blocked: a tie on {counted(min(totals), 'pip')}, so no award"
    blocked = outcome.kind == "block"
    added, taken_off = award_terms(rules, totals, rules.side_of(outcome.winner), blocked)
    terms = [total for total in added if total] or [0]
    working = " + ".join(map(str, terms)) + "".join(f" {MINUS} {total}" for total in taken_off)
    result = working if working == str(outcome.award) else f"{working} = {outcome.award}"
    return f"{'blocked' if blocked else 'domino'}: {result}"


def explain_outcome(rules: Rules, names: Sequence[str], outcome: Outcome) -> list[str]:
    """A round's end, a sentence a line: who won, the partners' totals, the arithmetic, any losses."""
    lines = [_headline(rules, names, outcome)]
    if rules.teams:
        for first, second in rules.sides:
            one, other = outcome.pips[first], outcome.pips[second]
            lines.append(f"{side_name(rules, names, first)}: {one} + {other} = {counted(one + other, 'pip')}")
    lines.append(arithmetic(rules, outcome))
    went_out = outcome.winner if outcome.kind == "domino" else None
    unpenalised = score_round(rules, outcome.pips, went_out).changes
    for seat, *_ in rules.sides:
        side = side_name(rules, names, seat)
        if unpenalised[seat] < 0:
            lines.append(f"{side}: {MINUS}{-unpenalised[seat]} for the pips left")
        if penalty := unpenalised[seat] - outcome.changes[seat]:
            lines.append(f"{side}: {MINUS}{penalty} for passing falsely")
    return lines


def rules_card(rules: Rules) -> list[tuple[str, str]]:
    """What this table has agreed, as (heading, sentence) pairs."""
    return [
        ("Deal", _deal(rules)),
        ("Opening", _opening(rules)),
        ("Doubles", _LAYOUTS[rules.layout]),
        ("False pass", _false_pass(rules)),
        ("Scoring", _scoring(rules)),
        ("Match", _match(rules)),
    ]


def _headline(rules: Rules, names: Sequence[str], outcome: Outcome) -> str:
    if outcome.winner is None:
        return "Nobody can play, and the round is a tie."
    if outcome.kind == "domino":
        return f"{names[outcome.winner]} went out."
    return f"Nobody can play. {side_name(rules, names, outcome.winner)} had the fewest pips."


def _deal(rules: Rules) -> str:
    who = "Two pairs of partners" if rules.teams else f"{rules.players} players"
    spare = len(rules.tiles) - rules.players * rules.hand_size
    rest = f"The boneyard of {counted(spare, 'tile')} is never drawn." if spare else "There is no boneyard."
    return f"{who}, {counted(rules.hand_size, 'tile')} each, from the double-{rules.top} set. {rest}"


def _opening(rules: Rules) -> str:
    agreed = f"{rules.agreed_tile}, or else " if rules.agreed_tile else ""
    forced = f"highest double opens; with no double dealt, {agreed}the heaviest tile."
    if rules.opening == "winner":
        return f"The last round's winner leads any tile. At the start and after a tie, the {forced}"
    return f"The {forced}"


def _false_pass(rules: Rules) -> str:
    if rules.false_pass == "deduct":
        return (
            f"A pass with a tile that fits stands, is announced, and costs {counted(rules.penalty, 'point')}."
        )
    return "A pass with a tile that fits does not stand: the player must play."


def _scoring(rules: Rules) -> str:
    if rules.scoring == "subtract":
        return "Each side loses its own pips, except a side that went out. A tied block moves no pips."
    return f"{_AWARDS[rules.award_from]} A tied block scores nothing."


def _match(rules: Rules) -> str:
    if rules.scoring == "subtract":
        return f"The match ends when a score falls to {MINUS}{rules.target}. The highest score wins."
    return f"The first to {counted(rules.target, 'point')} wins."
