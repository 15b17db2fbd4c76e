"""What the static site's page does in the place of WeasyPrint, PDFium and Pillow."""

import io
import random

import pytest
from PIL import Image, ImageChops, ImageStat

from builder.api import InputError, render
from builder.browser import asking
from builder.browser.pictures import make_small
from builder.engine import pictures
from builder.render.pages import Page, by_name
from tests.browser.files import API
from tests.browser.jobs import jobs_in

UPRIGHT_WHEN_TURNED = {0x0112: 6}


@pytest.fixture(scope="module")
def jobs(windows, tmp_path_factory):
    with (
        windows.lent(False, True, "en", "light") as page,
        jobs_in(page, tmp_path_factory.mktemp("app")) as it,
    ):
        yield it


def file_of(image, kind, **how):
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def noise(width, height):
    return Image.frombytes("RGB", (width, height), random.Random(1).randbytes(3 * width * height))


def difference(*files):
    """The mean, of 255."""
    one, other = (Image.open(io.BytesIO(each)).convert("RGB") for each in files)
    assert one.size == other.size
    return max(ImageStat.Stat(ImageChops.difference(one.reduce(4), other.reduce(4))).mean)


def leaves(jobs, css, body):
    html = Page("", "en", body, css).standalone(by_name)
    return jobs.answered(lambda: asking.ask("galley", html))


def test_a_leaf_begins_at_a_forced_break_at_a_named_page_and_where_such_a_page_is_full(jobs):
    css = """
    @page { size: 300px 500px; margin: 50px } @page low { size: 300px 200px }
    @media screen { p { height: 1px !important } }
    body, p { margin: 0 } p { height: 60px; break-inside: avoid }
    main { page: galley } #b { break-before: page } div { page: low }
    """
    found = leaves(
        jobs, css, '<main><p id="a"></p><p id="b"></p><div><p id="c"></p><p id="d"></p></div></main>'
    )
    assert [list(each["boxes"]) for each in found] == [["a"], ["b"], ["c"], ["d"]]
    assert found[1]["boxes"]["b"] == [0, 0, 200, 60] and found[3]["height"] == 200


def test_a_galley_runs_and_fetches_nothing(jobs):
    body = """<p id="a" style="background: url(/leak)"><img src="/leak" onerror="top.hasRun = true"></p>
    <script>top.hasRun = true</script><iframe src="/leak"></iframe><link rel="stylesheet" href="/leak">"""
    assert "a" in leaves(jobs, "@import '/leak';", body)[0]["boxes"]
    assert "leak" not in jobs.fetched
    assert jobs.page.evaluate("[window.hasRun, frames.length]") == [None, 0]


@pytest.mark.parametrize(
    ("game", "kind", "options"), [("ndd", "dungeon", {"rooms": 3}), ("omen", "region", {"size": "6x5"})]
)
def test_a_map_is_the_servers(jobs, game, kind, options):
    run = API.generate(game, kind, options, seed="canvas")
    assert difference(jobs.file(run, "png"), render(run, "png")) < 2


def sideways_photo():
    exif = Image.Exif()
    exif.update({**UPRIGHT_WHEN_TURNED, 0x010F: "A camera"})
    return file_of(Image.linear_gradient("L").resize((1800, 1200)).convert("RGB"), "JPEG", exif=exif)


@pytest.mark.parametrize(
    "given",
    [
        sideways_photo,
        lambda: file_of(Image.new("RGBA", (90, 30), (200, 0, 0, 60)), "PNG"),
        lambda: file_of(noise(400, 400), "BMP"),
        lambda: file_of(Image.new("RGB", (3000, 1), "blue"), "WEBP"),
    ],
    ids=["sideways", "see-through", "noise", "a line"],
)
def test_a_picture_comes_out_as_pillows_does_and_is_then_left_alone(jobs, given):
    data = given()
    small, pillows = jobs.answered(lambda: make_small(data)), pictures.make_small(data)
    assert difference(small, pillows) < 12
    assert len(small) <= 24_000 and b"camera" not in small and b"ICC" not in small
    assert pictures.make_small(small) == make_small(small) == small
    assert make_small(pillows) == pillows


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a picture"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
        (lambda: file_of(noise(9, 9), "TIFF"), "TIFF picture"),
        (lambda: file_of(noise(90, 90), "JPEG")[:3000], "damaged"),
        (lambda: file_of(noise(90, 90), "PNG")[:9000], "damaged"),
        (lambda: file_of(noise(9, 9), "JPEG")[:100] + b"\xff\xd9", "damaged"),
        (lambda: file_of(Image.new("1", (9000, 9000)), "PNG"), "80 million pixels"),
    ],
)
def test_a_picture_is_refused_in_the_same_words(jobs, given, words):
    data = given()
    with pytest.raises(InputError, match=words):
        jobs.answered(lambda: make_small(data))
