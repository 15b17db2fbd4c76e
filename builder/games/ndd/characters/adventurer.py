"""A class at a level, with every number worked out. Heroes and class opponents are both this."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.engine.belongings import own_thing
from builder.engine.models.sites import Valuable
from builder.engine.results import Named, Result
from builder.engine.stats import Effects, Part, Stat, part, stat
from builder.engine.walk import Walk
from builder.games.ndd.characters.arms import Arms, WeaponLine
from builder.games.ndd.characters.levels import Gained, choose_path, gain_levels, paths_of
from builder.games.ndd.characters.magic import Magic, learn_magic
from builder.games.ndd.characters.outfit import Buyer, Outfit, buy_outfit
from builder.games.ndd.characters.scores import roll_scores
from builder.games.ndd.models.classes import CharacterClass, Path, School, Spell
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.effects import ABILITIES
from builder.games.ndd.models.equipment import Thing, Weapon


@dataclass(frozen=True)
class Ability(Result):
    """A special ability as one character has it. The sheet leaves out those that are `superseded`.

    `line` is the first ability in its chain of upgrades, so that ticked uses survive an upgrade.
    """

    id: str
    name: str
    source: str
    text: str
    level: int
    superseded: bool
    uses: int | None
    per: str | None
    mark: str
    line: str
    printed_only = ("mark", "line")


@dataclass(frozen=True)
class Adventurer(Result):
    """From the face `any_effect_from`, a general effect may be chosen instead of the weapon's own."""

    class_: str
    path: str | None
    level: int
    scores: dict[str, int]
    bonuses: dict[str, int]
    hit_points: Stat
    dead_at: int
    healing_die: str
    night_healing: str
    attack_bonus: Stat
    defence: Stat
    resistance: Stat
    resistance_by_ability: dict[str, Stat]
    travel: Stat
    planning: Stat
    first_aid: Stat
    movement: Stat
    weapons: list[WeaponLine]
    any_effect_from: int
    features: list[Ability]
    school: School | None
    spell_attack: Stat | None
    spell_slots: list[int]
    spells: list[Spell]
    prepared: list[str]
    gear: list[Thing | Valuable | Named]
    gold: int
    of_class: CharacterClass
    on_path: Path | None
    effects: Effects = field(compare=False, repr=False)
    printed_only = ("of_class", "on_path", "effects")

    @property
    def powers(self) -> list[Ability | School]:
        """The abilities that are in force, and the school, whose gift is one more."""
        return [*(each for each in self.features if not each.superseded), *filter(None, [self.school])]

    @property
    def pack(self) -> list[tuple[Thing | Valuable | Named, int]]:
        """The gear that has no weapon line, each thing once with its number."""
        counts = Counter(thing.name for thing in self.gear)
        lines = {weapon.id for weapon in self.weapons}
        things = {
            thing.name: thing
            for thing in self.gear
            if thing.id not in lines or thing.text or counts[thing.name] > 1
        }
        return [(thing, counts[name]) for name, thing in things.items()]


class _Chosen(NamedTuple):
    of_class: CharacterClass
    path: Path | None
    level: int
    scores: dict[str, int]
    gained: list[Gained]
    slots: list[int]
    magic: Magic
    outfit: Outfit


def walk_class(
    ndd: Ndd,
    walk: Walk,
    of_class: CharacterClass,
    level: int,
    path: Path | None = None,
    weapon: Weapon | None = None,
) -> Adventurer:
    path, ahead = _path_now_and_ahead(ndd, walk, {path.id: path} if path else paths_of(ndd, of_class), level)
    scores = roll_scores(ndd, walk, (ahead and ahead.key_abilities) or of_class.key_abilities, level)
    gained = gain_levels(ndd, walk, of_class, path, level)
    row = of_class.levels[level]
    slots = [*row.slots, *[0] * (ndd.rules.spell_strengths - len(row.slots))]
    magic = learn_magic(ndd, walk, of_class, slots)
    outfit = buy_outfit(ndd, walk, Buyer(of_class, ahead, level, scores), weapon)
    return _worked_out(ndd, _Chosen(of_class, path, level, scores.abilities, gained, slots, magic, outfit))


def _path_now_and_ahead(
    ndd: Ndd, walk: Walk, paths: dict[str, Path], level: int
) -> tuple[Path | None, Path | None]:
    """The dice know at level 1 which path they will take, so the scores can suit it."""
    reached = {key: each for key, each in paths.items() if min(each.levels) <= level}
    path = choose_path(ndd, walk, reached) if reached else None
    return path, path or (choose_path(ndd, walk.trial(), paths) if paths else None)


class _Figures:
    """The parts that the sheet's numbers are made of."""

    def __init__(self, ndd: Ndd, chosen: _Chosen) -> None:
        of_class, row = chosen.of_class, chosen.of_class.levels[chosen.level]
        self.bonuses = {key: ndd.rules.score_bonus({"score": score}) for key, score in chosen.scores.items()}
        self.bonus = {key: part(ndd.say(key), value) for key, value in self.bonuses.items()}
        self.attack = part(ndd.say("from_class"), row.attack)
        self.resistance = part(ndd.say("from_class"), row.resistance)
        things = [ndd.things[key] for key in chosen.outfit.things if key in ndd.things]
        self.arms = Arms(ndd, things, of_class.wears_armour)
        values = {**self.bonuses, "level": chosen.level, "class_base": of_class.hit_points}
        superseded = {each.feature.supersedes for each in chosen.gained}
        self.features = [_ability(ndd, each, each.feature.id in superseded, values) for each in chosen.gained]
        active = [each.feature for each in chosen.gained if each.feature.id not in superseded]
        self.effects = Effects([*active, *self.arms.owners], values)

    def resistances(self) -> dict[str, Stat]:
        return {
            key: self.effects.stat(("resistance", f"resistance_{key}"), self.resistance, self.bonus[key])
            for key in ABILITIES
        }


def _worked_out(ndd: Ndd, chosen: _Chosen) -> Adventurer:
    figures, of_class, magic = _Figures(ndd, chosen), chosen.of_class, chosen.magic
    effects, bonus, constitution = figures.effects, figures.bonus, chosen.scores["con"]
    hit_points = _hit_points(ndd, of_class, chosen.level, constitution, figures.bonuses["con"])
    spell_attack = effects.stat("spell_attack", figures.attack, bonus[of_class.spell_ability])
    return Adventurer(
        class_=of_class.id,
        path=chosen.path.id if chosen.path else None,
        level=chosen.level,
        scores=chosen.scores,
        bonuses=figures.bonuses,
        hit_points=effects.stat("hit_points", *hit_points),
        dead_at=-constitution,
        healing_die=ndd.dice(of_class.healing_die),
        night_healing=ndd.dice(of_class.healing_die.plus(constitution)),
        attack_bonus=stat(figures.attack),
        defence=figures.arms.defence(effects, bonus["dex"]),
        resistance=effects.stat("resistance", figures.resistance),
        resistance_by_ability=figures.resistances(),
        travel=effects.stat("travel", bonus["int"]),
        planning=effects.stat("planning", bonus["int"]),
        first_aid=effects.stat("first_aid", bonus["wis"]),
        movement=effects.stat("movement", part(ndd.say("base"), ndd.rules.movement)),
        weapons=figures.arms.lines(effects, figures.attack, bonus["str"], bonus["dex"]),
        any_effect_from=ndd.rules.die.high - effects.total("extreme_range"),
        features=figures.features,
        school=magic.school,
        spell_attack=spell_attack if magic.school else None,
        spell_slots=chosen.slots,
        spells=magic.known,
        prepared=[spell.id for spell in magic.prepared],
        gear=[
            ndd.things.get(key) or ndd.valuables.get(key) or own_thing(key) for key in chosen.outfit.things
        ],
        gold=chosen.outfit.gold,
        of_class=of_class,
        on_path=chosen.path,
        effects=effects,
    )


def _hit_points(ndd: Ndd, of_class: CharacterClass, level: int, score: int, bonus: int) -> Sequence[Part]:
    parts = [part(ndd.say("from_class"), of_class.hit_points * level), part(ndd.say("con"), score)]
    if ndd.rules.con_bonus_per_level:
        # Level 1 has the whole score already.
        parts.append(part(ndd.say("con_per_level"), bonus * (level - 1)))
    return parts


def _ability(ndd: Ndd, gained: Gained, superseded: bool, values: dict[str, int]) -> Ability:
    feature, uses = gained.feature, gained.feature.uses
    chain = [feature.id]
    while (earlier := ndd.features[chain[-1]].supersedes) and earlier not in chain:
        chain.append(earlier)
    return Ability(
        id=feature.id,
        name=feature.name,
        source=feature.source,
        text=feature.text,
        level=gained.level,
        superseded=superseded,
        uses=uses.count(values) if uses else None,
        per=uses.per if uses else None,
        mark=feature.mark or feature.mark_on("text"),
        line=chain[-1],
    )
