"""The server stops and starts again under open pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.files import DWARF
from tests.browser.server import Server
from tests.browser.sheet import amount, hit_points, vitals


@pytest.fixture
def site(tmp_path):
    with Server(tmp_path) as server:
        yield server


def test_a_restart_loses_and_doubles_nothing(visit, files, site):
    party = files.lone_hero(DWARF)
    full, player = party.hero().hit_points["total"], visit(party.sheet(), expects=["net::ERR_"])
    player.click(amount(player, "damage", 4))
    maker = visit(expects=["net::ERR_"])
    maker.tap("make_a_hero", maker.game("ndd"))
    maker.click(maker.form("answer").locator("button[value=halving]"))

    site.stop()
    try:
        player.click(amount(player, "damage", 1))
        expect(player.page.get_by_role("status").get_by_text(player.say("offline"))).to_be_visible()
        with player.page.expect_event("requestfailed", lambda request: request.method == "POST"):
            player.field("your_notes").fill("Written in the dark.")
    finally:
        site.start()

    # What was written is sent by itself, but the tap that was said to have failed is not.
    expect(player.form("notes").locator("[name=was]")).to_have_value("Written in the dark.")
    assert party.hero().play.notes == "Written in the dark."
    player.click(amount(player, "damage", 2))
    expect(hit_points(player)).to_have_text(str(full - 6))
    player.tap("undo", vitals(player))
    assert party.hero().state.hit_points == full - 4

    maker.field("write_it").fill("Pil")
    maker.tap("next")
    hero = files.run_at(maker.page.url).items[0]
    assert (hero.name, hero.of_class.id) == ("Pil", "halving")
