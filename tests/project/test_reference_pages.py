"""The manual has one page of routes and one of limits, and both say what the code does."""

import re
from dataclasses import fields

import pytest

from block_dominoes.arena.exploiting import bounds, exact
from block_dominoes.arena.runs import MAX_TRIALS
from block_dominoes.arena.tournaments import MAX_BOTS
from block_dominoes.club import terms
from block_dominoes.club.entrants import MAX_ENTRANTS
from block_dominoes.club.kept import MAX_MINUTES
from block_dominoes.coach.face_up import MOST_NODES
from block_dominoes.coach.practice import puzzles
from block_dominoes.coach.practice.lessons import finding
from block_dominoes.core import limits
from block_dominoes.engine.search.solver import DEFAULT_MAX_NODES
from block_dominoes.processors import MAX_WORKERS
from block_dominoes.progress.record import MOST_LESSONS, PUZZLES_REMEMBERED
from block_dominoes.referee import sheets
from block_dominoes.referee.editing.history import CHANGES_REMEMBERED, UNDO_BYTES, UNDO_DEPTH
from block_dominoes.referee.reading import rows, workbooks
from block_dominoes.server import passphrase
from block_dominoes.server.app import routers
from block_dominoes.server.limits import MAX_MESSAGE_BYTES, Limits
from block_dominoes.site.running.saved_file import MAX_STORE_BYTES
from block_dominoes.store.events import MAX_NIGHTS
from block_dominoes.store.joins import LINK_SECONDS
from block_dominoes.store.owner_keys import KEYS_KEPT
from block_dominoes.store.sheets import MAX_STORED_BYTES
from block_dominoes.tables.membership import MOST_WATCHERS
from block_dominoes.tables.rejoining import MOST_REJOINS
from block_dominoes.tables.seating import SECRETS_KEPT
from block_dominoes.tables.talk import MAX_MESSAGE_LENGTH, MESSAGES_KEPT
from block_dominoes.tables.tally import ROWS_KEPT
from block_dominoes.terminal.commands import simulate
from tests.support import ROOT

ROUTES, LIMITS = ROOT / "docs/program/routes.md", ROOT / "docs/host/limits.md"
KB, MB = 2**10, 2**20

# By the first cell of a row, its figures. A name is a field of the server's `Limits`.
FIGURES = {
    "A record or a score sheet": [limits.MAX_FILE_BYTES / MB, limits.MAX_ROUNDS],
    "A name": [limits.MAX_NAME_LENGTH],
    "A position's text, or a pasted list of turns": [limits.MAX_POSITION_LENGTH],
    "A number in a record's `end_ids`": [limits.MAX_END_IDS - 1],
    "A sheet's lines": [sheets.MAX_LINES],
    "A log's line, or a grid's cell": [sheets.MAX_LINE_LENGTH],
    "The `Players` line or the header": [sheets.MAX_TOP_LINES],
    "Lines of a log that are passed over": [sheets.MAX_TOP_LINES],
    "A grid": [rows.MAX_COLUMNS, rows.MAX_ROWS],
    "A workbook": [workbooks.MAX_UNPACKED_BYTES / MB, workbooks.MAX_SECONDS, workbooks.MAX_MEMORY_BYTES / MB],
    "A round's points, bonuses or penalties": [sheets.MAX_PENALTY_POINTS],
    "A sheet on the score keeper": [MAX_STORED_BYTES / MB],
    "Undo and Redo": [UNDO_DEPTH, UNDO_BYTES / KB],
    "How long an edit's `key` is remembered, and how far back `merge` looks": [CHANGES_REMEMBERED],
    "An event": [
        MAX_ENTRANTS,
        terms.MAX_SITTINGS,
        terms.MAX_MATCHES,
        terms.MAX_STAY_ON_DRAWS,
        terms.MAX_TABLES,
    ],
    "A sitting's clock": [MAX_MINUTES],
    "A season on a server": [MAX_NIGHTS],
    "A room's watchers": [MOST_WATCHERS],
    "A message": [MAX_MESSAGE_LENGTH],
    "The messages that are kept": [MESSAGES_KEPT],
    "Messages from one person": ["messages_at_once", "seconds_a_message"],
    "The tally": [ROWS_KEPT],
    "A passphrase": [passphrase.LEAST_LENGTH, passphrase.MOST_LENGTH],
    "Wrong passphrases from one address": ["guesses_at_once", "seconds_a_guess"],
    "The file of Save my data": [MAX_STORE_BYTES / MB],
    "The effort of an analysis": [limits.MAX_EFFORT],
    "Hindsight": [MOST_NODES],
    "`bd.solve`": [DEFAULT_MAX_NODES],
    "Finding a puzzle": [puzzles.MOST_ROUNDS, puzzles.MOST_SOLVED],
    "Finding a lesson's position": [finding.MOST_ROUNDS],
    "A run of the arena": [MAX_BOTS, MAX_TRIALS, MAX_WORKERS],
    "Exact exploitability": [exact.MAX_DRAWS, exact.MAX_SIZE],
    "The effort of a bound on exploitability": [bounds.MAX_EFFORT],
    "`simulate`": [simulate.MAX_ROUNDS],
    "Stored tables": ["stored_tables"],
    "Stored score sheets": ["stored_sheets"],
    "Players' devices": ["stored_devices"],
    "The size of stored tables and sheets": [Limits.stored_bytes / MB],
    "Owner keys": [KEYS_KEPT],
    "Tokens for a seat's holder, and invites for a table": [SECRETS_KEPT - 1],
    "Rejoin links": [MOST_REJOINS],
    "A link to another device": [LINK_SECONDS / 60],
    "A player's record": [MOST_LESSONS, PUZZLES_REMEMBERED],
    "A request or a socket message": [MAX_MESSAGE_BYTES / KB, limits.MAX_FILE_BYTES / MB],
    "Requests and socket messages from one address": ["requests_at_once", "requests_a_second"],
    "New tables from one address": ["tables_at_once", "tables_a_second"],
    "Edits of sheets and of players' records from one address": ["edits_at_once", "edits_a_second"],
    "Large uploads under way": ["large_uploads_an_address", "large_uploads"],
    "Tables in memory": ["live_tables", Limits.idle_seconds / 60, "live_rounds"],
    "Connections, apart from sockets": ["connections_an_address", "connections"],
    "A request's headers": ["seconds_of_silence"],
    "A request's body": ["seconds_to_transfer", "seconds_of_silence"],
    "A reply": ["seconds_to_transfer"],
    "Parsing for one address": ["steps_at_once", "steps_a_second"],
    "Sockets": ["sockets_a_seat", "sockets_an_address", "sockets", "seconds_for_token"],
    "A socket's frames, pings included": ["frames_at_once", "frames_a_second"],
    "A socket that stops reading": ["seconds_between_pings"],
    "A socket that is closing": ["seconds_to_close"],
    "Searches": [Limits.waiting_jobs - 1, "heavy_jobs_at_once"],
}


def rows_of(page):
    """Each table row's first cell, and the rest."""
    return re.findall(r"^\| (.*?) \|(.*)", page.read_text(encoding="utf-8"), re.MULTILINE)


def routes_in(page):
    listed = (re.findall(r"`([A-Za-z]+) (/[^`?]*)", first) for first, _ in rows_of(page))
    return sorted(route for routes in listed for route in routes)


def test_the_page_of_routes_lists_each_route_once():
    routes = (route for router in routers() for route in router.routes)
    served = [(method, route.path) for route in routes for method in getattr(route, "methods", ["WebSocket"])]
    assert routes_in(ROUTES) == sorted(served)


def test_no_other_page_lists_routes():
    assert [page for page in (ROOT / "docs").rglob("*.md") if routes_in(page)] == [ROUTES]


@pytest.mark.parametrize("row", FIGURES)
def test_the_page_of_limits_has_the_code_s_figures(row):
    written = [int(it.replace(",", "")) for it in re.findall(r"\d[\d,]*", dict(rows_of(LIMITS))[row])]
    assert {getattr(Limits, it) if isinstance(it, str) else it for it in FIGURES[row]} <= set(written)


def test_the_page_of_limits_has_all_of_the_server_s():
    converted = {"stored_bytes", "idle_seconds", "waiting_jobs"}
    named = {it for figures in FIGURES.values() for it in figures if isinstance(it, str)}
    assert {field.name for field in fields(Limits)} == {*named, *converted, "local_factor"}
    assert f"get {Limits.local_factor} times each limit" in LIMITS.read_text(encoding="utf-8")
