"""PyPI's `dominoes` in our terms: its game from one of our rounds, and its best player as a bot."""

import random
from collections.abc import Sequence
from typing import Any

import dominoes

import block_dominoes as bd
from block_dominoes.core.evidence import unseen_tiles
from block_dominoes.core.moves import History

PEER_RULES = bd.Rules.preset("partners", award_from="all")


def peer_game(round: bd.Round) -> Any:
    while round.legal_moves == (bd.PASS,):  # the peer makes passes by itself
        round = round.play(bd.PASS)
    return _replayed(round.hands, round.history)


class ProbabilisticAlphabeta:
    """The peer's `probabilistic_alphabeta`, given only what the seat can see.

    Its default, every possible deal solved from the first move, would take years for one move. Here it
    solves `sample_size` deals from move `start_move` on, and until then plays the peer's `bota_gorda`,
    which also orders its search.
    """

    def __init__(self, start_move: int = 8, sample_size: int = 10) -> None:
        order = dominoes.players.bota_gorda
        self._players = (order, dominoes.players.probabilistic_alphabeta(start_move, sample_size, order))

    def choose(self, view: bd.View, rng: random.Random) -> bd.Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        random.seed(rng.getrandbits(64))  # the peer draws from the module's own generator
        game = _game_from_view(view)
        for player in self._players:
            player(game)
        domino, left = game.valid_moves[0]
        tile = bd.Tile(domino.first, domino.second)
        return bd.Move(tile, _end(game, left) if view.ends else None)


def _game_from_view(view: bd.View) -> Any:
    """The peer pools the other hands and deals them afresh, so any split of the unseen tiles will do."""
    unseen = iter(unseen_tiles(view))
    hands = [
        view.hand if seat == view.seat else [next(unseen) for _ in range(size)]
        for seat, size in enumerate(view.hand_sizes)
    ]
    game = _replayed(hands, view.history, view.seat)
    if not view.history:
        game.valid_moves = tuple((domino, True) for domino in game.hands[view.seat])
    return game


def _replayed(hands: Sequence[Sequence[bd.Tile]], history: History, first: int = 0) -> Any:
    board, moves = dominoes.SkinnyBoard(), list[Any]()
    for turn in history:
        if turn.move.tile is None:
            moves.append(None)
            continue
        domino = _domino(turn.move.tile)
        left = turn.move.on is None or turn.move.on == board.left_end()
        board.add(domino, left)
        moves.append((domino, left))
    first = history[0].seat if history else first
    held = [dominoes.Hand(map(_domino, hand)) for hand in hands]
    game = dominoes.Game(board, held, moves, (first + len(history)) % 4, (), first, None)
    if history:
        game._update_valid_moves()
    return game


def _end(game: Any, left: bool) -> int:
    return int(game.board.left_end() if left else game.board.right_end())


def _domino(tile: bd.Tile) -> Any:
    return dominoes.Domino(tile.high, tile.low)
