"""Peaks, hills, trees, reeds, grass and waves, strewn where the land has them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil, floor
from typing import NamedTuple

from builder.engine.regions.grid import Point
from builder.render.maps.curves import Wobble, between, chance, number, path
from builder.render.maps.sheet import Cell, Sheet, cells_in


class Drawing(NamedTuple):
    """Paths. The `body` is white with an outline, the `shade` is dark, and `lines` are thin."""

    body: str = ""
    shade: str = ""
    lines: str = ""


def _stroke(x: float, y: float, size: float, *commands: tuple[str, *tuple[float, ...]]) -> str:
    """From a start and relative commands, at this size."""
    rest = (name + " ".join(number(each * size) for each in figures) for name, *figures in commands)
    return f"M{number(x)} {number(y)}{''.join(rest)}"


def peak(x: float, y: float, size: float, luck: float) -> Drawing:
    def at(across: float, up: float) -> Point:
        rough = 0.9 * (chance(luck, across, up) - 0.5) * (up > 0)
        return x + size * (across + rough + (luck - 0.5) * up / 4), y - size * up

    top, foot = at(0, 8), at(6.2, 0)
    west, east = [at(-6.2, 0), at(-3.7, 3.2), at(-2.7, 3.7), at(-1.2, 6.5)], [at(1.7, 5.4), at(2.9, 4.6)]
    crest = [at(0.2, 5.6), at(1.2, 4.2), at(0.5, 2.6), at(2.1, 1.3), at(1.6, -0.5), at(3.4, 0.9)]
    gullies = [[at(-2.7, 3.7), at(-2.2, 2.2), at(-2.9, 0.9)], [at(-0.9, 2.4), at(-0.8, 1)]]
    return Drawing(
        path([[*west, top, *east, foot]]), path([[top, *crest, foot, *east[::-1]]], True), path(gullies)
    )


def hill(x: float, y: float, size: float, luck: float) -> Drawing:
    size, high = size * (0.72 + 0.22 * luck), 2.6 + luck
    arc = ("c", 1.4, -0.9, 2, -high, 3.9, -high), ("c", 1.9, 0, 2.6, high - 0.9, 4.1, high)
    hatches = [(0.7, 0.8, 0.42), (1.5, 0.62, 0.42), (2.3, 0.4, 0.32)]
    lines = (
        _stroke(x + size * across, y - size * high * up, size, ("l", -0.35, high * long))
        for across, up, long in hatches
    )
    return Drawing(_stroke(x - 4 * size, y, size, *arc), lines="".join(lines))


def oak(x: float, y: float, size: float, luck: float) -> Drawing:
    size *= 0.9 + 0.25 * luck
    crown = (
        ("c", -2.3, 0.4, -2.3, -1.9, -1.2, -2),
        ("c", 0, -1.6, 2.4, -1.6, 2.4, 0),
        ("c", 1.1, 0.1, 1.1, 2.4, -1.2, 2),
    )
    shadow = ("c", 2.3, 0.4, 2.3, -1.9, 1.2, -2), ("c", 0.3, 0.9, -0.1, 1.7, -1.2, 2)
    trunk = ("l", 0.25, 0), ("l", 0, 1), ("l", -0.5, 0), ("l", 0, -1)
    return Drawing(_stroke(x, y - size, size, *crown), _stroke(x, y - size, size, *shadow, *trunk))


def spruce(x: float, y: float, size: float, luck: float) -> Drawing:
    size *= 0.85 + 0.3 * luck
    east = ("l", 1, 2.1), ("l", -0.45, 0), ("l", 1.05, 1.9)
    west = ("l", -3.2, 0), ("l", 1.05, -1.9), ("l", -0.45, 0), ("z",)
    trunk = ("l", -1.4, 0), ("l", 0, 0.8), ("l", -0.4, 0), ("l", 0.3, -1.2), ("z",)
    return Drawing(
        _stroke(x, y - 4.8 * size, size, *east, *west), _stroke(x, y - 4.8 * size, size, *east, *trunk)
    )


def reeds(x: float, y: float, size: float, luck: float) -> Drawing:
    water = _stroke(x - (1.7 + luck) * size, y, size, ("l", 3.4 + 2 * luck, 0), ("m", -3, 0.8), ("l", 2, 0))
    blades = (
        _stroke(x + it * size, y, size, ("l", it * 0.9, 1.1 * abs(it) - 2.1)) for it in (-0.8, -0.3, 0.2, 0.7)
    )
    return Drawing(lines=water + "".join(blades) * (luck < 0.7))


def grass(x: float, y: float, size: float, luck: float) -> Drawing:
    blades = (
        _stroke(x + it * size, y, size, ("l", it * 0.6, 0.7 * abs(it) - 1.1)) for it in (-0.55, 0, 0.55)
    )
    return Drawing(lines="".join(blades))


def sand(x: float, y: float, size: float, luck: float) -> Drawing:
    return Drawing(lines=_stroke(x, y, size, ("l", 0.12 + 0.2 * luck, 0)))


def wave(x: float, y: float, size: float, luck: float) -> Drawing:
    return Drawing(lines=_stroke(x - 2.2 * size, y, size, *[("q", 0.75, 0.9, 1.5, 0)] * 3))


class _Growth(NamedTuple):
    """Its symbols stand so far apart, `across` and `down`, and each needs a space so `wide` and `high`."""

    draw: Callable[[float, float, float, float], Drawing]
    across: float
    down: float
    wide: float
    high: float
    share: float = 1
    stray: float = 0.3


_GROWTHS = {
    "hills": _Growth(hill, 7.6, 3.7, 4, 2, 0.9, 0.35),
    "forest": _Growth(oak, 3.7, 2.45, 1.8, 3, 0.96),
    "marsh": _Growth(reeds, 6.4, 2.9, 3, 1.4, 0.95),
    "plains": _Growth(grass, 7, 4.6, 2, 1.2, 0.55, 0.7),
    "coast": _Growth(sand, 2.1, 1.8, 0, 0, 0.5, 1),
    "sea": _Growth(wave, 15, 8, 12, 7, 0.4, 0.7),
}


_FEWEST = {"mountains": 2, "hills": 3, "forest": 5, "marsh": 3}
_SMALL = {"mountains": (peak, 6, 5), "hills": (hill, 5.5, 3), "marsh": (reeds, 4, 2)}
_NOOKS = [
    (way * x, y)
    for x, y in ((0.72, 0.15), (0.62, -0.25), (0.55, 0.5), (0.3, 0.8), (0.3, -0.2), (0, 0.3))
    for way in (-1, 1)
]


def growth_of(ground: str, trees: str) -> _Growth:
    growth = _GROWTHS.get(ground, _GROWTHS["plains"])
    return (
        growth._replace(draw=spruce, across=4, down=2.9, high=4.2)
        if ground == "forest" and trees == "spruce"
        else growth
    )


def size_on(sheet: Sheet) -> float:
    """On a small scale the symbols shrink less than the hexes do."""
    return float(min(1, sheet.side / 10) ** 0.55)


def peaks(sheet: Sheet) -> list[tuple[Point, float]]:
    """Each one's foot and size: a high one in each hex, and lower ones that join the range."""
    found, scale = [], sheet.side / 10
    for key, each in sheet.hexes.items():
        if each.ground == "mountains":
            x, y = sheet.middle(key)
            ranged = [it for it in each.neighbours if sheet.region.by_id[it].ground == "mountains"]
            spots = [((x, y + 4 * scale), 1.15 + 0.05 * len(ranged))]
            spots += [((x + way * 5 * scale, y + (4 + way * 3) * scale), 0.6) for way in (-1, 1)]
            for other in (sheet.middle(it) for it in ranged if it > key or it not in sheet.hexes):
                across, down = between((x, y), other, 0.5)
                spots.append(((across + 4 * scale * (other[0] == x), down + 3.5 * scale), 0.9))
            for nth, ((across, down), size) in enumerate(spots if scale > 0.5 else spots[:1] + spots[3:]):
                stray = (chance(key, nth, it) - 0.5 for it in "xys")
                at = across + 2 * scale * next(stray), down + scale * next(stray)
                found.append((at, (size + 0.2 * next(stray)) * scale * (1 if scale > 0.5 else 1.25)))
    return found


def cells_of_peak(foot: Point, size: float) -> list[Cell]:
    x, y = foot
    return [
        *cells_in(x - 4 * size, y - 3 * size, x + 4 * size, y),
        *cells_in(x - size, y - 7 * size, x + size, y),
    ]


def strewn(
    sheet: Sheet, trees: str, kept_clear: set[Cell], wet: set[Cell], lines: set[Cell]
) -> list[Drawing]:
    """In layers from north to south, so that the nearer hide the farther."""
    layers: dict[tuple[float, float], list[Drawing]] = defaultdict(list)
    taken, grown = kept_clear | lines, Counter[str]()
    for (x, y), size in peaks(sheet):
        for smaller in (size, 0.75 * size, 0.55 * size):
            if kept_clear.isdisjoint(cells := cells_of_peak((x, y), smaller)) and wet.isdisjoint(cells):
                layers[y, x].append(peak(x, y, smaller, chance(round(x), round(y))))
                taken.update(cells_in(x - 5 * smaller, y - 5 * smaller, x + 5 * smaller, y - smaller))
                grown[sheet.hex_at((x, y - 2 * smaller)).id] += 1
                break
    # Borders wander a little, so that a forest is no row of hexes.
    wander = Wobble(0.9, 0.3)
    for ground in dict.fromkeys(each.ground for each in sheet.hexes.values() if each.ground):
        if ground not in ("mountains", "lake"):
            for row, key, drawing in _grown(sheet, ground, growth_of(ground, trees), wander, taken, wet):
                layers[row, 0].append(drawing)
                grown[key] += 1
    for y, drawing in _in_clearings(sheet, trees, taken | wet, grown):
        layers[y, 0].append(drawing)
    return [joined(layers[key]) for key in sorted(layers)]


def _in_clearings(
    sheet: Sheet, trees: str, taken: set[Cell], grown: Counter[str]
) -> Iterator[tuple[float, Drawing]]:
    """Small ones, where a sign and its name have left a hex too bare to tell its landscape."""
    size = 0.62 * size_on(sheet)
    for key, each in sheet.hexes.items():
        if each.ground not in _FEWEST or sheet.side < 7:
            continue
        draw, wide, high = (
            _SMALL[each.ground] if each.ground in _SMALL else (growth_of("forest", trees).draw, 3, 4.4)
        )
        (x, y), wanted = sheet.middle(key), _FEWEST[each.ground] - grown[key]
        for across, down in _NOOKS:
            at = x + across * sheet.side, y + down * sheet.side
            cells = cells_in(at[0] - wide * size / 2, at[1] - high * size, at[0] + wide * size / 2, at[1])
            if wanted > 0 and taken.isdisjoint(cells):
                taken.update(cells)
                wanted -= 1
                yield at[1], draw(*at, size * (0.7 if draw is peak else 1), chance(key, across))


def _grown(
    sheet: Sheet, ground: str, growth: _Growth, wander: Wobble, taken: set[Cell], wet: set[Cell]
) -> Iterator[tuple[float, str, Drawing]]:
    size = size_on(sheet)
    across, down, wide, high = (each * size for each in growth[1:5])
    for row, column in _lattice(sheet, ground, across, down):
        if chance(ground, row, column) > growth.share:
            continue
        x = (column + row % 2 / 2 + growth.stray * (chance(column, row) - 0.5)) * across
        y = (row + growth.stray * (chance(row, column, "y") - 0.5)) * down
        heart = x, y - high / 2
        cells = cells_in(x - wide / 2, y - high, x + wide / 2, y)
        is_placed = wet.issuperset(cells) if ground == "sea" else wet.isdisjoint(cells)
        if not (is_placed and taken.isdisjoint(cells)):
            continue
        is_at_home = sheet.hex_at(sheet.on_paper(wander(sheet.in_sides(heart)))).ground == ground
        if is_at_home and (under := sheet.hex_at(heart)).ground:
            y -= high / 2 * (ground == "sea")
            yield row * down, under.id, growth.draw(x, y, size, chance(column, "luck", row))


def _lattice(sheet: Sheet, ground: str, across: float, down: float) -> Sequence[tuple[int, int]]:
    """The rows and columns of the points that are near such a hex."""
    points, reach = set(), 1.6 * sheet.side
    for x, y in (sheet.middle(key) for key, each in sheet.hexes.items() if each.ground == ground):
        rows = range(max(0, floor((y - reach) / down)), ceil(min(y + reach, sheet.height + 3) / down))
        columns = range(max(-1, floor((x - reach) / across)), ceil(min(x + reach, sheet.width) / across))
        points |= {(row, column) for row in rows for column in columns}
    return sorted(points)


def sample(ground: str, trees: str) -> Drawing:
    """For the key, round the origin."""
    if ground == "mountains":
        return peak(0, 2.4, 0.62, 0.5)
    spots: dict[str, Sequence[Point]] = {
        "forest": [(-1.8, 2), (1.8, 2.4)],
        "plains": [(-1.8, 0), (1.6, 1.8)],
        "hills": [(0, 1.6)],
    }
    spots["coast"] = [(x * 1.4 + y % 2 * 0.7 - 0.3, y * 1.2) for x in range(-2, 3) for y in (-1, 0, 1)]
    draw = growth_of(ground, trees).draw
    return joined(draw(x, y, 1, 0.4) for x, y in spots.get(ground, [(0, 0.8)]))


def joined(drawings: Iterable[Drawing]) -> Drawing:
    return Drawing(*map("".join, zip(*drawings, strict=True)))
