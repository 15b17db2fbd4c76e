"""Copies to keep: what the one of everything holds, and when the last one was taken."""

import io
import time
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from builder.api.bundles import files_in
from builder.api.files import explained
from builder.base import limits
from builder.base.errors import BuilderError
from builder.web.folder import OWN_FILES, Shelf, Stored
from builder.web.register import Copy
from builder.web.site import visit
from builder.web.words import refusal, say

EVERYTHING = "everything"
"""Its key in the register, where a campaign's is its id."""
REGISTER = f"{OWN_FILES}/register.json"

_NEEDED: tuple[Shelf, ...] = ("campaigns", "heroes", "kept", "drafts", "tables", "packs")
# For the register, and for what a zip file adds to each file.
_SPARE_BYTES = 1024 * 1024


class Status(NamedTuple):
    """`when` is in words, and is empty if there is no copy."""

    when: str = ""
    has_changed: bool = True
    restored: bool = False
    is_too_large: bool = False


def status_of(stored: Stored) -> Status | None:
    """Only a browser may lose its files unasked."""
    if not visit().site.in_browser:
        return None
    is_too_large = stored.path.stat().st_size > limits.UPLOAD_BYTES
    return _status(stored.id, _version(stored))._replace(is_too_large=is_too_large)


def status_of_everything() -> Status | None:
    """None too while there is nothing to lose."""
    now = visit()
    if not (now.site.in_browser and now.folder.files(*_NEEDED, "recent")):
        return None
    return _status(EVERYTHING, _version_of_everything())


def note(campaigns: Iterable[Stored], *, everything: bool = False, restored: bool = False) -> None:
    """That there is a copy of these as they stand."""
    if not visit().site.in_browser:
        return
    versions = {each.id: _version(each) for each in campaigns}
    versions |= {EVERYTHING: _version_of_everything()} if everything else {}
    with visit().site.register.changing() as entries:
        entries.copies |= {key: Copy(time.time(), it, restored) for key, it in versions.items()}


def everything() -> bytes:
    """The folder as a zip file. One that could not be taken in again is refused."""
    now = visit()
    # Who plays whom is of no use without the keys, which never leave the folder.
    register = replace(now.entries, players={}, table="", copies={}, unknown={}).dumps()
    files = {REGISTER: register} | {_place(path): _read(path) for path in _paths()}
    is_too_much = len(files) > limits.UPLOADED_FILES or sum(map(len, files.values())) > limits.UNPACKED_BYTES
    if is_too_much or len(data := _zipped(files)) > limits.UPLOAD_BYTES:
        raise refusal("too_much_for_one_copy", mb=limits.UPLOAD_BYTES >> 20, n=limits.UPLOADED_FILES)
    note(now.folder.files("campaigns", "heroes"), everything=True)
    return data


def _paths() -> Iterator[Path]:
    """A pack in the bin may still be in use. Results that are not kept come as far as there is room."""
    folder = visit().folder
    # Oldest first, so that they come back in the same order.
    needed = [
        it for each in (*folder.files(*_NEEDED), *folder.discarded("packs")) for it in files_in(each.path)
    ]
    room, recent = limits.UPLOAD_BYTES - _SPARE_BYTES - sum(each.stat().st_size for each in needed), []
    for each in folder.files("recent")[: max(0, limits.UPLOADED_FILES - 1 - len(needed))]:
        if (room := room - each.path.stat().st_size) >= 0:
            recent.append(each.path)
    return reversed([*needed, *recent])


def _place(path: Path) -> str:
    return path.relative_to(visit().folder.root).as_posix()


def _read(path: Path) -> bytes:
    """A campaign may be in the middle of a change. One that is damaged is copied as it is."""
    if path.suffix.lower() == ".saga":
        with suppress(BuilderError):
            return visit().builder.campaign(path).copy()
    with explained(path):
        return path.read_bytes()


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as bundle:
        for place, content in files.items():
            entry = zipfile.ZipInfo(place, time.localtime()[:6])
            entry.external_attr = 0o100644 << 16
            bundle.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _version(campaign: Stored) -> int:
    with suppress(BuilderError):
        return visit().site.builder.campaign(campaign.path).version()
    return -1


def _version_of_everything() -> int:
    """By what the files hold, for a browser's storage need not keep their times."""
    version = 0
    for stored in sorted(visit().folder.files(*_NEEDED, "recent"), key=lambda each: each.path):
        version = crc32(_place(stored.path).encode(errors="replace"), version)
        if stored.shelf in ("campaigns", "heroes"):
            version = crc32(str(_version(stored)).encode(), version)
        else:
            for path in files_in(stored.path):
                version = crc32(path.read_bytes(), version)
    return version


def _status(key: str, version: int) -> Status:
    if not (last := visit().entries.copies.get(key)):
        return Status()
    then = datetime.fromtimestamp(last.time)
    days = (date.today() - then.date()).days
    words = "today_at" if days <= 0 else "yesterday_at" if days == 1 else "days_ago"
    when = say(words, n=days, hour=f"{then:%H}", minute=f"{then:%M}")
    return Status(when, last.version != version, last.restored)
