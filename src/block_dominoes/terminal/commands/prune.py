"""`prune`: clearing the tables, score sheets and players that guests have abandoned."""

import sys
import time
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from ...core.errors import DominoesError
from ...core.phrases import counted, listed
from ..options import Data
from ..output import escaped, note

if TYPE_CHECKING:
    from ...store.pruning import Abandoned

_SECONDS_A_DAY = 24 * 60 * 60
_MOST_SHOWN = 20


def prune(
    days: Annotated[
        int, typer.Option(metavar="N", min=0, max=100_000, help="How long they must have gone unchanged.")
    ] = 90,
    data: Data = None,
    list_all: Annotated[
        bool, typer.Option("--list", help=f"List all, not the latest {_MOST_SHOWN}.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Delete them without asking.")] = False,
) -> None:
    """List the tables, score sheets and players that guests have abandoned, and offer to delete them."""
    from ...store.database import FILE_NAME, Database, data_folder
    from ...store.pruning import delete_abandoned, find_abandoned

    folder, period = data_folder(data), counted(days, "day", "days")
    if not (folder / FILE_NAME).exists():
        raise DominoesError(f"there is nothing to prune: {folder / FILE_NAME} does not exist")
    with Database.open(folder) as database:
        found = find_abandoned(database, time.time() - days * _SECONDS_A_DAY)
        if not found:
            print(f"No guest's table or score sheet has gone unchanged for {period}.")
            return
        print(f"Guests have left {_tally(found)} unchanged for {period} or more:")
        _show(found, len(found) if list_all else _MOST_SHOWN)
        if not (yes or _agrees()):
            note("Nothing was deleted. To delete them, run this again with --yes.")
            return
        deleted = delete_abandoned(database, found)
    note(f"Deleted {_tally(deleted)}.")
    if len(deleted) < len(found):
        note("The others were used or deleted in the meantime.")


def _tally(found: Sequence["Abandoned"]) -> str:
    kinds = Counter(it.kind for it in found)
    parts = [
        counted(kinds["tables"], "table", "tables"),
        counted(kinds["sheets"], "score sheet", "score sheets"),
    ]
    return listed([*parts, counted(kinds["players"], "player", "players")] if kinds["players"] else parts)


def _show(found: Sequence["Abandoned"], most: int) -> None:
    """The latest are the likeliest to be missed."""
    if len(found) > most:
        print(f"  ({len(found) - most:,} older, which --list shows)")
    for it in found[-most:]:
        day = time.strftime("%Y-%m-%d", time.localtime(it.updated))
        print(escaped(f"  {day}  {it.kind.removesuffix('s')}  {it.id}  {it.names}".rstrip()))
    sys.stdout.flush()  # nothing is deleted if the list could not be written


def _agrees() -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    note("Delete them for good? Type yes to do so.")
    return sys.stdin.readline().strip().lower() in ("y", "yes")
