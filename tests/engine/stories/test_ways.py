"""Journeys and adventures over a region."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.api import InputError, Region, generate
from builder.api.booklets import with_new_section
from builder.api.positions import Position
from builder.api.regions.editing import with_answers
from builder.engine.regions.ways import find_way
from tests.engine.stories.conftest import Made

# The manual's costs, and the book's DCs.
COSTS = {"known": 12, "mapped": 14, "unknown": 17}
DC = {"known": 8, "mapped": 10, "unknown": 12, "explore": 14}


def least_costs(region, start, cost):
    """By relaxing every step until nothing changes."""
    least, has_changed = {start: 0}, True
    while has_changed:
        has_changed = False
        for here in list(least):
            for there in (it for it in region.by_id[here].neighbours if not region.by_id[it].is_water):
                if least[here] + cost(here, there) < least.get(there, 10**9):
                    least[there], has_changed = least[here] + cost(here, there), True
    return least


@settings(max_examples=15)
@given(st.sampled_from(["ndd", "omen"]), st.integers(0, 10**6), st.integers(5, 14), st.integers(5, 14))
def test_a_route_costs_what_a_plain_search_says_is_least(game, seed, columns, rows):
    [region] = generate(game, "region", {"size": f"{columns}x{rows}"}, seed=str(seed)).items_of(Region)
    roads = {frozenset(pair) for road in region.roads for pair in pairwise(road)}

    def cost(here, there):
        land = region.by_id[there]
        off_road = COSTS[land.terrain] + (land.landscape in ("marsh", "mountains"))
        return 10 if frozenset((here, there)) in roads else off_road

    start = region.places[-1].hex
    least, fewest = least_costs(region, start, cost), least_costs(region, start, lambda *_: 1)
    for goal in (each.hex for each in region.places):
        hexes = find_way(region, start, [goal]).hexes
        assert all(there in region.by_id[here].neighbours for here, there in pairwise(hexes))
        assert (hexes[-1], sum(cost(*step) for step in pairwise(hexes))) == (goal, least[goal])
        assert len(find_way(region, start, [goal], straight=True).steps) == fewest[goal]


@pytest.fixture
def region(make):
    return make("ndd", "region")


def hidden_in(region):
    return next(each for each in region.it["places"] if each["hidden"])


def test_each_day_has_its_hexs_landscape_and_terrain(make, region):
    hexes, goal = {each["id"]: each for each in region.it["hexes"]}, region.it["places"][-1]
    made = make("ndd", "travel", region=region.save, to=goal["name"], party_size=2)
    legs = made.it["legs"]
    assert legs[-1]["hex"] == goal["hex"] and [leg["day"] for leg in legs] == list(range(1, len(legs) + 1))
    for leg in legs:
        land = hexes[leg["hex"]]
        assert (leg["landscape"], leg["terrain"], leg["dc"]) == (
            land["landscape"],
            land["terrain"],
            DC[land["terrain"]],
        )
    assert Made(made.api, made.save).it == made.it


def test_an_explored_hex_is_mapped_when_they_pass_it_again(make, region):
    site, home = hidden_in(region), region.it["places"][0]
    hexes = {each["id"]: each for each in region.it["hexes"]}
    beside = next(
        it for it in hexes[site["hex"]]["neighbours"] if hexes[it]["landscape"] not in ("sea", "lake")
    )
    way = {"from": site["hex"], "explore": [site["hex"]], "via": [beside, site["hex"]], "to": home["name"]}
    there = [
        leg
        for leg in make("ndd", "travel", region=region.save, **way).it["legs"]
        if leg["hex"] == site["hex"]
    ]
    assert [(leg["day"], leg["dc"]) for leg in there] == [(1, 14), (1, 14), (3, 10)]


def test_those_who_get_lost_spend_the_day_in_a_hex_beside_the_way(make, region):
    hexes, goal = {each["id"]: each for each in region.it["hexes"]}, hidden_in(region)
    made = make("ndd", "travel", region=region.save, to=goal["hex"], party_size=1)
    # 1 on the travel table is an incident, and 5 is then getting lost.
    [first, second, *_] = made.with_answer("day-1/table", 1).with_answer("day-1/incident", 5).it["legs"]
    astray = hexes[first["lost_in"]]
    assert first["incident"] == "lost" and {first["hex"], second["hex"]} <= set(astray["neighbours"])
    assert [first["spare"][key] for key in ("hex", "landscape", "terrain")] == [
        astray[key] for key in ("id", "landscape", "terrain")
    ]


def test_those_who_hold_a_site_are_met_near_it(make, region):
    site = hidden_in(region)
    held = with_answers(region.save, {f"{site['id']}/occupants": "unpaid-gang"})
    made = make("ndd", "travel", region=held, to=site["hex"], party_size=2, party_level=3)
    day = f"day-{len(made.it['legs'])}"
    event = next(
        it.id for it in made.run.content.events.values() if it.kind == "rendezvous" and "people" in it.meets
    )
    met = (
        made.with_answer(f"{day}/table", 1)
        .with_answer(f"{day}/incident", 1)
        .with_answer(f"{day}/event", event)
    )
    met = met.rerolled(f"{day}/opponents")
    assert (
        met.it["legs"][-1]["opponents"][0]["member"]["id"]
        in made.run.content.occupants["unpaid-gang"].followers
    )
    assert f"They come from {site['name']}" in met.text


def test_a_wrong_place_is_explained(make, region):
    town, hexes = region.it["places"][1], region.it["hexes"]
    sea = next(each["id"] for each in hexes if each["landscape"] == "sea")
    moat = next(each["neighbours"] for each in hexes if each["id"] == town["hex"])
    island = with_answers(region.save, {f"hex-{key}/landscape": "sea" for key in moat})
    for save, goal, reason in (
        (region.save, town["name"][:-1] + "x", f"Did you mean '{town['name']}'"),
        (region.save, sea, "is water"),
        (region.save, region.it["home"], "begins and ends"),
        (island, town["name"], "there is water between them"),
    ):
        with pytest.raises(InputError, match=reason):
            make("ndd", "travel", region=save, to=goal)


def test_a_route_and_a_region_do_not_mix(builder, refused):
    builder("ndd", "region", "--size", "6x6", "--out", "r.yaml")
    assert "--region" in refused("ndd", "travel", "--to", "0101")
    assert "--region" in refused("ndd", "travel", "--region", "r.yaml", "--route", "1 known")
    assert "not for Omen" in refused("omen", "travel", "--region", "r.yaml", "--to", "0101")


def test_a_plans_region_is_the_land_of_the_sections_after_it(region):
    sections = [
        {"dungeon": {"rooms": 3}},
        {"region": {"size": "6x6"}},
        {"region": {"players": True}},
        {"travel": {"to": "site-1"}},
        {"dungeon": {"called": "site-1"}},
        {"region": {"size": "4x4"}},
    ]
    booklet = region.api.prep({"game": "ndd", "sections": sections}, seed="test").built()
    _, land, known, journey, site, other = (each.items[0] for each in booklet.sections)
    assert {each.name for each in known.towns} == {each.name for each in land.towns}
    assert (journey.way.goal, site.name) == (land.sites[0].hex, land.sites[0].name)
    assert (known.size, other.size) == ("6x6", "4x4")


def test_a_booklets_map_for_the_players_follows_its_region(region):
    api = region.api
    first = api.prep({"game": "ndd", "sections": [{"region": {"size": "6x6"}}]}, seed="test").built()
    booklet = api.open(with_new_section(api, first.saved(), "region", {"players": True})).built()
    site = first.sections[0].items[0].by_hex[booklet.sections[1].items[0].sites[0].hex]
    hidden = with_answers(booklet.saved(), {f"{site.id}/hidden": True}, Position(1, "items", 1))
    assert site.hex not in api.open(hidden).built().sections[1].items[0].by_hex
    assert api.generate("ndd", "travel", {"region": hidden, "to": site.hex}).items[0].way.goal == site.hex
    for part in ("section-1", "section-1/town-1", "section-2"):
        land, known = (each.items[0] for each in api.reroll(booklet.saved(), part).run.sections)
        assert (known.name, known.by_hex[land.home].name) == (land.name, land.by_hex[land.home].name)


def test_a_booklets_second_journey_goes_on_from_the_first(region):
    site = hidden_in(region)
    sections = [
        {"travel": {"region": region.save, "explore": site["hex"]}},
        {"travel": {"region": region.save, "via": region.it["home"], "to": site["hex"], "at-table": True}},
    ]
    there, again = (
        each.items[0] for each in region.api.prep({"game": "ndd", "sections": sections}).built().sections
    )
    assert again.way.start == there.way.goal == site["hex"] and again.legs[-1].terms["dc"] == DC["mapped"]


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_an_adventure_goes_from_one_of_its_towns_to_one_of_its_sites(make, game):
    region = make(game, "region")
    town = Made(region.api, region.api.pick(region.save, region.it["places"][1]["name"])).it
    made = make(game, "adventure", region=region.save, town_called=town["name"], party_size=2)
    for it in (made.it, made.rerolled("plot").it):
        site = next(each for each in region.it["places"] if each["name"] == it["site"]["name"])
        assert site["site"]["id"] == it["site"]["site"]["id"]
        assert site["site"]["id"] in made.run.content.plots[it["plot"]["id"]].site.among
        assert [it["town"][key] for key in ("name", "size", "living")] == [
            town[key] for key in ("name", "size", "living")
        ]
        ends = [it[road]["legs"][-1]["hex"] for road in ("there", "home")]
        assert ends == [site["hex"], region.it["places"][1]["hex"]]
    assert town["inn"]["keeper"] in [each["name"] for each in made.it["town"]["people"]]
