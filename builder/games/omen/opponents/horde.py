"""Many of one kind, fighting as one."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import groupby
from math import ceil
from typing import TYPE_CHECKING

from builder.base import limits
from builder.engine.kinds import Kind
from builder.engine.parameters import CARDS, HORDE_SIZE, Parameter
from builder.engine.played import meeting
from builder.engine.reading import several, whole
from builder.engine.results import Result
from builder.engine.rows import reached
from builder.engine.stats import Stat, part, stat
from builder.engine.walk import Walk
from builder.games.omen.models.content import Omen
from builder.games.omen.models.fights import hurt_to_flee
from builder.games.omen.opponents.npc import Npc, against_gard, asked_opponent, party_of
from builder.games.omen.parameters import OPPONENT, PARTY

if TYPE_CHECKING:
    from builder.engine.encounters.peril import Peril


@dataclass(frozen=True)
class Step(Result):
    """The horde's figures while from `most` down to `least` members stand, with any bonus for formation.

    `odds` has each attack's, and `block` is the member's stat block with these figures in it.
    """

    most: int
    least: int
    kamp_bonus: int
    strain_factor: float
    shooting_bonus: int
    attacks: list[int]
    gard: int
    ducka: int
    initiative: int
    odds: list[dict[str, Fraction]]
    block: Npc
    printed_only = ("block",)


@dataclass(frozen=True)
class Hit(Result):
    strain: int
    factor: float
    total: int
    standing: int


@dataclass(frozen=True)
class Horde(Result):
    """When it shoots, `shooting_bonus` replaces the Kamp bonus. It flees when `flees_with` still stand.

    With a party, the `peril` of those who stand is measured.
    """

    count: int
    member: Npc
    strain: list[int]
    standing: int
    kamp_bonus: int
    strain_factor: float
    shooting_bonus: int
    shooters: int | None
    hits: list[Hit]
    steps: list[Step]
    flees_with: int | None
    peril: "Peril | None" = None

    @property
    def block(self) -> Npc:
        """With the figures that it has now."""
        return next((step for step in self.steps if step.least <= self.standing), self.steps[-1]).block


def take_hit(omen: Omen, strain: list[int], health: int, hit: int, shooters: int | None) -> Hit:
    """Adds one hit to the members' strain. Each fills up to Skadad; the last one reached takes the rest."""
    standing = [index for index, taken in enumerate(strain) if taken <= health]
    within_reach = standing[:shooters]
    factor = reached(omen.rules.hordes, len(within_reach)).strain_factor
    left = total = ceil(hit * factor)
    for index in within_reach[:-1]:
        taken = min(left, health + 1 - strain[index])
        strain[index] += taken
        left -= taken
    strain[within_reach[-1] if within_reach else -1] += left
    return Hit(hit, factor, total, sum(strain[index] <= health for index in standing))


def steps_of(omen: Omen, member: Npc, count: int) -> list[Step]:
    shoots = any(line.ranged for line in member.attacks)

    def bonuses(standing: int) -> tuple[int, float, int]:
        row = reached(omen.rules.hordes, standing)
        return row.kamp, row.strain_factor, reached(omen.rules.shooters, standing) if shoots else 0

    steps = []
    for (kamp, factor, shooting), numbers in groupby(range(count, 0, -1), bonuses):
        standing = list(numbers)
        block = _as_one(omen, member, kamp, shooting) if standing[0] > 1 else member
        steps.append(
            Step(
                most=standing[0],
                least=standing[-1],
                kamp_bonus=kamp,
                strain_factor=factor,
                shooting_bonus=shooting,
                attacks=[line.value["total"] for line in block.attacks],
                gard=block.gard["total"],
                ducka=block.ducka["total"],
                initiative=block.initiative["total"],
                odds=[line.odds or {} for line in block.attacks],
                block=block,
            )
        )
    return steps


def _as_one(omen: Omen, member: Npc, kamp: int, shooting: int) -> Npc:
    """The Antalsbonus is on Kamp, so it counts wherever Kamp does."""
    combat = omen.rules.combat
    gain = partial(member.gain, ["formation", *["unarmoured"] * member.unarmoured])

    def raised(own: Stat, bonus: int, target: str, tags: tuple[str, ...] = ()) -> Stat:
        return stat(*own["parts"], part(omen.say("kamp_bonus"), bonus + gain(target, tags)))

    attacks = [
        replace(line, value=raised(line.value, shooting, combat.ranged_check, line.tags))
        if line.ranged
        else replace(
            line,
            value=raised(line.value, kamp, combat.melee_check, line.tags),
            gard=line.gard and raised(line.gard, kamp, "gard", line.tags),
        )
        for line in member.attacks
    ]
    horde = replace(
        member,
        attacks=attacks,
        initiative=raised(member.initiative, kamp, "initiative"),
        gard=raised(member.gard, kamp, "gard"),
        ducka=raised(member.ducka, kamp, "ducka"),
    )
    return against_gard(omen, horde, member.odds_against)


def build_horde(omen: Omen, walk: Walk) -> Horde:
    member = asked_opponent(omen, walk)
    count = walk.required("count", whole(1, limits.COUNT), "Say how many there are.")
    shooters = walk.given("shooters", whole(1, limits.COUNT), None)
    strain = [0] * count
    blows = walk.listed("hits", several(whole(0, limits.VALUES)))
    hits = [take_hit(omen, strain, member.health["total"], blow, shooters) for blow in blows]
    standing = hits[-1].standing if hits else count
    row = reached(omen.rules.hordes, standing)
    shooting = reached(omen.rules.shooters, standing)
    return Horde(
        count,
        member,
        strain,
        standing,
        row.kamp,
        row.strain_factor,
        shooting,
        shooters,
        hits,
        steps_of(omen, member, count),
        _flees_with(member, count),
        _peril(omen, walk, member, standing) if party_of(walk) else None,
    )


def _peril(omen: Omen, walk: Walk, member: Npc, count: int) -> "Peril | None":
    # The fights are slow to import, and most hordes have no party.
    from builder.engine.encounters.peril import horde_peril
    from builder.games.omen.opponents.bestiary import bestiary_for

    return horde_peril(bestiary_for(omen, walk), count, member)


def _flees_with(member: Npc, count: int) -> int | None:
    left = count - hurt_to_flee(member.profile.flees_at, count)
    return left if left > 0 else None


def formation(omen: Omen, member: Npc, count: int) -> list[int]:
    """How a group fights: the large singly, and the rest in even hordes."""
    rules = omen.house_rules
    hordes = count if member.size > rules.largest_size_in_horde else ceil(count / rules.largest_horde)
    return [count // hordes + (nth < count % hordes) for nth in range(hordes)]


HORDE: Kind[Omen, Horde] = Kind(
    build_horde,
    "One stat block, the horde's bonuses as it shrinks, and strain boxes for each member.",
    (
        *OPPONENT,
        HORDE_SIZE,
        Parameter(
            "hit",
            "number",
            "A hit's strain after size, Raud and armour.",
            address="hits",
            repeatable=True,
            metavar="STRAIN",
        ),
        Parameter("shooters", "number", "How many shoot at the horde, for every hit."),
        CARDS,
        *PARTY,
    ),
    ("soldat --count 8 --weapon pilbage", "bonde --count 7 --hit 20 --shooters 3"),
    played=lambda omen, horde, _: meeting(omen, [(horde.count, horde.member.name)]),
    subject=lambda horde: horde.member.name,
    in_booklet="whole",
)
