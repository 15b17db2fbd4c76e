"""A drawing as a file of its own, with the letters that it needs inside."""

import re
from html import unescape
from io import BytesIO
from pathlib import Path

from builder.render.pages import as_data, font_faces

# What XML cannot hold, not even escaped.
_NO_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FIGURES = ".region-map{font-variant-numeric:lining-nums}"


def standalone_svg(svg: str) -> str:
    svg = re.sub(r"\n\s+", "\n", _NO_XML.sub("", svg.strip()))
    letters = unescape("".join(re.findall(r">([^<]*)</text>", svg)))
    start, _, rest = svg.partition(">")
    faces = font_faces(svg, lambda font: _cut_down(font, letters))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{start}>\n<style>\n{faces}{_FIGURES}</style>{rest}\n'


def _cut_down(font: Path, letters: str) -> str:
    from fontTools import subset

    options, smaller = subset.Options(layout_features=["kern", "lnum"], hinting=False), BytesIO()
    cutter = subset.Subsetter(options)
    cutter.populate(text=letters)
    with subset.load_font(font, options) as whole:
        cutter.subset(whole)
        whole.save(smaller)
    return as_data(smaller.getvalue())
