"""Keyed dungeons and their treasure."""

import pytest

from benchmarks.levels import measure

PAGE_20 = {"xp_room": (50, 100), "xp_trap": (50, 400), "xp_mystery": (50, 400), "xp_wonder": (50, 400)}
SIZES = [(1, 1), (2, 10), (3, 4), (8, 1), (8, 6), (8, 10), (13, 3), (100, 5)]


@pytest.fixture(scope="module", params=SIZES, ids="{0[0]}-rooms-level-{0[1]}".format)
def dungeon(request, made):
    rooms, level = request.param
    (found,) = made("dungeon", seed=request.param, rooms=rooms, party_level=level)
    assert [room["number"] for room in found["rooms"]] == list(range(1, rooms + 1))
    return found


def test_every_room_is_reached_and_exits_go_both_ways(dungeon):
    exits = {room["number"]: room["exits"] for room in dungeon["rooms"]}
    assert all(number in exits[other] for number in exits for other in exits[number])
    reached = [1]
    for number in reached:
        reached += [other for other in exits[number] if other not in reached]
    assert sorted(reached) == list(exits)


def test_xp_stays_within_page_20_and_adds_up(dungeon):
    for room in dungeon["rooms"]:
        awards = dict(room["awards"])
        assert room["xp"] == sum(awards.values())
        if "xp_disarm" in awards:
            awards["xp_trap"] += awards.pop("xp_disarm")
        assert all(PAGE_20[deed][0] <= xp <= PAGE_20[deed][1] for deed, xp in awards.items())
    assert dungeon["gold"] == sum(room["gold"] for room in dungeon["rooms"])
    assert dungeon["xp"] == dungeon["gold"] + sum(room["xp"] for room in dungeon["rooms"])
    assert dungeon["xp_each"] == dungeon["xp"] // 4


def test_every_room_has_words_and_nothing_is_left_unrolled(dungeon):
    assert all(room["name"] and room["text"] and room["detail"] for room in dungeon["rooms"])
    assert "[[" not in str([dungeon["name"], *dungeon["rooms"]])


def test_nothing_is_found_twice(dungeon):
    things = [
        thing["id"] for room in dungeon["rooms"] if room["treasure"] for thing in room["treasure"]["things"]
    ]
    assert len(set(things)) == len(things)
    names = [room["name"] for room in dungeon["rooms"][:13]]
    assert len(set(names)) == len(names)


def test_the_heart_is_guarded_and_richest_unless_its_band_is_penniless(dungeon, ndd):
    *others, heart = dungeon["rooms"]
    assert heart["opponents"]
    is_penniless = ndd.occupants[dungeon["occupants"]["id"]].penniless
    assert heart["gold"] == 0 if is_penniless else all(room["gold"] < heart["gold"] for room in others)


def test_opponents_carry_no_gold_that_the_sum_leaves_out(dungeon):
    assert not any(group["member"]["treasure"] for room in dungeon["rooms"] for group in room["opponents"])


@pytest.mark.all_fights
@pytest.mark.parametrize("level", [1, 5, 10])
def test_a_usual_dungeon_has_some_of_everything_and_ends_in_a_real_fight(made, level):
    rooms = made("dungeon", party_level=level)[0]["rooms"]
    assert {room["holds"] for room in rooms} >= {
        "opponents",
        "trap",
        "mystery",
        "wonder",
        "treasure",
        "quiet",
    }
    lineup = [f"{group['member']['id']}:{group['count']}" for group in rooms[-1]["opponents"]]
    assert made("encounter", with_=lineup, party_level=level)[0]["danger"] in ("fair", "hard")


def test_traps_keep_up_with_the_party(dungeon, ndd):
    levels = [ndd.traps[room["trap"]["id"]].level for room in dungeon["rooms"] if room["trap"]]
    assert all(dungeon["level"] - 3 <= level <= dungeon["level"] for level in levels)


@pytest.mark.parametrize("number", [1, 4, 8])
def test_rerolling_a_room_changes_that_room_alone(builder, items, number):
    assert builder("ndd", "dungeon", "--seed", "test", "--out", "site.yaml").code == 0
    before, after = items("render", "site.yaml")[0], items("reroll", "site.yaml", f"room-{number}")[0]
    pairs = list(zip(before["rooms"], after["rooms"], strict=True))
    assert [old["number"] for old, new in pairs if old != new] == [number]
    assert all(old["exits"] == new["exits"] for old, new in pairs)
    assert before["rooms"][number - 1]["name"] != after["rooms"][number - 1]["name"]
    assert all(before[key] == after[key] for key in ("name", "history", "occupants", "party"))


@pytest.mark.parametrize("rooms", [0, 101])
def test_the_limit_on_rooms_is_named(refused, rooms):
    assert "100" in refused("ndd", "dungeon", "--rooms", rooms, "--format", "json")


@pytest.mark.parametrize("level", range(1, 10))
def test_three_or_four_dungeons_bring_a_level(level):
    assert 3 <= measure(level, dungeons=3).dungeons <= 4


def test_a_party_twice_the_size_finds_gold_enough_to_keep_pace(made):
    assert 3 <= 2400 / made("dungeon", party_level=5, party_size=8)[0]["xp_each"] <= 4.5


@pytest.mark.parametrize("level", [1, 4, 10])
def test_treasure_is_coin_and_valuables_and_one_magic_item(made, level):
    for hoard in made("treasure", level=level, count=30):
        worths = [thing["worth"] for thing in hoard["things"] if "worth" in thing]
        assert hoard["gold"] == hoard["coins"] + sum(worths)
        assert hoard["coins"] > 0
        assert len({thing["id"] for thing in hoard["things"]}) == len(worths) + 1


def test_treasure_grows_with_the_level(made):
    gold = [
        sum(hoard["gold"] for hoard in made("treasure", level=level, count=20)) for level in (1, 3, 5, 7, 9)
    ]
    assert gold == sorted(set(gold))
