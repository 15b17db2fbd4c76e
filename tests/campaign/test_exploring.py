"""A campaign with a region."""

import pytest

from builder.api import InputError, Region
from builder.api.regions.editing import with_answers

MAPPING_XP = range(50, 151)


class Table:
    def __init__(self, api, campaign, game):
        self.api, self.campaign, self.game = api, campaign, game
        self.first = api.generate(game, "region", seed="test").built().saved()
        campaign.add([self.first])
        self.home = self.region.towns[0]
        self.site = min((it for it in self.region.sites if it.hidden), key=lambda it: it.days)

    @property
    def region(self):
        return self.api.open(self.campaign.map.save()).items_of(Region)[0]

    @property
    def xp(self):
        return sum(each.xp for each in self.campaign.show().heroes)

    def make(self, kind, seed, **options):
        return self.api.generate(self.game, kind, {"campaign": self.campaign, **options}, seed=seed).built()

    def go(self, seed, **options):
        """What the map gave, without the scenes' XP."""
        run = self.make("travel", seed, at_table=True, **options)
        return self.campaign.played(run.saved(), scenes=[]).reward.xp


@pytest.fixture
def table(api, begin):
    return Table(api, begin(), "ndd")


def test_explore_find_the_site_clear_it_and_come_home(table):
    campaign, site = table.campaign, table.site
    assert (campaign.show().place, campaign.show().hex) == (table.home.name, table.home.hex)
    assert table.make("travel", "before", to=site.hex).items[0].legs[-1].rolls.dc == 12

    assert table.go("there", explore=[site.hex]) in MAPPING_XP
    assert (campaign.show().place, table.region.by_hex[site.hex].hidden) == (site.name, False)

    campaign.played(table.make("dungeon", "any", called=site.name).saved())
    campaign.award(xp=100, gold=400, items=["a horn (80 gp)"])
    assert table.region.by_hex[site.hex].cleared and (table.xp, campaign.show().carried) == (100, 480)

    table.go("home", to=table.home.name)
    assert (table.xp, campaign.show().carried, campaign.show().hex) == (580, 0, table.home.hex)
    assert table.make("travel", "after", to=site.hex).items[0].legs[-1].rolls.dc == 10

    assert table.go("again", explore=[site.hex], to=table.home.hex) == 0
    assert table.xp == 580
    campaign.award(gold=20)
    assert table.xp == 600


def test_two_journeys_that_were_made_before_either_was_played_map_a_hex_once(table):
    journeys = [table.make("travel", seed, explore=[table.site.hex], at_table=True).saved() for seed in "ab"]
    first, second = (table.campaign.played(each, scenes=[]).reward.xp for each in journeys)
    assert first in MAPPING_XP and second == 0


def test_passing_a_hidden_site_does_not_find_it(table):
    table.go("past", to=table.site.hex)
    land = table.region.by_id[table.site.hex]
    assert (land.terrain, land.seen, table.region.by_hex[land.id].hidden) == ("unknown", True, True)
    assert table.site.name not in table.campaign.show().place + table.campaign.text("log")


def test_treasure_gives_no_more_xp_than_the_party_has_left(table):
    table.campaign.move(table.site.hex)
    table.campaign.award(gold=400)
    table.campaign.set("Astrid", gold=30)
    table.campaign.set("Bjørn", gold=20)
    table.campaign.move(table.home.name)
    assert table.xp == 50


def test_a_journey_that_is_broken_off_ends_in_that_days_hex_and_undo_takes_it_back(table, records):
    before, run = records(table.campaign.path), table.make("travel", "a", explore=[table.site.hex])
    table.campaign.played(run.saved(), days=1)
    assert table.region.party == run.items[0].way.hexes[1] and table.region.by_hex[table.site.hex].hidden
    table.campaign.undo()
    assert records(table.campaign.path) == before


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_a_journey_day_by_day_moves_the_party_and_gets_lost_on_the_map(api, begin, game):
    table = Table(api, begin(game), game)
    road = table.campaign.road
    road.set_out(explore=[table.site.hex], seed="test")
    hexes, lost = road.now().hexes, {"incident": {"ndd": 5, "omen": 7}[game]}
    while (now := road.now()).day == 0:
        dice = {it.address: lost.get(it.address.rpartition("/")[2], it.bounds[0]) for it in now.questions}
        road.roll(dice)
    assert table.region.party == hexes[1]
    road.lose_day()
    assert {hexes[1], hexes[2]} <= set(table.region.by_id[table.region.party].neighbours)
    while road.now().questions:
        road.roll({})
    road.arrive()
    assert table.region.party == table.site.hex and table.region.by_id[table.site.hex].terrain == "mapped"


def test_a_spare_day_that_they_did_not_lose_is_no_longer_shown(table):
    road = table.campaign.road
    road.set_out(explore=[table.site.hex], seed="test")
    while (now := road.now()).day == 0:
        road.roll(
            {it.address: 5 if it.address.endswith("incident") else it.bounds[0] for it in now.questions}
        )
    assert road.now().shown_by_day[1][0].result[0].spare_legs
    while road.now().day == 1:
        road.roll({})
    assert not road.now().shown_by_day[1][0].result[0].spare_legs


def test_an_adventure_uses_the_regions_places_and_leaves_its_site_cleared(table):
    run = table.make("adventure", "a")
    site = table.region.named(run.items[0].site.name)
    assert run.items[0].town.name == table.home.name
    table.campaign.played(run.saved())
    assert table.region.by_hex[site.hex].cleared and table.campaign.show().place == table.home.name
    assert table.make("adventure", "b").items[0].site.name != site.name
    assert table.make("adventure", "c", town_called="Elsewhere").items[0].there.way is None


def test_a_new_version_of_the_region_keeps_what_was_found(table):
    table.go("there", explore=[table.site.hex])
    edited = with_answers(table.first, {f"{table.site.id}/called": "Gloomhole"})
    with pytest.raises(InputError, match="already"):
        table.campaign.add([edited])
    table.campaign.add([edited], replace=True)
    site = table.region.named("Gloomhole")
    assert (site.hidden, table.region.party, table.campaign.show().place) == (False, site.hex, "Gloomhole")
    assert table.region.by_id[site.hex].terrain == "mapped"

    table.campaign.add([table.api.generate("ndd", "region", seed="another").save], replace=True)
    assert table.region.party == table.region.home


def test_a_change_to_the_land_itself_keeps_what_was_found(table):
    table.go("there", explore=[table.site.hex])
    land = dict(table.first.items[0].at("land"))
    key, _, land["forest"] = land["forest"].partition(" ")
    land["hills"] += f" {key}"
    table.campaign.add([with_answers(table.first, {"land": land})], replace=True)
    assert (table.region.by_id[key].landscape, table.region.party) == ("hills", table.site.hex)
    assert table.region.by_id[table.site.hex].terrain == "mapped"


def test_a_site_that_is_renamed_and_moved_takes_the_party_and_its_page_along(table):
    page = table.make("dungeon", "any", called=table.site.name).saved()
    table.campaign.move(table.site.name)
    free = next(
        it.id for it in table.region.hexes if it.landscape == "forest" and it.id not in table.region.by_hex
    )
    changes = {f"{table.site.id}/called": "Gloomhole", f"{table.site.id}/hex": free}
    table.campaign.map.change(lambda save: with_answers(save, changes))
    assert (table.campaign.show().place, table.campaign.show().hex) == ("Gloomhole", free)
    table.campaign.played(page)
    assert table.region.named("Gloomhole").cleared


def test_an_unfinished_site_is_not_cleared_and_can_be_played_again(table):
    page = table.make("dungeon", "any", called=table.site.name).saved()
    assert table.campaign.played(page, unfinished=True).reward.xp == 0
    assert table.region.party == table.site.hex and not table.region.by_hex[table.site.hex].cleared
    done = table.campaign.played(table.api.reroll(page, "room-2").save)
    assert done.reward.xp > 0 and "Take off what they were awarded" in done.item.text
    assert table.region.by_hex[table.site.hex].cleared


def test_an_adventure_that_they_flee_leaves_its_site_as_it_was(table):
    run = table.make("adventure", "a", called=table.site.name)
    assert table.campaign.played(run.saved(), unfinished=True).reward.xp in (0, *MAPPING_XP)
    assert not table.region.by_hex[table.site.hex].cleared
    table.campaign.played(run.saved())
    assert table.region.by_hex[table.site.hex].cleared


def test_a_plans_own_region_comes_before_the_campaigns(table):
    sections = [{"region": {"size": "4x4", "called": "Newland"}}, {"region": {"players": True}}]
    booklet = table.api.prep({"game": "ndd", "sections": sections}, campaign=table.campaign).built()
    assert booklet.sections[1].items[0].name == "Newland"


def test_of_a_booklet_only_the_site_is_left_unfinished(table):
    sections = [{"travel": {"explore": table.site.hex}}, {"dungeon": {"called": table.site.name}}]
    booklet = table.api.prep({"game": "ndd", "sections": sections}, campaign=table.campaign).built().saved()
    with pytest.raises(InputError, match="Only a site"):
        table.campaign.played(booklet, sections=[1], unfinished=True)
    table.campaign.played(booklet, unfinished=True)
    day = table.campaign.show().day
    table.campaign.played(booklet)
    assert table.campaign.show().day == day + 1 and table.region.by_hex[table.site.hex].cleared


def test_a_site_that_they_have_not_found_moves_without_them(table):
    table.campaign.move(table.site.hex)
    free = next(it.id for it in table.region.hexes if not (it.is_water or it.id in table.region.by_hex))
    table.campaign.map.change(lambda save: with_answers(save, {f"{table.site.id}/hex": free}))
    assert table.region.party == table.site.hex


def test_a_typed_route_day_by_day_leaves_the_settlement(table):
    road = table.campaign.road
    road.set_out("1 unknown forest", seed="test")
    while road.now().questions:
        road.roll({})
    road.arrive()
    table.campaign.award(gold=40)
    assert (table.xp, table.campaign.show().carried) == (0, 40)


def test_the_party_moves_to_any_name_that_a_journey_knows(table):
    forest = next(each for each in table.region.features if each.kind == "forest")
    table.campaign.move(str(forest.name))
    assert table.region.party in forest.hexes
    assert not table.campaign.move("home").warnings and table.region.party == table.home.hex
    table.campaign.move(f"{forest.name} ({forest.hexes[0]})")
    assert table.region.party == forest.hexes[0]


def test_a_booklet_with_two_regions_gives_its_heroes_and_the_first(api, tmp_path):
    sections = [{"character": {}}, *({"region": {"called": each, "size": "4x4"}} for each in ("One", "Two"))]
    campaign = api.new_campaign(tmp_path / "new.saga", "ndd")
    campaign.add([api.prep({"game": "ndd", "sections": sections}, seed="test").built().saved()])
    assert campaign.show().heroes and api.open(campaign.map.save()).items[0].name == "One"


def test_a_journey_that_begins_where_the_party_is_not_is_told_of(table):
    journey = table.make("travel", "a", to=table.site.hex).saved()
    table.campaign.move(table.region.towns[1].name)
    [warning] = table.campaign.played(journey).warnings
    assert (
        warning.reason
        == f"The party was at {table.region.towns[1].name}, but this begins at {table.home.name}."
    )


def test_the_players_map_in_a_campaign_is_of_its_own_region(table):
    table.go("there", explore=[table.site.hex])
    [known] = table.make("region", "any", players=True).items
    assert known.name == table.region.name and known.named(table.site.name)


def test_a_place_off_the_map_is_told_of_and_the_region_can_be_removed(table):
    with pytest.raises(InputError, match=f"Did you mean '{table.home.name}'"):
        table.campaign.move(table.home.name[:-1] + "x")
    [warning] = table.campaign.move("The Moon").warnings
    assert "not on the map" in warning.reason
    table.campaign.award(gold=10)
    assert table.xp == 0
    table.campaign.remove(table.region.name)
    assert (table.campaign.map.save(), table.xp) == (None, 10)


def test_the_commands_print_and_export_it(table, builder, items):
    assert builder("campaign", "export", "c.saga", "out").code == 0
    assert items("render", "out/region/region.yaml")[0]["party"] == table.home.hex
    assert items("render", f"c.saga#{table.home.name}")[0]["name"] == table.home.name
    assert not any(each["hidden"] for each in items("campaign", "map", "c.saga", "--players")[0]["places"])
