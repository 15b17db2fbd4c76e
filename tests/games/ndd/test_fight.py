"""Simulated fights against duels that are small enough to solve exactly."""

from dataclasses import replace
from functools import cache

import pytest

from builder.games.ndd.fights.fighters import Move
from tests.games.ndd.fighting import HOPELESS, SURE, about, dummy, fighter, strike

# Both roll 1d10 + 6, the lowest goes first, and the hero wins ties.
HERO_FIRST = 0.55


def solved(hits_to_fall, wounds, kill, wound, hurt, first=HERO_FIRST):
    """The hero's chance to win, from each attack's chance to kill, to wound and to hurt the hero."""

    @cache
    def win(life, left):
        if not (life and left):
            return float(not left)
        miss = 1 - kill - wound
        hero_first = kill + wound * after_wound(life, left - 1) + miss * hurt * win(life - 1, left)
        reply = kill + wound * win(life - 1, left - 1) + miss * win(life - 1, left) if life > 1 else 0
        foe_first = hurt * reply + (1 - hurt) * (kill + wound * win(life, left - 1))
        return (first * hero_first + (1 - first) * foe_first) / (1 - miss * (1 - hurt))

    def after_wound(life, left):
        return hurt * win(life - 1, left) + (1 - hurt) * win(life, left) if left else 1

    return win(hits_to_fall, wounds)


@pytest.mark.parametrize(
    ("attack", "threshold", "wounds", "kill", "wound"),
    [
        (strike(0), 1, 1, 0.5, 0),
        (strike(2, "1d8"), 5, 2, 0.3, 0.3),
        (strike(2, "1d8+3"), 15, 4, 0, 0.6),
        (strike(SURE, "1d4-9"), 1, 3, 0.95, 0),
        (strike(HOPELESS), 1, 1, 0.05, 0),
        (strike(0, advantage=True), 9, 3, 0, 0.75),
        (strike(0, slow=True), 9, 2, 0, 0.25),
    ],
)
def test_a_duel(fights, attack, threshold, wounds, kill, wound):
    found = fights([fighter(9, attack)], [fighter(wounds, strike(1, "5"), threshold)])
    assert found.win == about(solved(2, wounds, kill, wound, hurt=0.55))
    assert found.someone_down == pytest.approx(1 - found.win)


def test_a_spell_is_one_slower_than_a_blow(fights):
    spell = Move("spell", 7, strike(0, against="magic", spreads=True))
    assert fights([fighter(1, spell)], [fighter(1, strike(0), 1)]).win == about(
        solved(1, 1, 0.5, 0, 0.5, 0.45)
    )


def test_a_hero_resists_on_equal_or_better(fights, sheet):
    """A dwarf's +2 against an attack of 14 resists on 12 to 20."""
    foe = fighter(1, strike(4, "99", against="con"), 1, acts_first=True)
    dwarf = replace(sheet("dvaerg"), moves=fighter(1, strike(0)).moves)
    assert fights([dwarf], [foe]).win == about(solved(1, 1, 0.5, 0, 0.55, first=0))


def test_a_lone_foe_at_half_its_wounds_flees_on_a_roll_above_its_morale(fights):
    foe = fighter(2, strike(0), 9, morale=12)
    stays = solved(1, 2, 0, 0.5, 0.5)
    assert fights([fighter(1, strike(0))], [foe]).win == about(0.6 * stays + 0.4 * solved(1, 1, 0, 0.5, 0.5))


@pytest.mark.parametrize(("morale", "cleave", "rounds"), [(20, 0, 4), (0, 0, 2), (20, 1, 2)])
def test_four_foes_last_half_as_long_if_they_flee_or_are_cloven(fights, morale, cleave, rounds):
    foes = [fighter(1, strike(HOPELESS), 1, morale=morale)] * 4
    assert fights([fighter(99, strike(SURE, cleave=cleave))], foes, 100).rounds == rounds


def test_sneak_attack_gives_a_wound_for_each_damage_roll(fights):
    hero = fighter(99, strike(SURE, advantage=True, damage_rolls=3))
    assert fights([hero], [fighter(6, strike(HOPELESS), 9)], 100).rounds == 2


def test_a_breath_strikes_each_hero_once(fights):
    foe = fighter(9, strike(SURE, against="dex", spreads=True, times=3), 9, acts_first=True)
    found = fights([fighter(2, strike(HOPELESS))] * 3, [foe], 100)
    assert (found.usual_rounds, found.losses) == ((2, 2), 3)


def test_an_opponents_spell_picks_its_target_by_chance(fights):
    spell = strike(SURE, against="magic", spreads=True)
    caster = fighter(1, Move("spell", 7, spell, uses=1), 1, acts_first=True)
    party = [fighter(1, strike(SURE)), fighter(99, strike(SURE))]
    assert fights(party, [caster]).someone_down == about(0.5)


@pytest.mark.parametrize(
    ("path", "weapon", "damage", "defence"),
    [("bersaerker", "oekse", 3, 8), ("bersaerker", "bue", 0, 10), ("snigmorder", "oekse", 0, 10)],
)
def test_only_a_berserker_in_melee_is_amok_from_the_start(sheet, path, weapon, damage, defence):
    found = sheet("halvork", 2, path=path, weapon=weapon)
    assert (found.moves[0].strike.damage.bonus, found.to_beat["defence"]) == (damage, defence)


@pytest.mark.all_fights
def test_the_encounter_command_plays_a_solved_duel(made, saved, pack):
    """A sword does 1d8 + 2 and kills on 5 to 8; on a 20 the better of two rolls counts."""
    bare = {"scores": "9,9,9,9,9,9", "armour": "none", "shield": "none", "gear": ["reb"]}
    party = saved("character", {"class": "lykkeridder", "weapon": "svaerd", **bare})
    figures = "threshold: 7, wounds: 2, defence: 11, resistance: 10, morale: 20"
    foe = f"monsters:\n  foe: {{name: Foe, {figures}, attacks: [{{name: Blow, bonus: 0, damage: '10'}}]}}\n"
    foe += "actions: {stormangreb: {extend: true, fight: []}}\n"
    found = made("encounter", with_=["foe:1"], party=[str(party)], packs=[pack(foe)])[0]["estimate"]
    kill = 0.45 * 0.5 + 0.05 * 0.75
    assert found["fights"] >= 500
    assert found["win"] == pytest.approx(solved(2, 2, kill, 0.5 - kill, 0.55), abs=0.06)


def test_a_leader_does_not_flee_because_its_rats_have_fallen(fights):
    hero, leader = fighter(99, strike(SURE, against="magic")), dummy(10, 99, morale=0)
    assert fights([hero], [leader], 50).rounds == 5
    assert fights([hero], [dummy(1, 1), leader], 50).rounds == 6


def test_a_fallen_hireling_is_no_fallen_hero(fights):
    foe = fighter(3, strike(SURE, against="dex", spreads=True, times=2), 9, acts_first=True)
    found = fights([fighter(99, strike(SURE, against="magic")), dummy(1, 1)], [foe], 50)
    assert (found.win, found.someone_down, found.someone_dies) == (1, 0, 0)


@pytest.mark.all_fights
def test_harmless_bystanders_do_not_shield_the_one_who_does_the_harm(made, saved, pack):
    party = saved("character", {"class": "lykkeridder"})
    figures = "defence: 11, resistance: 10, morale: 20"
    blow = "attacks: [{{name: Blow, bonus: {}, damage: '{}'}}]".format
    foes = (
        f"monsters:\n  brute: {{name: Brute, threshold: 9, wounds: 3, {figures}, {blow(9, 10)}}}\n"
        f"  ant: {{name: Ant, threshold: 6, wounds: 1, {figures}, {blow(-20, 1)}}}\n"
    )
    options = {"party": [str(party)], "packs": [pack(foes)]}
    alone, shielded = (
        made("encounter", with_=each, **options)[0]["estimate"]["win"]
        for each in (["brute:1"], ["ant:3", "brute:1"])
    )
    assert 0.3 < alone < 0.95
    assert shielded == pytest.approx(alone, abs=0.1)
