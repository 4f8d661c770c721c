"""Plain, true things to say of a move. Each follows exactly from the view; none comes from the search."""

from collections.abc import Callable, Collection
from functools import cached_property

from ..core.evidence import passed_numbers
from ..core.explaining import LABELS
from ..core.moves import Move, Turn
from ..core.phrases import counted
from ..core.score_items import items_for_going_out
from ..core.tiles import count_pips
from .inference import Inference, Names, awaits_forced_opening, ends_left_by, fitting, hand_left_by
from .wording import percent, suits

LIKELY = 0.5
_WORTH_SAYING = 0.2


class Sequel:
    """How things would stand after one move."""

    def __init__(self, known: Inference, names: Names, move: Move) -> None:
        assert move.tile is not None  # a pass needs no reasons
        self.known, self.view, self.move, self.tile = known, known.view, move, move.tile
        self.next_name = names[known.others[0]]
        self.ends = ends_left_by(self.view, move)
        self.kept = hand_left_by(self.view, move)

    @cached_property
    def pass_chance(self) -> float:
        return self.known.pass_chance(self.move)

    @cached_property
    def block_chance(self) -> float:
        return self.known.block_chance(self.move)

    def is_ours_alone(self, number: int) -> bool:
        return number in self.known.nobody_holds and bool(fitting(self.kept, [number]))


def goes_out(after: Sequel) -> str | None:
    if after.kept:
        return None
    view, said = after.view, "lays your last tile, and wins the round"
    for item in items_for_going_out(view.rules, (*view.history, Turn(view.seat, after.move, view.ends))):
        return f"{said} with a {LABELS[item.kind].lower()} worth {item.points}"
    return said


def plays_for_a_pase_corrido(after: Sequel) -> str | None:
    bonus = after.view.rules.all_pass_bonus
    chance = after.known.all_pass_chance(after.move) if bonus else 0
    if chance < _WORTH_SAYING:
        return None
    return f"makes everyone else pass {percent(chance)} of the time, for a pase corrido worth {bonus}"


def plays_for_a_pase_de_salida(after: Sequel) -> str | None:
    bonus = after.view.rules.opening_pass_bonus
    if not bonus or after.view.history or after.pass_chance < _WORTH_SAYING:
        return None
    chance = percent(after.pass_chance)
    return f"makes {after.next_name} pass {chance} of the time, for a pase de salida worth {bonus}"


def keeps_a_capicua(after: Sequel) -> str | None:
    bonus = after.view.rules.both_ends_bonus
    if not bonus or len(after.kept) != 1:
        return None
    (last,) = after.kept
    if last.is_double or not {last.high, last.low} <= set(after.ends):
        return None
    return f"keeps {last} for last, which is a capicúa worth {bonus} if both its numbers stay open"


def keeps_a_chuchazo(after: Sequel) -> str | None:
    bonus = after.view.rules.double_blank_bonus
    if not bonus or len(after.kept) != 1 or after.kept[0].pips or 0 not in after.ends:
        return None
    return f"keeps 0-0 for last, which is a chuchazo worth {bonus} if a 0 stays open"


def blocks(after: Sequel) -> str | None:
    if after.block_chance < 1:
        return None
    said = f"blocks the round with {counted(count_pips(after.kept), 'pip')} in your hand"
    rules, theirs = after.view.rules, after.known.expected_pips(after.known.others[0])
    if rules.players == 2:
        return f"{said}, against about {theirs:.0f}"
    if rules.block_winner == "blocker":
        return f"{said}, against about {theirs:.0f} for {after.next_name}"
    return f"{said}, and the lowest single hand wins" if rules.block_winner == "hand" else said


def block_likely(after: Sequel) -> str | None:
    if not LIKELY <= after.block_chance < 1:
        return None
    shed, left = counted(after.tile.pips, "pip"), count_pips(after.kept)
    return f"sheds {shed} with a block likely ({percent(after.block_chance)}), and keeps {left}"


def forces_a_pass(after: Sequel) -> str | None:
    if after.pass_chance < 1:
        return None
    numbers = set(after.ends)
    if numbers <= passed_numbers(after.view.history, after.known.others[0]):
        cause = "passed on " + {1: "them", 2: "both"}.get(len(numbers), "them all")
    else:
        cause = "cannot hold any"
    return f"leaves only {suits(numbers)} open, and {after.next_name} {cause}"


def keeps_an_end(after: Sequel) -> str | None:
    number = next(filter(after.is_ours_alone, after.ends), None)
    if number is None:
        return None
    if fitting(after.known.odds, [number]):
        cause = f"nobody else can hold any {number}s"
    elif len(fitting(after.kept, [number])) == 1:
        cause = f"the last {number} is yours"
    else:
        cause = f"the last {number}s are yours"
    return f"{cause}, so {'that end is' if after.ends.count(number) == 1 else 'those ends are'} yours alone"


def pass_likely(after: Sequel) -> str | None:
    if not _WORTH_SAYING <= after.pass_chance < 1:
        return None
    chance = percent(after.pass_chance)
    return f"leaves {suits(after.ends)} open, so {after.next_name} must pass {chance} of the time"


def spends_an_end(after: Sequel) -> str | None:
    number = after.move.on
    if number is None or number not in after.known.nobody_holds:
        return None
    if number in after.ends and after.is_ours_alone(number):
        return None
    return f"uses up the {number} end, which nobody else could play on"


def strands_the_double(after: Sequel) -> str | None:
    for tile in after.kept:
        alone = tile.is_double and fitting(after.kept, [tile.high]) == [tile]
        if alone and tile.high not in after.ends and tile.high in after.known.nobody_holds:
            return f"leaves you with {tile}, which can never be played"
    return None


def sheds_the_double(after: Sequel) -> str | None:
    return f"sheds a double, which fits only {after.tile.high}s" if after.tile.is_double else None


def leaves_no_reply(after: Sequel) -> str | None:
    if not after.kept or fitting(after.kept, after.ends):
        return None
    return f"leaves {suits(after.ends)} open, and none of your other tiles fits"


def keeps_a_reply(after: Sequel) -> str | None:
    """Each other player closes one end at most before the turn comes round."""
    usable = [number for number in after.ends if fitting(after.kept, [number])]
    if len(usable) <= len(after.known.others):
        return None
    return "leaves you a tile that fits next turn, whatever is played"


def sheds_the_most(after: Sequel) -> str | None:
    rivals = {move.tile.pips for move in after.view.legal_moves if move.tile and move.tile != after.tile}
    if not rivals or after.tile.pips <= max(rivals):
        return None
    return f"sheds {counted(after.tile.pips, 'pip')}, more than any other tile that fits"


def keeps_the_most_numbers(after: Sequel) -> str | None:
    def variety(move: Move) -> int:
        return len({half for tile in hand_left_by(after.view, move) for half in (tile.high, tile.low)})

    rivals = [variety(move) for move in after.view.legal_moves if move.tile != after.tile]
    if not rivals or variety(after.move) <= max(rivals):
        return None
    return f"keeps {variety(after.move)} different numbers in your hand, more than any other tile would"


def leaves_open(after: Sequel) -> str:
    replies = len(fitting(after.kept, after.ends))
    verb = "fits" if replies <= 1 else "fit"
    return f"leaves {suits(after.ends)} open, which {replies or 'none'} of your other tiles {verb}"


KINDS: tuple[Callable[[Sequel], str | None], ...] = (
    goes_out,
    blocks,
    block_likely,
    plays_for_a_pase_corrido,
    plays_for_a_pase_de_salida,
    forces_a_pass,
    strands_the_double,
    keeps_a_capicua,
    keeps_a_chuchazo,
    keeps_an_end,
    pass_likely,
    spends_an_end,
    sheds_the_double,
    leaves_no_reply,
    keeps_a_reply,
    keeps_the_most_numbers,
    sheds_the_most,
    leaves_open,
)
"""The most telling first."""


def reasons_for(known: Inference, names: Names, compared: Collection[Move] = ()) -> dict[Move, str]:
    """For each legal move, the most telling thing that is not equally true of all the others.

    The `compared` moves, such as a mistake and the better move, are told apart from each other.
    """
    moves = known.view.legal_moves
    if moves[0].tile is None:
        return {moves[0]: "none of your tiles fits"}
    if awaits_forced_opening(known.view):
        return {moves[0]: "the rules make you open with it"}
    sequels = [Sequel(known, names, move) for move in moves]
    said = {after.move: [text for kind in KINDS if (text := kind(after))] for after in sequels}

    def telling(move: Move) -> str:
        rivals = compared if move in compared and len(set(compared)) > 1 else moves
        shared = set.intersection(*(set(said[rival]) for rival in rivals))
        return next((text for text in said[move] if text not in shared), said[move][0])

    return {move: telling(move) if len(known.view.hand) > 1 else said[move][0] for move in moves}
