"""Preparing a night: a dungeon, an encounter and a booklet."""

import pytest
from playwright.sync_api import expect

from tests.browser.files import DWARF, FIGHTER, HALFLING, SEER, saved


def test_a_dungeon_is_made_and_one_room_rerolled_changed_and_kept(visit, files):
    master = visit()
    master.tap("prepare_a_night", master.game("ndd"))
    master.click(master.card(master.say("kind_dungeon")))
    master.unfold("more_options")
    master.fill(master.form("make"), rooms=5, seed="barrow")
    master.tap("make_it")
    page, room = master.page.url, f"{master.say('part_room')} 3"

    def rooms():
        return files.run_at(page).items[0].rooms

    def others(all_rooms):
        return [each for each in all_rooms if each.number != 3]

    first = rooms()
    assert len(first) == 5
    master.tap("reroll_part", part=room)
    second = rooms()
    assert second[2] != first[2]
    assert others(second) == others(first)
    for each in second:
        expect(master.main).to_contain_text(each.place.name)

    master.tap("change_part", part=room)
    place, taken = master.field("part_place"), [each.place.id for each in second]
    values = place.locator("option:enabled").evaluate_all("all => all.map(it => it.value)")
    wanted = next(each for each in values if each and each not in taken)
    place.select_option(wanted)
    master.settle()
    master.tap("done")
    third = rooms()
    assert third[2].place.id == wanted
    assert others(third) == others(first)
    expect(master.main).to_contain_text(third[2].place.name)

    assert files.behind(page).shelf == "recent"
    master.tap("keep")
    assert files.behind(page).shelf == "kept"
    assert rooms() == third


def test_an_adventure_is_made_of_the_game_masters_own_story_and_someone_is_renamed(visit, files):
    files.result(saved("ndd", "npc", {"name": "troldfolk", "called": "Grey Maren"}), "kept")
    master = visit("prepare/ndd/adventure")
    master.unfold("more_options")
    master.field("field_leader").select_option(label="Grey Maren")
    master.fill(master.form("make"), holds="the bell", rooms=2, days=1, seed="bell")
    master.tap("make_it")
    page = master.page.url
    first = files.run_at(page).items[0]
    cast = {each.role: each.name for each in first.cast}
    assert (cast["leader"], cast["prize"]) == ("Grey Maren", "the bell")

    master.tap("change_part", part=cast["patron"])
    master.field("field_name").fill("Old Ebbe")
    master.field("field_name").press("Enter")
    master.settle()
    master.tap("done")
    expect(master.main).to_contain_text(files.run_at(page).items[0].hook)
    expect(master.main).to_contain_text("Old Ebbe")
    expect(master.main).not_to_contain_text(cast["patron"])


def test_a_reroll_is_undone_from_its_message(visit, files):
    save = saved("omen", "npc", {"name": "soldat"})
    master = visit(files.result(save))
    master.tap("roll_all_again")
    assert files.save_at(master.page.url).dumps() != save.dumps()
    master.tap("undo", master.page.get_by_role("status"))
    assert files.save_at(master.page.url).dumps() == save.dumps()


@pytest.mark.parametrize(("heroes", "foe"), [((DWARF, HALFLING), "goblin"), ((FIGHTER, SEER), "varg")])
def test_the_danger_follows_as_opponents_are_added(visit, files, heroes, foe):
    game, party = heroes[0][0], files.campaign(*heroes)
    master = visit(files.result(saved(game, "encounter", {"with": [f"{foe}:1"], "campaign": party.file})))

    def danger():
        """Its place on the scale, once the page shows it too."""
        fight = files.run_at(master.page.url).items[0]
        expect(master.main.locator(".danger .now")).to_have_text(fight.dangers[fight.danger].name)
        return list(fight.dangers).index(fight.danger)

    alone = danger()
    master.click(master.main.locator(f'button[value="{foe} 1"]'))
    assert danger() >= alone
    master.field("add_opponent").select_option("istroll" if game == "omen" else "bjergtrold")
    master.tap("add")
    assert danger() > alone
    assert [each.count for each in files.run_at(master.page.url).items[0].opponents] == [2, 1]


def test_a_booklet_is_put_together_in_the_order_that_one_wants(visit, files):
    files.campaign(DWARF, HALFLING)
    master = visit("prepare/ndd")
    master.click(master.card(master.say("new_booklet")))
    master.field("booklet_title").fill("The drowned bell")
    master.field("booklet_notes").fill("The miller asks for help.")
    master.tap("begin_booklet")
    page = master.page.url

    def sections():
        return files.run_at(page).sections

    def kinds():
        return [each.save.kind for each in sections()]

    master.tap("kind_treasure")
    master.tap("add_to_booklet")
    master.tap("kind_npc")
    master.field("field_npc_name").select_option("ork")
    master.tap("add_to_booklet")
    assert kinds() == ["notes", "treasure", "npc"]
    _, treasure, ork = sections()

    master.tap("section_up", title=ork.title)
    assert kinds() == ["notes", "npc", "treasure"]
    assert sections()[2].items == treasure.items

    # The notes are still unsent when the button is pressed.
    master.field("your_notes").fill("The miller lies.")
    master.tap("section_remove", title=treasure.title)
    assert kinds() == ["notes", "npc"]
    assert sections()[0].items[0]["text"] == "The miller lies."

    master.revisit()
    expect(master.heading).to_have_text("The drowned bell")
    expect(master.field("your_notes")).to_have_value("The miller lies.")
    expect(master.main).to_contain_text(ork.items[0].name)
