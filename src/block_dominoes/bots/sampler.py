"""The `sampler` baseline: draws deals that fit the view, solves each face up, and plays the best average."""

from random import Random

from ..core.moves import Move
from ..core.views import View
from ..engine.convert import board_of, codes_of, game_at
from ..engine.inference.deals import deals_for, draw_deals
from ..engine.runtime.chance import new_stream
from ..engine.search.sampled_deals import value_face_up
from .base import BuiltInBot

DEALS = 200


class SamplerBot(BuiltInBot):
    def _decide(self, view: View, rng: Random) -> Move:
        stream = new_stream(rng.getrandbits(64))
        moves = codes_of(view.legal_moves)
        deals = draw_deals(deals_for(view), DEALS, stream)
        values = value_face_up(game_at(view), board_of(view), moves, deals, stream)
        return view.legal_moves[int(values.sum(axis=0).argmax())]
