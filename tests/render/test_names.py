"""A page tells apart those whom it names."""

from pathlib import Path


def test_heroes_with_one_first_name_are_named_in_full(builder):
    heroes = "- {name: Dagmar Rask}\n- {name: Dagmar Lang}\n- {name: Bo Kort}\n"
    Path("party.yaml").write_text(f"format_version: 1\ngame: ndd\nkind: character\nseed: a\nitems:\n{heroes}")
    for command, after in ((("npc", "ork"), "Heltene rammer"), (("travel", "--route", "1 known"), "Dag 1")):
        page = builder("ndd", *command, "--party", "party.yaml", "--format", "text", "--seed", "a").out
        rolls = " ".join(page.partition(after)[2].split())
        assert ("Dagmar Rask" in rolls, "Dagmar Lang" in rolls, "Bo Kort" in rolls) == (True, True, False)


def test_a_hireling_is_no_opponent(builder):
    builder("ndd", "npc", "baerer", "--seed", "a", "--out", "porter.yaml")
    builder("ndd", "character", "--seed", "a", "--out", "hero.yaml")
    party = ("--party", "hero.yaml", "--party", "porter.yaml")
    page = builder("ndd", "travel", "--route", "1 known", *party, "--format", "md", "--seed", "a").out
    assert "Bærer" in page.partition("# Følgesvende")[2]
