"""Taking one entry of the log back, and keeping all that came after it."""

import json
from collections.abc import Callable
from dataclasses import replace

from builder.base.errors import InputError, Problem
from builder.campaign.draft import Draft
from builder.campaign.state import FRESH, SITUATION
from builder.campaign.store import Entry, Store
from builder.campaign.threeway import ClashError, merged, merged_list

_KNOWN = (SITUATION, "seen", "members", "member", FRESH)


def to_undo(store: Store, number: int | None, file: str) -> Entry:
    entry = next(store.standing(), None) if number is None else store.entry(number)
    if entry and entry.stands:
        return entry
    if number is None:
        raise InputError(Problem("There is nothing to undo.", file))
    if entry is None:
        reason = f"The log has no change {number}."
    elif entry.step == "undo":
        reason = f"Change {number} is an undo. Redo takes it back."
    else:
        reason = f"Change {number} is undone already."
    raise InputError(Problem(reason, address="number"))


def to_redo(store: Store, number: int | None, file: str) -> Entry:
    if (entry := store.to_redo()) is None:
        raise InputError(Problem("There is nothing to redo.", file))
    if number not in (None, entry.number):
        reason = f"Only the latest undo can be redone, and that is {entry.number}, not {number}."
        raise InputError(Problem(reason, address="number"))
    return entry


def reversal(store: Store, entry: Entry, with_packs: Callable[[], Draft]) -> dict[str, str | None]:
    """The records to write. Packs are asked for only if a hero has changed since."""
    records = store.earlier(entry)
    try:
        for key, left in store.left_by(entry, records).items():
            if (now := store.get(key)) == left:
                continue
            if key.startswith("save/"):
                records[key] = _hero(with_packs(), key.partition("/")[2], left, records[key])
            else:
                records[key] = _facts(key, left, records[key], now)
    except ClashError as clash:
        reason = f"Change {entry.number} cannot be taken back: {clash}. Undo the later changes first."
        raise InputError(Problem(reason, address="number")) from None
    return records


def _hero(draft: Draft, key: str, left: str | None, before: str | None) -> str:
    from builder.campaign.merging import Merge

    if (hero := draft.state.members.get(key)) is None:
        raise ClashError("someone in it has left the campaign")
    if left is None or before is None or not hero.is_hero:
        raise ClashError(f"{hero.name} has changed since")
    base, theirs = (draft.sheet(replace(hero, save=each)) for each in (left, before))
    try:
        return Merge(draft, hero, base, theirs, insists=False).make().save
    except InputError as error:
        why = error.problems[0].reason.split(". ")[0].rstrip(".")
        raise ClashError(f"{hero.name}'s sheet would break the rules ({why})") from None


def _facts(key: str, left: str | None, before: str | None, now: str | None) -> str | None:
    folder = key.partition("/")[0]
    if folder not in _KNOWN or (folder != FRESH and None in (left, before, now)):
        raise ClashError("what it stored has been changed since")

    def settle(path: str, base: object, theirs: object, ours: object) -> object:
        if path in ("day", "season_day"):
            raise ClashError("more days have passed since")
        if not any(isinstance(each, list) for each in (base, theirs, ours)):
            raise ClashError(f"a later change has moved {path.replace('_', ' ')!r} too")
        return merged_list(base, theirs, ours)[0] or (None if folder in (FRESH, "seen") else [])

    base, theirs, ours = (json.loads(each or "null") for each in (left, before, now))
    facts = merged(base, theirs, ours, settle)
    if facts is None and folder == FRESH:
        return None
    if folder == "member" and isinstance(facts, dict):
        # A fact that is null, such as no wage, is still written.
        facts = dict.fromkeys(ours) | facts
    return json.dumps({} if facts is None else facts, ensure_ascii=False)
