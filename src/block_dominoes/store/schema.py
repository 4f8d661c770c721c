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

_ACCESS_4 = (
    "CREATE TABLE revoked (name TEXT NOT NULL UNIQUE)",
    "INSERT INTO revoked SELECT id FROM devices WHERE digest IS NULL",
    # Where a device was disconnected, nothing tells its tokens from those of its player's other devices.
    """INSERT INTO revoked SELECT 'untraced-' || id FROM devices
        WHERE player IN (SELECT player FROM devices WHERE digest IS NULL)""",
    "INSERT INTO revoked SELECT 'untraced-owner' FROM devices WHERE player = 0 AND digest IS NULL LIMIT 1",
    "ALTER TABLE owner_keys ADD COLUMN expired INTEGER NOT NULL DEFAULT 0",
    # The owner keys that each device has shown.
    """CREATE TABLE key_holders (
        device TEXT NOT NULL,
        key TEXT NOT NULL,
        PRIMARY KEY (device, key)
    ) WITHOUT ROWID""",
    # `body` has what it takes to make `player` two players again.
    """CREATE TABLE joins (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        made REAL NOT NULL,
        body TEXT NOT NULL
    )""",
    "CREATE INDEX players_joins ON joins (player)",
    # `device` and `through` are the origin of the sheet's `token`, if that is `traced`. All its links need
    # the name `sharing`. `seen` is when it was last opened, which for the sheets so far may have been today.
    "ALTER TABLE sheets ADD COLUMN device TEXT",
    "ALTER TABLE sheets ADD COLUMN through TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE sheets ADD COLUMN traced INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE sheets ADD COLUMN sharing TEXT",
    "ALTER TABLE sheets ADD COLUMN seen REAL NOT NULL DEFAULT 0",
    "ALTER TABLE sheets ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0",
    """UPDATE sheets SET seen = strftime('%s', 'now'), bytes = length(body),
        through = CASE WHEN owned THEN '["untraced-owner"]' ELSE '[]' END""",
    "CREATE INDEX devices_sheets ON sheets (device, updated) WHERE device IS NOT NULL",
    "ALTER TABLE sheet_tokens ADD COLUMN through TEXT NOT NULL DEFAULT '[]'",
    "UPDATE sheet_tokens SET through = (SELECT through FROM sheets WHERE id = sheet_id)",
    # A device's matches in order of time, so that listing the latest does not read them all.
    "ALTER TABLE device_tables ADD COLUMN updated REAL NOT NULL DEFAULT 0",
    "UPDATE device_tables SET updated = (SELECT updated FROM tables WHERE id = table_id)",
    "CREATE INDEX latest_tables ON device_tables (device, updated)",
    """CREATE TRIGGER table_updated AFTER UPDATE OF updated ON tables BEGIN
        UPDATE device_tables SET updated = new.updated WHERE table_id = new.id;
    END""",
)

_CHARGES_4 = (
    # Which client stored each of the guests' things. `usage` has the totals, and under `*` everybody's.
    """CREATE TABLE charges (
        kind TEXT NOT NULL,
        id TEXT NOT NULL,
        client TEXT NOT NULL,
        bytes INTEGER NOT NULL,
        PRIMARY KEY (kind, id)
    ) WITHOUT ROWID""",
    """CREATE TABLE usage (
        client TEXT PRIMARY KEY,
        tables INTEGER NOT NULL DEFAULT 0,
        sheets INTEGER NOT NULL DEFAULT 0,
        devices INTEGER NOT NULL DEFAULT 0,
        bytes INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID""",
    """CREATE TRIGGER charged AFTER INSERT ON charges BEGIN
        INSERT OR IGNORE INTO usage (client) VALUES (new.client), ('*');
        UPDATE usage SET tables = tables + (new.kind = 'tables'), sheets = sheets + (new.kind = 'sheets'),
            devices = devices + (new.kind = 'devices'), bytes = bytes + new.bytes
            WHERE client IN (new.client, '*');
    END""",
    """CREATE TRIGGER charged_more AFTER UPDATE ON charges BEGIN
        UPDATE usage SET bytes = bytes + new.bytes - old.bytes WHERE client IN (new.client, '*');
    END""",
    """CREATE TRIGGER discharged AFTER DELETE ON charges BEGIN
        UPDATE usage SET tables = tables - (old.kind = 'tables'), sheets = sheets - (old.kind = 'sheets'),
            devices = devices - (old.kind = 'devices'), bytes = bytes - old.bytes
            WHERE client IN (old.client, '*');
        DELETE FROM usage WHERE client = old.client AND tables + sheets + devices = 0;
    END""",
    *(
        f"""CREATE TRIGGER {kind}_deleted AFTER DELETE ON {kind} BEGIN
        DELETE FROM charges WHERE kind = '{kind}' AND id = old.id;
    END"""
        for kind in ("tables", "sheets", "devices")
    ),
    """INSERT INTO charges SELECT 'tables', id, 'unknown', length(body)
        + (SELECT coalesce(sum(length(body)), 0) FROM rounds WHERE table_id = tables.id)
        FROM tables WHERE NOT owned""",
    "INSERT INTO charges SELECT 'sheets', id, 'unknown', bytes FROM sheets WHERE NOT owned",
    "INSERT INTO charges SELECT 'devices', id, 'unknown', 0 FROM devices WHERE player != 0",
)

_VERSION_5 = (
    # `body` is the event as it is saved, with only the organiser's own results. The rest is in `club.kept`.
    """CREATE TABLE events (
        id TEXT PRIMARY KEY,
        owned INTEGER NOT NULL,
        device TEXT,
        season TEXT NOT NULL,
        made REAL NOT NULL,
        updated REAL NOT NULL,
        version INTEGER NOT NULL DEFAULT 0,
        changed INTEGER NOT NULL DEFAULT 0,
        retry_key TEXT,
        minutes INTEGER,
        ends REAL,
        body TEXT NOT NULL
    )""",
    "CREATE INDEX owned_events ON events (owned)",
    "CREATE INDEX devices_events ON events (device, updated)",
    "CREATE INDEX seasons_events ON events (season, made)",
    """CREATE TABLE event_sheets (
        sheet_id TEXT PRIMARY KEY REFERENCES sheets ON DELETE CASCADE,
        event_id TEXT NOT NULL,
        sitting INTEGER NOT NULL,
        number INTEGER NOT NULL,
        ended_at_time INTEGER NOT NULL,
        changed INTEGER NOT NULL,
        UNIQUE (event_id, sitting, number)
    ) WITHOUT ROWID""",
    # `number` is a table's, and is null for the room's link.
    """CREATE TABLE event_links (
        event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
        digest TEXT NOT NULL,
        number INTEGER,
        through TEXT NOT NULL,
        PRIMARY KEY (event_id, digest)
    ) WITHOUT ROWID""",
    # A table's sheet is a part of its event, which changes when the sheet is begun or its scores change.
    """CREATE TRIGGER event_sheet_changed AFTER UPDATE OF summary ON sheets
        WHEN new.summary != old.summary OR new.id IN (SELECT sheet_id FROM event_sheets)
            AND (json_array_length(new.body, '$.rounds') = 0) != (json_array_length(old.body, '$.rounds') = 0)
    BEGIN
        UPDATE events SET version = version + 1, updated = max(updated, new.updated)
            WHERE id = (SELECT event_id FROM event_sheets WHERE sheet_id = new.id);
        UPDATE event_sheets SET changed = (SELECT version FROM events WHERE id = event_id)
            WHERE sheet_id = new.id;
    END""",
    """CREATE TRIGGER events_deleted AFTER DELETE ON events BEGIN
        DELETE FROM sheets WHERE id IN (SELECT sheet_id FROM event_sheets WHERE event_id = old.id);
        DELETE FROM charges WHERE kind = 'sheets' AND id = old.id;
    END""",
)

_VERSION_6 = (
    # The table at which each room now plays. Its body holds all else that the room keeps.
    """CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        table_id TEXT NOT NULL UNIQUE REFERENCES tables ON DELETE CASCADE
    )""",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    _VERSION_1,
    _VERSION_2,
    _VERSION_3,
    (*_ACCESS_4, *_CHARGES_4),
    _VERSION_5,
    _VERSION_6,
)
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
