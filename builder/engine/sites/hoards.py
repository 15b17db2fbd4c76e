"""Coin, valuables and magic items of a given worth."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from builder.base import limits
from builder.content.model import Entry
from builder.dice.draws import Draws
from builder.engine.models.sites import Stocking, Valuable
from builder.engine.reading import id_in, several, whole
from builder.engine.results import Result
from builder.engine.seen import THINGS, Sight
from builder.engine.walk import Walk

# A valuable takes at least a fifth of what is left for them, or a rich hoard would fill up with trinkets.
_SMALLEST_PART = 5


class Magic(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def level(self) -> int: ...


@dataclass(frozen=True)
class Hoard(Result):
    level: int
    coins: int
    things: Sequence[Entry]

    @property
    def worth(self) -> int:
        """The coins and the valuables together. Magic items are kept, and count for nothing."""
        return self.coins + _worth_of(self.things)


class Riches(NamedTuple):
    """What a game's hoards are made of, for a party of this `level`."""

    rules: Stocking
    level: int
    things: Mapping[str, Entry]
    magic: Collection[Magic]

    def roll(self, walk: Walk, worth: float, magic_percent: int, found: Collection[str] = ()) -> Hoard:
        """`found` holds the things that lie elsewhere in the same site."""

        def pick(draws: Draws) -> list[str]:
            taken = {*found, *(key for each in walk.to_avoid("things") for key in several(str)(each))}
            things = self._valuables(walk, draws, worth * self.rules.valuables_share, taken)
            highest = self.level + self.rules.magic_levels_early
            items = [each for each in self.magic if each.level <= highest and each.id not in taken]
            if items and draws.below(100) < magic_percent:
                items = walk.seen.by_age(THINGS, items, lambda each: each.id)[0]
                things.append(draws.weighted(items, [each.level for each in items]).id)
            return things

        keys = walk.answer("things", several(id_in("thing", self.things.values())), pick)
        things = [self.things[key] for key in keys]
        walk.sights.extend(Sight(THINGS, key) for key in keys)

        def rest(draws: Draws) -> int:
            share = draws.between(*self.rules.percent_of_worth)
            return max(1, round(worth * share / 100) - _worth_of(things))

        return Hoard(self.level, walk.answer("coins", whole(0, limits.MONEY), rest), things)

    def _valuables(self, walk: Walk, draws: Draws, budget: float, taken: Collection[str]) -> list[str]:
        """One that another hoard has had comes again only when no other is cheap enough."""
        shuffled = draws.shuffled([each for each in self.things.values() if isinstance(each, Valuable)])
        affordable = [each for each in shuffled if each.worth <= budget and each.id not in taken]
        fresh = [each for each in affordable if not walk.seen.last(THINGS, each.id)]
        things: list[str] = []
        for each in fresh or sorted(affordable, key=lambda each: walk.seen.last(THINGS, each.id)):
            if budget / _SMALLEST_PART <= each.worth <= budget and len(things) < self.rules.most_valuables:
                things.append(each.id)
                budget -= each.worth
        if fresh and self.rules.most_valuables and not things:
            return [max(fresh, key=lambda each: each.worth).id]
        return things


def _worth_of(things: Sequence[Entry]) -> int:
    return sum(thing.worth for thing in things if isinstance(thing, Valuable))
