"""A hero made one question at a time, from nothing but a save."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from builder.api import (
    InputError,
    Save,
    Settings,
    generate,
    level_up,
    open_run,
    questions,
    render,
    step,
    with_answer,
    with_roll,
    without_answer,
)
from builder.api.stepping import answer_at, set_aside
from builder.engine.answers import as_text

CLASSES = ["lykkeridder", "eventyrer", "helligfolk", "troldfolk", "dvaerg", "halving", "halvork"]
ENGLISH = Settings(language="en")


def start(game="ndd", seed="test", **options):
    return generate(game, "character", options, seed=seed).save


def answered(save, **answers):
    for address, value in answers.items():
        save = with_answer(save, address, value)
    return save


def by_address(save, **more):
    return {question.address: question for question in questions(save, **more)}


def hero_of(save):
    return open_run(with_roll(save)).items[0]


def through_text(save):
    return Save.loads(save.dumps())


@pytest.mark.parametrize(
    ("game", "options", "expected"),
    [
        (
            "ndd",
            {"class": "helligfolk", "level": 2},
            "name scores spells/cult spells/prepared/strength-1/slot-1 weapon armour bought look",
        ),
        ("ndd", {"class": "halvork", "level": 4}, "path level-4/ability-1 level-4/ability-2"),
        (
            "omen",
            {"archetype": "sejdare"},
            "background/folk ladder/ep-2 ladder/ep-11 weapon bought spells/spell-1",
        ),
        ("omen", {"archetype": "kampe"}, "name armour shield look drive bond"),
    ],
)
def test_every_choice_is_a_question(game, options, expected):
    save, addresses = start(game, **options), []
    while question := step(save).question:
        addresses.append(question.address)
        save = through_text(with_roll(save, question.address))
    assert [each for each in addresses if each in expected.split()] == expected.split()


@pytest.mark.parametrize(
    ("game", "options"), [("ndd", {"level": 7, "count": 7}), ("omen", {"ep": 22, "count": 2})]
)
def test_the_dice_give_the_same_one_at_a_time_as_all_at_once(game, options):
    save = start(game, **options)
    while question := step(save).question:
        save = with_roll(save, question.address)
    assert save == with_roll(start(game, **options))


def test_a_question_has_its_address_its_type_and_each_options_rule():
    question = step(start(count=2), settings=ENGLISH).question
    assert (question.address, question.type, question.text) == ("1/class", "choice", "Class")
    assert [option.id for option in question.options] == CLASSES
    assert all(option.text and not option.barred for option in question.options)


def test_a_barred_option_stays_with_its_reason_in_the_language_in_use():
    save = answered(start("omen", archetype="kampe"), **{"ladder/ep-2": "kamp", "ladder/ep-4": "kamp"})
    reasons = [
        next(
            each.barred
            for each in by_address(save, settings=language)["ladder/ep-6"].options
            if each.id == "kamp"
        )
        for language in (ENGLISH, None)
    ]
    assert reasons == ["It is at this tier's cap of 5.", "Den har nått taket på 5."]
    with pytest.raises(InputError, match="cap of 5") as refusal:
        with_answer(save, "ladder/ep-6", "kamp")
    assert refusal.value.problems[0].address == "ladder/ep-6"


def test_the_two_rolls_that_are_not_placed_give_gold_and_special_gear():
    save = start(**{"class": "dvaerg"})
    rolls = by_address(save)["scores"].rolls
    save = with_answer(save, "scores", rolls[1:-1])
    assert [option.id for option in by_address(save)["gear-score"].options] == [str(rolls[0]), str(rolls[-1])]
    done = with_roll(with_answer(save, "gear-score", rolls[0]))
    assert answer_at(done, "special-score") == rolls[-1]


def test_nobody_spends_what_they_lack():
    # 30 + 8 × 10 gold, less 4 for the pack, the waterskin and the tinderbox.
    save = answered(start(**{"class": "dvaerg"}), scores="18,18,18,18,18,18", **{"gear-score": 10})
    save = answered(save, weapon="daggert", armour="ringbrynje", shield="none", **{"second-weapon": "none"})
    assert by_address(save)["bought"].money == 106 - 2 - 60
    assert hero_of(with_answer(save, "bought", ["telt", "reb"])).gold == 44 - 8 - 2
    for address, value in (("armour", "pladerustning"), ("bought", ["ridehest"]), ("bought", ["telt"] * 6)):
        with pytest.raises(InputError, match="and you have"):
            with_answer(save, address, value)


def test_purchases_that_a_dearer_choice_leaves_no_gold_for_are_asked_again():
    save = answered(start(**{"class": "dvaerg"}), scores="18,18,18,18,18,18", **{"gear-score": 10})
    save = answered(save, weapon="daggert", armour="none", shield="none", **{"second-weapon": "none"})
    save = with_roll(with_answer(save, "bought", ["ridehest"]))
    question = step(with_answer(save, "armour", "ringbrynje"), settings=ENGLISH).question
    assert (question.address, question.answered_by) == ("bought", None)
    assert "75" in question.complaint


def test_omens_silver_buys_gear():
    save = start("omen")
    purse = by_address(save)["bought"].money
    hero = hero_of(with_answer(save, "bought", ["klubba"]))
    assert (hero.silver, hero.gear[-1].id) == (purse - 2, "klubba")


def test_what_a_save_holds_already_is_not_judged_by_the_starting_gold():
    save = Save.loads(
        "{game: ndd, kind: character, seed: s, items: [{class: dvaerg, armour: pladerustning}]}"
    )
    assert answer_at(with_roll(with_answer(save, "name", "Astrid")), "armour") == "pladerustning"


def test_an_answer_that_is_set_aside_comes_back_when_it_fits():
    wizard = answered(start(), **{"class": "troldfolk", "spells/tradition": "nekromanti"})
    dwarf = through_text(with_answer(wizard, "class", "dvaerg"))
    assert set_aside(dwarf) == {"spells/tradition": "nekromanti"}
    assert open_run(dwarf).items[0].school is None
    assert hero_of(with_answer(dwarf, "class", "troldfolk")).school.id == "nekromanti"


def test_a_withdrawn_answer_is_the_only_one_that_is_asked_again():
    done = with_roll(start("omen", archetype="kampe"))
    for question in questions(done):
        if question.type != "choice" or len(question.legal) > 1:
            again = without_answer(done, question.address)
            assert step(again).question.address == question.address
            assert step(with_answer(again, question.address, question.answer)).question is None


def test_the_dice_keep_clear_of_a_later_answer():
    save = start("omen", archetype="kampe")
    # The dice would take Närkamp at EP 3.
    assert answer_at(with_roll(save), "ladder/ep-3") == "narkamp"
    save = answered(save, **{"ladder/ep-3": "rida", "ladder/ep-9": "narkamp"})
    assert answer_at(with_roll(without_answer(save, "ladder/ep-3")), "ladder/ep-9") == "narkamp"


@pytest.mark.parametrize("old", CLASSES)
def test_every_class_can_be_swapped_for_every_other(old):
    rolled = with_roll(start(level=8, **{"class": old}))
    chosen = rolled
    for question in questions(rolled):
        if question.type == "choice" and question.address.startswith(("path", "level-", "armour", "spells/")):
            chosen = with_answer(chosen, question.address, question.answer)
    was = hero_of(rolled)
    for new in (each for each in CLASSES if each != old):
        edited = Save.loads(rolled.dumps().replace(f"class: {old}", f"class: {new}"))
        saves = [with_answer(rolled, "class", new), with_answer(chosen, "class", new), edited]
        found = {(hero.class_, hero.level, hero.name, hero.id) for hero in map(hero_of, saves)}
        assert found == {(new, 8, was.name, was.id)}


def test_a_swap_in_a_file_tells_what_was_rolled_again(builder, tmp_path):
    (tmp_path / "hero.yaml").write_text(
        with_roll(start(**{"class": "dvaerg"})).dumps().replace("dvaerg\n", "troldfolk\n")
    )
    finished = builder("render", "hero.yaml", "--format", "text")
    assert finished.code == 0
    assert "armour no longer fits, and is rolled again" in finished.err


def test_a_level_up_asks_only_what_is_new_and_upsets_nothing():
    done = with_roll(start(**{"class": "halvork"}))
    raised = level_up(done).run.save
    assert step(raised).question.address == "path"
    for path in ("bersaerker", "snigmorder"):
        old, new = hero_of(done), hero_of(with_answer(raised, "path", path))
        assert (new.scores, new.gear, new.gold, new.id) == (old.scores, old.gear, old.gold, old.id)


def test_the_level_can_be_changed_both_ways():
    save = answered(start(level=4, **{"class": "halvork"}), path="snigmorder")
    low = with_answer(with_roll(save), "level", 1)
    assert (hero_of(low).xp, hero_of(low).path) == (0, None)
    high = hero_of(with_answer(low, "level", 3))
    assert (high.xp, high.path) == (2400, "snigmorder")


def test_any_kinds_answers_can_be_changed():
    save = with_roll(generate("ndd", "travel", {"route": "2 known", "party_size": 1}, seed="a").save)
    save = answered(save, **{"day-1/checks/1": 20, "day-1/table": 20, "party/1/name": "Astrid"})
    [journey] = open_run(save).items
    assert (journey.legs[0].scene.kind, journey.party[0].name) == ("adventure", "Astrid")


@pytest.mark.parametrize(
    ("address", "value", "says"),
    [
        ("clas", "dwarf", "Did you mean 'class'"),
        ("class", "wizzard", "Did you mean 'Wizard'"),
        ("level", 11, "1 to 10"),
    ],
)
def test_a_wrong_answer_or_address_is_refused(address, value, says):
    with pytest.raises(InputError, match=says):
        with_answer(start(), address, value)


def some_answer(question, chance):
    if question.type == "scores":
        return chance.sample(question.rolls, len(question.options))
    if question.type == "shopping":
        basket, money = [], question.money
        for option in chance.sample(question.options, 4):
            if option.price <= money:
                basket, money = [*basket, option.id], money - option.price
        return basket
    return chance.choice(question.legal).id if question.type == "choice" else f"Text {chance.randrange(99)}"


def assert_none_is_lost(save, own):
    """Each is either in force, or set aside and refused if it is given again."""
    aside = set_aside(save)
    for address, value in own.items():
        if address in aside:
            assert as_text(aside[address]) == as_text(value)
            with pytest.raises(InputError):
                with_answer(save, address, value)
        else:
            assert as_text(answer_at(save, address)) == as_text(value), address


def assert_legal(save, game):
    """Opening it checks every rule, and the dice may have mended nothing in passing."""
    run = open_run(save)
    [hero] = run.items
    assert (step(save).question, run.redrawn()) == (None, {})
    assert render(run, "yaml").decode() == save.dumps()
    for question in questions(save):
        if question.type == "choice":
            assert str(question.answer) in [option.id for option in question.legal], question.address
    bought = sum(run.content.things[key].price for key in answer_at(save, "bought"))
    if game == "omen":
        assert hero.silver + bought == by_address(save)["bought"].money
        assert len({each.id for each in hero.skills}) == 6 + sum(
            rung.grant == "skill" for rung in hero.ladder
        )
    else:
        arms = [answer_at(save, slot) for slot in ("weapon", "second-weapon", "armour", "shield")]
        spent = 4 + bought + sum(run.content.things[key].price for key in arms if key != "none")
        assert hero.gold + spent == 30 + 8 * answer_at(save, "gear-score") + 60 * (hero.level - 1)
        assert len({each.id for each in hero.features}) == len(hero.features)


@pytest.mark.parametrize(("game", "rank", "most"), [("ndd", "level", 10), ("omen", "ep", 22)])
@settings(max_examples=8)
@given(seed=st.integers())
@example(seed=108)
@example(seed=288)
def test_any_answers_changes_and_withdrawals_end_in_a_legal_hero(game, rank, most, seed):
    chance = Random(seed)
    save, own = start(game, str(chance.random()), **{rank: chance.randint(1, most)}), {}
    for _ in range(chance.randint(5, 30)):
        asked = questions(save)
        move = chance.choice(["next"] * 4 + ["any", "any", "first", "withdraw", "roll", "rest", "rank"])
        question = {"next": step(save).question, "first": asked[0]}.get(move) or chance.choice(asked)
        if move == "rank":
            save = with_answer(save, rank, chance.randint(1, most))
        elif move == "rest":
            before, save = set_aside(save), with_roll(save)
            own = {address: value for address, value in own.items() if address not in before}
        elif move in ("withdraw", "roll"):
            save = (without_answer if move == "withdraw" else with_roll)(save, question.address)
            own.pop(question.address, None)
        else:
            save = with_answer(save, question.address, some_answer(question, chance))
            own[question.address] = answer_at(save, question.address)
        save = through_text(save)
        assert_none_is_lost(save, own)
    aside, done = set_aside(save), with_roll(save)
    assert_none_is_lost(done, {address: value for address, value in own.items() if address not in aside})
    assert_legal(done, game)


def test_a_released_hero_keeps_its_gear_and_pays_the_difference():
    save = Save.loads((Path(__file__).parents[1] / "fixtures/format-1/ndd-character.yaml").read_bytes())
    old, new = hero_of(save), hero_of(with_answer(save, "second-weapon", "spyd"))
    # A dagger costs 2, and a spear 3.
    assert (new.gear[2:], new.gold) == (old.gear[2:], old.gold - 1)
    with pytest.raises(InputError, match="no question 'bought'"):
        with_answer(save, "bought", ["reb"])


def test_a_change_of_weapon_brings_no_gold_for_levels_that_were_earned():
    save = level_up(
        with_roll(answered(start(**{"class": "dvaerg"}), **{"second-weapon": "daggert"})), 5
    ).run.save
    save = with_roll(save)

    def worth(save):
        return hero_of(save).gold + sum(thing.price for thing in hero_of(save).gear)

    unarmed = with_answer(through_text(without_answer(save, "second-weapon")), "second-weapon", "none")
    armed = with_answer(unarmed, "second-weapon", "daggert")
    assert worth(unarmed) == worth(armed) == worth(save)
    assert hero_of(armed).gold == hero_of(unarmed).gold - 2


def test_xp_above_the_levels_least_stays_when_the_level_is_lowered():
    assert hero_of(with_answer(with_roll(start(xp=5000)), "level", 2)).xp == 5000


@pytest.mark.parametrize("command", [("award", "--xp", 5), ("ndd", "dungeon", "--rooms", 1, "--party")])
def test_what_was_rolled_again_is_told_by_every_command_that_takes_the_file(builder, command):
    text = with_roll(start(**{"class": "dvaerg"})).dumps()
    Path("hero.yaml").write_text(text.replace("class: dvaerg", "class: troldfolk"), "utf-8")
    assert "armour no longer fits" in builder(*command, "hero.yaml", "--format", "json").err
