"""Playing one round or match between bots, with every move checked by the rules."""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from ..bots import Bot
from ..bots.base import BuiltInBot
from ..bots.failures import place_of, play_answer
from ..core.errors import DominoesError, quoted
from ..core.matches import Match
from ..core.moves import Move
from ..core.records import dumps
from ..core.tiles import Tile
from .entrants import Entrant
from .errors import BotFailure


@dataclass(slots=True)
class Effort:
    """The CPU time that a bot took on the turns where it had a choice."""

    seconds: float = 0.0
    decisions: int = 0

    def add(self, other: "Effort") -> None:
        self.seconds += other.seconds
        self.decisions += other.decisions


@dataclass(slots=True)
class Player:
    """A side, with a bot for each of its entrant's `members`."""

    entrant: Entrant
    bots: tuple[Bot, ...]
    effort: Effort

    def at(self, seat: int) -> tuple[Entrant, Bot]:
        """Of two partners, the first has seat 0 or 1."""
        place = seat // 2 % len(self.bots)
        return self.entrant.members[place], self.bots[place]


def derive_seed(*parts: object) -> int:
    """A seed that depends on every part, and from which none can be worked out."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=16).digest())


def play_round(match: Match, seats: Sequence[Player], luck: int) -> Match:
    """Play the match's latest round to its end.

    Each turn's `rng` depends on `luck` and on the turn's place alone. So whoever sits in a seat has the same
    luck there, and one number reproduces any decision.
    """
    while (seat := match.round.to_play) is not None:
        player, view = seats[seat], match.view(seat)
        (entrant, bot), has_choice = player.at(seat), len(view.legal_moves) > 1
        if not has_choice and isinstance(bot, BuiltInBot):
            match = match.play(view.legal_moves[0])
            continue
        rng_seed = derive_seed(luck, match.round_count, len(view.history))
        rng = Random(rng_seed)
        began = time.thread_time()
        try:
            move = bot.choose(view, rng)
        except (Exception, SystemExit) as error:
            raise failure_to_choose(entrant, error, match, rng_seed) from error
        if has_choice:
            player.effort.seconds += time.thread_time() - began
            player.effort.decisions += 1
        match = play_choice(entrant, match, move, rng_seed)
    return match


def play_choice(entrant: Entrant, match: Match, move: Move, rng_seed: int) -> Match:
    """The match after what a bot chose, which may be anything."""
    try:
        return play_answer(match, move)
    except DominoesError as error:
        why = error if isinstance(move, Move | Tile | str) else "choose must return one of view.legal_moves"
        raise _failure(entrant, f"chose {quoted(move)}, which is not legal: {why}", match, rng_seed) from None


def play_match(match: Match, seats: Sequence[Player], deal_seed: int, luck: int) -> Match:
    while not match.is_over:
        match = play_round(match.deal(seed=deal_seed), seats, luck)
    return match


def failure_to_choose(entrant: Entrant, error: BaseException, match: Match, rng_seed: int) -> BotFailure:
    return _failure(entrant, f"raised {type(error).__name__}: {error}{place_of(error)}", match, rng_seed)


def _failure(entrant: Entrant, fault: str, match: Match, rng_seed: int) -> BotFailure:
    seat = match.round.to_play
    assert seat is not None
    view = match.view(seat)
    bot = f"bd.bots.load({entrant.source!r})" if isinstance(entrant.source, str) else "bot"
    lines = [
        f"the bot {entrant.label} {fault}",
        f"Seat {seat} held {' '.join(map(str, view.hand))}, "
        f"and the open ends were: {' '.join(map(str, view.ends)) or 'none'}.",
        f"Its legal moves were: {', '.join(map(str, view.legal_moves))}.",
        "To make the same call again:",
        "    import random, block_dominoes as bd",
        f"    match = bd.loads({dumps(match)!r})",
        f"    {bot}.choose(match.view({seat}), random.Random({rng_seed}))",
    ]
    return BotFailure("\n".join(lines), match, seat, rng_seed)
