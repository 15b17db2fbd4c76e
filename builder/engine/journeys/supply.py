"""How many scenes of each outcome a journey needs, when nobody knows yet what the dice will give."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import reduce
from itertools import accumulate, zip_longest
from typing import NamedTuple

RISK = Fraction(1, 20)

_Counts = list[float]
"""The chance of needing none, one, two and so on."""


class LegOdds(NamedTuple):
    """`costs_a_day` is the chance that an outcome's scene adds a day of `spare_legs` like this one."""

    outcomes: Mapping[frozenset[str], Fraction]
    costs_a_day: Mapping[str, Fraction]
    spare_legs: int


def needs(legs: Sequence[LegOdds], outcome: str) -> _Counts:
    """As if the players chose this outcome whenever they may, and spent every day that they can."""
    by_leg = {id(leg): _of_one_leg(leg, outcome) for leg in {id(each): each for each in legs}.values()}
    return reduce(_together, (by_leg[id(leg)] for leg in legs), [1.0])


def enough(needed: Sequence[_Counts]) -> list[int]:
    """The fewest for each list with which the chances of running out add up to at most RISK."""
    beyond = [[*reversed([0.0, *accumulate(reversed(each[1:]))])] for each in needed]
    counts = [min(1, len(each) - 1) if each[0] else 0 for each in beyond]
    while sum(each[count] for each, count in zip(beyond, counts, strict=True)) > RISK:
        counts[max(range(len(counts)), key=lambda nth: beyond[nth][counts[nth]])] += 1
    return counts


def _of_one_leg(leg: LegOdds, outcome: str) -> _Counts:
    share = float(sum(chance for outcomes, chance in leg.outcomes.items() if outcome in outcomes))
    spare_day = reduce(_together, [[1 - share, share]] * leg.spare_legs)
    counts = [0.0]
    for outcomes, chance in leg.outcomes.items():
        costly = float(max(leg.costs_a_day.get(each, 0) for each in outcomes))
        after = _sum([1 - costly], [costly * each for each in spare_day])
        counts = _sum(counts, [0.0] * (outcome in outcomes) + [chance * each for each in after])
    return counts


def _together(first: _Counts, second: _Counts) -> _Counts:
    shifted = ([0.0] * more + [chance * each for each in first] for more, chance in enumerate(second))
    return reduce(_sum, shifted)


def _sum(first: _Counts, second: _Counts) -> _Counts:
    return [one + other for one, other in zip_longest(first, second, fillvalue=0.0)]
