"""A hero's own picture: what is taken, how it is stored, and where it goes along."""

import io
import json
import random
import struct
import zlib
from base64 import b64decode, b64encode
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageCms

from builder.api import Builder, InputError, Save, generate, open_run, prep, render, with_picture
from builder.api.resources import SHARED

RED, BLUE = (200, 30, 30), (30, 30, 200)


def drawing(size=(900, 600)):
    """Red on the left, and blue on the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def encoded(image, kind, **how):
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def noise():
    return encoded(Image.frombytes("RGB", (400, 400), random.Random(1).randbytes(480_000)), "PNG")


def hero(picture=None, game="ndd"):
    return generate(game, "character", {"picture": picture, "name": "Astrid"}, seed="face").built()


def stored(data):
    return Image.open(io.BytesIO(b64decode(hero(data).items[0].picture.partition(",")[2])))


def is_near(pixel, colour):
    return all(abs(one - other) < 25 for one, other in zip(pixel, colour, strict=True))


def huge_png(side):
    data = bytearray(encoded(Image.new("1", (8, 8)), "PNG"))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        *((kind, "RGB") for kind in ("JPEG", "PNG", "WEBP", "BMP", "TIFF", "AVIF")),
        *[("GIF", "P"), ("PNG", "P"), ("JPEG", "CMYK"), ("TIFF", "CMYK"), ("PNG", "RGBA")],
    ],
)
def test_every_usual_file_is_stored_small_in_its_colours(kind, mode):
    image = stored(encoded(drawing().quantize() if mode == "P" else drawing().convert(mode), kind))
    assert (image.format, image.size) == ("JPEG", (400, 267))
    assert is_near(image.getpixel((50, 50)), RED)
    assert is_near(image.getpixel((350, 50)), BLUE)


@pytest.mark.parametrize(
    ("image", "how", "grey"),
    [
        (Image.new("I;16", (50, 50), 0x8000), {}, 128),
        (Image.new("RGBA", (50, 50), 0), {}, 255),
        (Image.new("LA", (50, 50), (0, 128)), {}, 127),
        (Image.new("P", (50, 50), 0), {"transparency": 0}, 255),
    ],
)
def test_sixteen_bits_keep_their_grey_and_what_is_clear_becomes_paper(image, how, grey):
    assert is_near(stored(encoded(image, "PNG", **how)).getpixel((9, 9)), (grey,) * 3)


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Secret phone"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    image = stored(encoded(drawing((300, 200)), "JPEG", exif=exif, comment="Home", icc_profile=profile))
    assert image.size == (200, 300)
    assert is_near(image.getpixel((100, 20)), RED)
    assert [name for name, _ in image.applist] == ["APP0"]


def test_broken_metadata_does_not_matter():
    assert stored(encoded(drawing(), "WEBP", exif=b"junkjunkjunk")).size == (400, 267)
    assert stored(encoded(drawing(), "JPEG", icc_profile=b"junk" * 50)).size == (400, 267)


def test_even_noise_is_small_and_stays_the_same_when_opened_again():
    save = hero(noise()).saved()
    assert len(save.dumps()) < 35_000
    assert open_run(Save.loads(save.dumps())).built().saved() == save


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        pytest.param(b"", "not a picture", id="empty"),
        pytest.param(b"%PDF-1.7 and so on", "not a picture", id="pdf"),
        pytest.param(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "Export it as JPEG", id="heic"),
        pytest.param(encoded(drawing(), "JPEG")[:2000], "damaged", id="half a jpeg"),
        pytest.param(encoded(drawing(), "PNG")[:20], "damaged", id="a png's start"),
        pytest.param(huge_png(9_000), "limit of 80 million pixels", id="huge"),
        pytest.param(huge_png(90_000), "limit of 80 million pixels", id="vast"),
        pytest.param(bytes(21 << 20), "limit of 20 MB", id="heavy"),
    ],
)
def test_a_bad_picture_is_refused_with_the_reason(refused, data, reason):
    import weasyprint  # noqa: F401 (it makes Pillow take half a picture)

    Path("face.jpg").write_bytes(data)
    message = refused("omen", "character", "--picture", "face.jpg")
    assert "face.jpg" in message
    assert reason in message


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda url: url[:1003], "damaged"),
        (lambda url: url[:1000], "damaged"),
        (lambda url: "face.png", "A save holds the picture itself"),
        (lambda url: "data:image/svg+xml;base64," + b64encode(b"<svg/>").decode(), "not a picture"),
        (lambda url: "data:image/png;base64," + b64encode(huge_png(20_000)).decode(), "80 million"),
    ],
)
def test_so_is_one_in_an_edited_save(edit, reason):
    run = hero(encoded(drawing(), "PNG"))
    text = run.saved().dumps().replace(run.items[0].picture, edit(run.items[0].picture))
    with pytest.raises(InputError, match=reason) as error:
        open_run(Save.loads(text, "astrid.yaml")).built()
    assert text.splitlines()[error.value.problems[0].line - 1].startswith("  picture:")


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_it_leaves_the_id_alone_and_is_on_both_sheets(game):
    run = hero(encoded(drawing(), "PNG"), game)
    assert run.items[0].id == hero(None, game).items[0].id
    assert with_picture(run.saved(), None).items[0].at("picture") is None
    for compact in (False, True):
        html = render(open_run(run.saved(), compact=compact), "html").decode()
        assert f'src="{run.items[0].picture}" alt="' in html


def test_it_comes_along_from_a_pdf_through_every_change(builder, items, refused):
    drawing().save("face.png")
    builder("ndd", "character", "--out", "plain.yaml")
    builder("render", "plain.yaml", "--picture", "face.png", "--out", "hero.pdf")
    assert [each.image.size for each in pypdf.PdfReader("hero.pdf").pages[0].images] == [(400, 267)]
    picture = items("render", "hero.pdf")[0]["picture"]
    builder("render", "hero.pdf", "--out", "hero.yaml")
    for command, *more in (("level-up",), ("award", "--xp", 5), ("reroll", "gear"), ("reroll", "1")):
        assert items(command, "hero.yaml", *more)[0]["picture"] == picture
    assert items("render", "hero.yaml", "--no-picture")[0]["picture"] is None
    assert "--count" in refused("ndd", "character", "--count", 2, "--picture", "face.png")


def test_a_plan_names_a_file_beside_it(tmp_path):
    drawing().save(tmp_path / "face.png")
    (tmp_path / "plan.yaml").write_text(
        "game: ndd\nsections:\n- character: {picture: face.png, compact: true}"
    )
    assert prep(tmp_path / "plan.yaml").sections[0].items[0].picture.startswith("data:image/jpeg")


@pytest.mark.parametrize(("kind", "option"), [("dungeon", "party"), ("npc", "name")])
def test_a_hero_in_another_result_leaves_the_picture_behind(kind, option):
    text = generate("ndd", kind, {option: hero(noise()).saved()}, seed="1").built().saved().dumps()
    assert "Astrid" in text
    assert "picture" not in text


def test_a_campaign_keeps_it_once_through_changes_undo_and_export(tmp_path):
    campaign = Builder(caches=SHARED).new_campaign(tmp_path / "c.saga", "ndd")
    campaign.add([hero().saved()])
    given = campaign.set("Astrid", picture=noise()).item
    picture, size = campaign.standing("Astrid").hero.picture, campaign.path.stat().st_size
    assert given.text == "Astrid: nyt billede"
    for _ in range(12):
        campaign.adjust("Astrid", "gold", 1)
    assert campaign.path.stat().st_size - size < 3 * len(picture)
    campaign.set("Astrid", picture="")
    assert campaign.standing("Astrid").hero.picture is None
    campaign.undo()
    journey = (
        generate("ndd", "travel", {"party": campaign.standing("Astrid").save, "route": "1 known"}, seed="1")
        .built()
        .saved()
    )
    campaign.add([journey], replace=True)
    assert any(picture in each.read_text() for each in campaign.export(tmp_path / "out"))
    gold = campaign.standing("Astrid").money
    campaign.undo(given.number)
    assert (campaign.standing("Astrid").hero.picture, campaign.standing("Astrid").money) == (None, gold)


def test_the_campaign_command_gives_and_takes_it(builder):
    drawing().save("face.png")
    builder("campaign", "new", "c.saga", "--game", "omen")
    builder("omen", "character", "--name", "Ylva", "--out", "ylva.yaml")
    builder("campaign", "add", "c.saga", "ylva.yaml")
    for options, has_one in ((("--picture", "face.png"), True), (("--no-picture",), False)):
        assert builder("campaign", "set", "c.saga", "Ylva", *options).code == 0
        [ylva] = json.loads(builder("render", "c.saga", "--format", "json").out)["items"]
        assert bool(ylva["picture"]) == has_one


def test_a_campaigns_sheet_with_a_new_picture_brings_only_that(tmp_path):
    api = Builder(caches=SHARED)
    campaign = api.new_campaign(tmp_path / "c.saga", "ndd")
    campaign.add([hero(noise()).saved()])
    sheet = render(api.open(campaign.snapshot().as_save(), fillable=True), "pdf")
    campaign.set("Astrid", gold=777)
    anew = render(api.open(api.with_picture(api.load(sheet), encoded(drawing(), "PNG"))), "pdf")
    for name, data in (("old.pdf", sheet), ("new.pdf", anew)):
        (tmp_path / name).write_bytes(data)

    def after_adding(name):
        campaign.add([tmp_path / name], replace=True)
        return campaign.standing("Astrid").money, campaign.standing("Astrid").hero.picture

    given = api.open(api.load(anew)).items[0].picture
    assert after_adding("new.pdf") == after_adding("old.pdf") == (777, given)
    campaign.set("Astrid", picture="")
    assert after_adding("new.pdf") == (777, None)


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_markdown_has_it_beside_the_file_or_inside(game, builder):
    run = hero(noise(), game)
    url = run.items[0].picture
    assert f"Astrid]({url})" in render(run, "md").decode() and b"base64" not in render(run, "text")
    Path("astrid.yaml").write_bytes(render(run, "yaml"))
    made = builder("render", "astrid.yaml", "--out", "astrid.md")
    [file] = Path().glob("astrid-picture-*.jpg")
    assert file.read_bytes() == b64decode(url.partition(",")[2])
    assert file.name in made.err and f"]({file.name})" in Path("astrid.md").read_text()


def test_a_large_palette_picture_is_never_whole_in_colour(monkeypatch):
    image = Image.new("P", (4000, 3000))
    image.putpalette([0, 0, 0, *BLUE])
    image.paste(1, (2000, 0, 4000, 3000))
    data, sizes, convert = encoded(image, "PNG", transparency=0), [], Image.Image.convert

    def watched(image, *how, **more):
        sizes.append(image.width * image.height)
        return convert(image, *how, **more)

    monkeypatch.setattr(Image.Image, "convert", watched)
    small = stored(data)
    assert max(sizes) < 2_000_000 and small.size == (400, 300)
    assert is_near(small.getpixel((9, 299)), (255, 255, 255)) and is_near(small.getpixel((390, 299)), BLUE)
