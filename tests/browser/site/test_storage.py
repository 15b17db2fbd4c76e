"""Nothing is shown as done unless it is stored, whatever the browser and the other tabs do."""

import os
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.files import DWARF, saved
from tests.browser.sheet import amount, hit_points

_TAPS = """async (times) => {
  const { send } = await import(new URL("sending.js", document.querySelector("link[rel=stylesheet]").href));
  for (let nth = 0; nth < times; nth += 1) {
    const button = document.querySelector("button[value='rations 1'], button[value='rations +1']");
    await send(button.form, button);
  }
}"""


def status(tab):
    return tab.page.locator("#messages")


def worker_of(tab):
    [worker] = tab.page.workers
    return worker


@contextmanager
def storage_fails(tab, name, method="IDBObjectStore.prototype.put"):
    failing = f"() => {{ throw new DOMException('', '{name}') }}"
    worker_of(tab).evaluate(f"() => {{ self.sound = {method}; {method} = {failing} }}")
    try:
        yield
    finally:
        worker_of(tab).evaluate(f"() => {{ {method} = self.sound }}")


def test_two_tabs_that_change_one_hero_at_once_lose_nothing(visit, files):
    party = files.lone_hero(DWARF)
    rations, tabs = party.hero().state.rations, [visit(party.sheet()) for _ in range(2)]
    for tab in tabs:
        tab.page.evaluate(f"() => {{ window.tapped = ({_TAPS})(6) }}")
    for tab in tabs:
        tab.page.evaluate("tapped")
    assert party.hero().state.rations == rations + 12


def test_a_change_that_does_not_fit_is_not_shown_and_counts_once_when_there_is_room(visit, files):
    party = files.lone_hero(DWARF)
    full, player = party.hero().hit_points["total"], visit(party.sheet(), language="da")

    with storage_fails(player, "QuotaExceededError"):
        player.click(amount(player, "damage", 3))
        expect(status(player)).to_have_text(player.say("site_full"))
        expect(hit_points(player)).to_have_text(str(full))
        assert b"Astrid" in player.download("yaml")[1]
    assert party.hero().state.hit_points == full

    player.click(amount(player, "damage", 3))
    expect(hit_points(player)).to_have_text(str(full - 3))
    assert party.hero().state.hit_points == full - 3


def test_a_hero_who_could_not_be_stored_is_nowhere(visit, files):
    master = visit()
    before = master.main.get_by_role("listitem").count()
    with storage_fails(master, "SecurityError", "IDBDatabase.prototype.transaction"):
        master.tap("random_hero", master.game("omen"))
        expect(status(master)).to_have_text(master.say("site_refused"))
        master.open("rules/omen")
        expect(master.heading).to_have_text(master.say("nav_rules"))
    with storage_fails(master, "UnknownError"):
        master.open().tap("random_hero", master.game("omen"))
        expect(status(master)).to_have_text(master.say("site_refused"))
    assert master.open().main.get_by_role("listitem").count() == before


def test_an_open_tab_stores_everything_again_if_the_browser_wipes_it(visit, files):
    party = files.lone_hero(DWARF)
    full, player = party.hero().hit_points["total"], visit(party.sheet())
    wipe = {"origin": player.page.evaluate("location.origin"), "storageTypes": "indexeddb"}
    player.page.context.new_cdp_session(player.page).send("Storage.clearDataForOrigin", wipe)

    amount(player, "damage", 2).click()
    expect(hit_points(player)).to_have_text(str(full - 2))
    assert party.hero().state.hit_points == full - 2


def test_the_browser_is_asked_to_keep_the_storage_and_its_answer_is_shown(new_profile):
    new_profile.context.add_init_script("""
      navigator.storage.persisted = async () => Boolean(window.isAsked);
      navigator.storage.persist = async () => (window.isAsked = true);""")
    player = new_profile.open("library")
    line = player.page.locator("#persistence")
    expect(line).to_contain_text(player.say("site_not_persistent"))
    player.open().tap("random_hero", player.game("ndd"))
    expect(player.open().page.locator("#persistence")).to_contain_text(player.say("site_persistent"))


def test_an_undo_is_stored_though_the_file_keeps_its_size_and_time(visit, files):
    saves = [saved(None, "notes", {"text": text}) for text in ("Was", "Now")]
    place = files.result(saves[1])
    result = files.behind(place)
    earlier = result.path.parents[1] / ".app" / "earlier" / result.id / "1.yaml"
    earlier.parent.mkdir(parents=True)
    earlier.write_text(saves[0].dumps(), encoding="utf-8")
    for each in (result.path, earlier):
        os.utime(each, (10**9, 10**9))

    master = visit(place)
    master.tap("undo", master.unfold("more"))
    assert files.save_at(place).items[0]["text"] == "Was"
