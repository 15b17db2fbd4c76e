"""A hero's picture, emblem and compact sheet in the app."""

import io

import pypdf
import pytest
from PIL import Image

from tests.web.visiting import upload


def face():
    Image.new("RGB", (60, 80), "green").save(file := io.BytesIO(), "PNG")
    return upload("face.png", file.getvalue())


def pictures(page):
    return [each.classes[0] for each in page.tree.all("img") if each.classes]


def test_a_player_gives_their_hero_a_picture_and_takes_it_away(serve, tmp_path):
    served = serve(tmp_path / "table", share=True)
    campaign, player = served.master.post("/campaigns", title="Ours", game="omen").path, served.player()
    sheet = player.post("/make/random").path
    here = {"page": sheet, "form": "picture"}
    assert "not a picture" in player.refused(f"{sheet}/picture", file=upload("a.png", "text"), **here)
    assert pictures(player.post(f"{sheet}/picture", file=face(), **here)) == ["portrait", "emblem"]
    assert pictures(served.master.get(campaign)) == ["portrait", "emblem"]
    pdf = pypdf.PdfReader(io.BytesIO(player.get(f"{sheet}/as/pdf?compact=1").data))
    assert [each.image.size for each in pdf.pages[0].images] == [(60, 80)]
    assert b"layout: [compact]" in pdf.attachments["saga-builder.yaml"][0]
    assert pictures(player.post(f"{sheet}/picture", do="remove", **here)) == ["emblem"]


@pytest.mark.parametrize(("game", "callings"), [("ndd", 7), ("omen", 10)])
def test_each_calling_has_its_own_emblem_and_a_sheet_few_daggers(master, game, callings):
    choice = master.post("/make/new", game=game)
    assert len({each.attributes["src"] for each in choice.tree.all("img", **{"class": "emblem"})}) == callings
    assert max(master.post("/make/random", game=game).words.count("†") for _ in range(4)) <= 8
