"""Values in and values out, with no file anywhere."""

import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest

from builder import api
from builder.api import (
    Builder,
    Change,
    Cure,
    InputError,
    NddHero,
    OmenHero,
    Run,
    Save,
    Settings,
    generate,
    render,
)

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


def test_what_a_form_sends_is_read_as_what_it_means():
    assert BUILDER.open(BUILDER.level_up(hero(), "4").save).items[0].level == 4
    [awarded] = BUILDER.open(BUILDER.award([hero()], xp="100", items="a horn").save).items
    assert (awarded.xp, awarded.gear[-1].name) == (100, "a horn")
    assert BUILDER.pick(hero(), 1) == BUILDER.load(hero().dumps()) == hero()


def test_a_builder_reads_no_file_unless_it_is_given_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hero.yaml").write_text(hero().dumps(), "utf-8")
    Path("table.txt").write_text("Secret\nAnother secret\n")
    plan = "game: ndd\nparty: hero.yaml\nsections: [reference]"
    assert BUILDER.prep(plan, folder=tmp_path).party
    for attempt in (
        lambda: BUILDER.prep(plan),
        lambda: BUILDER.prep("game: ndd\npacks: [.]\nsections: [reference]"),
        lambda: BUILDER.generate("ndd", "dungeon", {"party": "hero.yaml"}),
    ):
        with pytest.raises(InputError, match="no files are read here"):
            attempt()
    with pytest.raises(InputError, match="Unknown table"):
        BUILDER.generate(None, "table", {"table": "table.txt"})
    with pytest.raises(InputError, match="not nothing"):
        BUILDER.generate("ndd", "dungeon", {"party": ""}, folder=tmp_path)


def test_a_parameters_choices_come_from_the_content():
    danger, *_ = BUILDER.kinds("ndd")["encounter"].options
    assert [each.id for each in BUILDER.choices("ndd", danger)] == ["easy", "fair", "hard", "deadly"]


def test_a_person_is_asked_as_in_the_first_release():
    class First:
        def join(self, run):
            self.run = run

        def answer(self, question):
            _, options, _ = question
            return next((key for key, _, _ in options), None)

    person = First()
    for run in (
        generate("ndd", "character", person=person),
        Run(generate("ndd", "character").save, Settings(), person),
    ):
        assert (run.items[0].class_, run.person) == ("lykkeridder", person)
    assert person.run is run
    with pytest.raises(InputError) as refusal:
        Run(generate("ndd", "character", {"level": 11}).save, settings=Settings()).built()
    assert tuple(refusal.value.problems[0]) == ("level: It must be from 1 to 10, not 11.", None, None)
