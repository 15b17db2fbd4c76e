"""nd&d's opponents, as the encounter and journey builders see them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from builder.base.memory import lazy
from builder.content.model import Entry, find
from builder.dice.notation import parse
from builder.engine.encounters.bestiary import Bestiary, Candidate, Fight, Group, Sort, id_of
from builder.engine.encounters.encounter import encounter_kind
from builder.engine.models.sites import Indoors
from builder.engine.walk import Walk
from builder.games.ndd.characters.hero import highest_level
from builder.games.ndd.fights.arena import Arena
from builder.games.ndd.fights.fighters import Fighter
from builder.games.ndd.fights.heroes import as_they_stand
from builder.games.ndd.fights.monsters import block_fighter
from builder.games.ndd.fights.tactics import Tactics
from builder.games.ndd.models.classes import Path
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.monsters import Monster
from builder.games.ndd.opponents.blocks import Block, build_block, class_of, everyone
from builder.games.ndd.opponents.npc import Party, against, followers, guests_of, heroes, introduced, party_of
from builder.games.ndd.parameters import OPPONENTS, PARTY


def party_level(party: Party) -> int:
    levels = [member.level for member in heroes(party) or followers(party)]
    return (2 * sum(levels) + len(levels)) // (2 * len(levels))


class NddBestiary(Bestiary[Block]):
    def __init__(self, ndd: Ndd, walk: Walk, party: Party) -> None:
        super().__init__(ndd, walk, guests_of(ndd, walk))
        self._ndd, self._party = ndd, party
        self._fighters: dict[int, tuple[Block, Fighter]] = {}
        self.level = party_level(party)
        self.highest_rank = len(ndd.rules.xp)

    def entries(self) -> list[Entry]:
        return everyone(self._ndd)

    def scales(self, entry: Entry) -> bool:
        return class_of(self._ndd, entry) is not None

    def candidates(self) -> list[Candidate]:
        return [
            Candidate(each.id, each.kind, each.landscapes, each.appearing, each.level - self.level)
            for each in self._ndd.monsters.values()
            if each.landscapes
        ]

    def candidate(self, name: str, leads: bool) -> Candidate:
        entry = self._entry(name)
        if isinstance(entry, Monster):
            return Candidate(entry.id, entry.kind, (), entry.appearing, entry.level - self.level)
        level = min(self.level + 1, self.highest_rank) if leads else max(1, self.level - 1)
        return Candidate(f"{entry.id}@{level}", "people", (), parse("1" if leads else "1d4"), 0)

    def sort_of(self, key: str) -> Sort:
        known = self.guests.get(key)
        entry = self._entry(known.id if known else id_of(key))
        if isinstance(entry, Monster):
            return Sort(entry.kind, entry.names, entry.gender)
        of_class = class_of(self._ndd, entry)
        return Sort("people", (of_class and of_class.names) or next(iter(self._ndd.names)))

    def reworded(self, member: Block, texts: Mapping[str, Any]) -> Block:
        """Loot on every body would upset the XP."""
        return replace(member, treasure="", **texts)

    def indoor_texts(self, member: Block) -> Indoors | None:
        monster = self._ndd.monsters.get(member.id)
        return monster.indoors if monster else None

    def _entry(self, key: str) -> Entry:
        return self._ndd.monsters.get(key) or find("opponent", key, self.entries())

    def build(self, walk: Walk, key: str, rank: int | None) -> Block:
        ndd, entry = self._ndd, self._entry(key)
        level = max(rank or self.level, min(entry.levels) if isinstance(entry, Path) else 1)
        if of_class := class_of(ndd, entry):
            level = min(level, highest_level(ndd, of_class))
        return build_block(ndd, walk, entry, level)

    def for_print(self, member: Block, walk: Walk) -> Block:
        return introduced(self._ndd, walk, against(self._ndd, member, self._party))

    def fight(self, groups: Sequence[Group[Block]]) -> Fight:
        opponents = [each for group in groups for each in [self._fighter(group.member)] * group.count]
        return Arena(self._ndd, self._tactics, sorted(opponents, key=self._tactics.urgency, reverse=True))

    def omissions(self, member: Block | None) -> list[str]:
        fighters = [self._fighter(member)] if member else self._tactics.party
        return [name for each in fighters for name in each.left_out]

    def _fighter(self, block: Block) -> Fighter:
        """The same one for every lineup, so that the plans against it are made once."""
        if id(block) not in self._fighters:
            self._fighters[id(block)] = block, block_fighter(self._ndd, block)
        return self._fighters[id(block)][1]

    @lazy
    def _tactics(self) -> Tactics:
        hired = [block_fighter(self._ndd, each) for each in followers(self._party)]
        return Tactics(self._ndd, [*as_they_stand(self._ndd, heroes(self._party), self.rested), *hired])


def bestiary_for(ndd: Ndd, walk: Walk) -> NddBestiary:
    return NddBestiary(ndd, walk, party_of(walk))


ENCOUNTER = encounter_kind(
    bestiary_for, PARTY, OPPONENTS, ("--danger hard --landscape marsh", "--with ork:6 --with ogre")
)
