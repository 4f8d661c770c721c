"""`replay`: a record, checked move by move and shown."""

from pathlib import Path
from typing import Annotated

import typer

from ...core.errors import DominoesError
from ...core.records import read_records
from ...tables.export import outcome_to_dict
from ..options import Json, Overwrite
from ..output import print_json


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .json record, or a .jsonl file of them.")],
    as_json: Json = False,
    round: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Show or draw this round alone, counted from 1.")
    ] = None,
    svg: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Write a picture of the last round to this file; - prints it."),
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Check a record, and show its rounds and scores."""
    from ..game.replaying import show_matches, write_picture

    if as_json and (svg == Path("-") or (round and not svg)):
        raise DominoesError("--json prints whole matches and nothing else: leave out --round and --svg -")
    matches = read_records(file) if svg is None else [write_picture(file, round, svg, overwrite=overwrite)]
    if as_json:
        for match in matches:
            outcomes = [played.outcome and outcome_to_dict(played.outcome) for played in match.rounds]
            print_json({"scores": list(match.scores), "winner": match.winner, "rounds": outcomes})
    elif svg is None:
        show_matches(matches, round)
