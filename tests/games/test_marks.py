"""† marks our rules and figures, and never the books' names or figures."""

import re

import pytest

from builder.api import generate, render

NDD_NAMES = "Daggert Spyd Økse Kølle Hammer Sværd Bue Armbrøst Nekromanti Alkymi Dragen Halvingnatur Amokløb"
OMEN_NAMES = "Svärd Dolk Soldat Bonde Stadig Kvick Brutal Slagsmål Skarpskytt Sejd Vaksamhet Spåra"


def page(game, kind, form="text", /, **options):
    return " ".join(render(generate(game, kind, options, seed="test"), form).decode().split())


@pytest.mark.parametrize("form", ["text", "html"])
@pytest.mark.parametrize(
    ("game", "kind", "options"),
    [
        ("ndd", "character", {"count": 21, "level": 2}),
        ("ndd", "npc", {"name": "dvaerg", "count": 4}),
        ("ndd", "npc", {"name": "troldfolk", "count": 4}),
        ("ndd", "npc", {"name": "ork"}),
        ("ndd", "reference", {"full": True}),
        ("omen", "character", {"count": 20, "ep": 30}),
        ("omen", "npc", {"name": "soldat", "ep": 30}),
        ("omen", "reference", {"full": True}),
    ],
)
def test_no_name_from_a_book_is_marked(game, kind, options, form):
    text = page(game, kind, form, **options)
    names = (NDD_NAMES if game == "ndd" else OMEN_NAMES).split()
    assert [name for name in names if f" {name}†" in text or f">{name}†" in text] == []


def test_the_house_figures_of_a_books_weapon_are_marked():
    assert re.search(r"Hammer: \+\d, skade 1t8\S*†", page("ndd", "npc", name="dvaerg", weapon="hammer"))
    assert "Svärd 10, Skadebonus +1†" in page("omen", "npc", name="soldat")


def test_only_the_figures_that_the_book_states_for_the_bonde_are_unmarked():
    bonde = page("omen", "npc", name="bonde")
    assert "Hälsa†" not in bonde
    assert "Kamp 4 · Smidighet 4†" in bonde
    assert "Hälsa†" in page("omen", "npc", name="soldat")
    assert "Hälsa†" in page("omen", "npc", name="bonde", ep=30)


def test_a_rule_of_ours_under_a_books_name_is_marked():
    sheet = page("ndd", "character", **{"class": "halving"})
    assert "+2 til at liste og gemme dig." in sheet.partition("Særlige evner†")[2].partition("Udstyr")[0]
    assert "+2 på Gard när du lägger Motvärn.†" in page("omen", "list", kind="weapons")


def test_skills_and_talents_whose_whole_effect_is_in_the_wiki_are_the_books():
    omen = generate("omen", "reference").content
    skills = [omen.skills[key] for key in ("beslutsam", "inbrott", "noggrann", "hantverk", "vaksamhet")]
    for each in (*skills, omen.talents["silvertunga"], omen.talents["skarskada"]):
        assert (each.source, each.mark, each.mark_on("text")) == ("book", "", "")
