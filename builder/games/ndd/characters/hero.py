"""A player's character: an adventurer with a name and experience."""

from dataclasses import dataclass

from builder.base import limits
from builder.base.errors import Cure, InputError, Problem
from builder.content.library import Reason
from builder.content.model import look_up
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
from builder.engine.reading import id_in, whole
from builder.engine.shopping import BOUGHT
from builder.engine.state import Play
from builder.engine.walk import Walk
from builder.games.ndd.characters.adventurer import Adventurer, walk_class
from builder.games.ndd.characters.state import STATE_ANSWERS, NddState, hero_state, read_state
from builder.games.ndd.models.classes import CharacterClass, Path
from builder.games.ndd.models.content import Ndd


@dataclass(frozen=True)
class Hero(Adventurer):
    name: str
    id: str
    xp: int
    next_level_xp: int | None
    personality: Personality
    state: NddState
    play: Play
    picture: str | None

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, **super().to_json()}


def build_hero(ndd: Ndd, walk: Walk) -> Hero:
    of_class, path = _class_and_path(ndd, walk)
    level, xp = _experience(ndd, walk, of_class, path)
    name = roll_name(ndd, walk, of_class.names, ndd.say("name"))
    adventurer = walk_class(ndd, walk, of_class, level)
    personality = roll_personality(ndd, walk)
    state, play = hero_state(ndd, walk, adventurer)
    return Hero(
        **vars(adventurer),
        name=name,
        id=settle_id(walk, STATE_ANSWERS),
        xp=xp,
        next_level_xp=ndd.rules.xp[level] if level < highest_level(ndd, of_class) else None,
        personality=personality,
        state=state,
        play=play,
        picture=settle_picture(walk),
    )


def highest_level(ndd: Ndd, of_class: CharacterClass) -> int:
    return min(len(of_class.levels), len(ndd.rules.xp))


def level_for(ndd: Ndd, of_class: CharacterClass, xp: int) -> int:
    return max(1, sum(xp >= needed for needed in ndd.rules.xp[: highest_level(ndd, of_class)]))


def raise_hero(ndd: Ndd, hero: Hero, to: int | None) -> dict[str, int]:
    highest = highest_level(ndd, hero.of_class)
    level = max(hero.level + 1, level_for(ndd, hero.of_class, hero.xp)) if to is None else to
    if level > highest:
        raise InputError(f"{hero.name} is level {hero.level}, and the limit is level {highest}.")
    if level < hero.level:
        raise InputError(
            Problem(f"It cannot be lower: {hero.name} is level {hero.level} already.", address="to")
        )
    return {"level": level, "xp": max(hero.xp, ndd.rules.xp[level - 1])}


def award_hero(ndd: Ndd, hero: Hero, share: Award) -> dict[str, int]:
    if share.ep:
        raise InputError(Problem("This is for Omen.", address="ep", cure=Cure("give-award", ("xp", "gold"))))
    xp = hero.xp + share.xp + (0 if share.is_far else share.gold * ndd.rules.awards.per_gold)
    return {
        "level": max(hero.level, level_for(ndd, hero.of_class, xp)),
        "xp": xp,
        "gold": hero.gold + share.gold,
    }


def _refuse_path_as_class(ndd: Ndd, walk: Walk) -> None:
    typed = walk.recall("class")
    if not isinstance(typed, str) or look_up(typed, ndd.classes.values()):
        return
    if path := look_up(typed, ndd.paths.values()):
        walk.stop("class", f"{path.id} is a path of the class {path.of_class}. Give it as the path.")


def _class_and_path(ndd: Ndd, walk: Walk) -> tuple[CharacterClass, Path | None]:
    """A path that the user chose decides the class, unless they are asked and choose another class."""
    _refuse_path_as_class(ndd, walk)
    path = None
    if walk.is_own("path"):
        path = ndd.paths[walk.trial().required("path", id_in("path", ndd.paths.values()), "")]
    deciding = None if walk.is_asking and walk.recall("class") is not None else path

    def why_not(each: CharacterClass) -> Reason | None:
        if deciding and deciding.of_class != each.id:
            return ndd.reason("path_belongs", path=deciding.id, name=deciding.of_class)
        return None

    dealt = walk.dealt("classes", list(ndd.classes.values()))
    of_class = walk.choose(
        "class", "class", ndd.classes, why_not=why_not, prefer=[[dealt]], ask=ndd.say("class")
    )
    return of_class, path if path and path.of_class == of_class.id else None


def _experience(ndd: Ndd, walk: Walk, of_class: CharacterClass, path: Path | None) -> tuple[int, int]:
    lowest = min(path.levels) if path else 1
    typed_xp = walk.trial().given("xp", whole(0, limits.MONEY), None)
    from_xp = typed_xp is not None and walk.recall("level") is None
    usual = lowest if typed_xp is None else level_for(ndd, of_class, typed_xp)
    level = walk.number("level", 1, highest_level(ndd, of_class), usual)
    if path and level < lowest and not walk.has_changed("level"):
        key, cure = (
            ("xp", f"Give {ndd.rules.xp[lowest - 1]:,} XP") if from_xp else ("level", "Raise the level")
        )
        walk.stop(key, f"The path {path.id} begins at level {lowest}. {cure}, or leave out the path.")
    needed = ndd.rules.xp[level - 1]

    def read(raw: object) -> int:
        xp = whole(0, limits.MONEY)(raw)
        # XP that was only the old level's least follows the level, and more than that stays.
        if walk.has_changed("level") and (xp < needed or xp == ndd.rules.xp[_level_before(ndd, walk) - 1]):
            return needed
        if xp < needed:
            raise InputError(
                f"Level {level} needs {needed:,} XP, and this is {xp:,}. Raise it, or delete the line."
            )
        return xp

    return level, walk.given("xp", read, needed)


def _level_before(ndd: Ndd, walk: Walk) -> int:
    return walk.before().number("level", 1, len(ndd.rules.xp), 1)


CHARACTER: Kind[Ndd, Hero] = Kind(
    build_hero,
    "Characters, on sheets that can be played without the book.",
    (
        Parameter("class", "text", "The class, in any language.", sections=("classes",)),
        Parameter("path", "text", "A half-orc's path, from level 2.", sections=("paths",)),
        Parameter("level", "number", "From 1 to 10."),
        Parameter("xp", "number", "Experience points, instead of a level."),
        Parameter("scores", "text", "Your own scores.", metavar="STR,INT,WIS,DEX,CON,CHA"),
        NAME,
        PICTURE,
        COUNT,
        FILLABLE,
        COMPACT,
        OWN_CARDS,
    ),
    ("--count 4", "--class dwarf --level 3", "--interactive"),
    variants={"blank": BLANK_SHEET},
    exclusive=("level", "xp"),
    asks=INTERACTIVE,
    joins_party=True,
    hero=HeroRules(
        raise_hero,
        award_hero,
        lambda hero, form: read_state(hero, hero.state, form),
        STATE_ANSWERS,
        lambda ndd: ndd.rules.awards.shared,
    ),
    in_campaign=lambda backdrop: {"xp": backdrop.middle(lambda hero: hero.xp)},
    rerolled_with={
        "gear": ("weapon", "second-weapon", "armour", "shield", BOUGHT, "gold"),
        BOUGHT: ("gold",),
    },
    distinct=("name", "class"),
    subject=lambda hero: hero.name,
    per_pdf_part=5,
    in_booklet="sheets",
).with_handout(subject=lambda hero: hero.name, help="The sheet, and cards for spells and magic items.")
