"""The two keys of a shared app. They outlast a restart, so that the phones at the table go on working."""

import json
import secrets
from contextlib import suppress
from pathlib import Path

from builder.api.files import explained

_BYTES = 16


class Keys:
    """`name` tells this app's cookies from those of another on the same machine."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.master, self.players, self.name = _new(), _new(), secrets.token_hex(3)
        with suppress(OSError, ValueError, KeyError, TypeError):
            kept = json.loads(path.read_bytes())
            if all(
                isinstance(kept[key], str) and kept[key].isalnum() for key in ("master", "players", "name")
            ):
                self.master, self.players, self.name = kept["master"], kept["players"], kept["name"]
        self._write()

    def renew(self) -> None:
        self.players = _new()
        self._write()

    def _write(self) -> None:
        with explained(self._path):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
            self._path.write_text(
                json.dumps({"master": self.master, "players": self.players, "name": self.name})
            )


def _new() -> str:
    return secrets.token_hex(_BYTES)
