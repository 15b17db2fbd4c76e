"""What a campaign's file is to another, and whether it is only a hero's own."""

import json
from pathlib import Path
from typing import Literal

from builder.campaign.database import DamagedError, transaction
from builder.campaign.state import REGION, read_state
from builder.campaign.store import Entry, Store

Relation = Literal["same", "older", "newer", "apart"]

LONGEST_TITLE = 100


def relation(copy: bytes, name: str, here: Path) -> Relation:
    """The copy is `older` if the other has only gone on from it, and `apart` if both have gone on."""
    with transaction(copy, name) as first, transaction(here, str(here)) as second:
        one, other = Store(first), Store(second)
        if _goes_on_from(one, other):
            return "same" if one.version() == other.version() else "older"
        return "newer" if _goes_on_from(other, one) else "apart"


def is_of_a_lone_hero(copy: bytes, name: str) -> bool:
    """Such a one has no other member, and its title is the name that the hero came with."""
    with transaction(copy, name) as connection:
        store = Store(connection)
        state = read_state(store)
        if [each.is_hero for each in state.members.values()] != [True] or store.has(REGION):
            return False
        [hero] = state.members
        try:
            names = (json.loads(each)["name"] for each in store.versions(f"member/{hero}"))
            return any(each[:LONGEST_TITLE].strip() == state.situation.title for each in names)
        except (KeyError, TypeError, ValueError):
            raise DamagedError from None


def _goes_on_from(start: Store, later: Store) -> bool:
    """Two changes may have the same words in the log, so what they left is compared too."""
    reach = start.version()
    if reach > later.version():
        return False
    shared = (each for each in later.newest_first() if each.number <= reach)
    if list(map(_said, start.newest_first())) != list(map(_said, shared)):
        return False
    keys = [*read_state(start).records(), REGION]
    last = start.entry(reach) or Entry("", 0, "", [], [])
    return later.left_by(last, keys) == {key: start.get(key) for key in keys}


def _said(entry: Entry) -> object:
    return entry.number, entry.step, entry.story, entry.details
