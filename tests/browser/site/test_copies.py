"""Copies bring back what a browser has wiped."""

from pathlib import Path

from playwright.sync_api import expect


def test_a_copy_outlasts_a_wipe_and_opens_on_the_command_line(visit, site, builder):
    def wipe():
        site.sync()
        for file in [each for each in site.folder.rglob("*") if each.is_file()]:
            file.unlink()
        site.sync()

    wipe()
    tab = visit()

    def copy(key):
        with tab.page.expect_download() as started:
            tab.link(key).click()
        expect(tab.page.locator("#copies")).to_contain_text(tab.say("unchanged_since_copy"))
        return started.value.suggested_filename, started.value.path().read_bytes()

    tab.tap("random_hero", tab.game("ndd"))
    name = tab.heading.text_content()
    _, older = copy("format_saga")
    tab.fill(tab.form("notes"), notes="Owes the miller")
    expect(tab.page.locator("#copies")).to_contain_text(tab.say("changed_since_copy"))
    tab.open()
    everything = copy("copy_everything")

    wipe()
    tab.open()
    expect(tab.main).to_contain_text(tab.say("no_heroes_yet"))
    tab.drop("hero.saga", older)
    expect(tab.heading).to_have_text(name)
    tab.drop(*everything)
    expect(tab.page.locator("#messages")).to_contain_text(tab.say("copy_is_newer", title=name))
    tab.click(tab.card(name))
    expect(tab.form("notes").get_by_role("textbox")).to_have_value("Owes the miller")

    Path("hero.saga").write_bytes(older)
    assert name in builder("render", "hero.saga", "--format", "text").out
