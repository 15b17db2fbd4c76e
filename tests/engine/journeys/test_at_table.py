"""Journeys that the players roll themselves."""

import random
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from builder.api import Save, generate
from builder.engine.journeys.route import Stretch
from builder.engine.journeys.scenes import fits
from builder.games.ndd.travel import TravelRules
from tests.render.laid_out import pages_of

WEEK = "2 known plains, 2 unknown forest forage, 1 mapped hills night, 1 explore marsh"
# The book's DC, and what a success and a failure add, for each of WEEK's legs.
LEGS = [(8, 1, -1)] * 2 + [(12, 1, -2)] * 2 + [(10, 1, -2)] + [(14, 0, -2)] * 2


def at_table(game, route=WEEK, seed="a", **options):
    return generate(game, "travel", {"route": route, "at_table": True, **options}, seed=seed)


def by_the_book(total):
    return "incident" if total <= 6 else "quiet" if total <= 14 else "good" if total <= 18 else "adventure"


def party(*heroes):
    return [Save.loads(f"{{game: ndd, kind: character, seed: a, items: [{', '.join(heroes)}]}}")]


def test_the_log_has_each_legs_dc_and_no_dice_are_rolled(items, builder):
    [journey] = items("ndd", "travel", "--route", WEEK, "--at-table")
    assert [(leg["dc"], leg["success"], leg["failure"]) for leg in journey["legs"]] == LEGS
    assert [leg["check"] for leg in journey["legs"]] == [0, 0, 0, 0, -2, 0, 0]
    assert not any({"die", "checks", "outcome"} & leg.keys() for leg in journey["legs"])
    assert list(journey["scenes"]) == ["incident", "quiet", "good", "adventure"]
    numbers = [scene["number"] for pile in journey["scenes"].values() for scene in pile]
    assert numbers == list(range(1, len(numbers) + 1))


def test_a_legs_odds_are_those_of_counting_every_die():
    run = at_table("ndd", party=party("{class: eventyrer, level: 10}", "{class: dvaerg}"))
    scout, dwarf = run.party
    assert (scout.effects.total("travel_rescue"), scout.effects.total("travel_shift")) == (4, -2)
    counted = Counter()
    for one, other, die in product(range(1, 21), repeat=3):
        margin = one + scout.travel["total"] - 12
        successes = (margin >= 0) + (margin >= 4 or other + dwarf.travel["total"] >= 12)
        total = die + successes - (2 - successes)
        counted[frozenset([by_the_book(total), by_the_book(total - 2)])] += Fraction(1, 20**3)
    assert TravelRules(run.content, run.party).leg_odds(Stretch(1, "unknown", "forest")) == counted


@pytest.mark.parametrize(
    "heroes", [["{class: dvaerg}"], ["{class: troldfolk, level: 5}"] * 4, ["{class: halving}"] * 9]
)
def test_nineteen_journeys_in_twenty_never_run_out_and_the_piles_are_not_padded(heroes):
    run, chance = at_table("ndd", party=party(*heroes)), random.Random(1)
    piles, bonuses = run.items[0].scenes, [hero.travel["total"] for hero in run.party]

    def runs_out(spare):
        """With a lost day rolled like the one before, whenever the scene that was taken can cost one."""
        taken = Counter()
        to_roll = [(leg, True) for leg in LEGS]
        for (dc, success, failure), is_planned in to_roll:
            night = -2 * (dc == 10)
            modifier = sum(
                success if chance.randint(1, 20) + each + night >= dc else failure for each in bonuses
            )
            outcome = by_the_book(chance.randint(1, 20) + modifier)
            if taken[outcome] >= len(piles[outcome]) - spare:
                return True
            if is_planned and piles[outcome][taken[outcome]].may_cost_days:
                to_roll += [((dc, success, failure), False)] * (2 if dc == 14 else 1)
            taken[outcome] += 1
        return False

    assert sum(runs_out(0) for _ in range(4000)) <= 4000 / 20
    assert sum(runs_out(1) for _ in range(4000)) > 4000 / 20


def test_omens_piles_last_for_journeys_that_the_program_rolls():
    heroes = [generate("omen", "character", {"count": 4}, seed="a").built().saved()]
    piles = at_table("omen", "4 unknown hills", party=heroes).items[0].scenes
    rolled = generate(
        "omen", "travel", {"route": "4 unknown hills", "party": heroes, "count": 60}, seed="a"
    ).items
    taken = [Counter(leg.rolls.outcome for leg in journey.legs) for journey in rolled]
    assert sum(any(count > len(piles[key]) for key, count in each.items()) for each in taken) <= 60 / 20


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_a_scene_fits_every_day_that_it_can_come_up_on(game):
    run = at_table(game, "2 known plains, 2 unknown forest night, 2 mapped underground", season="winter")
    [journey], world = run.items, run.content
    for scene in journey.numbered.values():
        days = [each for each in journey.stretches if (each.landscape == "underground") == scene.underground]
        assert all(fits(world, world.events[scene.id], each) for each in days), scene.id
    assert {(key, each.underground) for key, pile in journey.scenes.items() for each in pile} == set(
        product(journey.scenes, (False, True))
    )


@pytest.mark.parametrize(
    ("game", "route", "options"),
    [
        ("ndd", WEEK, {}),
        ("ndd", "7 known", {"party_level": 10, "party_size": 6}),
        ("omen", "4 unknown hills, 3 unknown underground", {}),
        (
            "omen",
            "4 unknown forest forage, 3 known mountains",
            {"party_ep": 50, "party_size": 7, "season": "winter"},
        ),
    ],
)
def test_seven_legs_fit_in_eight_pages_with_every_stat_block(game, route, options):
    run = at_table(game, route, **options)
    pages = [page.text for page in pages_of(run)]
    assert len(pages) <= 8
    assert re.search(r"19\s+a[fv]\s+20", "".join(pages[:2]))
    met = {id(group.member) for scene in run.items[0].numbered.values() for group in scene.opponents}
    assert met == set(map(id, run.items[0].members)) != set()


def test_a_reroll_replaces_one_scene_and_keeps_the_numbers(builder, items):
    builder("ndd", "travel", "--route", WEEK, "--at-table", "--seed", "a", "--out", "road.yaml")
    before, after = (
        [each["id"] for pile in items(*command)[0]["scenes"].values() for each in pile]
        for command in (("render", "road.yaml"), ("reroll", "road.yaml", "scene-8"))
    )
    assert [nth for nth, pair in enumerate(zip(before, after, strict=True), 1) if len(set(pair)) > 1] == [8]


@pytest.mark.parametrize("other", ["--tables", "--live"])
def test_it_cannot_be_combined_with_the_other_ways_to_roll(refused, other):
    assert other in refused("ndd", "travel", "--route", "1 known", "--at-table", other)
