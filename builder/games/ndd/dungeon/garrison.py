"""Which of a site's occupants the heroes meet, and how many."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from builder.dice.draws import Draws
from builder.engine.encounters.bestiary import Candidate
from builder.engine.encounters.search import Search
from builder.engine.models.sites import Occupants
from builder.engine.walk import Walk
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.opponents.bestiary import NddBestiary
from builder.games.ndd.opponents.blocks import Block

_LEVELS_ALIKE = 3


class DungeonBestiary(NddBestiary):
    def for_print(self, member: Block, walk: Walk) -> Block:
        """The room's treasure is all there is: loot on every body would upset the XP."""
        return replace(super().for_print(member, walk), treasure="")


class Garrison:
    """`posted` counts the rooms that each kind holds so far."""

    def __init__(self, ndd: Ndd, bestiary: NddBestiary, occupants: Occupants, party_size: int) -> None:
        self._ndd, self._level, self._occupants = ndd, bestiary.level, occupants
        self._search = Search(bestiary, party_size)
        self.posted: Counter[str] = Counter()

    def guards(self, draws: Draws) -> dict[str, int]:
        """The least danger, because the heroes meet several such groups with little rest."""
        least = next(iter(self._ndd.dangers.values()))
        return dict(self._search.chance_meeting(self._followers(draws), draws, least))

    def leaders(self, draws: Draws) -> dict[str, int]:
        """Those who rule the site, with as many followers as it takes to make a real fight."""
        danger = self._ndd.usual_danger
        leaders = sorted(self._shuffled(self._occupants.leaders, draws), key=lambda each: abs(each.gap))
        core = self._search.chance_meeting(leaders, draws, danger)
        return dict(self._search.build(danger, core, (), self._followers(draws)))

    def _followers(self, draws: Draws) -> list[Candidate]:
        """Those near the party's level come first, unless they have been met already."""
        return sorted(
            self._shuffled(self._occupants.followers, draws),
            key=lambda each: abs(each.gap) // _LEVELS_ALIKE + self.posted[each.key],
        )

    def _shuffled(self, keys: Sequence[str], draws: Draws) -> list[Candidate]:
        monsters = draws.shuffled([self._ndd.monsters[key] for key in keys])
        return [
            Candidate(each.id, each.kind, (), each.appearing, each.level - self._level) for each in monsters
        ]
