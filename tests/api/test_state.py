"""A hero's id, and what changes in play."""

import re
from pathlib import Path

import pytest

from builder.api import Settings, generate, level_up, open_run, render, reroll, with_answer, with_roll
from tests.viewers import fields_of, fill_in

HEAD = "format_version: 1\ngame: {game}\nkind: character\nseed: test\nitems:\n- name: Astrid\n"
# Level 5: 5 × 6 + 14 hit points; two slots of strength 1, and Bringe balance twice a day.
PRIEST = """\
  class: helligfolk
  level: 5
  scores: {str: 10, int: 10, wis: 15, dex: 10, con: 14, cha: 10}
  spells: {cult: lygtedommeren}
"""
WARRIOR = "  archetype: kampe\n  weapon: svard\n  gear: [dolk, dolk]\n"
NDD_STATE = (
    "  hp: 9\n  spent-slots: {1: 2}\n  spent-uses: {Bringe balance: 1}\n  chosen-spells: [efterlysning]\n"
)
OMEN_STATE = (
    "  skada: 13\n  utmattning: 2\n  raud: 1\n  mana: 0\n  complications: 2\n  wear: {Svärd: 1, dolk#2: 2}\n"
)


def written(game, lines=""):
    Path("hero.yaml").write_text(
        HEAD.format(game=game) + (PRIEST if game == "ndd" else WARRIOR) + lines, "utf-8"
    )
    return "hero.yaml"


def test_a_new_hero_is_whole_and_active(items):
    [priest], [warrior] = (items("render", written(game)) for game in ("ndd", "omen"))
    assert priest["state"] == {
        "status": "active",
        "rations": 7,
        "hit_points": priest["hit_points"]["total"],
        "spent_slots": [0] * 5,
        "spent_uses": {},
        "chosen_spells": [],
    }
    assert warrior["state"] == {
        "status": "active",
        "rations": 5,
        "skada": 0,
        "utmattning": 0,
        "raud": 6,
        "mana": warrior["mana"]["total"],
        "complications": 0,
        "wear": {},
    }


@pytest.mark.parametrize(
    ("game", "lines", "shown"),
    [
        ("ndd", NDD_STATE, ["Hit points 9 /", "2 a day, 2 spent", "a day, 1 spent", "chosen today"]),
        ("omen", OMEN_STATE, ["Skada 13", "Utmattning 2", "Raud 1 / 6", "Mana 0 /", "Komplikationspoäng 2"]),
    ],
)
def test_the_state_shows_as_text(builder, game, lines, shown):
    file = written(game, lines + "  status: away\n  rations: 3\n")
    text = builder("render", file, "--format", "text", "--lang", "en").out
    assert [each for each in (*shown, "· away", "Rations 3") if each not in text] == []


@pytest.mark.parametrize(
    ("game", "lines", "ticks"), [("ndd", NDD_STATE, 4), ("omen", OMEN_STATE, 13 + 2 + 5 + 2 + 3)]
)
def test_the_state_shows_on_paper(builder, game, lines, ticks):
    run = open_run(written(game, lines + "  status: dead\n"), Settings(language="en"))
    html = render(run, "html").decode()
    assert html.count("■") == ticks + (run.items[0].mana["total"] if game == "omen" else 0)
    assert "<b>dead</b>" in html


@pytest.mark.parametrize(
    ("game", "lines"), [("ndd", NDD_STATE), ("omen", OMEN_STATE), ("omen", "  skada: 99\n")]
)
def test_the_state_comes_back_from_a_fillable_sheet(builder, items, game, lines):
    builder("render", written(game, lines), "--fillable", "--out", "hero.pdf")
    assert items("render", "hero.pdf") == items("render", "hero.yaml")


def test_what_is_cleared_or_changed_in_a_pdf_stays_so(builder, items):
    builder("render", written("omen", OMEN_STATE), "--fillable", "--out", "hero.pdf")
    cleared = [
        name for name in fields_of("hero.pdf") if name.startswith(("0-1:skada", "0-1:raud", "0-1:wear-svard"))
    ]
    fill_in("hero.pdf", dict.fromkeys([*cleared, *(f"0-1:complications-{nth}" for nth in (3, 4, 5))], True))
    state = items("render", "hero.pdf")[0]["state"]
    assert (state["skada"], state["utmattning"], state["raud"], state["complications"]) == (0, 2, 6, 5)
    assert state["wear"] == {"dolk#2": 2}


@pytest.mark.parametrize("typed", ["ca. 9", "999"])
def test_hit_points_that_are_no_such_number_stay_as_they_were_typed(builder, items, typed):
    builder("render", written("ndd", "  hp: 3\n"), "--fillable", "--out", "hero.pdf")
    fill_in("hero.pdf", {"0-1:hit-points": typed})
    assert items("level-up", "hero.pdf")[0]["play"]["fields"] == {"hit-points": typed}


def test_an_answer_is_newer_than_what_an_old_sheet_held(items):
    assert (
        items("render", written("ndd", "  hp: 9\n  sheet: {hit-points: 4}\n"))[0]["state"]["hit_points"] == 9
    )


def test_a_thing_that_wear_has_ruined_is_not_fought_with(items):
    [hero] = items("render", written("omen", "  wear: {svard: 2}\n"))
    assert [attack["id"] for attack in hero["attacks"]] == ["dolk"]


@pytest.mark.parametrize(
    ("game", "line", "says"),
    [
        ("ndd", "hp: 999", "hp: It must be from -14 to"),
        ("ndd", "status: asleep", "active, away, retired, dead"),
        ("ndd", "spent-slots: {1: 3}", "from 0 to 2"),
        ("ndd", "spent-slots: {5: 1}", "no slots of strength '5'"),
        ("ndd", "spent-uses: {amokloeb: 1}", "Choose from: bringe-balance"),
        ("ndd", "chosen-spells: [ildtunge]", "no spell 'ildtunge'"),
        ("ndd", "skada: 2", "answers no question"),
        ("omen", "raud: 7", "from 0 to 6"),
        ("omen", "wear: {yxa: 1}", "no thing called 'yxa'"),
    ],
)
def test_a_state_that_cannot_be_is_refused_at_its_line(refused, game, line, says):
    file = written(game, f"  {line}\n")
    number = len(Path(file).read_text("utf-8").splitlines())
    assert re.search(f"line {number}: .*{says}", refused("render", file))


def test_the_state_gives_way_to_a_change(builder):
    save = with_roll(open_run(written("ndd", NDD_STATE.replace("hp: 9", "hp: 30"))).save)
    [hero] = open_run(with_answer(with_answer(save, "class", "troldfolk"), "level", 1)).items
    assert hero.state.hit_points == hero.hit_points["total"] < 30
    assert (hero.state.spent_uses, hero.state.chosen_spells) == ({}, [])


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_an_id_outlasts_renaming_rerolls_and_levels(game):
    run = generate(game, "character", seed="a").built()
    save = with_answer(run.saved(), "name", "Another")
    save = level_up(reroll(save, "gear").run.saved()).run.saved()
    assert open_run(save).items[0].id == run.items[0].id


def test_heroes_have_different_ids_and_a_whole_reroll_is_a_new_hero():
    run = generate("ndd", "character", {"count": 200}, seed="a")
    assert len({hero.id for hero in run.items}) == 200
    two = generate("ndd", "character", {"count": 2}, seed="a").built()
    first, second = reroll(two.saved(), "2").run.items
    assert (first.id == two.items[0].id, second.id == two.items[1].id) == (True, False)


def test_an_id_picks_a_hero(builder, items):
    builder("ndd", "character", "--count", 3, "--out", "party.yaml")
    hero = items("render", "party.yaml")[1]
    assert items("render", f"party.yaml#{hero['id']}") == [hero]


def test_a_renamed_hero_is_not_counted_twice(builder, refused):
    Path("heroes").mkdir()
    builder("ndd", "character", "--name", "Astrid", "--out", "heroes/a.yaml")
    Path("heroes/b.yaml").write_text(
        Path("heroes/a.yaml").read_text("utf-8").replace("Astrid", "Åse"), "utf-8"
    )
    assert "have the same id" in refused("ndd", "dungeon", "--party", "heroes")
    assert "have the same id" in refused("award", "heroes/a.yaml", "heroes/b.yaml", "--xp", 1)


def test_a_hero_who_is_not_active_takes_no_part(builder, items):
    file = written("ndd", "  status: dead\n- {name: Bjørn, level: 1}\n")
    assert [hero["xp"] for hero in items("award", file, "--xp", 100)] == [6000, 100]
    assert [hero["level"] for hero in items("level-up", file)] == [5, 2]
    assert [hero["name"] for hero in items("ndd", "dungeon", "--rooms", 1, "--party", file)[0]["party"]] == [
        "Bjørn"
    ]
    assert items("award", f"{file}#Astrid", "--xp", 100)[0]["xp"] == 6100


def test_a_name_with_a_no_break_space_is_the_same_hero():
    plain, pasted = (generate("ndd", "character", {"name": f"Bjørn{gap}Kær"}, seed="a") for gap in " \u00a0")
    assert (pasted.items[0].name, pasted.items[0].id) == ("Bjørn Kær", plain.items[0].id)
