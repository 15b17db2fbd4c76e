"""Rolls from a hero's sheet, against the rule texts."""

import re

import pytest

from builder.api import InputError, Save

HEROES = """
format_version: 1
game: ndd
kind: character
seed: test
items:
- {name: Mester, class: lykkeridder, level: 9, scores: "14,10,10,10,12,10", weapon: hammer}
- {name: Skytte, class: halving, level: 3, scores: "10,10,10,10,10,10", weapon: bue}
- {name: Svag, class: eventyrer, scores: "3,10,10,14,10,10", weapon: daggert}
"""


@pytest.fixture
def ndd(begin):
    campaign = begin()
    campaign.add([Save.loads(HEROES)])
    return campaign


def throws(campaign, name, number, count=80, **options):
    found = [campaign.roll(name, number, seed=str(seed), **options) for seed in range(count)]
    for each in found:
        assert each.total == kept(each) + sum(part["value"] for part in each.parts)
    return found


def kept(throw):
    return sum(throw.faces) - sum(throw.dropped)


def showing(campaign, name, number, face, **options):
    found = (campaign.roll(name, number, seed=str(seed), **options) for seed in range(500))
    return next(each for each in found if kept(each) == face)


def figure(line):
    return int(re.search(r"(?:Damage|Strain) (\d+) \(", line)[1])


def test_a_check_succeeds_on_the_dc_and_knows_no_natural_1_or_20(ndd):
    # A score of 14 gives +1.
    assert all(each.good == (kept(each) + 1 >= 10) for each in throws(ndd, "Mester", "str", against=10))
    assert showing(ndd, "Mester", "str", 1, against=2).good
    assert showing(ndd, "Mester", "str", 20, against=22).good is False
    assert ndd.roll("Mester", "str")[6:8] == ("", None)
    assert ndd.roll("Mester", "str", seed="a") == ndd.roll("Mester", "str", seed="a")
    assert ndd.version() == 2


def test_an_attack_misses_on_1_and_is_extreme_on_20(ndd):
    assert showing(ndd, "Astrid", "attack-0", 1, against=-5).outcome == "Miss"
    assert showing(ndd, "Astrid", "attack-0", 19, against=40).lines == []
    assert showing(ndd, "Astrid", "attack-0", 20, against=40).outcome == "Extreme success"
    assert showing(ndd, "Mester", "attack-0", 19, against=40).outcome == "Extreme success"


def test_skytte_sets_off_the_bows_4_more_damage_on_a_19_that_hits(ndd):
    assert showing(ndd, "Skytte", "attack-0", 19, against=40).good is False
    plain, bullseye = showing(ndd, "Skytte", "attack-0", 19, against=10).lines
    assert figure(bullseye) == figure(plain) + 4


@pytest.mark.parametrize(("advantage", "pick"), [(1, max), (3, max), (-1, min)])
def test_advantage_is_the_better_of_two_dice(ndd, advantage, pick):
    for each in throws(ndd, "Astrid", "dex", 10, advantage=advantage):
        assert (len(each.faces), kept(each)) == (2, pick(each.faces))


def test_snigangreb_rolls_damage_twice_with_advantage(ndd):
    assert [len(showing(ndd, "Svag", "attack-0", 15, advantage=each).lines) for each in (0, 1)] == [1, 2]


def test_damage_is_at_least_1_and_a_thrown_weapon_goes_by_dexterity(ndd):
    assert {each.total for each in throws(ndd, "Svag", "damage-0", 30)} == {1, 2}
    numbers = ndd.standing("Svag").numbers
    assert (numbers["attack-0"].shown, numbers["thrown-0"].shown) == ("−2", "+1")


def test_initiative_is_a_bare_d10_and_the_actions_value(ndd):
    throw = ndd.roll("Svag", "initiative")
    assert (throw.dice, throw.parts) == ("1d10", [])
    assert [int(each.split()[-1]) - throw.total for each in throw.lines] == [0, 2, 3, 4, 6, 7]


@pytest.mark.parametrize(
    ("number", "options", "address"),
    [
        ("defence", {}, "number"),
        ("attack-9", {}, "number"),
        ("healing", {"advantage": 1}, "advantage"),
        ("str", {"advantage": 99}, "advantage"),
        ("initiative", {"against": 5}, "against"),
        ("str", {"against": "high"}, "against"),
    ],
)
def test_what_the_rules_do_not_roll_is_refused(begin, number, options, address):
    with pytest.raises(InputError) as refusal:
        begin().roll("Astrid", number, **options)
    assert refusal.value.problems[0].address == address


def test_an_omen_attack_gives_its_bands_damage_dice(begin):
    campaign = begin("omen")
    numbers = campaign.standing("Bj").numbers
    value, bonus = (numbers[key].stat["total"] for key in ("attack-0", "damage-0"))
    bands = [(14, "Great success", 3), (11, "Success", 2), (8, "Partial success", 2), (5, "Failure", 1)]
    seen = set()
    for each in throws(campaign, "Bj", "attack-0", against=value):
        assert (each.dice, each.total) == ("2d8", sum(each.faces))
        _, name, dice = next((band for band in bands if each.total >= band[0]), (0, "Bad failure", 0))
        assert (each.outcome, len(each.lines)) == (name, 2 if dice else 1)
        if dice:
            faces = re.search(r"d6: ([\d +]+)", each.lines[1])[1].split(" + ")
            assert (len(faces), "dropped" in each.lines[1]) == (dice, each.total >= 11)
            assert figure(each.lines[1]) == sum(int(face) + bonus for face in faces)
        seen.add(name)
    assert len(seen) == 5


def test_more_strain_than_halsa_is_4_off_and_fordel_adds_dice(begin):
    campaign = begin("omen")
    whole = campaign.roll("Bj", "check-vaksamhet", seed="a").total
    campaign.adjust("Bj", "skada", campaign.standing("Bj").numbers["health"].stat["total"])
    assert campaign.roll("Bj", "check-vaksamhet", seed="a").total == whole
    campaign.adjust("Bj", "utmattning", 1)
    assert campaign.roll("Bj", "check-vaksamhet", seed="a").total == whole - 4
    for each in throws(campaign, "Bj", "kamp", 10, advantage=2):
        assert (len(each.faces), kept(each)) == (4, sum(sorted(each.faces)[2:]))


def test_a_shot_meets_the_nearest_ranges_motstand_unless_another_is_given(begin):
    campaign = begin("omen")
    campaign.buy("Astrid", "longbow", price=0)
    campaign.wield("Astrid", "longbow")
    given, usual = (campaign.roll("Astrid", "attack-0", seed="a", against=each) for each in (0, None))
    assert given.total - usual.total == 6
    assert not any(campaign.standing("Astrid").numbers[key].rolls for key in ("gard", "ducka", "initiative"))
