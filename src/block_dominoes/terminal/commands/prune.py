"""`prune`: clearing what guests have abandoned."""

import sys
import time
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from ...core.errors import DominoesError, quoted
from ...core.phrases import counted, listed
from ..options import Data
from ..output import escaped, note

if TYPE_CHECKING:
    from ...store.charges import Usage
    from ...store.pruning import Abandoned

_SECONDS_A_DAY = 24 * 60 * 60
_MOST_SHOWN = 20


def prune(
    days: Annotated[
        int, typer.Option(metavar="N", min=0, max=100_000, help="How long a guest must have been gone.")
    ] = 90,
    data: Data = None,
    list_all: Annotated[
        bool, typer.Option("--list", help=f"List all, not the latest {_MOST_SHOWN}.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Delete them without asking.")] = False,
    clients: Annotated[
        bool, typer.Option("--clients", help="Only show which clients store the most.")
    ] = False,
    client: Annotated[
        str | None, typer.Option(metavar="NAME", help="Take all that this client has stored, however lately.")
    ] = None,
) -> None:
    """List the tables, sheets, club nights and players that guests have left, and offer to delete them."""
    from ...store import pruning
    from ...store.backups import open_to_read
    from ...store.charges import heaviest_clients
    from ...store.database import Database, data_folder
    from ...store.files import FILE_NAME, keep_copy

    folder, period = data_folder(data), counted(days, "day")
    if not (folder / FILE_NAME).exists():
        raise DominoesError(f"there is nothing to prune: {folder / FILE_NAME} does not exist")
    with open_to_read(folder) as database:
        if clients:
            with database.read() as sql:
                _show_clients(heaviest_clients(sql, -1 if list_all else _MOST_SHOWN))
            return
        if client is None:
            found = pruning.find_abandoned(database, time.time() - days * _SECONDS_A_DAY)
        elif not (found := pruning.find_stored_by(database, client)):
            raise DominoesError(
                f"the client {quoted(client)} has stored nothing: --clients lists those that have"
            )
    if not found:
        print(f"No guest's table or score sheet has been abandoned for {period}.")
        return
    if client is None:
        print(f"Guests who have been gone for {period} or more have left {_tally(found)}:")
    else:
        print(f"The client {client} has stored {_tally(found)}:")
    named = [it for it in found if it.kind != "players"]  # a player has only a number
    _show(named, len(named) if list_all else _MOST_SHOWN)
    if not (yes or _agrees()):
        note("Nothing was deleted. To delete them, run this again with --yes.")
        return
    with Database.open(folder) as database:
        kept = keep_copy(folder, "prune")
        deleted = pruning.delete_abandoned(database, found, if_unused=client is None)
    note(f"Deleted {_tally(deleted)}. What was stored before is kept in {kept}.")
    if len(deleted) < len(found):
        note("The others were used or deleted in the meantime.")


def _show_clients(usages: Sequence["Usage"]) -> None:
    if not usages:
        print("No guest has stored anything.")
        return
    print(f"{'Client':<10}  {'MB':>8}  {'Tables':>9}  {'Sheets':>7}  {'Devices':>7}")
    for it in usages:
        print(
            f"{it.client:<10}  {it.bytes / 2**20:>8,.1f}  {it.tables:>9,}  {it.sheets:>7,}  {it.devices:>7,}"
        )
    note("To list what one of them has stored, and to delete it, run this again with --client NAME.")


def _tally(found: Sequence["Abandoned"]) -> str:
    kinds = Counter[str](it.kind for it in found)
    parts = [
        counted(kinds["tables"], "table"),
        counted(kinds["sheets"], "score sheet"),
    ]
    rarer = {"events": "club night", "players": "player"}
    return listed([*parts, *(counted(kinds[kind], noun) for kind, noun in rarer.items() if kinds[kind])])


def _show(found: Sequence["Abandoned"], most: int) -> None:
    """The latest are the likeliest to be missed."""
    if len(found) > most:
        print(f"  ({len(found) - most:,} older, which --list shows)")
    for it in found[-most:]:
        day = time.strftime("%Y-%m-%d", time.localtime(it.used))
        print(escaped(f"  {day}  {it.kind.removesuffix('s')}  {it.id}  {it.names}".rstrip()))
    sys.stdout.flush()  # nothing is deleted if the list could not be written


def _agrees() -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    note("Delete them? A copy of the store is kept. Type yes to do so.")
    return sys.stdin.readline().strip().lower() in ("y", "yes")
