"""What a site's story says is in its rooms, in both games."""

import json

import pytest

from tests.engine.stories.test_plots import OWN_LANGUAGE, UNRESOLVED, WORLDS

games = pytest.mark.parametrize("game", OWN_LANGUAGE)
FOES = {"ndd": ("goblin", "troldfolk@2"), "omen": ("skogstroll", "draug")}


def met_in(rooms):
    return {group["member"]["id"] for room in rooms for group in room["opponents"]}


def things_in(hoards):
    return [thing["id"] for hoard in hoards if hoard for thing in hoard["things"] if "worth" in thing]


def test_omen_has_enough_to_build_from():
    world = WORLDS["omen"]
    least = {"sites": 6, "histories": 10, "occupants": 10, "rooms": 70, "traps": 16, "mysteries": 12}
    assert all(len(getattr(world, name)) >= count for name, count in (least | {"valuables": 40}).items())


@pytest.mark.parametrize(("game", "site"), [(game, key) for game in WORLDS for key in WORLDS[game].sites])
def test_no_room_or_valuable_repeats_in_a_site_of_forty(make, game, site):
    rooms = make(game, "dungeon", site=site, rooms=40, party_size=2).it["rooms"]
    assert len({room["name"] for room in rooms}) == 40
    things = things_in(room["treasure"] for room in rooms)
    assert len(set(things)) == len(things) > 0
    assert not UNRESOLVED.findall(json.dumps(rooms, ensure_ascii=False))


@games
def test_no_valuable_repeats_between_the_hoards_of_a_batch_or_a_booklet(items, tmp_path, game):
    (tmp_path / "p.yaml").write_text(
        f"game: {game}\nseed: a\nsections:\n- treasure:\n- dungeon: {{rooms: 6}}\n- treasure: {{count: 2}}"
    )
    first, site, last = (each["items"] for each in items("prep", "p.yaml"))
    in_booklet = [*first, *(room["treasure"] for room in site[0]["rooms"]), *last]
    for things in map(things_in, (in_booklet, items(game, "treasure", "--count", 4))):
        assert len(set(things)) == len(things) > 3


@pytest.mark.parametrize(("game", "key"), [(game, key) for game in WORLDS for key in WORLDS[game].occupants])
def test_a_storys_chief_and_what_it_keeps_are_in_the_rooms(make, game, key):
    story, made = WORLDS[game].occupants[key], make(game, "dungeon", occupants=key, party_size=2)
    rooms, leader = made.it["rooms"], made.it["leader"]
    assert leader["id"] in {each.partition("@")[0] for each in story.leaders} & met_in(rooms[-1:])
    assert met_in(rooms) <= {each.partition("@")[0] for each in (*story.followers, *story.leaders)}
    assert leader["text"] and leader["text"] in made.text
    assert sum(find["kind"] == "keeps" for room in rooms for find in room["finds"]) == len(story.keeps)
    assert story.penniless == (not any(room["treasure"] for room in rooms if room["opponents"]))


def test_the_gang_with_no_loot_has_none():
    [gang] = [each for each in WORLDS["ndd"].occupants.values() if "no loot" in each.name.translations["en"]]
    assert gang.penniless


@pytest.mark.parametrize(("game", "key"), [("ndd", "landevejsroever"), ("omen", "stratrovare")])
def test_a_robber_has_no_road_tactics_in_a_cellar(make, game, key):
    outside = make(game, "npc", name=key).it["tactics"]
    inside = make(game, "dungeon", occupants=key)
    assert key in met_in(inside.it["rooms"])
    assert outside not in inside.text


@games
@pytest.mark.parametrize("part", ["room-5", "room-2", "site", "history", "map"])
def test_the_game_masters_story_stays_through_a_reroll(make, game, part):
    band, chief = FOES[game]
    own = {"called": "The Belfry", "occupants": band, "leader": chief, "leader_called": "Grey Maren"}
    before = make(game, "dungeon", rooms=5, holds=["the bell", "Ingrid"], **own)
    after = before.rerolled(part)
    assert after.it != before.it
    for made in (before, after):
        *others, last = made.it["rooms"]
        assert (made.it["name"], made.it["leader"]["name"]) == ("The Belfry", "Grey Maren")
        assert met_in(others) == {band}
        first = last["opponents"][0]
        assert (first["count"], first["member"]["id"]) == (1, chief.partition("@")[0])
        assert first["member"]["person"]["name"] == "Grey Maren"
        assert [each["text"] for each in last["finds"] if each["kind"] == "holds"] == ["the bell", "Ingrid"]


@games
def test_new_occupants_take_over_every_room(make, game):
    made = make(game, "dungeon")
    for _ in range(3):
        made = made.rerolled("occupants")
        story = WORLDS[game].occupants[made.it["occupants"]["id"]]
        assert met_in(made.it["rooms"]) <= {it.partition("@")[0] for it in (*story.followers, *story.leaders)}


def test_omens_traps_use_its_own_checks(make):
    rooms = make("omen", "dungeon", rooms=20, language="sv")
    assert any(room["trap"] for room in rooms.it["rooms"])
    assert "Motstånd" in rooms.text and "DC" not in rooms.text and "XP" not in rooms.text


@games
def test_unknown_occupants_get_a_suggestion(refused, game):
    band = FOES[game][0]
    assert f"Did you mean '{band}'" in refused(game, "dungeon", "--occupants", band[:-2] + band[-1])


def test_too_many_things_are_refused(refused):
    assert "12" in refused("ndd", "dungeon", *["--holds", "a bell"] * 13)


def test_a_story_that_a_pack_rewrites_loses_the_details_of_the_old_one(make, tmp_path):
    (tmp_path / "pack.yaml").write_text("id: ours\ngame: ndd")
    (tmp_path / "story.yaml").write_text("occupants: {unpaid-gang: {extend: true, text: They keep kittens.}}")
    site = make("ndd", "dungeon", packs=[tmp_path], occupants="unpaid-gang").it
    assert site["leader"]["text"] == "" and site["rooms"][-1]["gold"] > 0
    assert not any(room["finds"] for room in site["rooms"])


def test_a_chief_whom_the_story_describes_has_no_second_motive(make):
    made = make("omen", "dungeon", occupants="burnt-out-village")
    chief = made.run.items[0].leader
    [block] = [each for each in made.run.items[0].members if each.person and each.person.name == chief.name]
    assert chief.text and not block.person.want
