"""One stat block, whether for a monster, a hireling or a class at a level."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from builder.content.model import Entry
from builder.engine.personality import Persona
from builder.engine.results import Result
from builder.engine.walk import Walk
from builder.games.ndd.characters.adventurer import Adventurer, walk_class
from builder.games.ndd.models.classes import CharacterClass, Path
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.equipment import Weapon
from builder.games.ndd.models.monsters import Attack, Hireling, Monster, Trait
from builder.games.ndd.opponents.odds import Matchup

_FIGURES = ("threshold", "wounds", "defence", "resistance", "morale")


@dataclass(frozen=True)
class AttackLine(Result):
    """With `resist`, the hero rolls resistance with that ability against `against`."""

    name: str
    bonus: int
    damage: str
    count: int
    ranged: bool
    resist: str | None
    against: int | None
    note: str
    attack: Attack
    printed_only = ("attack",)


@dataclass(frozen=True)
class Block(Result):
    """`marks` names the figures of a book creature that are not the book's. With a `folk`, it can talk.

    `hero_id` is the id of the character that it was made from.
    """

    id: str
    name: str
    source: str
    text: str
    kind: str
    level: int
    threshold: int
    wounds: int
    defence: int
    resistance: int
    morale: int
    attacks: list[AttackLine]
    movement: int
    mark: str
    marks: dict[str, str]
    folk: str | None
    movement_note: str = ""
    appearing: str = "1"
    treasure: str = ""
    trait: Trait | None = None
    tactics: str = ""
    parley: str = ""
    wage: int | None = None
    travel: int | None = None
    character: Adventurer | None = None
    person: Persona | None = None
    odds: Sequence[Matchup] = ()
    hero_id: str | None = None
    printed_only = ("mark", "folk")

    @property
    def rank(self) -> int:
        return self.level

    def to_json(self) -> dict[str, object]:
        trait = {"name": self.trait.name, "text": self.trait.text} if self.trait else None
        return {**super().to_json(), "trait": trait}


def everyone(ndd: Ndd) -> list[Entry]:
    return [*ndd.monsters.values(), *ndd.hirelings.values(), *ndd.classes.values(), *ndd.paths.values()]


def class_of(ndd: Ndd, entry: Entry) -> CharacterClass | None:
    if isinstance(entry, Path):
        return ndd.classes[entry.of_class]
    return entry if isinstance(entry, CharacterClass) else None


def build_block(ndd: Ndd, walk: Walk, entry: Entry, level: int, weapon: Weapon | None = None) -> Block:
    """`level` matters only to a class."""
    if isinstance(entry, Monster):
        return monster_block(ndd, entry, weapon)
    path = entry if isinstance(entry, Path) else None
    of_class = ndd.classes[path.of_class if path else entry.id]
    return class_block(ndd, walk_class(ndd, walk, of_class, level, path, weapon))


def monster_block(ndd: Ndd, monster: Monster, weapon: Weapon | None = None) -> Block:
    attacks = list(monster.attacks)
    if weapon:
        usual = next((each for each in attacks if not each.resist), attacks[0])
        armed = Attack(
            name=weapon.name,
            bonus=usual.bonus,
            damage=weapon.damage.plus(usual.damage.bonus),
            count=usual.count if monster.armed else 1,
            ranged=weapon.ranged,
            note=_reach(weapon.range),
        )
        attacks = [armed, *(each for each in attacks if not (monster.armed and each is usual))]
    block = Block(
        **{
            key: getattr(monster, key) for key in ("id", "name", "source", "text", "kind", "level", *_FIGURES)
        },
        attacks=[_line(ndd, attack) for attack in attacks],
        movement=monster.movement,
        mark=monster.mark,
        marks=monster.marks,
        folk=monster.names,
        movement_note=monster.movement_note,
        appearing=ndd.dice(monster.appearing),
        treasure=monster.treasure,
        trait=monster.trait,
        tactics=monster.tactics,
        parley=monster.parley,
    )
    return (
        replace(block, wage=monster.wage, travel=monster.travel) if isinstance(monster, Hireling) else block
    )


def class_block(ndd: Ndd, adventurer: Adventurer) -> Block:
    of_class, formulas = adventurer.of_class, ndd.house_rules.class_as_opponent
    values = {
        **adventurer.bonuses,
        "level": adventurer.level,
        "class_base": of_class.hit_points,
        "hit_points": adventurer.hit_points["total"],
    }
    attacks = [
        Attack(
            name=line.name,
            bonus=line.attack["total"],
            damage=line.die.plus(line.damage_bonus["total"]),
            ranged=line.ranged,
            note=_reach(line.range),
        )
        for line in adventurer.weapons
    ]
    named = adventurer.on_path or of_class
    return Block(
        id=of_class.id,
        name=f"{of_class.name} ({named.name})" if adventurer.on_path else of_class.name,
        source=of_class.source,
        text=named.text,
        kind="people",
        level=adventurer.level,
        threshold=max(1, formulas.threshold(values)),
        wounds=max(1, formulas.wounds(values)),
        defence=adventurer.defence["total"],
        resistance=ndd.rules.resistance_base + adventurer.resistance["total"],
        morale=formulas.morale(values),
        attacks=[_line(ndd, attack) for attack in attacks],
        movement=adventurer.movement["total"],
        mark=of_class.mark,
        marks=dict.fromkeys(("threshold", "wounds", "morale", "attacks"), ndd.say("house_mark")),
        folk=of_class.names or next(iter(ndd.names)),
        treasure=ndd.say("gold_n", n=adventurer.gold),
        character=adventurer,
    )


def _reach(reach: tuple[int, int] | None) -> str:
    return f"{reach[0]}/{reach[1]} m" if reach else ""


def _line(ndd: Ndd, attack: Attack) -> AttackLine:
    against = ndd.rules.resistance_base + attack.bonus if attack.resist else None
    damage = ndd.dice(attack.damage)
    return AttackLine(
        attack.name,
        attack.bonus,
        damage,
        attack.count,
        attack.ranged,
        attack.resist,
        against,
        attack.note,
        attack,
    )
