"""Any seed gives a legal character who makes sense."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.api import generate

KEY_SCORE = {
    "lykkeridder": "str",
    "eventyrer": "dex",
    "helligfolk": "wis",
    "troldfolk": "int",
    "dvaerg": "str",
    "halving": "dex",
    "bersaerker": "str",
    "snigmorder": "dex",
}
seeds = st.text(min_size=1).filter(lambda seed: seed.isprintable() and seed.strip())


def stats_in(value):
    if isinstance(value, dict):
        yield from [value] if "parts" in value else stats_in(list(value.values()))
    elif isinstance(value, list):
        for each in value:
            yield from stats_in(each)


@settings(max_examples=10)
@given(seeds, st.integers(1, 10))
def test_any_seed_gives_a_sensible_party(made, ndd, seed, level):
    for hero in made("character", seed=seed, level=level, count=7):
        scores, gear = hero["scores"], [each["id"] for each in hero["gear"]]
        assert all(3 <= score <= 18 for score in scores.values())
        if key := KEY_SCORE.get(hero["path"] or hero["class"]):
            assert scores[key] == max(scores.values())
        for stat in stats_in(hero):
            assert stat["total"] == sum(part["value"] for part in stat["parts"])
        for ids in (gear, [each["id"] for each in hero["features"]]):
            assert len(set(ids)) == len(ids)
        assert hero["gold"] >= 0
        assert hero["weapons"][0]["id"] != "ubevaebnet"
        assert any(key in ndd.armour for key in gear) == (hero["class"] != "troldfolk")
        assert not ("skjold" in gear and ndd.weapons[hero["weapons"][0]["id"]].two_handed)
        strengths = {each["id"]: each["strength"] for each in hero["spells"]}
        prepared = Counter(strengths[key] for key in hero["prepared"])
        assert [prepared[strength] for strength in range(1, 6)] == hero["spell_slots"]
        assert all(each["school"] == hero["school"]["id"] for each in hero["spells"])


@pytest.mark.parametrize(
    ("options", "weapons"),
    [
        ({"class": "dvaerg"}, {"oekse", "hammer", "bredoekse", "mukkert"}),
        ({"class": "halving"}, {"bue"}),
        ({"path": "snigmorder", "scores": "9,9,9,17,9,9"}, {"bue", "langbue"}),
        ({"path": "snigmorder", "scores": "17,9,9,9,9,9"}, {"kortsvaerd", "daggert"}),
        ({"path": "bersaerker"}, {"oekse", "bredoekse", "morgenstjerne"}),
        ({"class": "lykkeridder", "scores": "8,9,9,17,9,9"}, {"bue", "langbue"}),
        ({"class": "helligfolk", "scores": "9,9,9,13,9,9"}, {"morgenstjerne", "hammer", "spyd"}),
    ],
)
def test_the_weapon_in_hand_suits_scores_and_abilities(made, options, weapons):
    assert {hero["weapons"][0]["id"] for hero in made("character", count=25, **options)} <= weapons


@pytest.mark.parametrize("level", [1, 6])
def test_gear_and_purse_add_up_to_the_starting_gold(items, saved, level):
    (dwarf,) = items("render", saved("character", {"class": "dvaerg", "level": level, "gear-score": 10}))
    *bought, _heirloom = dwarf["gear"]
    assert dwarf["gold"] + sum(each["price"] for each in bought) == 110 + 60 * (level - 1)


def test_a_veteran_starts_in_better_armour(made):
    for hero in made("character", class_="lykkeridder", level=10, count=10):
        assert {"harnisk", "pladerustning"} & {each["id"] for each in hero["gear"]}


def test_a_wizard_spends_a_fair_part_of_the_gold_on_gear(made):
    """The mean purse is 114 to begin with, and there is no armour to buy."""
    assert sum(hero["gold"] for hero in made("character", class_="troldfolk", count=50)) / 50 < 75


def test_slots_are_spread_over_the_spells(made):
    for wizard in made("character", class_="troldfolk", level=10, count=10):
        first = Counter(wizard["prepared"][:7])
        assert sorted(first.values()) == [2, 2, 3]


@pytest.mark.parametrize("of_class", [None, "lykkeridder", "dvaerg", "halving", "halvork"])
def test_no_name_repeats_in_a_party_of_24(made, of_class):
    for seed in range(3):
        assert len({hero["name"] for hero in made("character", seed, class_=of_class, count=24)}) == 24


@pytest.mark.parametrize("seed", range(3))
def test_classes_repeat_only_when_all_are_used(made, seed):
    classes = [hero["class"] for hero in made("character", seed, count=21)]
    assert [len(set(classes[start : start + 7])) for start in (0, 7, 14)] == [7, 7, 7]


def test_the_first_five_of_eight_are_the_five(made):
    assert made("character", count=8, level=8)[:5] == made("character", count=5, level=8)


@pytest.mark.parametrize(
    "of_class", ["lykkeridder", "eventyrer", "helligfolk", "dvaerg", "halving", "halvork"]
)
def test_those_who_fight_with_weapons_seldom_have_a_damage_penalty(made, of_class):
    """Page 15 adds STR to all damage, a bow's too."""
    heroes = made("character", class_=of_class, count=100)
    assert sum(hero["weapons"][0]["damage_bonus"]["total"] < 0 for hero in heroes) <= 4
    assert all(hero["weapons"][0]["id"] != "slynge" for hero in heroes)


def test_veterans_have_spent_their_gold(made):
    """At level 7 the purse is about 470 to begin with."""
    heroes = made("character", level=7, count=70)
    assert max(hero["gold"] for hero in heroes) < 200
    assert not any(hero["weapons"][0]["id"] == "bue" for hero in heroes)


def test_only_veterans_buy_magic_and_only_of_lower_levels(made, ndd):
    def levels(level):
        gear = (each["id"] for hero in made("character", level=level, count=35) for each in hero["gear"])
        return {ndd.magic_items[key].level for key in gear if key in ndd.magic_items}

    assert (levels(1), levels(2)) == (set(), {1})
    assert 2 in levels(8)


def test_every_heirloom_comes_up(ndd):
    heroes = generate("ndd", "character", {"class": "troldfolk", "count": 2500}, seed="test").items
    found = {thing.id for hero in heroes for thing in hero.gear}
    assert {key for key, thing in ndd.gear.items() if thing.special} <= found


def test_a_thrown_dagger_is_a_ranged_weapon_for_every_ability(hero):
    """At level 7, Halvingnatur and Forbedret skytte each add 2 to the damage."""
    answers = {"level-7": {"ability": "forbedret-skytte"}, "weapon": "daggert"}
    dagger = hero("halving", 7, **answers)["weapons"][0]
    assert (dagger["damage"], dagger["extreme_from"], dagger["attack"]["total"]) == ("1t4", 20, 3)
    thrown = dagger["thrown_damage"], dagger["thrown_extreme_from"], dagger["thrown_attack"]["total"]
    assert thrown == ("1t4+4", 18, 4)


def test_the_sheet_gives_a_thrown_weapons_own_figures(builder, saved):
    answers = {"class": "halving", "level": 7, "scores": "10,10,10,10,10,10", "weapon": "daggert"}
    path = saved("character", {**answers, "level-7": {"ability": "forbedret-skytte"}})
    assert "kastet +4, 1t4+4, effekt på 18–20" in builder("render", path, "--format", "md").out


def test_no_foe_of_the_highest_level_can_be_bottled_before_it_is_wounded(ndd):
    (bottle,) = ndd.spells["tappe-paa-flaske"].fight
    assert 0 < bottle.most_wounds < min(each.wounds for each in ndd.monsters.values() if each.level == 10)


def test_no_weapon_makes_another_pointless(ndd):
    def merits(weapon):
        reach = weapon.range or (0, 0)
        return weapon.damage.low + weapon.damage.high, -weapon.price, -weapon.two_handed, -weapon.slow, *reach

    for one, other in permutations(ndd.weapons.values(), 2):
        if (one.ranged, one.extreme) == (other.ranged, other.extreme):
            assert any(a > b for a, b in zip(merits(one), merits(other), strict=True)), (one.id, other.id)
