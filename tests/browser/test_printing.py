"""The HTML, printed from Chromium, has the PDF's pages."""

import re

import pypdfium2
import pytest

from builder.api import Builder, Settings, render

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


@pytest.mark.parametrize(("game", "settings"), [("ndd", Settings("en", "letter")), ("omen", Settings())])
def test_a_booklet_has_the_same_words_on_each_page(windows, game, settings):
    run = Builder(settings).prep({"game": game, "party_size": 2, "sections": SECTIONS}, seed="chromium")
    with windows.lent(False, True, "en", "light") as page:
        page.set_content(render(run, "html").decode())
        page.evaluate("document.fonts.ready")
        printed = letters(page.pdf(prefer_css_page_size=True))
    assert printed == letters(render(run, "pdf"))
    assert min(map(len, printed)) > 40
