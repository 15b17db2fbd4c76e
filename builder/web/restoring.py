"""Taking in a copy of everything. It adds what is missing, and neither overwrites nor doubles the rest."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import PurePosixPath

from builder.api import InputError, Problem
from builder.api.bundles import files_in, is_litter, write_pack
from builder.content.pack import MANIFEST
from builder.web import campaign_copies, copies, own_content
from builder.web.actions import tell, telling
from builder.web.folder import MOST_RECENT, Shelf, Stored, id_of, shelf_of
from builder.web.register import Entries
from builder.web.site import pack_id, visit
from builder.web.uploads import Upload
from builder.web.words import problems_of, say

Files = Mapping[str, bytes]

# A lone hero is looked for in the campaigns, and must not be found in those of the same copy.
_IN_ORDER: tuple[Shelf, ...] = ("tables", "heroes", "campaigns", "kept", "drafts", "recent")


def folder_in(files: Files) -> dict[str, bytes]:
    """By their places in the app's folder, whatever folders stand round it. Empty if they are not one."""
    files = {place: data for place, data in files.items() if not is_litter(place, copies.REGISTER)}
    for top in reversed(PurePosixPath(next(iter(files), "")).parents):
        if not all(top in PurePosixPath(each).parents for each in files):
            break
        inside = {PurePosixPath(place).relative_to(top).as_posix(): data for place, data in files.items()}
        is_a_pack = any(
            PurePosixPath(each).name == MANIFEST and not each.startswith(("packs/", "bin/"))
            for each in inside
        )
        has_campaigns = any(shelf_of(each) in ("campaigns", "heroes") for each in inside)
        if copies.REGISTER in inside or (has_campaigns and not is_a_pack):
            return inside
    return {}


def restore(files: Files) -> None:
    """A faulty file is told of, and the others are taken in."""
    now, work = visit(), _Restoring(files)
    was_empty = not now.folder.files("packs", *_IN_ORDER)
    added = known = 0
    for name, take in work.steps():
        try:
            is_new = take()
            added, known = added + is_new, known + (not is_new)
        except InputError as error:
            telling().problems += problems_of(InputError(*error.at(name)))
    # Each pack and table has told of itself.
    telling().lines.clear()
    telling().excerpts.clear()
    tell(say("copy_taken_in", added=added, known=known), warnings=map(Problem, work.remarks))
    if was_empty and not telling().problems:
        copies.note([], everything=True, restored=True)


class _Restoring:
    """Each step says whether it brought anything new."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.remarks: list[str] = []
        self._entries = Entries.loads(files.get(copies.REGISTER, b""))
        self._campaigns: dict[str, str] = {}
        """The id that each has here, by the one that it had."""

    def steps(self) -> Iterator[tuple[str, Callable[[], bool]]]:
        for place, files in self._packs():
            yield place.name, partial(self._pack, place, files)
        takers = {"tables": self._tables, "heroes": self._campaign, "campaigns": self._campaign}
        for shelf in _IN_ORDER:
            for file in (Upload(*each) for each in self.files.items() if shelf_of(each[0]) == shelf):
                yield file.name, partial(takers.get(shelf, self._save), file, shelf)

    def _packs(self) -> list[tuple[PurePosixPath, Files]]:
        """In the order that they apply, and then those in the bin."""
        tops = [PurePosixPath(each).parent for each in self.files if PurePosixPath(each).name == MANIFEST]
        order = self._entries.packs if isinstance(self._entries.packs, list) else []
        in_use = [each for each in tops if each.parent == PurePosixPath("packs")]
        in_use.sort(key=lambda each: (order.index(each.name) if each.name in order else -1, each.name))
        binned = sorted(each for each in tops if each.match("bin/packs-*/*") and len(each.parts) == 3)
        return [(top, self._under(f"{top}/")) for top in (*in_use, *binned)]

    def _under(self, start: str) -> Files:
        return {
            place.removeprefix(start): data for place, data in self.files.items() if place.startswith(start)
        }

    def _pack(self, place: PurePosixPath, files: Files) -> bool:
        folder, is_binned = visit().folder, place.parts[0] == "bin"
        in_use = folder.files("packs")
        if any(_contents(each) == files for each in in_use):
            return False
        with own_content.apart() as trial:
            write_pack(files, trial)
            key = pack_id(Stored("", trial, "packs"))
            if is_binned or (key and key in map(pack_id, in_use)):
                if any(_contents(each) == files for each in folder.discarded("packs")):
                    return False
                if key:
                    folder.discard(
                        Stored("", trial.rename(trial.with_name(own_content.pack_name(key))), "packs")
                    )
                    visit().forget_packs()
                self.remarks += [] if is_binned else [say("pack_differs", name=key)]
                return bool(key)
        own_content.take_pack(files)
        return True

    def _tables(self, file: Upload, shelf: Shelf) -> bool:
        here = visit().folder.files(shelf)
        if any(each.path.read_bytes() == file.data for each in here):
            return False
        given, taken = (
            PurePosixPath(own_content.table_name(file)),
            {each.path.name.casefold() for each in here},
        )
        names = (f"{given.stem[:55]}-{nth}{given.suffix}" if nth > 1 else given.name for nth in count(1))
        own_content.take_tables(
            Upload(next(each for each in names if each.casefold() not in taken), file.data)
        )
        return True

    def _campaign(self, file: Upload, shelf: Shelf) -> bool:
        arrival = campaign_copies.arrival_of(file, shelf, self._campaigns.values())
        stored = arrival.here
        if stored is None or arrival.how == "apart":
            stored = campaign_copies.add(arrival)
        elif arrival.how == "newer":
            campaign_copies.take_the_place(arrival, stored)
        elif arrival.how == "otherwise":
            campaign_copies.put_in_the_bin(arrival)
        if arrival.how not in ("new", "same"):
            self.remarks.append(say(f"copy_is_{arrival.how}", title=arrival.title))
        self._campaigns[id_of(file.name)] = stored.id
        return arrival.how in ("new", "newer", "apart")

    def _save(self, file: Upload, shelf: Shelf) -> bool:
        folder = visit().folder
        here = folder.files("drafts") if shelf == "drafts" else folder.files("kept", "recent")
        twin = next((each for each in here if folder.has_been(each, file.data)), None)
        if twin and (twin.shelf, shelf) == ("recent", "kept"):
            folder.move(twin, shelf)
        if twin:
            return False
        file.as_save()
        if shelf == "recent" and len(folder.files(shelf)) >= MOST_RECENT:
            # It must not push out a later one.
            folder.discard(folder.add("kept", PurePosixPath(file.name).stem, ".yaml", file.data))
            self.remarks += {say("no_room_for_recent", n=MOST_RECENT)}.difference(self.remarks)
            return True
        stored = folder.add(shelf, PurePosixPath(file.name).stem, ".yaml", file.data)
        if shelf == "drafts":
            self._note_draft(file, stored)
        return True

    def _note_draft(self, file: Upload, stored: Stored) -> None:
        """What it is for. Without its campaign, it becomes a hero who has none."""
        draft = self._entries.draft(id_of(file.name))
        if all(isinstance(each, str) for each in vars(draft).values()) and draft.campaign in self._campaigns:
            with visit().site.register.changing() as entries:
                entries.drafts[stored.id] = replace(draft, owner="", campaign=self._campaigns[draft.campaign])


def _contents(pack: Stored) -> Files:
    return {each.relative_to(pack.path).as_posix(): each.read_bytes() for each in files_in(pack.path)}
