"""A character file or a campaign's person, where an opponent can stand."""

import pytest

from tests.engine.stories.test_plots import OWN_LANGUAGE

games = pytest.mark.parametrize("game", OWN_LANGUAGE)


@pytest.fixture
def maren(builder, game, tmp_path):
    rank = ("--level", 3) if game == "ndd" else ("--ep", 30)
    made = builder(game, "character", "--name", "Grey Maren", *rank, "--seed", "m", "--out", "maren.yaml")
    assert made.code == 0, made.err
    return tmp_path / "maren.yaml"


def figures(game, it):
    """What a sheet and a stat block both have."""
    if game == "ndd":
        return (it.get("character") or it)["scores"], (it.get("character") or it)["level"]
    return {key: each["total"] for key, each in it["attributes"].items()}, it["ep"]


@games
def test_a_hero_has_the_same_figures_as_an_npc(items, game, maren):
    [hero], [npc] = items("render", maren), items(game, "npc", maren)
    assert npc["person"]["name"] == "Grey Maren"
    assert figures(game, npc) == figures(game, hero)


@games
def test_a_leader_from_a_file_outlives_the_file_and_every_reroll(make, items, game, maren):
    [hero] = items("render", maren)
    sites = [make(game, kind, rooms=3, leader="maren.yaml") for kind in ("dungeon", "adventure")]
    maren.unlink()
    dungeon, adventure = sites[0].rerolled("room-3").it, sites[1].rerolled("site").rerolled("plot").it
    for site in (dungeon, adventure["site"]):
        first = site["rooms"][-1]["opponents"][0]
        assert (site["leader"]["name"], first["count"]) == ("Grey Maren", 1)
        assert figures(game, first["member"]) == figures(game, hero)


@games
def test_a_campaigns_person_is_part_of_an_encounter(builder, items, game):
    foe = "goblin" if game == "ndd" else "varg"
    builder(game, "npc", "smith", "--called", "Aksel", "--out", "aksel.yaml")
    builder("campaign", "new", "c.saga", "--game", game)
    assert builder("campaign", "add", "c.saga", "aksel.yaml").code == 0
    groups = items(game, "encounter", "--with", "c.saga#Aksel", "--with", f"{foe}:2")[0]["opponents"]
    assert [each["count"] for each in groups] == [1, 2]
    assert groups[0]["member"]["person"] == items("render", "aksel.yaml")[0]["person"]


@pytest.mark.parametrize("game", ["ndd"])
def test_a_file_that_cannot_serve_is_refused_with_the_cause(builder, refused, game, maren):
    builder("ndd", "character", "--count", 2, "--out", "two.yaml")
    assert "FILE#name" in refused("ndd", "dungeon", "--leader", "two.yaml")
    assert "nd&d" in refused("omen", "dungeon", "--leader", maren)
    assert "nobody.yaml" in refused("ndd", "npc", "nobody.yaml")
    assert "keeps the figures" in refused("ndd", "npc", maren, "--weapon", "bue")


def test_a_name_in_any_script_will_do(builder, items):
    builder("ndd", "character", "--name", "샌먕엉", "--out", "hero.yaml")
    assert items("ndd", "npc", "hero.yaml")[0]["person"]["name"] == "샌먕엉"
