"""On a machine that cannot make PDFs, the browser prints."""

import io

import pypdf
import pytest
from playwright.sync_api import expect

from tests.browser.files import DWARF, SEER
from tests.browser.server import Server

# A headless browser has no print dialog to open.
NOTE_PRINTING = """document.addEventListener("load", ({ target }) => {
  const note = () => (document.documentElement.dataset.printed = target.src);
  if (target.contentWindow) target.contentWindow.print = note;
}, true)"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    modules = tmp_path_factory.mktemp("modules")
    (modules / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    with Server(tmp_path_factory.mktemp("app"), environment={"PYTHONPATH": str(modules)}) as server:
        yield server


@pytest.mark.parametrize("hero", [DWARF, SEER], ids=["ndd", "omen"])
def test_the_browser_prints_the_sheet_with_no_blank_page(visit, files, hero):
    party = files.lone_hero(hero)
    # By the time that this is answered, the server knows that it cannot make a PDF.
    player = visit(f"{party.sheet()}/as/print")
    player.open(party.sheet()).page.evaluate(NOTE_PRINTING)
    expect(player.unfold("download")).to_contain_text(player.say("no_pdf"))
    player.page.keyboard.press("Escape")

    player.tap("print")
    root = player.page.locator("html[data-printed]")
    printed = root.get_attribute("data-printed")
    assert printed != player.page.url

    player.open(printed)
    pdf = pypdf.PdfReader(io.BytesIO(player.page.pdf(prefer_css_page_size=True)))
    pages = [each.extract_text() for each in pdf.pages]
    assert hero[1]["name"] in pages[0]
    assert all(len(each.split()) > 50 for each in pages)
