"""Coin, valuables and magic items, scaled so that a few dungeons bring a level."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise

from builder.base import limits
from builder.dice.draws import Draws
from builder.engine.kinds import Kind
from builder.engine.models.sites import Valuable
from builder.engine.parameters import COUNT, USUAL_PARTY, Parameter
from builder.engine.played import Backdrop, Played, Reward, Told
from builder.engine.reading import id_in, several, whole
from builder.engine.results import Result
from builder.engine.seen import THINGS, Sight
from builder.engine.walk import Walk
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.equipment import MagicItem

# A valuable takes at least a fifth of what is left for them, or a rich hoard would fill up with trinkets.
_SMALLEST_PART = 5


@dataclass(frozen=True)
class Treasure(Result):
    """`gold` is the coins and the valuables together. Magic items are kept, and count for nothing."""

    level: int
    gold: int
    coins: int
    things: list[Valuable | MagicItem]


def dungeon_gold(ndd: Ndd, level: int, party_size: int, rooms: int) -> float:
    rules, steps = ndd.house_rules.dungeons, [high - low for low, high in pairwise(ndd.rules.xp)]
    xp = steps[:level][-1] * party_size / rules.per_level * rooms / rules.usual_rooms
    return max(xp * rules.least_gold_share, xp - rules.deeds_per_room * rooms) / max(
        1, ndd.rules.awards.per_gold
    )


def roll_treasure(
    ndd: Ndd, walk: Walk, level: int, worth: float, magic_percent: int, found: Collection[str] = ()
) -> Treasure:
    """`found` holds the things that lie elsewhere, and are not to be found twice."""
    rules = ndd.house_rules.dungeons
    known: dict[str, Valuable | MagicItem] = {**ndd.valuables, **ndd.magic_items}

    def pick(draws: Draws) -> list[str]:
        things: list[str] = []
        budget = worth * rules.valuables_share
        shuffled = draws.shuffled(list(ndd.valuables.values()))
        for each in sorted(shuffled, key=lambda each: walk.seen.last(THINGS, each.id)):
            fits = budget / _SMALLEST_PART <= each.worth <= budget
            if fits and each.id not in found and len(things) < rules.most_valuables:
                things.append(each.id)
                budget -= each.worth
        highest = level + rules.magic_levels_early
        items = [each for each in ndd.magic_items.values() if each.level <= highest and each.id not in found]
        if items and draws.below(100) < magic_percent:
            items = walk.seen.entries_by_age(THINGS, items)[0]
            things.append(draws.weighted(items, [each.level for each in items]).id)
        return things

    things = [known[key] for key in walk.answer("things", several(id_in("thing", known.values())), pick)]
    walk.sights.extend(Sight(THINGS, thing.id) for thing in things)
    valuables = sum(thing.worth for thing in things if isinstance(thing, Valuable))
    coins = walk.answer(
        "coins",
        whole(0, limits.MONEY),
        lambda draws: max(1, round(worth * draws.between(*rules.percent_of_worth) / 100) - valuables),
    )
    return Treasure(level, coins + valuables, coins, things)


def build_treasure(ndd: Ndd, walk: Walk) -> Treasure:
    """All that a usual dungeon holds for a party of four."""
    level, rules = walk.number("level", 1, len(ndd.rules.xp), 1), ndd.house_rules.dungeons
    worth = dungeon_gold(ndd, level, USUAL_PARTY, rules.usual_rooms)
    return roll_treasure(ndd, walk, level, worth, rules.magic_percent.get("heart", 0))


def reward_of(treasures: Sequence[Treasure]) -> Reward:
    things = [thing.name for treasure in treasures for thing in treasure.things]
    return Reward(gold=sum(treasure.coins for treasure in treasures), things=things)


def _played(ndd: Ndd, treasure: Treasure, told: Told) -> Played:
    return Played(
        ndd.phrase("log_treasure", worth=ndd.phrase("gold_n", n=treasure.gold)), reward=reward_of([treasure])
    )


def _at_its_level(backdrop: Backdrop) -> dict[str, object]:
    return {"level": backdrop.middle(lambda hero: hero.level)}


TREASURE = Kind(
    build_treasure,
    "One dungeon's worth of coin, valuables and magic.",
    (Parameter("level", "number", "The party's level."), COUNT),
    ("--level 3 --count 2",),
    in_campaign=_at_its_level,
    played=_played,
    rerolled_with={"things": ("coins",)},
    per_pdf_part=120,
    in_booklet="whole",
)
