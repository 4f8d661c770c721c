"""Reads the coach's English as a player would, and holds each sentence to the rules and its own count.

It shares no code with the coach. A sentence that it does not know is a fault.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from random import Random
from statistics import fmean, stdev
from typing import Any

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.core.evidence import passed_numbers
from block_dominoes.core.lines import first_seat
from block_dominoes.core.placement import ends_after
from block_dominoes.core.scoring import score_round

from .hidden_deals import HiddenDeals

BLOCKS_DRAWN = 400
_PLACES = {
    "move": r"\d-\d(?: on \d)?",
    "tile": r"\d-\d",
    "suits": r"\ds(?:(?:, | and | or )\ds)*",
    "figure": r"[+−]?[\d.]+%?",
    "name": r"[A-Z]\w+",
    "rest": r".+",
}


class After:
    """How things stand after one move, and what the search said of it."""

    def __init__(self, view: bd.View, hint: coach.Hint) -> None:
        assert hint.move.tile is not None
        self.view, self.hint, self.move, self.tile = view, hint, hint.move, hint.move.tile
        self.ends = set(ends_after(view.rules, view.ends, hint.move, view.history))
        self.kept = [tile for tile in view.hand if tile != self.tile]
        self.others = [(view.seat + step) % view.rules.players for step in range(1, view.rules.players)]
        self.next, self.partner = self.others[0], self.others[1] if view.rules.teams else None
        self.rivals = [seat for seat in self.others if seat != self.partner]
        self.fitting = len(self.with_any(self.ends))

    def with_any(self, numbers: Iterable[int]) -> list[bd.Tile]:
        return [tile for tile in self.kept if {tile.high, tile.low} & set(numbers)]

    def lack(self, seats: Iterable[int], numbers: Iterable[int]) -> float:
        return round(HiddenDeals(self.view, seats, set(numbers)).count / HiddenDeals(self.view).count, 12)

    def stuck(self, seat: int) -> float:
        return self.lack([seat], self.ends)

    def brought(self, seat: int, number: int) -> bool:
        chosen = self.view.history[1:] if self.view.leader is None else self.view.history
        laid = [turn.move for turn in chosen if turn.seat == seat and turn.move.tile]
        return any(number in (move.tile or ()) and move.on != number for move in laid)

    def led(self, seat: int, number: int) -> bool:
        return self.view.leader == seat and number in (self.view.history[0].move.tile or ())

    def is_own_end(self, number: int) -> bool:
        return number in self.ends and bool(self.with_any([number])) and self.lack(self.others, [number]) == 1

    def is_shut_out(self, double: bd.Tile) -> bool:
        is_last = self.with_any([double.high]) == [double] and self.lack(self.others, [double.high]) == 1
        return is_last and double.high not in self.ends

    def squares(self, suits: set[int]) -> bool:
        return self.ends == suits and len(suits) == 1 < len(set(self.view.ends))

    @cached_property
    def blocks(self) -> float:
        return 0 if self.fitting else self.lack(self.others, self.ends)

    @cached_property
    def corrido(self) -> float:
        return self.lack(self.others, self.ends) if self.fitting else 0

    @property
    def is_capicua(self) -> bool:
        return len(self.kept) == 1 and len({self.kept[0].high, self.kept[0].low} & self.ends) == 2

    @property
    def is_chuchazo(self) -> bool:
        return self.kept == [bd.Tile(0, 0)] and 0 in self.ends

    @cached_property
    def first_out(self) -> int:
        sizes = {**{seat: self.view.hand_sizes[seat] for seat in self.others}, self.view.seat: len(self.kept)}
        return next(seat for laid in range(11) for seat in sizes if sizes[seat] == laid)

    @cached_property
    def pips_in_blocks(self) -> list[list[int]]:
        deals, rng = HiddenDeals(self.view, self.others, self.ends), Random(0)
        own = {self.view.seat: sum(tile.pips for tile in self.kept)}
        drawn = ({**deals.draw(rng), **own} for _ in range(BLOCKS_DRAWN))
        return [[pips[seat] for seat in sorted(pips)] for pips in drawn]

    def is_likely(self, to_win: bool, rule: str | None = None) -> bool:
        """Of a block. Whatever the table's `rule`, it says the same of two players."""
        rules, seat, first = self.view.rules, self.view.seat, first_seat(self.view)
        winners = [score_round(rules, it, opener=first, blocker=seat).winner for it in self.pips_in_blocks]
        ours = [rules.side_of(it) == rules.side_of(seat) for it in winners if it is not None]
        is_the_rule = rule in (None, rules.block_winner) or rules.players == 2
        return is_the_rule and ours.count(to_win) > BLOCKS_DRAWN / 2

    def chance(self, *kinds: str) -> float:
        return sum(it.chance for it in self.hint.endings if it.kind in kinds)

    def mean(self, *kinds: str) -> float:
        return sum(it.chance * it.points for it in self.hint.endings if it.kind in kinds) / self.chance(
            *kinds
        )


Test = Callable[..., Any]
WON, LOST = ("out", "block_won"), ("block_lost", "beaten")

# A test takes the move that is spoken of, its rival, and then what stands in the sentence's places.
_CLAIMS: dict[tuple[str, str], Callable[[After], float]] = {
    ("lets your side go out more often", "lets your side go out less often"): lambda a: a.chance("out"),
    ("wins a block more often", "wins a block less often"): lambda a: a.chance("block_won"),
    ("wins the round more often", "wins the round less often"): lambda a: a.chance(*WON),
    ("loses the round less often", "loses the round more often"): lambda a: -a.chance(*LOST),
    ("scores more when the round is won", "scores less when the round is won"): lambda a: a.mean(*WON),
    ("costs less when the round is lost", "costs more when the round is lost"): lambda a: a.mean(*LOST),
    ("does better on average", "does worse on average"): lambda a: a.hint.points or 0,
}
_FIRST = "goes out first if nobody passes"
_CORRIDO = "pase corrido worth {figure}"
WORDS: dict[str, Test] = {
    **{more: lambda a, b, of=of: of(a) > of(b) for (more, _), of in _CLAIMS.items()},
    **{less: lambda a, b, of=of: of(a) < of(b) for (_, less), of in _CLAIMS.items()},
    "wins the match more often": lambda a, b: a.hint.for_match,
    # Passes
    "leaves only {suits} open, which {name} has passed on": lambda a, b, suits, seat: (
        a.ends == suits <= passed_numbers(a.view.history, seat) and seat == a.next and b.stuck(seat) < 1
    ),
    "leaves only {suits} open, which {name} cannot hold": lambda a, b, suits, seat: (
        a.ends == suits and seat in a.rivals and a.stuck(seat) == 1 > b.stuck(seat)
    ),
    "misses the chance to make {name} pass for certain": lambda a, b, seat: (
        seat == a.next and b.stuck(seat) == 1 > a.stuck(seat)
    ),
    "leaves {suits} open, which {name} is less likely to match": lambda a, b, suits, seat: (
        a.ends == suits and seat in a.rivals and 1 > a.stuck(seat) > b.stuck(seat)
    ),
    "leaves ends that are easier for {name} to match": lambda a, b, seat: a.stuck(seat) < b.stuck(seat),
    "holds {tile}, whose end stays open, and makes {name} likelier to pass": lambda a, b, tile, seat: (
        tile == b.tile and _waits(a, b) and seat == a.next and a.stuck(seat) > b.stuck(seat)
    ),
    "spends a double that could wait, and makes {name} less likely to pass": lambda a, b, seat: (
        _waits(b, a) and seat == a.next and a.stuck(seat) < b.stuck(seat)
    ),
    # Partners
    "leaves open a number that {name} can still hold": lambda a, b, seat: (
        seat == a.partner and a.stuck(seat) < 1 == b.stuck(seat)
    ),
    "shuts out {name}, who can hold no {suits}": lambda a, b, seat, suits: (
        seat == a.partner and a.ends == suits and a.stuck(seat) == 1 > b.stuck(seat)
    ),
    "leaves ends that are likelier to suit {name}": lambda a, b, seat: a.stuck(seat) < b.stuck(seat),
    "leaves ends that are less likely to suit {name}": lambda a, b, seat: a.stuck(seat) > b.stuck(seat),
    "(?:keeps|leaves) open the {figure} that {name} opened with": lambda a, b, n, seat: (
        a.led(seat, n) and _covers(b, a, n)
    ),
    "covers the {figure} that {name} opened with": lambda a, b, n, seat: a.led(seat, n) and _covers(a, b, n),
    "(?:keeps|leaves) open the {figure} that {name} brought": lambda a, b, n, seat: (
        a.brought(seat, n) and _covers(b, a, n)
    ),
    "covers the {figure} that {name} brought": lambda a, b, n, seat: a.brought(seat, n) and _covers(a, b, n),
    "opens the {suits} again for {name}, who brought them": lambda a, b, suits, seat: (
        a.brought(seat, *suits) and _opens(a, b, suits)
    ),
    "(?:does not|misses the chance to) open the {suits} again for {name}, who brought them": (
        lambda a, b, suits, seat: a.brought(seat, *suits) and _opens(b, a, suits)
    ),
    "squares the ends to {suits}, of which you hold {figure} more": lambda a, b, suits, n: (
        a.squares(suits) and a.fitting == n and b.ends != suits
    ),
    "squares the ends to {suits}, which {name} brought": lambda a, b, suits, seat: (
        a.squares(suits) and seat == a.partner and a.brought(seat, *suits)
    ),
    "squares the ends to {suits}, which you hold and {name} is likelier to lack": lambda a, b, suits, seat: (
        a.squares(suits) and a.fitting and a.stuck(seat) > b.stuck(seat)
    ),
    "misses the chance to square the ends to {suits}": lambda a, b, suits: (
        b.squares(suits) and a.ends != suits
    ),
    "plays for your own hand, since you go out first if nobody passes": lambda a, b: (
        a.first_out == a.view.seat and a.fitting > b.fitting
    ),
    "leaves you less to play, though you go out first if nobody passes": lambda a, b: (
        a.first_out == a.view.seat and a.fitting < b.fitting
    ),
    f"plays for {{name}}, who {_FIRST}": lambda a, b, seat: (
        a.first_out == seat == a.partner and a.stuck(seat) < b.stuck(seat)
    ),
    f"plays for your own hand, though {{name}} {_FIRST}": lambda a, b, seat: (
        a.first_out == seat == a.partner and a.fitting > b.fitting
    ),
    f"leaves harder ends for {{name}}, who {_FIRST}": lambda a, b, seat: (
        a.first_out == seat and a.stuck(seat) > b.stuck(seat)
    ),
    f"leaves easier ends for {{name}}, who {_FIRST}": lambda a, b, seat: (
        a.first_out == seat and a.stuck(seat) < b.stuck(seat)
    ),
    # Blocks
    **{
        f"{verb} while {words}": lambda a, b, *seat, is_sure=is_sure, to_win=to_win, rule=rule: (
            (a.blocks == 1) == is_sure
            and a.blocks > b.blocks
            and a.is_likely(to_win, rule)
            and {*seat} <= {a.next}
        )
        for verb, is_sure in (("blocks the round", True), ("(?:may block the round|risks a block)", False))
        for words, to_win, rule in (
            ("your side is likely to hold the fewest pips", True, "side"),
            ("the lowest hand is likely to be on your side", True, "hand"),
            ("you are likely to hold fewer pips than {name}", True, "blocker"),
            ("another side is likely to hold fewer pips", False, "side"),
            ("an opponent is likely to hold the lowest hand", False, "hand"),
            ("{name} is likely to hold fewer pips than you", False, "blocker"),
        )
    },
    "passes up a block that your side is likely to win": lambda a, b: (
        b.blocks > a.blocks and b.is_likely(True)
    ),
    "steers clear of a block that your side is likely to lose": lambda a, b: (
        b.blocks > a.blocks and b.is_likely(False)
    ),
    # Bonuses
    f"leaves only {{suits}} open, which may bring a {_CORRIDO}": lambda a, b, suits, bonus: (
        a.ends == suits and b.corrido < a.corrido < 1 and bonus == a.view.rules.all_pass_bonus
    ),
    f"leaves only {{suits}} open, which nobody else holds, for a {_CORRIDO}": lambda a, b, suits, bonus: (
        a.ends == suits and b.corrido < a.corrido == 1 and bonus == a.view.rules.all_pass_bonus
    ),
    f"squares the ends to {{suits}}, which nobody else holds, for a {_CORRIDO}": lambda a, b, suits, bonus: (
        a.squares(suits) and b.corrido < a.corrido == 1 and bonus == a.view.rules.all_pass_bonus
    ),
    f"gives up a better chance of a {_CORRIDO}": lambda a, b, bonus: (
        a.corrido < b.corrido and bonus == a.view.rules.all_pass_bonus
    ),
    "makes {name} likelier to pass, for a pase de salida worth {figure}": lambda a, b, seat, bonus: (
        seat == a.next and _is_a_salida(a, b, bonus)
    ),
    "gives up a better chance of a pase de salida worth {figure}": lambda a, b, n: _is_a_salida(b, a, n),
    "keeps {tile} for last, which is a capicúa worth {figure} if both its numbers stay open": (
        lambda a, b, tile, n: (
            a.kept == [tile] and a.is_capicua > b.is_capicua and n == a.view.rules.both_ends_bonus
        )
    ),
    "misses the chance to set up a capicúa worth {figure}": lambda a, b, n: (
        b.is_capicua > a.is_capicua and n == a.view.rules.both_ends_bonus
    ),
    "keeps 0-0 for last, which is a chuchazo worth {figure} if a 0 stays open": lambda a, b, n: (
        a.is_chuchazo > b.is_chuchazo and n == a.view.rules.double_blank_bonus
    ),
    "misses the chance to set up a chuchazo worth {figure}": lambda a, b, n: (
        b.is_chuchazo > a.is_chuchazo and n == a.view.rules.double_blank_bonus
    ),
    # The seat's own hand
    "lays {tile} before it is shut out": lambda a, b, tile: a.tile == tile and b.is_shut_out(tile),
    "does not shut out your {tile}": lambda a, b, tile: b.is_shut_out(tile) > a.is_shut_out(tile),
    "leaves you with {tile}, which can never be played": lambda a, b, tile: a.is_shut_out(tile),
    "sheds {tile}, which fits only {suits}": lambda a, b, tile, suits: (
        a.tile == tile and {tile.high, tile.low} == suits and len(suits) == 1
    ),
    "leaves you holding {tile}, which fits only {suits}": lambda a, b, tile, suits: (
        b.tile == tile in a.kept and {tile.high, tile.low} == suits and len(suits) == 1
    ),
    "covers the last open {figure} while you still hold {tile}": lambda a, b, n, tile: (
        _covers(a, b, n) and bd.Tile(n, n) == tile in a.kept
    ),
    "leaves an end of {suits}, which only you can play on": lambda a, b, n: (
        a.is_own_end(*n) > b.is_own_end(*n)
    ),
    "uses up the {figure} end, which nobody else could play on": lambda a, b, n: (
        _covers(a, b, n) and b.is_own_end(n)
    ),
    "leaves you no end of your own": lambda a, b: (
        any(map(b.is_own_end, b.ends)) > any(map(a.is_own_end, a.ends))
    ),
    "keeps {tile}, which is your last {figure}": lambda a, b, tile, n: a.with_any([n]) == [tile] == [b.tile],
    "spends your last {figure}, so that you cannot answer that number again": lambda a, b, n: (
        n in a.tile and not a.with_any([n]) and b.with_any([n])
    ),
    "brings the {suits}, of which you hold {figure} more": lambda a, b, suits, n: (
        _opens(a, b, suits) and len(a.with_any(suits)) == n
    ),
    "misses the chance to bring the {suits}, which you are strong in": lambda a, b, suits: (
        _opens(b, a, suits) and len(b.with_any(suits)) >= 2
    ),
    "leaves {suits} open, which gives you more to play": lambda a, b, suits: (
        suits == a.ends and a.fitting > b.fitting
    ),
    "leaves ends that fit fewer of your tiles": lambda a, b: 0 < a.fitting < b.fitting,
    "leaves ends that fit none of your tiles": lambda a, b: 0 == a.fitting < b.fitting,
    "sheds {figure} more pips?": lambda a, b, n: a.tile.pips - b.tile.pips == n,
    "leaves {figure} more pips? in your hand": lambda a, b, n: b.tile.pips - a.tile.pips == n,
    # Where there is no idea
    "leaves {suits} open, and {rest}": lambda a, b, suits, is_true: a.ends == suits != b.ends and is_true,
    "blocks the round, and {rest}": lambda a, b, is_true: a.blocks == 1 > b.blocks and is_true,
}


def _waits(holding: After, spending: After) -> bool:
    return spending.tile.is_double and spending.tile.high in holding.ends and holding.blocks == 0


def _covers(covering: After, other: After, number: int) -> bool:
    return covering.move.on == number and number in other.ends - covering.ends


def _opens(opening: After, other: After, suits: set[int]) -> bool:
    return suits <= opening.ends - other.ends - set(opening.view.ends)


def _is_a_salida(a: After, b: After, bonus: int) -> bool:
    return (
        not a.view.history and a.stuck(a.next) > b.stuck(a.next) and bonus == a.view.rules.opening_pass_bonus
    )


def _are(own: float, other: float, true_own: float, true_other: float, within: float = 0.0101) -> bool:
    return abs(own - true_own) <= within and abs(other - true_other) <= within


def _compared(measure: Callable[[After], float], within: float = 0.0101, sign: int = 1) -> Test:
    """For a sentence that gives the better move's figure, and then the worse move's."""
    return lambda a, b, own, _, other, __: (
        _are(own, other, measure(a), measure(b), within) and sign * (own - other) > 0
    )


def _is_a_split(better: After, worse: After, *said: Any) -> bool:
    """The two leads add up to the whole, and the one without the idea is half of it or less."""
    share, *_, lead, rest = said
    whole = (better.hint.points or 0) - (worse.hint.points or 0)
    scale, rounding = (100, 0.5) if coach.unit(better.view.rules) == "chance" else (1, 0.05)
    within = rounding + 0.0101 * abs(lead - rest)
    return bool(
        abs(share * lead + (1 - share) * rest - scale * whole) <= within
        and rest - rounding <= scale * whole / 2
    )


def _is_a_block(a: After, b: After, blocking: After, chance: float, own: int, others: dict[int, int]) -> bool:
    columns = list(zip(*blocking.pips_in_blocks, strict=True))
    are_near = (
        abs(fmean(columns[at]) - n) <= 0.5 + 4 * stdev(columns[at]) / BLOCKS_DRAWN**0.5
        for at, n in others.items()
    )
    return abs(chance - blocking.blocks) <= 0.0101 and own == columns[a.view.seat][0] and all(are_near)


_BOTH = r"{figure}(?: of the time| on average| of your tiles)? after {move}, and {figure} after {move}\."
_SPLIT = (
    r"The lead of {move} over {move} is {figure} (?:percentage )?points in those, and {figure} in the others"
)
# These take the better move first.
FIGURES: dict[str, Test] = {
    f"By the count, the chance that {{name}} has nothing for the ends is {_BOTH}": (
        lambda a, b, seat, own, _, other, __: _are(own, other, a.stuck(seat), b.stuck(seat))
    ),
    f"By the count, the chance of a pase corrido is {_BOTH}": _compared(lambda a: a.corrido),
    f"The ends fit {_BOTH}": lambda a, b, own, _, other, __: (own, other) == (a.fitting, b.fitting),
    r"By the count, {move} blocks the round {figure} of the time\. You then hold {figure} pips?, "
    r"and the others hold on average: ([^.]+)\.": _is_a_block,
    f"Your side goes out {_BOTH}": _compared(lambda a: a.chance("out")),
    f"Your side wins a block {_BOTH}": _compared(lambda a: a.chance("block_won")),
    f"Your side wins the round {_BOTH}": _compared(lambda a: a.chance(*WON)),
    f"Your side loses the round {_BOTH}": _compared(lambda a: a.chance(*LOST), sign=-1),
    f"Your side wins the match {_BOTH}": lambda a, b, own, _, other, __: own >= other,
    f"A round that is won brings {_BOTH}": _compared(lambda a: a.mean(*WON), 0.051),
    f"A round that is lost brings {_BOTH}": _compared(lambda a: a.mean(*LOST), 0.051),
    f"You can expect {_BOTH}": _compared(lambda a: a.hint.points or 0, 0.051),
    rf"Judging by the play so far, [^.]+ in {{figure}} of the deals\. {_SPLIT}\.": _is_a_split,
}


class _Reader:
    def __init__(self, view: bd.View, names: Sequence[str], hints: Iterable[coach.Hint]) -> None:
        self.names, self.afters = names, {str(hint.move): After(view, hint) for hint in hints}

    def untrue(self, own: After, rival: After, words: str, figures: str) -> list[str]:
        """Figures name the better move first, whichever is spoken of."""
        named = re.findall(_PLACES["move"], figures)
        better, worse = (rival, own) if named[-2:] == [str(rival.move), str(own.move)] else (own, rival)
        left = self._unread(WORDS, words, own, rival), self._unread(FIGURES, figures, better, worse)
        return [text for text in left if text]

    def _unread(self, table: dict[str, Test], text: str, own: After, rival: After) -> str:
        """What is left of the text from its first sentence that is not true."""
        for pattern, test in table.items():
            regex = pattern.format(**{name: f"({it})" for name, it in _PLACES.items()})
            found = re.match(regex + ("$" if table is WORDS else " ?"), text)
            if found and test(own, rival, *(self._value(it, own, rival) for it in found.groups())):
                return self._unread(table, text[found.end() :], own, rival)
        return text

    def _value(self, text: str, own: After, rival: After) -> Any:
        if re.fullmatch(_PLACES["move"], text):
            return self.afters[text] if " on " in text else bd.Tile.parse(text)
        if re.fullmatch(_PLACES["suits"], text):
            return set(map(int, re.findall(r"\d", text)))
        if re.fullmatch(_PLACES["figure"], text):
            number = float(text.replace("−", "-").rstrip("%"))
            return number / 100 if "%" in text else int(number) if text.isdigit() else number
        if counts := re.findall(r"([A-Z]\w+) (\d+)", text):
            return {self.names.index(name): int(count) for name, count in counts}
        return self.names.index(text) if text in self.names else not self._unread(WORDS, text, own, rival)


def untruths(view: bd.View, names: Sequence[str], hints: Sequence[coach.Hint]) -> list[str]:
    """Each sentence of these hints that is false, or that cannot be read."""
    reader, faults = _Reader(view, names, hints), []
    for hint in (hint for hint in hints if hint.figures):
        own, named = reader.afters[str(hint.move)], re.findall(_PLACES["move"], hint.figures)[-2:]
        rival = next(reader.afters[move] for move in named if move != str(hint.move))
        faults += reader.untrue(own, rival, hint.reason, hint.figures)
    return faults


def untrue_words(
    view: bd.View, names: Sequence[str], move: bd.Move, rival: bd.Move, words: str, figures: str = ""
) -> list[str]:
    """The same for an exact fact about two moves, which needs no search."""
    reader = _Reader(view, names, [coach.Hint(it, None, 1, "") for it in (move, rival)])
    return reader.untrue(reader.afters[str(move)], reader.afters[str(rival)], words, figures)
