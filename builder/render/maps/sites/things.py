"""How each thing looks from above. The origin is its middle, and its back is to the north.

A point is a complex number, `x + yj`. Things are larger than life, to be known at 3 mm a square, and plain,
to be true of any room that names them.
"""

from typing import Literal, NamedTuple

from builder.engine.models.things import Thing
from builder.render.maps.sites.ink import (
    Ink,
    around,
    box,
    curve,
    line,
    lump,
    rays,
    ring,
    shape,
    smooth,
    together,
)

Stands = Literal["open", "wall", "corner", "anywhere"]


class Symbol(NamedTuple):
    """A roomy place has up to `most` of what is not counted, such as rubble.

    One that `is_upright` is known only one way up.
    """

    width: float
    depth: float
    stands: Stands
    ink: Ink
    most: int = 1
    is_upright: bool = False


def _uprights(depth: float, *places: complex) -> str:
    return "".join(line(at - depth / 2 * 1j, at + depth / 2 * 1j) for at in places)


def _levels(width: float, *places: complex) -> str:
    return "".join(line(at - width / 2, at + width / 2) for at in places)


def _several(one: Ink, *places: tuple[complex, float, float]) -> Ink:
    return together(one.moved(*each) for each in places)


def _bone(at: complex, angle: float) -> Ink:
    end = (0.26 - 0.04j, 0.33 - 0.12j, 0.42 - 0.08j, 0.38, 0.42 + 0.08j, 0.33 + 0.12j, 0.26 + 0.04j)
    return Ink(ground=shape(*end, *(-each for each in end))).moved(at, angle, 1.4)


def bridge(span: float) -> Symbol:
    planks = round(span / 0.28)
    rails = box(span, 0.11, -0.46j) + box(span, 0.11, 0.46j)
    gaps = _uprights(0.84, *((nth / planks - 0.5) * (span - 0.2) for nth in range(1, planks)))
    return Symbol(span, 1.1, "open", Ink(body=box(span - 0.2, 0.84), dark=rails, lines=gaps))


def _web() -> Ink:
    spokes = around(7, start=0.2)
    pairs = list(zip(spokes, (*spokes[1:], spokes[0]), strict=True))
    threads = (curve(a * far, (a + b) * far * 0.42, b * far) for far in (0.28, 0.5, 0.72) for a, b in pairs)
    return Ink(lines=rays(7, 0, 0.8, 0.2) + "".join(threads))


_BARREL = Ink(body=ring(0.33), lines=ring(0.23) + _uprights(0.42, -0.08, 0.08))
_SACK = Ink(
    body=smooth(-0.26j, 0.3 - 0.15j, 0.34 + 0.38j, -0.34 + 0.38j, -0.3 - 0.15j)
    + shape(-0.23j, -0.13 - 0.39j, 0.13 - 0.39j),
    lines=line(-0.1 + 0.02j, -0.2j, 0.1 + 0.02j),
)
_URN = Ink(body=ring(0.26), dark=ring(0.11), lines=_levels(0.08, -0.3, 0.3))
_CAP = Ink(body=ring(0.3), dark="".join(ring(0.05, each) for each in around(3, 0.14)))
_DRIPSTONE = Ink(body=smooth(*lump(0.42)), lines=smooth(*lump(0.23, 0.02)), dark=ring(0.05))
_HUNG = Ink(body=shape(-0.06, 0.06, 0.17 + 0.52j, -0.17 + 0.52j))
_HALF_A_HIDE = (-0.95, -0.72 - 0.2j, -0.86 - 0.66j, -0.42 - 0.44j, 0.36 - 0.44j, 0.76 - 0.66j, 0.66 - 0.22j,
                0.95 - 0.12j)  # fmt: skip
_ROOT = Ink(
    dark=curve(-0.13, 0.1 + 0.3j, -0.08 + 0.6j, -0.2 + 0.9j, 0.05 + 1.2j, -0.1 + 0.9j, 0.02 + 0.62j,
               0.25 + 0.3j, 0.13) + "Z",
    lines=curve(0.1 + 0.35j, 0.35 + 0.5j, 0.3 + 0.8j) + curve(-0.04 + 0.6j, -0.3 + 0.6j, -0.35 + 0.85j),
)  # fmt: skip
_RUBBLE = ((0.33, -0.3 - 0.2j), (0.24, 0.32 - 0.28j), (0.2, 0.1 + 0.2j), (0.13, -0.42 + 0.35j))
_WISP = Ink(
    lines=line(-0.26 - 0.09j, 0.26 - 0.05j) + line(-0.2 + 0.02j, 0.3 + 0.06j) + line(-0.28 + 0.16j, 0.14j)
)
_SPEAR = Ink(dark=shape(0.48j, -0.09 + 0.22j, 0.12j, 0.09 + 0.22j), lines=_uprights(0.7, -0.1j))
_STAR = [each * (0.17 if nth % 2 else 0.42) for nth, each in enumerate(around(10, start=-2.5))]

PILLAR = Symbol(0.8, 0.8, "open", Ink(body=box(0.72, 0.72), dark=ring(0.27)))

SYMBOLS: dict[Thing, Symbol] = {
    "altar": Symbol(2, 1.3, "open", Ink(
        body=box(1.9, 1.2) + box(1.5, 0.8), shade=box(0.5, 0.8), dark=ring(0.09, -0.5) + ring(0.09, 0.5),
    )),
    "anvil": Symbol(1.4, 0.9, "open", Ink(dark=curve(
        -0.66 - 0.3j, -0.4 - 0.36j, -0.25 - 0.36j, 0.2 - 0.36j, 0.6 - 0.36j, 0.6 - 0.25j, 0.6 - 0.14j,
        -0.1 + 0.05j, 0.45 + 0.36j, 0.36j, -0.35 + 0.36j, 0.1 + 0.02j, -0.25 - 0.08j,
        -0.5 - 0.12j, -0.66 - 0.3j,
    ) + "Z"), is_upright=True),
    "barrels": Symbol(1.5, 1.4, "corner", _several(
        _BARREL, (-0.37 - 0.32j, 20, 1), (0.37 - 0.32j, 100, 1), (0.32j, 60, 1),
    ), 2),
    "basin": Symbol(1.5, 1.5, "open", Ink(
        body=shape(*around(8, 0.76, 0.5)), wet=ring(0.52), lines=ring(0.52),
    )),
    "bed": Symbol(1, 1.6, "wall", Ink(
        body=box(0.86, 1.5), shade=box(0.86, 0.9, 0.3j),
        lines=box(0.54, 0.26, -0.5j) + _levels(0.86, -0.15j, -0.27j),
    )),
    "bedroll": Symbol(1.3, 0.65, "open", Ink(
        body=box(0.9, 0.5, 0.15) + box(0.3, 0.6, -0.45), shade=box(0.9, 0.5, 0.15),
        lines=_levels(0.3, -0.45 - 0.14j, -0.45 + 0.14j),
    )),
    "bell": Symbol(1.4, 1.2, "open", Ink(
        body=curve(-0.48 + 0.36j, -0.3 + 0.2j, -0.28 - 0.1j, -0.26 - 0.42j, -0.42j, 0.26 - 0.42j, 0.28 - 0.1j,
                   0.3 + 0.2j, 0.48 + 0.36j) + "Z",
        dark=box(1.3, 0.14, -0.5j) + ring(0.1, 0.46j), lines=_levels(0.68, 0.2j),
    ), is_upright=True),
    "bench": Symbol(2, 0.5, "wall", Ink(
        body=box(1.9, 0.4), lines=_levels(1.4, 0) + _uprights(0.4, -0.7, 0.7),
    )),
    "block": Symbol(1.8, 1.1, "open", Ink(
        body=box(1.7, 1), shade=shape(-0.85 + 0.5j, -0.7 + 0.35j, 0.7 + 0.35j, 0.7 - 0.35j, 0.85 - 0.5j,
                                      0.85 + 0.5j), lines=box(1.4, 0.7),
    )),
    "boat": Symbol(2.5, 1, "open", Ink(
        body=curve(-1.2, -0.9j, 1.2, 0.9j, -1.2) + "Z",
        shade=curve(-0.95, -0.64j, 0.95, 0.64j, -0.95) + "Z",
        dark=box(0.12, 0.7, -0.33) + box(0.12, 0.7, 0.33), lines=_levels(2.4, 0),
    )),
    "bones": Symbol(1.35, 1.25, "anywhere", together([_bone(0.32j, -10), _bone(-0.26j, 18)])),
    "boulder": Symbol(1.7, 1.7, "open", Ink(
        body=shape(-0.75 - 0.2j, -0.35 - 0.72j, 0.35 - 0.68j, 0.78 - 0.1j, 0.55 + 0.6j, -0.1 + 0.78j,
                   -0.65 + 0.45j),
        shade=shape(0.78 - 0.1j, 0.55 + 0.6j, -0.1 + 0.78j, -0.65 + 0.45j, -0.05 + 0.35j, 0.35 + 0.1j),
        lines=line(-0.65 + 0.45j, -0.05 + 0.35j, 0.35 + 0.1j, 0.78 - 0.1j) + line(0.35 + 0.1j, 0.2 - 0.35j),
    )),
    "bridge": bridge(2.4),
    "cage": Symbol(1.4, 1.4, "corner", Ink(
        body=box(1.16, 1.16), lines=_uprights(1.16, -0.35, -0.12, 0.12, 0.35) + _levels(1.16),
        dark="".join(ring(0.1, each) for each in around(4, 0.82, 0.5)),
    )),
    "cart": Symbol(2, 1.2, "anywhere", Ink(
        body=box(1.3, 0.8, -0.3), lines=_levels(1.3, -0.3 - 0.13j, -0.3 + 0.13j),
        dark=box(0.7, 0.13, -0.3 - 0.52j) + box(0.7, 0.13, -0.3 + 0.52j)
        + box(0.6, 0.07, 0.65 - 0.25j) + box(0.6, 0.07, 0.65 + 0.25j),
    )),
    "cauldron": Symbol(1.4, 1.1, "open", Ink(
        body=ring(0.5) + ring(0.38), shade=ring(0.38),
        lines=ring(0.09, -0.1 - 0.08j) + ring(0.06, 0.14 + 0.12j) + ring(0.09, -0.59) + ring(0.09, 0.59),
    )),
    "chair": Symbol(1.1, 1.1, "wall", Ink(
        body=box(0.6, 0.7, 0.05j) + box(0.16, 0.62, -0.38) + box(0.16, 0.62, 0.38),
        shade=box(0.6, 0.7, 0.05j),
        dark=box(0.8, 0.16, -0.38j) + ring(0.12, -0.4 - 0.38j) + ring(0.12, 0.4 - 0.38j),
    )),
    "chest": Symbol(1.2, 0.8, "wall", Ink(
        body=box(1.06, 0.64), lines=_levels(1.06, -0.1j, 0.1j),
        dark=box(0.11, 0.64, -0.3) + box(0.11, 0.64, 0.3) + box(0.16, 0.14, 0.31j),
    )),
    "circle": Symbol(2.6, 2.6, "open", Ink(lines=ring(1.24) + ring(1.14))),
    "coffin": Symbol(1.9, 1, "open", Ink(
        body=shape(-0.9 - 0.26j, -0.45 - 0.43j, 0.9 - 0.22j, 0.9 + 0.22j, -0.45 + 0.43j, -0.9 + 0.26j),
        lines=shape(-0.76 - 0.17j, -0.44 - 0.29j, 0.76 - 0.11j, 0.76 + 0.11j, -0.44 + 0.29j, -0.76 + 0.17j),
    )),
    "curtain": Symbol(2.4, 0.5, "wall", Ink(
        ground=curve(-1.1, *(-1.1 + nth * 0.11 + (0, 0.3j, 0, -0.3j)[nth % 4] for nth in range(1, 21))),
        dark=ring(0.08, -1.1) + ring(0.08, 1.1),
    )),
    "dripstones": Symbol(1.3, 1.2, "anywhere", _several(
        _DRIPSTONE, (-0.22 - 0.15j, 0, 1), (0.38 + 0.05j, 80, 0.62), (0.02 + 0.4j, 200, 0.45),
    ), 3),
    "heap": Symbol(1.9, 1.3, "corner", Ink(
        body=curve(-0.9 + 0.5j, -0.6 + 0.3j, -0.42 - 0.15j, -1j, 0.42 - 0.15j, 0.6 + 0.3j, 0.9 + 0.5j,
                   0.7j, -0.9 + 0.5j) + "Z",
        dark="".join(ring(0.05, at) for at in (-0.25j, 0.22, -0.16 + 0.08j, 0.08 + 0.3j, 0.44 + 0.34j,
                                               -0.38 + 0.36j)),
    ), is_upright=True),
    "hearth": Symbol(1.5, 1.5, "open", together([
        Ink(body="".join(smooth(*lump(0.23, each, 5)) for each in around(9, 0.54))),
        _several(Ink(dark=box(0.6, 0.11)), (0, 35, 1), (0, 115, 1)),
    ])),
    "hide": Symbol(2, 1.4, "open", Ink(
        body=shape(*_HALF_A_HIDE, *(each.conjugate() for each in _HALF_A_HIDE[:0:-1])),
        shade=smooth(*lump(0.3, -0.25)) + smooth(*lump(0.2, 0.35 + 0.08j)),
    )),
    "ladder": Symbol(0.8, 1.5, "wall", Ink(
        dark=box(0.08, 1.44, -0.27) + box(0.08, 1.44, 0.27),
        lines=_levels(0.54, *(nth * 0.26j for nth in range(-2, 3))),
    )),
    "loom": Symbol(1.7, 1.1, "wall", Ink(
        body=box(1.6, 0.16, -0.42j), shade=box(1.08, 0.36, -0.16j),
        lines=_uprights(0.7, *(nth * 0.18 for nth in range(-3, 4))),
        dark=box(0.1, 0.86, -0.7 + 0.08j) + box(0.1, 0.86, 0.7 + 0.08j)
        + "".join(ring(0.07, nth * 0.18 + 0.4j) for nth in range(-3, 4)),
    )),
    "mushrooms": Symbol(1.2, 1.1, "anywhere", _several(
        _CAP, (-0.22 - 0.17j, 0, 1.05), (0.34, 50, 0.72), (0.34j, 20, 0.55),
    ), 3),
    "oven": Symbol(1.6, 1.1, "wall", Ink(
        body=box(1.5, 1), dark=curve(-0.4 + 0.5j, -0.4 - 0.15j, -0.15j, 0.4 - 0.15j, 0.4 + 0.5j) + "Z",
        lines=_levels(1.5, -0.28j) + _uprights(0.22, -0.3 - 0.39j, 0.3 - 0.39j),
    )),
    "pegs": Symbol(2, 0.7, "wall", together([
        Ink(dark=box(1.9, 0.1, -0.27j)),
        _several(_HUNG, *((nth * 0.46 - 0.69 - 0.22j, 0, 1) for nth in range(4))),
    ])),
    "pit": Symbol(1.9, 1.9, "open", Ink(
        body=smooth(*lump(1.04, count=10)), dark=smooth(*lump(0.56, count=8)), lines=rays(20, 0.4, 0.74),
    )),
    "post": Symbol(0.75, 0.75, "open", Ink(
        body=ring(0.33), shade=ring(0.33), lines=ring(0.18), dark=ring(0.07),
    )),
    "rack": Symbol(2.2, 0.8, "open", together([
        Ink(dark=box(1.9, 0.07, -0.24j) + ring(0.12, -0.95 - 0.24j) + ring(0.12, 0.95 - 0.24j)),
        _several(_HUNG, *((nth * 0.5 - 0.2j, 0, 1) for nth in (-1, 0, 1))),
    ])),
    "roots": Symbol(2, 1.3, "wall", _several(
        _ROOT, (-0.6j, 0, 1), (-0.42 - 0.58j, 22, 0.72), (0.45 - 0.56j, -24, 0.8),
    ), 2),
    "rubble": Symbol(1.4, 1.2, "corner", Ink(
        body="".join(shape(*lump(*each, 5)) for each in _RUBBLE),
        dark="".join(box(0.08, 0.07, at) for at in (0.5 + 0.15j, 0.38 + 0.45j, -0.12 + 0.5j, -0.6 + 0.12j)),
    ), 3),
    "sacks": Symbol(1.4, 1.4, "corner", _several(
        _SACK, (-0.33 - 0.28j, -12, 0.95), (0.33 - 0.28j, 15, 0.95), (0.35j, 100, 0.95),
    )),
    "shelves": Symbol(2, 0.6, "wall", Ink(
        body=box(1.94, 0.5), shade=box(1.94, 0.25, -0.125j),
        lines=_levels(1.94, 0) + _uprights(0.5, -0.32, 0.32),
    )),
    "sledge": Symbol(1.9, 1, "anywhere", Ink(
        body=box(1.1, 0.66, -0.15), lines=_uprights(0.66, -0.42, -0.15, 0.12) + _uprights(0.7, 0.7),
        dark=box(1.8, 0.09, -0.38j) + box(1.8, 0.09, 0.38j),
    )),
    "stairs": Symbol(1.3, 1.8, "wall", Ink(
        body=box(1.16, 1.7),
        dark="".join(box(1.06 - nth * 0.14, 0.07, 0.62j - nth * 0.25j) for nth in range(6)),
    )),
    "statue": Symbol(1, 1, "open", Ink(body=ring(0.46), dark=shape(*_STAR))),
    "stone": Symbol(1.1, 1.4, "open", Ink(
        body=shape(-0.42 + 0.62j, -0.48 - 0.2j, -0.2 - 0.64j, 0.22 - 0.58j, 0.48 - 0.1j, 0.44 + 0.62j),
        shade=shape(0.22 - 0.58j, 0.48 - 0.1j, 0.44 + 0.62j, 0.14 + 0.62j, 0.2),
    ), is_upright=True),
    "stool": Symbol(0.6, 0.6, "open", Ink(body=ring(0.24), lines=rays(3, 0.24, 0.3, 0.25))),
    "straw": Symbol(1.6, 1.3, "corner", _several(
        _WISP, (-0.42 - 0.3j, 25, 1), (0.12 - 0.34j, -30, 1), (0.52, 60, 1), (0.08j, 10, 1),
        (-0.46 + 0.26j, -40, 1), (0.18 + 0.42j, -15, 1),
    )),
    "table": Symbol(2.1, 1, "open", Ink(body=box(2, 0.84), lines=_levels(2, -0.14j, 0.14j))),
    "trunk": Symbol(1.5, 1.5, "open", Ink(
        body=smooth(*lump(0.62, count=9)), lines=smooth(*lump(0.4, count=7)) + smooth(*lump(0.2)),
        dark="".join(shape(it * (0.46 + 0.1j), it * 0.74, it * (0.46 - 0.1j)) for it in lump(1, count=5)),
    )),
    "urns": Symbol(1.8, 0.7, "wall", _several(_URN, (-0.6, 70, 0.95), (0, 100, 1), (0.58, 60, 0.85))),
    "vat": Symbol(1.1, 1.1, "open", Ink(body=ring(0.5), shade=ring(0.38), lines=ring(0.38))),
    "weapons": Symbol(1.8, 1, "wall", together([
        _several(_SPEAR, (-0.68, 0, 1), (-0.38, 0, 1), (-0.08, 0, 1)),
        Ink(dark=box(0.94, 0.1, -0.38 - 0.25j)),
        Ink(body=ring(0.34), dark=ring(0.1), lines=rays(4, 0, 0.34)).moved(0.5),
    ])),
    "web": Symbol(1.6, 1.6, "corner", _web(), 2),
    "well": Symbol(1.6, 1.6, "open", Ink(
        body=ring(0.74) + ring(0.46), wet=ring(0.44), lines=rays(10, 0.46, 0.74), dark=ring(0.26),
    )),
    "wheel": Symbol(1.6, 1.6, "open", Ink(
        body=ring(0.66) + ring(0.52), dark=ring(0.13), lines=rays(8, 0, 0.52) + rays(16, 0.66, 0.77),
    )),
}  # fmt: skip
"""Pillars, water and what crosses a room are shaped to it, and have none."""
