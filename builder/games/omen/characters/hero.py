"""A player's character."""

from dataclasses import dataclass

from builder.base.errors import Cure, InputError, Problem
from builder.engine.heroes import settle_id, settle_picture
from builder.engine.kinds import BLANK_SHEET, Award, HeroRules, Kind
from builder.engine.parameters import (
    COMPACT,
    COUNT,
    FILLABLE,
    INTERACTIVE,
    NAME,
    OWN_CARDS,
    PICTURE,
    Parameter,
)
from builder.engine.personality import Personality, roll_name, roll_personality
from builder.engine.shopping import BOUGHT
from builder.engine.state import Play
from builder.engine.walk import Walk
from builder.games.omen.characters.background import choose_background
from builder.games.omen.characters.being import Being, Climbed, equipped
from builder.games.omen.characters.kit import items_of
from builder.games.omen.characters.ladder import Rung, plain_rung
from builder.games.omen.characters.outfit import equip
from builder.games.omen.characters.state import STATE_ANSWERS, OmenState, hero_state, read_state, with_wear
from builder.games.omen.models.content import Omen
from builder.games.omen.models.people import Archetype
from builder.games.omen.parameters import EP

_RUNGS_AHEAD = 5


@dataclass(frozen=True)
class Hero(Being):
    """`ahead` is what the next points of experience will bring."""

    name: str
    id: str
    archetype: str
    silver: int
    personality: Personality
    state: OmenState
    play: Play
    picture: str | None
    ahead: list[Rung]
    profile: Archetype
    printed_only = (*Being.printed_only, "ahead", "profile")

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, **super().to_json()}


def build_hero(omen: Omen, walk: Walk) -> Hero:
    table = omen.rules.experience
    dealt = walk.dealt("archetypes", list(omen.archetypes.values()))
    profile = walk.choose(
        "archetype",
        "archetype",
        omen.archetypes,
        prefer=[[dealt]],
        ask=omen.say("archetype"),
        about=omen.say("about_archetype"),
    )
    walk.refresh("background", "ladder", "spells", after=["archetype"])
    ep = walk.number("ep", 1, table.highest, table.hero)
    size = walk.number("size", min(omen.rules.sizes), max(omen.rules.sizes), 0)
    origins = choose_background(omen, walk.at("background"), profile)
    name = roll_name(omen, walk, origins.parts[0].names, omen.say("name"))
    climbed = Climbed(omen, walk, profile, origins, ep, size)
    outfit = equip(omen, walk, profile, origins.parts, climbed.carrying)
    being = equipped(omen, walk, climbed, with_wear(omen, walk, items_of(omen, outfit.lines, size)))
    personality = roll_personality(omen, walk)
    state, play = hero_state(omen, walk, being)
    return Hero(
        **vars(being),
        name=name,
        id=settle_id(walk, STATE_ANSWERS),
        archetype=profile.id,
        silver=outfit.silver,
        personality=personality,
        state=state,
        play=play,
        picture=settle_picture(walk),
        ahead=[plain_rung(omen, point) for point in range(ep + 1, min(ep + _RUNGS_AHEAD, table.highest) + 1)],
        profile=profile,
    )


def raise_hero(omen: Omen, hero: Hero, to: int | None) -> dict[str, int]:
    ep, highest = hero.ep + 1 if to is None else to, omen.rules.experience.highest
    if ep > highest:
        raise InputError(f"{hero.name} has {hero.ep} EP, and the limit is {highest} EP.")
    if ep < hero.ep:
        raise InputError(Problem(f"It cannot be lower: {hero.name} has {hero.ep} EP already.", address="to"))
    return {"ep": ep}


def award_hero(omen: Omen, hero: Hero, share: Award) -> dict[str, int]:
    if share.xp:
        raise InputError(Problem("This is for nd&d.", address="xp", cure=Cure("give-award", ("ep", "gold"))))
    return {**raise_hero(omen, hero, hero.ep + share.ep), "silver": hero.silver + share.gold}


CHARACTER: Kind[Omen, Hero] = Kind(
    build_hero,
    "Characters, on sheets that can be played without the wiki.",
    (
        EP,
        Parameter("archetype", "text", "What steers the choices.", sections=("archetypes",)),
        Parameter("size", "number", "From -2 to 6. Default 0."),
        NAME,
        PICTURE,
        COUNT,
        FILLABLE,
        COMPACT,
        OWN_CARDS,
    ),
    ("--count 4", "--ep 30 --archetype sejdare", "-i"),
    variants={"blank": BLANK_SHEET},
    asks=INTERACTIVE,
    joins_party=True,
    hero=HeroRules(
        raise_hero, award_hero, lambda hero, form: read_state(hero, hero.state, form), STATE_ANSWERS
    ),
    in_campaign=lambda backdrop: {"ep": backdrop.middle(lambda hero: hero.ep)},
    rerolled_with={"gear": ("weapon", "armour", "shield"), BOUGHT: ("silver",)},
    distinct=("name", "archetype"),
    subject=lambda hero: hero.name,
    per_pdf_part=5,
    in_booklet="sheets",
).with_handout(subject=lambda hero: hero.name, help="The sheet, and cards for spells and magic items.")
