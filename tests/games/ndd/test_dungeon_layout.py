import re
from itertools import combinations
from typing import get_args

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from builder.base.errors import InputError
from builder.dice.draws import Draws
from builder.engine.models.sites import Shape
from builder.engine.sites.digging import lay_out
from builder.engine.sites.geometry import draw
from builder.engine.sites.layout import Cell, Layout, Link, distances, exits, layout_faults, way_in
from builder.engine.sites.polygons import bounds, edges, grid_path

SHAPES = get_args(Shape)
SQUARE = Layout(
    (Cell(0, 0), Cell(1, 0), Cell(1, 1), Cell(0, 1)),
    (Link(1, 2, "open"), Link(2, 3, "locked"), Link(3, 4, "door"), Link(1, 4, "secret")),
)
quick = settings(derandomize=True, deadline=None, max_examples=40, database=None)
seeds = st.integers(0, 10_000).map(str)


def dug(rooms, seed):
    return lay_out(rooms, Draws(seed, "layout"))


def drawn(rooms, seed):
    layout, draws = dug(rooms, seed), Draws(seed, "shapes")
    return layout, draw(layout, [draws.pick(SHAPES) for _ in range(rooms)])


def points(path):
    return [(float(x), float(y)) for x, y in re.findall(r"([-\d.]+) ([-\d.]+)", path)]


def inside(point, path):
    x, y = point
    crossed = [(a, b) for a, b in edges(points(path)) if (a[1] > y) != (b[1] > y)]
    return sum(x < x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in crossed) % 2 == 1


def squares(path):
    box = bounds(points(path))
    every = ((x, y) for x in range(box.x, box.x + box.width) for y in range(box.y, box.y + box.height))
    return {
        (x, y) for x, y in every if inside((x + 0.49, y + 0.5), path) or inside((x + 0.51, y + 0.5), path)
    }


@quick
@given(st.integers(1, 100), seeds)
@example(2, "")
@example(3, "")
@example(4, "")
@example(100, "")
def test_every_room_is_reached_in_order_without_secret_ways(rooms, seed):
    layout = dug(rooms, seed)
    plain = [(a, b) for a, b, kind in layout.links if kind != "secret"]
    steps = distances(1, plain)
    assert list(layout_faults(layout)) == []
    assert len(layout.cells) == len(steps) == rooms
    assert steps[rooms] == max(steps.values())
    assert {b for a, b in plain if a < b} == set(range(2, rooms + 1))
    assert all(each.kind != "locked" for each in exits(layout, 1))
    assert all(layout.cell(1).beside(way_in(layout), far) not in layout.cells for far in range(1, 15))


@quick
@given(st.integers(4, 100), seeds)
@example(4, "")
@example(8, "")
def test_loops_and_secret_ways_grow_with_the_dungeon(rooms, seed):
    kinds = [link.kind for link in dug(rooms, seed).links]
    assert kinds.count("secret") >= 1 + rooms // 30
    assert len(kinds) - kinds.count("secret") - (rooms - 1) >= rooms // 8


@quick
@given(st.integers(12, 100), seeds)
def test_the_outline_is_compact_and_about_four_to_three(rooms, seed):
    columns, rows = (max(each) + 1 for each in zip(*dug(rooms, seed).cells, strict=True))
    assert 1 <= columns / rows <= 1.75
    assert rooms / (columns * rows) >= 0.5


def test_the_seed_decides_the_layout():
    assert dug(12, "a") == dug(12, "a") != dug(12, "b")


@pytest.mark.parametrize("rooms", [0, 101])
def test_too_few_or_too_many_rooms_are_refused(rooms):
    with pytest.raises(InputError, match="from 1 to 100"):
        dug(rooms, "")


def test_exits_are_listed_clockwise():
    assert exits(SQUARE, 1) == [(2, "east", "open"), (4, "south", "secret")]
    assert exits(SQUARE, 3) == [(2, "north", "locked"), (4, "west", "door")]


@pytest.mark.parametrize(
    ("cells", "links", "fault"),
    [
        ([], [], "from 1 to 100 rooms"),
        ([(-1, 0)], [], "from 0 to 99"),
        ([(0, 0), (0, 0)], [], "Rooms 1 and 2 are in the same cell"),
        ([(0, 0), (1, 0)], [], "Room 2 cannot be reached"),
        ([(0, 0), (1, 0)], [(1, 3, "door")], "numbered 1 to 2"),
        ([(0, 0), (1, 1)], [(1, 2, "door")], "not side by side"),
        ([(0, 0), (1, 0)], [(1, 2, "door"), (2, 1, "open")], "linked twice"),
        ([(0, 0), (1, 0)], [(1, 2, "hatch")], "hatch"),
        ([(1, 1), (0, 1), (2, 1), (1, 0), (1, 2)], [], "all four sides"),
    ],
)
def test_faults_in_an_edited_layout(cells, links, fault):
    layout = Layout(tuple(Cell(*each) for each in cells), tuple(Link(*each) for each in links))
    assert fault in next(layout_faults(layout))


@quick
@given(st.integers(1, 14), seeds)
def test_corridors_meet_their_own_rooms_and_nothing_else(rooms, seed):
    _, plan = drawn(rooms, seed)
    floors = {room.number: squares(room.path) for room in plan.rooms}
    assert not any(a & b for a, b in combinations(floors.values(), 2))
    ways = [({each.a, each.b}, each.path) for each in plan.corridors] + [({1}, plan.entrance.path)]
    outside = []
    for ends, path in ways:
        covered = squares(path)
        assert {number for number, floor in floors.items() if floor & covered} == ends
        for number in ends:
            # Both corners of the corridor's end are in the room, so no gap shows in the wall.
            assert sum(inside(corner, plan.rooms[number - 1].path) for corner in points(path)) >= 2
        outside.append(covered.difference(*floors.values()))
    assert not any(a & b for a, b in combinations(outside, 2))


@quick
@given(st.integers(1, 14), seeds)
def test_doors_stand_in_their_corridors_and_all_is_in_view(rooms, seed):
    layout, plan = drawn(rooms, seed)
    corridors = {(each.a, each.b): each.path for each in plan.corridors}
    assert [(door.a, door.b, door.kind) for door in plan.doors] == [
        link for link in layout.links if link.kind != "open"
    ]
    for door in plan.doors:
        assert inside(door.centre, corridors[door.a, door.b])
        assert not any(inside(door.centre, room.path) for room in plan.rooms)
        assert (door.orientation == "vertical") == (layout.cell(door.a).row == layout.cell(door.b).row)
    for x, y in points("".join([plan.entrance.arrow, *corridors.values(), *(r.path for r in plan.rooms)])):
        assert plan.left < x < plan.left + plan.width
        assert plan.top < y < plan.top + plan.height


def test_a_new_shape_changes_no_other_room():
    before, after = draw(SQUARE, ["small"] * 4), draw(SQUARE, ["small", "cave", "small", "small"])
    pairs = zip(before.rooms, after.rooms, strict=True)
    assert [(a.path, a.pillars) == (b.path, b.pillars) for a, b in pairs] == [True, False, True, True]


def test_an_unknown_shape_is_refused():
    with pytest.raises(InputError, match="oval"):
        draw(SQUARE, ["oval"] * 4)


def test_grid_lines_stop_at_the_wall():
    assert grid_path([(0, 0), (2, 0), (0, 2)]) == "M0 0L2 0M0 1L1 1M0 0L0 2M1 0L1 1"
