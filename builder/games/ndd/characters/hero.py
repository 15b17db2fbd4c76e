"""A player's character: an adventurer with a name and experience."""

from dataclasses import dataclass
from typing import Any

from builder.base import limits
from builder.base.errors import InputError
from builder.content.model import look_up
from builder.engine.game import Award
from builder.engine.pencilled import Pencilled, pencilled
from builder.engine.personality import Personality, roll_name, roll_personality
from builder.engine.reading import id_in, whole
from builder.engine.walk import Walk
from builder.games.ndd.characters.adventurer import Adventurer, walk_class
from builder.games.ndd.models.classes import CharacterClass, Path
from builder.games.ndd.models.content import Ndd


@dataclass(frozen=True)
class Hero(Adventurer):
    name: str
    xp: int
    next_level_xp: int | None
    personality: Personality
    play: Pencilled

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, **super().to_json()}


def build_hero(ndd: Ndd, walk: Walk) -> Hero:
    _refuse_path_as_class(ndd, walk)
    path = _asked_path(ndd, walk)
    classes = list(ndd.classes.values())
    of_class = walk.choose(
        "class",
        "class",
        ndd.classes,
        why_not=lambda each: (
            f"the path {path.id} belongs to {path.of_class}." if path and path.of_class != each.id else ""
        ),
        prefer=[[walk.dealt("classes", classes)]],
        ask=ndd.say("class"),
    )
    level, xp = _experience(ndd, walk, of_class, path)
    name = roll_name(ndd, walk, of_class.names, ndd.say("name"))
    adventurer = walk_class(ndd, walk, of_class, level)
    return Hero(
        **vars(adventurer),
        name=name,
        xp=xp,
        next_level_xp=ndd.rules.xp[level] if level < highest_level(ndd, of_class) else None,
        personality=roll_personality(ndd, walk),
        play=pencilled(walk, ndd.house_rules.starting_rations),
    )


def highest_level(ndd: Ndd, of_class: CharacterClass) -> int:
    return min(len(of_class.levels), len(ndd.rules.xp))


def level_for(ndd: Ndd, of_class: CharacterClass, xp: int) -> int:
    return max(1, sum(xp >= needed for needed in ndd.rules.xp[: highest_level(ndd, of_class)]))


def raise_hero(ndd: Ndd, hero: Hero, to: int | None) -> dict[str, Any]:
    highest = highest_level(ndd, hero.of_class)
    level = max(hero.level + 1, level_for(ndd, hero.of_class, hero.xp)) if to is None else to
    if level > highest:
        raise InputError(f"{hero.name} is level {hero.level}, and the limit is level {highest}.")
    if level < hero.level:
        raise InputError(f"{hero.name} is level {hero.level} already; --to cannot be lower.")
    return {"level": level, "xp": max(hero.xp, ndd.rules.xp[level - 1])}


def award_hero(ndd: Ndd, hero: Hero, share: Award) -> dict[str, Any]:
    if share.ep:
        raise InputError("--ep is for Omen. nd&d awards --xp and --gold.")
    xp = hero.xp + share.xp + share.gold * ndd.rules.awards.per_gold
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


def _asked_path(ndd: Ndd, walk: Walk) -> Path | None:
    """A path that the user chose decides the class, and the least level."""
    if walk.recall("path") is None or walk.is_rolled("path"):
        return None
    return ndd.paths[walk.required("path", id_in("path", ndd.paths.values()), "")]


def _experience(ndd: Ndd, walk: Walk, of_class: CharacterClass, path: Path | None) -> tuple[int, int]:
    lowest = min(path.levels) if path else 1
    typed_xp = walk.trial().given("xp", whole(0, limits.MONEY), None)
    from_xp = typed_xp is not None and walk.recall("level") is None
    usual = lowest if typed_xp is None else level_for(ndd, of_class, typed_xp)
    level = walk.number("level", 1, highest_level(ndd, of_class), usual)
    if path and level < lowest:
        key, cure = (
            ("xp", f"Give {ndd.rules.xp[lowest - 1]:,} XP") if from_xp else ("level", "Raise the level")
        )
        walk.stop(key, f"The path {path.id} begins at level {lowest}. {cure}, or leave out the path.")
    needed = ndd.rules.xp[level - 1]
    xp = walk.number("xp", 0, limits.MONEY, needed)
    if xp < needed:
        walk.complain(
            "xp", f"Level {level} needs {needed:,} XP, and this is {xp:,}. Raise it, or delete the line."
        )
    return level, xp
