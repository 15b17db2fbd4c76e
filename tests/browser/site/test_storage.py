"""Nothing is shown as done unless it is stored, whatever the browser and the other tabs do."""

import os
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from builder.web.folder import Folder
from tests.browser.files import DWARF, Files, saved
from tests.browser.host import SUBFOLDER
from tests.browser.sheet import amount, hit_points

_TAPS = """async (times) => {
  const { send } = await import(new URL("sending.js", document.querySelector("link[rel=stylesheet]").href));
  for (let nth = 0; nth < times; nth += 1) {
    const button = document.querySelector("button[value='rations 1'], button[value='rations +1']");
    await send(button.form, button);
  }
}"""
_BEGIN_AGAIN = """async () => {
  const beside = document.querySelector("link[rel=stylesheet]").href;
  const { storage } = await import(new URL("../worker/storage.js", beside));
  await storage.write(undefined, [["/tables/new.txt", { bytes: new TextEncoder().encode("Hail"), time: 1 }]]);
}"""
# The released format, read without the website's own code.
_AS_RELEASED = """async ([name, path]) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open(name, 1));
  const { bytes, time } = await done(database.transaction("files").objectStore("files").get(path));
  database.close();
  return [new TextDecoder().decode(bytes), typeof time];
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


def test_the_storage_is_the_apps_folder_under_the_websites_path(visit):
    master = visit()
    master.drop("weather.txt", b"Sleet\nHail\n")
    stored = master.page.evaluate(_AS_RELEASED, [f"Saga Builder {SUBFOLDER}", "/tables/weather.txt"])
    assert stored == ["Sleet\nHail\n", "number"]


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


def test_the_bin_can_be_emptied_when_the_browser_has_no_room_left(new_profile):
    files = Files(new_profile.folder, new_profile.sync)
    Folder(new_profile.folder).discard(files.behind(files.result(saved("ndd", "treasure", {}))))
    # Chromium remembers for a while how much room there was, so this tab must be the first to ask.
    new_profile.sync()
    new_profile.restart()
    quota = {"origin": new_profile.url.removesuffix(SUBFOLDER), "quotaSize": 1}
    tools = new_profile.context.new_cdp_session(new_profile.context.pages[0])
    tools.send("Storage.overrideQuotaForOrigin", quota)

    master = new_profile.open()
    master.tap("random_hero", master.game("ndd"))
    expect(status(master)).to_have_text(master.say("site_full"))
    master.open("library").page.locator("#fold-bin > summary").click()
    master.tap("delete_for_good", master.unfold("empty_the_bin"))
    expect(status(master)).to_contain_text(master.say("bin_is_emptied"))
    new_profile.sync()
    assert list(new_profile.folder.glob("bin/*/*")) == []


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


@pytest.mark.parametrize("is_begun_again", [False, True])
def test_an_open_tab_stores_everything_again_if_the_browser_wipes_it(visit, files, site, is_begun_again):
    party = files.lone_hero(DWARF)
    player = visit(party.sheet()).open("rules/ndd")
    full = party.hero().hit_points["total"]
    wipe = {"origin": player.page.evaluate("location.origin"), "storageTypes": "indexeddb"}
    player.page.context.new_cdp_session(player.page).send("Storage.clearDataForOrigin", wipe)
    if is_begun_again:
        # As by a new tab, which knows nothing of what was there.
        player.page.evaluate(_BEGIN_AGAIN)

    player.page.get_by_role("link", name="Saga Builder").click()
    player.settle()
    player.open(party.sheet()).click(amount(player, "damage", 2))
    assert party.hero().state.hit_points == full - 2
    assert (site.folder / "tables" / "new.txt").exists() or not is_begun_again


def test_writing_that_could_not_be_stored_is_not_left_without_asking(visit, files):
    party, asked = files.lone_hero(DWARF), []
    player = visit(party.sheet())
    player.page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    with storage_fails(player, "QuotaExceededError"):
        player.field("your_notes").fill("Owes the miller")
        player.tap("nav_library", player.page.get_by_role("banner"))
        expect(player.field("your_notes")).to_have_value("Owes the miller")
    expect(player.form("notes").locator("[name=was]")).to_have_value("Owes the miller")
    assert asked == [player.say("leave_unsaved")]

    player.field("your_notes").fill("Has paid")
    player.page.go_back()
    expect(player.field("your_notes")).to_have_count(0)
    assert party.hero().play.notes == "Has paid"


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
    assert files.save_at(place).dumps() == saves[0].dumps()
