"""Playing from the sheet on a phone."""

from playwright.sync_api import expect

from tests.browser.files import DWARF, SEER, WIZARD
from tests.browser.sheet import amount, hit_points, number, step, vitals


def whole(text):
    return int(text.replace("−", "-"))


def test_damage_healing_and_undo(visit, files):
    party = files.lone_hero(DWARF)
    full, player = party.hero().hit_points["total"], visit(party.sheet(), phone=True)

    def expect_left(n):
        expect(hit_points(player)).to_have_text(str(n))
        assert party.hero().state.hit_points == n

    player.click(amount(player, "damage", 5))
    expect_left(full - 5)
    player.click(amount(player, "heal", 2))
    expect_left(full - 3)
    player.field("other_amount").fill("13")
    player.tap("damage")
    expect_left(full - 16)
    player.tap("undo", vitals(player))
    expect_left(full - 3)
    player.click(amount(player, "heal", 6))
    expect_left(full)


def test_an_omen_hero_spends_raud_and_mana_and_takes_skada(visit, files):
    party = files.lone_hero(SEER)
    hero, player = party.hero(), visit(party.sheet(), phone=True, language="sv")
    cost = hero.spells[0].mana

    player.click(amount(player, "spend", 2, what="Raud"))
    for by in (1, 1, 1, -2):
        player.click(step(player, "skada", by))
    player.click(player.button("spend", what=f"{cost} Mana").first)

    state = party.hero().state
    assert (state.raud, state.skada, state.mana) == (hero.raud["total"] - 2, 1, hero.mana["total"] - cost)
    expect(number(player, "health").locator("b")).to_have_text("1")


def test_todays_spell_is_cast_until_the_slots_are_spent_and_rest_gives_them_back(visit, files):
    party = files.lone_hero(WIZARD)
    hero, player = party.hero(), visit(party.sheet(), phone=True)
    spell, slots = hero.spells[0], hero.spell_slots[0]
    today, cast = (player.named("button", f"{player.say(key)}: {spell.name}") for key in ("today", "cast"))

    player.click(today)
    expect(today).to_have_attribute("aria-pressed", "true")
    assert party.hero().state.chosen_spells == [spell.id]

    for _ in range(slots):
        player.click(cast)
    expect(cast).to_be_disabled()
    assert party.hero().state.spent_slots[0] == slots

    player.tap("rest_now", player.unfold("rest"))
    assert party.hero().state.spent_slots[0] == 0


def test_buying_takes_the_price_from_the_purse(visit, files):
    party = files.lone_hero(DWARF)
    party.file.set("Astrid", gold=20)
    sword = next(each for each in party.file.wares() if each.key == "svaerd")

    def swords():
        return sum(each.count for each in party.file.standing("Astrid").things if each.key == "svaerd")

    had, player = swords(), visit(party.sheet(), phone=True)
    player.tap("buy_or_add")
    player.main.get_by_role("searchbox").fill(sword.name)
    buy = player.form("wares").locator("button[value=svaerd]")
    player.click(buy)

    # A sword costs 15, so there is not enough for another.
    assert (party.hero().gold, swords()) == (5, had + 1)
    expect(buy).to_be_disabled()


def test_notes_are_saved_as_one_writes(visit, files):
    party = files.lone_hero(DWARF)
    player = visit(party.sheet(), phone=True)
    notes = player.field("your_notes")

    # The pause comes after a space, which the server trims.
    notes.press_sequentially("The miller ")
    expect(player.form("notes").locator("[name=was]")).to_have_value("The miller")
    assert party.hero().play.notes == "The miller"
    expect(notes).to_be_focused()

    player.page.keyboard.type("lies.")
    player.click(amount(player, "damage", 1))
    assert party.hero().play.notes == "The miller lies."
    player.reload()
    expect(notes).to_have_value("The miller lies.")


def test_a_number_opens_into_parts_that_add_up(visit, files):
    party = files.lone_hero(DWARF)
    player = visit(party.sheet(), phone=True)
    player.click(number(player, "defence"))

    dialog = player.page.get_by_role("dialog")
    parts = dialog.locator("tr:not(.sometimes) td:last-child").all_inner_texts()
    assert len(parts) > 1
    assert sum(map(whole, parts)) == party.hero().defence["total"]

    player.page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    expect(number(player, "defence")).to_be_focused()


def test_an_attack_is_a_d20_and_the_bonus_and_a_reload_does_not_roll_again(visit, files):
    party = files.lone_hero(DWARF)
    player = visit(party.sheet(), phone=True)
    player.click(number(player, "attack-0"))
    dialog = player.page.get_by_role("dialog")
    player.tap("roll", dialog)

    throw = dialog.get_by_role("status")
    face, total = map(whole, throw.locator("b").all_inner_texts())
    assert 1 <= face <= 20
    assert total == face + party.hero().weapons[0].attack["total"]

    shown = throw.text_content()
    player.revisit()
    expect(throw).to_have_text(shown)


def test_an_omen_check_is_two_d8_and_the_value(visit, files):
    party = files.lone_hero(SEER)
    player = visit(party.sheet(), phone=True)
    player.click(number(player, "attack-0"))
    dialog = player.page.get_by_role("dialog")
    player.tap("roll", dialog)

    *faces, total = map(whole, dialog.get_by_role("status").locator("b").all_inner_texts())
    assert [1 <= each <= 8 for each in faces] == [True, True]
    assert total == sum(faces) + party.hero().attacks[0].value["total"]
