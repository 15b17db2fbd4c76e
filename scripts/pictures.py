"""Makes the README's pictures from the product's own PDFs, and from the app in Chromium."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

import pdfplumber
from PIL import Image, ImageDraw, ImageOps

from builder.api import Settings, generate, render
from tests.browser import chromium
from tests.browser.files import API, Files, saved
from tests.browser.server import Server
from tests.browser.visitor import Visitor

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
PAGES = {
    "ndd-sheet": ("ndd", "character", {"class": "dvaerg"}),
    "omen-sheet": ("omen", "character", {"archetype": "sejdare"}),
    "adventure": ("ndd", "adventure", {"plot": "three-knocks"}),
    "encounter": ("omen", "encounter", {"with": ["stratrovare:5", "gratroll:1"], "landscape": "forest"}),
    "dungeon": ("ndd", "dungeon", {"rooms": 12}),
    "rooms": ("ndd", "dungeon", {"rooms": 12}),
    "region": ("ndd", "region", {}),
    "region-players": ("ndd", "region", {"players": True}),
}
PARTY = [
    ("ndd", {"class": kind, "level": 3, "name": name})
    for kind, name in (
        ("dvaerg", "Astrid Jernnæve"),
        ("troldfolk", "Johanne Ravn"),
        ("eventyrer", "Bjørn Vidfar"),
        ("halving", "Pil Humlebo"),
    )
]
PHONE = {"viewport": {"width": 375, "height": 760}, "device_scale_factor": 1.5}
GAP, BEZEL, CORNER = 36, 9, 42
# The palette's last place.
CLEAR = 255


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (game, kind, options) in PAGES.items():
        run = generate(game, kind, options, seed="korsvang", settings=Settings(language="en"))
        with pdfplumber.open(io.BytesIO(render(run, "pdf"))) as pdf:
            page = pdf.pages[1 if name == "rooms" else 0]
            keep(name, page.to_image(resolution=110, antialias=True).original.quantize(48))
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium.launched() as browser:

        def visit(place: str, screen: dict, theme: str = "light") -> Visitor:
            page = browser.new_page(**screen, locale="en", color_scheme=theme, reduced_motion="reduce")
            return Visitor(page, server.url).open(place)

        for name, picture in screens(Files(server.folder), visit).items():
            keep(name, with_palette(picture))


def keep(name: str, picture: Image.Image) -> None:
    picture.save(FOLDER / f"{name}.png", optimize=True)
    print(FOLDER / f"{name}.png")


def with_palette(picture: Image.Image) -> Image.Image:
    """Pillow's way with a clear ground would merge the two games' pale colours."""
    small = picture.convert("RGB").quantize(CLEAR, Image.Quantize.MAXCOVERAGE, kmeans=1)
    if picture.mode == "RGBA":
        small.putpalette([*small.getpalette()[: 3 * CLEAR], 0, 0, 0])
        small.paste(CLEAR, mask=ImageOps.invert(picture.getchannel("A")))
        small.info["transparency"] = CLEAR
    return small


def screens(files: Files, visit) -> dict[str, Image.Image]:
    party = played_campaign(files)
    seer = files.lone_hero(("omen", {"archetype": "sejdare", "name": "Sigrid Ulvsdotter"}))
    seer.file.set("Sigrid", skada=3, raud=2)
    dungeon = saved("ndd", "dungeon", {"rooms": 9, "campaign": party.file})
    phones = [
        visit(party.sheet("Johanne Ravn"), PHONE),
        visit(f"{seer.sheet()}?number=check-fornimma&roll=vargfjall&against=6", PHONE, "dark"),
        visit(files.draft(draft_at("omen", {}, "archetype")), PHONE),
    ]
    draft = draft_at("ndd", {"class": "dvaerg", "name": "Astrid Jernnæve"}, "armour")
    return {
        "app-builder": shot(visit(files.draft(draft), desktop(800))),
        "app-phones": side_by_side([shot(each) for each in phones]),
        "app-campaign": shot(visit(party.place, desktop(1040))),
        "app-dungeon": shot(visit(files.result(dungeon), desktop(1040))),
    }


def played_campaign(files: Files):
    party = files.campaign(*PARTY)
    party.file.played(saved("ndd", "travel", {"route": "3 known forest", "campaign": party.file}))
    party.file.move("The ferry inn")
    party.file.award(xp=400, gold=120)
    party.file.buy("Bjørn", "rations", count=3)
    party.file.note("The miller knows more than he says.")
    party.file.adjust("Astrid", "hp", -24)
    party.file.adjust("Johanne", "slot-1", -1)
    party.file.adjust("Johanne", "hp", -11)
    return party


def draft_at(game: str, answers: dict, address: str):
    """A hero whose steps before this one are done."""
    save = API.generate(game, "character", answers, seed="korsvang").save
    while (question := API.step(save).question).address != address:
        save = API.with_roll(save, question.address)
    return save


def desktop(height: int) -> dict:
    return {"viewport": {"width": 1280, "height": height}}


def shot(visitor: Visitor) -> Image.Image:
    visitor.page.evaluate("document.fonts.ready")
    return Image.open(io.BytesIO(visitor.page.screenshot(animations="disabled"))).convert("RGB")


def side_by_side(phones: list[Image.Image]) -> Image.Image:
    """In frames, on a clear ground that suits a light page and a dark one."""
    width, height = (each + 2 * BEZEL for each in phones[0].size)
    row = Image.new("RGBA", (len(phones) * (width + GAP) - GAP, height))
    for nth, phone in enumerate(phones):
        left = nth * (width + GAP)
        row.paste("#55504a", (left, 0), rounded((width, height), CORNER))
        row.paste(phone, (left + BEZEL, BEZEL), rounded(phone.size, CORNER - BEZEL))
    return row


def rounded(size: tuple[int, int], radius: int) -> Image.Image:
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), radius, fill=255)
    return mask


if __name__ == "__main__":
    main()
