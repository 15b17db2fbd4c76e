"""Files that users keep must go on opening. If one fails here, mend the program or add an alias."""

import json
from pathlib import Path

import pytest
import yaml

from builder.api import generate, open_run, render
from builder.api.opening import open_document
from builder.games.registry import GAME_IDS, get_game
from tests.pinned import pin_file, results_of

FOLDER = Path(__file__).parent.parent / "fixtures" / "format-1"
FILES = sorted(FOLDER.glob("*.yaml"))
PINNED = [*FILES, *sorted(FOLDER.glob("*.pdf")), *sorted(FOLDER.glob("plans/*.yaml"))]


def as_text(data):
    return yaml.load(data, yaml.BaseLoader)


def without_ids(save):
    """A hero gets an id at the first write."""
    for item in (*save.get("items", ()), *save.get("party", ())):
        item.pop("id", None)
    return save


@pytest.mark.parametrize(
    "file", [each for each in FILES if "played" not in each.stem], ids=lambda file: file.stem
)
def test_it_opens_with_exactly_the_answers_that_it_holds(file):
    run = open_run(file)
    assert without_ids(as_text(render(run, "yaml"))) == without_ids(as_text(file.read_bytes()))
    assert render(run, "json")
    assert run.redrawn() == {}


def test_every_kind_has_a_file():
    kept = {
        (save.get("game"), save["kind"]) for save in (yaml.safe_load(each.read_bytes()) for each in FILES)
    }
    assert kept >= {(game, kind) for game in GAME_IDS for kind in get_game(game).kinds}


def test_a_filled_in_pdf_opens_with_its_answers_and_what_was_typed():
    file = FOLDER / "ndd-fillable.pdf"
    [carried] = open_document(file)[0].data["items"]
    [opened] = without_ids(as_text(render(open_run(file), "yaml")))["items"]
    typed = {
        "gold": "250",
        "notes": "Skylder Bjørn 3 gs\nBetal på fredag",
        "hp": "4",
        "spent-slots": {"1": "1"},
    }
    assert opened == carried | typed | {"rolled": opened["rolled"]}


OMEN_STATE = {
    "skada": "12",
    "utmattning": "3",
    "raud": "4",
    "mana": "5",
    "complications": "1",
    "wear": {"dolk": "1"},
}
NDD_STATE = {
    "hp": "-3",
    "spent-slots": {"1": "2", "3": "1"},
    "spent-uses": {"bringe-balance": "1"},
    "chosen-spells": ["haglbyge", "tordenkys"],
    "sheet": {"gold": "40 og en ring"},
}


@pytest.mark.parametrize(
    ("name", "state"),
    [("ndd-played.yaml", NDD_STATE), ("omen-played.yaml", OMEN_STATE), ("omen-fillable.pdf", OMEN_STATE)],
)
def test_what_was_ticked_on_a_sheet_becomes_the_state(name, state):
    [held] = as_text((FOLDER / name.replace("fillable.pdf", "played.yaml")).read_bytes())["items"]
    del held["sheet"]
    assert without_ids(as_text(render(open_run(FOLDER / name), "yaml")))["items"] == [held | state]


def test_an_old_hero_has_one_id_in_all_its_files():
    ids = {open_run(FOLDER / name).items[0].id for name in ("omen-played.yaml", "omen-fillable.pdf")}
    assert len(ids) == 1


def pinned_for(file):
    return json.loads(pin_file(file).read_text("utf-8"))


@pytest.mark.parametrize("file", PINNED, ids=lambda file: file.name)
def test_it_gives_the_results_that_were_pinned(file):
    pinned, results = pinned_for(file), results_of(file)
    assert {key: results.get(key, "missing") for key in pinned} == pinned


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_a_save_file_holds_all_that_its_seed_gave(file, tmp_path):
    reseeded = tmp_path / file.name
    reseeded.write_bytes(file.read_bytes().replace(b"seed: ", b"seed: other-"))
    assert results_of(reseeded) == results_of(file)


def test_a_released_room_keeps_the_shape_that_saved_maps_are_drawn_from():
    shapes = json.loads((FOLDER / "room-shapes.json").read_text("utf-8"))
    rooms = generate("ndd", "reference").content.rooms
    assert {key: rooms[key].shape for key in shapes} == shapes
    for game, pinned in json.loads((FOLDER / "more-room-shapes.json").read_text("utf-8")).items():
        world = generate(game, "reference").content
        assert {key: world.rooms[key].shape for key in pinned["rooms"]} == pinned["rooms"]
        assert {key: world.plots[key].site.lair.shape for key in pinned["plots"]} == pinned["plots"]
