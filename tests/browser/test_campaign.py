"""The game master's campaign."""

from playwright.sync_api import expect

from tests.browser.files import DWARF, FIGHTER, HALFLING, SEER


def card_of(master, name):
    return master.main.get_by_role("listitem").filter(has=master.page.get_by_role("link", name=name))


def test_a_campaign_is_started_and_given_heroes(visit, files):
    master = visit()
    master.fill(master.unfold("new_campaign"), title="Vargfjäll", game="omen", season="winter")
    master.tap("start_campaign")
    master.tap("random_hero")
    master.tap("random_hero", master.unfold("add_heroes"))

    file = files.party_at(master.page.url).file
    now, heroes = file.situation(), file.members()
    assert (now.title, now.game, now.season, len(heroes)) == ("Vargfjäll", "omen", "winter", 2)
    for each in heroes:
        expect(master.named("link", each.name)).to_be_visible()


def test_an_award_is_shared_a_rest_heals_and_the_log_undoes_one_alone(visit, files):
    party = files.campaign(DWARF, HALFLING)
    master, before = visit(party.place), party.hero("Astrid")

    master.fill(master.unfold("award"), xp=300, gold=100)
    master.tap("give_award")
    # Two share it, and gold counts as XP too.
    assert [party.hero(each).xp for each in ("Astrid", "Pil")] == [200, 200]
    assert party.hero("Astrid").gold == before.gold + 50
    expect(card_of(master, "Astrid")).to_contain_text("200")
    award = party.file.log()[-1]

    master.field("amount", card_of(master, "Astrid")).fill("3")
    master.tap("damage", card_of(master, "Astrid"))
    assert party.hero("Astrid").state.hit_points == before.hit_points["total"] - 3

    # A night heals at least the CON score, and takes a ration.
    master.tap("rest_now", master.unfold("rest"))
    state = party.hero("Astrid").state
    assert (state.hit_points, state.rations) == (before.hit_points["total"], before.state.rations - 1)

    master.tap("whole_log")
    master.click(master.main.locator(f'button[name=number][value="{award.number}"]'))
    astrid = party.hero("Astrid")
    assert (astrid.xp, astrid.gold, party.file.situation().day) == (0, before.gold, 1)

    master.tap("redo")
    assert party.hero("Astrid").xp == 200


def test_a_journey_is_played_day_by_day_from_the_players_dice(visit, files):
    party = files.campaign(FIGHTER, SEER)
    master, rations = visit(party.place), party.hero("Sune").state.rations
    master.click(master.card(master.say("set_out")))
    master.fill(master.form("route"), **{"days-1": 2, "terrain-1": "known"})
    master.tap("set_out")

    days_seen = set()
    while (journey := party.file.road.now()).questions:
        assert party.file.situation().day == journey.day
        expect(master.main).to_contain_text(master.say("day_of", n=journey.day, of=2))
        if journey.day and journey.day not in days_seen:
            master.revisit()
        days_seen.add(journey.day)
        master.fill(master.form("dice"), **{each.address: each.bounds[1] for each in journey.questions})
        master.tap("go_on")
        assert party.file.road.now().turn != journey.turn
    master.tap("arrive")

    expect(master.heading).to_have_text("Korsvang")
    assert days_seen == {0, 1}
    assert party.file.road.now() is None
    assert (party.file.situation().day, party.hero("Sune").state.rations) == (2, rations - 2)
