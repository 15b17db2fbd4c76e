"""The questions of a new level that the dice answered, and that the player may want to answer instead."""

import json
from collections.abc import Sequence

from builder.api.runs import Run
from builder.campaign.draft import Draft
from builder.campaign.state import Member, fresh_key
from builder.campaign.store import Store
from builder.engine.answers import Answers


def fresh_of(store: Store, hero: Member, answers: Answers) -> tuple[str, ...]:
    """Without those that a sheet has answered otherwise since."""
    return tuple(each for each in _kept(store, hero) if answers.was_rolled(each, answers.at(each)))


def keep_fresh(store: Store, draft: Draft, hero: Member, addresses: Sequence[str]) -> None:
    if addresses:
        draft.records[fresh_key(hero.id)] = json.dumps(list(dict.fromkeys([*_kept(store, hero), *addresses])))


def left_to_dice(run: Run[object], before: Answers, after: Answers) -> list[str]:
    """The new questions that the dice answered. One with a single legal answer is no question."""
    if after.rolled <= before.rolled:
        return []
    asked = run.stepper("items", after).interview(thorough=True).questions
    return [each for each in asked if before.at(each) is None and after.was_rolled(each, after.at(each))]


def _kept(store: Store, hero: Member) -> list[str]:
    return list(json.loads(store.get(fresh_key(hero.id)) or "[]"))
