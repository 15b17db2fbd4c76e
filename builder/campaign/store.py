"""A campaign's records and its log. Each change keeps the records that it replaced, so it can be undone."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from itertools import chain
from typing import Literal

from builder.campaign.database import DamagedError

Step = Literal["do", "undo", "redo"]
Line = dict[str, str]
"""One line of the log, by language."""

_STANDS = "NOT EXISTS (SELECT 1 FROM log later WHERE later.reverses = log.number)"


@dataclass(frozen=True)
class Entry:
    """The `story` is what happened, and `details` are the figures. An undo or redo repeats its change's.

    The fields' names are the file's format.
    """

    action: str
    day: int
    author: str
    story: list[Line]
    details: list[Line]
    step: Step = "do"
    number: int = 0


class Store:
    """Within one transaction. SQLite does not notice a changed letter, so each text has a seal."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql = connection.execute

    def get(self, key: str) -> str | None:
        row = self._sql("SELECT key, value, seal FROM records WHERE key = ?", (key,)).fetchone()
        return _unsealed(*row) if row else None

    def under(self, folder: str) -> dict[str, str]:
        """The records whose keys begin with `folder/`, by the rest of the key."""
        rows = self._sql("SELECT key, value, seal FROM records WHERE key GLOB ?", (f"{folder}/*",))
        return {str(row[0]).partition("/")[2]: _unsealed(*row) for row in rows}

    def has(self, key: str) -> bool:
        return self.get(key) is not None

    def put(self, records: Mapping[str, str | None]) -> None:
        """None deletes one."""
        for key, value in records.items():
            if value is None:
                self._sql("DELETE FROM records WHERE key = ?", (key,))
            else:
                self._sql("REPLACE INTO records VALUES (?, ?, ?)", (key, value, _seal(key, value)))

    def change(self, records: Mapping[str, str | None], entry: Entry, reverses: int | None = None) -> Entry:
        """Writes the records and the entry, which gets its number."""
        earlier = {key: was for key, value in records.items() if (was := self.get(key)) != value}
        self.put({key: records[key] for key in earlier})
        said = {key: value for key, value in asdict(entry).items() if key not in ("step", "number")}
        text = json.dumps(said, ensure_ascii=False)
        row = (entry.step, reverses, text, _seal(entry.step, text))
        number = self._sql("INSERT INTO log VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
        self._sql("INSERT INTO earlier VALUES (?, ?)", (number, zlib.compress(json.dumps(earlier).encode())))
        return replace(entry, number=number or 0)

    def earlier(self, entry: Entry) -> dict[str, str | None]:
        """The records that it changed, as they were."""
        row = self._sql("SELECT records FROM earlier WHERE number = ?", (entry.number,)).fetchone()
        try:
            return dict(json.loads(zlib.decompress(row[0])))
        except (zlib.error, TypeError):
            raise DamagedError from None

    def versions(self, key: str) -> Iterator[str]:
        """What a record is and has been, newest first."""
        earlier = (self.earlier(entry).get(key) for entry in self.newest_first())
        return filter(None, chain([self.get(key)], earlier))

    def newest_first(self) -> Iterator[Entry]:
        return self._entries("1")

    def standing(self) -> Iterator[Entry]:
        """The changes that are not undone, newest first."""
        return self._entries(f"step != 'undo' AND {_STANDS}")

    def to_redo(self) -> Entry | None:
        """The latest undo that stands, unless a new change has come since."""
        latest = next(self._entries(f"step = 'do' OR (step = 'undo' AND {_STANDS})"), None)
        return latest if latest and latest.step == "undo" else None

    def _entries(self, condition: str) -> Iterator[Entry]:
        rows = self._sql(f"SELECT number, step, entry, seal FROM log WHERE {condition} ORDER BY number DESC")
        for number, step, text, seal in rows:
            yield Entry(**json.loads(_unsealed(step, text, seal)), step=step, number=number)


def _seal(key: str, value: str) -> int:
    return zlib.crc32(f"{key}={value}".encode())


def _unsealed(key: str, value: object, seal: int) -> str:
    if not isinstance(value, str) or _seal(key, value) != seal:
        raise DamagedError
    return value
