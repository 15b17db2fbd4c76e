"""The icons for a home screen: the logo, small enough for any shape that a phone cuts it to."""

from functools import cache
from pathlib import Path

from builder.render.pngfile import to_png
from builder.render.typesetter import Typesetter
from scripts.build_site.places import ROOT

SIDES = (192, 512)
COLOUR = "#f3eee3"

_SIDE, _MARGIN = 32, 4


def write(site: Path) -> None:
    for side in SIDES:
        (site / f"icon-{side}.png").write_bytes(_icon(side))


@cache
def _icon(side: int) -> bytes:
    logo = (ROOT / "templates/app/static/logo.svg").read_text(encoding="utf-8")
    size = _SIDE - 2 * _MARGIN
    placed = logo.replace("<svg", f'<svg x="{_MARGIN}" y="{_MARGIN}" width="{size}" height="{size}"', 1)
    ground = f'<rect width="{_SIDE}" height="{_SIDE}" fill="{COLOUR}"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_SIDE} {_SIDE}">{ground}{placed}</svg>'
    return to_png(svg, side / _SIDE, "en", Typesetter())
