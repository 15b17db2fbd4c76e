"""Making a hero on a phone, and levelling one up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.files import API, DWARF, SEER

SCORES = {"str": 8, "int": 16, "wis": 12, "dex": 13, "con": 14, "cha": 9}


def as_heading(question):
    """It has the † if all the options are ours."""
    return re.compile(rf"^\s*{re.escape(question.text)}†?\s*$")


def option(player, value):
    return player.form("answer").locator(f'button[value="{value}"]')


def preview(player):
    return player.named("complementary", player.say("your_sheet"))


def questions(files, player):
    return {each.address: each for each in API.questions(files.save_at(player.page.url))}


def name_of(question, key):
    return next(each.name for each in question.options if each.id == key)


def roll_until(player, address):
    while player.asked_for("at") != address:
        assert player.asked_for("at"), f"The builder never asked for {address}."
        player.tap("roll_it")
        player.tap("next")


def go_to_step(player, question):
    player.click(player.unfold("all_steps").get_by_role("link", name=question.text).first)
    expect(player.heading).to_have_text(as_heading(question))


def expect_barred(player, question, key):
    reason = next(each.barred for each in question.options if each.id == key)
    expect(option(player, key)).to_be_disabled()
    expect(option(player, key).get_by_text(reason)).to_be_visible()


def test_an_ndd_hero_is_made_step_by_step(visit, files):
    player = visit(phone=True)
    player.tap("make_a_hero", player.game("ndd"))
    expect(preview(player)).to_contain_text(player.say("sheet_grows"))
    classes = questions(files, player)["class"]

    player.click(option(player, "troldfolk"))
    expect(preview(player)).to_contain_text(name_of(classes, "troldfolk"))
    player.field("write_it").fill("Yrsa Ravn")
    player.tap("next")
    expect(preview(player)).to_contain_text("Yrsa Ravn")

    own_dice = player.unfold("own_dice")
    player.fill(own_dice, **SCORES)
    player.tap("use_this", own_dice)
    expect(preview(player)).to_contain_text("16")

    go_to_step(player, classes)
    player.click(option(player, "lykkeridder"))
    expect(preview(player)).to_contain_text(name_of(classes, "lykkeridder"))

    # No new hero has the gold for the dearest armour.
    roll_until(player, "weapon")
    player.click(option(player, "daggert"))
    armour = questions(files, player)["armour"]
    expect_barred(player, armour, max(armour.options, key=lambda it: it.price or 0).id)
    player.tap("roll_the_rest")
    expect(player.heading).to_have_text(player.say("hero_is_ready", name="Yrsa Ravn"))
    player.tap("start_playing")

    expect(player.heading).to_have_text("Yrsa Ravn")
    hero = files.party_at(player.page.url).hero()
    assert (hero.name, hero.of_class.id, hero.level, hero.scores) == ("Yrsa Ravn", "lykkeridder", 1, SCORES)
    assert hero.spells == []


def test_an_omen_hero_is_made_step_by_step(visit, files):
    player = visit(phone=True)
    player.tap("make_a_hero", player.game("omen"))
    archetypes = questions(files, player)["archetype"]
    for each in ("sejdare", "davan", "bygd", "kunskapstorstare", "djurskotsel"):
        player.click(option(player, each))
    expect(preview(player)).to_contain_text(name_of(archetypes, "sejdare"))

    # The folk gave this skill, and a background gives none twice.
    expect_barred(player, questions(files, player)["background/upbringing-skill-1"], "djurskotsel")

    roll_until(player, "name")
    player.field("write_it").fill("Sigrid")
    player.tap("next")
    expect(preview(player)).to_contain_text("Sigrid")

    go_to_step(player, questions(files, player)["background/folk"])
    player.click(option(player, "vender"))
    player.tap("roll_the_rest")
    player.tap("start_playing")

    expect(player.heading).to_have_text("Sigrid")
    [standing] = files.party_at(player.page.url).file.standings()
    answers = {each.address: each.answer for each in API.questions(standing.save)}
    kept = [answers[each] for each in ("name", "archetype", "background/folk", "background/upbringing")]
    assert kept == ["Sigrid", "sejdare", "vender", "bygd"]


@pytest.mark.parametrize(
    ("game", "address", "key"), [("ndd", "class", "dvaerg"), ("omen", "archetype", "skald")]
)
def test_the_die_answers_one_step_and_back_returns_to_it(visit, files, game, address, key):
    player = visit(phone=True)
    player.tap("make_a_hero", player.game(game))
    player.tap("roll_it")
    asked = questions(files, player)
    answered = {at: it.answered_by for at, it in asked.items() if it.answered_by and len(it.legal) != 1}
    assert answered == {address: "dice"}
    expect(option(player, asked[address].answer)).to_have_attribute("aria-current", "true")

    player.click(option(player, key))
    expect(player.heading).not_to_have_text(as_heading(asked[address]))
    player.page.go_back()
    expect(player.heading).to_have_text(as_heading(asked[address]))
    expect(option(player, key)).to_have_attribute("aria-current", "true")

    player.revisit()
    expect(option(player, key)).to_have_attribute("aria-current", "true")
    assert questions(files, player)[address].answer == key


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_a_random_hero_is_one_tap_from_the_first_page(visit, files, game):
    player, before = visit(phone=True), len(files.on("heroes"))
    player.tap("random_hero", player.game(game))

    [standing] = files.party_at(player.page.url).file.standings()
    expect(player.heading).to_have_text(standing.hero.name)
    assert standing.save.game == game
    assert API.step(standing.save).question is None

    player.reload()
    player.page.go_back()
    expect(player.heading).to_have_text(player.say("welcome"))
    expect(player.card(standing.hero.name).first).to_be_visible()
    assert len(files.on("heroes")) == before + 1


def level_up(player):
    player.tap("level_up_now", player.unfold("level_up"))
    if player.button("roll_the_rest").count():
        player.tap("roll_the_rest")


def test_an_ndd_hero_levels_up_in_the_builder(visit, files):
    party = files.lone_hero(DWARF)
    before, player = party.hero(), visit(party.sheet(), phone=True)
    level_up(player)
    assert party.hero().level == 1

    player.tap("use_changes")
    expect(player.heading).to_have_text("Astrid")
    after = party.hero()
    assert (after.level, after.xp, after.scores) == (2, 1200, before.scores)
    assert after.hit_points["total"] > before.hit_points["total"]


def test_an_omen_hero_climbs_one_rung_of_the_ladder(visit, files):
    party = files.lone_hero(SEER)
    before, player = party.hero(), visit(party.sheet(), phone=True)
    level_up(player)
    player.tap("use_changes")

    after = party.hero()
    assert after.ep == before.ahead[0].ep
    assert [each.name for each in after.ladder[:-1]] == [each.name for each in before.ladder]
