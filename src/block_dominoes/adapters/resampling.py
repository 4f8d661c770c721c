"""Guessing the hidden hands: a deal that one seat could not tell from the real one."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from ..core.evidence import unseen_tiles
from ..core.moves import Turn
from ..core.rounds import start_round
from ..core.tiles import Hand, in_hand_order
from ..core.views import View
from ..engine.inference.deals import deals_for, draw_deals
from ..engine.masks import tiles_in
from ..engine.runtime.chance import new_stream

# A search asks for many guesses at one view.
_deals_for = lru_cache(maxsize=4)(deals_for)


def guess_deal(view: View, rng: Random) -> tuple[Hand, ...]:
    """The hands as they were dealt. Every deal that fits the view is equally likely."""
    if not view.history and view.leader is None:
        if view.to_play != view.seat:
            return _guess_before_another_opens(view, rng)
        # The opener knows already all that its tile will tell.
        move = view.legal_moves[0]
        hand = tuple(tile for tile in view.hand if tile != move.tile)
        view = replace(view, hand=hand, history=(Turn(view.seat, move, ()),))
    row = draw_deals(_deals_for(view), 1, new_stream(rng.getrandbits(64)))[0]
    hands = [tiles_in(mask) for mask in row.tolist()[: view.rules.players]]
    for turn in view.history:
        if turn.move.tile is not None:
            hands[turn.seat].append(turn.move.tile)
    return tuple(map(in_hand_order, hands))


def _guess_before_another_opens(view: View, rng: Random) -> tuple[Hand, ...]:
    """Deal until the right seat opens. Any one unseen tile reaches that seat at least once in 54 deals."""
    size, players = view.rules.hand_size, view.rules.players
    while True:
        drawn = rng.sample(unseen_tiles(view), size * (players - 1))
        hands = [in_hand_order(drawn[start : start + size]) for start in range(0, len(drawn), size)]
        hands.insert(view.seat, view.hand)
        if start_round(view.rules, tuple(hands), None).to_play == view.to_play:
            return tuple(hands)
