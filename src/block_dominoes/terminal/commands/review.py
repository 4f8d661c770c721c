"""`review`: each choice of a record, graded by what its player could know."""

import json
from pathlib import Path
from typing import Annotated

import typer

from ...core.files import read_bytes
from ...core.records import read_records
from ..options import Json
from ..output import announce_compiling, print_json, progress_bar

_BYTES_TO_TELL = 2**16


def review(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A .json record, a .jsonl file of them, or a referee's log."),
    ],
    as_json: Json = False,
    hindsight: Annotated[
        bool, typer.Option("--hindsight", help="Also give the best move with all tiles face up.")
    ] = False,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="In a log, grade this player alone.")
    ] = None,
) -> None:
    """Grade each choice in a record by the expected points, or the chance to win, that it lost."""
    if as_json and hindsight:
        raise typer.BadParameter(
            "it is no part of the JSON: leave out one of the two", param_hint="--hindsight"
        )
    announce_compiling()
    if _is_a_log(file):
        if hindsight:
            raise typer.BadParameter("it needs a record, which has every hand", param_hint="--hindsight")
        from ..log_review import review_log

        review_log(file, player, as_json=as_json)
        return
    if player is not None:
        raise typer.BadParameter(
            "it is for a log: in a record, every player is graded", param_hint="--player"
        )
    for index, match in enumerate(read_records(file)):
        from ... import coach  # only now, so that a bad file is refused without waiting for the engine
        from ..review_report import review_to_dict, show_review

        with progress_bar("Reviewing rounds", match.round_count) as report:
            found = coach.review(match, report)
        if as_json:
            print_json(review_to_dict(match.rules, found.grades))
        else:
            show_review(match, found, with_hindsight=hindsight, is_first=index == 0)


def _is_a_log(file: Path) -> bool:
    """A file that is named or begins like JSON is a record, so a damaged one is refused as a record."""
    if file.suffix.lower() in (".json", ".jsonl") or not file.is_file():
        return False
    start = read_bytes(file)[:_BYTES_TO_TELL]
    return start.decode(json.detect_encoding(start), "replace").lstrip()[:1] not in ("{", "[", "")
