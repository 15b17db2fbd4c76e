"""What needs a process of its own on a computer, and a library that is fetched on demand here."""

import io
import shutil
import zipfile

import openpyxl
import pypdf
from playwright.sync_api import expect

from builder.api import render
from tests.browser.files import API, DWARF, saved
from tests.browser.sheet import amount, hit_points
from tests.browser.test_content import MANIFEST, MONSTERS

ENDLESS = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"


def workbook(cells):
    book = openpyxl.Workbook()
    book.active.title = "Omens"
    for place, value in cells.items():
        book.active[place] = value
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_a_workbook_is_read_and_one_that_takes_all_memory_is_refused(visit, files):
    master = visit("own", expects=["Pyodide", "RuntimeError", "memory allocation", "fatal", "Stack", "File "])
    master.drop("far.xlsx", workbook({"A1": "d2", "XFD1048576": "Far away"}))
    expect(master.page.locator("#messages .bad, #refused")).to_be_visible()
    assert "far.xlsx" not in [each.path.name for each in files.on("tables")]

    master.drop("omens.xlsx", workbook({"A1": "d2", "B1": "Omen", "A2": "1-2", "B2": "A white raven"}))
    master.click(master.named("button", "Omens"))
    expect(master.main).to_contain_text("A white raven")


def test_a_pdf_that_is_protected_with_aes_is_refused_with_the_cure(visit):
    pdf = pypdf.PdfWriter(clone_from=io.BytesIO(render(API.open(saved("ndd", "treasure", {})), "pdf")))
    pdf.encrypt("", "owner", algorithm="AES-256")
    pdf.write(data := io.BytesIO())
    master = visit()
    master.drop("locked.pdf", data.getvalue())
    expect(master.page.locator("#messages")).to_contain_text("save a copy without")


def test_a_pack_is_used_and_one_that_runs_away_is_stopped(visit, files):
    party = files.lone_hero(DWARF)
    full, master = party.hero().hit_points["total"], visit("own")
    pack = {"pack.yaml": MANIFEST, "monsters.yaml": MONSTERS.replace("plenty", "2")}
    master.choose_files(pack)
    expect(master.open("bestiary/ndd/peat-hound").heading).to_contain_text("Peat hound")

    master.open("own").drop("bog.zip", zipped(pack | {"templates/ndd/extra.css": ENDLESS}), wait=False)
    master.click(master.named("button", master.say("site_stop"), master.page))
    expect(master.page.locator("#messages")).to_have_text(master.say("site_stopped"))

    master.open(party.sheet()).click(amount(master, "damage", 1))
    expect(hit_points(master)).to_have_text(str(full - 1))
    [kept] = files.on("packs")
    assert sorted(each.name for each in kept.path.iterdir()) == ["monsters.yaml", "pack.yaml"]
    # The tests after this one have no use for it.
    shutil.rmtree(kept.path)


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()
