"""A plan's `cast`."""

import json
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
PLAN = """\
title: The bell of {town}
game: ndd
seed: bell
party_size: 2
cast:
  town: Korsvang
  bell: the church bell
  maren: {name: Grey Maren, is: troldfolk, level: 2, want: a bell of her own}
  aksel: {name: Aksel, role: miller}
sections:
  - notes: "{maren} and her goblins hold {bell}. {{maren}} is no name."
  - town: {called: "{town}", resident: [aksel]}
  - dungeon:
      rooms: 3
      occupants: goblin
      leader: maren
      holds: ["{bell}"]
  - npc: {maren}
"""


@pytest.fixture
def plan(tmp_path):
    def write(old="", new=""):
        (tmp_path / "plan.yaml").write_text(PLAN.replace(old, new), encoding="utf-8")
        return "plan.yaml"

    return write


def test_one_name_reaches_every_section_and_stays_through_a_reroll(builder, items, plan):
    assert builder("prep", plan(), "--out", "night.yaml").code == 0
    for sections in (items("render", "night.yaml"), items("reroll", "night.yaml", "section-3/room-3")):
        notes, town, site, npc = (each["items"][0] for each in sections)
        assert "Grey Maren and her goblins hold the church bell. {maren} is no name." in json.dumps(notes)
        assert (town["name"], town["people"][0]["name"]) == ("Korsvang", "Aksel")
        assert site["holds"] == ["the church bell"]
        chief = site["rooms"][-1]["opponents"][0]["member"]
        assert (chief["person"]["name"], chief["person"]["want"]) == ("Grey Maren", "a bell of her own")
        assert (chief["person"], chief["character"]) == (npc["person"], npc["character"])


@pytest.mark.parametrize(
    ("old", "new", "line", "meant"),
    [
        ("{maren} and", "{marne} and", 11, "maren"),
        ("of {town}", "of {twon}", 1, "town"),
        ('called: "{town}"', 'called: "{towm}"', 12, "town"),
        ("leader: maren", "leader: marn", 16, "maren"),
        ("leader: maren", "leader: {marn}", 16, "maren"),
        ('["{bell}"]', '["{bel}"]', 17, "bell"),
        ("npc: {maren}", "npc: marren", 18, "maren"),
        ("[aksel]", '["{axel}"]', 12, "aksel"),
        ("[aksel]", "[askel]", 12, "aksel"),
        ("a bell of her own", '"to marry {aksl}"', 8, "aksel"),
        ("is: troldfolk", "is: troldflok", 8, "troldfolk"),
        ("want: a", "wnat: a", 8, "want"),
        ("rooms: 3", "site: barow", 14, "barrow"),
    ],
)
def test_what_does_not_exist_has_its_line_and_a_suggestion(refused, plan, old, new, line, meant):
    message = refused("prep", plan(old, new))
    assert f"plan.yaml, line {line}:" in message and message.count("plan.yaml") == 1
    assert f"'{meant}'" in message.partition("Did you mean")[2].partition("?")[0]


def test_a_thing_cannot_lead(refused, plan):
    assert "line 16" in refused("prep", plan("leader: maren", "leader: bell"))


def test_a_plan_without_a_cast_keeps_its_braces(items, tmp_path):
    (tmp_path / "p.yaml").write_text('game: ndd\nsections:\n- notes: "A {riddle} and {{two}}"')
    assert "A {riddle} and {{two}}" in json.dumps(items("prep", "p.yaml"))


def test_the_example_is_true_of_its_pages(items):
    sections = {each["kind"]: each["items"][0] for each in items("prep", EXAMPLES / "korsvang.yaml")}
    site = sections["dungeon"]
    assert (site["name"], site["leader"]["name"]) == ("Ålemoders Stuer", "Grå Kirsten")
    assert "Ingrid" in json.dumps(site["rooms"][-1]["finds"])
    assert (sections["town"]["name"], sections["town"]["people"][0]["name"]) == ("Korsvang", "Aksel")
    assert sections["npc"]["person"]["name"] == "Ingrid"


def test_names_bend_and_reach_the_casts_own_texts(items, plan):
    text = PLAN.replace("a bell of her own", '"to marry {aksel}"').replace('["{bell}"]', "[bell]")
    text = text.replace("{maren} and her goblins hold {bell}.", "{bell} is {maren's}, says {aksel:he|she}.")
    notes, _, site, npc = (each["items"][0] for each in items("prep", plan(PLAN, text), "--lang", "en"))
    assert "The church bell is Grey Maren’s, says he." in json.dumps(notes, ensure_ascii=False)
    assert (site["holds"], npc["person"]["want"]) == (["the church bell"], "to marry Aksel")


def test_a_resident_is_the_same_person_as_the_npc(items, plan):
    _, town, _, npc = (each["items"][0] for each in items("prep", plan("npc: {maren}", "npc: aksel")))
    aksel = town["people"][0]
    assert (aksel["trade"], aksel["member"]["id"]) == ("miller", npc["id"])
    assert {key: aksel[key] for key in npc["person"]} == npc["person"]


def test_an_adventure_takes_the_casts_words_and_genders(items, tmp_path):
    (tmp_path / "p.yaml").write_text("""
game: ndd
seed: a
party_size: 1
cast:
  chief: {name: Grey Zorn, is: troldfolk, gender: woman, manner: Hums, want: a quiet grave}
  lost: {name: Zelda, gender: woman}
sections:
  - adventure: {leader: chief, holds: [lost], days: 1, rooms: 2}
""")
    cast = {each["role"]: each for each in items("prep", "p.yaml")[0]["items"][0]["cast"]}
    assert (cast["leader"]["gender"], cast["leader"]["manner"]) == ("woman", "Hums")
    assert cast["leader"]["want"].endswith("A quiet grave.")
    assert (cast["prize"]["name"], cast["prize"]["gender"]) == ("Zelda", "woman")


def test_nobody_in_a_booklets_town_has_a_heros_name(items, tmp_path):
    (tmp_path / "p.yaml").write_text(
        "game: ndd\nseed: a\nparty_size: 12\nsections: [{town: {count: 3}}, {dungeon: {rooms: 1}}]"
    )
    towns, fight = (each["items"] for each in items("prep", "p.yaml"))
    heroes = {each["name"].split()[0] for each in fight[0]["party"]}
    assert heroes.isdisjoint(each["name"].split()[0] for town in towns for each in town["people"])
