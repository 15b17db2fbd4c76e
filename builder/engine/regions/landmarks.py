"""The small things between a region's settlements and sites."""

import re
from collections.abc import Collection
from typing import TypeVar, get_args

from builder.content.fields import spellings
from builder.content.phrases import worded
from builder.engine.models.regions import Landmark
from builder.engine.models.signs import Sign
from builder.engine.parameters import CALLED
from builder.engine.personality import read_name
from builder.engine.reading import own_text, word
from builder.engine.regions.places import Survey, unused
from builder.engine.regions.region import LANDMARK, Spot
from builder.engine.roles import mapped
from builder.engine.walk import Walk

T = TypeVar("T")

ITSELF = "itself"
"""In a landmark's texts, the role for the game master's name for it."""


def settle_landmark(survey: Survey, key: str, walk: Walk, roads: Collection[str]) -> Spot:
    world, siting = survey.world, survey.siting
    at = siting.settle(
        walk, lambda it: min(siting.room(it), 3) + 0.3 * (it in roads) - 0.05 * survey.days.get(it, 0)
    )
    fitting = [
        each for each in world.landmarks.values() if all(wish(at) for wish in siting.wishes(each, roads))
    ]
    return spot(survey, key, walk, at, unused(walk, "landmark", world.landmarks, fitting))


def spot(survey: Survey, key: str, walk: Walk, at: str, entry: Landmark) -> Spot:
    """With a text of the game master's own, it is no longer the table's."""
    name, text, secret, rumour = (
        walk.written(CALLED, read_name),
        *(walk.written(each, own_text) for each in ("text", "secret", "rumour")),
    )
    return Spot(
        **survey.noted(key, LANDMARK, walk, at),
        name=name or entry.name,
        hidden=False,
        sign=walk.given("sign", word("map sign", *get_args(Sign)), None) or entry.sign,
        what=survey.world.say(LANDMARK),
        text=text or entry.text,
        mark="" if text else entry.mark,
        secret=secret or ("" if text else entry.secret),
        rumour=rumour
        or ("" if text else as_role(entry.rumour, entry.name, ITSELF) if name else entry.rumour),
    )


def as_role(value: T, name: str, role: str) -> T:
    """With the role wherever its texts have this name, so that a new name reaches them."""
    bare = (re.escape(each.removeprefix("The ")) for each in spellings(name))
    names = re.compile(rf"\b(?:[Tt]he )?(?:{'|'.join(bare)})\b")
    return mapped(value, lambda text: worded(lambda put: names.sub(f"{{{role}}}", put(text)), text))
