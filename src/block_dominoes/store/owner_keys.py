"""Owner keys: what lets whoever has the data folder find their matches from any browser.

A key is stored as a digest, so it cannot be shown twice. Each start of the server makes a new one instead,
and the earlier ones stay good.
"""

import time

from ..tables.secrets import digest
from .database import Database
from .players import OWNER, disconnect_others

KEYS_KEPT = 100


def add_owner_key(database: Database, key: str, *, forget_others: bool = False) -> None:
    kept = 1 if forget_others else KEYS_KEPT
    with database.write() as sql:
        added = sql.execute("INSERT INTO owner_keys VALUES (?, ?)", (digest(key), time.time())).lastrowid
        sql.execute("DELETE FROM owner_keys WHERE rowid <= ?", ((added or 0) - kept,))
        if forget_others:
            disconnect_others(sql, OWNER, None)


def owner_key_digests(database: Database) -> frozenset[str]:
    with database.read() as sql:
        return frozenset(row[0] for row in sql.execute("SELECT digest FROM owner_keys"))
