"""Users' text stays text, wherever it is shown."""

import json
import re

import pytest

from tests.web.evening import OPPONENTS
from tests.web.visiting import upload, zip_of

# An element, an attribute, a sum for Jinja and a handle, each of which would show if it took effect.
HOSTILE = "Ann\"' data-x=1><x-x>{{ 1111*7 }}<!--handle name-->"
AS_IS = "<x-x>{{ 1111*7 }}<!--handle name-->"


def assert_is_text(*pages, shown=AS_IS):
    for page in pages:
        typed = (each.attributes.get("value", "") for each in page.tree.all("input"))
        assert any(shown in each for each in (page.words, *typed)), page.path
        assert [it.tag for it in page.tree.all() if it.tag == "x-x" or "data-x" in it.attributes] == []
        assert not re.search(r"(?<![0-9a-z])7777(?![0-9a-z])", page.words) and "<!--handle" not in page.text


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_in_a_hero_and_a_campaign(shared, game):
    master, player = shared.master, shared.player()
    campaign = master.post("/campaigns", title=HOSTILE, game=game)
    draft = player.post("/make/new").path
    for address in ("name", "look"):
        player.post(f"{draft}/answer", address=address, value=HOSTILE)
        assert_is_text(player.get(f"{draft}?at={address}"))
    sheet = player.post(f"{draft}/finish").path
    assert_is_text(
        player.post(f"{sheet}/notes", notes=f"</textarea>{HOSTILE}", page=sheet),
        player.post(f"{sheet}/buy", thing=HOSTILE, price=0, page=f"{sheet}/shop"),
        player.send(f"{sheet}/adjust", change="gold +", by=HOSTILE, page=sheet),
        *map(player.get, ("/", sheet, f"{sheet}/as/html")),
        master.post(f"{campaign.path}/note", text=HOSTILE, page=campaign.path),
        master.post(f"{campaign.path}/move", place=HOSTILE, page=f"{campaign.path}/road"),
        master.post(f"/prepare/{game}/recap", **{"for": campaign.id}),
        *map(master.get, ("/", "/library", "/table", f"{campaign.path}/log", f"/prepare/{game}/encounter")),
    )


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_in_a_result_and_a_booklet(master, game):
    person = master.post(f"/prepare/{game}/npc", name=OPPONENTS[game])
    named = master.post(f"{person.path}/answer", address="1/name", value=HOSTILE, page=person.path)
    booklet = master.post(f"/booklets/new/{game}", title=HOSTILE, text=f"</textarea>{HOSTILE}", party_size=1)
    assert named.values("part") == [each for each in person.values("part") if each != "1/name"]
    assert_is_text(
        named,
        master.get(f"{person.path}/change?part=1"),
        master.post(f"{person.path}/title", title=HOSTILE, page=person.path),
        master.post("/booklets/add", booklet=booklet.id, result=person.id),
        master.post(f"/booklets/{booklet.id}/sections/1", title=HOSTILE, page=booklet.path),
        master.get(f"{booklet.path}/as/html"),
        master.post(f"/library/{person.id}/discard"),
    )


def test_in_notes_with_markdown(master):
    page = master.post("/prepare/ndd/notes", text=f"**Bold** {HOSTILE} [a link](javascript:alert(1))")
    assert_is_text(page, shown="<x-x>{{ 1111*7 }}")
    assert not any(each.startswith("javascript") for each in page.links)


def test_in_a_table(master):
    # A table's rows have their own syntax for braces, and drop tags.
    text = "Ann\"' data-x=1> &lt;x-x&gt; < x"
    own = master.post(
        "/open", file=upload("<x-x>.json", json.dumps({"name": text, "rows": [text, f"{text}!"]}))
    )
    [table] = own.values("table")
    pages = [master.post("/prepare/ndd/table", table=table, variant=each) for each in ("", "show")]
    assert_is_text(own, master.get("/prepare/ndd/table"), *pages, shown="data-x=1>")


def test_in_a_pack(master):
    text = json.dumps(HOSTILE)
    files = {
        "pack.yaml": f"id: ours\ngame: ndd\nname: {text}",
        "ours.yaml": f"monsters:\n  ork: {{extend: true, name: {text}, text: {text}}}",
    }
    assert_is_text(
        master.post("/open", file=upload("ours.zip", zip_of(files))),
        master.post("/prepare/ndd/encounter", party_size=1, **{"who-1": "ork"}),
        *map(master.get, ("/bestiary/ndd", "/bestiary/ndd/ork", "/prepare/ndd/npc", "/rules/ndd?q=Ann")),
    )


def test_in_a_faulty_file_and_a_search(master):
    assert_is_text(
        master.send("/open", file=upload("ours.zip", zip_of({"pack.yaml": f"id: [\n# {HOSTILE}"}))),
    )
    for url in ("/rules/ndd", "/bestiary/omen"):
        page = master.ask(url, query_string={"q": HOSTILE})
        assert page.values("q") == [HOSTILE]
