"""`simulate`: what happens when everybody plays at random."""

import time
from typing import Annotated

import typer

from ...core.scoring import has_play_bonuses
from ..options import Json, RuleFlags, Seed, Workers, with_rule_flags
from ..output import EXIT_INTERRUPTED, announce_compiling, note, print_json, progress_bar

MAX_ROUNDS = 10**12


@with_rule_flags
def simulate(
    flags: RuleFlags,
    rounds: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_ROUNDS, help="How many.")] = 1_000_000,
    seed: Seed = None,
    workers: Workers = None,
    as_json: Json = False,
) -> None:
    """Play rounds with every legal move equally likely, and report how they end."""
    rules = flags.rules()
    announce_compiling()
    from ...engine.simulation import running_totals

    totals = next(running_totals(rules, 1))  # loads the engine, which is no part of the rate
    start, done = time.perf_counter(), 0
    try:
        with progress_bar("Simulating", rounds) as report:
            for totals in running_totals(rules, rounds, seed, workers):
                done = totals.rounds
                report(done)
    except KeyboardInterrupt:
        if not done:
            raise
        note(f"Stopped after {totals.rounds:,} of {rounds:,} rounds.")
    figures = {
        "rounds": totals.rounds,
        "blocked": totals.blocked / totals.rounds,
        "tied": totals.tied / totals.rounds,
        "mean_award": totals.award / totals.rounds,
        **({"mean_bonus": totals.bonuses / totals.rounds} if has_play_bonuses(rules) else {}),
        "opener_wins": totals.opener_wins / totals.rounds,
        "rounds_per_second": round(totals.rounds / (time.perf_counter() - start)),
    }
    if as_json:
        print_json(figures)
    else:
        print("\n".join(_LINES[name].format(value) for name, value in figures.items()))
    if totals.rounds < rounds:
        raise typer.Exit(EXIT_INTERRUPTED)


_LINES = {
    "rounds": "Rounds           {:,}",
    "blocked": "Blocked          {:.2%}",
    "tied": "Tied             {:.3%}",
    "mean_award": "Mean award       {:.3f}",
    "mean_bonus": "Mean bonuses     {:.3f}",
    "opener_wins": "Opener wins      {:.2%}",
    "rounds_per_second": "Rounds a second  {:,}",
}
