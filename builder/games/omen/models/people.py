"""Skills, talents, backgrounds, and what steers a walk up the experience table."""

from collections.abc import Iterator
from dataclasses import field
from typing import Annotated, Literal

from builder.content.fields import Amount, Few, Number, Positive, Rollable, Text, number_or, ref
from builder.content.model import Entry, Fault, Model, model
from builder.dice.notation import parse
from builder.engine.models.events import Landscapes, OpponentKind
from builder.engine.models.sites import Indoors
from builder.engine.roles import Gender
from builder.games.omen.models.effects import Attribute, OmenEffect
from builder.games.omen.models.fights import Fought

SkillId = Annotated[str, ref("skills")]
TalentId = Annotated[str, ref("talents")]
ThingId = Annotated[str, ref("weapons", "armour", "gear")]


@model
class Needs(Model):
    ep: Amount = 0
    attributes: dict[Attribute, Amount] = field(default_factory=dict)
    skills: tuple[SkillId, ...] = ()
    talents: tuple[TalentId, ...] = ()


@model
class Training(Entry, Fought):
    """A skill or a talent. The dice give beasts only what suits `beasts`, and people only `people`."""

    needs: Needs = Needs()
    effects: tuple[OmenEffect, ...] = ()
    suits: tuple[Literal["people", "beasts"], ...] = ("people",)

    @property
    def is_for_the_unarmoured(self) -> bool:
        return bool(self.effects) and all(effect.state == "unarmoured" for effect in self.effects)


@model
class Background(Entry):
    """It gives one skill from each list in `skills`. A beast has a `nature` instead of the other three."""

    part: Literal["folk", "upbringing", "livelihood", "nature"]
    skills: tuple[tuple[SkillId, ...], ...] = ()
    gear: tuple[ThingId, ...] = ()
    names: Annotated[str, ref("names")] | None = None


@model
class Archetype(Entry):
    """Steers the dice; it never forbids a choice.

    The first of `attributes` keeps at or near its cap, and the others rise less often, in order. `core`
    skills and talents are bought first, as soon as they are legal; then any of `likes`. An opponent takes
    them in order, and a hero the talents in any order, the earlier ones likelier. `kit` gives one thing from
    each list, and the first weapon is the one in hand.
    """

    attributes: tuple[Attribute, ...]
    core: tuple[Annotated[str, ref("skills", "talents")], ...] = ()
    likes: tuple[Annotated[str, ref("skills", "talents")], ...] = ()
    backgrounds: tuple[Annotated[str, ref("backgrounds")], ...] = ()
    spells: tuple[Annotated[str, ref("spells")], ...] = ()
    kit: tuple[tuple[ThingId, ...], ...] = ()

    def faults(self) -> Iterator[Fault]:
        if not all(self.kit):
            yield ("kit",), "Each list in the kit needs at least one thing."


@model
class Special(Fought):
    name: Text
    text: Text


@model
class Opponent(Archetype, Fought):
    """A creature or a kind of person. `text` is how it looks.

    `ladder` fixes what the dice take at those points of experience. With a `nature` it has no human
    background, and with `names` it can talk. Its kind leaves a fight when `flees_at` of them are Skadade.
    """

    kind: OpponentKind = "people"
    size: Number = 0
    ep: Positive = 10
    ladder: dict[Few, str] = field(default_factory=dict)
    nature: Annotated[str, ref("backgrounds")] | None = None
    names: Annotated[str, ref("names")] | None = None
    landscapes: Landscapes = ()
    appearing: Rollable = parse("1")
    hostile: bool = True  # whether encounters may pick it unasked
    flees_at: Annotated[int | str, number_or("half")] | None = None
    special: Special | None = None
    tactics: Text = ""
    parley: Text = ""
    gender: Gender | None = None
    indoors: Indoors | None = None
