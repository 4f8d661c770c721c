"""Exact facts that set a better move apart from a worse one. None of them comes from the search.

Each kind compares the two moves, so it can never praise one for what is as true of the other.
"""

from collections.abc import Callable, Mapping

from ..core.evidence import passed_numbers
from ..core.moves import Move
from ..core.phrases import counted
from ..core.placement import fitting
from ..core.tiles import count_pips
from .bonus_facts import (
    keeps_a_capicua,
    keeps_a_chuchazo,
    plays_for_a_pase_corrido,
    plays_for_a_pase_de_salida,
)
from .endings import Breakdown, Cause, pips_can_explain
from .sequels import PLAIN_GAP, Fact, Sequel, both_ways
from .wording import percent, suits

LIKELY = 0.5
_PLAIN_PIPS = 2


def blocks(better: Sequel, worse: Sequel) -> Fact | None:
    if not _blocks_more(better, worse):
        return None
    return Fact(_blocking(better), _not_blocking(worse) if worse.block_chance else "it misses the block")


def avoids_a_block(better: Sequel, worse: Sequel) -> Fact | None:
    return Fact(_not_blocking(better), _blocking(worse)) if _blocks_more(worse, better) else None


def forces_a_pass(better: Sequel, worse: Sequel) -> Fact | None:
    if better.pass_chance < 1 or worse.pass_chance > 1 - PLAIN_GAP:
        return None
    numbers, cause = set(better.ends), "cannot hold any"
    if numbers <= passed_numbers(better.view.history, better.known.others[0]):
        cause = "passed on " + {1: "them", 2: "both"}.get(len(numbers), "them all")
    return Fact(
        f"it leaves only {suits(numbers)} open, and {better.next_name} {cause}",
        f"it lets {worse.next_name} play {percent(1 - worse.pass_chance)} of the time",
    )


def saves_the_double(better: Sequel, worse: Sequel) -> Fact | None:
    if better.shut_out or not worse.shut_out:
        return None
    double = worse.shut_out[0]
    merit = (
        f"it lays {double} before it is shut out"
        if better.tile == double
        else f"it does not shut out your {double}"
    )
    return Fact(merit, f"it leaves you with {double}, which can never be played")


def keeps_an_end(better: Sequel, worse: Sequel) -> Fact | None:
    if worse.own_ends or not better.own_ends:
        return None
    number = better.own_ends[0]
    if fitting(better.known.odds, [number]):
        cause = f"nobody else can hold any {number}s"
    elif len(fitting(better.kept, [number])) == 1:
        cause = f"the last {number} is yours"
    else:
        cause = f"the last {number}s are yours"
    return Fact(
        f"{cause}, so {'that end is' if better.ends.count(number) == 1 else 'those ends are'} yours alone",
        f"it uses up the {number} end, which nobody else could play on"
        if worse.move.on == number
        else "it leaves you no end of your own",
    )


def sheds_more(better: Sequel, worse: Sequel) -> Fact | None:
    more, fewer = better.tile.pips, worse.tile.pips
    if more - fewer < _PLAIN_PIPS:
        return None
    return Fact(f"it sheds {more} pips, against {fewer}", f"it sheds {counted(fewer, 'pip')}, against {more}")


def pass_likelier(better: Sequel, worse: Sequel) -> Fact | None:
    if better.pass_chance - worse.pass_chance < PLAIN_GAP:
        return None
    sentence = "{name} must then pass {} of the time, against {}"
    return both_ways(sentence, percent(better.pass_chance), percent(worse.pass_chance), better.next_name)


def suits_the_partner(better: Sequel, worse: Sequel) -> Fact | None:
    if not better.view.rules.teams:
        return None
    partner = better.known.others[1]
    more, less = (1 - after.known.all_lack([partner], after.move) for after in (better, worse))
    if more - less < PLAIN_GAP:
        return None
    sentence = "the ends that it leaves suit {name} {} of the time, against {}"
    return both_ways(sentence, percent(more), percent(less), better.names[partner])


def keeps_more_replies(better: Sequel, worse: Sequel) -> Fact | None:
    more, fewer = (len(fitting(after.kept, after.ends)) for after in (better, worse))
    if more - fewer < (2 if fewer else 1):
        return None
    return both_ways("the ends that it leaves fit {} of your other tiles, against {}", more, fewer or "none")


def sheds_the_double(better: Sequel, worse: Sequel) -> Fact | None:
    if worse.tile.is_double or not better.tile.is_double:
        return None
    number = better.tile.high
    return Fact(
        f"it sheds a double, which fits only {number}s",
        f"it leaves you holding {better.tile}, which fits only {number}s",
    )


def keeps_more_numbers(better: Sequel, worse: Sequel) -> Fact | None:
    more, fewer = (len({n for tile in it.kept for n in (tile.high, tile.low)}) for it in (better, worse))
    if more <= fewer:
        return None
    return both_ways("your hand keeps {} of the numbers, against {}", more, fewer)


def opens_fewer_ends(better: Sequel, worse: Sequel) -> Fact | None:
    if len(better.ends) >= len(worse.ends):
        return None
    return both_ways("it leaves {} open ends, against {}", len(better.ends), len(worse.ends))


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


def _blocks_more(one: Sequel, other: Sequel) -> bool:
    return one.block_chance >= max(LIKELY, other.block_chance + PLAIN_GAP)


def _blocking(after: Sequel) -> str:
    held = counted(count_pips(after.kept), "pip")
    if after.block_chance < 1:
        return (
            f"it blocks the round at once {percent(after.block_chance)} of the time, with {held} in your hand"
        )
    said, rules = f"it blocks the round with {held} in your hand", after.view.rules
    theirs = after.known.expected_pips(after.known.others[0])
    if rules.players == 2:
        return f"{said}, against about {theirs:.0f}"
    if rules.block_winner == "blocker":
        return f"{said}, against about {theirs:.0f} for {after.next_name}"
    return f"{said}, and the lowest single hand wins" if rules.block_winner == "hand" else said


def _not_blocking(after: Sequel) -> str:
    if not after.block_chance:
        return "it keeps the round open"
    return f"it blocks the round at once only {percent(after.block_chance)} of the time"
