"""Towns, in both games."""

import json

import pytest

from builder.api import generate
from tests.engine.stories.test_plots import OWN_LANGUAGE, UNRESOLVED

SIZES = ("hamlet", "village", "town")
games = pytest.mark.parametrize("game", OWN_LANGUAGE)


@games
@pytest.mark.parametrize("size", SIZES)
def test_a_town_has_all_that_a_party_asks_for(make, game, size):
    for seed in range(6):
        town = make(game, "town", seed=seed, language=("en", OWN_LANGUAGE[game])[seed % 2], size=size).it
        assert not UNRESOLVED.findall(json.dumps(town, ensure_ascii=False))
        assert town["sight"] and town["living"]["text"] and town["trouble"]["text"]
        names = [each["name"] for each in town["people"]]
        assert 5 <= len(set(names)) == len(names) <= 8
        for each in town["people"]:
            assert each["role"] and each["manner"] and each["want"] and each["tie"] and each["member"]
            assert each["tied_to"] in set(names) - {each["name"]}
        keepers = [town["inn"]["keeper"], town["buyer"]["name"], *(each["keeper"] for each in town["shops"])]
        assert {*keepers, *(each["name"] for each in town["healing"])} <= set(names)
        stock = [ware for shop in town["shops"] for ware in shop["stock"]]
        assert [ware["id"] for ware in stock].count("rations") == 1
        assert all(ware["price"] > 0 for ware in stock)
        assert town["healing"] and town["hirelings"]
        assert {each["true"] for each in town["rumours"]} == {True, False}
        assert len({each["text"] for each in town["rumours"]}) == 6


@games
def test_a_larger_place_has_more_and_dearer_things_and_pays_better(make, game):
    def figures(size):
        towns = [make(game, "town", seed=seed, size=size).it for seed in range(4)]
        prices = [ware["price"] for town in towns for shop in town["shops"] for ware in shop["stock"]]
        return len(prices), max(prices), towns[0]["buyer"]["purse"], towns[0]["inhabitants"]

    assert all(a < b < c for a, b, c in zip(*map(figures, SIZES), strict=True))


@games
@pytest.mark.parametrize("part", ["person-3", "inn", "living", "size"])
def test_the_game_masters_town_stays_through_a_reroll(make, game, part):
    own = {"called": "Korsvang", "trouble": "The bell is gone.", "resident": ["Aksel: smith: his book back"]}
    before = make(game, "town", **own)
    after = before.rerolled(part).it
    assert after != before.it
    assert (after["name"], after["trouble"]["text"]) == ("Korsvang", "The bell is gone.")
    aksel = after["people"][0]
    assert (aksel["name"], aksel["want"]) == ("Aksel", "his book back")
    assert "Aksel" in [each["keeper"] for each in after["shops"]]


@games
def test_a_renamed_person_is_renamed_in_ties_shops_and_rumours(make, game):
    made = make(game, "town", size="town")
    for nth, person in enumerate(made.it["people"], 1):
        text = made.with_answer(f"person-{nth}/called", "Zq").text
        assert "Zq" in text and person["name"] not in text


@games
def test_every_trade_can_be_an_npc(make, game):
    trades = generate(game, "character", seed="test").content.trades
    assert {"innkeeper", "smith", "priest"} <= set(trades)
    for key in {each.npc for each in trades.values()}:
        assert make(game, "npc", name=key).it["attacks"]
    for name in ("innkeeper", "smith"):
        assert make(game, "npc", name=name).it["person"]["want"]


def test_an_unknown_size_gets_a_suggestion(refused):
    assert "Did you mean 'village'" in refused("omen", "town", "--size", "vilage")


def test_a_renamed_person_stays_when_the_town_shrinks(make):
    made = make("ndd", "town", size="town").with_answer("person-8/called", "Zed").rerolled("size")
    assert made.it["size"]["id"] != "town" and made.it["people"][-1]["name"] == "Zed"
