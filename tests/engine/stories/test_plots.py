"""Every plot hangs together, whoever is cast in it and whatever is rolled again."""

import json
import re

import pytest

from builder.api import generate
from builder.engine.roles import texts_in
from tests.engine.stories.conftest import Made, edited

OWN_LANGUAGE = {"ndd": "da", "omen": "sv"}
WORLDS = {game: generate(game, "character", seed="test").content for game in OWN_LANGUAGE}
PLOTS = [(game, key) for game, world in WORLDS.items() for key in world.plots]
UNRESOLVED = re.compile(r"\{[\w-]+(?:['’]s|:[^{}\"]*)?\}|\[\[")


def has(text, name):
    return name.lower() in text.lower()


def is_first(game, plot):
    return plot == next(iter(WORLDS[game].plots))


def finds_in(adventure, place, room):
    if room:
        return adventure["site"]["rooms"][room - 1]["finds"]
    return adventure["town" if place == "town" else "there"]["finds"]


def assert_hangs_together(adventure):
    site, town = adventure["site"], adventure["town"]
    assert not UNRESOLVED.findall(json.dumps(adventure, ensure_ascii=False))
    assert [clue["place"] for clue in adventure["clues"]] == ["town", "road", "site"]
    for clue in adventure["clues"]:
        assert clue["text"] in [each["text"] for each in finds_in(adventure, clue["place"], clue["room"])]
    assert adventure["there"]["fixed"]

    for each in adventure["cast"]:
        if each["role"] == "leader":
            assert (each["name"], each["room"]) == (site["leader"]["name"], len(site["rooms"]))
            assert site["rooms"][-1]["opponents"][0]["member"]["person"]["name"] == each["name"]
        elif each["where"] in ("road", "site", "heart"):
            assert each["name"] in [it["name"] for it in finds_in(adventure, each["where"], each["room"])]
            assert each["where"] != "heart" or each["room"] == len(site["rooms"])
        elif each["member"]:
            assert each["name"] in [it["name"] for it in town["people"]]
    names = {each["name"] for each in (*adventure["cast"], *town["people"], *town["hirelings"])}
    assert len({name.split()[0] for name in names if name[0].isupper() and name.isascii()}) >= len(
        {name for name in names if name[0].isupper() and name.isascii()}
    )


@pytest.mark.parametrize(("game", "least"), [("ndd", 14), ("omen", 10)])
def test_there_are_plots_enough_and_they_ask_different_things(game, least):
    plots = WORLDS[game].plots.values()
    assert len(plots) >= least
    goals = {"rescue", "bargain", "hunt", "escort", "expose", "lay-to-rest", "hold-out"}
    assert {each.goal for each in plots} >= goals
    for plot in plots:
        assert {each.true for each in plot.rumours} == {True, False}, plot.id
        assert len(plot.endings) >= 3, plot.id


@pytest.mark.parametrize(("game", "plot"), PLOTS)
def test_both_languages_name_the_same_people_and_things(game, plot):
    def roles(language):
        texts = (text for _, text in texts_in(WORLDS[game].plots[plot]) if hasattr(text, "translations"))
        return {role for text in texts for role in re.findall(r"\{([\w-]+)", text.translations[language])}

    assert roles("en") == roles(OWN_LANGUAGE[game]) >= {"patron", "leader", "site"}


@pytest.mark.parametrize(("game", "plot"), PLOTS)
def test_all_is_where_the_texts_say_in_each_language(make, game, plot):
    """In one room, where all must fit, and in the size whose turn it is."""
    for seed in (1, (0, 2, 3, 4)[PLOTS.index((game, plot)) % 4]):
        rooms, days = (6, 1, 3, 12, 2)[seed], 1 + seed % 2
        made = make(game, "adventure", seed=f"{plot}-{seed}", plot=plot, rooms=rooms, days=days, party_size=2)
        assert_hangs_together(made.it)
        assert_hangs_together(made.in_language(OWN_LANGUAGE[game]).it)
        deadline = made.it["deadline"]
        assert deadline["days"] >= (days if deadline["by"] == "site" else 2 * days + 1)
        assert all(1 <= day <= days for road in ("there", "home") for day in made.it[road]["fixed_days"])


@pytest.mark.parametrize(("game", "plot"), PLOTS)
def test_a_rename_reaches_every_page_and_lasts_through_a_new_site(make, game, plot):
    language = OWN_LANGUAGE[game] if PLOTS.index((game, plot)) % 2 else "en"
    before = make(game, "adventure", language=language, plot=plot, days=1, party_size=2)
    people = [each for each in before.it["cast"] if each["member"]]
    old = [*(each["name"] for each in people), before.it["town"]["name"], before.it["site"]["name"]]
    addresses = [*(f"cast/{each['role']}" for each in people), "town", "site"]
    new = [f"Zq{letter}" for letter in "abcdefghijkl"[: len(old)]]
    save, names = before.save, {f"{it}/called": name for it, name in zip(addresses, new, strict=True)}
    # The first plot's names are given one by one, as in the app.
    for address in list(names) if is_first(game, plot) else ():
        save = before.api.with_answer(save, address, names.pop(address))
    renamed = Made(before.api, edited(save, names))
    text = renamed.text
    assert [name for name in old if name in text] == []
    assert all(name in text for name in new) and not UNRESOLVED.findall(text)

    rerolled = renamed.rerolled("site")
    assert_hangs_together(rerolled.it)
    assert rerolled.it["site"]["rooms"] != renamed.it["site"]["rooms"]
    assert [each["name"] for each in rerolled.it["cast"]] == [each["name"] for each in renamed.it["cast"]]
    assert (rerolled.it["town"], rerolled.it["truth"]) == (renamed.it["town"], renamed.it["truth"])


@pytest.mark.parametrize("game", OWN_LANGUAGE)
@pytest.mark.parametrize(
    "part", ["plot", "town", "cast/leader", "cast/patron", "there", "site/room-6", "site/map", "site/site"]
)
def test_any_reroll_keeps_the_story_true_and_what_the_game_master_said(make, game, part):
    own = {"called": "Ravnehullet", "leader_called": "Grå Maren", "town_called": "Korsvang"}
    before = make(game, "adventure", days=1, party_size=2, holds=["a tin whistle", "the bell"], **own)
    after = before.rerolled(part)
    assert_hangs_together(after.it)
    site = after.it["site"]
    assert (site["name"], site["leader"]["name"], after.it["town"]["name"]) == tuple(own.values())
    last_room = json.dumps(site["rooms"][-1]["finds"])
    assert has(last_room, "a tin whistle") and has(last_room, "the bell")


@pytest.mark.parametrize("game", OWN_LANGUAGE)
def test_a_new_site_has_its_new_name_in_every_text(make, game):
    before = make(game, "adventure", language=OWN_LANGUAGE[game], days=1, party_size=2)
    after = before.rerolled("site")
    old, new = before.it["site"]["name"], after.it["site"]["name"]
    assert old != new and old not in after.text
    assert after.text.count(new) == before.text.count(old) > 1


def test_an_unknown_plot_gets_a_suggestion(refused):
    assert "three-keys" in refused("ndd", "adventure", "--plot", "three-kyes").partition("Did you mean")[2]


@pytest.mark.parametrize(("game", "key"), PLOTS)
def test_nothing_is_rolled_that_the_plot_does_not_agree_with(make, game, key):
    plot = WORLDS[game].plots[key]
    suits = plot.site.suits
    for nth, site in enumerate(plot.site.among):
        options = {"seed": nth, "plot": key, "days": 1, "party_size": 1}
        if is_first(game, key):
            made = make(game, "adventure", **options).with_answer("site/site", site)
        else:
            made = make(game, "adventure", answers={"site/site": site}, **options)
        assert made.it["site"]["site"]["id"] == site
        rooms = made.run.items[0].site.rooms
        assert {room.place.id for room in rooms[:-1]} <= set(suits.rooms)
        found = {each.id for room in rooms for each in (room.trap, room.mystery, room.wonder) if each}
        assert found <= {*suits.traps, *suits.mysteries, *suits.wonders}
    assert not plot.town.livings or made.it["town"]["living"]["id"] in plot.town.livings
    people = {each["name"]: each for each in made.it["town"]["people"]}
    cast = [each["name"] for each in made.it["cast"]]
    assert all(people[name]["tied_to"] in cast for name in cast if name in people)
    for room in rooms:
        for member in (group.member for group in room.opponents):
            assert not (member.to_json()["tactics"] or member.to_json()["parley"])
