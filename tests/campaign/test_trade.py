"""Buying, selling and treasure."""

import pytest

from builder.api import InputError, Save, render


def astrid(campaign):
    return campaign.show().heroes[0]


def test_bought_armour_and_weapons_change_the_sheet_and_sold_ones_change_it_back(api, begin):
    campaign, ndd = begin(), api.generate("ndd", "reference").content
    mail, sword, before = ndd.armour["ringbrynje"], ndd.weapons["svaerd"], astrid(campaign)
    said = campaign.buy("Astrid", "Ringbrynje").item.text
    campaign.buy("Astrid", "sword")
    hero = astrid(campaign)
    assert hero.gold == 100 - mail.price - sword.price
    assert hero.defence["total"] == before.defence["total"] + mail.defence
    assert f"Defence {before.defence['total']} → {hero.defence['total']}" in said
    assert [each.id for each in hero.weapons] == ["svaerd", "kortsvaerd"]
    campaign.sell("Astrid", "svaerd")
    campaign.sell("Astrid", "ringbrynje")
    hero = astrid(campaign)
    assert (hero.gold, hero.defence, hero.weapons[0].id) == (100, before.defence, "kortsvaerd")


def test_an_omen_hero_guards_with_the_weapon_in_hand(api, begin):
    campaign, omen = begin("omen"), api.generate("omen", "reference").content
    with_dagger = astrid(campaign).gard["total"]
    campaign.buy("Astrid", "svard")
    assert (
        astrid(campaign).gard["total"] - with_dagger
        == omen.weapons["svard"].value - omen.weapons["dolk"].value
    )
    campaign.drop("Astrid", "svard")
    assert (astrid(campaign).attacks[0].id, astrid(campaign).gard["total"]) == ("dolk", with_dagger)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("buy Bjørn rations --count 11", "costs 11 gp, and Bjørn has 10 gp"),
        ("give Bjørn gold --count 11 --to Astrid", "has 10 gp, not 11 gp"),
        ("use Bjørn rations --count 8", "has 7 × rations, not 8"),
        ("sell Bjørn rope", "Bjørn has no 'rope'"),
        ("buy Bjørn ringbrinje", "Did you mean 'ringbrynje'"),
        ("buy Bjørn rope --count 0", "--count: It must be from 1"),
        ("buy Bjørn rope --price -1", "--price: It must be from 0"),
        ("give Astrid rope --to Astrid", "--to: Astrid Høg has it already"),
        ("wield Astrid rope", "is no weapon"),
        ("drop Astird rope", "Did you mean 'Astrid'"),
        ("set Astrid --hp 999", "--hp: It must be from -12 to"),
        ("set Astrid --gold -1", "--gold: It must be from 0"),
        ("set Astrid --skada 1", "--skada: Astrid Høg has no such figure. Give --hp,"),
        ("set Astrid", "nothing to set"),
        ("rest --comfort 4", "Leave out --comfort"),
        ("award --ep 1", "This is for Omen"),
    ],
)
def test_what_cannot_be_done_is_refused_and_changes_nothing(begin, refused, command, message):
    path, (word, *rest) = begin().path, command.split()
    before = path.read_bytes()
    assert message in refused("campaign", word, "c.saga", *rest, "--lang", "en")
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("awarded", "typed", "worth"),
    [
        ("Amber dice", "ravterninger", 12),
        ("a silver horn (80 gp)", "horn", 80),
        ("Kongens krone, 1.200 gs", "krone", 1200),
        ("a ring worth 30 gold", "ring", 30),
    ],
)
def test_treasure_gives_its_xp_once_and_keeps_its_worth_until_it_is_sold(api, begin, awarded, typed, worth):
    campaign = begin()
    campaign.award(items=[f"Astrid: {awarded}"])
    assert [(hero.xp, hero.gold) for hero in campaign.show().heroes] == [(worth // 2, 100), (worth // 2, 10)]
    sheet = render(api.open(campaign.snapshot().as_save("Astrid")), "text").decode()
    assert str(worth) in sheet.replace(".", "")
    campaign.give("Astrid", typed, to="Bjørn")
    campaign.sell("Bjørn", typed)
    assert [(hero.xp, hero.gold) for hero in campaign.show().heroes] == [
        (worth // 2, 100),
        (worth // 2, 10 + worth),
    ]


def test_a_number_in_a_things_name_is_no_worth(begin):
    campaign = begin()
    campaign.award(items=["Astrid: a map, 3 sheets", "Astrid: rope (20 m)"])
    assert astrid(campaign).xp == 0
    with pytest.raises(InputError, match="has no price"):
        campaign.sell("Astrid", "map")


def test_a_price_shows_where_the_player_wrote_words(api, begin):
    campaign = begin()
    text = (
        campaign.snapshot()
        .as_save("Astrid")
        .dumps()
        .replace("  gold:", "  sheet: {gold: 100 and a ring}\n  gold:")
    )
    campaign.add([api.load(text)], replace=True)
    campaign.buy("Astrid", "rations", count=3)
    assert (astrid(campaign).gold, astrid(campaign).play.fields["gold"]) == (97, "100 and a ring − 3")
    campaign.set("Astrid", gold=5)
    assert "gold" not in astrid(campaign).play.fields


@pytest.mark.parametrize(
    "thing", ["sølvhorn 80 gs", "sølvhorn,80 gs", "et sølvhorn - 80 gp", "2 sølvhorn, værd 80 guldstykker."]
)
def test_treasure_is_worth_the_sum_that_ends_it_and_sells_by_the_end_of_a_word(begin, thing):
    campaign = begin()
    campaign.award(items=[f"Astrid: {thing}"])
    campaign.sell("Astrid", "horn")
    assert [(hero.xp, hero.gold) for hero in campaign.show().heroes] == [(40, 180), (40, 10)]


def test_a_worth_that_is_not_read_is_said(begin):
    assert "given no worth" in begin().award(items=["3 rubies (50 gp each)"]).item.text


def test_omens_loot_can_have_a_quality_but_not_be_a_monsters_own(begin, refused):
    campaign = begin("omen")
    campaign.award(items=["Astrid: Ypperligt svärd"])
    campaign.wield("Astrid", "svärd")
    held = campaign.show().heroes[0].gear[0]
    assert (held.id, held.quality) == ("svard", "ypperlig")
    assert "born with" in refused("campaign", "buy", "c.saga", "Astrid", "horn", "--price", 1)
    assert "born with" in refused("campaign", "award", "c.saga", "--item", "horn")


def test_a_purchase_says_what_is_taken_in_hand_and_what_cannot_be_worn(begin):
    campaign = begin()
    campaign.add(
        [
            Save.loads(
                "{game: ndd, kind: character, seed: a, items: [{name: Vibe, class: troldfolk, gold: 99}]}"
            )
        ]
    )
    assert "cannot use armour" in campaign.buy("Vibe", "ringbrynje").item.text
    assert "in hand" in campaign.buy("Astrid", "svaerd").item.text
    assert "in hand" not in campaign.buy("Astrid", "tohåndssværd").item.text


def test_a_name_of_signs_alone_means_only_itself(begin, refused):
    begin().buy("Astrid", "???", price=1)
    assert "has no '***'" in refused("campaign", "drop", "c.saga", "Astrid", "***")
