"""A round's result in plain words, the same for every front end. The words follow the outcome's items."""

from collections.abc import Sequence

from .item_words import (
    AWARD,
    AWARD_LESS_OWN,
    FEWEST_PIPS,
    GAINS,
    LABELS,
    LAID_THE_LAST_TILE,
    LOSSES,
    LOWEST_HAND,
    ON_A_SHEET,
    WENT_OUT,
    WON_THE_BLOCK,
    Sentences,
)
from .language import mark, t, tn
from .names import is_you, said_of, shown_name, shown_names
from .phrases import MINUS, listed, signed
from .rules import Rules
from .score_items import ItemKind, ScoreItem
from .scoring import Outcome, award_terms, block_counts, lowest_sides

FEATS: tuple[ItemKind, ...] = ("both_ends", "double_blank", "opening_pass", "all_pass")
"""The bonuses that a table calls out."""

_FROM_THE_PIPS = ("award", "loss", "written")


class _OfPeople:
    """Each name is one person's: `Ben scores 12: Ana's 7 and Cy's 5.`"""

    def said(self, who: Sequence[str], sentences: Sentences, **values: object) -> str:
        return said_of(who, *sentences[:3], **values)

    def held(self, name: str, pips: int) -> str:
        """One hand's pips, as an entry in a list."""
        if is_you(name):
            return tn("your {count}", "your {count}", pips)
        return t("{name}'s {pips}", name=shown_name(name), pips=pips)


class _OfAnySide:
    """A name may be anything: `Us: +12 (12 left by Them).`"""

    def said(self, who: Sequence[str], sentences: Sentences, **values: object) -> str:
        return t(sentences[3], side=listed(shown_names(who)), **values)

    def held(self, name: str, pips: int) -> str:
        return t("{pips} left by {side}", side=shown_name(name), pips=pips)


_Voice = _OfPeople | _OfAnySide


def side_name(rules: Rules, names: Sequence[str], seat: int) -> str:
    """The name of this seat's side: `Ana`, or `Ana and Cy`."""
    return listed(shown_names(side_names(rules, names, seat)))


def side_names(rules: Rules, names: Sequence[str], seat: int) -> list[str]:
    return [names[member] for member in rules.sides[rules.side_of(seat)]]


def explain_outcome(
    rules: Rules, names: Sequence[str], outcome: Outcome, *, on_a_sheet: bool = False
) -> list[str]:
    """A round's end, a sentence a line: who won, the counts that decided it, and each item.

    A name `on_a_sheet` may be `Us` or `The Smiths`, so there no verb or possessive has to agree with one.
    """
    voice = _OfAnySide() if on_a_sheet else _OfPeople()
    lines = [_headline(voice, rules, names, outcome), *_counts(voice, rules, names, outcome)]
    if outcome.kind == "block" and _is_shared(rules, outcome):
        lines.append(_shared_count(_lowest(rules, outcome), outcome))
    if outcome.winner is None and rules.block_tie == "carry":
        lines.append(t("The next round is worth 2."))
    return [*lines, *(_item(voice, rules, names, item, outcome) for item in _once_each(outcome.items))]


def call_out(item: ScoreItem) -> str | None:
    """What the table hears as a bonus is earned: `¡Capicúa! +25`."""
    return f"¡{t(LABELS[item.kind])}! {signed(item.points)}" if item.kind in FEATS else None


def arithmetic(rules: Rules, names: Sequence[str], outcome: Outcome) -> str:
    """A round on one line, for a score sheet: `blocked: 9 + 12 − 4 = 17; penalty: Ben −10`."""
    ending = mark("blocked: {working}") if outcome.kind == "block" else mark("domino: {working}")
    return "; ".join([t(ending, working=_working(rules, names, outcome)), *extras(names, outcome.items)])


def extra_items(items: Sequence[ScoreItem]) -> list[ScoreItem]:
    """The items that a score sheet names, because the pips left do not account for them."""
    return [item for item in items if item.kind not in _FROM_THE_PIPS]


def extras(names: Sequence[str], items: Sequence[ScoreItem]) -> list[str]:
    """Those items in short, such as `penalty: Ben −10`."""
    return [
        t(ON_A_SHEET[it.kind], name=shown_name(names[it.seat]), points=signed(it.points))
        for it in _once_each(extra_items(items))
    ]


def _once_each(items: Sequence[ScoreItem]) -> list[ScoreItem]:
    """A reset is an item for every side, and is told once."""
    return [item for item in items if item.kind != "reset" or item.seat == 0]


def _headline(voice: _Voice, rules: Rules, names: Sequence[str], outcome: Outcome) -> str:
    if outcome.winner is None:
        return t("Nobody can play, and the round is a tie.")
    winner, side = [names[outcome.winner]], side_names(rules, names, outcome.winner)
    if outcome.kind == "domino":
        return voice.said(winner, WENT_OUT)
    if _is_shared(rules, outcome) or rules.block_winner == "blocker":
        why = voice.said(side, WON_THE_BLOCK)
    elif rules.block_winner == "hand":
        why = voice.said(winner, LOWEST_HAND)
    else:
        why = voice.said(side, FEWEST_PIPS)
    return " ".join([t("Nobody can play."), why])


def _counts(voice: _Voice, rules: Rules, names: Sequence[str], outcome: Outcome) -> list[str]:
    """The counts that were compared or lost, where the hands alone do not show them."""
    if outcome.blocker is not None:
        (one, own), (other, theirs) = block_counts(rules, outcome.pips, outcome.blocker).items()
        against = voice.held(names[other], theirs)
        return [voice.said([names[one]], LAID_THE_LAST_TILE, pips=_pips(own), theirs=against)]
    is_compared = outcome.kind == "block" and rules.block_winner == "side"
    if not rules.teams or not (is_compared or rules.scoring == "subtract"):
        return []
    pairs = [
        (side_name(rules, names, one), outcome.pips[one], outcome.pips[other]) for one, other in rules.sides
    ]
    return [f"{side}: {one} + {other} = {_pips(one + other)}" for side, one, other in pairs]


def _shared_count(pips: str, outcome: Outcome) -> str:
    if outcome.winner is None:
        return t("The lowest count, {pips}, is shared, so there is no award.", pips=pips)
    return t("The lowest count, {pips}, is shared, so the side that opened wins.", pips=pips)


def _is_shared(rules: Rules, outcome: Outcome) -> bool:
    return len(lowest_sides(rules, block_counts(rules, outcome.pips, outcome.blocker))) > 1


def _lowest(rules: Rules, outcome: Outcome) -> str:
    return _pips(min(block_counts(rules, outcome.pips, outcome.blocker).values()))


def _pips(count: int) -> str:
    return tn("{count} pip", "{count} pips", count)


def _item(voice: _Voice, rules: Rules, names: Sequence[str], item: ScoreItem, outcome: Outcome) -> str:
    """`Ana loses 10 for passing falsely.` An award of pips names the hands that it came from."""

    def hands(seats: list[int]) -> str:
        return listed(voice.held(names[seat], outcome.pips[seat]) for seat in seats)

    if item.kind == "reset":
        return t("Every side has scored, so all scores go back to 0.")
    side, change = side_names(rules, names, item.seat), signed(item.points)
    if item.kind == "award" and rules.award_from != "one":
        added, taken_off = _terms(rules, item.seat, outcome)
        sentences = AWARD_LESS_OWN if taken_off else AWARD
        return voice.said(
            side, sentences, points=item.points, change=change, hands=hands(added), own=hands(taken_off)
        )
    by_kind = LOSSES if item.points < 0 or item.kind not in GAINS else GAINS
    return voice.said(side, by_kind[item.kind], points=abs(item.points), change=change)


def _working(rules: Rules, names: Sequence[str], outcome: Outcome) -> str:
    if outcome.winner is None:
        return t("a tie on {pips}, so no award", pips=_lowest(rules, outcome))
    if rules.award_from == "one":
        return t("1 for the round")
    if rules.scoring == "subtract":
        losses = [item for item in outcome.items if item.kind == "loss"]
        return ", ".join(f"{side_name(rules, names, it.seat)} {signed(it.points)}" for it in losses) or "0"
    added, taken_off = (
        [str(outcome.pips[seat]) for seat in seats] for seats in _terms(rules, outcome.winner, outcome)
    )
    working = f" {MINUS} ".join([" + ".join(added), *taken_off])
    return working if working == str(outcome.award) else f"{working} = {outcome.award}"


def _terms(rules: Rules, winner: int, outcome: Outcome) -> tuple[list[int], list[int]]:
    """`award_terms`, without the hands that have no pips."""
    added, taken_off = award_terms(rules, winner, outcome.kind == "block")
    return (
        [seat for seat in added if outcome.pips[seat]] or added[:1],
        [seat for seat in taken_off if outcome.pips[seat]],
    )
