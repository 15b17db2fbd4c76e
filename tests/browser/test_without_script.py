"""The main flows as plain links and forms."""

import pytest
from playwright.sync_api import expect

from tests.browser.files import DWARF, HALFLING, saved
from tests.browser.sheet import amount, hit_points, number, vitals

pytestmark = pytest.mark.needs_a_server


def test_a_hero_is_made_and_played(visit, files):
    player = visit(phone=True, script=False)
    player.tap("make_a_hero", player.game("ndd"))
    player.click(player.form("answer").locator("button[value=dvaerg]"))
    player.field("write_it").fill("Tove")
    player.tap("next")
    player.tap("roll_the_rest")
    player.tap("start_playing")
    party = files.party_at(player.page.url)
    full = party.hero().hit_points["total"]

    player.click(amount(player, "damage", 3))
    player.reload()
    player.click(amount(player, "damage", 2))
    player.tap("undo", vitals(player))
    expect(hit_points(player)).to_have_text(str(full - 3))
    player.field("your_notes").fill("No script.")
    player.tap("save")
    player.click(number(player, "attack-0"))
    player.tap("roll")
    expect(player.button("roll_again")).to_be_visible()

    hero = party.hero()
    assert (hero.name, hero.of_class.id) == ("Tove", "dvaerg")
    assert (hero.state.hit_points, hero.play.notes) == (full - 3, "No script.")


def test_a_result_is_made_rerolled_and_kept(visit, files):
    master = visit("prepare/ndd/dungeon", script=False)
    master.field("field_rooms").fill("many")
    master.tap("make_it")
    expect(master.field("field_rooms")).to_have_attribute("aria-invalid", "true")
    master.field("field_rooms").fill("3")
    master.tap("make_it")
    first = files.run_at(master.page.url).items[0].rooms

    master.tap("reroll_part", part=f"{master.say('part_room')} 2")
    master.tap("keep")
    assert files.run_at(master.page.url).items[0].rooms[1] != first[1]
    assert files.behind(master.page.url).shelf == "kept"


def test_a_campaign_takes_a_file_and_an_award(visit, files):
    party = files.campaign(DWARF)
    master = visit(party.place, script=False)
    master.unfold("add_heroes")
    master.choose_files({"pil.yaml": saved("ndd", "character", HALFLING[1]).dumps()})
    master.tap("open")
    master.fill(master.unfold("award"), xp=300)
    master.tap("give_award")
    master.reload()
    assert [party.hero(each).xp for each in ("Astrid", "Pil")] == [150, 150]


def test_the_bestiary_is_searched(visit):
    master = visit("bestiary/ndd", script=False)
    master.field("search").fill("qqqq")
    master.tap("search")
    expect(master.main).to_contain_text(master.say("nothing_found"))
