"""A class at a level, with every number worked out. Heroes and class opponents are both this."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from builder.engine.belongings import own_thing
from builder.engine.results import Named, Result
from builder.engine.stats import Effects, Part, Stat, part, stat
from builder.engine.walk import Walk
from builder.games.ndd.characters.arms import Arms, WeaponLine
from builder.games.ndd.characters.levels import Gained, choose_path, gain_levels, paths_of
from builder.games.ndd.characters.magic import learn_magic
from builder.games.ndd.characters.outfit import Buyer, buy_outfit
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
    features: list[Ability]
    school: School | None
    spell_attack: Stat | None
    spell_slots: list[int]
    spells: list[Spell]
    prepared: list[str]
    gear: list[Thing | Named]
    gold: int
    of_class: CharacterClass
    on_path: Path | None
    effects: Effects = field(compare=False, repr=False)
    printed_only = ("of_class", "on_path", "effects")

    @property
    def pack(self) -> list[tuple[Thing | Named, int]]:
        """The gear that has no weapon line, each thing once with its number."""
        counts = Counter(thing.name for thing in self.gear)
        lines = {weapon.id for weapon in self.weapons}
        things = {
            thing.name: thing
            for thing in self.gear
            if thing.id not in lines or thing.text or counts[thing.name] > 1
        }
        return [(thing, counts[name]) for name, thing in things.items()]


def walk_class(
    ndd: Ndd,
    walk: Walk,
    of_class: CharacterClass,
    level: int,
    path: Path | None = None,
    weapon: Weapon | None = None,
) -> Adventurer:
    paths = {path.id: path} if path else paths_of(ndd, of_class)
    reached = {key: each for key, each in paths.items() if min(each.levels) <= level}
    path = choose_path(ndd, walk, reached) if reached else None
    # The dice know at level 1 which path they will take, so the scores can suit it.
    ahead = path or (choose_path(ndd, walk.trial(), paths) if paths else None)
    scores = roll_scores(ndd, walk, (ahead and ahead.key_abilities) or of_class.key_abilities)
    gained = gain_levels(ndd, walk, of_class, path, level)
    row = of_class.levels[level]
    slots = [*row.slots, *[0] * (ndd.rules.spell_strengths - len(row.slots))]
    magic = learn_magic(ndd, walk, of_class, slots)
    outfit = buy_outfit(ndd, walk, Buyer(of_class, ahead, level, scores), weapon)

    bonuses = {key: ndd.rules.score_bonus({"score": score}) for key, score in scores.abilities.items()}
    bonus = {key: part(ndd.say(key), value) for key, value in bonuses.items()}
    values = {**bonuses, "level": level, "class_base": of_class.hit_points}
    superseded = {each.feature.supersedes for each in gained}
    arms = Arms(ndd, [ndd.things[key] for key in outfit.things if key in ndd.things], of_class.wears_armour)
    effects = Effects(
        [*(each.feature for each in gained if each.feature.id not in superseded), *arms.owners], values
    )
    attack, resistance = (part(ndd.say("from_class"), figure) for figure in (row.attack, row.resistance))
    constitution = scores.abilities["con"]
    return Adventurer(
        class_=of_class.id,
        path=path.id if path else None,
        level=level,
        scores=scores.abilities,
        bonuses=bonuses,
        hit_points=effects.stat(
            "hit_points", *_hit_points(ndd, of_class, level, constitution, bonuses["con"])
        ),
        dead_at=-constitution,
        healing_die=ndd.dice(of_class.healing_die),
        night_healing=ndd.dice(of_class.healing_die.plus(constitution)),
        attack_bonus=stat(attack),
        defence=arms.defence(effects, bonus["dex"]),
        resistance=effects.stat("resistance", resistance),
        resistance_by_ability={
            key: effects.stat(("resistance", f"resistance_{key}"), resistance, bonus[key])
            for key in ABILITIES
        },
        travel=effects.stat("travel", bonus["int"]),
        planning=effects.stat("planning", bonus["int"]),
        first_aid=effects.stat("first_aid", bonus["wis"]),
        movement=effects.stat("movement", part(ndd.say("base"), ndd.rules.movement)),
        weapons=arms.lines(effects, attack, bonus["str"], bonus["dex"]),
        features=[_ability(ndd, each, each.feature.id in superseded, values) for each in gained],
        school=magic.school,
        spell_attack=effects.stat("spell_attack", attack, bonus[of_class.spell_ability])
        if magic.school
        else None,
        spell_slots=slots,
        spells=magic.known,
        prepared=[spell.id for spell in magic.prepared],
        gear=[ndd.things.get(key) or own_thing(key) for key in outfit.things],
        gold=outfit.gold,
        of_class=of_class,
        on_path=path,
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
