import json
import re
from pathlib import Path
from textwrap import dedent

import pytest

SHARED = [
    "notes: Hello",
    "roll: 2d6",
    "table: looks",
    "table: {table: looks, show: true}",
    "list: gear",
    "reference",
]
TRAVEL = ["travel: 1 known", "travel: {route: 1 known, tables: true}", "encounter: {danger: easy}"]
SECTIONS = {
    "ndd": [
        "character: {class: dwarf, level: 2}",
        "character: {blank: true}",
        "npc: {name: troldfolk, level: 5, cards: true}",
        "horde: {name: ork, count: 3}",
        "dungeon: {rooms: 3}",
        "treasure: {level: 2}",
    ],
    "omen": [
        "character: {ep: 20}",
        "npc: varg",
        "horde: {name: varg, count: 3, hit: [2, 3]}",
        "check: {name: Tracking, value: 5, against: 6}",
        "craft: {item: svard, material: jarn}",
        "repair: {material: jarn, wear: 1}",
    ],
}


def plan(text, name="plan.yaml"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(dedent(text), encoding="utf-8")
    return name


@pytest.mark.parametrize("game", SECTIONS)
def test_every_command_is_a_section(builder, game):
    sections = [*SHARED, *TRAVEL, *SECTIONS[game]]
    file = plan(
        f"title: Night\ngame: {game}\nseed: s\nparty_size: 2\nsections:\n"
        + "".join(f"- {each}\n" for each in sections)
    )
    finished = builder("prep", file, "--format", "json")
    assert finished.code == 0, finished.err
    booklet = json.loads(finished.out)
    assert [booklet[key] for key in ("format_version", "game", "kind", "seed")] == [1, game, "prep", "s"]
    assert [each["kind"] for each in booklet["items"]] == [each.partition(":")[0] for each in sections]
    assert all(each["items"] for each in booklet["items"])
    assert builder("prep", file, "--format", "md").code == 0


def test_every_mistake_is_reported_with_its_line_before_anything_is_written(refused):
    file = plan("""\
        titel: Night
        game: ndd
        party: [nobody.yaml]
        packs: [nowhere]
        sections:
          - travle: {route: 2 known}
          - travel: {route: 2 knwon}
          - horde:
              name: orkk
              colour: green
          - dungeon: {rooms: 101}
          - table: {table: gone.md}
          - character:
              level: 11
              count: many
          - notes: Fine
    """)
    message = refused("prep", file, "--out", "night.pdf")
    assert [int(line) for line in re.findall(r"plan.yaml, line (\d+)", message)] == [
        1,
        3,
        4,
        6,
        7,
        9,
        10,
        11,
        12,
        14,
        15,
    ], message
    assert [path.name for path in Path().iterdir()] == ["plan.yaml"]


def test_files_are_found_beside_the_plan(builder, items):
    builder("pack", "new", "night/ours")
    builder("ndd", "character", "--name", "Astrid", "--out", "night/astrid.yaml")
    file = plan(
        "game: ndd\npacks: ours\nparty: astrid.yaml\nsections: [travel: 1 known, npc: roeorm]",
        "night/plan.yaml",
    )
    journey, npc = (section["items"][0] for section in items("prep", file))
    assert [each["name"] for each in journey["party"]] == ["Astrid"]
    assert npc["source"] == "ours"


def test_a_booklet_keeps_its_loose_table(builder, items):
    Path("rumours.txt").write_text("wolves\nwar\n")
    night = plan("game: ndd\nsections: [table: rumours.txt, roll: d100]")
    # With this seed, the reroll lands on the old row six times running.
    builder("prep", night, "--seed", "61", "--out", "night.yaml")
    Path("rumours.txt").unlink()
    before, after = items("render", "night.yaml"), items("reroll", "night.yaml", "section-1")
    assert {each[0]["items"][0]["text"] for each in (before, after)} == {"wolves", "war"}
    assert before[1] == after[1]


def test_keys_may_be_typed_as_options_and_in_any_case(items):
    clean = items("prep", plan("game: ndd\nseed: s\nparty_size: 1\nsections: [travel: {route: 1 known}]"))
    assert (
        items("prep", plan("Game: ND&D\nSeed: s\nParty-size: 1\nSections: [Travel: {--route: 1 Known}]"))
        == clean
    )
