"""Whether the review can be trusted: false alarms, real mistakes caught, the bots' order, luck, and time."""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from random import Random

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.coach.appraisal import Appraisal
from block_dominoes.coach.face_up import exact_values
from block_dominoes.coach.reviewing import Grade, views_in

LATE = 3  # tiles in the largest hand
BIG_LOSS = 3.0


def play(names: Sequence[str], seed: int, rounds: int = 10_000) -> bd.Match:
    """A standard match between these bots, or just its first rounds."""
    bots, rng, match = [bd.bots.load(name) for name in names], Random(seed), bd.Match()
    while not match.is_over and match.round_count < rounds:
        match = match.deal(seed=seed)
        while (seat := match.round.to_play) is not None:
            match = match.play(bots[seat].choose(match.view(seat), rng))
    return match


def with_interval(values: Sequence[float]) -> str:
    reach = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):+.2f} ± {reach:.2f}"


def share(count: int, total: int) -> str:
    return f"{count:,} of {total:,} ({count / max(total, 1):.1%})"


def experts(matches: int, seed: int) -> None:
    """How often the expert's own choices are called mistakes, and what reviewing them costs."""
    coach.review(play(["expert"] * 2, seed - 1, rounds=1))
    playing = reviewing = 0.0
    grades: list[Grade] = []
    for index in range(matches):
        start = time.process_time()
        match = play(["expert"] * 2, seed + index)
        middle = time.process_time()
        grades += coach.review(match).grades
        playing, reviewing = playing + middle - start, reviewing + time.process_time() - middle
    mistakes = sum(grade.verdict == "mistake" for grade in grades)
    print(f"expert's choices called mistakes: {share(mistakes, len(grades))}")
    print(f"CPU time a match: playing {playing / matches:.2f} s, reviewing {reviewing / matches:.2f} s")
    print(f"ratio: {reviewing / playing:.2f}")


def late_losses(rounds: int, seed: int) -> None:
    """Every legal move of every late choice, in rounds between each pair of the quick bots."""
    quick = bd.bots.LADDER[:3]
    caught = total = 0
    for index in range(rounds):
        round = play([quick[index % 3], quick[index // 3 % 3]], seed + index, rounds=1).round
        for view in views_in(round, (0, 0)):
            if len(view.legal_moves) < 2 or max(view.hand_sizes) > LATE:
                continue
            exact = exact_values(view)
            if losing := [move for move in exact if max(exact.values()) - exact[move] >= BIG_LOSS]:
                appraisal = Appraisal(view)
                caught += sum(appraisal.judge(move).verdict == "mistake" for move in losing)
                total += len(losing)
    print(f"late moves that lose {BIG_LOSS:.0f} points or more, called mistakes: {share(caught, total)}")


def ladder(deals: int, seed: int) -> None:
    """Each bot plays `counter` from both seats of the same deals, as in the arena."""
    print(f"{'bot':8}  {'loss a decision':>15}  {'points a round':>14}  {'skill':>14}  {'luck':>14}")
    all_luck = [0.0] * deals
    for name in bd.bots.LADDER:
        losses, pairs = [], []
        for index in range(deals):
            seatings = ([name, "counter"], ["counter", name])
            reviews = [coach.review(play(names, seed + index, rounds=1)) for names in seatings]
            losses += [g.loss for seat, found in enumerate(reviews) for g in found.grades if g.seat == seat]
            pairs.append([found.summaries[seat] for seat, found in enumerate(reviews)])
        columns = [
            [statistics.fmean(getattr(summary, part) for summary in pair) for pair in pairs]
            for part in ("result", "skill", "luck")
        ]
        all_luck = [
            sofar + luck / len(bd.bots.LADDER) for sofar, luck in zip(all_luck, columns[2], strict=True)
        ]
        print(f"{name:8}  {with_interval(losses):>15}", *(f" {with_interval(it):>14}" for it in columns))
    print(f"luck a round, over all of them: {with_interval(all_luck)}")


def run_parts(description: str, parts: Mapping[str, tuple[Callable[[int, int], None], int]]) -> None:
    """Each part takes its size and a seed."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--only", choices=list(parts))
    parser.add_argument("--scale", type=float, default=1, help="play this many times as much")
    parser.add_argument("--seed", type=int, default=20_000)
    options = parser.parse_args()
    for name, (part, size) in parts.items():
        if options.only in (None, name):
            part(max(2, round(size * options.scale)), options.seed)


if __name__ == "__main__":
    run_parts(__doc__, {"experts": (experts, 12), "late": (late_losses, 2000), "ladder": (ladder, 100)})
