"""On a machine that cannot make PDFs, the browser prints."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.files import DWARF, SEER
from tests.browser.paper import pages_in, printed
from tests.browser.server import Server

pytestmark = pytest.mark.needs_a_server


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    modules = tmp_path_factory.mktemp("modules")
    (modules / "weasyprint.py").write_text("raise OSError('cannot load library libpango-1.0-0')")
    path = os.pathsep.join(filter(None, [str(modules), os.environ.get("PYTHONPATH")]))
    with Server(tmp_path_factory.mktemp("app"), environment={"PYTHONPATH": path}) as server:
        yield server


@pytest.mark.parametrize("hero", [DWARF, SEER], ids=["ndd", "omen"])
def test_the_browser_prints_the_sheet_with_no_blank_page(visit, files, hero):
    party = files.lone_hero(hero)
    # By the time that this is answered, the server knows that it cannot make a PDF.
    player = visit(f"{party.sheet()}/as/print").open(party.sheet())
    menu = player.unfold("download")
    expect(menu).to_contain_text(player.say("no_pdf"))
    expect(menu).not_to_contain_text(player.say("format_fillable"))

    pages = pages_in(printed(player, menu.get_by_role("link", name=player.say("print_compact"))))
    assert hero[1]["name"] in pages[0]
    assert all(len(each.split()) > 50 for each in pages)

    with player.page.expect_download() as started:
        player.link("get_the_save", player.page).click()
    assert hero[1]["name"] in started.value.path().read_text(encoding="utf-8")
