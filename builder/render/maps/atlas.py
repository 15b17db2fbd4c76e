"""The maps that templates can ask for: `region|atlas(*look)` gives an `Atlas`."""

from collections.abc import Sequence

from builder.base.memory import remembered
from builder.engine.models.world import World
from builder.engine.regions.grid import HEIGHT, id_at
from builder.engine.regions.region import Region
from builder.render.maps import sheet
from builder.render.maps.chart import NUMBERED_FROM, Chart, Look, draw
from builder.render.maps.key import Entry, key_of
from builder.render.maps.lettering import Face
from builder.render.maps.naming import SMALL
from builder.render.maps.sheet import SIDE, Window
from builder.render.maps.tabletop import HEX_PIXELS, PIXELS_A_UNIT

# Of a map within its frame, on a page.
_WIDTH, _HEIGHT = 185, 184
_LARGEST_SIDE = 16
_ON_A_PAGE = 12, 13
_ON_A_SCREEN = 12, 10
_ROUND_A_ROUTE = 12, 5


class Atlas:
    page_width = _WIDTH

    def __init__(self, region: Region, trees: str, title: str, lands: str) -> None:
        self._region, self._grid, self._look = region, region.grid, Look(trees, title, lands)

    def page(self) -> Chart:
        """All of it, within a page that also has its title and key."""
        return self._fitted(sheet.whole(self._grid))

    def sheets(self) -> list[Chart]:
        """At full scale, if one page is too small for the hexes' numbers."""
        if not self.is_large:
            return []
        return [draw(self._region, it, SIDE, self._look) for it in sheet.tiles(self._grid, *_ON_A_PAGE)]

    def poster(self) -> Chart:
        """All of it at full scale, however large that is."""
        window = sheet.whole(self._grid)
        return draw(self._region, window, max(SIDE, _side_for(window)), self._look)

    def for_a_tabletop(self) -> Chart:
        """All of it, with hexes that are a whole number of pixels high."""
        side = HEX_PIXELS / PIXELS_A_UNIT / HEIGHT
        return draw(self._region, sheet.whole(self._grid), side, self._look)

    def of_route(self, route: Sequence[str]) -> Chart:
        return self._fitted(sheet.around(self._grid, route, *_ROUND_A_ROUTE), route, SIDE)

    @property
    def is_large(self) -> bool:
        """Too large for the hexes' numbers, when all of it is shown."""
        return _side_for(sheet.whole(self._grid)) < NUMBERED_FROM

    def near(self, key: str | None, route: Sequence[str] = ()) -> Chart:
        """For a screen: of a large region, the hexes round this one. Else all of it."""
        return _for_a_screen(self._region, self._round(key), self._look).with_route(route)

    def beyond(self, key: str) -> dict[str, str | None]:
        """For each way, the hex that shows half a screen more, unless the map ends there."""
        (columns, rows), grid = self._round(key), self._grid
        column, row = columns[(len(columns) - 1) // 2], rows[(len(rows) - 1) // 2]
        return {
            "left": id_at(columns[0], row) if columns[0] > 1 else None,
            "up": id_at(column, rows[0]) if rows[0] > 1 else None,
            "down": id_at(column, rows[-1]) if rows[-1] < grid.rows else None,
            "right": id_at(columns[-1], row) if columns[-1] < grid.columns else None,
        }

    def key(self, world: World) -> list[Entry]:
        return list(key_of(world, self._region, self._look.trees))

    def fitted(self, text: str, font: str, size: float, width: float) -> tuple[str, Face]:
        """It shrinks to fit, as far as it can be read, and then it is cut."""
        shrunk = size * width / (Face(font, size).width(text) or 1) - 0.02
        face = Face(font, round(max(SMALL, min(size, shrunk)), 2))
        return face.cut(text, width), face

    def _round(self, key: str | None) -> Window:
        grid = self._grid
        return sheet.around(grid, [key], *_ON_A_SCREEN) if key and self.is_large else sheet.whole(grid)

    def _fitted(self, window: Window, route: Sequence[str] = (), most: float = _LARGEST_SIDE) -> Chart:
        return draw(self._region, window, min(most, _side_for(window)), self._look, route)


def _side_for(window: Window) -> float:
    return min(_WIDTH / window.width, _HEIGHT / window.height, _LARGEST_SIDE)


@remembered(2)
def _for_a_screen(region: Region, window: Window, look: Look) -> Chart:
    return draw(region, window, _side_for(window), look)
