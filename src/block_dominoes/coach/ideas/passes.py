"""The facts about making an opponent pass."""

from collections.abc import Iterator

from ...core.evidence import passed_numbers
from ...core.language import mark, t
from ..wording import suits
from .sequels import PLAIN_GAP, Fact, Sequel, is_stuck, stuck_figures


def forces_a_pass(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    if _presses(better, worse, better.next) and better.stuck(better.next) == 1:
        merit = (
            mark("leaves only {suits} open, which {name} has passed on")
            if has_passed_on_the_ends(better)
            else mark("leaves only {suits} open, which {name} cannot hold")
        )
        yield _fact(
            better, worse, better.next, merit, mark("misses the chance to make {name} pass for certain")
        )


def leaves_scarce_numbers(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    for rival in better.known.others:
        is_forced = rival == better.next and better.stuck(rival) == 1
        if rival != better.known.partner and not is_forced and _presses(better, worse, rival):
            merit = (
                mark("leaves only {suits} open, which {name} cannot hold")
                if better.stuck(rival) == 1
                else mark("leaves {suits} open, which {name} is less likely to match")
            )
            yield _fact(better, worse, rival, merit, mark("leaves ends that are easier for {name} to match"))


def holds_the_double(better: Sequel, worse: Sequel) -> Iterator[Fact]:
    can_wait = worse.tile.is_double and worse.move.on in better.ends and not better.tile.is_double
    if can_wait and _presses(better, worse, better.next):
        merit = mark("holds {double}, whose end stays open, and makes {name} likelier to pass")
        drawback = mark("spends a double that could wait, and makes {name} less likely to pass")
        yield _fact(better, worse, better.next, merit, drawback)


def has_passed_on_the_ends(after: Sequel) -> bool:
    """The next player, that is."""
    return set(after.ends) <= passed_numbers(after.view.history, after.next)


def _presses(better: Sequel, worse: Sequel, seat: int) -> bool:
    """A move that blocks the round is no way to gain a turn."""
    return better.stuck(seat) - worse.stuck(seat) >= PLAIN_GAP and better.block_chance < 1


def _fact(better: Sequel, worse: Sequel, seat: int, merit: str, drawback: str) -> Fact:
    told = {"suits": suits(better.ends), "name": better.names[seat], "double": worse.tile}
    figures, condition = stuck_figures(better, worse, seat), is_stuck(better, seat)
    return Fact(t(merit, **told), t(drawback, **told), ("winning", "gains"), figures, condition)
