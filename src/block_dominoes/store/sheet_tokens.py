"""A score sheet's maker and its links, as they are stored: finding a token, adding one, and ending all."""

import json
import sqlite3
import time
from typing import Literal, NamedTuple

from ..tables.grants import Grant
from ..tables.secrets import derived_secret, digest, new_id, new_secret
from .database import Database
from .revocations import revoke, revoked_among
from .sheets import columns_of

Role = Literal["keep", "watch"]

_IS_NOBODYS = "(NOT traced AND NOT owned AND device IS NULL)"
_EVENT = "(SELECT event_id FROM event_sheets WHERE sheet_id = id)"


class Opening(NamedTuple):
    """What is stored of a sheet that somebody opens. `role` and `grant` are their token's, if it lives."""

    owned: bool
    device: str | None
    is_nobodys: bool
    seen: float
    size: int
    version: int
    event: str | None
    role: str | None
    grant: Grant | None


def find_opening(database: Database, id: str, token: str | None) -> Opening:
    columns = f"owned, device, {_IS_NOBODYS}, max(updated, seen), bytes, version, {_EVENT}"
    with database.read() as sql:
        return Opening._make((*columns_of(sql, id, columns), *_grant_of(sql, id, token)))


def note_seen(database: Database, id: str) -> None:
    with database.write() as sql:
        sql.execute("UPDATE sheets SET seen = ? WHERE id = ?", (time.time(), id))


def add_link(database: Database, id: str, role: Role, secret: str, needs: tuple[str, ...]) -> str:
    """A token for the holder of `secret` to hand on. Asking again gives the same one, so none pile up."""
    with database.write() as sql:
        (sharing,) = columns_of(sql, id, "sharing")
        if sharing is None or revoked_among(sql, [sharing]):
            sharing = new_id()
            sql.execute("UPDATE sheets SET sharing = ? WHERE id = ?", (sharing, id))
        through = json.dumps(list(dict.fromkeys((*needs, sharing))))
        token = derived_secret(secret, f"{role} {through}")
        row = (id, digest(token), role, through)
        sql.execute("INSERT OR IGNORE INTO sheet_tokens VALUES (?, ?, ?, ?)", row)
    return token


def adopt(database: Database, id: str, device: str) -> None:
    """Make a sheet from schema 3 this device's, unless another was quicker.

    Its token was also its link to keep score, and nothing says who started it. From now on it is only a link.
    """
    with database.write() as sql:
        sql.execute(f"UPDATE sheets SET device = ? WHERE id = ? AND {_IS_NOBODYS}", (device, id))


def stop_sharing(database: Database, id: str) -> str | None:
    """End all the sheet's links. Gives a token for its maker, if theirs was one of them, as in schema 3."""
    with database.write() as sql:
        first, sharing, is_traced, device = columns_of(sql, id, "token, sharing, traced, device")
        links = sql.execute("SELECT digest FROM sheet_tokens WHERE sheet_id = ?", (id,)).fetchall()
        revoke(sql, [*(name for (name,) in links), *([sharing] if sharing else [])])
        sql.execute("DELETE FROM sheet_tokens WHERE sheet_id = ?", (id,))
        if is_traced:
            return None
        # The heir is on the list that outlasts a restore, or an older backup would leave the sheet nobody's.
        token = new_secret()
        revoke(sql, [first, f"{first}>{digest(token)}>{device or ''}"])
        _pass_to_heir(sql, id, first)
        return token


def pass_to_heirs(sql: sqlite3.Connection) -> None:
    """After a restore: a sheet whose token from schema 3 has been replaced gets that replacement again."""
    query = "SELECT id, token FROM sheets WHERE NOT traced AND token IN (SELECT name FROM revoked)"
    for id, first in sql.execute(query).fetchall():
        _pass_to_heir(sql, id, first)


def _pass_to_heir(sql: sqlite3.Connection, id: str, first: str) -> None:
    query = "SELECT name FROM revoked WHERE name GLOB ? ORDER BY rowid"
    for (name,) in sql.execute(query, (f"{first}>*>*",)).fetchall():
        _, heir, device = name.split(">")
        update = "UPDATE sheets SET token = ?, device = ?, traced = 1 WHERE id = ?"
        sql.execute(update, (heir, device or None, id))


def _grant_of(sql: sqlite3.Connection, id: str, token: str | None) -> tuple[str | None, Grant | None]:
    """A living token's role, which is `maker` for the one that the sheet was started with."""
    shown = digest(token or "")
    found = sql.execute(
        f"""SELECT CASE WHEN traced OR {_IS_NOBODYS} THEN 'maker' ELSE 'keep' END, device, through
        FROM sheets WHERE id = :id AND token = :digest
        UNION ALL SELECT role, NULL, through FROM sheet_tokens WHERE sheet_id = :id AND digest = :digest""",
        {"id": id, "digest": shown},
    ).fetchall()
    for role, device, through in found:
        grant = Grant(shown, device=device, through=tuple(json.loads(through)))
        if not revoked_among(sql, grant.needs):
            return role, grant
    return None, None
