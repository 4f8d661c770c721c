"""`arena`: rate bots against each other."""

import sys
from contextlib import AbstractContextManager, redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ...core.errors import DominoesError
from ...core.files import check_outputs, write_atomically
from ..options import BOT_HELP, Json, Overwrite, RuleFlags, Seed, Workers, with_rule_flags
from ..output import EXIT_INTERRUPTED, announce_compiling, note_interruption, print_json, progress_bar

if TYPE_CHECKING:
    from ...arena import Tournament
    from ...arena.duels import Plan
    from ...arena.entrants import Entrant
    from ...arena.runs import Run
    from ...core.rules import Rules

Bots = Annotated[
    list[str],
    typer.Argument(
        metavar="A [B]...",
        help=f"{BOT_HELP} A+B are partners. One alone plays the ladder, and three or more a round robin.",
    ),
]
Deals = Annotated[
    int | None, typer.Option(metavar="N", help="Deals to play from each side. 1,000 if left out.")
]
Matches = Annotated[int | None, typer.Option(metavar="N", help="Whole matches to play from each side.")]
Sequential = Annotated[
    bool,
    typer.Option("--sequential", help="Stop once it is known whether A is better. N is then only a limit."),
]
Margin = Annotated[
    float | None,
    typer.Option(metavar="X", help="The lead that --sequential calls equal: 0.1 points, or 0.01 of matches."),
]
FreeLead = Annotated[
    bool, typer.Option("--free-lead", help="Open each deal with any tile, as a match's later rounds do.")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")]
Save = Annotated[Path | None, typer.Option(metavar="FILE", help="Write every game to this .jsonl file.")]
Chart = Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the standings in this .svg file.")]


@with_rule_flags
def arena(
    bots: Bots,
    flags: RuleFlags,
    deals: Deals = None,
    matches: Matches = None,
    sequential: Sequential = False,
    margin: Margin = None,
    free_lead: FreeLead = False,
    seed: Seed = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    save: Save = None,
    chart: Chart = None,
    overwrite: Overwrite = False,
    as_json: Json = False,
) -> None:
    """Rate bots against each other, with each deal played from every side."""
    from ...arena.duels import make_plan
    from ...arena.entrants import enter
    from ...arena.placing import with_the_ladder
    from ...arena.runs import check_seed, open_run
    from ...arena.tournaments import pairings

    rules, seed = flags.rules(), check_seed(seed)
    if len(bots) > 1:
        pairings(bots, rules)  # refuses too many
    lengths = [(deals, None), (None, matches)] if None not in (deals, matches) else [(deals, matches)]
    if sequential and (len(bots) != 2 or len(lengths) > 1):
        raise DominoesError("--sequential answers one question: give two bots, and --deals or --matches")
    if len(bots) == 1 and chart is not None:
        raise DominoesError("--chart draws standings, so it needs two bots or more")
    if len(bots) == 1 and len(lengths) > 1:
        raise DominoesError("for one bot on the ladder, give --deals or --matches, not both")
    if chart is not None and (chart.suffix.lower() != ".svg" or not chart.parent.is_dir()):
        raise DominoesError(f"--chart needs a name that ends in .svg, in a folder that exists, not {chart}")
    check_outputs(save, chart, overwrite=overwrite)
    plans = [make_plan(*lengths[0], seed, sequential, margin, free_lead)]
    plans += [make_plan(*length, seed, margin=margin) for length in lengths[1:]]
    announce_compiling()
    if len(bots) == 1:
        entrants = with_the_ladder(bots[0])
        _place(open_run(entrants, rules, workers, scheduler, save), entrants, plans[0], as_json)
        return
    entrants = enter((None, name) for name in bots)
    # What a bot prints must not mix with the result.
    with redirect_stdout(sys.stderr), open_run(entrants, rules, workers, scheduler, save) as run:
        played, interrupted = _play(run, entrants, plans)
    if interrupted:
        note_interruption(bool(played))
    if played:
        _report(played, rules, len(bots) == 2, sequential, as_json)
        if chart is not None:
            check_outputs(chart, overwrite=overwrite)  # a run can take hours
            write_atomically(chart, played[0].svg())
    if interrupted:
        raise typer.Exit(EXIT_INTERRUPTED)


def _place(
    opening: AbstractContextManager["Run"], entrants: list["Entrant"], plan: "Plan", as_json: bool
) -> None:
    from ...arena.placing import play_ladder, steps_to_place
    from ..ladder_report import print_placing
    from ..measuring import measuring

    show = partial(print_placing, as_json=as_json)
    with measuring(plan.unit.title(), steps_to_place(plan), show) as progress, opening as run:
        placing = play_ladder(run, entrants, plan, progress)
    show(placing)


def _play(run: "Run", entrants: list["Entrant"], plans: list["Plan"]) -> tuple[list["Tournament"], bool]:
    """A tournament for each plan, and whether Ctrl-C cut them short. Two bots play just one duel."""
    from ...arena import Interrupted
    from ...arena.runs import MAX_TRIALS
    from ...arena.tournaments import pairings, play_tournament

    pairs = pairings(entrants, run.rules)[: 1 if len(entrants) == 2 else None]
    played = []
    try:
        for plan in plans:
            total = None if plan.count == MAX_TRIALS else plan.count * len(pairs)
            with progress_bar(plan.unit.title(), total) as progress:
                played.append(play_tournament(run, pairs, plan, progress))
    except KeyboardInterrupt as interrupt:
        if isinstance(interrupt, Interrupted) and interrupt.result is not None:
            played.append(interrupt.result)
        return played, True
    return played, False


def _report(
    played: list["Tournament"], rules: "Rules", is_duel: bool, sequential: bool, as_json: bool
) -> None:
    from ..arena_report import duel_to_dict, print_duel, print_tournament, tournaments_to_dict

    if as_json:
        results = [tournament.duels[0] for tournament in played]
        print_json(duel_to_dict(results, sequential) if is_duel else tournaments_to_dict(played))
        return
    for tournament in played:
        if is_duel:
            print_duel(tournament.duels[0], rules, sequential)
        else:
            print_tournament(tournament, rules)
