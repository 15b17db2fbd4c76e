import json
import shlex
from pathlib import Path

import pytest

from builder.api import files
from builder.cli.prompts import Prompter

CHARACTER = ("ndd", "character", "--interactive", "--seed", "test", "--format", "json")


def interrupt(*_, **__):
    raise KeyboardInterrupt


def test_answers_are_numbers_or_names_and_enter_rolls(items):
    [hero] = items("ndd", "character", "-i", typed="Dwarf\nÅsa Kærź\n15,10,9,13,14,8\n\n")
    assert (hero["class"], hero["name"]) == ("dvaerg", "Åsa Kærź")
    assert list(hero["scores"].values()) == [15, 10, 9, 13, 14, 8]
    assert items("ndd", "character", "-i", typed="1\n")[0]["class"] == "lykkeridder"


def test_a_wrong_answer_is_explained_and_asked_again(builder):
    finished = builder(*CHARACTER, "--lang", "en", typed="99\nwizzard\nwizard\n")
    assert "from 1 to 7" in finished.err
    assert "Did you mean 'Wizard'" in finished.err
    assert json.loads(finished.out)["items"][0]["class"] == "troldfolk"


@pytest.mark.parametrize("game", ["ndd", "omen"])
@pytest.mark.parametrize("typed", ["", "\n" * 60], ids=["end of input", "enter"])
def test_leaving_all_to_the_dice_gives_what_the_seed_gives(items, game, typed):
    assert items(game, "character", "-i", typed=typed) == items(game, "character")


def test_the_end_of_the_input_ends_the_questions(builder):
    assert builder(*CHARACTER, "--lang", "en").err.count("(Enter rolls)") == 1


def test_level_up_asks_only_what_is_new(builder):
    builder("ndd", "character", "--class", "halvork", "--out", "hero.yaml")
    finished = builder(
        "level-up", "hero.yaml", "-i", "--lang", "en", "--format", "json", typed="snigmorder\n\n"
    )
    assert finished.err.count("(Enter rolls)") == 1
    assert json.loads(finished.out)["items"][0]["path"] == "snigmorder"


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_after_ctrl_c_the_line_that_is_shown_goes_on_from_there(builder, monkeypatch, game):
    Path("my pack").mkdir()
    Path("my pack/pack.yaml").write_text("format_version: 1\nid: mine\n")
    command = (game, *CHARACTER[1:], "--count", 2, "--pack", "my pack", "--lang", "en")
    unbroken = builder(*command, typed="2\n1\n\n\n2\n")

    def until_the_input_ends(self, asked, real=Prompter._typed):
        return real(self, asked) or interrupt()

    with monkeypatch.context() as patch:
        patch.setattr(Prompter, "_typed", until_the_input_ends)
        broken = builder(*command, typed="2\n1\n")
    assert (broken.code, broken.out) == (130, "")
    assert builder(*shlex.split(broken.err.strip().splitlines()[-1])[1:], typed="\n\n2\n").out == unbroken.out


def test_ctrl_c_while_the_sheet_is_made_loses_no_answer(builder, monkeypatch):
    monkeypatch.setattr(files, "write", interrupt)
    assert builder(*CHARACTER, "--out", "hero.json", typed="dwarf\nAstrid\n").code == 130
    assert "name: Astrid" in Path("output/ndd-unfinished.yaml").read_text("utf-8")


def test_answers_that_cannot_be_written_anywhere_are_shown(builder):
    Path("output").write_text("A file is in the way.")
    finished = builder(*CHARACTER, "--format", "html", typed="dwarf\nAstrid\n")
    assert finished.code == 2
    assert "name: Astrid" in finished.err
