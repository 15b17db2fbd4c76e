"""How a map's image lies on a virtual tabletop's grid."""

from typing import Any, NamedTuple

from builder.engine.regions.region import Region

HEX_PIXELS = 140
"""From a hex's top to its bottom."""

PIXELS_A_UNIT = 8
"""Of a region's map."""


class Tabletop(NamedTuple):
    """`cell` is in pixels, and `scale` is the pixels to a unit of the drawing."""

    cells: str
    columns: int
    rows: int
    cell: int
    scale: int

    @property
    def tag(self) -> str:
        """For a file's name. Owlbear Rodeo reads squares from it, but would miscount a region's key."""
        size = f"{self.columns}x{self.rows}-" if self.cells == "squares" else "hex-"
        return f"{size}{self.cell}px"


def tabletop_of(item: Any) -> Tabletop:
    """Of a region, a site or an adventure, or of the players' copy of one."""
    if isinstance(item, Region):
        return Tabletop("hexes", item.grid.columns, item.grid.rows, HEX_PIXELS, PIXELS_A_UNIT)
    site = item.map if hasattr(item, "map") else item.site.map
    return Tabletop("squares", site.width, site.height, site.pixels, site.pixels)
