"""The whole builder with no mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.files import API

MOST_TABS = 200
HAS_FOCUS = "it => it === document.activeElement"
SHOWS_FOCUS = """[document.activeElement, document.activeElement.parentElement]
  .some((each) => getComputedStyle(each).outlineStyle !== "none")"""


def tab_to(player, wanted):
    element = wanted.first.element_handle()
    for _ in range(MOST_TABS):
        player.page.keyboard.press("Tab")
        if player.page.evaluate(HAS_FOCUS, element):
            assert player.page.evaluate(SHOWS_FOCUS)
            return
    pytest.fail(f"Tab never reaches {wanted}.")


def press(player, wanted, key="Enter"):
    tab_to(player, wanted)
    player.page.keyboard.press(key)
    player.settle()


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_every_step_is_answered_by_keyboard(visit, files, game):
    player = visit()
    press(player, player.button("make_a_hero", player.game(game)))

    while question := API.step(files.save_at(player.page.url)).question:
        # Each step begins at its question, so that it is read out and Tab goes on from there.
        expect(player.heading).to_be_focused()
        answers = player.form("answer")
        if question.type == "choice":
            press(player, answers.locator("button:enabled"), "Space")
        elif question.type == "text":
            tab_to(player, answers.locator("input[type=text]"))
            player.page.keyboard.type("Tove")
            player.page.keyboard.press("Enter")
            player.settle()
        elif question.type == "shopping":
            # The wares are many, so a search that finds none is the short way past them.
            tab_to(player, player.main.get_by_role("searchbox"))
            player.page.keyboard.type("qq")
            press(player, player.button("next"))
        else:
            press(player, player.button("next"))
        assert player.asked_for("at") != question.address

    press(player, player.button("start_playing"))
    expect(player.heading).to_be_focused()
    hero = files.party_at(player.page.url).hero()
    assert (hero.name, hero.personality.look) == ("Tove", "Tove")
