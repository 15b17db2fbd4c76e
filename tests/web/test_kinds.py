"""Every kind of result, from its form to the command line."""

import json
import re
from pathlib import Path

import pytest

from builder.api import Builder
from tests.web.evening import OPPONENTS
from tests.web.visiting import contents, said

KINDS = {game: {**Builder().kinds(game), **Builder().kinds(None)} for game in ("ndd", "omen")}
# Their last rooms have treasure, so every die on the page has something to roll.
PLOTS = {"ndd": "lot-nineteen", "omen": "barred-door"}
# The list of tables is what the form's own field shows, and the players' version is a download.
CASES = [
    (game, kind, variant)
    for game, kinds in KINDS.items()
    for kind, made in kinds.items()
    for variant in ("", *made.variants)
    if (kind, variant) != ("table", "list") and variant != "players"
]


def typed_for(game, kind):
    """What a form cannot do without, and what keeps the result small."""
    return {
        "npc": {"name": OPPONENTS[game]},
        "horde": {"name": OPPONENTS[game], "count": 3},
        "encounter": {"who-1": OPPONENTS[game], "many-1": 2, "party_size": 2},
        "travel": {"days-1": 1, "party_size": 1},
        "dungeon": {"rooms": 3, "party_size": 1},
        "adventure": {"plot": PLOTS[game], "rooms": 2, "days": 1, "party_size": 1},
        "region": {"size": "6x5"},
        "recap": {"line": "It rained."},
        "list": {"kind": "spells"},
        "check": {"name": "hela", "roll": 1},
        "craft": {"item": "svard", "material": "jarn"},
        "repair": {"material": "jarn", "wear": 2},
        "brew": {"extract": "medicin"},
        "roll": {"dice": "10d100"},
        "table": {"table": "looks"},
        "notes": {"text": "Bring **snacks**."},
    }.get(kind, {})


@pytest.fixture(scope="module")
def served(serve, tmp_path_factory):
    return serve(tmp_path_factory.mktemp("kinds"))


@pytest.fixture
def folder(served):
    for each in list(served.folder.rglob("*.yaml")):
        each.unlink()
    return served.folder


@pytest.fixture
def master(served, folder):
    return served.master


def make(master, game, kind, **typed):
    form = master.get(f"/prepare/{game}/{kind}")
    typed = typed_for(game, kind) | typed
    assert [name for name in typed if not form.values(name)] == []
    return master.submit(form, form.path, **typed, seed="test")


@pytest.mark.parametrize(("game", "kind", "variant"), CASES)
def test_a_kind_from_its_form_to_the_command_line(master, folder, api, builder, game, kind, variant):
    page = make(master, game, kind, **({"variant": variant} if variant else {}))
    [file] = (folder / "recent").iterdir()
    first = file.read_bytes()
    assert f"\nkind: {kind}\n".encode() in first
    assert variant.encode() in first

    # Handles that differ only in a number are one to the program.
    for part in {re.sub(r"\d+", "", each): each for each in page.values("part")}.values():
        rolled = master.post(f"{page.path}/reroll", part=part, page=page.path)
        assert api.load(file.read_bytes()).items[0].values != api.load(first).items[0].values, part
        master.ask(f"{page.path}/undo", "POST", data={"version": rolled.values("version")[0]})
        assert file.read_bytes() == first, part

    assert said("now_kept") in master.submit(page, f"{page.path}/keep").words
    assert (folder / file.name).read_bytes() == first and not file.exists()

    downloaded = master.get(f"{page.path}/as/json").text
    Path("downloaded.yaml").write_bytes(master.get(f"{page.path}/as/yaml").data)
    for source in (folder / file.name, "downloaded.yaml"):
        assert json.loads(builder("render", source, "--format", "json", "--lang", "en").out) == json.loads(
            downloaded
        )


@pytest.mark.parametrize(("game", "kind"), [(game, kind) for game, kind, variant in CASES if not variant])
def test_what_a_pencil_offers_can_be_chosen_and_undone(master, folder, api, game, kind):
    """Of the whole result's lists to choose from, the first and the last."""
    page = make(master, game, kind)
    [file] = (folder / "recent").iterdir()
    first = file.read_bytes()
    pencils = [each for each in page.links if "/change?" in each]
    assert pencils or not page.values("part")
    offers = [
        (next(form.all(name="address")).attributes["value"], others[0])
        for change in map(master.get, pencils[:1])
        for form in change.tree.all("form", action=f"{page.path}/answer")
        if (others := _not_chosen(form))
    ]
    for address, value in offers[:1] + offers[1:][-1:]:
        changed = master.post(f"{page.path}/answer", address=address, value=value, page=page.path)
        assert str(api.load(file.read_bytes()).items[0].at(address.removeprefix("1/"))) == value
        assert said("undone") in master.submit(changed, f"{page.path}/undo").words
        assert file.read_bytes() == first


def _not_chosen(form):
    options = (each.attributes for each in form.all("option"))
    return [it["value"] for it in options if it["value"] and not {"selected", "disabled"} & it.keys()]


def test_a_form_gives_what_the_command_gives(master, items):
    page = make(master, "ndd", "horde", name="troldfolk", level=3)
    ours = json.loads(master.get(f"{page.path}/as/json").text)["items"]
    assert ours == items("ndd", "horde", "troldfolk", "--count", 3, "--level", 3, "--lang", "en")


def test_every_format_is_a_download(master):
    page = make(master, "ndd", "notes")
    for wanted, suffix in {"html": "html", "md": "md", "text": "txt", "json": "json", "yaml": "yaml"}.items():
        file = master.get(f"{page.path}/as/{wanted}")
        assert "snacks" in file.text
        assert file.response.headers["Content-Disposition"].startswith("attachment")
        assert file.response.headers["Content-Disposition"].endswith(f".{suffix}")


def test_a_wrong_value_is_explained_beside_its_field_and_what_was_typed_stays(master, folder):
    form, before = master.get("/prepare/ndd/horde"), contents(folder)
    page = master.send(form.path, **form.form(form.path) | {"name": "ork", "count": "many", "level": "3"})
    [wrong] = page.tree.all(**{"aria-invalid": "true"})
    assert wrong.attributes["name"] == "count" and "many" in page.problems
    assert [page.form(form.path)[each] for each in ("name", "count", "level")] == [["ork"], ["many"], ["3"]]
    assert contents(folder) == before
