"""How dangerous a given group is to the party: a horde, or those in a room or a scene."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from builder.base import limits
from builder.base.memory import lazy
from builder.engine.encounters.bestiary import Bestiary, Group
from builder.engine.encounters.estimate import FIGHTS, Estimate, danger_of, play
from builder.engine.members import Foe, Opponent
from builder.engine.results import Result

# A site has many groups, and each prints only its danger and two round shares.
ROOM_FIGHTS = 100


@dataclass(frozen=True)
class Peril(Result):
    danger: str
    estimate: Estimate


def peril_of(bestiary: Bestiary[Foe], groups: Sequence[Group[Foe]], fights: int = FIGHTS) -> Peril | None:
    """None for nobody, and for more than a fight can hold."""
    if not 0 < sum(each.count for each in groups) <= limits.OPPONENTS:
        return None
    estimate = play(bestiary.fight(groups), bestiary.walk.draws("fights"), fights)
    return Peril(danger_of(bestiary.world.dangers, estimate.win, estimate.someone_down).id, estimate)


def horde_peril(bestiary: Bestiary[Foe], count: int, member: Foe) -> Peril | None:
    return peril_of(bestiary, [Group(count, member)])


Groups = Sequence[Group[Opponent]]


class Perils:
    """Of the groups in some rooms or scenes. Only a page shows them, so they are measured when it asks."""

    def __init__(self, bestiary: Bestiary[Any], fights: Iterable[Groups]) -> None:
        self._bestiary, self._fights = bestiary, {_key(each): each for each in fights}

    def of(self, groups: Groups) -> Peril | None:
        return self._measured[_key(groups)]

    @lazy
    def _measured(self) -> dict[object, Peril | None]:
        return {key: peril_of(self._bestiary, each, ROOM_FIGHTS) for key, each in self._fights.items()}

    def __getstate__(self) -> dict[str, object]:
        return {"_measured": self._measured}


def _key(groups: Groups) -> object:
    return tuple((each.count, each.member.id, each.member.rank) for each in groups)
