"""The app's folder of ordinary files. A request knows one by an id, which is looked up and never a path."""

import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Literal, NamedTuple

from builder.api.files import explained, write_file
from builder.base.errors import InputError
from builder.base.names import slug

Shelf = Literal["campaigns", "kept", "recent", "drafts", "heroes", "packs", "tables"]

OWN_FILES = ".app"
MOST_RECENT = 100
MOST_EARLIER = 30

_LONGEST_STEM = 60
_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_SAVES = (".yaml", ".yml")


class _Place(NamedTuple):
    folder: str
    suffixes: tuple[str, ...] = ()


_PLACES: dict[Shelf, _Place] = {
    "campaigns": _Place("", (".saga",)),
    "kept": _Place("", _SAVES),
    "recent": _Place("recent", _SAVES),
    "drafts": _Place("drafts", _SAVES),
    "heroes": _Place("heroes", (".saga",)),
    "packs": _Place("packs"),
    "tables": _Place("tables"),
}


class MissingError(Exception):
    """Nothing has this id."""


@dataclass(frozen=True)
class Stored:
    """Its `id` comes from its name, and so stays when it moves to another shelf."""

    id: str
    path: Path
    shelf: Shelf

    @property
    def changed(self) -> float:
        with suppress(OSError):
            return self.path.stat().st_mtime
        return 0


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root.absolute()
        self._naming = Lock()
        with explained(root):
            (self.root / OWN_FILES).mkdir(parents=True, exist_ok=True)

    def files(self, *shelves: Shelf) -> list[Stored]:
        """The one that was changed last comes first."""
        return sorted(self._all(*shelves), key=lambda each: -each.changed)

    def find(self, key: str, *shelves: Shelf) -> Stored:
        if found := next((each for each in self._all(*shelves) if each.id == key), None):
            return found
        raise MissingError

    def add(self, shelf: Shelf, name: str, suffix: str, data: bytes) -> Stored:
        with self._naming:
            stored = self.new(shelf, name, suffix)
            write_file([data], stored.path, force=False)
        for oldest in self.files("recent")[MOST_RECENT:] if shelf == "recent" else ():
            self.delete(oldest)
        return stored

    def new(self, shelf: Shelf, name: str, suffix: str) -> Stored:
        """A name that no shelf has, made of letters that every disk takes."""
        stem = slug(slug(name).encode("ascii", "ignore").decode())[:_LONGEST_STEM] or shelf
        stem = fit_for_any_disk(stem)
        # A name in the bin may come back, and who played in it must not be let into a new one.
        taken = {each.path.name.casefold() for each in (*self._all(*_PLACES), *self.discarded())}
        names = (f"{stem}{f'-{nth}' if nth > 1 else ''}{suffix}" for nth in count(1))
        stored = self.at(shelf, next(each for each in names if each not in taken))
        shutil.rmtree(self._history(stored), ignore_errors=True)
        return stored

    def at(self, shelf: Shelf, name: str) -> Stored:
        """Where a file of this name belongs."""
        folder = self.root / _PLACES[shelf].folder
        with explained(folder):
            folder.mkdir(exist_ok=True)
        return Stored(id_of(name), folder / name, shelf)

    def move(self, stored: Stored, shelf: Shelf) -> Stored:
        with self._naming:
            moved = self.at(shelf, stored.path.name)
            twins = (each for each in self._all(*_PLACES) if each.id == moved.id and each != stored)
            if os.path.lexists(moved.path) or any(twins):
                moved = self.new(shelf, stored.path.stem, stored.path.suffix)
            with explained(moved.path):
                stored.path.rename(moved.path)
        return moved

    def rewrite(self, stored: Stored, text: str, *, undoable: bool = True) -> None:
        if undoable:
            history, earlier = self._history(stored), self._earlier(stored)
            with explained(history):
                history.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(stored.path, history / f"{int(earlier[-1].stem) + 1 if earlier else 1}.yaml")
                for oldest in earlier[: 1 - MOST_EARLIER]:
                    oldest.unlink()
        write_file([text.encode()], stored.path, force=True)

    def has_been(self, stored: Stored, data: bytes) -> bool:
        """Whether it is this, or was so before a change that can be undone."""
        paths = (each for each in (stored.path, *self._earlier(stored)) if each.stat().st_size == len(data))
        return any(each.read_bytes() == data for each in paths)

    def can_undo(self, stored: Stored) -> bool:
        return bool(self._earlier(stored))

    def undo(self, stored: Stored) -> None:
        if not (earlier := self._earlier(stored)):
            raise InputError("There is nothing to undo.")
        with explained(stored.path):
            earlier[-1].replace(stored.path)

    def delete(self, stored: Stored) -> None:
        stored.path.unlink(missing_ok=True)
        shutil.rmtree(self._history(stored), ignore_errors=True)

    def discard(self, stored: Stored) -> Stored:
        """Moves it to the bin, which only the user empties."""
        place = self.root / "bin" / f"{stored.shelf}-{time.time_ns()}"
        with explained(place):
            place.mkdir(parents=True)
            stored.path.rename(place / stored.path.name)
        return Stored(id_of(place.name), place / stored.path.name, stored.shelf)

    def discarded(self, *shelves: Shelf) -> list[Stored]:
        """The latest first."""
        found = [
            Stored(id_of(path.parent.name), path, shelf)
            for shelf in shelves or _PLACES
            for path in self.root.glob(f"bin/{shelf}-*/[!.]*")
        ]
        return sorted(found, key=lambda each: each.path.parent.name.partition("-")[2], reverse=True)

    def destroy(self, binned: Stored) -> None:
        with explained(binned.path):
            if binned.path.is_dir() and not binned.path.is_symlink():
                shutil.rmtree(binned.path)
            else:
                binned.path.unlink()
        with suppress(OSError):
            binned.path.parent.rmdir()

    def restore(self, key: str) -> Stored:
        if not (found := next((each for each in self.discarded() if each.id == key), None)):
            raise MissingError
        if found.shelf == "packs" and (newer := self.at("packs", found.path.name)).path.exists():
            # Two packs with one id could not be used together.
            self.discard(newer)
        restored = self.move(found, found.shelf)
        with suppress(OSError):
            found.path.parent.rmdir()
        return restored

    def _all(self, *shelves: Shelf) -> Iterator[Stored]:
        for shelf in shelves:
            folder, suffixes = self.root / _PLACES[shelf].folder, _PLACES[shelf].suffixes
            with suppress(FileNotFoundError), os.scandir(folder) as entries:
                for each in list(entries):
                    fits = each.name.lower().endswith(suffixes or "") and each.is_dir() == (shelf == "packs")
                    if fits and not each.name.startswith("."):
                        yield Stored(id_of(each.name), folder / each.name, shelf)

    def _history(self, stored: Stored) -> Path:
        return self.root / OWN_FILES / "earlier" / stored.id

    def _earlier(self, stored: Stored) -> list[Path]:
        paths = (each for each in self._history(stored).glob("*.yaml") if each.stem.isdecimal())
        return sorted(paths, key=lambda each: int(each.stem))


def shelf_of(place: str) -> Shelf | None:
    """Of a file at this place in the folder. A pack is no one file."""
    folder, _, name = place.rpartition("/")
    fitting = (
        key for key, it in _PLACES.items() if it.folder == folder and name.lower().endswith(it.suffixes or "")
    )
    return next((each for each in fitting if each != "packs"), None)


def fit_for_any_disk(stem: str) -> str:
    return f"{stem}-1" if _DEVICE.fullmatch(stem) else stem


def id_of(name: str) -> str:
    return blake2b(os.fsencode(name), digest_size=6).hexdigest()
