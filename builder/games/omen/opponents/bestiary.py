"""Omen's opponents, as the encounter and journey builders see them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from builder.base.memory import lazy
from builder.content.model import Entry
from builder.engine.encounters.bestiary import Bestiary, Candidate, Fight, Group, Sort, id_of
from builder.engine.encounters.encounter import encounter_kind
from builder.engine.models.sites import Indoors
from builder.engine.walk import Walk
from builder.games.omen.characters.ladder import tier_at
from builder.games.omen.fights.arena import Arena
from builder.games.omen.fights.tactics import Tactics
from builder.games.omen.fights.units import Unit, as_they_stand, left_out, unit_of
from builder.games.omen.models.content import Omen
from builder.games.omen.models.people import Opponent
from builder.games.omen.opponents.horde import Step, formation, steps_of
from builder.games.omen.opponents.npc import (
    Npc,
    Party,
    build_opponent,
    guests_of,
    introduced,
    party_of,
    with_odds,
)
from builder.games.omen.parameters import OPPONENTS, PARTY


@dataclass(frozen=True)
class Formation(Group[Npc]):
    """`hordes` is how many members each horde has. `steps` is empty when they fight singly."""

    hordes: list[int]
    steps: list[Step]


class OmenBestiary(Bestiary[Npc]):
    def __init__(self, omen: Omen, walk: Walk, party: Party) -> None:
        super().__init__(omen, walk, guests_of(omen, walk))
        self._omen, self._party = omen, party
        self._units: dict[object, tuple[Npc, Unit]] = {}
        self.highest_rank = omen.rules.experience.highest
        self._tier = tier_at(omen.rules.experience, sum(member.ep for member in party) // len(party))
        self.level = self._tier + 1

    def entries(self) -> list[Entry]:
        return list(self._omen.opponents.values())

    def candidates(self) -> list[Candidate]:
        """Each at its usual EP, and at the party's tier where that is higher. A size counts as a tier."""
        met = (each for each in self._omen.opponents.values() if each.hostile and each.landscapes)
        return list(dict.fromkeys(self._from_tier(each, at) for each in met for at in (0, self._tier)))

    def candidate(self, name: str, leads: bool) -> Candidate:
        profile = self._omen.opponents[name]
        return self._from_tier(profile, self._tier - (0 if leads else 1) - max(0, profile.size))

    def _from_tier(self, profile: Opponent, lowest: int) -> Candidate:
        table = self._omen.rules.experience
        usual = tier_at(table, profile.ep)
        at = max(usual, min(lowest, tier_at(table, table.highest)))
        key = profile.id if at == usual else f"{profile.id}@{min((at + 1) * len(table.tier), table.highest)}"
        gap = at + profile.size - self._tier - 1
        return Candidate(key, profile.kind, profile.landscapes, profile.appearing, gap)

    def sort_of(self, key: str) -> Sort:
        profile = self.guests[key].profile if key in self.guests else self._omen.opponents[id_of(key)]
        return Sort(profile.kind, profile.names, profile.gender)

    def reworded(self, member: Npc, texts: Mapping[str, Any]) -> Npc:
        profile = replace(member.profile, **texts)
        return replace(member, profile=profile, text=profile.text)

    def indoor_texts(self, member: Npc) -> Indoors | None:
        return member.profile.indoors

    def ranks(self, name: str) -> list[str]:
        """Every half tier, from a young or feeble one up."""
        step = max(1, len(self._omen.rules.experience.tier) // 2)
        return [
            f"{key}@{ep}" for key in super().ranks(name) for ep in range(step, self.highest_rank + 1, step)
        ]

    def build(self, walk: Walk, key: str, rank: int | None) -> Npc:
        profile = self._omen.opponents[key]
        return build_opponent(self._omen, walk, profile, rank or profile.ep)

    def for_print(self, member: Npc, walk: Walk) -> Npc:
        return introduced(self._omen, walk, with_odds(self._omen, member, self._party))

    def group(self, count: int, member: Npc) -> Group[Npc]:
        hordes = formation(self._omen, member, count)
        return Formation(
            count, member, hordes, steps_of(self._omen, member, hordes[0]) if hordes[0] > 1 else []
        )

    def fight(self, groups: Sequence[Group[Npc]]) -> Fight:
        omen = self._omen
        units = [
            self._unit(each.member, size, sum(group.count for group in groups) > 1)
            for each in groups
            for size in formation(omen, each.member, each.count)
        ]
        return Arena(omen, self._tactics, sorted(units, key=self._tactics.urgency, reverse=True))

    def omissions(self, member: Npc | None) -> list[str]:
        return [name for each in ([member] if member else self._party) for name in left_out(self._omen, each)]

    def _unit(self, member: Npc, size: int, in_company: bool) -> Unit:
        """The same one for every lineup, so that the stances against it are weighed once."""
        key = (id(member), size, in_company)
        if key not in self._units:
            unit = unit_of(self._omen, member, size, in_company)
            changes = (each for rule in unit.rules for each in (rule.me, rule.friends) if each)
            called = {each.summons for each in changes if each.summons}
            summoned = {each: unit_of(self._omen, self.on_trial(each)) for each in called}
            self._units[key] = member, replace(unit, summoned=summoned)
        return self._units[key][1]

    @lazy
    def _tactics(self) -> Tactics:
        return Tactics(self._omen, as_they_stand(self._omen, self._party, self.rested))


def bestiary_for(omen: Omen, walk: Walk) -> OmenBestiary:
    return OmenBestiary(omen, walk, party_of(walk))


ENCOUNTER = encounter_kind(
    bestiary_for, PARTY, OPPONENTS, ("--danger hard --landscape forest", "--with soldat:4 --with gratroll@20")
)
