"""Level-ups and awards."""

from pathlib import Path

import pytest
import yaml

from builder.api import generate, level_up, render


def answers(data):
    def flat(tree, at=""):
        for key, value in tree.items():
            yield from flat(value, f"{at}{key}/") if isinstance(value, dict) else [(at + key, value)]

    return [dict(flat(item)) for item in yaml.safe_load(data)["items"]]


@pytest.fixture
def party(builder):
    Path("party.yaml").write_text(
        "format_version: 1\ngame: ndd\nkind: character\nseed: test\nitems:\n"
        "- {name: Astrid Rød, class: dvaerg, xp: 1000, gold: 10}\n"
        "- {name: Bjørn Grå, class: halvork, xp: 0, gold: 0}\n",
        encoding="utf-8",
    )
    return "party.yaml"


@pytest.mark.parametrize(("game", "count", "steps"), [("ndd", 7, range(2, 11)), ("omen", 3, (16, 30, 100))])
def test_level_up_keeps_all_that_came_before(tmp_path, game, count, steps):
    file = tmp_path / "party.yaml"
    file.write_bytes(render(generate(game, "character", {"count": count}, seed="s"), "yaml"))
    for step in steps:
        before = answers(file.read_bytes())
        file.write_bytes(render(level_up(file, step).run, "yaml"))
        for old, new in zip(before, answers(file.read_bytes()), strict=True):
            assert {key for key in old if old[key] != new.get(key)} <= {"level", "xp", "ep", "rolled"}
            assert new.get("level", new.get("ep")) == step


def test_level_up_says_what_changed_and_leaves_the_file(builder, party):
    before = Path(party).read_bytes()
    told = builder("level-up", party, "--lang", "en", "--format", "json").err
    assert "Astrid Rød:\n" in told
    assert told.count("Level: 1 → 2") == 2
    assert "XP: 1000 → 1200" in told
    assert "Path: – → Assassin" in told or "Path: – → Berserk" in told
    assert Path(party).read_bytes() == before


def test_level_up_goes_neither_back_nor_past_the_limit(builder, refused):
    builder("ndd", "character", "--level", 10, "--out", "top.yaml")
    assert "limit is level 10" in refused("level-up", "top.yaml")
    assert "--to: It cannot be lower" in refused("level-up", "top.yaml", "--to", 3)


def test_level_up_needs_characters(builder, refused):
    builder("ndd", "npc", "ogre", "--out", "ogre.yaml")
    assert "no player characters" in refused("level-up", "ogre.yaml")
    assert "--fillable: This is for character sheets" in refused("render", "ogre.yaml", "--fillable")


def test_level_up_finds_every_character_in_a_booklet(builder, items):
    Path("plan.yaml").write_text("game: ndd\nparty_size: 2\nsections:\n- character: {name: Gæst}\n", "utf-8")
    builder("prep", "plan.yaml", "--seed", "test", "--out", "booklet.yaml")
    assert [hero["level"] for hero in items("level-up", "booklet.yaml")] == [2, 2, 2]
    assert [hero["name"] for hero in items("level-up", "booklet.yaml#Gæst")] == ["Gæst"]


def test_gold_is_xp_and_whoever_qualifies_goes_up(items, party):
    heroes = items("award", party, "--xp", 300, "--gold", 101)
    assert [(each["xp"], each["gold"], each["level"]) for each in heroes] == [(1201, 61, 2), (200, 50, 1)]


def test_things_go_to_whoever_is_named_or_are_dealt_in_turn(items, party):
    things = ("bjørn: et sølvhorn", "Kort: Hedeby", "en kam")
    heroes = items("award", party, *(word for thing in things for word in ("--item", thing)))
    astrid, bjorn = ({thing["name"] for thing in each["gear"]} for each in heroes)
    assert "Kort: Hedeby" in astrid
    assert {"et sølvhorn", "en kam"} <= bjorn


def test_omen_gives_each_the_ep_and_shares_the_silver(builder, items):
    for name in "ab":
        builder("omen", "character", "--seed", name, "--out", f"{name}.yaml")
    before = [items("render", f"{name}.yaml")[0] for name in "ab"]
    for old, new in zip(before, items("award", "a.yaml", "b.yaml", "--ep", 3, "--gold", 10), strict=True):
        assert (new["ep"], new["silver"]) == (18, old["silver"] + 5)
        assert new["ladder"][:15] == old["ladder"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ((), "nothing to award"),
        (("--xp", -1), "--xp: It must be from 0"),
        (("--ep", 1), "--ep: This is for Omen. Give --xp or --gold."),
        (("--item", " "), "--item: A thing needs a name"),
        (("--item", "Astird: et horn"), "Did you mean 'Astrid'"),
        (("party.yaml#Astrid", "--xp", 1), "given twice"),
    ],
)
def test_a_mistaken_award_is_refused(refused, party, options, reason):
    assert reason in refused("award", party, *options)
