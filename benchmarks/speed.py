"""The engine beside the PyPI peers, on the same rules and one core: `python -m benchmarks.speed`.

Each pair is timed in turns, several times over, in CPU time.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import dominoes
import pyspiel
from open_spiel.python.games import block_dominoes as _registers_the_game  # noqa: F401

import block_dominoes as bd
from block_dominoes.engine.convert import game_of
from block_dominoes.engine.lanes import play_random_rounds
from block_dominoes.engine.rules import NOBODY
from block_dominoes.engine.runtime.chance import new_stream

from .dominoes_peer import PEER_RULES, peer_game
from .goals import verdict

TURNS = 5
# OpenSpiel's game is a line in which the first player leads any tile.
SPIEL_RULES = bd.Rules(layout="line", opening="winner", award_from="opponents")


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def play_dominoes(rounds: int) -> None:
    for _ in range(rounds):
        game = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
        game.skinny_board()
        while game.result is None:
            game.make_move(*random.choice(game.valid_moves))


def play_spiel(game: Any, rounds: int) -> None:
    for _ in range(rounds):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))


def compare_rounds(label: str, rules: bd.Rules, leader: int, peer: Callable[[int], None], goal: int) -> None:
    ours, theirs, stream = 1_000_000, 1_000, new_stream(1)
    play_random_rounds(game_of(rules), leader, 1, stream)
    our_time = their_time = 0.0
    for _ in range(TURNS):
        our_time += seconds(partial(play_random_rounds, game_of(rules), leader, ours, stream))
        their_time += seconds(partial(peer, theirs))
    our_rate, their_rate = TURNS * ours / our_time, TURNS * theirs / their_time
    print(f"{label}: {our_rate:,.0f} against {their_rate:,.0f} rounds a second, ", end="")
    print(f"{our_rate / their_rate:,.0f} times; {verdict(f'{goal:,}', our_rate >= goal * their_rate)}")


def compare_solving(deals: int) -> None:
    rounds = [bd.Round.deal(PEER_RULES, seed).play("6-6") for seed in range(deals)]
    bd.solve(rounds[0])
    our_time = their_time = 0.0
    for round in rounds:
        our_time += seconds(partial(bd.solve, round))
        game = peer_game(round)
        start = time.process_time()
        _, value = dominoes.search.alphabeta(game)
        their_time += time.process_time() - start
        if value != bd.solve(round):
            raise SystemExit(f"the solvers disagree on {round}: {value} against {bd.solve(round)}")
    print(
        f"Solving a partners deal: {our_time / deals * 1e3:.2f} ms against {their_time / deals:.2f} s, ",
        end="",
    )
    ratio = their_time / our_time
    print(f"{ratio:,.0f} times; {verdict(500, ratio >= 500)}; all {deals} values agree")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20, help="partners deals to solve")
    deals = parser.parse_args().deals
    random.seed(1)
    compare_rounds("Partners, beside dominoes", PEER_RULES, NOBODY, play_dominoes, 300)
    spiel = partial(play_spiel, pyspiel.load_game("python_block_dominoes"))
    compare_rounds("Two-player line, beside OpenSpiel", SPIEL_RULES, 0, spiel, 2000)
    if deals:
        compare_solving(deals)


if __name__ == "__main__":
    main()
