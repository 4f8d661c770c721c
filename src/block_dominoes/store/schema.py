"""The database's tables. A released migration never changes: a new release appends one."""

import sqlite3

APPLICATION_ID = 0x424C444D  # "BLDM", in the file's header

_VERSION_1 = (
    # `revision` is drawn anew on every write. A writer names the one that it read, so that of two
    # processes with the same table open, the slower is refused.
    """CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        version INTEGER NOT NULL,
        owned INTEGER NOT NULL,
        updated REAL NOT NULL,
        body TEXT NOT NULL
    )""",
    "CREATE INDEX owned_tables ON tables (updated) WHERE owned",
    # One row a round, as in a record, so that a move rewrites one round and never the match.
    """CREATE TABLE rounds (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        leader INTEGER,
        body TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID""",
    "CREATE TABLE owner_keys (digest TEXT PRIMARY KEY, made REAL NOT NULL)",
    """CREATE TABLE sheets (
        id TEXT PRIMARY KEY,
        token TEXT NOT NULL,
        owned INTEGER NOT NULL,
        version INTEGER NOT NULL,
        updated REAL NOT NULL,
        summary TEXT NOT NULL,
        body TEXT NOT NULL
    )""",
    "CREATE INDEX owned_sheets ON sheets (owned, updated)",
    """CREATE TABLE reviews (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        round INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (table_id, round, seat)
    )""",
)

_VERSION_2 = (
    # A sheet's latest changes. `round` is null for the names and rules. `reverse` takes the change back,
    # for as long as it is on the `stack` of Undo or of Redo.
    """CREATE TABLE sheet_changes (
        sheet_id TEXT NOT NULL REFERENCES sheets ON DELETE CASCADE,
        version INTEGER NOT NULL,
        retry_key TEXT,
        round INTEGER,
        action TEXT NOT NULL,
        stack TEXT,
        reverse TEXT,
        PRIMARY KEY (sheet_id, version)
    )""",
    # The digests of the tokens that were handed out in links, besides the one that made the sheet.
    """CREATE TABLE sheet_tokens (
        sheet_id TEXT NOT NULL REFERENCES sheets ON DELETE CASCADE,
        digest TEXT NOT NULL,
        role TEXT NOT NULL,
        PRIMARY KEY (sheet_id, digest)
    ) WITHOUT ROWID""",
)

_VERSION_3 = (
    # `link` is the digest of the code that joins another device. An id is never used twice.
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        updated REAL NOT NULL,
        link TEXT UNIQUE,
        link_ends REAL,
        body TEXT NOT NULL
    )""",
    "INSERT INTO players (id, updated, body) VALUES (0, 0, '{}')",  # the owner
    # A device that has been disconnected has no digest, and stays for the sake of its matches.
    """CREATE TABLE devices (
        id TEXT PRIMARY KEY,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        digest TEXT UNIQUE
    )""",
    "CREATE INDEX players_devices ON devices (player)",
    """CREATE TABLE device_tables (
        device TEXT NOT NULL REFERENCES devices ON DELETE CASCADE,
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        PRIMARY KEY (device, table_id)
    ) WITHOUT ROWID""",
    "CREATE INDEX tables_devices ON device_tables (table_id)",
    # `tried` is when the player last had it set again, or 0.
    """CREATE TABLE mistakes (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        round INTEGER NOT NULL,
        turn INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        kind TEXT NOT NULL,
        loss REAL NOT NULL,
        tried REAL NOT NULL DEFAULT 0,
        solved INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (table_id, round, turn)
    ) WITHOUT ROWID""",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_VERSION_1, _VERSION_2, _VERSION_3)
"""The statements that lead to each version of the schema from the one before."""


def latest_version() -> int:
    return len(MIGRATIONS)


def version_of(sql: sqlite3.Connection) -> int:
    return int(sql.execute("PRAGMA user_version").fetchone()[0])


def migrate(sql: sqlite3.Connection) -> None:
    """Bring the schema up to date. The caller's transaction makes it all or nothing."""
    start = version_of(sql)
    for version, statements in enumerate(MIGRATIONS[start:], start=start + 1):
        for statement in statements:
            sql.execute(statement)
        sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        sql.execute(f"PRAGMA user_version = {version}")
