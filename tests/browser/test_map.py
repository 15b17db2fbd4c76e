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
    expect(master.main.locator("#journey")).to_contain_text("(exploring")
    assert faults_of(master.page) == []
    master.tap("set_out")
    expect(master.heading).to_have_text(master.say("on_the_road"))
    assert party.file.road.now().hexes[-1] == site.hex
