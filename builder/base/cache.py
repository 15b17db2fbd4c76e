"""A disk cache that can only save time: whatever is wrong with it, the work is done again."""

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar, cast

T = TypeVar("T")

_SEAL_BYTES = 16
_MOST_FILES = 600


def folder() -> Path:
    if chosen := os.environ.get("BUILDER_CACHE"):
        return Path(chosen)
    root = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(root or Path("~/.cache").expanduser()) / "saga-builder"


@cache
def _program() -> bytes:
    """Changes with any edit to the program, so that no version reads another's objects."""
    stamps = [sys.version]
    for parent, folders, files in os.walk(Path(__file__).parent.parent):
        folders[:] = sorted(name for name in folders if name != "__pycache__")
        for name in sorted(files):
            if name.endswith(".py"):
                status = os.lstat(f"{parent}/{name}")
                stamps.append(f"{parent}/{name} {status.st_size} {status.st_mtime_ns}")
    return "\n".join(stamps).encode(errors="replace")


def key(*parts: bytes) -> str:
    digest = blake2b(_program(), digest_size=_SEAL_BYTES)
    for part in parts:
        digest.update(len(part).to_bytes(8) + part)
    return digest.hexdigest()


def _seal(name: str, payload: bytes) -> bytes:
    return blake2b(payload, digest_size=_SEAL_BYTES, key=name.encode()).digest()


def read(name: str) -> bytes | None:
    try:
        with (folder() / name).open("rb") as file:
            # The payload becomes Python objects, so another user's file is never trusted.
            if hasattr(os, "getuid") and os.fstat(file.fileno()).st_uid != os.getuid():
                return None
            seal, payload = file.read(_SEAL_BYTES), file.read()
    except (OSError, RuntimeError):
        return None
    return payload if seal == _seal(name, payload) else None


def write(name: str, payload: bytes) -> None:
    with suppress(OSError, RuntimeError):
        folder().mkdir(parents=True, exist_ok=True, mode=0o700)
        # A write that is cut short fails its seal when read.
        (folder() / name).write_bytes(_seal(name, payload) + payload)
        ours = folder().glob("[0-9a-f]" * 2 * _SEAL_BYTES)
        for oldest in sorted(ours, key=lambda path: path.stat().st_mtime)[:-_MOST_FILES]:
            oldest.unlink()


def kept(name: str, make: Callable[[], T]) -> T:
    if stored := read(name):
        # Unpickling can fail in any way, and it can always be made again.
        with suppress(Exception):
            return cast(T, pickle.loads(stored))
    made = make()
    write(name, pickle.dumps(made, pickle.HIGHEST_PROTOCOL))
    return made
