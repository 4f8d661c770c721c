"""The facts about the regional games' bonuses."""

from collections.abc import Iterator

from ...core.language import mark, t
from ...core.score_items import ItemKind, ScoreItem, items_in_play, paid
from ...core.tiles import Tile
from ...core.views import View
from ..wording import percent, suits
from .sequels import PLAIN_GAP, Fact, Sequel, all_are_stuck, is_stuck, stuck_figures


def plays_for_a_pase_corrido(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    bonus = _worth(better.view, "all_pass")
    more, less = (it.all_stuck if bonus and it.replies else 0.0 for it in (better, worse))
    if more - less < PLAIN_GAP:
        return
    if more < 1:
        merit = mark("leaves only {suits} open, which may bring a pase corrido worth {bonus}")
    elif better.squared is None:
        merit = mark("leaves only {suits} open, which nobody else holds, for a pase corrido worth {bonus}")
    else:
        merit = mark("squares the ends to {suits}, which nobody else holds, for a pase corrido worth {bonus}")
    figures = t(
        "By the count, the chance of a pase corrido is {own} after {better}, and {other} after {worse}.",
        own=percent(more),
        other=percent(less),
        better=better,
        worse=worse,
    )
    yield Fact(
        t(merit, suits=suits(better.ends), bonus=bonus),
        t("gives up a better chance of a pase corrido worth {bonus}", bonus=bonus),
        ("gains", "losses"),
        figures,
        all_are_stuck(better),
    )


def plays_for_a_pase_de_salida(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    bonus, rival = _worth(better.view, "opening_pass"), better.next
    if bonus and not better.view.history and better.stuck(rival) - worse.stuck(rival) >= PLAIN_GAP:
        told = {"name": better.names[rival], "bonus": bonus}
        yield Fact(
            t("makes {name} likelier to pass, for a pase de salida worth {bonus}", **told),
            t("gives up a better chance of a pase de salida worth {bonus}", bonus=bonus),
            ("gains", "losses"),
            stuck_figures(better, worse, rival),
            is_stuck(better, rival),
        )


def keeps_a_capicua(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    def is_ready(after: Sequel) -> bool:
        return all(not it.is_double and {it.high, it.low} <= set(after.ends) for it in after.kept)

    bonus = better.view.rules.both_ends_bonus
    if bonus and len(better.kept) == 1 and is_ready(better) and not is_ready(worse):
        yield Fact(
            t(
                "keeps {tile} for last, which is a capicúa worth {bonus} if both its numbers stay open",
                tile=better.kept[0],
                bonus=bonus,
            ),
            t("misses the chance to set up a capicúa worth {bonus}", bonus=bonus),
            ("gains",),
        )


def keeps_a_chuchazo(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    def is_ready(after: Sequel) -> bool:
        return after.kept == (Tile(0, 0),) and 0 in after.ends

    bonus = better.view.rules.double_blank_bonus
    if bonus and is_ready(better) and not is_ready(worse):
        yield Fact(
            t("keeps 0-0 for last, which is a chuchazo worth {bonus} if a 0 stays open", bonus=bonus),
            t("misses the chance to set up a chuchazo worth {bonus}", bonus=bonus),
            ("gains",),
        )


def _worth(view: View, kind: ItemKind) -> int:
    """What the seat's next pass bonus would pay. After an opening, a corrido comes on top of a salida."""
    rules = view.rules
    salida = ScoreItem("opening_pass", view.seat, rules.opening_pass_bonus)
    bonus = salida if kind == "opening_pass" else ScoreItem(kind, view.seat, rules.all_pass_bonus)
    earlier = items_in_play(rules, view.history) if view.history or bonus is salida else (salida,)
    return bonus.points * (bonus in paid(rules, (*earlier, bonus), view.pass_room))
