"""A campaign's records and its log. Each change keeps the records that it replaced, so it can be undone."""

import json
import sqlite3
import zlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from itertools import chain
from typing import Literal

from builder.campaign.database import DamagedError
from builder.campaign.pictures import put_back, taken_out
from builder.campaign.touches import Touches

Step = Literal["do", "undo", "redo"]
Line = dict[str, str]
"""One line of the log, by language."""

_STANDS = "NOT EXISTS (SELECT 1 FROM log later WHERE later.reverses = log.number)"
_CAN_BE_UNDONE = f"step != 'undo' AND {_STANDS}"


@dataclass(frozen=True)
class Entry:
    """The `story` is what happened, and `details` are the figures. An undo or redo repeats its change's.

    The fields' names are the file's format. One that `stands` can be undone, which is not stored.
    """

    action: str
    day: int
    author: str
    story: list[Line]
    details: list[Line]
    step: Step = "do"
    number: int = 0
    stands: bool = True


class Store:
    """Within one transaction. SQLite does not notice a changed letter, so each text has a seal."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._sql, self._touches = connection.execute, Touches(connection)

    def version(self) -> int:
        """The last entry's number."""
        return int(self._sql("SELECT max(number) FROM log").fetchone()[0] or 0)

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
        said = {key: value for key, value in asdict(entry).items() if key not in ("step", "number", "stands")}
        text = json.dumps(said, ensure_ascii=False)
        row = (entry.step, reverses, text, _seal(entry.step, text))
        number = self._sql("INSERT INTO log VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
        self._sql("INSERT INTO earlier VALUES (?, ?)", (number, self._packed(earlier)))
        self._touches.extend(self._touched_after(self._touches.reach()), number or 0)
        return replace(entry, number=number or 0, stands=entry.step != "undo")

    def earlier(self, entry: Entry) -> dict[str, str | None]:
        """The records that it changed, as they were."""
        row = self._sql("SELECT records FROM earlier WHERE number = ?", (entry.number,)).fetchone()
        return self._with_pictures(_unpacked(row))

    def left_by(self, entry: Entry, keys: Collection[str]) -> dict[str, str | None]:
        """These records as they were just after it, which is how the next change to each found it."""
        found: dict[str, str | None] = {}
        for row in self._sql("SELECT records FROM earlier WHERE number > ? ORDER BY number", (entry.number,)):
            if len(found) == len(keys):
                break
            found = {key: was for key, was in _unpacked(row).items() if key in keys} | found
        found = self._with_pictures(found)
        return {key: found[key] if key in found else self.get(key) for key in keys}

    def _packed(self, records: Mapping[str, str | None]) -> bytes:
        pictures: dict[str, str] = {}
        small = {key: text and taken_out(text, pictures) for key, text in records.items()}
        self.put({key: each for key, each in pictures.items() if not self.has(key)})
        return zlib.compress(json.dumps(small).encode())

    def _with_pictures(self, records: Mapping[str, str | None]) -> dict[str, str | None]:
        return {key: text and put_back(text, self.get) for key, text in records.items()}

    def last_change(self, member: str, author: str) -> Entry | None:
        """The author's newest change to the member's save that stands."""
        reach = self._touches.reach()
        unindexed = (row[2] for row in self._touched_after(reach) if row[:2] == (member, author))
        number = next(unindexed, None) or (reach and self._touches.newest_standing(member, author))
        return self.entry(number) if number else None

    def _touched_after(self, number: int) -> Iterator[tuple[str, str, int]]:
        """Each member, author and entry, newest first. Joining and leaving do not count."""
        for entry in self._entries(f"number > ? AND {_CAN_BE_UNDONE}", number):
            for key, was in self.earlier(entry).items():
                if was and key.startswith("save/") and entry.action != "remove":
                    yield key.partition("/")[2], entry.author, entry.number

    def entry(self, number: int) -> Entry | None:
        return next(self._entries("number = ?", number), None)

    def versions(self, key: str) -> Iterator[str]:
        """What a record is and has been, newest first."""
        earlier = (self.earlier(entry).get(key) for entry in self.newest_first())
        return filter(None, chain([self.get(key)], earlier))

    def newest_first(self) -> Iterator[Entry]:
        return self._entries("1")

    def standing(self) -> Iterator[Entry]:
        """The changes that are not undone, newest first."""
        return self._entries(_CAN_BE_UNDONE)

    def to_redo(self) -> Entry | None:
        """The latest undo that stands, unless a new change has come since."""
        latest = next(self._entries(f"step = 'do' OR (step = 'undo' AND {_STANDS})"), None)
        return latest if latest and latest.step == "undo" else None

    def _entries(self, condition: str, *values: object) -> Iterator[Entry]:
        columns = f"number, step, entry, seal, {_CAN_BE_UNDONE}"
        rows = self._sql(f"SELECT {columns} FROM log WHERE {condition} ORDER BY number DESC", values)
        for number, step, text, seal, stands in rows:
            said = json.loads(_unsealed(step, text, seal))
            yield Entry(**said, step=step, number=number, stands=bool(stands))


def _unpacked(row: tuple[bytes]) -> dict[str, str | None]:
    try:
        return dict(json.loads(zlib.decompress(row[0])))
    except (zlib.error, TypeError):
        raise DamagedError from None


def _seal(key: str, value: str) -> int:
    return zlib.crc32(f"{key}={value}".encode())


def _unsealed(key: str, value: object, seal: int) -> str:
    if not isinstance(value, str) or _seal(key, value) != seal:
        raise DamagedError
    return value
