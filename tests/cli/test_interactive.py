import json
import re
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


def asked(builder, typed, *options, game="ndd"):
    finished = builder(game, *CHARACTER[1:], "--lang", "en", *options, typed=typed)
    assert finished.code == 0, finished.err
    return json.loads(finished.out)["items"][0], " ".join(finished.err.split())


def to_the_shop(builder):
    _, told = asked(builder, "\n" * 30, "--class", "wizard")
    return "\n" * told.partition("Buy gear")[0].count("(Enter rolls)")


@pytest.mark.parametrize("word", ["back", "BACK", "tilbage", "tillbaka"])
def test_back_undoes_the_last_answer(builder, word):
    hero, _ = asked(builder, f"dwarf\nAstrid\n{word}\n{word}\nwizard\nÅse\n")
    assert (hero["class"], hero["name"]) == ("troldfolk", "Åse")


def test_back_and_enter_leave_it_to_the_dice_after_all(builder):
    assert asked(builder, "dwarf\nback\n\n")[0] == asked(builder, "")[0]


def test_back_at_the_first_question_says_so(builder):
    assert "nothing to go back to" in asked(builder, "back\n")[1]


def test_back_reaches_what_was_answered_before_this_sitting(builder):
    hero, told = asked(builder, "back\nwizard\n", "--class", "dwarf")
    assert "(Enter keeps Dwarf)" in told
    assert hero["class"] == "troldfolk"


@pytest.mark.parametrize("which", ["1", "class"])
def test_an_earlier_answer_is_changed_and_the_others_kept(builder, which):
    hero, _ = asked(builder, f"dwarf\nAstrid\n15,10,9,13,14,8\nback {which}\nwizard\n")
    assert (hero["class"], hero["name"], hero["scores"]["str"]) == ("troldfolk", "Astrid", 15)


def test_text_that_begins_like_a_command_is_an_answer(builder):
    assert asked(builder, "dwarf\nBack Breaker\n")[0]["name"] == "Back Breaker"
    assert asked(builder, 'dwarf\n"Rest"\n')[0]["name"] == "Rest"


def test_rest_leaves_all_that_remains_to_the_dice(builder):
    hero, told = asked(builder, "dwarf\nrest\nAstrid\n")
    assert told.count("(Enter rolls)") == 2
    assert hero == asked(builder, "dwarf\n")[0]


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_a_question_mark_explains_every_question_and_answers_none(builder, game):
    hero, told = asked(builder, "?\n\n" * 60, game=game)
    assert hero == asked(builder, "", game=game)[0]
    assert "Answers so far" in told
    assert "Cannot be chosen now" in told


def test_gear_is_bought_from_the_gold_that_is_left(builder):
    before = to_the_shop(builder)
    nothing, _ = asked(builder, f"{before}0\n\n", "--class", "wizard")
    hero, told = asked(builder, f"{before}rope, 3 x tent\n-telt\n999 x tent\nsilk\n\n", "--class", "wizard")
    assert [each["id"] for each in hero["gear"] if each["id"] in ("reb", "telt")] == ["reb", "telt", "telt"]
    assert hero["gold"] == nothing["gold"] - sum(
        each["price"] for each in hero["gear"] if each["id"] in ("reb", "telt")
    )
    assert "In the basket: Rope†, 3 × Tent†" in told
    assert "and you have" in told
    assert "'silk' is not on the list" in told


def test_the_end_of_the_input_pays_for_the_basket(builder):
    hero, _ = asked(builder, f"{to_the_shop(builder)}2 x rope\n", "--class", "wizard")
    assert [each["id"] for each in hero["gear"]].count("reb") == 2


def test_an_edit_that_no_longer_fits_is_asked_again(builder):
    builder("ndd", "character", "--class", "dwarf", "--seed", "test", "--out", "hero.yaml")
    text = Path("hero.yaml").read_text("utf-8")
    Path("hero.yaml").write_text(re.sub(r"  weapon: .*", "  weapon: lightsabre", text), "utf-8")
    finished = builder("render", "hero.yaml", "-i", "--format", "json", typed="spyd\n")
    assert "Unknown weapon 'lightsabre'" in finished.err
    assert json.loads(finished.out)["items"][0]["weapons"][0]["id"] == "spyd"


def test_a_level_up_cannot_change_what_came_before(builder):
    builder("ndd", "character", "--class", "halvork", "--out", "hero.yaml")
    finished = builder(
        "level-up", "hero.yaml", "-i", "--lang", "en", "--format", "json", typed="back\nback 1\n"
    )
    assert "nothing to go back to" in finished.err
    assert "no such answer" in finished.err


def test_scores_that_were_not_rolled_are_taken_with_a_word(builder):
    assert "not the numbers that you rolled" in asked(builder, "dwarf\n\n18 18 18 18 18 18\n")[1]


def test_a_number_for_a_look_shows_the_suggestions_before_it_picks_one(builder):
    hero, told = asked(builder, f"{to_the_shop(builder)}\n2\n2\n", "--class", "wizard")
    assert f"2. {hero['personality']['look']}" in told


def test_a_refusal_is_in_the_language_in_use(builder):
    typed = "trold\n\n1 2\n\n" + "\n" * 30
    finished = builder(*CHARACTER, typed="dvarg\n" + typed)
    assert "'dvarg' er ikke på listen. Mente du 'Dværg'?" in finished.err
    assert "Skriv 6 hele tal fra 1 til" in finished.err
    assert json.loads(finished.out)["items"][0]["class"] == "troldfolk"


def test_ctrl_c_in_the_shop_keeps_the_basket(builder, monkeypatch):
    typed, real = f"{to_the_shop(builder)}rope\n", Prompter._typed
    monkeypatch.setattr(
        Prompter, "_typed", lambda self, asked: real(self, asked) or (self._has_left and interrupt()) or ""
    )
    assert builder(*CHARACTER, "--class", "wizard", "--lang", "en", typed=typed).code == 130
    assert "bought: [reb]" in Path("output/ndd-unfinished.yaml").read_text("utf-8")
