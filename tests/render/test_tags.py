"""Tagged PDFs, and the pictures in them."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest

from builder.api import Builder, render
from builder.api.resources import SHARED
from builder.engine.models.events import OpponentKind
from builder.games.registry import get_game

TEMPLATES = Path(__file__).parents[2] / "templates"


def read(run):
    return pypdf.PdfReader(io.BytesIO(render(run, "pdf")))


def structure(element):
    """In reading order."""
    element = element.get_object()
    if isinstance(element, dict):
        if "/S" in element:
            yield element
        for kid in element.get("/K", ()):
            yield from structure(kid)


def tagged(pdf, *tags):
    return [each for each in structure(pdf.root_object["/StructTreeRoot"]) if each["/S"] in tags]


@pytest.mark.parametrize(("game", "language"), [("ndd", "da"), ("omen", "sv")])
def test_a_booklet_is_tagged_in_page_order_with_text_for_each_picture(game, language):
    sections = [
        {"dungeon": {"rooms": 4}},
        "character",
        {"region": {"size": "6x6"}},
        {"town": {"players": True}},
    ]
    pdf = read(
        Builder(caches=SHARED).prep({"game": game, "party_size": 1, "sections": sections}, seed="tags")
    )
    assert pdf.root_object["/MarkInfo"]["/Marked"] and pdf.root_object["/Lang"] == language
    figures = tagged(pdf, "/Figure")
    assert len(figures) > 10 and all(each.get("/Alt") for each in figures)
    pages = [pdf.get_page_number(pypdf.PageObject(pdf, it.raw_get("/Pg"))) for it in tagged(pdf, "/P", "/H2")]
    assert pages == sorted(pages) and tagged(pdf, "/Link")


def test_24_fillable_sheets_are_one_tagged_document_with_named_fields(made):
    pdf = read(made("ndd", "character", count=24, fillable=True))
    fields = pdf.get_fields()
    assert len(tagged(pdf, "/H1")) == 24 and len(tagged(pdf, "/Form")) == len(fields)
    assert all(each["/TU"] and each["/TU"] != name for name, each in fields.items())


def test_a_picture_is_drawn_once_in_a_pdf_and_written_once_in_html(made):
    run = made("ndd", "npc", name="ork", count=12)
    pdf = read(run)
    drawn = [name for page in pdf.pages for name in re.findall(rb"/(\w+) Do", page.get_contents().get_data())]
    assert len(drawn) == 12 and len(set(drawn)) == 1
    assert render(run, "html").count(b"data:image/svg+xml;base64") == 1


@pytest.mark.parametrize(("game", "callings"), [("ndd", "classes"), ("omen", "archetypes")])
def test_all_that_is_shipped_has_a_picture_of_its_own(game, callings):
    content = Builder(caches=SHARED).loaded(get_game(game)).content
    wanted = {
        "class": getattr(content, callings),
        "creature": OpponentKind.__args__,
        "landscape": content.landscapes,
        "weather": content.weather,
        "site": set(content.sites) - {"barrow"},
    }
    files = {each.stem: each.read_bytes() for each in (TEMPLATES / game / "art").iterdir()}
    assert {f"{sort}-{key}" for sort, keys in wanted.items() for key in keys} <= files.keys()
    assert len(set(files.values())) == len(files)
    assert all(ElementTree.fromstring(each).get("viewBox") for each in files.values())


def test_a_pack_can_draw_a_picture_anew(made, pack):
    [folder] = pack("{}")
    (folder / "templates/ndd/art").mkdir(parents=True)
    ours = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1z" fill="#00f"/></svg>'
    (folder / "templates/ndd/art/creature-people.svg").write_text(ours)
    [page] = read(made("ndd", "npc", name="ork", packs=[folder])).pages
    [picture] = page["/Resources"]["/XObject"].values()
    assert b"0 0 1 rg" in picture.get_object().get_data()


def test_a_fillable_sheet_reads_as_the_plain_one(made):
    def numbers(**layout):
        [page] = read(made("omen", "character", **layout)).pages
        return re.search(r"KAMP(.*?)HÄLSA", page.extract_text(), re.DOTALL)[1]

    assert numbers(fillable=True) == numbers() and re.search(r"\d", numbers())
