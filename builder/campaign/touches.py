"""An index of the log: who changed which member, and when.

It is a table that earlier releases neither read nor keep up. So it notes how far it has come, each change
brings it up to date, and a reader goes through the rest of the log.
"""

import sqlite3
from collections.abc import Iterable

_TABLE = """CREATE TABLE IF NOT EXISTS touches (
    member TEXT, author TEXT, number INTEGER, PRIMARY KEY (member, author, number)
) WITHOUT ROWID"""


class Touches:
    """The row without a member has the last entry that is indexed."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def reach(self) -> int:
        if not self._sql("SELECT 1 FROM sqlite_master WHERE name = 'touches'").fetchone():
            return 0
        return int(self._sql("SELECT max(number) FROM touches WHERE member = ''").fetchone()[0] or 0)

    def extend(self, rows: Iterable[tuple[str, str, int]], reach: int) -> None:
        self._sql(_TABLE)
        self._sql("DELETE FROM touches WHERE member = ''")
        for row in (*rows, ("", "", reach)):
            self._sql("REPLACE INTO touches VALUES (?, ?, ?)", row)

    def newest_standing(self, member: str, author: str) -> int | None:
        row = self._sql(
            "SELECT number FROM touches WHERE member = ? AND author = ? "
            "AND NOT EXISTS (SELECT 1 FROM log WHERE reverses = touches.number) ORDER BY number DESC LIMIT 1",
            (member, author),
        ).fetchone()
        return int(row[0]) if row else None
