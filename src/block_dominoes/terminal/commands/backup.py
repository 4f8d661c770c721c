"""`backup`: all stored matches and score sheets, in one file."""

from pathlib import Path
from typing import Annotated

import typer

from ...core.phrases import counted
from ..options import Data, Overwrite
from ..output import note


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to write.")],
    data: Data = None,
    overwrite: Overwrite = False,
) -> None:
    """Copy all stored matches to one file. The server may be running."""
    from ...store.backups import back_up
    from ...store.database import data_folder

    count = back_up(data_folder(data), file, overwrite=overwrite)
    note(f"Backed up {counted(count, 'match', 'matches')} to {file}.")
