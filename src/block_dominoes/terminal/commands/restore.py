"""`restore`: the store as it was at a backup."""

from pathlib import Path
from typing import Annotated

import typer

from ...core.phrases import counted
from ..options import Data
from ..output import note


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file that `backup` wrote.")],
    data: Data = None,
) -> None:
    """Go back to a backup, keeping a copy of what it replaces. The server may be running."""
    from ...store import backups
    from ...store.database import data_folder

    count, kept = backups.restore(data_folder(data), file)
    note(f"Restored {counted(count, 'match', 'matches')} from {file}.")
    if kept is not None:
        note(f"What was stored before is kept in {kept}.")
