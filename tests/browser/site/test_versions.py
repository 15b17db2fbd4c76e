"""One browser's life with the site: the first visit, no network, a restart, and new versions."""

import json
import re

from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.profile import STARTING_MS, Tab, another_version, version_of
from tests.browser.sheet import amount, hit_points

_GRANT_WHEN_ASKED = """
  navigator.storage.persisted = async () => Boolean(window.isAsked);
  navigator.storage.persist = async () => (window.isAsked = true);"""
_CACHES = """async () => {
  for (let tries = 0; tries < 300 && (await caches.keys()).length > 1; tries += 1) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return caches.keys();
}"""


def is_next(tab):
    return tab.page.evaluate("getComputedStyle(document.body).getPropertyValue('--version')") == "other"


def test_a_hero_outlasts_the_network_the_browser_and_the_version(new_profile, built, tmp_path_factory):
    profile, host = new_profile, new_profile.host
    newer = another_version(built, tmp_path_factory.mktemp("newer"))

    profile.context.add_init_script(_GRANT_WHEN_ASKED)

    # A deep link leads to the shell also before there is a service worker.
    player = profile.open("rules/omen?list=weapons")
    assert player.page.url == f"{host.url}rules/omen?list=weapons"
    promise = player.open().page.locator("#persistence")
    expect(promise).to_contain_text(player.say("site_not_persistent"))
    player.tap("random_hero", player.game("ndd"))
    full, sheet = int(hit_points(player).inner_text()), player.page.url
    player.click(amount(player, "damage", 1))
    player.open()
    expect(promise).to_have_text(f"{player.say('site_persistent')} {player.say('site_works_offline')}")

    host.stop()
    profile.restart()
    player = profile.open(sheet)
    expect(hit_points(player)).to_have_text(str(full - 1))

    # A version that is only half uploaded is not taken.
    host.site, part = newer, version_of(newer) / "parts" / "omen.bin"
    whole = part.read_bytes()
    part.write_bytes(whole[:-1])
    host.start()
    assert profile.renew() == "redundant"
    part.write_bytes(whole)
    player.page.evaluate("dispatchEvent(new Event('online'))")
    expect(player.main).to_contain_text(player.say("site_new_version"))

    # The old tab goes on with the old files, which the host no longer has, beside a tab of the new.
    # It was opened at a file's link, and so downloads that.
    other = Tab(profile.context.new_page(), profile)
    with other.page.expect_download(timeout=STARTING_MS) as started:
        other.page.goto(f"{sheet}/as/yaml")
    assert started.value.suggested_filename.endswith(".yaml")
    other.open(sheet).click(amount(other, "damage", 2))
    player.open().tap("random_hero", player.game("omen"))
    expect(player.page.locator("#vitals")).to_be_visible()
    assert (is_next(player), is_next(other)) == (False, True)

    with player.open(sheet).page.expect_navigation():
        player.button("site_open_new_version").click()
    expect(hit_points(player.started())).to_have_text(str(full - 3))
    assert is_next(player)

    # No page has a use for the old files now, and the next one that is opened drops them.
    profile.context.new_page().goto(host.url, wait_until="commit")
    assert [each.split()[-1] for each in player.page.evaluate(_CACHES)] == [version_of(newer).name]


def test_the_first_screen_comes_before_python_and_says_when_that_cannot_be_fetched(new_profile):
    held, page = [], new_profile.context.new_page()
    new_profile.context.route("**/parts/app.bin", lambda route: held.append(route))
    visitor = Tab(page, new_profile)
    visitor.dress(phone=True, language="sv")
    page.goto(new_profile.url)

    expect(visitor.main).to_contain_text(visitor.say("site_fetching"))
    bar = visitor.main.get_by_role("progressbar")
    expect(bar).to_have_attribute("value", re.compile(r"0\.[5-9]"))
    assert faults_of(page) == []
    held[0].abort()
    expect(visitor.main).to_contain_text(visitor.say("site_no_network"))
    expect(visitor.button("site_try_again")).to_be_visible()

    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["display"]) == ([], "standalone")
    assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
