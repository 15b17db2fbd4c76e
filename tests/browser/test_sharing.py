"""At the table, with `--share`."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.files import DWARF, WIZARD
from tests.browser.server import Server
from tests.browser.sheet import amount, hit_points, vitals


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("app"), share=True) as server:
        yield server


@pytest.fixture
def party(files):
    return files.campaign(DWARF, WIZARD)


@pytest.fixture
def master(visit, site, party):
    """Has put the party on the table, and is looking at the invitation."""
    master = visit(site.master_url).open(party.place)
    master.click(master.button("invite_players").or_(master.button("at_the_table")))
    return master


def invitation(master):
    expect(master.named("img", master.say("qr_code"))).to_be_visible()
    return master.main.get_by_text(f"{master.url}?key=").inner_text()


def pick(player, name):
    player.click(player.main.get_by_role("button", name=name))
    expect(player.heading).to_have_text(name)


def test_the_game_master_sees_a_players_damage_while_typing(visit, master, party):
    player, full = visit(invitation(master), phone=True), party.hero("Astrid").hit_points["total"]
    master.open(party.place)
    astrid = master.main.get_by_role("listitem").filter(has=master.page.get_by_role("link", name="Astrid"))
    note = master.field("what_happened", master.unfold("write_in_log"))
    note.press_sequentially("The bridge ")

    pick(player, "Astrid")
    player.click(amount(player, "damage", 7))
    expect(astrid.get_by_text(str(full - 7), exact=True).first).to_be_visible()
    expect(astrid).to_contain_text(master.say("has_a_player"))
    assert party.hero("Astrid").state.hit_points == full - 7

    expect(note).to_be_focused()
    master.page.keyboard.type("fell.")
    expect(note).to_have_value("The bridge fell.")
    master.tap("add", master.form("note"))
    assert "The bridge fell." in party.file.log()[-1].text

    # The player's undo takes back their own change, and leaves the game master's later one.
    master.field("amount", astrid).fill("2")
    master.tap("damage", astrid)
    expect(hit_points(player)).to_have_text(str(full - 9))
    player.tap("undo", vitals(player))
    assert party.hero("Astrid").state.hit_points == full - 2


def test_a_player_makes_a_hero_and_cannot_open_anothers(visit, master, party):
    first, second = (visit(invitation(master), phone=True, expects=["403"]) for _ in range(2))
    pick(first, "Astrid")
    expect(second.main.get_by_role("button", name="Astrid")).to_have_count(0)
    second.tap("random_hero")
    expect(vitals(second)).to_be_visible()
    assert len(party.file.members()) == 3

    for place in (party.sheet("Astrid"), party.place):
        expect(second.open(place).heading).to_have_text(second.say("error_403"))


def test_a_new_key_shuts_out_the_old_one_and_a_player_keeps_their_hero(visit, master, party):
    old = invitation(master)
    player = visit(old, phone=True, expects=["403"])
    pick(player, "Johanne")

    master.tap("renew_key")
    new = invitation(master)
    assert new != old
    expect(player.heading).to_have_text(player.say("error_stranger"))
    expect(player.open(old).heading).to_have_text(player.say("error_stranger"))

    player.open(new)
    player.click(player.card("Johanne"))
    player.click(amount(player, "damage", 1))
    johanne = party.hero("Johanne")
    assert johanne.state.hit_points == johanne.hit_points["total"] - 1


def test_the_tables_own_pages_are_accessible(visit, master):
    player = visit(invitation(master), phone=True, language="da", theme="dark")
    stranger = visit(phone=True, language="sv", expects=["403"])
    master.page.set_viewport_size(player.page.viewport_size)
    assert [fault for each in (master, player, stranger) for fault in faults_of(each.page)] == []
