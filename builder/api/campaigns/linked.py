"""A hero who comes as a link, from a device where they have been played meanwhile."""

from collections.abc import Sequence
from dataclasses import replace

from builder.api.campaigns import likeness, lineage
from builder.api.campaigns.returning import bring_level, keep_taken, values_text, was_taken
from builder.base.errors import InputError
from builder.campaign.draft import Draft, Sheet
from builder.campaign.merging import Merge, sum_at
from builder.campaign.state import Member
from builder.campaign.store import Store
from builder.campaign.threeway import ClashError
from builder.engine.answers import Answers, as_text
from builder.engine.parameters import PICTURE
from builder.engine.savefile import Save


def take_link(draft: Draft, store: Store, hero: Member, link: Save) -> None:
    """Brings what the sender has changed since the version that both had, and keeps what happened here."""
    sent = link.items[0]
    shared, older = likeness.versions(store, hero)
    known = [*shared, *older]
    try:
        base = _base(draft, store, hero, link, shared, known)
        if base and values_text(base) != values_text(sent):
            hero = bring_level(draft, _merged(draft, hero, link, base))
            keep_taken(draft, sent)
            lineage.keep(draft, hero, link)
    except ClashError:
        raise InputError(
            f"This link is too old to be merged with {hero.name} as they are here. "
            "Send the hero back with Send, and ask for a new link."
        ) from None
    picture = sent.at(PICTURE.address)
    if picture and all(each.at(PICTURE.address) != picture for each in known):
        draft.answer(hero, {PICTURE.address: picture})


def _base(
    draft: Draft, store: Store, hero: Member, link: Save, shared: Sequence[Answers], known: Sequence[Answers]
) -> Answers | None:
    """None if the link has been here before."""
    sent = link.items[0]
    if link.history and lineage.has_had(store, hero, link):
        return None
    if link.history and (common := lineage.common_version(draft, store, hero, link)):
        return common
    if was_taken(store, sent) or values_text(sent) in map(values_text, known):
        return None
    return likeness.most_like(draft, hero, sent, shared)


def _merged(draft: Draft, hero: Member, link: Save, base: Answers) -> Member:
    ours, sent = draft.sheet(hero).answers, link.items[0]

    def walked(answers: Answers) -> Sheet:
        pictured = answers.with_value(PICTURE.address, ours.at(PICTURE.address))
        return draft.walked(replace(link, items=(pictured,)))

    if values_text(base) == values_text(ours):
        return draft.put_save(hero, walked(sent).save)
    coin = draft.rules.coin
    was, here, there = (sum_at(each, coin) for each in (base, ours, sent))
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
        if sum_at(sent, key) < (least := sum_at(base, key) - sum_at(ours, key)):
            sent = sent.with_value(key, least)
    base = replace(sent, values=base.values, rolled=sent.rolled & ours.rolled)
    return draft.answer(Merge(draft, hero, walked(base), walked(sent), insists=True).make(), alike)
