"""A drawing as a file of its own, with the letters that it needs inside."""

import re
from functools import lru_cache
from html import unescape
from io import BytesIO
from pathlib import Path

from builder.base.errors import InputError
from builder.render.pages import as_data, font_faces

# What XML cannot hold, not even escaped.
_NO_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_VIEW_BOX = re.compile(r"""viewBox=["']\s*\S+\s+\S+\s+(\d+\.?\d*)\s+(\d+\.?\d*)""")
_SIZE = re.compile(r"""\s(?:width|height)=["'][^"']*["']""")
_FIGURES = "svg{font-variant-numeric:lining-nums}"


def view_box(svg: str) -> tuple[float, float]:
    """Its width and height."""
    if not (found := _VIEW_BOX.search(svg)):
        raise InputError("A map's template must give an <svg> with a viewBox.")
    return float(found[1]), float(found[2])


def size_of(svg: str, scale: float) -> tuple[int, int]:
    """In pixels, at so many to a unit."""
    width, height = view_box(svg)
    return round(width * scale), round(height * scale)


def with_size(svg: str, width: str, height: str) -> str:
    start, _, rest = svg.partition(">")
    return f'{_SIZE.sub("", start)} width="{width}" height="{height}">{rest}'


def standalone_svg(svg: str, scale: float) -> str:
    svg = re.sub(r"\n\s+", "\n", _NO_XML.sub("", svg.strip()))
    letters = "".join(sorted({*unescape("".join(re.findall(r">([^<]*)</text>", svg)))}))
    start, _, rest = with_size(svg, *map(str, size_of(svg, scale))).partition(">")
    faces = font_faces(svg, lambda font: _cut_down(font, letters))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{start}>\n<style>\n{faces}{_FIGURES}</style>{rest}\n'


@lru_cache(32)
def _cut_down(font: Path, letters: str) -> str:
    from fontTools import subset

    options, smaller = subset.Options(layout_features=["kern", "lnum"], hinting=False), BytesIO()
    cutter = subset.Subsetter(options)
    cutter.populate(text=letters)
    with subset.load_font(font, options) as whole:
        cutter.subset(whole)
        whole.save(smaller)
    return as_data(smaller.getvalue())
