"""The facts about a move that blocks the round, or may."""

from ..core.language import t, tn, whole
from ..core.tiles import count_pips
from .sequels import PLAIN_GAP, Fact, Sequel
from .wording import percent

LIKELY = 0.5


def blocks(better: Sequel, worse: Sequel) -> Fact | None:
    if not _blocks_more(better, worse):
        return None
    return Fact(_blocking(better), _not_blocking(worse) if worse.block_chance else t("it misses the block"))


def avoids_a_block(better: Sequel, worse: Sequel) -> Fact | None:
    return Fact(_not_blocking(better), _blocking(worse)) if _blocks_more(worse, better) else None


def _blocks_more(one: Sequel, other: Sequel) -> bool:
    return one.block_chance >= max(LIKELY, other.block_chance + PLAIN_GAP)


def _blocking(after: Sequel) -> str:
    held, rules = count_pips(after.kept), after.view.rules
    if after.block_chance < 1:
        return tn(
            "it blocks the round at once {chance} of the time, with {count} pip in your hand",
            "it blocks the round at once {chance} of the time, with {count} pips in your hand",
            held,
            chance=percent(after.block_chance),
        )
    theirs = whole(after.known.expected_pips(after.known.others[0]))
    if rules.players == 2:
        return tn(
            "it blocks the round with {count} pip in your hand, against about {other}",
            "it blocks the round with {count} pips in your hand, against about {other}",
            held,
            other=theirs,
        )
    if rules.block_winner == "blocker":
        return tn(
            "it blocks the round with {count} pip in your hand, against about {other} for {name}",
            "it blocks the round with {count} pips in your hand, against about {other} for {name}",
            held,
            other=theirs,
            name=after.next_name,
        )
    if rules.block_winner == "hand":
        return tn(
            "it blocks the round with {count} pip in your hand, and the lowest single hand wins",
            "it blocks the round with {count} pips in your hand, and the lowest single hand wins",
            held,
        )
    return tn(
        "it blocks the round with {count} pip in your hand",
        "it blocks the round with {count} pips in your hand",
        held,
    )


def _not_blocking(after: Sequel) -> str:
    if not after.block_chance:
        return t("it keeps the round open")
    return t("it blocks the round at once only {chance} of the time", chance=percent(after.block_chance))
