"""Whether the level names the bot that played, in each preset.

Grading is slow, so each bot's rounds are graded once, and the trials draw from that pool with replacement.
"""

import argparse
from collections import Counter
from random import Random

import block_dominoes as bd
from block_dominoes.bots import LADDER
from block_dominoes.coach.mistakes import grade_choices
from block_dominoes.core.presets import PRESETS
from block_dominoes.core.steps import completed
from block_dominoes.progress.estimate import FEWEST_DECISIONS, GradedRound, decisions_in, estimate, trend

Pool = dict[str, list[GradedRound]]
"""By bot, its rounds."""

TRIALS = 1_000
# How many of each bot's decisions are graded in the games in which `sampler` is slowest.
POOLS = {
    **dict.fromkeys(("partners", "dominican", "puerto-rican", "venezuelan"), 240),
    "cuban": 200,
    "double-nine": 200,
}


def graded_pool(rules: bd.Rules, decisions: int, rng: Random) -> Pool:
    """Matches between bots that are drawn afresh for each, until every bot has made so many decisions."""
    pool: Pool = {name: [] for name in LADDER}
    while wanting := [name for name in LADDER if decisions_in(pool[name]) < decisions]:
        names = rng.sample(LADDER, rules.players)
        bots, match, seed = [bd.bots.load(name) for name in names], bd.Match(rules), rng.getrandbits(60)
        while set(names) & set(wanting) and not match.is_over and match.round_count < 3:
            match, scores = match.deal(seed=seed), match.scores
            while (seat := match.round.to_play) is not None:
                match = match.play(bots[seat].choose(match.view(seat), rng))
            for seat, name in enumerate(names):
                if name in wanting:
                    pool[name].append(GradedRound(*completed(grade_choices(match.round, scores, seat))[:3]))
    return pool


def trials(name: str, pool: list[GradedRound], decisions: int, rng: Random) -> Counter[str]:
    found: Counter[str] = Counter()
    for _ in range(TRIALS):
        rounds: list[GradedRound] = []
        while decisions_in(rounds) < decisions:
            rounds.append(rng.choice(pool))
        level = estimate(rounds)
        assert level is not None
        found["that bot"] += level.nearest == name
        found["or a neighbour"] += all(abs(LADDER.index(bot) - LADDER.index(name)) <= 1 for bot in level.bots)
        found["false trend"] += trend(rounds) in ("rising", "falling")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(PRESETS))
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    for game in options.games:
        rng = Random(f"levels {game} {options.seed}")
        pool = graded_pool(bd.Rules.preset(game), POOLS.get(game, 400), rng)
        for decisions in (FEWEST_DECISIONS, 200):
            found = [trials(name, pool[name], decisions, rng) for name in LADDER]
            cells = (f"{it['or a neighbour'] / TRIALS:6.1%} ({it['that bot'] / TRIALS:4.0%})" for it in found)
            trends = max(it["false trend"] for it in found) / TRIALS
            print(f"{game:13}{decisions:4}", *cells, f"false trend {trends:.1%}", flush=True)


if __name__ == "__main__":
    main()
