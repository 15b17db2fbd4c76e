"""A whole campaign, against sums that are kept here."""

from collections import defaultdict

import pytest

from builder.api import Dungeon, Journey, TableJourney
from builder.engine.journeys.scenes import fits

HEROES, WAGE, RATION_PRICE = 4, 1, 1
TRAVELLERS = HEROES + 1
LEVELS = (0, 1200, 2400, 4200, 6000, 8400, 10800, 13800, 16800, 20400)
ROUTES = ("6 unknown forest forage", "6 known hills", "6 mapped marsh forage")


class Pools:
    """Fails on a repeat while something unseen would have fitted."""

    def __init__(self):
        self.seen, self.blocks, self.drawn = defaultdict(set), [], 0

    def draw(self, deck, key, fitting):
        if key in self.seen[deck]:
            assert set(fitting) <= self.seen[deck], f"{key} came again"
        self.seen[deck].add(key)
        self.drawn += 1


def check_road(pools, ndd, scenes):
    for scene, stretch, weather in scenes:
        events = (
            each for each in ndd.events.values() if each.kind == scene.kind and fits(ndd, each, stretch)
        )
        pools.draw("events", scene.id, [each.id for each in events if weather in (each.weather or [weather])])
        check_names(pools, ndd, [group.member for group in scene.opponents])


def check_names(pools, ndd, blocks):
    for block in blocks:
        # One journey has one block of each kind, however many scenes it is in.
        if block.person and not any(block is each for each in pools.blocks):
            pools.blocks.append(block)
            pools.draw("names", block.person.name.split()[0], ndd.names[block.folk].given)


def check_site(pools, ndd, site):
    level = site.level
    pools.draw("histories", site.history.id, ndd.histories)
    in_reach = (each for each in ndd.occupants.values() if each.levels[0] <= level <= each.levels[1])
    pools.draw("occupants", site.occupants.id, [each.id for each in in_reach if each.fits(site.site.id)])
    pools.draw("titles", site.name, ["there are always more"])
    check_names(pools, ndd, site.members)
    for room in site.rooms:
        if room.trap:
            pools.draw(
                "traps", room.trap.id, [k for k, each in ndd.traps.items() if 0 <= level - each.level < 4]
            )
        if room.mystery:
            pools.draw("mysteries", room.mystery.id, ndd.mysteries)
        for thing in room.treasure.things if room.treasure else ():
            if thing.id in ndd.magic_items:
                pools.draw(
                    "magic", thing.id, [k for k, each in ndd.magic_items.items() if each.level <= level + 1]
                )


def test_ten_nights_with_sixty_days_of_travel_and_eight_sites(api, tmp_path):
    campaign = api.new_campaign(tmp_path / "c.saga", "ndd", season="autumn")
    party = api.generate("ndd", "character", {"count": HEROES}, seed="ten").built()
    ndd, names, pools = party.content, [hero.name for hero in party.items], Pools()
    [bearer] = [key for key, each in ndd.hirelings.items() if each.wage == WAGE][:1]
    campaign.add([party.saved(), api.generate("ndd", "npc", {"name": bearer}, seed="ten").save])
    for name in names:
        campaign.set(name, gold=100)
    day, rations, gold, xp = 0, 7 * HEROES, 100 * HEROES, 0

    for night in range(10):
        campaign.buy(names[night % HEROES], "rations", count=40)
        rations, gold = rations + 40, gold - 40 * RATION_PRICE
        sections = [{"travel": {"route": ROUTES[night % 3], "at_table": night % 2 == 1}}]
        sections += ["dungeon"] * (night < 8)
        booklet = api.prep({"sections": sections}, seed=f"night {night}", campaign=campaign).built()
        results = [section.items[0] for section in booklet.sections]
        assert booklet.sections[0].save.kind == ("recap" if night else "travel")
        [road] = [each for each in results if isinstance(each, Journey | TableJourney)]
        assert road.rations == rations

        if isinstance(road, Journey):
            told, found = {}, sum(leg.rolls.rations_found for leg in road.legs)
            check_road(pools, ndd, [(leg.scene, leg.stretch, leg.weather.id) for leg in road.legs])
        else:
            taken = [scenes[0] for scenes in road.scenes.values()]
            told, found = {"scenes": [each.number for each in taken], "found": night}, night
            check_road(pools, ndd, [(each, road.stretches[0], "") for each in taken])
        campaign.played(booklet.saved(), **told)
        days = 6 + (night < 8)
        day, rations, gold = day + days, rations + found - days * TRAVELLERS, gold - days * WAGE

        for site in (each for each in results if isinstance(each, Dungeon)):
            check_site(pools, ndd, site)
            hoards = [room.treasure for room in site.rooms if room.treasure]
            coins, things = sum(each.coins for each in hoards), [it for each in hoards for it in each.things]
            valuables = [each for each in things if hasattr(each, "worth")]
            campaign.award(xp=site.deed_xp, gold=coins, items=[f"{names[0]}: {each.name}" for each in things])
            xp, gold = xp + site.deed_xp + coins + sum(each.worth for each in valuables), gold + coins
            for each in valuables[::2]:
                campaign.sell(names[0], each.name)
                gold += each.worth
        campaign.night()

        now = campaign.show()
        assert (now.day, sum(hero.state.rations for hero in now.heroes)) == (day, rations)
        assert (sum(hero.gold for hero in now.heroes), sum(hero.xp for hero in now.heroes)) == (gold, xp)
        assert all(hero.level == sum(hero.xp >= each for each in LEVELS) for hero in now.heroes)

    assert (day, now.nights, len(pools.seen["histories"])) == (60 + 8, 10, 8)
    assert pools.drawn > 100
    assert min(hero.level for hero in now.heroes) >= 3


def test_when_all_are_seen_the_one_seen_longest_ago_comes_first(api, begin):
    campaign, met = begin(), []
    for night in range(8):
        options = {"site": "barrow", "rooms": 1, "campaign": campaign}
        site = api.generate("ndd", "dungeon", options, seed=str(night)).built()
        met.append(site.items[0].history.id)
        campaign.played(site.saved(), days=0)
    pool = len([each for each in site.content.histories.values() if each.site == "barrow"])
    assert pool < 8
    assert len(set(met[:pool])) == pool
    assert met[pool:] == met[: 8 - pool]


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_a_reroll_avoids_what_was_seen_too(api, begin, game):
    campaign = begin(game)
    options = {"route": "4 known plains", "at_table": True, "campaign": campaign}
    first = api.generate(game, "travel", options, seed="1").built()
    quiet = first.items[0].scenes["quiet"]
    campaign.played(first.saved(), scenes=[each.number for each in quiet])
    second = api.generate(game, "travel", options, seed="1").built()
    save, number = api.load(second.saved().dumps()), second.items[0].scenes["quiet"][0].number
    for seed in "abcdefgh":
        [again] = api.reroll(save, f"scene-{number}", seed=seed).run.items
        assert not {each.id for each in quiet} & {each.id for each in again.scenes["quiet"]}


def test_generating_changes_nothing(api, begin):
    campaign = begin()
    before = campaign.path.read_bytes()
    api.prep({"sections": ["dungeon", {"npc": "ork"}, "character"]}, campaign=campaign).built()
    assert campaign.path.read_bytes() == before


def test_a_booklets_sections_avoid_each_other(api, begin):
    plan = {"sections": [{"dungeon": {"rooms": 1}}] * 6 + [{"npc": {"name": "ork", "count": 4}}] * 2}
    results = [
        each for run in api.prep(plan, seed="a", campaign=begin()).built().sections for each in run.items
    ]
    assert len({each.history.id for each in results[:6]}) == 6
    assert len({each.person.name.split()[0] for each in results[6:]}) == 8
