"""The first point of experience: a folk, an upbringing and a livelihood, with no skill twice."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from builder.engine.choices import Offer
from builder.engine.walk import Walk
from builder.games.omen.models.content import Omen
from builder.games.omen.models.people import Archetype, Background, Opponent

_PARTS = ("folk", "upbringing", "livelihood")

Offers = tuple[tuple[str, ...], ...]


class Origins(NamedTuple):
    parts: list[Background]
    skills: list[str]


def choose_background(omen: Omen, walk: Walk, profile: Archetype) -> Origins:
    if isinstance(profile, Opponent) and profile.nature:
        parts = [omen.backgrounds[profile.nature]]
    else:
        parts = []
        for name in _PARTS:
            parts.append(_choose_part(omen, walk, name, parts, profile))
    offers = [(part, nth, offer) for part in parts for nth, offer in enumerate(part.skills, 1)]
    skills: list[str] = []
    for index, (part, nth, offer) in enumerate(offers):
        later = tuple(each for _, _, each in offers[index + 1 :])
        skills.append(
            offer[0] if len(offer) == 1 else _choose_skill(omen, walk, part, nth, skills, later, profile)
        )
    return Origins(parts, list(dict.fromkeys(skills)))


def _choose_part(
    omen: Omen, walk: Walk, name: str, chosen: Sequence[Background], profile: Archetype
) -> Background:
    options = {key: each for key, each in omen.backgrounds.items() if each.part == name}
    earlier = [offer for part in chosen for offer in part.skills]
    return walk.choose(
        name,
        name,
        options,
        why_not=lambda each: (
            None if _can_fill((*earlier, *each.skills), ()) else omen.reason("gives_skill_twice")
        ),
        prefer=[[options[key] for key in profile.backgrounds if key in options]],
        offer=lambda each: Offer(_gifts(omen, each)),
        ask=omen.say(name),
    )


def _gifts(omen: Omen, part: Background) -> str:
    skills = ", ".join("/".join(omen.skills[key].name for key in offer) for offer in part.skills)
    return f"{part.text} {omen.say('skills')}: {skills}.".strip() if skills else part.text


def _choose_skill(
    omen: Omen,
    walk: Walk,
    part: Background,
    nth: int,
    owned: Sequence[str],
    later: Offers,
    profile: Archetype,
) -> str:
    options = {key: omen.skills[key] for key in part.skills[nth - 1]}
    # What the ladder must buy later is left for the ladder.
    reserved = profile.ladder.values() if isinstance(profile, Opponent) else ()
    free = [
        each for each in options.values() if not (each.id in reserved or omen.is_wasted_on(profile, each))
    ]
    liked = [each for each in free if each.id in profile.likes]
    return walk.choose(
        f"{part.part}-skill-{nth}",
        "skill",
        options,
        why_not=lambda each: (
            None if _can_fill(((each.id,), *later), tuple(owned)) else omen.reason("no_skill_twice")
        ),
        prefer=[[each for each in free if each.id in profile.core], free + liked * 2],
        ask=f"{omen.say('skill')} ({part.name})" if walk.is_asking else "",
    ).id


@lru_cache(maxsize=4096)
def _can_fill(offers: Offers, owned: tuple[str, ...]) -> bool:
    """Whether one skill can be taken from each offer without taking any twice."""
    if not offers:
        return True
    return any(skill not in owned and _can_fill(offers[1:], (*owned, skill)) for skill in offers[0])
