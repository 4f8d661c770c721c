"""What guests have stored, counted for each client, so that none can fill the store for the others."""

import sqlite3
from typing import Literal, NamedTuple

from ..core.language import mark, t
from ..core.phrases import grouped
from ..core.refusals import OverLimit
from ..tables.secrets import digest

Kind = Literal["tables", "sheets", "devices"]

EVERYBODY = "*"
LOCAL = "local"  # this machine's own programs, which may stand for everybody, as they do behind a tunnel
UNKNOWN = "unknown"  # whoever stored something under schema 3

_SHARES = 50  # one client gets a fiftieth of each limit
_LEAST_SHARE = 10
_FULL = {
    "tables": mark("this server stores {limit} tables, which is its limit"),
    "sheets": mark("this server keeps at most {limit} score sheets for guests"),
    "devices": mark("this server stores {limit} players' devices, which is its limit"),
    "bytes": mark("this server keeps at most {limit} MB for guests"),
}


class Room(NamedTuple):
    """How much all guests together may store."""

    tables: int
    sheets: int
    devices: int
    bytes: int


class Payer(NamedTuple):
    client: str
    room: Room


class Usage(NamedTuple):
    client: str
    tables: int
    sheets: int
    devices: int
    bytes: int


def client_name(address: str) -> str:
    """The store, and so each backup, holds this in place of an address."""
    return digest(address)[:10]


def check_room(sql: sqlite3.Connection, payer: Payer, kind: Kind | None) -> None:
    """Refuse one more thing of this kind or, with `None`, more bytes for something that is there."""
    measures = ["bytes", *([kind] if kind else [])]
    if reason := _shortage(_usage(sql, EVERYBODY), payer.room, measures):
        raise OverLimit(reason)
    share = Room(*(max(most // _SHARES, _LEAST_SHARE) for most in payer.room))
    if payer.client not in (LOCAL, UNKNOWN) and _shortage(_usage(sql, payer.client), share, measures):
        raise OverLimit(
            t("your address has stored its share of this server: delete some matches or score sheets"),
            kind="share_used",
        )


def why_full(sql: sqlite3.Connection, room: Room) -> str | None:
    return _shortage(_usage(sql, EVERYBODY), room, list(Room._fields))


def charge(sql: sqlite3.Connection, client: str, kind: Kind, id: str, size: int) -> None:
    """The schema's triggers keep the totals, and take the charge off when the thing is deleted."""
    sql.execute("INSERT INTO charges VALUES (?, ?, ?, ?)", (kind, id, client, size))


def charged(sql: sqlite3.Connection, kind: Kind, id: str) -> tuple[str, int] | None:
    """The client and the bytes. The owner's things have none."""
    row = sql.execute("SELECT client, bytes FROM charges WHERE kind = ? AND id = ?", (kind, id)).fetchone()
    return row and (row[0], row[1])


def charge_more(sql: sqlite3.Connection, kind: Kind, id: str, size: int) -> None:
    sql.execute("UPDATE charges SET bytes = max(bytes + ?, 0) WHERE kind = ? AND id = ?", (size, kind, id))


def heaviest_clients(sql: sqlite3.Connection, most: int) -> list[Usage]:
    query = "SELECT * FROM usage WHERE client != ? ORDER BY bytes DESC LIMIT ?"
    return [Usage(*row) for row in sql.execute(query, (EVERYBODY, most))]


def _usage(sql: sqlite3.Connection, client: str) -> Usage:
    row = sql.execute("SELECT * FROM usage WHERE client = ?", (client,)).fetchone()
    return Usage(*row) if row else Usage(client, 0, 0, 0, 0)


def _shortage(usage: Usage, room: Room, measures: list[str]) -> str | None:
    for measure in measures:
        if getattr(usage, measure) >= (most := getattr(room, measure)):
            return t(_FULL[measure], limit=grouped(most // 2**20 if measure == "bytes" else most))
    return None
