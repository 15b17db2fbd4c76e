"""Printing, maps and pictures on the static site, from the tap to the file."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from builder.engine.pictures import read_picture
from tests.browser.files import DWARF, saved
from tests.browser.paper import printed

# As a pack's template might write it, if the renderer let it.
OWN_HTML = """async () => {
  const html = `<title>Own</title><img src="/leak" onerror="document.title = 'Ran'">
    <script>document.title = "Ran"</script><form action="/leak"><button>Send</button></form>`;
  const styles = document.querySelector("link[rel=stylesheet]").href;
  return new URL(`paper.html#${URL.createObjectURL(new Blob([html]))}`, styles).href;
}"""


def test_a_site_is_printed_in_made_up_pages_and_its_map_is_a_png(visit, files):
    master = visit(files.result(saved("ndd", "dungeon", {"rooms": 3})), phone=True)
    menu = master.unfold("download")
    expect(menu).not_to_contain_text(re.compile("Pango|PDF to fill"))
    master.page.keyboard.press("Escape")

    tab = printed(master, master.link("print"), is_quick=False)
    assert tab.locator(".columns[data-set]").count() and tab.locator("[data-break]").count()
    tab.close()
    with master.page.expect_download() as started:
        master.link("get_the_save", master.page).click()
    assert started.value.suggested_filename.endswith(".yaml")

    theirs = master.unfold("download").get_by_role("link", name=master.say("print_no_finds"))
    tab = printed(master, theirs)
    expect(tab.locator("body")).not_to_contain_text("korsvang")
    tab.close()
    expect(master.link("get_the_save", master.page)).to_have_count(0)

    name, data = master.download("players_png")
    columns, rows, cell = map(int, re.search(r"(\d+)x(\d+)-(\d+)px", name).groups())
    assert Image.open(io.BytesIO(data)).size == (columns * cell, rows * cell)


def test_a_printouts_tab_runs_fetches_and_sends_nothing(visit):
    page = visit(expects=["Content Security Policy"]).page
    tab, answered = page.context.new_page(), []
    tab.on("response", lambda reply: answered.append(reply.url))
    tab.goto(page.evaluate(OWN_HTML))
    expect(tab).to_have_title("Own")
    with tab.expect_console_message(lambda message: "form-action" in message.text):
        tab.get_by_role("button").evaluate("it => it.click()")
    assert not any("leak" in each for each in answered)
    tab.close()


def test_a_picture_is_stored_as_a_computer_would_leave_it(visit, files):
    party = files.lone_hero(DWARF)
    player = visit(party.sheet())
    Image.new("RGB", (900, 600), "teal").save(file := io.BytesIO(), "PNG")
    given = {"name": "astrid.png", "mimeType": "image/png", "buffer": file.getvalue()}
    player.unfold("field_picture").locator("input[type=file]").set_input_files(given)
    shown = player.main.locator("img[src^='data:image/jpeg']").first
    expect(shown).to_have_js_property("naturalHeight", 267)
    assert read_picture(shown.get_attribute("src")) == shown.get_attribute("src") == party.hero().picture
