"""A player's character."""

from dataclasses import dataclass
from typing import Any

from builder.base import limits
from builder.base.errors import InputError
from builder.dice.rolling import roll
from builder.engine.game import Award
from builder.engine.pencilled import Pencilled, pencilled
from builder.engine.personality import Personality, roll_name, roll_personality
from builder.engine.reading import whole
from builder.engine.walk import Walk
from builder.games.omen.characters.background import choose_background
from builder.games.omen.characters.being import Being, walk_ladder
from builder.games.omen.characters.ladder import Rung, plain_rung
from builder.games.omen.models.content import Omen
from builder.games.omen.models.people import Archetype

_RUNGS_AHEAD = 5


@dataclass(frozen=True)
class Hero(Being):
    """`ahead` is what the next points of experience will bring."""

    name: str
    archetype: str
    silver: int
    personality: Personality
    play: Pencilled
    ahead: list[Rung]
    profile: Archetype
    printed_only = (*Being.printed_only, "ahead", "profile")

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, **super().to_json()}


def build_hero(omen: Omen, walk: Walk) -> Hero:
    table, house = omen.rules.experience, omen.house_rules
    dealt = walk.dealt("archetypes", list(omen.archetypes.values()))
    profile = walk.choose(
        "archetype", "archetype", omen.archetypes, prefer=[[dealt]], ask=omen.say("archetype")
    )
    ep = walk.number("ep", 1, table.highest, table.hero)
    size = walk.number("size", min(omen.rules.sizes), max(omen.rules.sizes), 0)
    origins = choose_background(omen, walk.at("background"), profile)
    name = roll_name(omen, walk, origins.parts[0].names, omen.say("name"))
    being = walk_ladder(omen, walk, profile, origins, ep, size)
    coming = range(ep + 1, min(ep + _RUNGS_AHEAD, table.highest) + 1)
    return Hero(
        **vars(being),
        name=name,
        archetype=profile.id,
        silver=walk.answer(
            "silver",
            whole(0, limits.MONEY),
            lambda draws: roll(house.silver, draws).total,
        ),
        personality=roll_personality(omen, walk),
        play=pencilled(walk, house.starting_rations),
        ahead=[plain_rung(omen, point) for point in coming],
        profile=profile,
    )


def raise_hero(omen: Omen, hero: Hero, to: int | None) -> dict[str, Any]:
    ep, highest = hero.ep + 1 if to is None else to, omen.rules.experience.highest
    if ep > highest:
        raise InputError(f"{hero.name} has {hero.ep} EP, and the limit is {highest} EP.")
    if ep < hero.ep:
        raise InputError(f"{hero.name} has {hero.ep} EP already; --to cannot be lower.")
    return {"ep": ep}


def award_hero(omen: Omen, hero: Hero, share: Award) -> dict[str, Any]:
    if share.xp:
        raise InputError("--xp is for nd&d. Omen awards --ep, and silver with --gold.")
    return {**raise_hero(omen, hero, hero.ep + share.ep), "silver": hero.silver + share.gold}
