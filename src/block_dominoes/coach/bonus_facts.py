"""The facts that only the regional games' bonuses make worth saying."""

from ..core.language import mark, t
from ..core.tiles import Tile
from .sequels import PLAIN_GAP, Fact, Sequel, chances_both_ways


def plays_for_a_pase_corrido(better: Sequel, worse: Sequel) -> Fact | None:
    bonus = better.view.rules.all_pass_bonus
    more, less = (it.known.all_pass_chance(it.move) if bonus else 0.0 for it in (better, worse))
    if more - less < PLAIN_GAP:
        return None
    sentence = mark(
        "everyone else must pass {own} of the time, against {other}, for a pase corrido worth {bonus}"
    )
    return chances_both_ways(sentence, more, less, bonus=bonus)


def plays_for_a_pase_de_salida(better: Sequel, worse: Sequel) -> Fact | None:
    bonus = better.view.rules.opening_pass_bonus
    if not bonus or better.view.history or better.pass_chance - worse.pass_chance < PLAIN_GAP:
        return None
    sentence = mark("{name} must pass {own} of the time, against {other}, for a pase de salida worth {bonus}")
    return chances_both_ways(
        sentence, better.pass_chance, worse.pass_chance, name=better.next_name, bonus=bonus
    )


def keeps_a_capicua(better: Sequel, worse: Sequel) -> Fact | None:
    def is_ready(after: Sequel) -> bool:
        return all(not it.is_double and {it.high, it.low} <= set(after.ends) for it in after.kept)

    bonus = better.view.rules.both_ends_bonus
    if not bonus or len(better.kept) != 1 or is_ready(worse) or not is_ready(better):
        return None
    return Fact(
        t(
            "it keeps {tile} for last, which is a capicúa worth {bonus} if both its numbers stay open",
            tile=better.kept[0],
            bonus=bonus,
        ),
        t("it does not set up a capicúa"),
    )


def keeps_a_chuchazo(better: Sequel, worse: Sequel) -> Fact | None:
    def is_ready(after: Sequel) -> bool:
        return after.kept == (Tile(0, 0),) and 0 in after.ends

    bonus = better.view.rules.double_blank_bonus
    if not bonus or is_ready(worse) or not is_ready(better):
        return None
    return Fact(
        t("it keeps 0-0 for last, which is a chuchazo worth {bonus} if a 0 stays open", bonus=bonus),
        t("it does not set up a chuchazo"),
    )
