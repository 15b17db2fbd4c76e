"""What players' programs do to a PDF. Forms are filled through PDFium, as in a browser."""

import ctypes
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pypdf
import pypdfium2 as pdfium
from pypdfium2 import raw


def widgets(pdf):
    """Each form field after its page's index."""
    annotations = (
        (nth, each.get_object()) for nth, page in enumerate(pdf.pages) for each in page.get("/Annots", ())
    )
    return [(nth, each) for nth, each in annotations if each["/Subtype"] == "/Widget"]


def fields_of(file):
    """Those that hold anything. A ticked box holds True."""
    values = {each["/T"]: each.get("/V", "") for _, each in widgets(pypdf.PdfReader(file))}
    return {name: value == "/on" or value for name, value in values.items() if value not in ("", "/Off")}


@contextmanager
def in_pdfium(file):
    pdf = pdfium.PdfDocument(Path(file).read_bytes())
    pdf.init_forms()
    yield pdf
    pdf.save(file)
    pdf.close()


def fill_in(file, values):
    """Types each text over what its field holds. For True, the box is clicked."""
    places = _places(Path(file).read_bytes())
    with in_pdfium(file) as pdf:
        pages = list(pdf)
        for name, value in values.items():
            nth, (left, top, right, bottom) = places[name]
            at = pdf.formenv, pages[nth], 0, (left + right) / 2, (top + bottom) / 2
            for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                event(*at)
            if value is not True:
                raw.FORM_SelectAllText(*at[:2])
                raw.FORM_ReplaceSelection(*at[:2], _wide(value))
            raw.FORM_ForceToKillFocus(pdf.formenv)


def flatten(file):
    with in_pdfium(file) as pdf:
        for page in pdf:
            page.render()
            page.flatten()


def write_on_page(file, text):
    """As the editors do that add to the page itself."""
    with in_pdfium(file) as pdf:
        page, words = pdf[0], raw.FPDFPageObj_NewTextObj(pdf, b"Helvetica", 10)
        raw.FPDFText_SetText(words, _wide(text))
        raw.FPDFPage_InsertObject(page, words)
        page.gen_content()


def page_texts(file):
    """What is drawn on each page, under the fields."""
    return [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(Path(file).read_bytes())]


@contextmanager
def rewritten(file):
    pdf = pypdf.PdfWriter(clone_from=file)
    yield pdf
    pdf.write(file)


@lru_cache(maxsize=8)
def _places(data):
    """Many tests fill in the same sheet, and pypdf is slow to open one with tags."""
    return {each["/T"]: (nth, each["/Rect"]) for nth, each in widgets(pypdf.PdfReader(BytesIO(data)))}


def _wide(text):
    return ctypes.cast(ctypes.create_string_buffer(f"{text}\0".encode("utf-16-le")), raw.FPDF_WIDESTRING)
