"""What tests in several folders share: the rule cases, random games and the command."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

from hypothesis import strategies as st

import block_dominoes as bd
from block_dominoes.core.matches import hand_over_lead, partner_to_lead
from block_dominoes.core.passing import false_pass_stands
from block_dominoes.core.rules import HOUSE_RULES
from block_dominoes.core.tiles import tile_set

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
PAGE = ROOT / "src" / "block_dominoes" / "page"

seeds = st.integers(0, 2**32)
# Each name, and the Spanish word for "and" before it.
SPANISH_ANDS = {
    **dict.fromkeys(["Inés", "isa", "Hilda", "Íñigo", "Híjar", "Ysabel"], "e"),
    **dict.fromkeys(["Hierro", "Hiago", "Yolanda", "Yésica", "Y", "Beto", "Él", "{0}"], "y"),
}


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def position(case):
    """The round of a case, after its `moves`."""
    round = bd.Round.from_hands(bd.Rules(**case["rules"]), case["hands"], case.get("leader"))
    return play(round, *case.get("moves", ()))


def play(game, *moves):
    for move in moves:
        game = game.play(move)
    return game


def round_of(*hands, leader=None, **rules):
    """A round from hands written as `"6-6 6-1"`, with the players and hand size that they imply."""
    hands = [hand.split() for hand in hands]
    return bd.Round.from_hands(bd.Rules(players=len(hands), hand_size=len(hands[0]), **rules), hands, leader)


# Small targets keep random matches short.
_MOST = {"target": 40, "penalty": 20}


@st.composite
def any_rules(draw, max_top=9, max_hand=27, players=(2, 3, 4), **fixed):
    """Rules that range over every field, made from the rules' own descriptions."""
    rules, caps = SimpleNamespace(), {**_MOST, "top": max_top, "hand_size": max_hand}
    for name, rule in HOUSE_RULES.items():
        values = st.sampled_from(players) if name == "players" else _values(rule, rules, caps.get(name, 30))
        value = fixed[name] if name in fixed else draw(values)
        setattr(rules, name, rule.standard_for(rules) if rule.unmet_need(value, rules) else value)
    return bd.Rules(**vars(rules))


def _values(rule, rules, cap):
    least, most = rule.range_for(rules)
    if rule.kind == "number":
        return st.just(0) | st.integers(1, cap) if least == 0 else st.integers(least, min(most, cap))
    if rule.kind == "numbers":
        return st.lists(st.integers(least, cap), max_size=3).map(tuple)
    if rule.kind == "tile":
        return st.none() | st.sampled_from([tile for tile in tile_set(rules.top) if not tile.is_double])
    return st.sampled_from([choice.value for choice in rule.choices_for(rules)])


def random_move(round, rng, false_passes=0.0):
    """A legal move or, at the given rate and where it would stand, a false pass."""
    if rng.random() < false_passes and false_pass_stands(round.rules, round.history, round.to_play):
        return bd.PASS
    return rng.choice(round.legal_moves)


def random_positions(rules, seed, false_passes=0.0):
    """Every position of one random round, from the deal to the end."""
    rng = random.Random(seed)
    leader = rng.choice([None, *range(rules.players)]) if rules.opening != "highest_double" else None
    found = [bd.Round.deal(rules, seed, leader)]
    while not found[-1].is_over:
        found.append(found[-1].play(random_move(found[-1], rng, false_passes)))
    return found


def random_match(rules, seed, names=None, false_passes=0.0, max_rounds=200):
    rng = random.Random(seed)
    match = bd.Match(rules, names)
    while not match.is_over and match.round_count < max_rounds:
        match = match.deal(seed=seed)
        if partner_to_lead(match) is not None and rng.random() < 0.5:
            match = hand_over_lead(match)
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
