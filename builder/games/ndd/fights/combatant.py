"""A fighter in one fight: what is left of it, and the changes that it is under."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Optional

from builder.games.ndd.fights.fighters import DEFENCE, MORALE, ROLLED, Fighter, Strike
from builder.games.ndd.models.fights import Change, FightRule


@dataclass(eq=False, slots=True)
class Mark:
    """A change as one combatant bears it. `added` is what it put on each counter."""

    change: Change
    added: tuple[tuple[str, int], ...]
    other: Optional["Combatant"]
    turns: int


@dataclass(eq=False, slots=True, repr=False)
class Combatant:
    """`friends` and `enemies` are those who stand. `state` names the marks' changes, to remember plans by."""

    fighter: Fighter
    friends: list["Combatant"]
    enemies: list["Combatant"]
    on: dict[str, list[FightRule]]
    used: dict[object, int]
    life: int
    marks: tuple[Mark, ...] = ()
    state: tuple[int, ...] = ()
    standing: bool = True
    stable: bool = False
    was_down: bool = False
    felled_outright: bool = False
    feinted: int = 0  # what its partners have taken off the threshold for its attack
    attacked_in: int = -1
    hit_in: int = -1
    hits_taken: int = 0
    victim: Optional["Combatant"] = None

    # A counter for each of `Change`'s lasting figures
    threshold: int = 0
    defence: int = 0
    morale: int = 0
    attack: int = 0
    attacks: int = 0
    melee_damage: int = 0
    extra_damage: int = 0
    damage_tries: int = 0
    effect_range: int = 0
    meets_threshold: int = 0
    regenerates: int = 0
    bleeds: int = 0
    retaliates: int = 0
    first_aid: int = 0
    advantage: int = 0
    disadvantage: int = 0
    exposed: int = 0
    covered: int = 0
    unseen: int = 0
    held: int = 0
    disarmed: int = 0
    silenced: int = 0
    half_damage: int = 0
    sums_damage: int = 0
    only_wounds: int = 0
    no_wounds: int = 0
    unhealable: int = 0
    fights_dying: int = 0

    @classmethod
    def of(cls, fighter: Fighter, friends: list["Combatant"], enemies: list["Combatant"]) -> "Combatant":
        fresh = cls(fighter, friends, enemies, fighter.on, {}, fighter.life - fighter.harm)
        fresh.threshold = fighter.threshold
        fresh.defence, fresh.morale = fighter.to_beat[DEFENCE], fighter.to_beat[MORALE]
        return fresh

    def bear(self, change: Change, other: Optional["Combatant"] = None) -> Mark | None:
        """One that it has as often as it stacks is renewed."""
        if self.state.count(id(change)) >= change.stacks:
            self.shed([self.marks[self.state.index(id(change))]])
        added = change.lasting
        if change.threshold_to and self.threshold > change.threshold_to:
            added += (("threshold", change.threshold_to - self.threshold),)
        if change.defence_to is not None:
            added += (("defence", change.defence_to - self.defence),)
        if not self.fighter.threshold and change.threshold:
            added = tuple(each for each in added if each[0] != "threshold")
        if not added:
            return None
        for name, value in added:
            setattr(self, name, getattr(self, name) + value)
        mark = Mark(change, added, other, change.lasts if isinstance(change.lasts, int) else 0)
        self.marks += (mark,)
        self.state += (id(change),)
        return mark

    def shed(self, marks: Iterable[Mark | None]) -> None:
        for mark in marks:
            if mark in self.marks:
                for name, value in mark.added:
                    setattr(self, name, getattr(self, name) - value)
                place = self.marks.index(mark)
                self.marks = self.marks[:place] + self.marks[place + 1 :]
                self.state = self.state[:place] + self.state[place + 1 :]

    def changes(self) -> Iterator[Change]:
        return (mark.change for mark in self.marks)

    def has(self, change: Change | None) -> bool:
        return id(change) in self.state

    def is_worn(self) -> bool:
        return self.life * 2 <= self.fighter.life

    def to_beat(self, strike: Strike) -> int:
        if strike.against == DEFENCE:
            return self.defence
        return self.morale if strike.against == MORALE else self.fighter.to_beat[strike.against]


def edge(attacker: Combatant, strike: Strike, target: Combatant, in_melee: bool) -> int:
    """1 for advantage and -1 for disadvantage. Several of a kind count as one, and they cancel out."""
    if strike.against not in ROLLED:
        return 0
    helped = strike.advantage or attacker.advantage or target.exposed
    hindered = strike.slow or attacker.disadvantage or target.covered > 0 or (in_melee and strike.shuns_melee)
    return bool(helped) - bool(hindered)


def threshold_for(attacker: Combatant, target: Combatant) -> int:
    threshold = target.threshold - attacker.feinted
    if attacker.meets_threshold:
        return min(threshold, *(each.meets_threshold or threshold for each in attacker.changes()))
    return threshold


def suits(rule: FightRule, owner: Combatant, foe: Combatant | None, strike: Strike | None) -> bool:
    """The conditions that these two and the attack settle, whatever else goes on."""
    if owner.silenced or (rule.only and not (strike and strike.tags.intersection(rule.only))):
        return False
    if foe and rule.kinds and foe.fighter.kind not in rule.kinds:
        return False
    if foe and rule.most_wounds and not (foe.fighter.threshold and foe.life <= rule.most_wounds):
        return False
    match rule.given:
        case "advantage":
            return owner.advantage > 0
        case "unseen":
            return owner.unseen > 0 and owner.advantage > 0
        case "foe_can_talk":
            return foe is not None and foe.fighter.talks
        case "foe_below_half":
            return foe is not None and foe.life * 2 < foe.fighter.life
    return True
