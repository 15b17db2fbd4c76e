"""A hero who comes as a link, from a device where they have been played meanwhile."""

from dataclasses import replace

from builder.api.campaigns.fresh import fresh_of, keep_fresh, left_to_dice
from builder.api.campaigns.likeness import Likeness
from builder.api.campaigns.lineage import Lineage, keep
from builder.api.campaigns.returning import bring_level, keep_taken, values_text
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError
from builder.campaign.draft import Draft, Sheet
from builder.campaign.link_merge import LinkMerge
from builder.campaign.merging import sum_at
from builder.campaign.state import Member
from builder.campaign.store import Store
from builder.campaign.threeway import ClashError
from builder.engine.answers import Answers, as_text
from builder.engine.parameters import PICTURE
from builder.engine.savefile import Save


def take_link(draft: Draft, store: Store, resources: Resources, hero: Member, link: Save) -> None:
    """Brings what the sender has changed since the version that both had, and keeps what happened here."""
    lineage, likeness, told = Lineage(store, hero), Likeness(store, hero), len(draft.details)
    if is_new := not lineage.has_had(link):
        try:
            base = lineage.common_version(draft, link) or likeness.closest(draft, link.items[0])
            hero = _take_changes(draft, store, resources, hero, link, base)
        except ClashError:
            raise InputError(
                f"This link is too old to be merged with {hero.name} as they are here. "
                "Send the hero back with Send, and ask for a new link."
            ) from None
    if (picture := link.items[0].at(PICTURE.address)) and not likeness.has_had_picture(picture):
        hero = draft.answer(hero, {PICTURE.address: picture})
    if is_new and link.history and hero == draft.before.members[hero.id] and not draft.details[told:]:
        draft.detail("log_link_had_nothing", name=hero.name)


def _take_changes(
    draft: Draft, store: Store, resources: Resources, hero: Member, link: Save, base: Answers | None
) -> Member:
    sent = link.items[0]
    keep(draft, hero, link)
    if base and values_text(base) != values_text(sent):
        hero = bring_level(draft, _merged(draft, hero, link, base))
        keep_taken(draft, sent)
        _offer_the_choices(draft, store, resources, hero)
    return _confirmed(draft, store, hero, sent)


def _confirmed(draft: Draft, store: Store, hero: Member, sent: Answers) -> Member:
    """The sender may have chosen just what the dice gave here, which changes no answer."""
    ours = draft.sheet(hero).answers
    fresh = {key: ours.at(key) for key in fresh_of(store, hero, ours)}
    alike = {key: it for key, it in fresh.items() if as_text(sent.at(key)) == as_text(it)}
    chosen = {key: it for key, it in alike.items() if not sent.was_rolled(key, it)}
    return draft.answer(hero, chosen) if chosen else hero


def _offer_the_choices(draft: Draft, store: Store, resources: Resources, hero: Member) -> None:
    """A hero who is alone is most often the player's, who may want to choose instead of the dice."""
    if len(draft.state.members) == 1:
        before, after = draft.sheet(draft.before.members[hero.id]), draft.sheet(hero)
        run = Run[object](after.save, resources.for_saves(after.save))
        keep_fresh(store, draft, hero, left_to_dice(run, before.answers, after.answers))


def _tell_of_the_purse(draft: Draft, hero: Member, was: int, ours: int, theirs: int) -> None:
    if was in (ours, theirs):
        return
    label = "log_link_purse_alike" if ours == theirs else "log_link_purse"
    draft.detail(label, name=hero.name, was=was, ours=ours, theirs=theirs)
    if ours != theirs and (short := was - ours - theirs) > 0:
        draft.detail("log_link_purse_short", name=hero.name, sum=draft.coins(short))


def _merged(draft: Draft, hero: Member, link: Save, base: Answers) -> Member:
    ours, sent = draft.sheet(hero).answers, link.items[0]

    def walked(answers: Answers) -> Sheet:
        pictured = answers.with_value(PICTURE.address, ours.at(PICTURE.address))
        return draft.walked(replace(link, items=(pictured,)))

    if values_text(base) == values_text(ours):
        return draft.put_save(hero, walked(sent).save)
    coin = draft.rules.coin
    _tell_of_the_purse(draft, hero, *(sum_at(each, coin) for each in (base, ours, sent)))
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
    hero = LinkMerge(draft, hero, walked(base), walked(sent)).make()
    answers = draft.sheet(hero).answers
    for key, it in alike.items():
        answers = answers.with_value(key, it, rolled=base.was_rolled(key, it))
    return draft.put_answers(hero, answers)
