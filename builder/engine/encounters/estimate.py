"""How a fight goes, from playing it many times."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from time import monotonic
from typing import Generic

from builder.base import limits
from builder.base.errors import InputError
from builder.dice.draws import Draws
from builder.dice.sampling import Stream, stream
from builder.engine.encounters.bestiary import Bestiary, Fight, FightResult, Group, Lineup
from builder.engine.members import Foe
from builder.engine.models.world import Danger
from builder.engine.results import Result

FIGHTS = 500

# Two runs differ by √2 standard errors; this keeps about 49 fresh runs in 50 on the same side of a limit.
_STANDARD_ERRORS = 3.2


@dataclass(frozen=True)
class Estimate(Result):
    """`rounds` is the median, and `usual_rounds` spans the middle four fifths. `losses` is a mean."""

    fights: int
    win: float
    someone_down: float
    rounds: int
    usual_rounds: tuple[int, int]
    losses: float
    someone_dies: float | None


def play(fight: Fight, draws: Draws, fights: int = FIGHTS) -> Estimate:
    return _summed_up(_played(fight, stream(draws), fights))


def _played(fight: Fight, chance: Stream, fights: int) -> list[FightResult]:
    results, deadline = [], monotonic() + limits.FIGHT_SECONDS
    for _ in range(fights):
        results.append(fight(chance))
        if monotonic() > deadline:
            raise InputError(
                f"This fight takes more than {limits.FIGHT_SECONDS} s to measure. Try fewer opponents."
            )
    return results


class Trials(Generic[Foe]):
    """Each lineup's fights so far. Asking for more plays on from there, so the first ones are not wasted.

    `work` counts every fighter in every round played.
    """

    def __init__(self, bestiary: Bestiary[Foe], party_size: int) -> None:
        self._bestiary, self._party_size = bestiary, party_size
        self._series: dict[frozenset[tuple[str, int]], tuple[Fight, Stream, list[FightResult]]] = {}
        self.work = 0

    def estimate(self, lineup: Lineup, fights: int) -> Estimate:
        fight, chance, results = self._of(lineup)
        more = _played(fight, chance, fights - len(results))
        results += more
        self.work += sum(result.rounds for result in more) * (self._party_size + sum(lineup.values()))
        return _summed_up(results[:fights])

    def known(self, lineup: Lineup) -> Estimate:
        """From the fights that this lineup has had."""
        return _summed_up(self._of(lineup)[2])

    def _of(self, lineup: Lineup) -> tuple[Fight, Stream, list[FightResult]]:
        key, bestiary = frozenset(lineup.items()), self._bestiary
        if key not in self._series:
            # Sorted, so that the order in which they were typed does not change the estimate.
            groups = [Group(count, bestiary.on_trial(name)) for name, count in sorted(key)]
            self._series[key] = bestiary.fight(groups), stream(bestiary.walk.draws("fights")), []
        return self._series[key]


def _summed_up(results: Sequence[FightResult]) -> Estimate:
    fights = len(results)
    rounds = sorted(result.rounds for result in results)
    return Estimate(
        fights=fights,
        win=sum(result.won for result in results) / fights,
        someone_down=sum(result.heroes_down > 0 for result in results) / fights,
        rounds=rounds[fights // 2],
        usual_rounds=(rounds[fights // 10], rounds[fights - 1 - fights // 10]),
        losses=sum(result.heroes_down for result in results) / fights,
        someone_dies=None if results[0].dies is None else sum(bool(each.dies) for each in results) / fights,
    )


def severity(win: float, someone_down: float) -> float:
    """One scale from 0 (harmless) to 2 (hopeless), to search along."""
    return someone_down + 1 - win


def danger_of(dangers: Mapping[str, Danger], win: float, someone_down: float) -> Danger:
    ordered = list(dangers.values())
    safe_enough = (
        each for each in ordered if win >= each.win_at_least and someone_down <= each.someone_down_at_most
    )
    return next(safe_enough, ordered[-1])


def is_firmly(danger: Danger, dangers: Mapping[str, Danger], estimate: Estimate) -> bool:
    """Whether other dice would give the same danger."""
    win_margin, down_margin = (
        _STANDARD_ERRORS * sqrt(max(share * (1 - share), 0.01) / FIGHTS)
        for share in (estimate.win, estimate.someone_down)
    )
    return all(
        danger_of(dangers, estimate.win + side * win_margin, estimate.someone_down - side * down_margin)
        is danger
        for side in (-1, 1)
    )
