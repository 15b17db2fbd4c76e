"""Which of a site's occupants the heroes meet, and how many."""

from collections import Counter
from collections.abc import Sequence
from typing import Generic

from builder.dice.draws import Draws
from builder.engine.encounters.bestiary import Bestiary, Candidate, id_of
from builder.engine.encounters.search import Search
from builder.engine.members import Foe
from builder.engine.models.sites import Occupants

_LEVELS_ALIKE = 3


class Garrison(Generic[Foe]):
    """`posted` counts the rooms that each kind holds so far."""

    def __init__(self, bestiary: Bestiary[Foe], occupants: Occupants, leader: str) -> None:
        self._bestiary, self._occupants, self._leader = bestiary, occupants, leader
        self._search = Search(bestiary, len(bestiary.walk.party))
        self.posted: Counter[str] = Counter()

    def guards(self, draws: Draws) -> dict[str, int]:
        """The least danger, because the heroes meet several such groups with little rest."""
        least = self._bestiary.world.least_danger
        return dict(self._search.chance_meeting(self._followers(draws), draws, least))

    def leaders(self, draws: Draws) -> dict[str, int]:
        """Those who rule the site, with as many followers as it takes to make a real fight."""
        danger = self._bestiary.world.usual_danger
        if self._leader:
            return dict(self._search.escorted(self._leader, self._escort(draws), danger))
        leaders = nearest(self._bestiary, self._occupants.leaders, draws, leads=True)
        core = self._search.chance_meeting(leaders, draws, danger)
        return dict(self._search.build(danger, core, (), self._followers(draws)))

    def _escort(self, draws: Draws) -> list[Candidate]:
        """Nobody who outranks the leader, if there are others."""
        followers = self._followers(draws)
        if self._leader in self._bestiary.guests:
            return followers
        rank = self._bestiary.candidate(id_of(self._leader), leads=True).gap
        return [each for each in followers if each.gap <= max(rank, min(it.gap for it in followers))]

    def _followers(self, draws: Draws) -> list[Candidate]:
        """Those near the party's level come first, unless they have been met already."""
        return sorted(
            _shuffled(self._bestiary, self._occupants.followers, draws, leads=False),
            key=lambda each: abs(each.gap) // _LEVELS_ALIKE + self.posted[each.key],
        )


def nearest(bestiary: Bestiary[Foe], keys: Sequence[str], draws: Draws, leads: bool) -> list[Candidate]:
    """Those near the party's level first."""
    return sorted(_shuffled(bestiary, keys, draws, leads), key=lambda each: abs(each.gap))


def _shuffled(bestiary: Bestiary[Foe], keys: Sequence[str], draws: Draws, leads: bool) -> list[Candidate]:
    """One that is given with its rank keeps it."""
    named = (bestiary.candidate(id_of(key), leads) for key in keys)
    return draws.shuffled(
        [it._replace(key=key) if "@" in key else it for it, key in zip(named, keys, strict=True)]
    )
