"""A hero who was changed in the builder, while the campaign may have moved on."""

from builder.base.errors import InputError, Problem
from builder.campaign.draft import Draft, Sheet
from builder.campaign.merging import Merge
from builder.campaign.state import Member, fresh_key, hashed_key
from builder.campaign.store import Store
from builder.campaign.threeway import ClashError
from builder.engine.answers import as_text
from builder.engine.savefile import Save
from builder.games.registry import CHARACTER


def rebuild(store: Store, draft: Draft, name: str, save: Save, was: Save) -> None:
    hero = draft.hero(name)
    base, theirs = _walked(draft, "was", was), _walked(draft, "save", save)
    if base.result.id != hero.id:
        raise InputError(Problem(f"This is {base.result.name}, not {hero.name}.", address="was"))
    _refuse_twice(store, draft, hero, base, theirs)
    try:
        hero = Merge(draft, hero, base, theirs, insists=True).make()
    except ClashError as clash:
        raise InputError(Problem(f"The changes no longer fit: {clash}.", address="save")) from None
    draft.records[fresh_key(hero.id)] = None
    draft.detail("log_replaced", name=hero.name)


def _walked(draft: Draft, address: str, save: Save) -> Sheet:
    """With its own seed, so that what is left to the dice is what the builder showed."""
    if (save.game, save.kind, len(save.items)) != (draft.state.situation.game, CHARACTER, 1):
        raise InputError(Problem("This must be one hero of the campaign's game.", address=address))
    return draft.walked(save)


def _refuse_twice(store: Store, draft: Draft, hero: Member, base: Sheet, theirs: Sheet) -> None:
    """Coin adds up, so a change that is sent again would count twice."""
    was, new, now = (as_text(dict(each.answers.values)) for each in (base, theirs, draft.sheet(hero)))
    if was == new:
        return
    key = hashed_key("rebuilt", f"{was}\n{new}")
    if now != was and store.has(key):
        raise InputError(Problem(f"{hero.name} has these changes already.", address="save"))
    draft.records[key] = hero.id
