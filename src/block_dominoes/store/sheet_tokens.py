"""Whose a score sheet is, who may keep it by a link, and who may only watch it."""

import json
import sqlite3
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from ..core.language import t
from ..core.refusals import StoreError, Unauthorized
from ..tables.grants import Grant
from ..tables.secrets import derived_secret, digest, new_id, new_secret
from .database import Database
from .people import Person
from .players import SECONDS_BETWEEN_VISITS
from .revocations import revoke, revoked_among
from .sheets import columns_of

Role = Literal["keep", "watch"]

_IS_NOBODYS = "(NOT traced AND NOT owned AND device IS NULL)"


@dataclass(frozen=True, slots=True)
class Holder:
    """Someone who may read the sheet `id`, by a `secret` that lasts as long as all that it `needs`."""

    id: str
    role: Role
    is_maker: bool
    secret: str = field(repr=False)
    needs: tuple[str, ...]
    size: int  # of the sheet, in bytes
    may_adopt: bool = False


def holder_of(database: Database, id: str, token: str | None, person: Person) -> Holder:
    """The player who started a sheet needs no token for it. Whoever opens a sheet has not abandoned it."""
    if token is None and person.player is None:
        raise _no_access()
    with database.read() as sql:
        columns = f"owned, device, max(updated, seen), bytes, {_IS_NOBODYS}"
        owned, device, seen, size, is_nobodys = columns_of(sql, id, columns)
        role, grant = _grant_of(sql, id, token) or (None, None)
    if token and grant and role == "maker":
        holder = Holder(id, "keep", True, token, grant.needs, size, bool(is_nobodys))
    elif person.owns(device, owned):
        to = person.recipient_for(device, owned)
        holder = Holder(id, "keep", True, person.secret, to.grant(person.secret).needs, size)
    elif token and grant:
        holder = Holder(id, "keep" if role == "keep" else "watch", False, token, grant.needs, size)
    else:
        raise _no_access()
    if seen < time.time() - SECONDS_BETWEEN_VISITS:
        with suppress(StoreError), database.write() as sql:
            sql.execute("UPDATE sheets SET seen = ? WHERE id = ?", (time.time(), id))
    return holder


def token_for(database: Database, keeper: Holder, role: Role) -> str:
    """A token to hand on. Asking again gives the same one, so they do not pile up."""
    if role == "keep" and not keeper.is_maker:
        return keeper.secret
    with database.write() as sql:
        (sharing,) = columns_of(sql, keeper.id, "sharing")
        if sharing is None or revoked_among(sql, [sharing]):
            sharing = new_id()
            sql.execute("UPDATE sheets SET sharing = ? WHERE id = ?", (sharing, keeper.id))
        through = json.dumps(list(dict.fromkeys((*keeper.needs, sharing))))
        token = derived_secret(keeper.secret, f"{role} {through}")
        row = (keeper.id, digest(token), role, through)
        sql.execute("INSERT OR IGNORE INTO sheet_tokens VALUES (?, ?, ?, ?)", row)
    return token


def adopt(database: Database, id: str, device: str) -> None:
    """Make a sheet from schema 3 this device's, unless another was quicker.

    Its token was also its link to keep score, and nothing says who started it. From now on it is only a link.
    """
    with database.write() as sql:
        sql.execute(f"UPDATE sheets SET device = ? WHERE id = ? AND {_IS_NOBODYS}", (device, id))


def stop_sharing(database: Database, maker: Holder) -> str | None:
    """End all the sheet's links. Gives a token for its maker, if theirs was one of them, as in schema 3."""
    with database.write() as sql:
        first, sharing, is_traced, device = columns_of(sql, maker.id, "token, sharing, traced, device")
        links = sql.execute("SELECT digest FROM sheet_tokens WHERE sheet_id = ?", (maker.id,)).fetchall()
        revoke(sql, [*(name for (name,) in links), *([sharing] if sharing else [])])
        sql.execute("DELETE FROM sheet_tokens WHERE sheet_id = ?", (maker.id,))
        if is_traced:
            return None
        # The heir is on the list that outlasts a restore, or an older backup would leave the sheet nobody's.
        token = new_secret()
        revoke(sql, [first, f"{first}>{digest(token)}>{device or ''}"])
        _pass_to_heir(sql, maker.id, first)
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


def _grant_of(sql: sqlite3.Connection, id: str, token: str | None) -> tuple[str, Grant] | None:
    """A living token's role, which is `maker` for the one that the sheet was started with."""
    grant = Grant(digest(token or ""))
    found = sql.execute(
        f"""SELECT CASE WHEN traced OR {_IS_NOBODYS} THEN 'maker' ELSE 'keep' END, device, through
        FROM sheets WHERE id = :id AND token = :digest
        UNION ALL SELECT role, NULL, through FROM sheet_tokens WHERE sheet_id = :id AND digest = :digest""",
        {"id": id, "digest": grant.digest},
    ).fetchall()
    for role, device, through in found:
        grant = replace(grant, device=device, through=tuple(json.loads(through)))
        if not revoked_among(sql, grant.needs):
            return role, grant
    return None


def _no_access() -> Unauthorized:
    return Unauthorized(t("this score sheet needs its link, or the browser that started it"))
