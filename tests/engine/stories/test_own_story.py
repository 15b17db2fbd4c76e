"""The game master's own story, in an adventure."""

import re

import pytest

from builder.api import warnings_of
from builder.engine.adventures.wishes import guess
from tests.engine.stories.test_plots import OWN_LANGUAGE, WORLDS, assert_hangs_together, has

SHORT = {"days": 1, "rooms": 2, "party_size": 1}


def cast_of(made):
    return {each["role"]: each for each in made.it["cast"]}


def test_grey_maren_and_her_goblins_hold_the_bell(make):
    made = make("ndd", "adventure", occupants="goblin", leader_called="Grey Maren", holds=["the bell"])
    assert_hangs_together(made.it)
    cast = {each["role"]: each for each in made.it["cast"]}
    assert (cast["leader"]["name"], cast["leader"]["gender"]) == ("Grey Maren", "woman")
    assert cast["prize"]["name"] == "the bell" and has(made.it["hook"], "the bell")
    rooms = made.it["site"]["rooms"]
    assert {group["member"]["id"] for room in rooms for group in room["opponents"]} == {"goblin"}


@pytest.mark.parametrize("game", OWN_LANGUAGE)
def test_the_users_words_stay_words(make, game):
    odd = "{patron} [[1d6]] <b>"
    made = make(game, "adventure", days=1, leader_called=odd, called=odd, town_called=odd, holds=[odd])
    assert {made.it["site"]["name"], made.it["site"]["leader"]["name"], made.it["town"]["name"]} == {odd}
    assert not re.search(r"\{patron\} (?!\[\[1d6\]\])", made.text)


@pytest.mark.parametrize(
    ("text", "sort"),
    [
        *((each, "thing") for each in ("the bell", "klokken", "Ingrid Møllers ring", "The church bell")),
        *((each, "woman") for each in ("Ingrid", "Grey Maren", "the miller's daughter", "møllerens datter")),
        *((each, "man") for each in ("Knud", "smedens søn", "drengen")),
        *((each, "unknown") for each in ("Zelda", "the smith", "smeden", "a thing that has too long a name")),
    ],
)
def test_what_is_held_is_taken_for_a_person_or_a_thing_only_if_that_is_plain(text, sort):
    assert guess(WORLDS["ndd"], text) == sort


@pytest.mark.parametrize(("game", "band"), [("ndd", "skelet"), ("omen", "varg")])
@pytest.mark.parametrize(("holds", "name"), [("the bell", "the bell"), ("Ingrid, who will not go", "Ingrid")])
def test_any_band_has_a_plot_for_a_thing_and_one_for_a_person(make, game, band, holds, name):
    made = make(game, "adventure", occupants=band, holds=[holds], **SHORT)
    prize = cast_of(made)["prize"]
    assert (prize["name"], bool(prize["member"])) == (name, name == "Ingrid")
    assert has(made.text, holds) and warnings_of(made.run) == []


def test_a_prize_that_is_named_chooses_the_plot_at_every_reroll(make):
    made = make("ndd", "adventure", prize_called="the bell", **SHORT)
    for _ in range(3):
        assert (cast_of(made)["prize"]["name"], cast_of(made)["prize"]["member"]) == ("the bell", None)
        made = made.rerolled("plot")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"holds": ["Zelda"]}, "prize-is"),
        ({"plot": "three-knocks", "holds": ["the bell"]}, "no part for 'the bell'"),
        ({"plot": "the-cradle", "prize_called": "the bell"}, "another kind of prize"),
        ({"plot": "lot-nineteen", "occupants": "ulv"}, "other occupants"),
        ({"leader": "ulv"}, "cannot talk"),
    ],
)
def test_what_a_plot_cannot_carry_is_warned_of_once(make, options, words):
    made = make("ndd", "adventure", **options, **SHORT)
    [warning] = warnings_of(made.run)
    assert words in warning.reason
    assert warnings_of(made.in_language("da").run) == []


def test_a_saved_story_stays_when_a_name_becomes_known(make, tmp_path):
    made = make("ndd", "adventure", plot="the-cradle", holds=["Zelda"], **SHORT)
    (tmp_path / "pack.yaml").write_text("id: ours\ngame: ndd")
    (tmp_path / "names.yaml").write_text("names: {menneske: {extend: true, women: {add: [Zelda]}}}")
    later = make("ndd", "adventure", packs=[tmp_path], plot="the-cradle", holds=["Zelda"], **SHORT)
    assert cast_of(later)["prize"]["name"] == "Zelda"
    assert type(made)(later.api, made.save).it["cast"] == made.it["cast"]


def test_a_name_waits_for_its_plot_and_blocks_no_reroll(make):
    made = make("ndd", "adventure", plot="the-cradle", **SHORT).with_answer("cast/elder/called", "Zed")
    other = made.rerolled("plot")
    assert other.it["plot"]["id"] != "the-cradle"
    assert cast_of(other.with_answer("plot", "the-cradle"))["elder"]["name"] == "Zed"


def test_rolled_names_follow_the_gender_and_the_family(make):
    women = WORLDS["ndd"].names["menneske"].women
    for seed in range(4):
        made = make("ndd", "adventure", seed=seed, leader="landevejsroever", leader_gender="woman", **SHORT)
        assert cast_of(made)["leader"]["name"].split()[0] in women
    roles = WORLDS["ndd"].plots["the-cradle"].roles
    role, kin = next((key, each.kin) for key, each in roles.items() if each.kin)
    cast = cast_of(make("ndd", "adventure", plot="the-cradle", **SHORT).rerolled(f"cast/{kin}"))
    assert cast[role]["name"].split()[-1] == cast[kin]["name"].split()[-1]


def test_a_name_in_the_place_of_a_creature_is_told_where_it_goes(refused):
    assert "leader-called" in refused("ndd", "dungeon", "--leader", "Grey Maren")


def test_the_usual_pay_follows_a_new_plot_and_the_game_masters_own_stays(make):
    for own, expected in (({}, WORLDS["ndd"].plots["millers-ransom"].most_pay), ({"pay": 900}, 900)):
        made = make("ndd", "adventure", plot="the-cradle", party_level=9, **own, **SHORT)
        assert made.it["rewards"]["pay"] > 100
        assert made.with_answer("plot", "millers-ransom").it["rewards"]["pay"] == expected


def test_a_leader_from_a_file_and_a_band_of_the_same_kind_each_have_a_block(make, builder):
    assert (
        builder("ndd", "npc", "goblin", "--weapon", "bue", "--called", "Maren", "--out", "m.yaml").code == 0
    )
    night = make("ndd", "adventure", leader="m.yaml", occupants="goblin", days=1).run.items[0]
    names = [each.person and each.person.name for each in night.members if each.id == "goblin"]
    assert sorted(names, key=str) == ["Maren", None]
