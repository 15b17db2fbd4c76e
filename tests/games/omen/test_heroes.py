from collections import Counter
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

# Size: Kamp, Smidighet, Bashälsa, and the factor on Bök and Bärförmåga.
SIZES = {
    -2: (0, 5, 1, 0),
    -1: (1, 3, 3, 0.5),
    0: (3, 3, 5, 1),
    1: (5, 3, 9, 1.5),
    2: (7, 3, 13, 2),
    3: (9, 1, 17, 2.5),
    4: (11, 1, 21, 3),
    5: (13, 1, 25, 3.5),
    6: (15, 0, 29, 4),
}
# A number is an attribute's least score, or the least EP.
NEEDS = {
    "bokmal": {"kunskap": 5},
    "flyfotad": {"smidighet": 7},
    "omvardnad": {"kropp-och-brygder": 1},
    "slagsmal": {"narkamp": 1},
    "overfall": {"smidighet": 5},
    "stadig": {"kamp": 5},
    "kvick": {"kamp": 5, "smidighet": 5},
    "brutal": {"kamp": 7, "narkamp": 1},
    "massiv": {"kamp": 5, "hardad": 1, "stadig": 1},
    "skarpskytt": {"kamp": 5, "pricksakerhet": 1},
    "blixtsnabba-reflexer": {"smidighet": 5},
    "tyst": {"smidighet": 5, "lonndom": 1},
    "lard": {"kunskap": 5},
    "hantverkig": {"ep": 21, "kunskap": 4, "hantverk": 1},
    "stigfinnare": {"orientera": 1},
    "sejd": {"andlighet": 5, "kraft": 1},
    "vitnermastare": {"ep": 31, "sejd": 1},
    "trogna-underhuggare": {"ep": 21},
    **{
        f"fordjupad-kunskap-{subject}": {f"ytlig-kunskap-{subject}": 1}
        for subject in ("davand", "vend", "sodor", "durcher", "sidra", "orun", "extrakt", "vitner")
    },
}
# What each archetype is for: its best attribute, and a skill.
JOBS = {
    "kampe": ("kamp", "narkamp"),
    "jagare": ("kamp", "pricksakerhet"),
    "sejdare": ("andlighet", "kraft"),
    "lakare": ("kunskap", "kropp-och-brygder"),
    "skald": ("kunskap", "underhallning"),
    "tjuv": ("smidighet", "lonndom"),
    "smed": ("kamp", "hantverk"),
    "kronikor": ("kunskap", "rykten-och-legender"),
    "vagvisare": ("smidighet", "orientera"),
    "barsark": ("kamp", "narkamp"),
}
FOLKS = ("davan", "vender", "sodorit", "durcher")
UPBRINGINGS = ("vildmark", "bygd", "stad", "sjofart")
LIVELIHOODS = ("krigare", "missdadare", "gardsman", "kunskapstorstare")


def ids(entries):
    return [entry.id for entry in entries]


def stats_in(value):
    if isinstance(value, dict) and "parts" in value:
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from stats_in(each)
    elif hasattr(value, "damage_bonus"):
        yield from stats_in(vars(value))


def assert_legal(being):
    """Replays the ladder by the rules."""
    kamp, smidighet, *_ = SIZES[being.size]
    start = {"kamp": kamp, "smidighet": smidighet, "kunskap": 3, "andlighet": 3}
    bought = {rung.choice for rung in being.ladder if rung.grant == "skill"}
    has = {**start, **{key: 1 for key in ids(being.skills) if key not in bought}}
    for rung in being.ladder[1:]:
        has["ep"] = rung.ep
        if rung.grant == "attribute":
            has[rung.choice] += 1
            assert has[rung.choice] <= start[rung.choice] + 2 + 2 * ((rung.ep - 1) // 10)
        elif rung.choice:
            assert rung.choice not in has
            assert all(has.get(key, 0) >= least for key, least in NEEDS.get(rung.choice, {}).items())
            has[rung.choice] = 1
    for first in range(0, being.ep, 10):
        raised = [rung.choice for rung in being.ladder[first : first + 10] if rung.grant == "attribute"]
        assert len(set(raised)) + 5 - len(raised) >= 3
    assert {key: each["total"] for key, each in being.attributes.items()} == {key: has[key] for key in start}
    for stat in stats_in(vars(being)):
        assert stat["total"] == sum(part["value"] for part in stat["parts"])
    assert being.bulk <= being.carrying


class Chooser:
    """Answers with the first of `wanted` that is on offer, or else with the option that `pick` gives."""

    def __init__(self, pick, wanted=()):
        self.pick, self.wanted, self.offered = pick, wanted, set()

    def join(self, run):
        pass

    def answer(self, question):
        assert not question.complaint
        options = ids(question.options)
        self.offered.update(options)
        wanted = [each for each in self.wanted if each in options]
        return wanted[0] if wanted else self.pick(options) if options else None


@settings(max_examples=100)
@given(st.integers(), st.sampled_from(list(JOBS)), st.integers(-2, 6), st.integers(1, 100))
def test_any_rolled_hero_is_legal(roll, seed, archetype, size, ep):
    (hero,) = roll("character", seed, archetype=archetype, size=size, ep=ep)
    assert_legal(hero)
    assert len(hero.skills) == 6 + sum(rung.grant == "skill" for rung in hero.ladder)


@settings(max_examples=12)
@given(st.randoms(use_true_random=False), st.integers(1, 60))
def test_whatever_a_person_picks_is_legal(roll, chance, ep):
    person = Chooser(chance.choice, wanted=["dolk"])
    assert_legal(roll("character", person=person, ep=ep)[0])
    assert not person.offered & {"vaderkorn", "spela-dod", "tjockhudad", "kaftar"}


def test_every_opponent_is_legal_at_1_ep_its_usual_and_100(roll, content):
    for name, ep in product(content.opponents, (1, None, 100)):
        for npc in roll("npc", name, name=name, ep=ep, count=2):
            assert_legal(npc)
            assert npc.ep == ep or npc.ep % 10 == 0 or name == "smabarn"


@pytest.mark.parametrize("pick", [min, max])
def test_no_background_leads_to_a_dead_end(roll, pick):
    for parts in product(FOLKS, UPBRINGINGS, LIVELIHOODS):
        # These skills are offered by more than one part.
        person = Chooser(pick, [*parts, "slagsmal", "berusningsvana", "djurskotsel", "orientera"])
        (hero,) = roll("character", person=person, ep=1)
        assert tuple(ids(hero.background)) == parts
        assert len(set(ids(hero.skills))) == 6
        assert [each["total"] for each in hero.attributes.values()] == [3, 3, 3, 3]


@pytest.mark.parametrize("size", SIZES)
def test_each_size(roll, size):
    kamp, smidighet, base_health, factor = SIZES[size]
    (hero,) = roll("character", archetype="sejdare", size=size, ep=1)
    assert [each["total"] for each in hero.attributes.values()] == [kamp, smidighet, 3, 3]
    assert (hero.cap, list(hero.caps.values())) == (5, [kamp + 2, smidighet + 2, 5, 5])
    assert hero.health["total"] == base_health + 1 + kamp // 2
    assert hero.down_above == 2 * hero.health["total"]
    assert (hero.mana["total"], hero.soak["total"]) == (6, size)
    assert hero.attacks[0].damage_bonus["total"] == size + (hero.attacks[0].id == "dolk")
    assert hero.carrying == (10 + kamp // 2 + 4 * ("packasna" in ids(hero.skills))) * factor


def test_a_sword_for_size_1_weighs_3(roll):
    assert roll("npc", name="gratroll", weapon="svard")[0].gear[0].bulk == 3


def test_even_the_weakest_can_carry_their_gear(roll):
    for hero in roll("character", archetype="lakare", size=-1, ep=1, count=100):
        assert hero.bulk <= hero.carrying


@pytest.mark.parametrize("archetype", JOBS)
def test_heroes_of_an_archetype_differ_and_are_all_good_at_its_job(roll, archetype):
    heroes, (attribute, skill) = roll("character", archetype=archetype, count=40), JOBS[archetype]
    for hero in heroes:
        assert hero.attributes[attribute]["total"] >= 6
        assert skill in ids(hero.skills)
        assert len(hero.spells) == (2 if archetype == "sejdare" else 0)
    # Without Sejd, the one talent at 15 EP, a sejdare would have no spells.
    assert len({hero.talents[0].id for hero in heroes}) >= (1 if archetype == "sejdare" else 2)


def test_no_spread_of_attributes_is_the_usual_one(roll):
    heroes = roll("character", count=100)
    spreads = Counter(tuple(sorted(each["total"] for each in hero.attributes.values())) for hero in heroes)
    assert max(spreads.values()) <= 40


def test_no_weapon_makes_another_pointless(content):
    """Each has a better figure than every peer, or a rule that the peer lacks."""

    def merits(weapon):
        hands = -weapon.two_handed, -weapon.load
        return weapon.value, weapon.damage_bonus, weapon.range or 0, -weapon.bulk, -weapon.price, *hands

    for one, other in permutations([each for each in content.weapons.values() if each.price], 2):
        if bool(one.range) == bool(other.range) and one.text in ("", other.text):
            assert any(a > b for a, b in zip(merits(one), merits(other), strict=True)), (one.id, other.id)


def test_a_shield_weighs_what_it_is_made_of(roll, content):
    """Tillverka: a unit of material weighs 1 Bök, and a shield of soft material takes 2."""
    for shield, material in (("hudskold", "rahud"), ("rundskold", "tra")):
        (work,) = roll("craft", item=shield, material=material)
        assert work.to_json()["units"] == content.armour[shield].bulk == 2


def test_the_dice_give_bar_bringa_only_to_the_unarmoured(roll):
    heroes = roll("character", count=100, ep=30) + roll("npc", name="ryttare", count=30)
    bare = [each for each in heroes if "bar-bringa" in ids(each.skills)]
    assert bare
    assert all(each.armour["total"] == 0 for each in bare)


@pytest.mark.parametrize("seed", range(4))
def test_a_party_of_24_has_no_name_twice_and_uses_every_archetype_first(roll, seed):
    party = roll("character", seed, count=24, ep=1)
    assert len({hero.name.split()[0] for hero in party}) == 24
    assert {hero.archetype for hero in party[:10]} == set(JOBS)


def test_quality_and_slitage_move_a_weapons_value(items, saved):
    def attack(line):
        answers = f"ep: 1, archetype: sejdare, weapon: svard, gear: [{{item: svard, {line}}}]"
        background = "background: {folk: durcher, livelihood: gardsman}"
        first = items("render", saved(f"{answers}, {background}"))[0]["attacks"][0]
        return first["id"], first["value"]["total"]

    assert attack("quality: ypperlig") == ("svard", 7)
    assert attack("wear: 1") == ("svard", 5)
    assert attack("wear: 2") == ("obevapnad", 3)


@pytest.mark.parametrize("talent", ["brygdmastare", "lakehander"])
def test_the_dice_prepare_for_a_talent_that_is_written_in(items, saved, talent):
    (healer,) = items("render", saved(f"archetype: lakare, ladder: {{ep-11: {talent}}}"))
    assert [each["id"] for each in healer["talents"]] == [talent]
