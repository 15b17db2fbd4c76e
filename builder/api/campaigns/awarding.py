"""An award to a campaign's active heroes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from builder.api import changing
from builder.api.differences import Update
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError
from builder.campaign.draft import Draft
from builder.content.phrases import joined
from builder.engine.answers import Answers
from builder.engine.reading import as_typed
from builder.engine.savefile import Save


def awarded(resources: Resources, draft: Draft, amounts: Mapping[str, int], things: Sequence[str]) -> Update:
    """Treasure among the things gives its XP now, and so none when it is sold."""
    if not draft.state.heroes:
        raise InputError("The campaign has no active heroes to award anything.")
    saves = [draft.sheet(hero).save for hero in draft.state.heroes]
    # Each has its own number, so that two do not roll alike at their next level.
    saves = [replace(save, items=(replace(save.items[0], number=nth),)) for nth, save in enumerate(saves, 1)]
    seed = draft.state.situation.seed
    return changing.award(
        resources.for_saves(*saves), saves, amounts, things, seed=seed, appraise=draft.rules.appraise
    )


def award(
    draft: Draft, resources: Resources, amounts: Mapping[str, int], things: Sequence[str], chosen: Save | None
) -> None:
    """`chosen` has the answers that a person gave to the new questions."""
    update = awarded(resources, draft, amounts, things)
    choices = {item.at("id"): item for item in chosen.items} if chosen else {}
    items = tuple(_with_choices(item, choices.get(item.at("id"))) for item in update.run.save.items)
    settled = Run(replace(update.run.save, items=items), update.run.resources).built().saved()
    for hero, item in zip(draft.state.heroes, settled.items, strict=True):
        draft.put_answers(hero, replace(item, number=draft.sheet(hero).answers.number))
    say = draft.content.phrase
    sums = [say("xp_n", n=amounts["xp"])] if amounts["xp"] else []
    sums += [say("ep_each", n=amounts["ep"])] if amounts["ep"] else []
    sums += [draft.coins(amounts["gold"])] if amounts["gold"] else []
    draft.tell("log_award", what=joined(", ", [*sums, *as_typed(list(things))]))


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
