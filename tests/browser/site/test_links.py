"""A hero's link, from one person's browser to another's."""

from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.files import API, DWARF, Files


def test_a_link_brings_the_hero_to_another_browser(visit, files, offline):
    sheet = files.lone_hero(DWARF)
    player = visit(f"{sheet.sheet()}/link", phone=True)
    expect(player.main.get_by_role("img", name=player.say("hero_code", name="Astrid"))).to_be_visible()
    link = player.field("the_link").input_value()
    assert link.startswith(f"{player.url}#hero=1.")

    theirs = Files(offline.folder, offline.sync)
    master = offline.open(link.removeprefix(player.url))
    expect(master.heading).to_have_text("Astrid")
    assert "#" not in master.page.url and not theirs.on("heroes")
    assert faults_of(player.page) + faults_of(master.page) == []
    master.click(master.main.get_by_role("button", name=master.say("take_alone")))
    assert theirs.party_at(master.page.url).hero().id == sheet.hero().id

    # In a tab that is open, only the fragment changes.
    master.page.evaluate("(it) => (location.hash = it)", API.link(sheet.file.standing("Astrid").save).text)
    expect(master.main).to_contain_text(master.say("link_known"))
    master.page.close()
    theirs.on("heroes")[0].path.unlink()
