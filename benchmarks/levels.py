"""Whether the level names the bot that played. With --calibrate, the scales that the level is read from.

Grading is slow, so each bot's matches are graded once, and the trials draw from that pool with replacement.
"""

import argparse
from collections import Counter
from itertools import product
from random import Random

import block_dominoes as bd
from block_dominoes.bots import LADDER
from block_dominoes.coach.mistakes import grade_choices
from block_dominoes.coach.reviewing import with_scores
from block_dominoes.core.steps import completed
from block_dominoes.progress.estimate import GradedRound, decisions_in, estimate, trend
from block_dominoes.progress.scales import GAMES

Pool = dict[str, list[list[GradedRound]]]
"""By bot, its matches."""

# How often each of the 25 pairings is played. Each time gives every bot ten matches.
CALIBRATION = {"standard": 2, "classic": 2, "quick": 4, "quick-classic": 4}
MEASUREMENT = {"standard": 3, "classic": 1, "quick": 2, "quick-classic": 2}
TRIALS = 2_000
MATCHES_A_TRIAL = 10


def graded_pool(game: str, times: int, purpose: str) -> Pool:
    """Every bot meets every bot from both seats. `purpose` seeds the deals."""
    pool: Pool = {name: [] for name in LADDER}
    for index, names in enumerate(list(product(LADDER, repeat=2)) * times):
        rng = Random(f"{purpose} {game} {index}")
        bots, match, seed = [bd.bots.load(name) for name in names], bd.Match(GAMES[game]), rng.getrandbits(60)
        while not match.is_over:
            match = match.deal(seed=seed)
            while (seat := match.round.to_play) is not None:
                match = match.play(bots[seat].choose(match.view(seat), rng))
        for seat, name in enumerate(names):
            graded = [completed(grade_choices(round, scores, seat)) for round, scores in with_scores(match)]
            pool[name].append([GradedRound(game, it.decisions, it.loss) for it in graded])
    return pool


def print_scale(game: str, pool: Pool) -> None:
    rounds = [[round for match in pool[name] for round in match] for name in LADDER]
    losses = tuple(float(f"{sum(it.loss for it in own) / decisions_in(own):.3g}") for own in rounds)
    print(f'"{game}": {losses},  # decisions: {[decisions_in(own) for own in rounds]}')


def print_trials(game: str, pool: Pool, rng: Random) -> None:
    print(f"{game}: {len(pool[LADDER[0]])} matches a bot, {TRIALS:,} trials of {MATCHES_A_TRIAL}")
    for place, name in enumerate(LADDER):
        found: Counter[str] = Counter()
        for _ in range(TRIALS):
            rounds = [round for match in rng.choices(pool[name], k=MATCHES_A_TRIAL) for round in match]
            level = estimate(rounds)
            found["silent"] += level is None
            if level is not None:
                found["that bot"] += level.nearest == name
                found["or a neighbour"] += all(abs(LADDER.index(bot) - place) <= 1 for bot in level.bots)
            found["false trend"] += trend(rounds) in ("rising", "falling")
        columns = ("that bot", "or a neighbour", "silent", "false trend")
        print(f"  {name:8}", *(f"{column} {found[column] / TRIALS:6.1%} " for column in columns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calibrate", action="store_true")
    parser.add_argument("--only", choices=list(GAMES))
    parser.add_argument("--scale", type=int, default=1, help="play this many times as much")
    options = parser.parse_args()
    for game in [options.only] if options.only else GAMES:
        if options.calibrate:
            print_scale(game, graded_pool(game, CALIBRATION[game] * options.scale, "calibration"))
        else:
            print_trials(game, graded_pool(game, MEASUREMENT[game] * options.scale, "measurement"), Random(0))


if __name__ == "__main__":
    main()
