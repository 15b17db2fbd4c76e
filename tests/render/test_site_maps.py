import re
from dataclasses import replace
from itertools import combinations, pairwise
from math import dist
from typing import get_args
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from builder.api import Builder
from builder.api.printouts import renderer_for
from builder.api.resources import SHARED
from builder.dice.draws import Draws
from builder.engine.models.sites import Shape
from builder.engine.models.things import Thing
from builder.engine.sites.digging import lay_out
from builder.engine.sites.geometry import Contents, draw, for_players
from builder.engine.sites.layout import Cell, Layout, Link
from builder.render.maps.sites.furnishing import furnish
from builder.render.maps.sites.plan import NUMBER_RADIUS

API = Builder(caches=SHARED)
SHAPES, THINGS = get_args(Shape), get_args(Thing)
PIXELS = 24
LIES_ON = {"bridge": {"stream", "chasm", "pool"}, "boulder": {"pool"}, "cart": {"rails"}}
LIES_ON |= {"block": {"circle"}, "stool": {"circle"}}
TAKE_ROOM = [each for each in THINGS if each != "flood"]
ROW = (Cell(0, 1), Cell(1, 1), Cell(2, 1))


def svg_of(site_map, game="ndd"):
    return str(renderer_for(API.generate(game, "dungeon", seed="a")).macros("map").dungeon_map(site_map))


def dug(rooms, seed):
    draws = Draws(seed, "rooms")
    contents = [Contents([draws.pick(TAKE_ROOM) for _ in range(4)]) for _ in range(rooms)]
    return draw(lay_out(rooms, Draws(seed, "layout")), [draws.pick(SHAPES) for _ in contents], contents)


def alone(shape, *things):
    [room] = draw(Layout((Cell(0, 0),), ()), [shape], [Contents(things)]).rooms
    return room


def on_curve(points, share):
    while len(points) > 1:
        points = [a + (b - a) * share for a, b in pairwise(points)]
    return points[0]


def lines_in(path):
    """Each part's points, with curves flattened."""
    for part in path.split("M")[1:]:
        line = []
        for letter, text in re.findall(r"([MLQC])([^LQCZ]*)", "M" + part):
            points = [complex(*map(float, each.split(","))) for each in text.split()]
            line += (
                [on_curve([line[-1], *points], it / 4) for it in range(1, 5)] if letter in "QC" else points
            )
        yield [(each.real, each.imag) for each in line], part.endswith("Z")


def painted(room, lines):
    image = Image.new("1", (12 * PIXELS, 12 * PIXELS))
    for line, is_closed in lines:
        points = [((x - room.box.x + 2) * PIXELS, (y - room.box.y + 2) * PIXELS) for x, y in line]
        if is_closed:
            ImageDraw.Draw(image).polygon(points, 1)
        ImageDraw.Draw(image).line(points + points[:is_closed], 1)
    return image


def overlap(first, second):
    return ImageChops.logical_and(first, second).histogram()[-1]


@pytest.mark.parametrize("seed", range(6))
def test_things_are_in_their_rooms_and_clear_of_each_other_the_doorways_and_the_number(seed):
    site, count = dug(20 if seed % 2 else 8, str(seed)), 0
    for room in site.rooms:
        furnished = furnish(room, NUMBER_RADIUS * site.font_size)
        lines = [(each.thing, list(lines_in("".join(each.ink)))) for each in furnished.things]
        inked = [(thing, painted(room, each)) for thing, each in lines]
        # Grown all round, at its corners too, for what ends on a wall may be rounded a pixel into it.
        floor = painted(room, [(room.outline, True)]).convert("L").filter(ImageFilter.MaxFilter(5))
        rock = ImageChops.invert(floor).convert("1")
        ways = [it for it in site.open_corridors if room.number in (it.a, it.b)]
        ways += [site.entrance] * (room.number == 1)
        halls = painted(room, [(each.outline, True) for each in ways])
        outside = ImageChops.logical_and(halls, rock).convert("L").filter(ImageFilter.BoxBlur(PIXELS // 2))
        mouths = ImageChops.logical_and(halls, outside.point(lambda it: 255 * (it > 0)).convert("1"))
        for thing, image in inked:
            assert not overlap(image, rock), (room.number, thing)
            assert not overlap(image, mouths), (room.number, thing)
        for (first, one), (second, other) in combinations(inked, 2):
            assert first in LIES_ON.get(second, ()) or not overlap(one, other), (room.number, first, second)
        points = [point for _, each in lines for line, _ in each for point in line]
        assert all(dist(each, furnished.number_at) > 0.7 * site.font_size for each in points)
        count += len({thing for thing, _ in inked} & {*room.things}) / len({*room.things})
    assert count / len(site.rooms) > 0.7


@pytest.mark.parametrize("shape", ["medium", "round", "cave"])
def test_every_thing_is_drawn_and_looks_like_no_other(shape):
    drawn = {thing: furnish(alone(shape, thing), 0.8).things for thing in THINGS}
    assert [thing for thing, placed in drawn.items() if {each.thing for each in placed} != {thing}] == []
    assert len({placed[0].ink for placed in drawn.values()}) == len(THINGS)


def test_a_thing_that_is_named_three_times_is_there_three_times():
    placed = furnish(alone("large", "bed", "coffin", "bed", "bed"), 0.8).things
    assert sorted(it.thing for it in placed) == ["bed", "bed", "bed", "coffin"]


def test_a_room_has_only_the_pillars_that_it_names():
    room = alone("large")
    assert room.pillars and furnish(room, 0.8).things == []


def test_a_boat_lies_beside_the_water_and_a_wheel_stands_in_a_flood():
    for things, is_wet in ((("pool", "boat"), False), (("flood", "wheel"), True)):
        room = alone("cave", *things)
        water, thing = (painted(room, lines_in("".join(it.ink))) for it in furnish(room, 0.8).things)
        assert overlap(water, thing) == (overlap(thing, thing) if is_wet else 0)


@pytest.mark.parametrize("water", ["stream", "chasm", "pool"])
def test_a_bridge_lies_across_and_an_anvil_stays_dry(water):
    room = alone("large", "anvil", "bridge", water)
    inked = {it.thing: painted(room, lines_in("".join(it.ink))) for it in furnish(room, 0.8).things}
    assert overlap(inked["bridge"], inked[water]) > PIXELS**2 / 2
    assert overlap(inked["anvil"], inked[water]) == 0


@pytest.mark.parametrize("rooms", [1, 8, 20, 21, 60, 100])
def test_numbers_are_8_points_in_their_box(rooms):
    for site in (dug(rooms, str(seed)) for seed in range(4)):
        millimetres = min(182 / site.width, (110 if rooms <= 20 else 176) / site.height)
        assert site.font_size * millimetres * 72 / 25.4 >= 8


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_the_masters_map_numbers_its_rooms_and_marks_their_traps(game):
    [site] = API.generate(game, "dungeon", {"rooms": 12}, seed="a").items
    svg = ElementTree.fromstring(svg_of(site.map, game))
    numbers = [each for each in svg.iterfind(".//{*}g") if each.find("{*}circle[@data-here]") is not None]
    assert [each.find("{*}text").text for each in numbers] == [str(it) for it in range(1, 13)]
    assert [each.find("{*}circle").get("data-here") for each in numbers] == [
        f"room-{it + 1}" for it in range(12)
    ]
    trapped = [each.find("{*}path") is not None for each in numbers]
    assert any(trapped) and trapped == [room.trap is not None for room in site.rooms]
    assert svg.find("{*}title").text and not svg.findall(".//*[@style]")


def test_secrets_leave_no_trace_on_the_players_map():
    shapes, things = ["large", "cave", "medium", "small", "round"], ("shelves", "pool", "bones")
    plain = draw(Layout(ROW, (Link(1, 2, "door"), Link(2, 3, "open"))), shapes[:3], [Contents(things)] * 3)
    hidden = (Link(1, 2, "locked"), Link(2, 3, "open"), Link(3, 4, "secret"), Link(4, 5, "door"))
    secret = draw(Layout((*ROW, Cell(2, 2), Cell(1, 2)), hidden), shapes, [Contents(things, True)] * 5)
    assert for_players(secret) == for_players(plain) and secret.height > plain.height
    svg = svg_of(for_players(secret))
    assert "<text" not in svg and "room-" not in svg and "dasharray" not in svg
    assert "dasharray" in svg_of(secret)


def test_the_players_map_does_not_tell_the_order_of_the_rooms():
    site = dug(12, "a")
    shuffled = replace(site, rooms=site.rooms[::-1], corridors=site.corridors[::-1], doors=site.doors[::-1])
    assert for_players(shuffled) == for_players(site)
    assert {each.number for each in for_players(site).rooms} == {0}
