from pathlib import Path

import pytest
import yaml

from builder.api import generate, render, reroll


@pytest.fixture
def saved(tmp_path):
    def save(options, game="ndd", kind="character", seed="s"):
        file = tmp_path / "save.yaml"
        file.write_bytes(render(generate(game, kind, options, seed=seed), "yaml"))
        return file

    return save


def again(file, part):
    """Rerolls in place, and gives the items' answers before and after."""
    before = file.read_bytes()
    file.write_bytes(render(reroll(file, part).run, "yaml"))
    return [yaml.safe_load(each)["items"] for each in (before, file.read_bytes())]


def differing(old, new):
    return {key for key in old | new if old.get(key) != new.get(key)} - {"rolled", "rerolls"}


@pytest.mark.parametrize(
    ("game", "part", "with_it"),
    [
        ("ndd", "name", ""),
        ("ndd", "scores", ""),
        ("ndd", "spells", ""),
        ("ndd", "gear", "weapon second-weapon armour shield bought gold"),
        ("ndd", "bought", "gold"),
        ("omen", "name", ""),
        ("omen", "gear", "weapon armour shield"),
    ],
)
def test_each_reroll_changes_its_part_and_nothing_else(saved, game, part, with_it):
    file = saved({"class": "troldfolk", "level": 3} if game == "ndd" else {}, game)
    for _ in range(3):
        [old], [new] = again(file, part)
        assert differing(old, new)
        assert differing(old, new) <= {part, *with_it.split()}


def test_a_class_rerolled_again_and_again_does_not_keep_coming_back(saved):
    file = saved({"level": 4})
    rolls = [again(file, "class") for _ in range(8)]
    assert all(old["class"] != new["class"] and old["name"] == new["name"] for [old], [new] in rolls)
    assert len({old["class"] for [old], _ in rolls[::2]}) > 1


def test_a_rerolled_class_is_one_that_the_party_lacks(saved):
    for seed in "abc":
        _, party = again(saved({"count": 6}, seed=seed), "2/class")
        assert len({hero["class"] for hero in party}) == 6


def test_a_reroll_hands_out_no_magic_armour(saved):
    for seed in "abcdefgh":
        run = reroll(saved({"class": "dvaerg"}, seed=seed), "armour").run
        assert run.saved().items[0].values["armour"] not in run.content.magic_items


def test_one_of_several_is_rerolled_by_its_number(saved):
    file = saved({"count": 3})
    [line] = reroll(file, "2/name").changes
    before, after = again(file, "2/name")
    assert list(map(differing, before, after)) == [set(), {"name"}, set()]
    assert line == f"2/name: {before[1]['name']} → {after[1]['name']}"


def test_a_part_that_cannot_change_says_so(saved):
    [line] = reroll(saved({"class": "troldfolk"}), "armour").changes
    assert "came out the same" in line


def test_an_unknown_part_lists_those_that_exist(saved, refused):
    message = refused("reroll", saved({}), "naem")
    assert "Did you mean 'name'" in message
    assert "scores" in message
    assert "2/name" in refused("reroll", saved({"count": 2}), "name")


def test_a_choice_of_the_users_that_becomes_illegal_is_an_error(refused):
    Path("own.yaml").write_text(
        "format_version: 1\ngame: ndd\nkind: character\nseed: s\nitems:\n"
        "- class: troldfolk\n  spells: {tradition: nekromanti}\n"
    )
    message = refused("reroll", "own.yaml", "class")
    assert "own.yaml, line 7: spells/tradition: The new roll of class does not fit" in message
    assert "nekromanti" in message
