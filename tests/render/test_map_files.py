import io
import re
from base64 import b64decode
from math import sqrt
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from builder.api import Builder, render
from builder.api.resources import SHARED
from builder.engine.sites.geometry import draw
from builder.engine.sites.layout import Cell, Layout, Link

API = Builder(caches=SHARED)
IMAGE = re.compile(r"^!\[(.+)\]\((.+)\)$", re.MULTILINE)


def svg_size(data):
    svg = ElementTree.fromstring(data)
    return int(svg.get("width")), int(svg.get("height"))


def embedded(markdown):
    found = IMAGE.findall(markdown)
    return [(alt, b64decode(url.removeprefix("data:image/svg+xml;base64,")).decode()) for alt, url in found]


@pytest.mark.parametrize(("game", "kind"), [("ndd", "dungeon"), ("omen", "adventure")])
def test_a_sites_image_is_on_a_true_grid(game, kind):
    run = API.generate(game, kind, {"rooms": 4}, seed="grid")
    site = run.items[0].map if kind == "dungeon" else run.items[0].site.map
    image = Image.open(io.BytesIO(render(run, "png")))
    assert image.size == (70 * site.width, 70 * site.height) == svg_size(render(run, "svg"))
    assert image.mode == "RGB" and image.getpixel((0, 0)) == (255, 255, 255)
    grey = image.convert("L")
    for room in site.rooms:
        x, y = 70 * (room.box.x - site.left + 1), 70 * (room.box.y - site.top + 1)
        floor = grey.crop((x, y, x + 70 * (room.box.width - 2), y + 70 * (room.box.height - 2)))
        for each in (floor, floor.transpose(Image.Transpose.TRANSPOSE)):
            # The grid's own grey, by how far into a square it lies.
            lines = each.point(lambda it: 255 * (it == 0xBB)).resize((each.width, 1), Image.Resampling.BOX)
            shares = [sum(lines.tobytes()[at::70]) for at in range(70)]
            assert min(shares[0], shares[69]) > 4 * max(shares[2:68])


def test_a_regions_hexes_are_regular_and_start_at_the_corner():
    run = API.generate("ndd", "region", {"size": "8x7"}, seed="grid")
    image = Image.open(io.BytesIO(render(API.open(run.built().saved(), players=True), "png"))).convert("L")
    side = 140 / sqrt(3)
    assert 0 <= image.width - 12.5 * side < 8 and svg_size(render(run, "svg"))[0] == image.width
    offsets = []
    for column in range(8):
        for row in range(1, 7):
            # A hex's level top edge. Even columns, counted from 1, lie half a hex lower.
            x, y = round(side * (1 + 1.5 * column)), 140 * row + 70 * (column % 2)
            strip = image.crop((x - 30, y - 3, x + 30, y + 3)).resize((1, 6), Image.Resampling.BOX).tobytes()
            offsets.append(strip.index(min(strip)))
    assert sum(each in (2, 3) for each in offsets) >= 0.7 * len(offsets)


def test_the_players_image_lies_on_the_masters():
    run = API.generate("omen", "dungeon", {"rooms": 6}, seed="grid").built()
    files = [render(each, "svg") for each in (run, API.open(run.saved(), players=True))]
    masters, players = (ElementTree.fromstring(each) for each in files)
    assert masters.attrib == players.attrib
    assert masters.findall(".//{*}text") and not players.findall(".//{*}text")


def test_a_huge_site_gets_smaller_squares():
    cells = tuple(Cell((nth + 1) // 2, nth // 2) for nth in range(100))
    site = draw(Layout(cells, tuple(Link(nth, nth + 1, "open") for nth in range(1, 100))), ["small"] * 100)
    assert 10_000_000 < site.width * site.height * site.pixels**2 <= 64_000_000


def test_the_file_is_named_by_its_grid_and_the_user_is_told(builder):
    done = builder("ndd", "dungeon", "--rooms", 2, "--seed", "a", "--format", "png", "--lang", "en")
    columns, rows = map(int, re.search(r"-(\d+)x(\d+)-70px\.png$", done.out).groups())
    assert Image.open(done.out.strip()).size == (70 * columns, 70 * rows)
    assert f"{columns} × {rows} squares of 70 pixels" in done.err
    builder("ndd", "dungeon", "--rooms", 2, "--seed", "a", "--out", "site.yaml")
    assert builder("render", "site.yaml", "--lang", "en", "--out", "map.PNG").code == 0
    assert Path("map.PNG").read_bytes() == Path(done.out.strip()).read_bytes()


def test_what_is_not_one_map_is_refused_with_the_way_to_pick_one(builder, refused):
    assert "Only the map of a dungeon" in refused("ndd", "treasure", "--out", "x.png")
    assert "#1, #2" in refused("ndd", "dungeon", "--count", 2, "--format", "svg")
    sections = "  - treasure\n  - dungeon: {rooms: 2}\n  - adventure: {rooms: 3}\n"
    Path("plan.yaml").write_text(f"game: ndd\nsections:\n{sections}")
    assert builder("prep", "plan.yaml", "--seed", "a", "--out", "booklet.yaml").code == 0
    assert "#section-3 (" in refused("render", "booklet.yaml", "--format", "svg")
    assert "from 1 to 3" in refused("render", "booklet.yaml#section-4", "--format", "svg")
    maps = embedded(builder("render", "booklet.yaml", "--format", "md").out)
    alone = [builder("render", f"booklet.yaml#section-{it}", "--format", "svg").out for it in (2, 3)]
    assert [each.partition("<title>")[2] for each in alone] == [it.partition("<title>")[2] for _, it in maps]
    assert not Path("x.png").exists()


@pytest.mark.parametrize(
    ("kind", "drawing"), [("dungeon", "dungeon"), ("adventure", "dungeon"), ("region", "region")]
)
def test_markdown_holds_its_map_and_text_does_not(kind, drawing):
    run = API.generate("omen", kind, {"size": "5x5"} if kind == "region" else {"rooms": 3}, seed="a")
    [(alt, file)] = embedded(render(run, "md").decode())
    svg = ElementTree.fromstring(file)
    assert (svg.get("class"), svg.find("{*}title").text) == (f"{drawing}-map", alt) and svg.get("viewBox")
    assert not re.search("svg|base64|<", render(run, "text").decode().replace("< ", ""))


def test_a_journey_over_a_region_has_its_route_in_markdown(builder):
    builder("ndd", "region", "--size", "6x6", "--seed", "a", "--out", "region.yaml")
    way = "--region", "region.yaml", "--from", "town-1", "--to", "site-1"
    done = builder("ndd", "travel", *way, "--seed", "a", "--lang", "en", "--format", "md")
    assert [alt for alt, _ in embedded(done.out)] == ["The route on the map"]


def test_a_name_stays_text_in_the_alt_text():
    run = API.generate("ndd", "region", {"size": "4x4", "called": "A](x) <b>&"}, seed="a")
    [(alt, file)] = embedded(render(run, "md").decode())
    assert alt == r"A\](x) \<b\>&" and ElementTree.fromstring(file).find("{*}title").text == "A](x) <b>&"


def test_a_markdown_file_links_to_maps_beside_it_and_replaces_none(builder):
    Path("my notes").mkdir()
    files = []
    for seed in "ab":
        builder("ndd", "dungeon", "--rooms", 2, "--seed", seed, "--out", "my notes/Rød (1).md", "--force")
        [(_, name)] = IMAGE.findall(Path("my notes/Rød (1).md").read_text(encoding="utf-8"))
        assert re.fullmatch(r"[a-z0-9-]+\.svg", name)
        files.append(Path("my notes", name))
    assert len({svg_size(each.read_bytes()) and each.read_bytes() for each in files}) == 2
