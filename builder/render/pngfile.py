"""A drawing as a PNG: WeasyPrint sets it on a page, and PDFium paints that."""

from io import BytesIO
from threading import Lock

import pypdfium2

from builder.render.pages import Page
from builder.render.svgfile import size_of, with_size
from builder.render.typesetter import Typesetter

# A page cannot be more than 14,400 points long.
_PIXELS_A_POINT = 2
# PDFium is not safe to use from two threads.
_PDFIUM = Lock()


def to_png(svg: str, scale: float, language: str, typesetter: Typesetter) -> bytes:
    """`scale` is the pixels to a unit of its view box."""
    width, height = (f"{each / _PIXELS_A_POINT}pt" for each in size_of(svg, scale))
    # Only the families that a style names are loaded.
    css = (
        f"@page {{ size: {width} {height}; margin: 0 }}"
        'body { margin: 0; font-family: "Alegreya Sans", "Alegreya", "Cinzel" }'
        "svg { display: block }"
    )
    pdf = typesetter.pdf(Page("", language, with_size(svg, width, height), css), "")
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        image = document[0].render(scale=_PIXELS_A_POINT).to_pil()
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
