"""Heroes take the best action on their sheets. The figures are those of pages 9 to 12, 16, 17 and 28."""

from dataclasses import replace
from random import Random

import pytest

from builder.api import generate
from builder.games.ndd.fights.arena import Arena
from builder.games.ndd.fights.declaring import Declaring
from builder.games.ndd.fights.field import Field
from builder.games.ndd.fights.fighters import Move
from builder.games.ndd.fights.tactics import Tactics
from tests.games.ndd.fighting import FIGHTS, SURE, about, dummy, fighter, strike


@pytest.fixture
def declared(ndd):
    """The party's orders in the second round, after `prepare` has had the field."""

    def orders(party, opponents, prepare=lambda field: None):
        tactics = Tactics(ndd, party)
        field = Field(ndd, party, opponents, Random(1).random)
        field.round = 2
        for each in field.party:
            each.attacked_in = 1
        prepare(field)
        found = Declaring(ndd, tactics, Arena(ndd, tactics, opponents).first_aid, field).orders()
        return [each for each in found if each.who in field.party]

    return orders


def names(orders):
    return [each.move.name if each.move else "first aid" for each in orders]


def knock_down(nth, life):
    def prepare(field):
        field.hurt(field.heroes[nth], field.heroes[nth].life - life, field.opponents[0])

    return prepare


def test_a_wizard_with_a_sling_uses_the_traditions_gift(declared, sheet, monster):
    wizard = sheet("troldfolk", weapon="slynge", spells={"tradition": "dragen"})
    assert names(declared([wizard], [monster("ork")])) == ["dragen"]


def test_a_wizard_casts_at_a_crowd_what_strikes_many_and_at_one_what_strikes_hardest(
    declared, sheet, monster
):
    prepared = {"strength-2": {"slot-1": "dragens-aande"}, "strength-3": {"slot-1": "gab-af-gloeder"}}
    prepared["strength-1"] = dict.fromkeys(("slot-1", "slot-2", "slot-3"), "guldnaese")
    wizard = sheet("troldfolk", 4, spells={"tradition": "dragen", "prepared": prepared})
    assert names(declared([wizard], [monster("ork")] * 6)) == ["dragens-aande"]
    assert names(declared([wizard], [monster("ogre")])) == ["gab-af-gloeder"]


def test_an_archer_in_a_melee_draws_the_sword(declared, sheet, monster):
    archer = sheet("lykkeridder", weapon="bue", gear=["svaerd"])
    assert names(declared([archer], [monster("ork")])) == ["svaerd"]


def test_clubs_are_chosen_against_skeletons(declared, sheet, monster):
    hero = sheet("lykkeridder", gear=["koelle"])
    assert names(declared([hero], [monster("skelet")])) == ["koelle"]
    assert names(declared([hero], [monster("ork")])) == ["svaerd"]


def test_sneak_attack_is_set_up_with_list_and_then_used(declared, sheet, ndd):
    """Three wounds at 84% every second or third round beat one at 60% every round."""
    thief, foe = sheet("eventyrer", 6, scores="9,9,9,17,9,9"), dummy(12, 30, defence=12)
    assert names(declared([thief], [foe])) == ["list"]
    [rule] = ndd.actions["list"].fight
    assert names(declared([thief], [foe], lambda field: field.party[0].bear(rule.me))) == ["svaerd"]


def test_list_is_a_waste_without_sneak_attack(declared, sheet):
    assert names(declared([sheet("lykkeridder")], [dummy(12, 30)])) == ["svaerd"]


def test_the_weak_feint_for_the_one_who_can_then_reach_the_threshold(declared, sheet, monster):
    """Page 12: a Lykkeridder and four Helligfolk against an ogre."""
    knight = sheet("lykkeridder", weapon="tohaandssvaerd")
    priests = [sheet("helligfolk", weapon="koelle") for _ in range(4)]
    orders = declared([knight, *priests], [monster("ogre")])
    assert orders[-1].who.fighter is knight
    assert orders[-2].partner is orders[-1].who
    assert not any(each.partner for each in declared([knight, *priests], [monster("ork")] * 3))


@pytest.mark.parametrize(
    ("damage", "helpers", "chance"), [("12", 1, 0.95**2), ("11", 2, 0.95**3), ("11", 1, 0)]
)
def test_the_first_feint_takes_3_off_the_threshold_and_the_next_takes_1(ndd, damage, helpers, chance):
    party = [fighter(9, strike(SURE, damage)), *(fighter(9, strike(SURE)) for _ in range(helpers))]
    arena, stream = Arena(ndd, Tactics(ndd, party), [dummy(9, 15)]), Random(1).random
    at_once = sum(arena(stream).rounds == 1 for _ in range(FIGHTS)) / FIGHTS
    assert at_once == about(chance)


def test_bringe_balance_goes_to_the_dying(declared, sheet, monster):
    party = [sheet("helligfolk", 4), sheet("lykkeridder", 4)]
    [order] = declared(party, [monster("ogre")], knock_down(1, -2))
    assert (order.move.name, order.patient.fighter) == ("bringe-balance-2", party[1])


def test_healing_brings_a_hero_back_into_the_fight(fights, sheet):
    """Only the Lykkeridder can hurt it, and it fells him, once, before he has struck."""
    priest = sheet("helligfolk", 4)
    priest = replace(priest, moves=priest.healing, life=999)
    knight = replace(sheet("lykkeridder"), life=1, moves=[Move("blow", 6, strike(SURE, "99"))])
    blast = Move("blast", 6, strike(SURE, against="dex", spreads=True, times=2), uses=1)
    foe = fighter(1, blast, 9, acts_first=True)
    healed = fights([priest, knight], [foe], 100)
    assert (healed.win, healed.someone_down) == (1, 1)
    assert fights([replace(priest, moves=[]), knight], [foe], 100).win == 0


def test_first_aid_waits_until_death_is_near(declared, sheet, monster):
    party = [sheet("lykkeridder") for _ in range(3)]
    assert "first aid" not in names(declared(party, [monster("ork")], knock_down(0, -1)))
    assert names(declared(party, [monster("ork")], knock_down(0, -6))).count("first aid") == 1


@pytest.mark.parametrize(("left", "dies"), [(0, 0.3 * 0.35 * 0.4), (-2, 0.4), (-3, 1)])
def test_first_aid_is_6_and_the_hit_points_below_0(fights, sheet, left, dies):
    """With CON 4 he is dead at -4, and he loses 1 at the end of the round in which he falls."""
    weak = replace(sheet("lykkeridder"), life=1, dead_at=-4, moves=[])
    helper = fighter(999, strike(SURE, "99", against="magic"))
    blast = strike(SURE, str(1 - left), against="dex", spreads=True, times=2)
    assert fights([weak, helper], [fighter(1, blast, 1, acts_first=True)]).someone_dies == about(dies)


def win(of_class, level, foes):
    party = generate("ndd", "character", {"class": of_class, "level": level, "count": 4}, seed="four").save
    return generate("ndd", "encounter", {"with": [foes], "party": [party]}, seed="x").items[0].estimate.win


@pytest.mark.all_fights
def test_four_new_wizards_beat_four_orcs():
    assert win("troldfolk", 1, "ork:4") > 0.95


@pytest.mark.all_fights
def test_four_eventyrere_are_not_hopeless_against_two_ogres():
    assert win("eventyrer", 5, "ogre:2") > 0.3


def test_first_aid_is_not_left_to_one_who_cannot_act(declared, sheet, monster):
    def prepare(field):
        field.triggers.fire(field.party[-1], "start", None)
        knock_down(0, -6)(field)

    party = [*(sheet("lykkeridder") for _ in range(3)), monster("baerer")]
    [helper] = [each.who.fighter for each in declared(party, [monster("ork")], prepare) if each.patient]
    assert helper is not party[-1]
