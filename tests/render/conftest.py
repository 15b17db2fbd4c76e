import io
import re
import unicodedata

import pdfplumber
import pytest

from builder.api import Settings, generate, render
from builder.api.printouts import page_of


class Printed:
    """A PDF's text in the order it was drawn, and where each letter is."""

    def __init__(self, data):
        self.data = data
        with pdfplumber.open(io.BytesIO(data)) as pdf:
            self.sizes = [(round(page.width), round(page.height)) for page in pdf.pages]
            self.letters = [[each for each in page.chars if each["text"].strip()] for page in pdf.pages]
        self.pages = [squeezed("".join(each["text"] for each in page)) for page in self.letters]

    def __contains__(self, text):
        return squeezed(text) in "".join(self.pages)

    def strays(self, margin=14):
        return [
            each["text"]
            for (width, height), page in zip(self.sizes, self.letters, strict=True)
            for each in page
            if each["x0"] < margin
            or each["x1"] > width - margin
            or each["top"] < 0
            or each["bottom"] > height
        ]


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
