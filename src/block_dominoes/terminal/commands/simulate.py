"""`simulate`: what happens when everybody plays at random."""

import time
from typing import Annotated

import typer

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
    from ...engine.simulation import running_tallies

    tally = next(running_tallies(rules, 1))  # loads the engine, which is no part of the rate
    start, done = time.perf_counter(), 0
    try:
        with progress_bar("Simulating", rounds) as report:
            for tally in running_tallies(rules, rounds, seed, workers):
                done = tally.rounds
                report(done)
    except KeyboardInterrupt:
        if not done:
            raise
        note(f"Stopped after {tally.rounds:,} of {rounds:,} rounds.")
    figures = {
        "rounds": tally.rounds,
        "blocked": tally.blocked / tally.rounds,
        "tied": tally.tied / tally.rounds,
        "mean_award": tally.award / tally.rounds,
        "opener_wins": tally.opener_wins / tally.rounds,
        "rounds_per_second": round(tally.rounds / (time.perf_counter() - start)),
    }
    if as_json:
        print_json(figures)
    else:
        print(_REPORT.format(**figures))
    if tally.rounds < rounds:
        raise typer.Exit(EXIT_INTERRUPTED)


_REPORT = """\
Rounds           {rounds:,}
Blocked          {blocked:.2%}
Tied             {tied:.3%}
Mean award       {mean_award:.3f}
Opener wins      {opener_wins:.2%}
Rounds a second  {rounds_per_second:,}"""
