"""The facts of partners play: whose number is whose, and who will go out first."""

from collections.abc import Iterator

from ...core.language import mark, t
from ..wording import lacked_suits, suit
from .sequels import (
    LONG_SUIT,
    PLAIN_GAP,
    Condition,
    Fact,
    Sequel,
    holds_any,
    is_stuck,
    reply_figures,
    stuck_figures,
)


def keeps_the_partner_playing(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    partner = better.known.partner
    if partner is None or worse.stuck(partner) - better.stuck(partner) < PLAIN_GAP or worse.block_chance == 1:
        return
    name, figures = better.names[partner], stuck_figures(better, worse, partner)
    if worse.stuck(partner) == 1:
        merit = t("leaves open a number that {name} can still hold", name=name)
        drawback = t("shuts out {name}, who can hold no {suits}", name=name, suits=lacked_suits(worse.ends))
        yield Fact(merit, drawback, ("winning", "losses"), figures)
    else:
        merit = t("leaves ends that are likelier to suit {name}", name=name)
        drawback = t("leaves ends that are less likely to suit {name}", name=name)
        yield Fact(merit, drawback, ("winning", "losses"), figures, _is_served(better, worse, partner))


def keeps_the_partners_lead(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    if better.view.leader == better.known.partner and (told := _covered_lead(worse, better)):
        merit = t("keeps open the {number} that {name} opened with", **told)
        yield Fact(merit, t("covers the {number} that {name} opened with", **told), ("winning", "losses"))


def covers_their_lead(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    if better.view.leader != better.known.partner and (told := _covered_lead(better, worse)):
        drawback = t("leaves open the {number} that {name} opened with", **told)
        yield Fact(t("covers the {number} that {name} opened with", **told), drawback, ("winning", "gains"))


def keeps_the_partners_number(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    if (partner := better.known.partner) is None:
        return
    for number in better.known.brought_by(partner):
        if number in better.ends and number not in worse.ends:
            if number in better.view.ends:
                merit = mark("keeps open the {number} that {name} brought")
                drawback = mark("covers the {number} that {name} brought")
            else:
                merit = mark("opens the {suit} again for {name}, who brought them")
                drawback = mark("misses the chance to open the {suit} again for {name}, who brought them")
            yield _of_a_number(better, partner, number, merit, drawback)


def covers_their_number(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    for rival in better.known.others[::2] if better.view.rules.teams else ():
        for number in better.known.brought_by(rival):
            if number in worse.ends and number not in better.ends:
                if number in better.view.ends:
                    merit = mark("covers the {number} that {name} brought")
                    drawback = mark("leaves open the {number} that {name} brought")
                else:
                    merit = mark("does not open the {suit} again for {name}, who brought them")
                    drawback = mark("opens the {suit} again for {name}, who brought them")
                yield _of_a_number(better, rival, number, merit, drawback)


def squares_the_ends(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    """The same tile could square them to the other number, which counts as missing it."""
    if better.replies > worse.replies or not any(_squaring(worse, better)):
        yield from _squaring(better, worse)


def plays_for_the_first_out(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    view, partner = better.view, better.known.partner
    if partner is None or not view.history or 1 in (better.block_chance, worse.block_chance):
        return
    first = _first_out(better)
    name = better.names[first]
    if first == view.seat:
        if better.replies > worse.replies and better.stuck(partner) > worse.stuck(partner):
            yield Fact(
                t("plays for your own hand, since you go out first if nobody passes"),
                t("leaves you less to play, though you go out first if nobody passes"),
                ("winning",),
                reply_figures(better, worse),
            )
    elif first == partner:
        if worse.stuck(partner) - better.stuck(partner) >= PLAIN_GAP and worse.replies > better.replies:
            yield Fact(
                t("plays for {name}, who goes out first if nobody passes", name=name),
                t("plays for your own hand, though {name} goes out first if nobody passes", name=name),
                ("winning",),
                stuck_figures(better, worse, partner),
                _is_served(better, worse, partner),
            )
    elif first != better.next and better.stuck(first) - worse.stuck(first) >= PLAIN_GAP:
        yield Fact(
            t("leaves harder ends for {name}, who goes out first if nobody passes", name=name),
            t("leaves easier ends for {name}, who goes out first if nobody passes", name=name),
            ("winning",),
            stuck_figures(better, worse, first),
            is_stuck(better, first),
        )


def _squaring(after: Sequel, other: Sequel) -> Iterator[Fact]:
    number, partner, rival = after.squared, after.known.partner, after.next
    if partner is None or number is None or number == other.squared or after.block_chance == 1:
        return
    told = {"suit": suit(number), "name": after.names[partner], "next": after.names[rival]}
    drawback = t("misses the chance to square the ends to {suit}", **told)
    if after.replies >= LONG_SUIT:
        merit = t("squares the ends to {suit}, of which you hold {held} more", held=after.replies, **told)
        yield Fact(merit, drawback, ("winning", "gains"))
    if after.replies and after.stuck(rival) - other.stuck(rival) >= PLAIN_GAP:
        merit = t("squares the ends to {suit}, which you hold and {next} is likelier to lack", **told)
        figures = stuck_figures(after, other, rival)
        yield Fact(merit, drawback, ("winning", "gains"), figures, is_stuck(after, rival))
    if number in after.known.brought_by(partner):
        merit = t("squares the ends to {suit}, which {name} brought", **told)
        yield Fact(merit, drawback, ("winning", "gains"), condition=_holds(after, partner, number))


def _first_out(after: Sequel) -> int:
    """The seat that goes out first if nobody passes."""
    sizes = {seat: after.view.hand_sizes[seat] for seat in after.known.others}
    sizes[after.view.seat] = len(after.kept)
    return min(sizes, key=sizes.__getitem__)


def _covered_lead(covering: Sequel, other: Sequel) -> dict[str, object] | None:
    """The number and the name, if only this move covers a number that another seat chose to lead.

    A lead is the plainest sign that a player can give, so these facts ask nothing of the hidden hands.
    """
    view, number = covering.view, covering.move.on
    if not view.rules.teams or view.leader is None or view.leader == view.seat or number is None:
        return None
    was_led = number in (view.history[0].move.tile or ()) and number in covering.known.brought_by(view.leader)
    is_covered = number in other.ends and number not in covering.ends
    return {"number": number, "name": covering.names[view.leader]} if was_led and is_covered else None


def _of_a_number(after: Sequel, seat: int, number: int, merit: str, drawback: str) -> Fact:
    told = {"number": number, "suit": suit(number), "name": after.names[seat]}
    return Fact(
        t(merit, **told), t(drawback, **told), ("winning", "losses"), condition=_holds(after, seat, number)
    )


def _holds(after: Sequel, seat: int, number: int) -> Condition:
    told = {"suit": suit(number), "name": after.names[seat]}
    return Condition(
        lambda deals: holds_any(deals, [seat], [number]),
        lambda share: t(
            "Judging by the play so far, {name} holds {suit} in {share} of the deals.", share=share, **told
        ),
    )


def _is_served(better: Sequel, worse: Sequel, seat: int) -> Condition:
    return Condition(
        lambda deals: holds_any(deals, [seat], better.ends) & ~holds_any(deals, [seat], worse.ends),
        lambda share: t(
            "Judging by the play so far, only {move} leaves {name} something to play "
            "in {share} of the deals.",
            share=share,
            name=better.names[seat],
            move=better,
        ),
    )
