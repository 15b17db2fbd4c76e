"""A hero who comes as a link, from a device where they have been played meanwhile.

A link does not say which version it grew from, so that is taken to be the one that it is most like.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from builder.api.campaigns.returning import (
    SHEETS,
    bring_level,
    but_the_picture,
    keep_taken,
    values_text,
    was_taken,
)
from builder.base.errors import InputError
from builder.campaign.draft import Draft, Sheet
from builder.campaign.merging import Merge
from builder.campaign.state import Member, save_key
from builder.campaign.store import Entry, Store
from builder.campaign.threeway import ClashError
from builder.content.yamlfile import parse_document
from builder.engine.answers import Answers, as_text
from builder.engine.parameters import PICTURE
from builder.engine.savefile import Save


def take_link(draft: Draft, store: Store, hero: Member, link: Save) -> None:
    """Brings what the sender has changed since the version that both had, and keeps what happened here."""
    sent = link.items[0]
    shared, older = _versions(store, hero)
    known = [*shared, *older]
    if not was_taken(store, sent) and values_text(sent) not in map(values_text, known):
        base = _base(draft, hero, sent, shared)
        try:
            hero = _merged(draft, hero, link, base)
        except ClashError:
            raise _no_common_version(hero) from None
        keep_taken(draft, sent)
        hero = bring_level(draft, hero)
    picture = sent.at(PICTURE.address)
    if picture and all(each.at(PICTURE.address) != picture for each in known):
        draft.answer(hero, {PICTURE.address: picture})


def _versions(store: Store, hero: Member) -> tuple[list[Answers], list[Answers]]:
    """Newest first: back to the one that was last taken in, as it came, and those before it."""
    shared, older = [Save.loads(hero.save).items[0]], list[Answers]()
    found, key = shared, save_key(hero.id)
    for entry in store.newest_first():
        earlier = store.earlier(entry)
        if found is shared and entry.action == "add" and entry.stands:
            taken = list(_taken(store, entry, hero))
            shared += taken
            found = older if taken or key in earlier else shared
        # What was taken in and undone can be taken in again.
        if (text := earlier.get(key)) and (entry.action, entry.step) != ("add", "undo"):
            found.append(Save.loads(text).items[0])
    return shared, older


def _taken(store: Store, entry: Entry, hero: Member) -> Iterator[Answers]:
    for key in store.earlier(entry):
        if key.startswith(f"{SHEETS}/") and (text := store.get(key)):
            values = dict(parse_document(text, hero.name).data)
            if as_text(values.get("id")) == hero.id:
                yield Answers(1, values)


def _base(draft: Draft, hero: Member, sent: Answers, shared: Sequence[Answers]) -> Answers:
    """Experience is never lost in play, so the sender has not seen a version that has more of it."""
    coin, experience = draft.rules.coin, draft.rules.experience
    possible = [each for each in shared if _sum(each, experience) <= _sum(sent, experience)]
    if not possible:
        raise _no_common_version(hero)
    unlike = [_differences(but_the_picture(each.values), but_the_picture(sent.values)) for each in possible]
    fewest = min(unlike)
    closest = [each for each, count in zip(possible, unlike, strict=True) if count == fewest]
    if len({_sum(each, coin) for each in closest}) > 1:
        draft.detail("log_check_the_purse", name=hero.name)
    # With the newest, nothing counts twice. An older one is taken only to keep a gain that the link lacks.
    poorer = (each for each in closest if _sum(each, coin) <= _sum(closest[0], coin))
    return min(poorer, key=lambda each: abs(_sum(each, coin) - _sum(sent, coin)))


def _differences(one: object, other: object) -> int:
    if isinstance(one, Mapping) or isinstance(other, Mapping):
        first, second = (each if isinstance(each, Mapping) else {} for each in (one, other))
        return sum(_differences(first.get(key), second.get(key)) for key in {*first, *second})
    if isinstance(one, list | tuple) or isinstance(other, list | tuple):
        had, has = (Counter(map(as_text, it if isinstance(it, list | tuple) else ())) for it in (one, other))
        return ((had - has) + (has - had)).total()
    return int(as_text(one) != as_text(other))


def _merged(draft: Draft, hero: Member, link: Save, base: Answers) -> Member:
    ours, sent = draft.sheet(hero).answers, link.items[0]

    def walked(answers: Answers) -> Sheet:
        pictured = answers.with_value(PICTURE.address, ours.at(PICTURE.address))
        return draft.walked(replace(link, items=(pictured,)))

    if values_text(base) == values_text(ours):
        return draft.put_save(hero, walked(sent).save)
    coin = draft.rules.coin
    was, here, there = (_sum(each, coin) for each in (base, ours, sent))
    if was != here != there != was:
        draft.detail("log_both_changed", name=hero.name, was=was, ours=here, theirs=there)
    # What both have entered alike counts once.
    alike = {
        key: it
        for key, it in ours.values.items()
        if as_text(base.at(key)) != as_text(it) == as_text(sent.at(key))
    }
    for key in (coin, "rations"):
        # Both may have spent the same coins.
        if _sum(sent, key) < (least := _sum(base, key) - _sum(ours, key)):
            sent = sent.with_value(key, least)
    base = replace(sent, values=base.values, rolled=sent.rolled & ours.rolled)
    return draft.answer(Merge(draft, hero, walked(base), walked(sent), insists=True).make(), alike)


def _sum(answers: Answers, key: str) -> int:
    return int(str(answers.at(key) or 0))


def _no_common_version(hero: Member) -> InputError:
    return InputError(
        f"This link is too old to be merged with {hero.name} as they are here. "
        "Send the hero back with Send, and ask for a new link."
    )
