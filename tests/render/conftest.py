import io
import re
import unicodedata

import pdfplumber
import pypdfium2 as pdfium
import pytest

from builder.api import Settings, generate, render
from builder.api.printouts import page_of


class Printed:
    """A PDF's text, and where each letter is."""

    def __init__(self, data):
        self.data, self._pdf = data, pdfium.PdfDocument(data)
        self.sizes = [tuple(map(round, page.get_size())) for page in self._pdf]
        self._texts = [page.get_textpage() for page in self._pdf]
        # PDFium has a sign of its own for a hyphen that ends a line.
        self.pages = [squeezed(each.get_text_range().replace("\ufffe", "-")) for each in self._texts]

    def __contains__(self, text):
        return squeezed(text) in "".join(self.pages)

    def letters(self, page):
        """In the order they were drawn, with their fonts and sizes. This reader is far slower."""
        with pdfplumber.open(io.BytesIO(self.data)) as pdf:
            return [each for each in pdf.pages[page].chars if each["text"].strip()]

    def as_drawn(self, page):
        return squeezed("".join(each["text"] for each in self.letters(page)))

    def strays(self, margin=14):
        found = []
        for (width, height), text in zip(self.sizes, self._texts, strict=True):
            for nth in range(text.count_chars()):
                left, bottom, right, top = text.get_charbox(nth, loose=True)
                if left < margin or right > width - margin or bottom < 0 or top > height:
                    found += text.get_text_range(nth, 1).strip()
        return found


def squeezed(text):
    return re.sub(r"\s", "", unicodedata.normalize("NFKC", text))


@pytest.fixture
def made():
    def make(game, kind, seed="print", language=None, paper="a4", packs=(), **options):
        return generate(game, kind, options, seed=seed, settings=Settings(language, paper, packs))

    return make


@pytest.fixture
def printed(caplog):
    """Prints a run, or reads a PDF's bytes. Anything that WeasyPrint warns of fails the test."""
    yield lambda run: Printed(run if isinstance(run, bytes) else render(run, "pdf"))
    assert [each.getMessage() for each in caplog.get_records("call") if each.name == "weasyprint"] == []


@pytest.fixture
def boxes():
    """Each page's laid-out elements that have a class."""

    def lay_out(run, class_name):
        document = run.resources.caches.typesetter.lay_out(page_of(run))
        return [
            [
                box
                for box in laid._page_box.descendants(placeholders=True)
                if box.element_tag == "div"
                and class_name in box.element.get("class", "").split()
                and type(getattr(box, "_box", box)).__name__ == "BlockBox"
            ]
            for laid in document.pages
        ]

    return lay_out


@pytest.fixture
def pack(tmp_path):
    def write(content, game="ndd"):
        (tmp_path / "pack").mkdir()
        (tmp_path / "pack/pack.yaml").write_text(f"id: ours\ngame: {game}\n")
        (tmp_path / "pack/content.yaml").write_text(content, encoding="utf-8")
        return [tmp_path / "pack"]

    return write
