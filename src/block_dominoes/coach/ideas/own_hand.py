"""The facts about the tiles that a move leaves in the seat's own hand."""

from collections.abc import Iterator

from ...core.language import mark, t, tn
from ...core.placement import fitting
from ...core.tiles import Tile
from ..wording import suit, suits
from .sequels import LONG_SUIT, Fact, Sequel, reply_figures

_PLAIN_PIPS = 2


def saves_the_double(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    if (lost := _shut_out(worse)) and not _shut_out(better):
        merit = (
            t("lays {double} before it is shut out", double=lost[0])
            if better.tile == lost[0]
            else t("does not shut out your {double}", double=lost[0])
        )
        drawback = t("leaves you with {double}, which can never be played", double=lost[0])
        yield Fact(merit, drawback, ("winning", "losses"))


def sheds_the_double(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    if better.tile.is_double and not worse.tile.is_double:
        told = {"double": better.tile, "suit": suit(better.tile.high), "number": better.tile.high}
        drawback = (
            mark("leaves you holding {double}, which fits only {suit}")
            if better.tile.high in worse.ends or not worse.view.ends
            else mark("covers the last open {number} while you still hold {double}")
        )
        merit = t("sheds {double}, which fits only {suit}", **told)
        yield Fact(merit, t(drawback, **told), ("winning", "losses"))


def keeps_an_end(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    if (own := _own_ends(better)) and not _own_ends(worse):
        drawback = (
            t("uses up the {number} end, which nobody else could play on", number=own[0])
            if worse.move.on == own[0] and own[0] not in worse.ends
            else t("leaves you no end of your own")
        )
        merit = t("leaves an end of {suit}, which only you can play on", suit=suit(own[0]))
        yield Fact(merit, drawback, ("winning", "gains"))


def keeps_a_last_tile(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    """Only a number that can still be open counts."""
    kept, spent = _given_up(worse), _given_up(better)
    if kept and not spent and better.tile != worse.tile:
        told = {"number": kept[0], "tile": worse.tile}
        yield Fact(
            t("keeps {tile}, which is your last {number}", **told),
            t("spends your last {number}, so that you cannot answer that number again", number=kept[0]),
            ("winning", "losses"),
        )


def brings_a_long_suit(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    for number in sorted(set(better.ends) - set(worse.ends) - set(better.view.ends)):
        held = len(fitting(better.kept, [number]))
        if held >= LONG_SUIT and better.replies > worse.replies:
            merit = t("brings the {suit}, of which you hold {held} more", suit=suit(number), held=held)
            drawback = t("misses the chance to bring the {suit}, which you are strong in", suit=suit(number))
            yield Fact(merit, drawback, ("winning", "gains"), reply_figures(better, worse))


def plays_to_own_numbers(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    if better.replies - worse.replies < (2 if worse.replies else 1) or worse.block_chance == 1:
        return
    merit = t("leaves {suits} open, which gives you more to play", suits=suits(better.ends))
    drawback = (
        t("leaves ends that fit fewer of your tiles")
        if worse.replies
        else t("leaves ends that fit none of your tiles")
    )
    yield Fact(merit, drawback, ("winning", "losses"), reply_figures(better, worse))


def sheds_more(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    more = better.tile.pips - worse.tile.pips
    if more >= _PLAIN_PIPS:
        yield Fact(
            tn("sheds {count} more pip", "sheds {count} more pips", more),
            tn("leaves {count} more pip in your hand", "leaves {count} more pips in your hand", more),
            ("winning", "losses"),
            pips=more,
        )


def _own_ends(after: Sequel) -> list[int]:
    """The open numbers that this seat can play on, and nobody else."""
    return [end for end in after.ends if end in after.known.nobody_holds and fitting(after.kept, [end])]


def _shut_out(after: Sequel) -> list[Tile]:
    """The doubles in hand that can never be played."""
    closed = after.known.nobody_holds.difference(after.ends)
    doubles = (tile for tile in after.kept if tile.is_double and tile.high in closed)
    return [tile for tile in doubles if fitting(after.kept, [tile.high]) == [tile]]


def _given_up(after: Sequel) -> list[int]:
    """The numbers of which the move lays the seat's last tile, and which can still be open."""
    gone = (
        number for number in sorted({after.tile.high, after.tile.low}) if not fitting(after.kept, [number])
    )
    return [number for number in gone if number in after.ends or number not in after.known.nobody_holds]
