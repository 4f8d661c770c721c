"""`review`: each choice of a record, graded by what its player could know."""

from pathlib import Path
from typing import Annotated

import typer

from ...core.records import read_records
from ..options import Json
from ..output import announce_compiling, print_json, progress_bar


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .json record, or a .jsonl file of them.")],
    as_json: Json = False,
    hindsight: Annotated[
        bool, typer.Option("--hindsight", help="Also give the best move with all tiles face up.")
    ] = False,
) -> None:
    """Grade each choice in a record by the expected points, or the chance to win, that it lost."""
    if as_json and hindsight:
        raise typer.BadParameter(
            "it is no part of the JSON: leave out one of the two", param_hint="--hindsight"
        )
    announce_compiling()
    for index, match in enumerate(read_records(file)):
        from ... import coach  # only now, so that a bad file is refused without waiting for the engine
        from ..review_report import review_to_dict, show_review

        with progress_bar("Reviewing rounds", match.round_count) as report:
            found = coach.review(match, report)
        if as_json:
            print_json(review_to_dict(match, found))
        else:
            show_review(match, found, with_hindsight=hindsight, is_first=index == 0)
