"""How dangerous a given group is to the party: a horde, or those in a room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from builder.base import limits
from builder.base.memory import lazy
from builder.engine.encounters.bestiary import Bestiary, Group
from builder.engine.encounters.estimate import FIGHTS, Estimate, danger_of, play
from builder.engine.members import Foe, Opponent
from builder.engine.results import Result

# A site has many groups, and each prints only its danger and two round shares.
ROOM_FIGHTS = 200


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


class Perils:
    """Each room's, by its number. Only a page shows them, so they are measured when it first asks."""

    def __init__(self, measure: Callable[[], dict[int, Peril | None]]) -> None:
        self._measure = measure

    @lazy
    def by_room(self) -> dict[int, Peril | None]:
        return self._measure()

    def __getstate__(self) -> dict[str, object]:
        return {"by_room": self.by_room}


def perils_of(bestiary: Bestiary[Any], rooms: Sequence[Sequence[Group[Opponent]]]) -> Perils:
    def measure() -> dict[int, Peril | None]:
        keys = [tuple((it.count, it.member.id, it.member.rank) for it in groups) for groups in rooms]
        alike = dict(zip(keys, rooms, strict=True))
        measured = {key: peril_of(bestiary, groups, ROOM_FIGHTS) for key, groups in alike.items()}
        return {number: measured[key] for number, key in enumerate(keys, 1)}

    return Perils(measure)
