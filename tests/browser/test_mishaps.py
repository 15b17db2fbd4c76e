"""Double clicks, reloads, second tabs, wrong values and text that looks like HTML."""

import re

from playwright.sync_api import expect

from tests.browser.files import API, DWARF, saved
from tests.browser.sheet import amount, hit_points, vitals

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_double_click_counts_once_and_two_taps_twice(visit, files):
    party = files.lone_hero(DWARF)
    full, player = party.hero().hit_points["total"], visit(party.sheet())

    amount(player, "damage", 3).dblclick()
    player.settle()
    assert party.hero().state.hit_points == full - 3

    player.click(amount(player, "damage", 3))
    player.click(amount(player, "damage", 3))
    assert party.hero().state.hit_points == full - 9


def test_a_double_click_makes_one_hero(visit, files):
    player, before = visit(), len(files.on("heroes"))
    player.button("random_hero", player.game("ndd")).dblclick()
    player.settle()
    assert len(files.on("heroes")) == before + 1


def test_a_reload_and_two_tabs_lose_and_double_nothing(visit, files):
    party = files.lone_hero(DWARF)
    full, first = party.hero().hit_points["total"], visit(party.sheet())
    second = visit(first.page.url)

    first.click(amount(first, "damage", 2))
    second.click(amount(second, "damage", 5))
    expect(hit_points(first)).to_have_text(str(full - 7))

    second.reload()
    expect(hit_points(second)).to_have_text(str(full - 7))
    assert party.hero().state.hit_points == full - 7


def test_a_stale_tab_does_not_change_a_result(visit, files):
    first = visit(files.result(saved("ndd", "treasure", {})))
    second = visit(first.page.url)
    first.tap("roll_all_again")
    rolled = files.save_at(first.page.url).dumps()

    second.tap("roll_all_again")
    expect(second.page.get_by_text(second.say("changed_elsewhere"))).to_be_visible()
    assert files.save_at(first.page.url).dumps() == rolled


def expect_explained(field, typed):
    """Gives the explanation."""
    expect(field).to_have_attribute("aria-invalid", "true")
    expect(field).to_have_value(typed)
    expect(field).to_be_focused()
    explanation = field.locator("..").get_by_role("alert")
    expect(explanation).to_be_visible()
    expect(field).to_have_accessible_description(re.compile(re.escape(explanation.inner_text().strip())))
    return explanation.inner_text()


def test_a_wrong_value_in_a_form_is_explained_in_the_visitors_language(visit, files):
    explanations, before = {}, len(files.on("recent"))
    for language in ("en", "da"):
        master = visit("prepare/ndd/dungeon", language=language)
        master.fill(master.form("make"), rooms="500", site="wizard-vault")
        master.tap("make_it")
        explanations[language] = expect_explained(master.field("field_rooms"), "500")
        expect(master.field("field_site")).to_have_value("wizard-vault")

    assert all("100" in each for each in explanations.values())
    assert explanations["da"] != explanations["en"]
    assert len(files.on("recent")) == before

    master.field("field_rooms").fill("3")
    master.tap("make_it")
    assert len(files.run_at(master.page.url).items[0].rooms) == 3


def test_a_wrong_amount_on_the_sheet_is_explained_and_changes_nothing(visit, files):
    party = files.lone_hero(DWARF)
    version, player = party.file.version(), visit(party.sheet(), phone=True, language="da")
    field = player.field("other_amount")

    player.tap("damage", vitals(player))
    assert expect_explained(field, "").strip() == player.say("write_a_number")
    field.fill("syv")
    player.tap("damage", vitals(player))
    expect_explained(field, "syv")
    assert party.file.version() == version


def test_what_users_write_stays_text(visit, files):
    def expect_text():
        expect(master.main.get_by_text(MARKUP).first).to_be_visible()
        expect(master.page.locator("img[src=x]")).to_have_count(0)

    master = visit()
    master.fill(master.unfold("new_campaign"), title=MARKUP, game="ndd")
    master.tap("start_campaign")
    expect_text()
    party = files.party_at(master.page.url)

    master.tap("make_a_hero")
    master.click(master.form("answer").locator("button[value=dvaerg]"))
    master.field("write_it").fill(MARKUP)
    master.tap("next")
    expect_text()
    master.tap("roll_the_rest")
    master.tap("start_playing")
    master.field("your_notes").fill(f"</textarea>{MARKUP}")
    master.tap("buy_or_add")
    master.fill(master.unfold("something_else"), thing=MARKUP)
    master.tap("add_to_pack")
    expect_text()

    notes = {"notes": {"text": MARKUP, "title": MARKUP}}
    booklet = API.prep({"game": "ndd", "title": MARKUP, "sections": [notes]}).built().saved()
    results = [files.result(each) for each in (booklet, saved(None, "notes", {"text": MARKUP}))]
    for place in (party.sheet(), party.place, f"{party.place}/log", *results, "library", ""):
        master.open(place)
        expect_text()
    hero = party.hero()
    assert (hero.name, hero.play.notes) == (MARKUP, f"</textarea>{MARKUP}")
