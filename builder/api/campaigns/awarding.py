"""An award to a campaign's active heroes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from builder.api import changing
from builder.api.campaigns.fresh import keep_fresh, left_to_dice
from builder.api.differences import Update
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError, Problem
from builder.base.names import slug
from builder.campaign.draft import Draft
from builder.campaign.state import CARRIED, Member, carried_in
from builder.campaign.store import Store
from builder.content.phrases import joined, times
from builder.engine.answers import Answers
from builder.engine.reading import as_typed
from builder.engine.savefile import Save


class Haul(NamedTuple):
    """What is awarded. Treasure that `is_far` from a settlement gives its XP later, when it is `brought`."""

    amounts: Mapping[str, int]
    things: Sequence[str] = ()
    is_far: bool = False
    brought: int = 0


def awarded(resources: Resources, draft: Draft, haul: Haul) -> Update:
    """Treasure among the things gives its XP as coin does, and so none when it is sold."""
    if not draft.state.heroes:
        raise InputError("The campaign has no active heroes to award anything.")
    _refuse_absent(draft, haul.things)
    saves = [draft.sheet(hero).save for hero in draft.state.heroes]
    # Each has its own number, so that two do not roll alike at their next level.
    saves = [replace(save, items=(replace(save.items[0], number=nth),)) for nth, save in enumerate(saves, 1)]
    seed = draft.state.situation.seed
    return changing.award(
        resources.for_saves(*saves),
        saves,
        haul.amounts,
        haul.things,
        seed=seed,
        appraise=draft.rules.appraise,
        is_far=haul.is_far,
        brought=haul.brought,
    )


def _refuse_absent(draft: Draft, things: Sequence[str]) -> None:
    """Their names would else be taken for a part of the thing's."""
    named = {slug(thing.partition(":")[0]) for thing in as_typed(list(things)) if ":" in thing}
    for each in draft.state.heroes:
        named -= {slug(each.name), slug(each.name.split()[0])}
    for each in draft.state.members.values():
        if named & {slug(each.name), slug(each.name.split()[0])}:
            raise InputError(Problem(f"{each.name} is not among the active heroes.", address="item"))


def award(store: Store, draft: Draft, resources: Resources, haul: Haul, chosen: Save | None = None) -> None:
    """`chosen` has the answers that a person gave to the new questions."""
    amounts, wealth = haul.amounts, _wealth(draft) if haul.is_far else 0
    _share_out(store, draft, awarded(resources, draft, haul), chosen)
    say = draft.content.phrase
    sums = [say("xp_n", n=amounts["xp"])] if amounts["xp"] else []
    sums += [say("ep_each", n=amounts["ep"])] if amounts["ep"] else []
    sums += [draft.coins(amounts["gold"])] if amounts["gold"] else []
    if sums:
        draft.tell("log_award", what=joined(", ", sums))
    for hero in draft.state.heroes:
        _tell_of_things(draft, draft.before.members[hero.id], hero)
    if haul.is_far and (more := _wealth(draft) - wealth):
        draft.records[CARRIED] = str(due := carried_in(store) + more)
        draft.tell("log_carried", xp=say("xp_n", n=due))


def bring_home(store: Store, draft: Draft, resources: Resources) -> None:
    """The treasure gives its XP, or as much of it as the party still has."""
    if CARRIED in draft.records or not (draft.state.heroes and (due := carried_in(store))):
        return
    draft.records[CARRIED] = None
    if xp := min(due, _wealth(draft)):
        _share_out(store, draft, awarded(resources, draft, Haul({}, brought=xp)), None)
        draft.tell("log_brought_home", xp=draft.content.phrase("xp_n", n=xp))
    if xp < due:
        draft.tell("log_not_all_home", xp=draft.content.phrase("xp_n", n=due - xp))


def _wealth(draft: Draft) -> int:
    """In XP."""
    rules, heroes = draft.rules, [draft.sheet(each).result for each in draft.state.heroes]
    things = (rules.appraise(thing.key)[1] for hero in heroes for thing in rules.belongings(hero))
    return sum(map(rules.money, heroes)) * rules.xp_per_coin + sum(things)


def _share_out(store: Store, draft: Draft, update: Update, chosen: Save | None) -> None:
    choices = {item.at("id"): item for item in chosen.items} if chosen else {}
    items = tuple(_with_choices(item, choices.get(item.at("id"))) for item in update.run.save.items)
    settled = Run(replace(update.run.save, items=items), update.run.resources).built().saved()
    for hero, item in zip(draft.state.heroes, settled.items, strict=True):
        keep_fresh(store, draft, hero, left_to_dice(update.run, draft.sheet(hero).answers, item))
        draft.put_answers(hero, replace(item, number=draft.sheet(hero).answers.number))


def _tell_of_things(draft: Draft, was: Member, hero: Member) -> None:
    had, has = (draft.rules.belongings(draft.sheet(each).result) for each in (was, hero))
    things = {each.key: each for each in has}
    gained = Counter(each.key for each in has) - Counter(each.key for each in had)
    if gained:
        names = (times(count, things[key].name) for key, count in gained.items())
        draft.tell("log_got", name=hero.name, what=joined(", ", names))
    for thing in map(things.__getitem__, gained):
        words = slug(thing.name).split("-")
        if not thing.price and any(a.isdigit() and b in draft.rules.coin_words for a, b in pairwise(words)):
            draft.detail("log_no_worth", thing=thing.name)


def _with_choices(item: Answers, chosen: Answers | None) -> Answers:
    """The campaign may have changed while the person chose, so only what it lacks is taken from them."""
    if chosen is None:
        return item
    return replace(item, values=_filled(item.values, chosen.values), rolled=item.rolled | chosen.rolled)


def _filled(values: Mapping[str, object], more: Mapping[str, object]) -> dict[str, object]:
    both = {**more, **values}
    for key, inner in values.items():
        if isinstance(inner, dict) and isinstance(other := more.get(key), dict):
            both[key] = _filled(inner, other)
    return both
