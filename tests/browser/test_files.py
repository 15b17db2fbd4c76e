"""What goes out as a file comes in again."""

import io

import pypdf
import pytest
from playwright.sync_api import expect

from builder.api import render
from tests.browser.files import API, saved
from tests.browser.sheet import amount, hit_points


@pytest.mark.parametrize("output_format", ["pdf", "yaml"])
def test_a_wounded_hero_is_downloaded_and_dropped_in_again(visit, files, where, output_format):
    # The app knows a hero who comes back, so no other test may have this one.
    party = files.lone_hero(("ndd", {"class": "dvaerg", "name": f"Astrid {output_format}"}))
    player = visit(party.sheet())
    player.click(amount(player, "damage", 4))
    left = party.hero().hit_points["total"] - 4

    if output_format == "pdf" and where != "served":
        # The static site makes no PDF, and opens those that the command line has made.
        name, data = "astrid.pdf", render(API.open(API.load(player.download("yaml")[1])), "pdf")
    else:
        name, data = player.download(output_format)
    assert name.endswith(f".{output_format}")
    assert API.open(API.load(data)).items[0].state.hit_points == left
    if output_format == "pdf":
        assert "Astrid" in pypdf.PdfReader(io.BytesIO(data)).pages[0].extract_text()

    # The file is now older than the sheet, and must not overwrite it.
    player.click(amount(player, "damage", 1))
    player.open().drop(name, data)
    expect(hit_points(player)).to_have_text(str(left - 1))
    hero = party.hero()
    assert hero.state.hit_points == left - 1

    # Where the hero is gone, the file brings them back.
    player.open()
    files.behind(party.place).path.unlink()
    player.drop(name, data)
    expect(hit_points(player)).to_have_text(str(left))
    back = files.party_at(player.page.url).hero()
    assert (back.name, back.scores, back.state.hit_points) == (hero.name, hero.scores, left)


def test_a_result_can_be_dropped_on_any_page(visit, files):
    save = saved("ndd", "dungeon", {"rooms": 3})
    master = visit("bestiary/omen")
    master.drop("barrow.yaml", save.dumps().encode())

    expect(master.heading).to_have_text(API.open(save).title)
    assert files.run_at(master.page.url).items[0].rooms == API.open(save).items[0].rooms


def test_a_file_that_is_not_ours_is_refused_with_a_reason(visit, files):
    shelves = ("heroes", "kept", "recent", "campaigns", "tables")
    master, before = visit(), len(files.on(*shelves))
    master.drop("broken.pdf", b"%PDF-1.7 and no more")

    expect(master.page.get_by_text("broken.pdf").first).to_be_visible()
    assert len(files.on(*shelves)) == before
