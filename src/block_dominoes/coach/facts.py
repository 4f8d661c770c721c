"""Exact facts that set a better move apart from a worse one. None of them comes from the search.

Each kind compares the two moves, so it can never praise one for what is as true of the other.
"""

from collections.abc import Callable, Mapping

from ..core.evidence import passed_numbers
from ..core.language import mark, t, tn
from ..core.moves import Move
from ..core.placement import fitting
from .block_facts import avoids_a_block, blocks
from .bonus_facts import (
    keeps_a_capicua,
    keeps_a_chuchazo,
    plays_for_a_pase_corrido,
    plays_for_a_pase_de_salida,
)
from .endings import Breakdown, Cause, pips_can_explain
from .sequels import PLAIN_GAP, Fact, Sequel, both_ways, chances_both_ways
from .wording import percent, suit, suits

_PLAIN_PIPS = 2


def forces_a_pass(better: Sequel, worse: Sequel) -> Fact | None:
    if better.pass_chance < 1 or worse.pass_chance > 1 - PLAIN_GAP:
        return None
    numbers, name = set(better.ends), better.next_name
    if not numbers <= passed_numbers(better.view.history, better.known.others[0]):
        merit = mark("it leaves only {suits} open, and {name} cannot hold any")
    elif len(numbers) == 1:
        merit = mark("it leaves only {suits} open, and {name} passed on them")
    elif len(numbers) == 2:
        merit = mark("it leaves only {suits} open, and {name} passed on both")
    else:
        merit = mark("it leaves only {suits} open, and {name} passed on them all")
    return Fact(
        t(merit, suits=suits(numbers), name=name),
        t("it lets {name} play {chance} of the time", name=name, chance=percent(1 - worse.pass_chance)),
    )


def saves_the_double(better: Sequel, worse: Sequel) -> Fact | None:
    if better.shut_out or not worse.shut_out:
        return None
    double = worse.shut_out[0]
    merit = (
        t("it lays {double} before it is shut out", double=double)
        if better.tile == double
        else t("it does not shut out your {double}", double=double)
    )
    return Fact(merit, t("it leaves you with {double}, which can never be played", double=double))


def keeps_an_end(better: Sequel, worse: Sequel) -> Fact | None:
    if worse.own_ends or not better.own_ends:
        return None
    number = better.own_ends[0]
    ends = better.ends.count(number)
    if fitting(better.known.odds, [number]):
        merit = tn(
            "nobody else can hold any {suit}, so that end is yours alone",
            "nobody else can hold any {suit}, so those ends are yours alone",
            ends,
            suit=suit(number),
        )
    elif len(fitting(better.kept, [number])) == 1:
        merit = tn(
            "the last {number} is yours, so that end is yours alone",
            "the last {number} is yours, so those ends are yours alone",
            ends,
            number=number,
        )
    else:
        merit = tn(
            "the last {suit} are yours, so that end is yours alone",
            "the last {suit} are yours, so those ends are yours alone",
            ends,
            suit=suit(number),
        )
    return Fact(
        merit,
        t("it uses up the {number} end, which nobody else could play on", number=number)
        if worse.move.on == number
        else t("it leaves you no end of your own"),
    )


def sheds_more(better: Sequel, worse: Sequel) -> Fact | None:
    more, fewer = better.tile.pips, worse.tile.pips
    if more - fewer < _PLAIN_PIPS:
        return None
    return both_ways(
        lambda own, other: tn(
            "it sheds {count} pip, against {other}",
            "it sheds {count} pips, against {other}",
            own,
            other=other,
        ),
        more,
        fewer,
    )


def pass_likelier(better: Sequel, worse: Sequel) -> Fact | None:
    if better.pass_chance - worse.pass_chance < PLAIN_GAP:
        return None
    sentence = mark("{name} must then pass {own} of the time, against {other}")
    return chances_both_ways(sentence, better.pass_chance, worse.pass_chance, name=better.next_name)


def suits_the_partner(better: Sequel, worse: Sequel) -> Fact | None:
    if not better.view.rules.teams:
        return None
    partner = better.known.others[1]
    more, less = (1 - after.known.all_lack([partner], after.move) for after in (better, worse))
    if more - less < PLAIN_GAP:
        return None
    sentence = mark("the ends that it leaves suit {name} {own} of the time, against {other}")
    return chances_both_ways(sentence, more, less, name=better.names[partner])


def keeps_more_replies(better: Sequel, worse: Sequel) -> Fact | None:
    more, fewer = (len(fitting(after.kept, after.ends)) for after in (better, worse))
    if more - fewer < (2 if fewer else 1):
        return None
    return both_ways(_replies_left, more, fewer)


def sheds_the_double(better: Sequel, worse: Sequel) -> Fact | None:
    if worse.tile.is_double or not better.tile.is_double:
        return None
    number = better.tile.high
    return Fact(
        t("it sheds a double, which fits only {suit}", suit=suit(number)),
        t("it leaves you holding {double}, which fits only {suit}", double=better.tile, suit=suit(number)),
    )


def keeps_more_numbers(better: Sequel, worse: Sequel) -> Fact | None:
    more, fewer = (len({n for tile in it.kept for n in (tile.high, tile.low)}) for it in (better, worse))
    if more <= fewer:
        return None
    return both_ways(
        lambda own, other: tn(
            "your hand keeps {count} of the numbers, against {other}",
            "your hand keeps {count} of the numbers, against {other}",
            own,
            other=other,
        ),
        more,
        fewer,
    )


def opens_fewer_ends(better: Sequel, worse: Sequel) -> Fact | None:
    if len(better.ends) >= len(worse.ends):
        return None
    return both_ways(
        lambda own, other: tn(
            "it leaves {count} open end, against {other}",
            "it leaves {count} open ends, against {other}",
            own,
            other=other,
        ),
        len(better.ends),
        len(worse.ends),
    )


_OUT, _BEATEN = Cause("out", "chance"), Cause("beaten", "chance")
_BLOCK_WON, _BLOCK_LOST = Cause("block_won", "chance"), Cause("block_lost", "chance")
_RACE, _BLOCK = {_OUT, _BEATEN}, {_BLOCK_WON, _BLOCK_LOST}
_GAINS = {Cause("out", "points"), Cause("block_won", "points")}
_LOSSES = {Cause("beaten", "points"), Cause("block_lost", "points")}

BEARS_ON: dict[Callable[[Sequel, Sequel], Fact | None], set[Cause]] = {
    keeps_a_capicua: {Cause("out", "points")},
    keeps_a_chuchazo: {Cause("out", "points")},
    plays_for_a_pase_corrido: _GAINS | _LOSSES,
    plays_for_a_pase_de_salida: _GAINS | _LOSSES,
    blocks: {_BLOCK_WON, _BEATEN, Cause("block_won", "points")},
    avoids_a_block: {_BLOCK_LOST, _OUT, Cause("block_lost", "points")},
    forces_a_pass: {*_RACE, *_GAINS, _BLOCK_WON},
    saves_the_double: {*_RACE, *_LOSSES, _BLOCK_LOST},
    keeps_an_end: _RACE | _BLOCK | _GAINS,
    sheds_more: _BLOCK | _LOSSES,
    pass_likelier: {*_RACE, *_GAINS, _BLOCK_WON},
    suits_the_partner: _RACE,
    keeps_more_replies: _RACE,
    sheds_the_double: _RACE,
    keeps_more_numbers: _RACE,
    opens_fewer_ends: {_BLOCK_WON, _BEATEN},
}
"""Each kind of fact, the most telling first, and the causes that it can be behind."""


def fact_behind(
    cause: Cause, better: Sequel, worse: Sequel, endings: Mapping[Move, Breakdown]
) -> Fact | None:
    kinds = [kind for kind, causes in BEARS_ON.items() if cause in causes]
    pips = better.tile.pips - worse.tile.pips
    if sheds_more in kinds and not pips_can_explain(pips, cause, endings[better.move], endings[worse.move]):
        kinds.remove(sheds_more)
    return next(filter(None, (kind(better, worse) for kind in kinds)), None)


def _replies_left(own: int, other: int) -> str:
    if not own:
        return t("the ends that it leaves fit none of your other tiles, against {other}", other=other)
    if not other:
        return tn(
            "the ends that it leaves fit {count} of your other tiles, against none",
            "the ends that it leaves fit {count} of your other tiles, against none",
            own,
        )
    return tn(
        "the ends that it leaves fit {count} of your other tiles, against {other}",
        "the ends that it leaves fit {count} of your other tiles, against {other}",
        own,
        other=other,
    )
