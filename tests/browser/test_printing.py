"""The HTML, printed from Chromium, has the PDF's pages."""

import io
import re
from urllib.parse import unquote

import pypdf
import pypdfium2
import pytest

from builder.api import Builder, Settings, render
from tests.browser.jobs import jobs_in
from tests.shortcuts import few_fights

SECTIONS = [
    {"notes": "A line."},
    {"adventure": {"rooms": 5, "days": 1}},
    {"encounter": {"cards": True}},
    {"character": {"compact": True}},
    {"town": {"players": True}},
    "reference",
]


def letters(pdf):
    """Each page's, in any order. The footer's seed is on every page, so none is blank that has more."""
    texts = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    return ["".join(sorted(re.sub(r"[\W_]", "", each).lower())) for each in texts]


def wrong_references(html, pdf):
    """Chromium notes where in the PDF each link leads."""
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    places = reader.named_destinations.items()
    pages = {unquote(key[1:]): reader.get_destination_page_number(it) + 1 for key, it in places}
    references = re.findall(r'class="page\b[^>]*?href="#([^"]*)"[^>]*>[^<\d]*(\d+)', html)
    assert len(references) > 10
    return [(key, number) for key, number in references if pages[key] != int(number)]


def as_printed(page, html):
    page.goto("about:blank")
    page.set_content(html)
    page.evaluate("document.fonts.ready")
    return page.pdf(prefer_css_page_size=True)


@pytest.mark.parametrize(("game", "settings"), [("ndd", Settings("en", "letter")), ("omen", Settings())])
@few_fights()
def test_a_booklet_has_the_same_words_on_each_page(windows, tmp_path, game, settings):
    run = Builder(settings).prep({"game": game, "party_size": 2, "sections": SECTIONS}, seed="chromium")
    ours = letters(render(run, "pdf"))
    assert min(map(len, ours)) > 40
    with windows.lent(False, True, "en", "light") as page:
        assert letters(as_printed(page, render(run, "html").decode())) == ours

        with jobs_in(page, tmp_path) as jobs:
            html = jobs.file(run, "html").decode()
        pdf = as_printed(page, html)
    # When the browser has measured too, a close choice between two cuts can go the other way.
    theirs = letters(pdf)
    assert len(theirs) == len(ours) and len(set(theirs) - set(ours)) <= 4
    assert wrong_references(html, pdf) == []
