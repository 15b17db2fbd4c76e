import re

import pytest

SIZES = {
    -2: "Räv katt småbarn",
    -1: "Skogstroll barn get hund",
    0: "Människa Varg",
    1: "Gråtroll Ulv åsna",
    2: "Bergsrese Skoll Grip hest Häst",
    3: "Blotrese Garm Sjöorm",
    4: "Istroll",
    5: "Hrimturse",
    6: "Skogsjätte Skuugadrake",
}


@pytest.fixture
def horde(items):
    def run(name, count, *hits, shooters=None):
        options = [word for hit in hits for word in ("--hit", hit)]
        options += ["--shooters", shooters] if shooters else []
        (made,) = items("omen", "horde", name, "--count", count, *options)
        assert (made["count"], made["member"]["id"]) == (count, name)
        return made["strain"], made["standing"], made["kamp_bonus"], made["strain_factor"]

    return run


def test_the_soldat_keeps_the_books_figures(roll):
    for soldat in roll("npc", name="soldat", count=100):
        parts = [(part["label"], part["value"]) for part in soldat.attacks[0].value["parts"]]
        assert (soldat.ep, soldat.source) == (10, "book")
        assert sorted(parts) == [("Kamp", 5), ("Närkamp", 2), ("Svärd", 3)]


def test_the_bonde_keeps_the_books_figures(roll):
    for bonde in roll("npc", name="bonde", count=100):
        assert [(part["label"], part["value"]) for part in bonde.gard["parts"]] == [("Kamp", 4), ("Dolk", 2)]
        assert (bonde.ep, bonde.health["total"]) == (10, 8)


def test_a_gratroll_has_kamp_7(roll):
    trolls = roll("npc", name="gråtroll", count=100)
    assert {(each.ep, each.size, each.attributes["kamp"]["total"]) for each in trolls} == {(10, 1, 7)}


@pytest.mark.parametrize("size", SIZES)
def test_every_creature_of_the_size_table(roll, size):
    for name in SIZES[size].split():
        (creature,) = roll("npc", name=name)
        assert (creature.size, creature.source) == (size, "book")


def test_those_who_talk_are_somebody(roll):
    person = roll("npc", name="stadsvakt")[0].person
    assert person.name and person.manner and person.want
    assert roll("npc", name="varg")[0].person is None


def test_a_blocks_odds_are_against_a_usual_gard(items):
    (soldat,) = items("omen", "npc", "soldat")
    assert soldat["odds_against"] == 9
    assert soldat["attacks"][0]["odds"] == {
        "vml": "3/64",
        "ml": "3/16",
        "dl": "21/64",
        "l": "9/32",
        "vl": "5/32",
    }


@pytest.mark.parametrize(
    ("name", "weapon", "attacks", "shield"),
    [
        ("soldat", "Dagger", ["dolk"], 0),
        ("stadsvakt", "yxa", ["yxa"], 3),
        ("stadsvakt", "pilbåge", ["pilbage", "obevapnad"], 0),
        ("varg", "svard", ["svard", "bett"], 0),
        ("varg", "bett", ["bett"], 0),
    ],
)
def test_anyone_can_be_rearmed(items, name, weapon, attacks, shield):
    (npc,) = items("omen", "npc", name, "--weapon", weapon)
    assert ([line["id"] for line in npc["attacks"]], npc["against_shots"]) == (attacks, shield)
    assert [thing["id"] for thing in npc["gear"]].count(attacks[0]) == 1


def test_an_unknown_name_gets_a_suggestion(refused):
    assert "Did you mean" in refused("omen", "npc", "soldta")
    assert "Did you mean" in refused("omen", "horde", "soldat", "--count", 2, "--weapon", "pilbog")


@pytest.mark.parametrize(
    ("count", "bonus", "factor"),
    [(1, 0, 1), (2, 3, 1.5), (3, 3, 1.5), (4, 6, 2), (7, 6, 2), (8, 9, 2.5), (100, 9, 2.5)],
)
def test_a_horde_uses_the_highest_row_it_reaches(horde, count, bonus, factor):
    assert horde("bonde", count) == ([0] * count, count, bonus, factor)


@pytest.mark.parametrize(
    ("count", "hits", "shooters", "after"),
    [
        pytest.param(2, [10], None, ([9, 6], 1, 0, 1), id="the book's two bonder"),
        pytest.param(7, [20], 3, ([9, 9, 12, 0, 0, 0, 0], 4, 6, 2), id="the book's three shooters"),
        pytest.param(2, [5], None, ([8, 0], 2, 3, 1.5), id="rounded up, and standing at Halsa"),
        pytest.param(4, [5, 5, 3], None, ([9, 9, 5, 0], 2, 3, 1.5), id="the row is looked up after each hit"),
        pytest.param(2, [30], None, ([9, 36], 0, 0, 1), id="the last takes the rest"),
        pytest.param(2, [12, 4], None, ([9, 13], 0, 0, 1), id="with nobody standing it is x1"),
        pytest.param(8, [20], 1, ([20, *[0] * 7], 7, 6, 2), id="one shooter reaches one"),
        pytest.param(2, [10], 12, ([9, 6], 1, 0, 1), id="more shooters than members"),
        pytest.param(4, [14, 14], 2, ([9, 12, 9, 12], 0, 0, 1), id="each volley finds new members"),
        pytest.param(3, [0], None, ([0, 0, 0], 3, 3, 1.5), id="no strain"),
    ],
)
def test_hits_on_a_horde(horde, count, hits, shooters, after):
    assert horde("bonde", count, *hits, shooters=shooters) == after


def test_the_shooters_table_replaces_the_kamp_bonus(items):
    (made,) = items("omen", "horde", "soldat", "--count", 12, "--weapon", "pilbage")
    bow = made["member"]["attacks"][0]
    assert bow["ranges"] == {"5": 6, "10": 9, "20": 12}
    assert (bow["value"]["total"], made["shooting_bonus"], made["kamp_bonus"]) == (8, 15, 9)
    steps = [(step["most"], step["least"], step["attacks"][0] - 8) for step in made["steps"]]
    assert steps == [(12, 12, 15), (11, 8, 12), (7, 6, 9), (5, 4, 6), (3, 2, 3), (1, 1, 0)]


def test_a_pack_has_its_formation_bonus_until_one_is_left(roll):
    (pack,) = roll("horde", name="varg", count=4)
    # Kamp 5, Närkamp 2 and a bite of 2; Flockjakt gives 1.
    assert [step.attacks for step in pack.steps] == [[9 + 6 + 1], [9 + 3 + 1], [9]]


@pytest.mark.parametrize("option", [("--hit", -1), ("--shooters", 0), ("--ep", 101)])
def test_impossible_hordes_are_refused(refused, option):
    assert str(option[1]) in refused("omen", "horde", "bonde", "--count", 2, *option)


def test_a_horde_has_its_own_initiative_and_odds_as_it_shrinks(items):
    """The Bonde's Kamp 4 and dagger 2, and an Antalsbonus of 9, 6, 3 and 0, against Gard 9."""
    (horde,) = items("omen", "horde", "bonde", "--count", 8)
    assert [step["initiative"] for step in horde["steps"]] == [13, 10, 7, 4]
    # VL takes 8, 11, 14 and 17 on 2T8.
    assert [step["odds"][0]["vl"] for step in horde["steps"]] == ["43/64", "21/64", "3/32", "0/1"]
    assert horde["member"]["initiative"]["total"] == 4


@pytest.mark.parametrize(("hits", "figures"), [((), "13 15 13"), (("--hit", 4), "10 12 10")])
def test_a_hordes_block_shows_the_figures_that_it_has_now(builder, hits, figures):
    page = builder("omen", "horde", "bonde", "--count", 8, *hits, "--format", "text").out
    assert f"- {figures} 3 0 8 " in " ".join(page.split())


@pytest.mark.parametrize(
    ("name", "count", "rule", "standing"),
    [
        ("bonde", 8, "Flyr när den första blir Skadad", 7),
        ("soldat", 5, "Flyr när hälften är Skadade", 2),
        ("stratrovare", 5, "Flyr när 2 är Skadade", 3),
        ("draug", 5, "Flyr inte", None),
    ],
)
def test_morale_is_told_in_what_a_hordes_boxes_count(builder, items, name, count, rule, standing):
    command = ("omen", "horde", name, "--count", count)
    assert items(*command)[0]["flees_with"] == standing
    assert rule in builder(*command, "--format", "text").out


@pytest.mark.parametrize(
    ("entry", "morale"),
    [
        ("hare: {name: Hare, attributes: [smidighet], kit: [[nafs]], tactics: Flyr genast.}", []),
        ("hare: {name: Hare, attributes: [smidighet], kit: [[nafs]], flees_at: 2}", ["när 2 är Skadade"]),
        ("bjorn: {extend: true, tactics: Flyr genast.}", []),
    ],
)
def test_a_packs_opponent_is_given_no_morale_that_the_pack_did_not_state(builder, tmp_path, entry, morale):
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours/pack.yaml").write_text("id: ours\ngame: omen\n")
    (tmp_path / "ours/content.yaml").write_text(f"creatures:\n  {entry}\n", encoding="utf-8")
    finished = builder("omen", "npc", entry.split(":")[0], "--pack", "ours", "--format", "text")
    assert (finished.code, re.findall(r"Mod\S*: Flyr (.*)\.", finished.out)) == (0, morale)


def test_no_tactics_wait_for_a_state_that_a_hordes_boxes_never_reach(content):
    assert [key for key, each in content.opponents.items() if "Sänkt" in each.tactics] == []


def test_no_description_names_a_weapon_that_may_be_swapped(content):
    arms = [each.name.lower() for each in content.weapons.values() if not each.natural]
    for each in content.opponents.values():
        assert not set(arms) & set(re.findall(r"\w+", each.text.lower())), each.id
