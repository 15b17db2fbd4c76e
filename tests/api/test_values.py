"""Values in and values out, with no file anywhere."""

import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest

from builder import api
from builder.api import Builder, Change, Cure, InputError, NddHero, OmenHero, Save, Settings, generate, render

BUILDER = Builder(Settings(language="en"))


def hero(seed="a", **options):
    return BUILDER.generate("ndd", "character", {"class": "dwarf", **options}, seed=seed).built().saved()


def test_every_public_name_can_be_imported():
    assert all(getattr(api, name) for name in api.__all__)


def test_a_save_comes_back_from_its_text_and_from_any_encoding():
    save = hero(name="Åse Sværd")
    assert Save.loads(save.dumps()) == Save.loads(save.dumps().encode("utf-16")) == save != hero("b")
    assert Save.loads(save.dumps()).dumps() == save.dumps()


def test_a_pdfs_bytes_give_its_save():
    assert BUILDER.load(render(BUILDER.open(hero()), "pdf")) == hero()


@pytest.mark.parametrize(
    ("game", "kind", "options"),
    [
        ("ndd", "character", {}),
        ("omen", "character", {}),
        ("ndd", "npc", {"name": "halvork"}),
        ("ndd", "dungeon", {}),
    ],
)
def test_equal_results_compare_equal(game, kind, options):
    first, again, other = (
        builder.generate(game, kind, options, seed=seed).items
        for builder, seed in ((Builder(), "a"), (Builder(), "a"), (Builder(), "b"))
    )
    assert first == again != other


def test_a_level_up_gives_a_save_and_its_changes_as_data():
    save = hero()
    update = BUILDER.level_up(save)
    [raised] = BUILDER.open(update.save).items_of(NddHero)
    assert raised.level == 2
    assert Change("xp", 0, 1200, label="XP", hero=raised.id) in update.changes
    assert save == hero()


def test_an_award_and_a_reroll_take_saves():
    party = BUILDER.award([hero(name="Astrid"), hero("b")], xp=100).save
    assert [each.xp for each in BUILDER.open(party).items] == [50, 50]
    [change] = BUILDER.reroll(party, "1/name").changes
    assert (change.address, change.before) == ("1/name", "Astrid")
    assert BUILDER.open(BUILDER.pick(party, "astrid")).items[0].name == "Astrid"


def test_a_party_and_a_plan_can_be_values():
    party = [hero(name="Astrid"), hero("b", name="Bjørn")]
    journey = BUILDER.generate("ndd", "travel", {"route": "1 known", "party": party})
    booklet = BUILDER.prep(
        {"game": "ndd", "party": party, "sections": [{"horde": {"name": "ork", "count": 2}}]}
    )
    assert (
        [each.name for each in journey.party] == [each.name for each in booklet.party] == ["Astrid", "Bjørn"]
    )
    assert BUILDER.prep("game: omen\nsections: [reference]\n").sections[0].save.kind == "reference"


def test_items_of_another_type_are_refused():
    with pytest.raises(InputError, match="holds no Hero"):
        BUILDER.open(hero()).items_of(OmenHero)


@pytest.mark.parametrize(
    ("kind", "options", "address", "cure"),
    [
        ("character", {"level": 11}, "level", None),
        ("character", {"level": 2, "xp": 5}, "xp", Cure("give-one", ("level", "xp"))),
        ("character", {"level": 2, "blank": True}, "level", Cure("leave-out", ("blank",))),
        ("dungeon", {"party_level": 11}, "party_level", None),
        ("npc", {"name": "orkk"}, "name", None),
    ],
)
def test_a_problem_has_its_address_and_names_no_flag(kind, options, address, cure):
    with pytest.raises(InputError) as refusal:
        BUILDER.generate("ndd", kind, options).built()
    [problem] = refusal.value.problems
    assert (problem.address, problem.cure) == (address, cure)
    assert "--" not in str(problem)


def test_a_library_call_leaves_the_process_alone(monkeypatch):
    def forbidden(*_):
        raise AssertionError

    for owner, name in ((os, "fork"), (gc, "disable"), (gc, "freeze"), (gc, "set_threshold")):
        monkeypatch.setattr(owner, name, forbidden)
    assert render(generate("ndd", "character", {"count": 6}), "pdf").startswith(b"%PDF")
    assert render(generate(None, "roll", {"dice": "d6", "count": 600}), "json").count(b"total") == 600


def test_mypy_knows_each_results_fields(tmp_path):
    lines = [
        "from builder.api import Builder, OmenHero, generate",
        'print(generate("ndd", "character").items[0].state.hit_points + 1)',
        'print(Builder().generate("omen", "character").items_of(OmenHero)[0].state.skada + 1)',
        'print(generate("ndd", "character").items[0].no_such_field)',
        'print(generate("omen", "character").items[0].state.hit_points)',
        'print(generate("ndd", "encounter").items[0].opponents[0].member.no_such_field)',
        'print(Builder().generate("ndd", "npc").items[0].name)',
    ]
    (tmp_path / "program.py").write_text("\n".join(lines))
    command = [sys.executable, "-m", "mypy", "--strict", tmp_path / "program.py"]
    said = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True).stdout
    faults = [line for line in said.splitlines() if ": error: " in line]
    assert [line.split(":")[-3] for line in faults] == ["4", "5", "6", "7"], said
    assert all("has no attribute" in line for line in faults)
