"""The strategy page's figures, for the standard game: holding a double back, opening, and counting."""

import statistics
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import block_dominoes as bd
from benchmarks.coach import play, run_parts, with_interval
from block_dominoes import arena
from block_dominoes.bots.counter import CounterBot
from block_dominoes.bots.expert import best_move
from block_dominoes.coach.appraisal import Appraisal
from block_dominoes.coach.inference import Inference
from block_dominoes.coach.reviewing import views_in
from block_dominoes.core.evidence import passed_numbers
from block_dominoes.core.placement import fitting


class Forgetful(CounterBot):
    """`counter`'s rules of thumb, with only the hand and the open ends to go on."""

    def choose(self, view: bd.View, rng: Random) -> bd.Move:
        return super().choose(replace(view, history=()), rng)


class DeafToPasses(CounterBot):
    """`counter`, seeing what is down but learning nothing from a pass."""

    def choose(self, view: bd.View, rng: Random) -> bd.Move:
        return super().choose(replace(view, history=tuple(t for t in view.history if t.move.tile)), rng)


def doubles(rounds: int, seed: int) -> None:
    """The coach's view of each choice between one playable double and other tiles, in `counter`'s rounds."""
    found: dict[str, list[tuple[str, float]]] = defaultdict(list)
    for index in range(rounds):
        for view in views_in(play(["counter"] * 2, seed + index, rounds=1).round, (0, 0)):
            playable = [move for move in view.legal_moves if move.tile and move.tile.is_double]
            if len(playable) == 1 and len(view.legal_moves) > 1:
                verdict = _holding(view, playable[0])
                for case in _cases(view, playable[0]):
                    found[case].append(verdict)
    print(f"{'when':40}{'choices':>8}{'hold':>6}{'level':>6}{'play':>6}  gain by holding")
    for case, verdicts in sorted(found.items()):
        words = [word for word, _ in verdicts]
        shares = "".join(f"{words.count(word) / len(words):6.0%}" for word in ("hold", "level", "play"))
        gains = [gain for _, gain in verdicts]
        print(f"{case:40}{len(words):8,}{shares}  {with_interval(gains) if len(gains) > 1 else ''}")


def _holding(view: bd.View, double: bd.Move) -> tuple[str, float]:
    """Which is clearly better, the double or the best other move, and what the latter gains."""
    appraisal = Appraisal(view)
    other = next(move for move in appraisal.ranked if move != double)
    gain = appraisal.points[other] - appraisal.points[double]
    if appraisal.gains_clearly(other, double):
        return "hold", gain
    return "play" if appraisal.gains_clearly(double, other) else "level", gain


def _cases(view: bd.View, double: bd.Move) -> Iterator[str]:
    assert double.on is not None
    known = Inference(view)
    out = sum(any(known.odds[tile]) for tile in fitting(known.odds, [double.on]))
    yield "always"
    yield f"the double is {'0-0 to 2-2' if double.on <= 2 else '3-3 to 5-5'}"
    if all(move.on == double.on for move in view.legal_moves):
        yield "every other move takes its number"
    else:
        yield f"another number fits; {'0 to 2' if out < 3 else '3 or more'} still out"
    presses = known.pass_chance(double) >= max(map(known.pass_chance, view.legal_moves))
    yield f"a pass is likeliest after {'the double' if presses else 'another move'}"


def opening(deals: int, seed: int) -> None:
    """The forced opening comes with the highest double. A free lead from either seat is the move alone."""
    bot, free = bd.bots.load("counter"), bd.Rules(opening="winner")

    def margin(round: bd.Round) -> int:
        opener, rng = round.to_play or 0, Random(0)
        while round.to_play is not None:
            round = round.play(bot.choose(round.view(round.to_play), rng))
        assert round.outcome is not None
        return round.outcome.changes[opener] - round.outcome.changes[1 - opener]

    seeds = range(seed, seed + deals)
    forced = [margin(bd.Round.deal(bd.Rules(), each)) for each in seeds]
    led = [statistics.fmean(margin(bd.Round.deal(free, each, seat)) for seat in (0, 1)) for each in seeds]
    wins, losses = sum(it > 0 for it in forced) / deals, sum(it < 0 for it in forced) / deals
    print(f"the forced opener: {with_interval(forced)} points a round; wins {wins:.1%}, loses {losses:.1%}")
    print(f"a free lead: {with_interval(led)} points a round")


def counting(deals: int, seed: int) -> None:
    for label, rival in (("ignores passes", DeafToPasses()), ("counts nothing", Forgetful())):
        result = arena.duel("counter", rival, deals=deals, seed=seed, workers=1)
        reach = result.ci95[1] - result.mean
        print(f"counter against one that {label}: {result.mean:+.2f} ± {reach:.2f} points a round")


def passes(rounds: int, seed: int) -> None:
    """What `expert` gains by heeding passes, judged choice by choice in `counter`'s rounds."""
    lost, rng = [], Random(seed)
    for index in range(rounds):
        lost.append(0.0)
        for view in views_in(play(["counter"] * 2, seed + index, rounds=1).round, (0, 0)):
            if len(view.legal_moves) > 1 and passed_numbers(view.history, 1 - view.seat):
                # Nothing is inferred from a false pass, and a search for points ignores its penalty.
                doubted = tuple(replace(turn, false_pass=turn.move.tile is None) for turn in view.history)
                heeding, deaf = (
                    best_move(each, rng, for_match=False) for each in (view, replace(view, history=doubted))
                )
                if heeding != deaf:
                    points = Appraisal(view).points
                    lost[-1] += (points[heeding] - points[deaf]) / 2  # both seats are judged
    print(f"expert, by heeding passes: {with_interval(lost)} points a round")


if __name__ == "__main__":
    run_parts(
        __doc__,
        {
            "doubles": (doubles, 1200),
            "opening": (opening, 3000),
            "counting": (counting, 3000),
            "passes": (passes, 1000),
        },
    )
