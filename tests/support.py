"""What tests in several folders share: the rule cases, random games and the command."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

from hypothesis import strategies as st

import block_dominoes as bd
from block_dominoes.core.passing import false_pass_stands
from block_dominoes.core.rules import CHOICES
from block_dominoes.core.tiles import tile_set

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"

seeds = st.integers(0, 2**32)


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def position(case):
    """The round of a case, after its `moves`."""
    round = bd.Round.from_hands(bd.Rules(**case["rules"]), case["hands"], case["leader"])
    return play(round, *case.get("moves", ()))


def play(game, *moves):
    for move in moves:
        game = game.play(move)
    return game


def round_of(*hands, leader=None, **rules):
    """A round from hands written as `"6-6 6-1"`, with the players and hand size that they imply."""
    hands = [hand.split() for hand in hands]
    return bd.Round.from_hands(bd.Rules(players=len(hands), hand_size=len(hands[0]), **rules), hands, leader)


@st.composite
def any_rules(draw, max_top=9, max_hand=27, players=(2, 3, 4)):
    """Rules that range over every field."""
    count = draw(st.sampled_from(players))
    top = draw(st.integers(2, max_top))
    tiles = tile_set(top)
    fields = {name: draw(st.sampled_from(allowed)) for name, allowed in CHOICES.items()}
    if fields["scoring"] == "subtract":
        fields["award_from"] = "difference"
    return bd.Rules(
        players=count,
        teams=count == 4 and draw(st.booleans()),
        top=top,
        hand_size=draw(st.integers(1, min(max_hand, len(tiles) // count))),
        agreed_tile=draw(st.none() | st.sampled_from([tile for tile in tiles if not tile.is_double])),
        target=draw(st.integers(1, 40)),
        penalty=draw(st.integers(1, 20)),
        **fields,
    )


def random_move(round, rng, false_passes=0.0):
    """A legal move or, at the given rate and where it would stand, a false pass."""
    if rng.random() < false_passes and false_pass_stands(round.rules, round.history, round.to_play):
        return bd.PASS
    return rng.choice(round.legal_moves)


def random_positions(rules, seed, false_passes=0.0):
    """Every position of one random round, from the deal to the end."""
    rng = random.Random(seed)
    leader = rng.choice([None, *range(rules.players)]) if rules.opening == "winner" else None
    found = [bd.Round.deal(rules, seed, leader)]
    while not found[-1].is_over:
        found.append(found[-1].play(random_move(found[-1], rng, false_passes)))
    return found


def random_match(rules, seed, names=None, false_passes=0.0, max_rounds=200):
    rng = random.Random(seed)
    match = bd.Match(rules, names)
    while not match.is_over and match.round_count < max_rounds:
        match = match.deal(seed=seed)
        while not match.round.is_over:
            match = match.play(random_move(match.round, rng, false_passes))
    return match


def run_python(*arguments, stdin="", cwd=None, env=None):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=cwd,
        env={**os.environ, "PYTHONUTF8": "1", "COLUMNS": "80", **(env or {})},
        timeout=600,
    )


def run_command(*arguments, **options):
    """Run `block-dominoes` in a process of its own, as a user would."""
    return run_python("-m", "block_dominoes", *arguments, **options)
