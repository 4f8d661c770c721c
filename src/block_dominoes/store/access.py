"""Giving the owner a key, and taking access back from keys, devices and joined players."""

import sqlite3

from ..tables.grants import untraced
from ..tables.secrets import digest
from .database import Database
from .joins import undo_join
from .owner_keys import add_key, drop_revoked_keys, revoke_all_keys, revoke_keys_held_by
from .people import Person
from .players import OWNER, devices_of
from .revocations import check_living, reconcile, revoke, revoked_among
from .sheet_tokens import pass_to_heirs


def add_owner_key(database: Database, key: str) -> None:
    with database.write() as sql:
        add_key(sql, key)


def forget_keys(database: Database) -> None:
    """Revoke every owner key, and disconnect all the owner's devices."""
    with database.write() as sql:
        revoke_all_keys(sql)
        _disconnect(sql, OWNER, None)


def disconnect_others(database: Database, person: Person, spare_key: str) -> None:
    """Their secrets, their tokens and any owner key that they hold stop working. Their matches stay."""
    with database.write() as sql:
        check_living(sql, person.needs)
        if person.player is not None:
            _disconnect(sql, person.player, person.recipient.device)
            _replace_key(sql, person, spare_key)


def separate(database: Database, person: Person, spare_key: str, join: str) -> None:
    """Undo one of this player's joins. A device that leaves the owner by it gets no key."""
    with database.write() as sql:
        check_living(sql, person.needs)
        if sql.execute("SELECT 1 FROM joins WHERE id=? AND player=?", (join, person.player)).fetchone():
            undo_join(sql, join)
            if person.device is None or person.device.id in devices_of(sql, OWNER):
                _replace_key(sql, person, spare_key)


def apply_revocations(sql: sqlite3.Connection) -> None:
    """After a restore: whatever was taken back since the backup stays taken back."""
    reconcile(sql)
    for (join,) in sql.execute("SELECT id FROM joins WHERE id IN (SELECT name FROM revoked)").fetchall():
        undo_join(sql, join)
    _shut_out_revoked_devices(sql)
    drop_revoked_keys(sql)
    pass_to_heirs(sql)
    sql.execute("UPDATE players SET link=NULL")  # it may have been used or withdrawn since


def _disconnect(sql: sqlite3.Connection, player: int, device: str | None) -> None:
    devices = devices_of(sql, player)
    others = devices - {device}
    revoke(sql, [*others, *map(untraced, devices), *([untraced(None)] if player == OWNER else [])])
    revoke_keys_held_by(sql, others)
    _shut_out_revoked_devices(sql)
    sql.execute("UPDATE players SET link=NULL WHERE id=?", (player,))


def _shut_out_revoked_devices(sql: sqlite3.Connection) -> None:
    """Their players' joins become final, since undoing one could give matches to a player with no device."""
    found = "digest IS NOT NULL AND id IN (SELECT name FROM revoked)"
    sql.execute(f"DELETE FROM joins WHERE player IN (SELECT player FROM devices WHERE {found})")
    sql.execute(f"UPDATE devices SET digest=NULL WHERE {found}")


def _replace_key(sql: sqlite3.Connection, person: Person, spare_key: str) -> None:
    """If the caller's own key has ended, because another device held it too, the spare becomes good."""
    if person.owner_key and revoked_among(sql, [digest(person.owner_key)]):
        add_key(sql, spare_key)
