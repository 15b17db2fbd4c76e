"""Sheets that come back to a campaign."""

import pytest

from tests.viewers import fill_in


def fill(path, **fields):
    fill_in(path, {f"0-1:{key.replace('_', '-')}": value for key, value in fields.items()})


def test_a_filled_in_sheet_comes_back_with_its_changes_listed(begin, builder, refused):
    campaign = begin()
    builder("render", "c.saga#Astrid", "--fillable", "--out", "astrid.pdf")
    fill("astrid.pdf", hit_points="4", gold="60", xp="1300", notes="Owes the smith")
    assert "Add --replace" in refused("campaign", "add", "c.saga", "astrid.pdf")
    said = builder("campaign", "add", "c.saga", "astrid.pdf", "--replace", "--lang", "en").out
    for change in ("→ 4", "Gold 100 → 60", "Owes the smith", "Level 1 → 2"):
        assert change in said
    assert [each.name for each in campaign.show().heroes] == ["Astrid Høg", "Bjørn"]


def test_what_was_entered_since_the_sheet_was_printed_stays(begin, builder):
    campaign = begin()
    builder("render", "c.saga", "--fillable", "--out", "party.pdf")
    fill("party.pdf", hit_points="4")
    campaign.award(xp=2400, items=["Astrid: a horn"])
    campaign.rest()
    campaign.add(["party.pdf"], replace=True)
    astrid, bjorn = campaign.show().heroes
    assert (astrid.state.hit_points, astrid.level, astrid.state.rations, astrid.gear[-1].name) == (
        4,
        2,
        6,
        "a horn",
    )
    assert (bjorn.level, bjorn.state.rations) == (2, 6)


def test_a_hero_who_was_levelled_up_in_a_file_replaces_the_old_one(begin, builder):
    campaign = begin()
    builder("level-up", "c.saga#Astrid", "--fillable", "--out", "astrid.pdf")
    fill("astrid.pdf", gold="60")
    campaign.add(["astrid.pdf"], replace=True)
    assert (campaign.show().heroes[0].level, campaign.show().heroes[0].gold) == (2, 60)


def test_one_pdf_serves_from_before_the_campaign_and_for_many_nights(begin, builder):
    campaign = begin()
    builder("ndd", "character", "--name", "Cato", "--class", "dwarf", "--fillable", "--out", "cato.pdf")

    def brought_back(**fields):
        fill("cato.pdf", **fields)
        campaign.add(["cato.pdf"], replace=True)
        cato = campaign.show().heroes[2]
        return cato.state.hit_points, cato.gold, cato.xp

    assert brought_back(hit_points="7", gold="20") == (7, 20, 0)
    campaign.award(gold=300)
    assert brought_back(hit_points="3") == (3, 120, 100)
    campaign.set("Cato", hp=9)
    assert brought_back() == (9, 120, 100)
    assert brought_back(gold="16", xp="40") == (9, 116, 100)


@pytest.mark.parametrize(("written", "gold"), [("96", 96 + 50), ("150", 150)])
def test_coin_adds_up_unless_both_entered_the_same(begin, builder, written, gold):
    campaign = begin()
    builder("render", "c.saga#Astrid", "--fillable", "--out", "astrid.pdf")
    fill("astrid.pdf", gold=written)
    campaign.award(gold=100)
    assert ("Both count" in campaign.add(["astrid.pdf"], replace=True).item.text) == (written == "96")
    assert campaign.show().heroes[0].gold == gold


def test_an_old_file_takes_nothing_away(begin, builder, refused):
    campaign = begin()
    builder("render", "c.saga", "--out", "old.yaml")
    builder("level-up", "c.saga#Astrid", "--out", "other.yaml")
    campaign.award(xp=9000)
    assert campaign.add(["old.yaml"], replace=True).item.text == "Nothing is changed."
    assert "4,500 XP now, and 1,200 here" in refused("campaign", "add", "c.saga", "other.yaml", "--replace")


def test_words_in_the_purse_get_one_running_sum(begin, builder):
    campaign = begin()
    builder("render", "c.saga#Astrid", "--fillable", "--out", "astrid.pdf")
    fill("astrid.pdf", gold="100 and a ring")
    campaign.add(["astrid.pdf"], replace=True)
    campaign.buy("Astrid", "rations", count=5)
    assert campaign.buy("Astrid", "rations").item.text.count("100 and a ring − 6") == 1
