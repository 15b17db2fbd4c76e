"""What the app remembers besides the games' own files: who prefers what, and whose hero or draft is whose."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from threading import Lock
from typing import Any

from builder.api.files import write_file


@dataclass
class Draft:
    """A hero in the builder. It joins the `campaign`, or changes the `hero` there, who `was` this save.

    One `purpose`, such as a level-up from level 2, has one draft.
    """

    owner: str
    campaign: str = ""
    hero: str = ""
    was: str = ""
    purpose: str = ""


@dataclass
class Copy:
    """When a copy was taken, or was `restored`, and the `version` of what it holds."""

    time: float
    version: int
    restored: bool = False


@dataclass
class Entries:
    """`table` is the campaign that is shared, and `players` says for each campaign who has which hero.

    `packs` names the packs' folders in the order that they were added, for one may build on another.
    `site` is the address that heroes' links lead to, and `copies` has the last one of each campaign.
    On the website, a tab of a later release may have written keys that are `unknown` here, and they stay.
    """

    preferences: dict[str, dict[str, str]] = field(default_factory=dict)
    drafts: dict[str, Draft] = field(default_factory=dict)
    players: dict[str, dict[str, str]] = field(default_factory=dict)
    table: str = ""
    packs: list[str] = field(default_factory=list)
    site: str = ""
    copies: dict[str, Copy] = field(default_factory=dict)
    unknown: dict[str, Any] = field(default_factory=dict)

    @staticmethod
    def loads(text: bytes) -> "Entries":
        """No hero or result depends on them, so damaged ones start afresh."""
        try:
            data = json.loads(text)
            drafts = {key: Draft(**_known(Draft, it)) for key, it in data["drafts"].items()}
            copies = {key: Copy(**_known(Copy, it)) for key, it in data.get("copies", {}).items()}
            known = _known(Entries, data)
            unknown = {key: it for key, it in data.items() if key not in known}
            known.update(drafts=drafts, copies=copies, unknown=unknown)
            return Entries(**known)
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            return Entries()

    def dumps(self) -> bytes:
        data = asdict(self)
        return json.dumps(data.pop("unknown") | data, indent=1).encode()

    def draft(self, key: str) -> Draft:
        """One that was put in the folder by hand is the game master's."""
        return self.drafts.get(key, Draft(""))


class Register:
    def __init__(self, path: Path) -> None:
        self._path, self._writing = path, Lock()

    def read(self) -> Entries:
        try:
            return Entries.loads(self._path.read_bytes())
        except FileNotFoundError:
            return Entries()

    @contextmanager
    def changing(self) -> Iterator[Entries]:
        with self._writing:
            entries = self.read()
            yield entries
            write_file([entries.dumps()], self._path, force=True)


def _known(shape: type, data: dict[str, Any]) -> dict[str, Any]:
    return {each.name: data[each.name] for each in fields(shape) if each.name in data}
