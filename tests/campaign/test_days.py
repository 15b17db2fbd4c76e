"""Rest, rations, wages and what is played."""

from pathlib import Path

import pytest

from builder.api import InputError, Save


def test_a_night_heals_the_healing_die_and_the_whole_con_score(begin):
    campaign, healed = begin(), set()
    sides = campaign.show().heroes[1].of_class.healing_die.high
    for _ in range(40):
        campaign.set("Bjørn", hp=-5, rations=2)
        campaign.rest()
        healed.add(campaign.show().heroes[1].state.hit_points + 5)
    assert healed == set(range(14 + 1, 14 + sides + 1))


def test_rest_gives_back_spells_but_heals_nothing_without_food_or_for_the_absent(api, begin):
    campaign = begin()
    wizard = "{name: Vibe, class: troldfolk, level: 4, hp: 1, rations: 0, spent-slots: {1: 1}}"
    campaign.add([Save.loads(f"{{game: ndd, kind: character, seed: a, items: [{wizard}]}}")])
    campaign.set("Astrid", hp=1, status="away")
    campaign.set("Bjørn", hp=1, rations=1)
    assert "Without food: Vibe (1 day)" in campaign.rest().item.text
    astrid, bjorn, vibe = (hero.state for hero in campaign.show().heroes)
    assert (astrid.hit_points, astrid.rations) == (1, 7)
    assert bjorn.hit_points > 14
    assert (vibe.hit_points, sum(vibe.spent_slots)) == (1, 0)


@pytest.mark.parametrize(("comfort", "a_night"), [(2, 1), (None, 2), (5, 3), (6, 3)])
def test_sleep_in_omen_heals_half_the_trevnad_and_refills_the_rest(begin, comfort, a_night):
    campaign = begin("omen")
    campaign.set("Astrid", skada=8, utmattning=5, raud=0, mana=0)
    campaign.rest(2, comfort=comfort)
    hero = campaign.show().heroes[0]
    assert hero.effects.total("comfort") + hero.effects.total("camp_comfort") == 1
    assert (hero.state.skada, hero.state.utmattning) == (8 - 2 * a_night, 0)
    assert (hero.state.raud, hero.state.mana) == (hero.raud["total"], hero.mana["total"])


def test_hunger_in_omen_gives_utmattning_that_stays_until_they_eat(begin):
    campaign = begin("omen")
    for name in ("Astrid", "Björn"):
        campaign.set(name, skada=4, rations=0)
    campaign.rest(2)
    campaign.rest()
    assert {(hero.state.skada, hero.state.utmattning) for hero in campaign.show().heroes} == {(4, 6)}
    campaign.buy("Astrid", "ransoner", count=2)
    campaign.rest()
    assert {hero.state.utmattning for hero in campaign.show().heroes} == {0}


@pytest.mark.parametrize(("game", "who", "coin"), [("ndd", "ork", "gold"), ("omen", "soldat", "silver")])
def test_wages_are_shared_and_what_cannot_be_paid_is_owed(api, begin, game, who, coin):
    campaign = begin(game)
    campaign.add([api.generate(game, "npc", {"name": who}, seed="hired").save], wage=20)
    campaign.add([api.generate(game, "npc", {"name": who}, seed="stays at home").save])

    def after_a_rest(days):
        campaign.rest(days)
        now = campaign.show()
        return [getattr(hero, coin) for hero in now.heroes], [each.member.owed for each in now.people]

    rations = sum(hero.state.rations for hero in campaign.show().heroes)
    assert after_a_rest(1) == ([90, 0], [0, 0])
    assert sum(hero.state.rations for hero in campaign.show().heroes) == rations - 3
    assert after_a_rest(5) == ([0, 0], [10, 0])
    campaign.set("Astrid", gold=50)
    assert after_a_rest(1) == ([20, 0], [0, 0])
    campaign.set(campaign.show().people[0].member.id, status="retired")
    assert after_a_rest(1) == ([20, 0], [0, 0])


def test_the_season_turns_after_91_days_and_journeys_follow(begin, items):
    campaign = begin(season="autumn")
    campaign.rest(90)
    assert items("ndd", "travel", "--route", "1 known", "--campaign", "c.saga")[0]["season"] == "autumn"
    assert "Winter came" in campaign.rest().item.text
    assert items("ndd", "travel", "--route", "1 known", "--campaign", "c.saga")[0]["season"] == "winter"
    assert (
        items("ndd", "travel", "--route", "1 known", "--campaign", "c.saga", "--season", "sommer")[0][
            "season"
        ]
        == "summer"
    )


def test_the_same_journey_is_refused_in_any_format_until_it_is_undone(begin, builder, refused):
    campaign = begin()
    builder("ndd", "travel", "--route", "2 known", "--campaign", "c.saga", "--out", "road.yaml")
    builder("render", "road.yaml", "--lang", "en", "--out", "road.pdf")
    assert "Dag 0 → 2" in builder("campaign", "played", "c.saga", "road.yaml").out
    assert "played already" in refused("campaign", "played", "c.saga", "road.pdf")
    campaign.undo()
    assert builder("campaign", "played", "c.saga", "road.pdf", "--days", 3).code == 0
    assert campaign.show().day == 3


def test_it_asks_which_scenes_came_up_and_what_was_found(begin, builder, refused, items):
    campaign = begin()
    options = ("--route", "3 unknown forage", "--at-table", "--campaign", "c.saga", "--seed", "a")
    builder("ndd", "travel", *options, "--out", "road.yaml")
    events = {
        each["number"]: each["id"]
        for pile in items("render", "road.yaml")[0]["scenes"].values()
        for each in pile
    }
    assert "--scenes: The players rolled" in refused("campaign", "played", "c.saga", "road.yaml")
    assert "no scene 99" in refused("campaign", "played", "c.saga", "road.yaml", "--scenes", "1,99")
    finished = builder("campaign", "played", "c.saga", "road.yaml", typed="99\n1-2, 5\nmany\n3\n4\n")
    assert finished.code == 0, finished.err
    assert campaign.snapshot().state.seen.decks["events"] == (events[1], events[2], events[5])
    assert sum(hero.state.rations for hero in campaign.show().heroes) == 14 + 3 - 2 * 4


def test_a_booklet_can_be_played_a_section_at_a_time_and_numbers_its_scenes_once(api, begin, builder):
    campaign = begin()
    road = "- travel: {route: 2 known, at-table: true}\n"
    Path("plan.yaml").write_text(f"campaign: c.saga\nsections:\n{road}- notes: Hello\n{road}")
    assert builder("prep", "plan.yaml", "--out", "night.yaml").code == 0
    scenes = campaign.playable("night.yaml").scenes
    assert list(scenes) == list(range(1, len(scenes) + 1))
    campaign.played("night.yaml#1", scenes=[1])
    with pytest.raises(InputError, match="no scene 1"):
        campaign.played("night.yaml", scenes=[1])
    with pytest.raises(InputError, match="nothing that can be played"):
        campaign.played("night.yaml#2")
    assert "was played before" in campaign.played("night.yaml", scenes=[len(scenes)]).item.text
    assert campaign.show().day == 4


def test_a_journey_that_is_broken_off_counts_only_its_first_days(api, begin):
    campaign = begin()
    road = api.generate(
        "ndd", "travel", {"route": "5 known plains forage", "campaign": campaign}, seed="a"
    ).built()
    legs = road.items[0].legs[:2]
    campaign.played(road.saved(), days=2)
    assert campaign.snapshot().state.seen.decks["events"] == tuple(leg.scene.id for leg in legs)
    assert sum(hero.state.rations for hero in campaign.show().heroes) == 10 + sum(
        leg.rolls.rations_found for leg in legs
    )


def test_the_next_booklet_opens_with_the_last_nights_log_and_the_party(begin, builder, items):
    campaign = begin()
    Path("plan.yaml").write_text("campaign: c.saga\nsections: [{npc: ork}]")
    assert [each["kind"] for each in items("prep", "plan.yaml")] == ["npc"]
    for note in ("Long ago", None, "The <b>miller</b> *lied*", "Undone"):
        campaign.note(note) if note else campaign.night()
    campaign.undo()
    campaign.buy("Astrid", "rope")
    campaign.award(items=["Astrid: Ravterninger"])
    campaign.set("Bjørn", status="dead")
    campaign.set("Astrid", hp=3)
    campaign.night()
    campaign.note("For next week")
    first = items("prep", "plan.yaml", "--lang", "en")[0]
    assert first["title"] == "Last time"
    assert first["items"][0]["lines"] == [
        "The <b>miller</b> *lied*",
        "Astrid Høg got Amber dice.",
        "Bjørn died.",
    ]
    builder("prep", "plan.yaml", "--out", "night.yaml")
    page = builder("render", "night.yaml", "--format", "html", "--out", "-").out
    assert "The &lt;b&gt;miller&lt;/b&gt; *lied*" in page
    assert "Bjørn døde." in page
    assert "<td>3/" in page


def road(api, campaign, game="ndd", route="3 known", **more):
    options = {"route": route, "at_table": True, "campaign": campaign, **more}
    return api.generate(game, "travel", options, seed="a").built().saved()


def test_hunger_on_the_road_gives_utmattning_too(api, begin):
    campaign = begin("omen")
    for name in ("Astrid", "Björn"):
        campaign.set(name, rations=1, utmattning=1)
    campaign.played(road(api, campaign, "omen"), scenes=[])
    assert {hero.state.utmattning for hero in campaign.show().heroes} == {1 + 2 * 2}


def test_anyones_tent_shelters_the_camp_and_two_are_no_better(begin):
    campaign = begin("omen")

    def healed():
        campaign.set("Astrid", skada=8)
        campaign.rest(comfort=2)
        return 8 - campaign.show().heroes[0].state.skada

    assert healed() == (2 + 1) // 2
    campaign.buy("Björn", "tent", price=0)
    assert healed() == (2 + 1 + 1) // 2
    for name in ("Astrid", "Björn"):
        campaign.buy(name, "tent", price=0)
    assert healed() == (2 + 1 + 1) // 2


@pytest.mark.parametrize(("found", "left"), [(-4, 14 - 4 - 6), (-99, 0)])
def test_rations_can_be_lost_on_the_road(api, begin, found, left):
    campaign = begin()
    assert "lost" in campaign.played(road(api, campaign), scenes=[], found=found).item.text
    assert sum(hero.state.rations for hero in campaign.show().heroes) == left


def test_a_booklets_page_names_its_own_section_and_lost_days_go_to_the_road(begin, builder):
    campaign = begin()
    sections = "[{travel: {route: 3 known, at-table: true}}, {dungeon: {rooms: 3}}]"
    Path("plan.yaml").write_text(f"campaign: c.saga\nsections: {sections}")
    builder("prep", "plan.yaml", "--out", "night.yaml")
    page = builder("render", "night.yaml", "--format", "html", "--lang", "en", "--out", "-").out
    assert "CAMPAIGN FILE#1 --scenes … --found … --days 3" in page
    assert "CAMPAIGN FILE#2<" in page
    assert "travelled for 5 days" in campaign.played("night.yaml", scenes=[], days=6).item.text
    campaign.undo()
    assert "take 4 days in all, but 1 were" in campaign.played("night.yaml", scenes=[], days=1).item.text


def test_a_rerolled_copy_gets_a_warning_and_an_adventures_treasure_is_listed(api, begin, builder, items):
    campaign = begin()
    Path("road.yaml").write_text(road(api, campaign, route="3 explore").dumps(), "utf-8")
    adventure = items("render", "road.yaml")[0]["scenes"]["adventure"][0]
    finished = builder("campaign", "played", "c.saga", "road.yaml", "--scenes", adventure["number"])
    assert adventure["treasure"] in finished.err
    assert "seed" not in finished.out
    builder("reroll", "road.yaml", "scene-1", "--out", "again.yaml")
    assert "has the seed of one that was played" in campaign.played("again.yaml", scenes=[]).item.text


def test_last_time_tells_of_hunger_debts_and_the_hirelings(api, begin, builder):
    campaign = begin()
    campaign.add([api.generate("ndd", "npc", {"name": "vejviser"}, seed="a").save], wage=20)
    campaign.rest(6)
    campaign.night()
    page = " ".join(
        builder("ndd", "recap", "--campaign", "c.saga", "--lang", "en", "--format", "text").out.split()
    )
    assert "Astrid Høg, Bjørn joined the party" in page
    assert "Without food:" in page
    assert "is owed 10 gp in wages" in page
    assert "Companions:" in page
