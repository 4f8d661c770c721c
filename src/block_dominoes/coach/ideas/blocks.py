"""The facts about a move that blocks the round, or may, under the table's own rule for a block."""

from collections.abc import Iterator
from statistics import fmean

from ...core.language import mark, t, tn, whole
from ...core.scoring import block_counts, lowest_sides
from ...core.tiles import count_pips
from ..wording import percent
from .sequels import PLAIN_GAP, Fact, Sequel, all_are_stuck

_REAL_CHANCE = 0.3  # of a block
_LIKELY = 0.6  # to win it or to lose it, in a sample of deals, so that "likely" is safe to say
_MOST_DEALS = 400

# For a block that is certain, and for one that is not.
_WON = {
    "side": (
        mark("blocks the round while your side is likely to hold the fewest pips"),
        mark("may block the round while your side is likely to hold the fewest pips"),
    ),
    "hand": (
        mark("blocks the round while the lowest hand is likely to be on your side"),
        mark("may block the round while the lowest hand is likely to be on your side"),
    ),
    "blocker": (
        mark("blocks the round while you are likely to hold fewer pips than {name}"),
        mark("may block the round while you are likely to hold fewer pips than {name}"),
    ),
}
_LOST = {
    "side": (
        mark("blocks the round while another side is likely to hold fewer pips"),
        mark("risks a block while another side is likely to hold fewer pips"),
    ),
    "hand": (
        mark("blocks the round while an opponent is likely to hold the lowest hand"),
        mark("risks a block while an opponent is likely to hold the lowest hand"),
    ),
    "blocker": (
        mark("blocks the round while {name} is likely to hold fewer pips than you"),
        mark("risks a block while {name} is likely to hold fewer pips than you"),
    ),
}


def blocks(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    if _blocks_more(better, worse) and _prospects(better)[0] >= _LIKELY:
        drawback = t("passes up a block that your side is likely to win")
        yield Fact(
            _said(_WON, better), drawback, ("winning", "gains"), _figures(better), all_are_stuck(better)
        )


def avoids_a_block(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    if _blocks_more(worse, better) and _prospects(worse)[1] >= _LIKELY:
        merit = t("steers clear of a block that your side is likely to lose")
        yield Fact(merit, _said(_LOST, worse), ("winning", "losses"), _figures(worse), all_are_stuck(worse))


def _blocks_more(one: Sequel, other: Sequel) -> bool:
    more, less = one.block_chance, other.block_chance
    return less < _REAL_CHANCE <= more and more - less >= PLAIN_GAP


def _prospects(after: Sequel) -> tuple[float, float]:
    """If the move blocks, the chances that the seat's side has the lowest count, and that it has not."""
    rules, seat = after.view.rules, after.view.seat
    own = {rules.side_of(seat)}
    lowest = [
        lowest_sides(rules, block_counts(rules, pips, seat))
        for pips in after.known.pips_in_blocks(after.move, _MOST_DEALS)
    ]
    return fmean(sides == own for sides in lowest), fmean(not sides & own for sides in lowest)


def _said(sentences: dict[str, tuple[str, str]], after: Sequel) -> str:
    rules = after.view.rules
    rule = "blocker" if rules.players == 2 else rules.block_winner  # which all say the same of two players
    return t(sentences[rule][after.block_chance < 1], name=after.names[after.next])


def _figures(after: Sequel) -> str:
    expected = after.known.expected_in_blocks(after.move)
    return tn(
        "By the count, {move} blocks the round {chance} of the time. You then hold {count} pip, "
        "and the others hold on average: {others}.",
        "By the count, {move} blocks the round {chance} of the time. You then hold {count} pips, "
        "and the others hold on average: {others}.",
        count_pips(after.kept),
        move=after,
        chance=percent(after.block_chance),
        others=", ".join(f"{after.names[seat]} {whole(expected[seat])}" for seat in after.known.others),
    )
