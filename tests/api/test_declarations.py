"""Commands, plan checks and schemas all come from what a kind declares."""

import json
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
import yaml

from builder.api import Parameter, generate, open_run, render, schema, with_answer
from builder.games.ndd import treasure

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures" / "format-1"


def faults(file, text, game=None):
    made = json.loads(schema(file, game))
    return [
        error.message for error in jsonschema.Draft202012Validator(made).iter_errors(yaml.safe_load(text))
    ]


def test_a_new_option_needs_only_its_own_kinds_file(builder, items, refused, monkeypatch):
    def build(ndd, walk):
        return replace(treasure.build_treasure(ndd, walk), coins=walk.number("loose-coins", 0, 9, 0))

    parameters = (*treasure.TREASURE.parameters, Parameter("loose_coins", "number", "Small change."))
    monkeypatch.setattr(treasure, "TREASURE", replace(treasure.TREASURE, build=build, parameters=parameters))
    plan = "game: ndd\nsections:\n- treasure: {loose-coins: 8}\n"
    Path("plan.yaml").write_text(plan)
    assert "Small change." in builder("ndd", "treasure", "--help").out
    assert items("ndd", "treasure", "--loose-coins", 7)[0]["coins"] == 7
    assert "--loose-coins: It must be from 0 to 9" in refused("ndd", "treasure", "--loose-coins", 10)
    assert items("prep", "plan.yaml")[0]["items"][0]["coins"] == 8
    assert faults("plan", plan) == []


@pytest.mark.parametrize("file", ["save", "plan", "pack"])
@pytest.mark.parametrize("game", [(), ("--game", "omen")])
def test_the_command_prints_a_sound_schema(builder, file, game):
    jsonschema.Draft202012Validator.check_schema(json.loads(builder("schema", file, *game).out))


@pytest.mark.parametrize("file", sorted(FIXTURES.glob("*.yaml")), ids=lambda file: file.stem)
def test_released_and_new_saves_fit_the_schema(file):
    assert faults("save", file.read_bytes()) == faults("save", render(open_run(file), "yaml")) == []


def test_an_unfinished_save_fits_the_schema():
    save = with_answer(generate("ndd", "character", {"path": "snigmorder"}).save, "class", "dwarf")
    assert "set-aside" in save.dumps()
    assert faults("save", save.dumps()) == []


@pytest.mark.parametrize(
    "file", [*FIXTURES.glob("plans/*.yaml"), *(ROOT / "examples").glob("*.yaml")], ids=lambda file: file.stem
)
def test_plans_fit_the_schema(file):
    assert faults("plan", file.read_bytes()) == []


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("plan", "game: ndd\nsections: [{dungeon: {romos: 3}}]"),
        ("plan", "game: ndd\nsections: [{dungeon: {rooms: many}}]"),
        ("plan", "game: ndd\nsections: [{travel: {rations: 3}}]"),
        ("plan", "game: omen\nsections: [castle]"),
        ("plan", "sections: [reference]"),
        ("save", "{game: ndd, kind: character, seed: a, items: [{hp: many}]}"),
        ("save", "{game: omen, kind: character, seed: a, items: [{wear: [svard]}]}"),
        ("save", "{game: ndd, kind: character, seed: a, layout: [tables], items: [{}]}"),
        ("save", "{game: ndd, kind: brew, seed: a, items: [{}]}"),
        ("save", "{game: ndd, kind: character, seed: a}"),
    ],
)
def test_a_schema_finds_mistakes(file, text):
    assert faults(file, text)
