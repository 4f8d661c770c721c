"""A guest who fills the store, or has filled it."""

import secrets
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import httpx

import block_dominoes as bd
from benchmarks.move_cost import random_rounds
from benchmarks.referee import as_workbook, workbook_row
from block_dominoes.core.limits import MAX_ROUNDS
from block_dominoes.server.credentials import PLAYER_HEADER
from block_dominoes.server.limits import Limits
from block_dominoes.store import players
from block_dominoes.store import tables as table_store
from block_dominoes.store.charges import LOCAL, Payer, Room
from block_dominoes.store.database import Database
from block_dominoes.store.files import FILE_NAME
from block_dominoes.tables import new_tables
from block_dominoes.tables.secrets import new_id

from .stage import Stage, answer, at_rest, compare, over_and_over, report, samples, seconds

_UPLOADS, _SECONDS_OF_UPLOADS = 100, 400
_ROOM = Room(Limits.stored_tables, Limits.stored_sheets, Limits.stored_devices, Limits.stored_bytes)
_MATCHES, _BATCH, _LISTS_AT_ONCE = 40_000, 1000, 8


def workbooks(stage: Stage) -> None:
    """A workbook says in a few bytes that a row is repeated, and the store keeps every round.

    The guest uploads it until it is refused.
    """
    hands = ["6-6 1-0 2-0 3-0", "6-5 1-1 2-1 3-1", "6-4 2-2 4-0 0-0", "5-5 5-0 3-2 5-4"]
    rows = [workbook_row(["Ana", "Ben", "Cy", "Di"]), workbook_row(hands, rows=MAX_ROUNDS - 1)]
    book, statuses = as_workbook(rows), Counter[int]()

    def upload() -> None:
        statuses[stage.guest.post("/api/sheets/upload?cells=left", content=book).status_code] += 1

    def start_sheet() -> int:
        return stage.other.post("/api/sheets", json={"names": ["Ana", "Ben"]}).status_code

    def stored() -> int:
        return sum(path.stat().st_size for path in stage.server.folder.glob(f"{FILE_NAME}*"))

    alone, before = at_rest(start_sheet), stored()
    with stage.watching_memory():
        deadline = time.monotonic() + _SECONDS_OF_UPLOADS
        heavy, times = seconds(upload), []
        with ThreadPoolExecutor(1) as pool:
            while len(statuses) == 1 and statuses.total() < _UPLOADS and time.monotonic() < deadline:
                uploading = pool.submit(upload)
                times.append(seconds(start_sheet))
                uploading.result()
        grown, sent = stored() - before, len(book) * statuses.total()
        report(
            f"{statuses.total()} uploads of {len(book)} bytes were answered {dict(statuses)}: "
            f"the store and its log grew by {grown / 2**20:,.1f} MB, {grown / sent:,.0f} times what was sent"
        )
        compare("another's new sheet", alone, times or [seconds(start_sheet)], heavy)
        report(
            f"another guest {'can still' if start_sheet() == httpx.codes.CREATED else 'cannot'} start a sheet"
        )


def matches(stage: Stage) -> None:
    def lister(http: httpx.Client, count: int) -> partial[httpx.Response]:
        key = secrets.token_hex(16)
        _give_matches(stage, key, count)
        return partial(http.get, "/api/player/matches", headers={PLAYER_HEADER: key})

    greedy, other = lister(stage.guest, _MATCHES), lister(stage.other, 1)
    if not answer(greedy())["more"]:
        raise RuntimeError("the stored matches are not listed as the player's")
    heavy, alone = at_rest(greedy, stage.repeats), at_rest(lambda: answer(other()))
    with stage.watching_memory(), over_and_over(greedy, _LISTS_AT_ONCE):
        what = f"another's list of one match, beside {_LISTS_AT_ONCE} lists at a time of {_MATCHES:,}"
        compare(what, alone, samples(lambda: answer(other())), heavy)


def _give_matches(stage: Stage, key: str, count: int) -> None:
    table = new_tables.from_match(random_rounds(bd.Rules(target=1), 10, 0), ["human", "heavy"], owned=False)
    with Database.open(stage.server.folder) as database:
        device = players.add_device(database, key, Payer(LOCAL, _ROOM))
        table = replace(table, seats=(replace(table.seats[0], device=device.id), table.seats[1]))
        for start in range(0, count, _BATCH):
            ages = range(start, min(start + _BATCH, count))
            copies = (replace(table, id=new_id(), updated=table.updated - age) for age in ages)
            table_store.save(database, *((None, copy) for copy in copies))
