"""A journey that is played from the players' dice, and recorded day by day."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from builder.api import Builder, InputError, Settings
from builder.api.campaigns.road import Road
from builder.api.printouts import text_of

# By nd&d's book. Both heroes have INT 10, so each check is the bare die, and two successes add 2.
QUIET, INCIDENT, LOST = 8, 1, 5


def set_out(campaign, route, seed="road"):
    """With the planning done, badly."""
    road = Road(campaign)
    road.set_out(route, seed=seed)
    while not road.now().shown:
        enter(road, *(each.bounds[0] for each in road.now().questions))
    return road


def enter(road, *dice):
    now = road.now()
    return road.roll({each.address: die for each, die in zip(now.questions, dice, strict=True)}, now.turn)


def leg(road, checks, *later):
    done = enter(road, *checks)
    for die in later:
        done = enter(road, die)
    return done


def asked(road):
    return [each.address for each in road.now().questions]


def rations(campaign):
    return sum(hero.state.rations for hero in campaign.show().heroes)


def to_a_costly_day(campaign, route):
    """Lost on the first day, in a scene with a way out that costs a day."""
    for seed in range(20):
        road = set_out(campaign, route, str(seed))
        leg(road, (10, 10), INCIDENT, LOST)
        if road.now().may_lose_day:
            return road
        while road.now():
            campaign.undo()
    raise AssertionError("Being lost never costs a day.")


def test_dice_come_in_batches_and_a_day_passes_with_its_last(begin):
    campaign = begin()
    road = Road(campaign)
    assert road.now() is None
    road.set_out("2 unknown forest forage, 1 known", seed="a")
    now = road.now()
    assert (now.days, now.day, now.lost, now.shown) == (3, 0, 0, [])
    assert all(each.landscape for each in now.stretches)
    enter(road, 10)
    # The assistant made DC 10 and gives +2. The DC is 6, and 2 for each unknown day, and 1 for a known.
    assert "+2 against DC 11" in road.now().questions[0].text
    enter(road, 9)
    assert road.now().shown[0].result.success
    assert asked(road) == ["day-1/checks/1", "day-1/checks/2"]
    # DC 12: a success by 4 finds 3 rations and adds 1, and a forager's failure takes 2 off.
    enter(road, 16, 11)
    assert "(-1)" in road.now().questions[0].text.replace("−", "-")
    enter(road, 7)
    assert (asked(road), campaign.show().day) == (["day-1/incident"], 0)
    enter(road, 13)
    now = road.now()
    assert [each.template for each in now.shown] == ["planning", "leg"]
    scene = now.shown[1].result[0].scene
    assert scene.kind == "storm"
    assert scene.name in text_of(now.run, "text", None, now.shown[1])
    assert (now.day, campaign.show().day, campaign.show().place) == (1, 1, "Forest")
    assert rations(campaign) == 14 + 3 - 2
    assert campaign.snapshot().state.seen.decks["events"] == (scene.id,)
    campaign.night()
    assert any(scene.name in line["en"] for line in campaign.snapshot().last_time)


def test_omen_asks_the_guide_and_all_foragers_together(begin):
    road = set_out(begin("omen"), "1 unknown forest forage")
    assert asked(road) == ["day-1/guide", "day-1/foraging/1", "day-1/foraging/2"]
    assert {each.bounds for each in road.now().questions} == {(2, 16)}
    road.roll({"day-1/guide": "9", "day-1/foraging/1": " "})
    assert asked(road) == ["day-1/table"]


def test_exploring_is_two_legs_and_one_day(begin):
    campaign = begin()
    road = set_out(campaign, "1 explore plains")
    leg(road, (14, 14), QUIET)
    assert (road.now().day, road.now().reward.xp, rations(campaign)) == (0, 0, 14)
    assert asked(road) == ["day-1/leg-2/checks/1", "day-1/leg-2/checks/2"]
    leg(road, (14, 14), QUIET)
    now = road.now()
    assert (now.day, now.questions, rations(campaign)) == (1, [], 12)
    assert 50 <= now.reward.xp <= 150
    with pytest.raises(InputError, match="Every day"):
        road.roll({})
    assert road.arrive().reward == now.reward
    assert road.now() is None


def test_a_lost_day_passes_once(begin):
    campaign = begin()
    road = to_a_costly_day(campaign, "2 known forest")
    turn = road.now().turn
    road.lose_day(turn)
    now = road.now()
    assert (now.day, now.lost, now.may_lose_day) == (1, 1, False)
    assert (campaign.show().day, rations(campaign)) == (2, 14 - 2 * 2)
    with pytest.raises(InputError, match="entered already"):
        road.lose_day(turn)
    with pytest.raises(InputError, match="Nothing can cost a day"):
        road.lose_day()


def test_undo_takes_a_day_back_and_a_restart_finds_the_journey(begin, records):
    campaign = begin()
    road = set_out(campaign, "2 known")
    enter(road, 10, 10)
    before, turn = records(campaign.path), road.now().turn
    enter(road, QUIET)
    undone = road.now().turn
    campaign.undo()
    assert records(campaign.path) == before
    again = Road(Builder(Settings(language="da")).campaign(campaign.path))
    assert (again.now().turn, asked(again)) == (turn, ["day-1/table"])
    enter(again, QUIET + 1)
    with pytest.raises(InputError, match="entered already"):
        road.roll({}, undone)


def test_two_tabs_enter_the_same_dice_once(begin):
    campaign = begin()
    road = set_out(campaign, "3 known")
    enter(road, 10, 10)
    turn = road.now().turn
    with ThreadPoolExecutor(4) as pool:
        clicks = [pool.submit(Road(campaign).roll, {"day-1/table": QUIET}, turn) for _ in range(4)]
    errors = [str(each.exception()) for each in clicks if each.exception()]
    assert len(errors) == 3
    assert all("These dice have been entered already" in each for each in errors)
    assert (campaign.show().day, rations(campaign)) == (1, 12)


def test_what_is_wrong_is_told_at_once_and_nothing_is_stored(begin, records):
    campaign = begin()
    with pytest.raises(InputError, match="No journey"):
        Road(campaign).roll({})
    with pytest.raises(InputError) as raised:
        Road(campaign).set_out("3 nowhere")
    assert [each.address for each in raised.value.problems] == ["route"]
    road, before = set_out(campaign, "2 known"), records(campaign.path)
    wrong = {"day-1/table": 10, "day-1/checks/1": 21, "day-1/checks/2": "many"}
    with pytest.raises(InputError) as raised:
        road.roll(wrong)
    assert [each.address for each in raised.value.problems] == list(wrong)
    with pytest.raises(InputError, match="under way already"):
        road.set_out("1 known")
    assert records(campaign.path) == before


def test_a_journey_that_is_broken_off_is_kept_unless_no_day_passed(begin, records):
    campaign = begin()
    before = records(campaign.path)
    set_out(campaign, "3 known").arrive()
    assert records(campaign.path) == before
    road = set_out(campaign, "3 known")
    leg(road, (10, 10), QUIET)
    assert "broke off the journey after 1 day" in road.arrive().item.text
    [kept] = [each for each in campaign.export(Path("out")) if each.parent.name == "played"]
    with pytest.raises(InputError, match="played already"):
        campaign.played(kept)
    assert campaign.show().day == 1


def test_hunger_in_omen_marks_each_day_until_they_eat(begin):
    campaign = begin("omen")
    for name in ("Astrid", "Björn"):
        campaign.set(name, rations=0, utmattning=1)
    road, marks = set_out(campaign, "3 known"), []
    for day in (1, 2, 3):
        if day == 3:
            campaign.set("Astrid", rations=2)
        while road.now().day < day:
            road.roll({})
        marks.append({hero.state.utmattning for hero in campaign.show().heroes})
    assert marks == [{1 + 2}, {1 + 4}, {1}]


@pytest.mark.parametrize(("game", "who"), [("ndd", "ork"), ("omen", "soldat")])
@pytest.mark.parametrize(("seed", "purse", "food"), [("a", 100, 0), ("b", 11, 3), ("c", 30, 9)])
def test_day_by_day_ends_as_played_does(api, begin, records, game, who, seed, purse, food):
    campaign = begin(game)
    for wage in (1, 4):
        campaign.add([api.generate(game, "npc", {"name": who}, seed=f"hired {wage}").save], wage=wage)
    for hero in campaign.show().heroes:
        campaign.set(hero.id, rations=food)
    campaign.set("Astrid", gold=purse)
    at_once = api.campaign(Path(shutil.copy(campaign.path, "copy.saga")))
    road = Road(campaign)
    road.set_out("2 known, 3 unknown forest forage, 1 explore, 1 mapped night", seed=seed)
    while (now := road.now()).questions or now.may_lose_day:
        road.lose_day() if now.may_lose_day else road.roll({})
    reward = road.arrive().reward
    [kept] = [each for each in campaign.export(Path("out")) if each.parent.name == "played"]
    played = at_once.played(kept, days=now.day + now.lost).reward
    assert records(campaign.path) == records(at_once.path)
    assert (reward.xp, reward.besides) == (played.xp, played.besides)


def test_the_command_goes_on_where_the_input_ended(begin, builder, refused):
    campaign, travel = begin(), ("campaign", "travel", "c.saga", "--lang", "en")
    assert "--route: No journey" in refused(*travel)
    first = builder(*travel, "--route", "1 known, 1 explore", typed=f"\n\n21\n10\n10\n{QUIET}\n14\n")
    assert first.code == 0, first.err
    assert "from 1 to 20" in first.err
    assert "Go on with: builder campaign travel c.saga" in first.err
    assert "Day 0 → 1" in first.out
    assert asked(Road(campaign)) == ["day-2/leg-1/checks/2"]
    assert "under way already" in refused(*travel, "--route", "1 known")
    second = builder(*travel, typed=f"14\n{QUIET}\n14\n14\n{QUIET}\n")
    assert "arrived after 2 days" in second.out
    assert "campaign award c.saga --xp" in second.err
    assert (Road(campaign).now(), rations(campaign)) == (None, 10)


@pytest.mark.parametrize(("typed", "days"), [("perhaps\nja\n", 2), ("\n", 1)])
def test_the_command_asks_whether_a_day_was_lost_and_can_stop(begin, builder, typed, days):
    campaign = begin()
    to_a_costly_day(campaign, "3 known forest")
    assert builder("campaign", "travel", "c.saga", typed=typed).code == 0
    assert "afbrød rejsen" in builder("campaign", "travel", "c.saga", "--stop").out
    assert (Road(campaign).now(), campaign.show().day) == (None, days)


def test_ctrl_c_keeps_the_dice_that_were_typed(begin, builder, monkeypatch):
    road, lines = set_out(begin(), "1 known"), ["17\n"]

    class Keyboard:
        def readline(self):
            if not lines:
                raise KeyboardInterrupt
            return lines.pop()

    monkeypatch.setattr(
        "builder.cli.playing.sys", type("sys", (), {"stdin": Keyboard(), "stderr": sys.stderr})
    )
    assert builder("campaign", "travel", "c.saga").code == 130
    assert asked(road) == ["day-1/checks/2"]
    leg(road, (10,), QUIET)
    assert [each.die for each in road.now().shown[-1].result[0].rolls.checks] == [17, 10]


def to_an_incident_after_good_planning(campaign):
    road = Road(campaign)
    road.set_out("3 unknown forest", seed="road")
    while not road.now().shown:
        enter(road, *(each.bounds[1] for each in road.now().questions))
    leg(road, (10, 10), INCIDENT, LOST)
    return road


def test_an_ignored_incident_gives_way_to_a_quiet_day_once_on_a_journey(begin):
    campaign = begin()
    road = to_an_incident_after_good_planning(campaign)
    [way] = road.now().other_ways
    assert (way.is_ignoring, way.scene.kind) == (True, "quiet")

    done = road.play_instead(way.key, road.now().turn)
    assert way.scene.name in done.item.text
    assert road.now().shown[-1].result[0].scene == way.scene
    assert (road.now().other_ways, road.now().may_lose_day, road.now().reward.xp) == ([], False, 0)
    leg(road, (10, 10), INCIDENT, LOST)
    assert road.now().other_ways == []
    with pytest.raises(InputError):
        road.play_instead(way.key)


def test_ignoring_an_incident_can_be_undone(begin):
    campaign = begin()
    road = to_an_incident_after_good_planning(campaign)
    road.play_instead(road.now().other_ways[0].key)
    campaign.undo()
    assert len(road.now().other_ways) == 1
