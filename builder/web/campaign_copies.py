"""A campaign's file that comes back. Nothing that only the one here has is ever lost by it."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Literal, NamedTuple

from builder.api import InputError
from builder.api.campaigns.comparing import Relation, is_of_a_lone_hero, relation
from builder.api.campaigns.reading import snapshot
from builder.api.files import write_file
from builder.web import copies, heroes, stock
from builder.web.folder import Shelf, Stored
from builder.web.site import visit
from builder.web.uploads import Upload

_CLOSEST_FIRST = ("same", "newer", "older", "apart")


class Arrival(NamedTuple):
    """What a copy is to the closest that is `here`. A lone hero may be here `otherwise`, as in a party."""

    file: Upload
    title: str
    shelf: Shelf
    how: Relation | Literal["new", "otherwise"] = "new"
    here: Stored | None = None


def arrival_of(file: Upload, shelf: Shelf | None = None, beside: Collection[str] = ()) -> Arrival:
    """Without its `shelf`, the file itself says whether it is a lone hero's.

    It stood `beside` those with these ids in one copy, and so is no version of theirs.
    """
    state = snapshot(file.data, file.name).state
    shelf = shelf or ("heroes" if is_of_a_lone_hero(file.data, file.name) else "campaigns")
    members = list(state.members.values())
    title = members[0].name if shelf == "heroes" and members else state.situation.title
    twins = []
    for stored, there in (*stock.campaigns(), *stock.campaigns(shelf="heroes")):
        if there.situation.seed == state.situation.seed and stored.id not in beside:
            # A damaged one is the very reason for a copy.
            with suppress(InputError):
                how = relation(file.data, file.name, stored.path)
                twins.append(Arrival(file, title, stored.shelf, how, stored))
    if twins:
        return min(twins, key=lambda each: _CLOSEST_FIRST.index(each.how))
    if shelf == "heroes" and members and (homes := heroes.homes_of(state.situation.game, members[0].id)):
        return Arrival(file, title, shelf, "otherwise", homes[0][0])
    return Arrival(file, title, shelf)


def add(arrival: Arrival) -> Stored:
    stored = visit().folder.add(
        arrival.shelf, PurePosixPath(arrival.file.name).stem, ".saga", arrival.file.data
    )
    copies.note([stored], restored=True)
    return stored


def take_the_place(arrival: Arrival, older: Stored) -> None:
    """Under the same name, so that its players and drafts stay with it."""
    visit().folder.discard(older)
    write_file([arrival.file.data], older.path, force=False)
    copies.note([older], restored=True)


def put_in_the_bin(arrival: Arrival) -> Stored:
    """For one that would double a hero. From there it is a tap away."""
    folder = visit().folder
    binned = (each for each in folder.discarded(arrival.shelf) if each.path.read_bytes() == arrival.file.data)
    return next(binned, None) or folder.discard(add(arrival))
