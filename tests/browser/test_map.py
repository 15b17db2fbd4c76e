"""Exploring a campaign's region."""

import pytest
from playwright.sync_api import expect

from builder.api import Region
from tests.browser.audit import faults_of
from tests.browser.files import API, DWARF, WIZARD, saved


@pytest.mark.parametrize("phone", [False, True])
def test_tap_a_hex_see_the_route_and_set_out(visit, files, phone):
    party, save = files.campaign(DWARF, WIZARD), saved("ndd", "region", {"size": "8x6"})
    party.file.add([save])
    site = next(each for each in API.open(save).items_of(Region)[0].sites if each.hidden)
    master = visit(f"{party.place}/map", phone=phone, theme="dark" if phone else "light")
    master.click(master.named("link", site.hex))
    expect(master.main.locator("#chosen")).to_contain_text(site.occupants.name)
    master.named("radio", master.say("explore_goal")).check()
    expect(master.main.locator("#journey")).to_contain_text("Exploring:")
    assert faults_of(master.page) == []
    master.tap("set_out")
    expect(master.heading).to_have_text(master.say("on_the_road"))
    assert party.file.road.now().hexes[-1] == site.hex


def test_the_newest_day_of_a_journey_comes_into_sight(visit, files):
    party = files.campaign(DWARF, WIZARD)
    party.file.road.set_out("4 unknown forest", seed="test")
    while party.file.road.now().day < 3:
        party.file.road.roll({})
    master = visit(f"{party.place}/road")
    master.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    while party.file.road.now().day < 4:
        party.file.road.roll({})
    expect(master.main.locator("#shown-5 h2").first).to_be_in_viewport()
