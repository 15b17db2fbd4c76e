"""Opening a campaign's SQLite file for one transaction, and saying what is wrong when that fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from builder.base.errors import BuilderError, InputError, MachineError, Problem

FORMAT_VERSION = 1
APPLICATION_ID = int.from_bytes(b"SAGA")

_PATIENCE = 60
_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
CREATE TABLE records (key TEXT PRIMARY KEY, value TEXT NOT NULL, seal INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE log (
    number INTEGER PRIMARY KEY, step TEXT NOT NULL, reverses INTEGER,
    entry TEXT NOT NULL, seal INTEGER NOT NULL
);
CREATE INDEX reversals ON log (reverses) WHERE reverses IS NOT NULL;
CREATE TABLE earlier (number INTEGER PRIMARY KEY, records BLOB NOT NULL);
"""
# A trigger, or a view in a table's place, could run without end.
_FOREIGN = """
SELECT 1 FROM sqlite_master WHERE type = 'trigger'
OR (NOT ifnull(rootpage, 0) AND lower(name) IN ('records', 'log', 'earlier', 'touches'))
"""


class DamagedError(Exception):
    """What was read is not what was written."""


def empty() -> sqlite3.Connection:
    """A new campaign, in memory."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.executescript(_SCHEMA)
    return connection


@contextmanager
def transaction(
    source: Path | bytes, name: str, writes: bool = False, glances: bool = False
) -> Iterator[sqlite3.Connection]:
    """A writer takes its lock before it reads, so two at once come one after the other.

    One that `glances` does not go through the whole file first, and trusts the seals on what it reads.
    """
    try:
        with closing(_connect(source, name)) as connection:
            connection.execute("PRAGMA trusted_schema = OFF")
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            _check(connection, name)
            if not glances and connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                raise DamagedError
            yield connection
            connection.execute("COMMIT")
    except (sqlite3.Error, DamagedError, UnicodeDecodeError) as error:
        raise _explained(error, name) from None


def _connect(source: Path | bytes, name: str) -> sqlite3.Connection:
    if isinstance(source, bytes):
        connection = sqlite3.connect(":memory:", isolation_level=None)
        connection.deserialize(source)
        return connection
    if not source.is_file():
        what = "This is a folder, not a campaign." if source.is_dir() else "There is no such campaign."
        raise InputError(Problem(what, name))
    # Even a reader may have to write: it rolls back what a killed writer left.
    address = f"{source.absolute().as_uri()}?mode=rw"
    return sqlite3.connect(address, timeout=_PATIENCE, isolation_level=None, uri=True)


def _check(connection: sqlite3.Connection, name: str) -> None:
    [(application,)], [(version,)] = (
        connection.execute(f"PRAGMA {each}").fetchall() for each in ("application_id", "user_version")
    )
    if application != APPLICATION_ID:
        raise _no_campaign(name)
    if version > FORMAT_VERSION:
        reason = f"The campaign has format version {version}, and this release reads up to {FORMAT_VERSION}."
        raise InputError(Problem(f"{reason} Upgrade Saga Builder.", name))
    if version < 1 or connection.execute(_FOREIGN).fetchone():
        raise DamagedError


def _no_campaign(name: str) -> InputError:
    return InputError(Problem("This is not a campaign. The file is left as it is.", name))


def _explained(error: Exception, name: str) -> BuilderError:
    match getattr(error, "sqlite_errorname", "SQLITE_CORRUPT").split("_")[1]:
        case "NOTADB":
            return _no_campaign(name)
        case "BUSY" | "LOCKED":
            return MachineError(f"{name} is held by another program, and nothing was changed. Try again.")
        case "FULL" | "IOERR" | "NOMEM":
            return MachineError(f"{name} was not changed: the disk is full or failing ({error}).")
        case "READONLY" | "CANTOPEN" | "PERM":
            reason = "The campaign or its folder is write-protected or cannot be read. Nothing was changed."
            return InputError(Problem(reason, name))
    reason = "The campaign is damaged, and is left as it is. Go back to a copy of it."
    return InputError(Problem(reason, name))
