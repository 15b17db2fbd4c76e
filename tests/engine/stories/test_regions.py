"""The land, its places and their changes."""

import json
import re
from collections import deque
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.api import InputError, Save, generate, render
from builder.api.regions.editing import with_answers, with_new_place, without_place
from builder.api.warning import warnings_of
from tests.engine.stories.conftest import Made

GAMES = ("ndd", "omen")
WATER = ("sea", "lake")
HEIGHT = {"mountains": 2, "hills": 1}


def days_from(region, start):
    hexes = {each["id"]: each for each in region["hexes"]}
    days, waiting = {start: 0}, deque([start])
    while waiting:
        here = waiting.popleft()
        for there in hexes[here]["neighbours"]:
            if there not in days and hexes[there]["landscape"] not in WATER:
                days[there] = days[here] + 1
                waiting.append(there)
    return days


def assert_is_sound(region):
    hexes = {each["id"]: each for each in region["hexes"]}
    spots = [each["hex"] for each in (*region["places"], *region["landmarks"])]
    assert len(set(spots)) == len(spots) and set(spots) <= days_from(region, region["home"]).keys()
    for river in (each["hexes"] for each in region["rivers"]):
        others = {key for each in region["rivers"] if each["hexes"] != river for key in each["hexes"]}
        assert hexes[river[-1]]["landscape"] in WATER or river[-1] in others
    for line in (*region["roads"], *(each["hexes"] for each in region["rivers"])):
        assert all(there in hexes[here]["neighbours"] for here, there in pairwise(line))
    assert all(hexes[key]["landscape"] not in WATER for road in region["roads"] for key in road)


def changed(made, changes):
    return Made(made.api, Save.loads(with_answers(made.save, changes).dumps()))


def place(made, key):
    return next(each for each in (*made.it["places"], *made.it["landmarks"]) if each["id"] == key)


def empty_hex(region):
    taken = {each["hex"] for each in (*region["places"], *region["landmarks"])}
    return next(key for key in reversed(days_from(region, region["home"])) if key not in taken)


@settings(max_examples=30)
@given(st.sampled_from(GAMES), st.integers(0, 10**6), st.integers(4, 18), st.integers(4, 18))
def test_any_region_is_a_land_that_can_be_walked(game, seed, columns, rows):
    run = generate(game, "region", {"size": f"{columns}x{rows}"}, seed=str(seed))
    [region] = json.loads(render(run, "json"))["items"]
    hexes = {each["id"]: each for each in region["hexes"]}
    assert list(hexes) == [f"{x:02}{y:02}" for x in range(1, columns + 1) for y in range(1, rows + 1)]
    assert all(key in hexes[other]["neighbours"] for key in hexes for other in hexes[key]["neighbours"])
    assert_is_sound(region)
    for river in region["rivers"]:
        heights = [HEIGHT.get(hexes[key]["landscape"], 0) for key in river["hexes"]]
        assert heights == sorted(heights, reverse=True)
    sites = sorted((it["days"], it["level"]) for it in region["places"] if it["kind"] == "site")
    assert [level for _, level in sites] == sorted(level for _, level in sites)


@pytest.mark.parametrize("game", GAMES)
def test_a_usual_region_has_what_it_should(make, game):
    for seed in range(6):
        region = make(game, "region", seed).it
        hexes = {each["id"]: each for each in region["hexes"]}
        towns, sites = ([it for it in region["places"] if it["kind"] == kind] for kind in ("town", "site"))
        assert (len(hexes), hexes["0304"]["neighbours"]) == (
            120,
            ["0303", "0403", "0404", "0305", "0204", "0203"],
        )
        assert 3 <= len(towns) <= 5 and 8 <= len(sites) <= 12 and 2 <= len(region["powers"]) <= 3
        assert {"sea", "mountains", "hills", "forest", "marsh"} <= {it["landscape"] for it in hexes.values()}
        assert region["rivers"] and {it["hex"] for it in towns} <= {
            it for road in region["roads"] for it in road
        }
        assert {each["hidden"] for each in sites} == {True, False}
        assert len({each["name"] for each in region["places"]}) == len(region["places"])
        assert len({each["occupants"]["id"] for each in sites}) == len(sites)
        assert min(it["level"] for it in sites) < max(it["level"] for it in sites)
        for each in (it for it in hexes.values() if it["landscape"] == "mountains"):
            assert {hexes[key]["landscape"] for key in each["neighbours"]} & {"hills", "mountains"}
        notes = " ".join(rumour["note"] for town in towns for rumour in town["rumours"])
        assert all(each["hex"] in notes for each in sites if each["hidden"])


def test_the_largest_region_is_sound_and_a_larger_is_refused(make, refused):
    assert_is_sound(make("omen", "region", size="40 × 40").it)
    assert "40 × 40" in refused("ndd", "region", "--size", "41x10")
    assert "12x10" in refused("ndd", "region", "--size", "large")
    assert "no room" in refused("ndd", "region", "--size", "4x4", "--sites", 30)


@pytest.mark.parametrize("language", ["en", None])
@pytest.mark.parametrize("game", GAMES)
def test_every_feud_is_told_with_its_names_in_place(make, game, language):
    made = make(game, "region", language=language)
    for feud in made.run.content.feuds:
        told = made.with_answer("feud", feud)
        assert "{" not in told.text and told.it["feud"]["hex"] in {it["hex"] for it in told.it["places"]}
        assert_is_sound(told.it)


def test_a_rumour_tells_the_way_and_follows_a_move(make):
    made = make("ndd", "region", towns=1, sites=1, size="8x8")
    flat = {f"hex-{each['id']}/landscape": "plains" for each in made.it["hexes"]}
    made = changed(made, {**flat, "town-1/hex": "0404", "site-1/hidden": True})
    for key, words in {"0401": "three days to the north", "0804": "four days to the east"}.items():
        moved = changed(made, {"site-1/hex": key, "site-1/called": "Gloomhole"})
        [rumour] = (it for it in place(moved, "town-1")["rumours"] if f"Gloomhole ({key})" in it["note"])
        assert words in rumour["text"].lower()


@pytest.mark.parametrize("game", GAMES)
def test_a_place_opens_the_same_every_time_and_as_the_gazetteer_has_it(make, game):
    made = make(game, "region")
    town, site = place(made, "town-2"), place(made, made.save.items[0].at("feud-site"))
    opened = {it["kind"]: Made(made.api, made.api.pick(made.save, it["name"])).it for it in (town, site)}
    assert [opened["town"][key] for key in ("name", "size", "inhabitants", "living")] == [
        town[key] for key in ("name", "size", "inhabitants", "living")
    ]
    assert all(each in opened["town"]["rumours"] for each in town["rumours"])
    assert [opened["site"][key] for key in ("name", "level", "history")] == [
        site[key] for key in ("name", "level", "history")
    ]
    assert opened["site"]["occupants"]["id"] == site["occupants"]["id"]
    assert (
        opened["site"]["holds"] == [made.it["feud"]["holds"]]
        and len(opened["site"]["rooms"]) == site["rooms"]
    )

    later = made.rerolled("names")
    assert make(game, "dungeon", "another", region=later.save, called=site["hex"]).it == opened["site"]
    assert make(game, "town", "another", region=later.save, called=town["name"]).it == opened["town"]


def test_a_new_name_reaches_every_text(make):
    made = make("ndd", "region")
    key = made.save.items[0].at("feud-site")
    old = place(made, key)["name"].removeprefix("The ")
    renamed = changed(made, {f"{key}/called": "<b>Gloom {where}</b>"})
    assert old not in renamed.text and "<b>Gloom {where}</b>" in renamed.it["feud"]["text"]
    assert b"<b>Gloom" not in render(renamed.run, "html") + render(renamed.run, "svg")


def test_a_seats_new_name_reaches_the_feud(make):
    made = make("ndd", "region")
    for feud in made.run.content.feuds:
        told = made.with_answer("feud", feud)
        for seat in (each for each in told.it["landmarks"] if "/" in each["id"]):
            renamed = changed(told, {f"{seat['id']}/called": "Gloomhall"})
            assert seat["name"].removeprefix("The ") not in renamed.text


def test_a_town_keeps_its_rumours_when_another_place_changes(make):
    def heard(made):
        return {it["id"]: it["rumours"] for it in made.it["places"] if it["kind"] == "town"}

    made = make("omen", "region")
    added = Made(made.api, with_new_place(made.save, "landmark", empty_hex(made.it)))
    assert heard(added) == heard(made)
    own = changed(made, {"town-1/rumours": ["site-1", "The miller is a troll."]})
    first, second = heard(own)["town-1"]
    assert place(made, "site-1")["hex"] in first["note"] and second["text"] == "The miller is a troll."
    slips = changed(made, {"town-1/rumours": ["site-30", "town-2"]})
    assert heard(slips)["town-1"] == [] and len(warnings_of(slips.run)) == 2


def test_an_opened_town_has_the_leader_of_the_power_that_lives_there(make):
    made = make("ndd", "region")
    feuds = made.run.content.feuds.values()
    made = made.with_answer(
        "feud", next(it.id for it in feuds if not all(x.seat for x in it.powers.values()))
    )
    towns = {each["hex"] for each in made.it["places"]}
    power = next(each for each in made.it["powers"] if each["hex"] in towns)
    assert power["leader"] in Made(made.api, made.api.pick(made.save, power["hex"])).text


def test_nobody_in_an_opened_town_has_its_leaders_given_name(make):
    made = changed(make("omen", "region"), {"feud": "robbers-turn"})
    power = next(each for each in made.it["powers"] if each["hex"] == made.it["home"])

    def given_names(region):
        town = Made(region.api, region.api.pick(region.save, power["hex"])).it
        return [each["name"].split()[0] for each in town["people"]]

    name = given_names(made)[0]
    assert name not in given_names(changed(made, {f"{power['id']}/called": f"{name} Vintergäst"}))


def test_rerolled_rumours_are_others_and_stay_so(make):
    made = make("ndd", "region", sites=6, towns=2)
    again = made.rerolled("town-1/rumours")
    assert place(again, "town-1")["rumours"] != place(made, "town-1")["rumours"]
    assert Made(made.api, again.save).it == again.it


def test_a_story_leaves_a_site_that_becomes_a_kind_that_it_does_not_suit(make):
    made = make("ndd", "region")
    content = made.run.content
    site, kind = next(
        (site, kind)
        for site in made.run.items[0].sites
        for kind in content.sites
        if site.occupants.id in content.occupants and not site.occupants.fits(kind)
    )
    now = changed(made, {f"{site.id}/site": kind})
    assert place(now, site.id)["occupants"]["id"] != site.occupants.id
    assert Made(made.api, now.save).it == now.it


def test_another_kind_of_site_gets_a_past_that_suits_it(make):
    made = make("ndd", "region")
    kind = next(each for each in made.run.content.sites if each != place(made, "site-2")["site"]["id"])
    now = place(changed(made, {"site-2/site": kind, "site-2/level": 9}), "site-2")
    assert (made.run.content.histories[now["history"]["id"]].site, now["level"]) == (kind, 9)


@pytest.mark.parametrize("landscape", ["coast", "plains", "forest", "marsh", "hills", "mountains"])
def test_a_pack_that_removes_a_landscape_need_not_mend_what_regions_say_of_it(make, tmp_path, landscape):
    (tmp_path / "pack.yaml").write_text("id: ours\ngame: ndd\n")
    (tmp_path / "land.yaml").write_text(f"landscapes:\n  {landscape}: {{remove: true}}\n")
    with pytest.raises(InputError, match="is removed here") as refused:
        make("ndd", "region", packs=[tmp_path])
    assert not re.search(r"but (feuds|landmarks|sites)\.", str(refused.value))


def test_a_rerolled_place_stays_in_its_hex_and_the_others_stay_as_they_are(make):
    made = make("omen", "region")
    again, was = made.rerolled("site-3"), place(made, "site-3")
    now = place(again, "site-3")
    assert [now[key] for key in ("hex", "level", "hidden")] == [
        was[key] for key in ("hex", "level", "hidden")
    ]
    assert now["name"] != was["name"] and now["seed"] != was["seed"]
    assert [it["name"] for it in again.it["places"] if it != now] == [
        it["name"] for it in made.it["places"] if it != was
    ]
    assert place(made.rerolled("site-3/hex"), "site-3")["hex"] != was["hex"]
    assert_is_sound(made.rerolled("land").it)


def test_places_are_added_moved_and_removed_and_the_roads_follow(make):
    made = make("ndd", "region")
    free = empty_hex(made.it)
    added = Made(made.api, with_new_place(made.save, "town", free))
    assert len(added.it["places"]) == len(made.it["places"]) + 1 and added.it["roads"][-1][0] == free
    assert changed(made, {"town-2/hex": free}).it["roads"][0][0] == free
    by_name = changed(made, {"site-40/called": "Gloomhole"})
    assert place(by_name, "site-40")["name"] == "Gloomhole"
    assert_is_sound(by_name.it)
    gone = Made(made.api, without_place(made.save, made.save.items[0].at("feud-site")))
    assert made.it["feud"]["site"] not in gone.text
    assert Made(made.api, gone.save).it == gone.it


def test_paint_moves_what_it_floods_and_rivers_still_end_in_water(make):
    made = make("ndd", "region")
    river, site = made.it["rivers"][0]["hexes"], place(made, "site-2")
    painted = changed(made, {f"hex-{river[-1]}/landscape": "Mose", f"hex-{site['hex']}/landscape": "sø"})
    assert_is_sound(painted.it)
    assert painted.it["rivers"][0]["hexes"][:-1][: len(river)] == river
    assert (place(painted, "site-2")["name"], place(painted, "site-2")["hex"] != site["hex"]) == (
        site["name"],
        True,
    )


def test_a_place_cannot_be_put_in_water_or_on_another(make):
    made = make("ndd", "region")
    sea = next(each["id"] for each in made.it["hexes"] if each["landscape"] == "sea")
    for key, reason in {sea: "is water", place(made, "site-5")["hex"]: "has a place", "1311": "1210"}.items():
        with pytest.raises(InputError, match=reason):
            changed(made, {"site-2/hex": key})


def test_a_packs_own_landscape_is_painted_drawn_and_crossed(make, tmp_path):
    (tmp_path / "pack.yaml").write_text("id: ours\ngame: ndd\n")
    (tmp_path / "land.yaml").write_text("landscapes:\n  ashes: {name: Ashes, drawn_as: coast}\n")
    made = make("ndd", "region", packs=[tmp_path])
    free = empty_hex(made.it)
    painted = changed(made, {f"hex-{free}/landscape": "ashes"})
    assert b">Ashes<" in render(painted.run, "svg")
    journey = make("ndd", "travel", packs=[tmp_path], region=painted.save, to=free, party_size=1)
    assert journey.it["legs"][-1]["landscape"] == "ashes"
