"""Monsters and hirelings."""

from collections.abc import Iterator
from typing import Annotated

from builder.content.fields import Amount, Few, Number, Positive, Rollable, Text, ref
from builder.content.model import Entry, Fault, model
from builder.dice.notation import parse
from builder.engine.models.events import Landscapes, OpponentKind
from builder.engine.models.sites import Indoors
from builder.engine.roles import Gender
from builder.games.ndd.models.effects import Ability
from builder.games.ndd.models.fights import Fought


@model
class Attack(Fought):
    """A monster uses one of its attacks a round, `count` times.

    With `resist`, `count` targets each roll resistance with that ability against 10 + `bonus` instead.
    One that `spreads` has a new target each time. Fights use it only in its `rounds`, if it has any, and
    `after_wounds` are taken.
    """

    name: Text
    bonus: Number
    damage: Rollable
    count: Few = 1
    ranged: bool = False
    resist: Ability | None = None
    note: Text = ""
    spreads: bool = False
    rounds: tuple[Few, ...] = ()
    after_wounds: Amount = 0
    tags: tuple[str, ...] = ()


@model
class Trait(Fought):
    """The one thing that changes how it is fought. Simulated fights use the figures and `fight`."""

    name: Text
    text: Text
    regenerates: Amount = 0  # wounds healed each round
    pack_bonus: Number = 0  # to hit while its side has more standing
    acts_first: bool = False
    extra_damage: Rollable | None = None  # on each hit against defence, unless the hero resists with CON
    extra_damage_attack: Number = 0


@model
class Monster(Entry):
    """`text` is how it looks. `level` is the party level for which its usual number is an easy or fair fight.

    One that has `names` can talk. One that is `armed` uses weapons and can be given another.
    """

    kind: OpponentKind = "monster"
    level: Few = 1
    landscapes: Landscapes = ()
    threshold: Positive
    wounds: Few
    defence: Number
    resistance: Number
    morale: Number
    attacks: tuple[Attack, ...]
    movement: Amount = 10
    movement_note: Text = ""
    appearing: Rollable = parse("1")
    treasure: Text = ""
    trait: Trait | None = None
    tactics: Text = ""
    parley: Text = ""
    names: Annotated[str, ref("names")] | None = None
    gender: Gender | None = None
    indoors: Indoors | None = None
    armed: bool = False

    def faults(self) -> Iterator[Fault]:
        if not self.attacks:
            yield ("attacks",), "Give it at least one attack."
        if self.appearing.low < 1 or self.appearing.high > 100:
            yield ("appearing",), "The number appearing must stay between 1 and 100."


@model
class Hireling(Monster):
    """`wage` is gold a day, and `travel` the bonus on travel checks."""

    wage: Amount
    travel: Number = 0
