"""Importing this loads the kernels that the bots and the coach use, and compiles any that the cache lacks."""

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.bots.warmup import warm_up

warm_up()
_round = bd.Round.deal(bd.Rules(hand_size=3), seed=0)
_round = _round.play(_round.legal_moves[0])
bd.solve(_round)
coach.hindsight(_round)
coach.count(_round.view(0))
