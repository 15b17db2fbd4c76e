"""Adventures from night to night."""

import pytest

from builder.api import InputError

games = pytest.mark.parametrize("game", ["ndd", "omen"])
SHORT = {"days": 1, "rooms": 2}


def adventure(api, game, campaign, seed="a", **options):
    run = api.generate(game, "adventure", {"campaign": campaign, **SHORT, **options}, seed=seed).built()
    return run.items[0], run.saved()


@games
def test_the_next_night_has_a_new_plot_and_the_last_ones_loose_end(api, begin, game):
    campaign, played, earlier = begin(game), [], None
    for _ in range(3):
        night, save = adventure(api, game, campaign)
        assert night.plot.id not in played
        if earlier:
            [visitor] = night.visitors
            assert visitor.name in [each.name for each in earlier.cast]
            assert visitor.title == earlier.title and visitor.text and "{" not in visitor.text
        campaign.played(save, ending=1)
        assert campaign.show().place == night.town.name
        played, earlier = [*played, night.plot.id], night


def test_one_of_the_campaigns_own_people_comes_by(api, begin):
    campaign = begin()
    campaign.add([api.generate("ndd", "npc", {"name": "smith", "called": "Aksel"}).built().saved()])
    errands = []
    for _ in range(2):
        night, save = adventure(api, "ndd", campaign)
        errands += [each.text for each in night.visitors if each.name == "Aksel"]
        campaign.played(save)
    assert len(set(errands)) == 2
    night, _ = adventure(api, "ndd", campaign, leader=campaign.snapshot().party("Aksel")[0])
    assert night.site.leader.name == "Aksel" and "Aksel" not in [each.name for each in night.visitors]


@games
def test_a_town_that_is_named_again_is_the_same_town(api, begin, game):
    def keepers(town):
        return {(each.name, each.role, each.want) for each in town.people if each.trade and each.trade.shop}

    campaign = begin(game)
    run = api.generate(game, "town", {"campaign": campaign, "called": "Korsvang"}, seed="b").built()
    campaign.played(run.saved())
    first, again = run.items[0], adventure(api, game, campaign, town_called="Korsvang")[0].town
    assert (again.size, again.inhabitants, again.living.id) == (
        first.size,
        first.inhabitants,
        first.living.id,
    )
    assert again.inn.name == first.inn.name and keepers(again) >= keepers(first) > set()


def test_the_ending_decides_the_pay_and_undo_takes_all_back(api, begin, records):
    campaign = begin()
    night, save = adventure(api, "ndd", campaign, plot="millers-ransom", pay=1000)
    before = records("c.saga")
    for ending in night.endings:
        done = campaign.played(save, ending=ending.number)
        assert (
            done.reward.gold
            == sum(room.treasure.coins for room in night.site.rooms if room.treasure) + ending.pay
        )
        assert ending.name in done.item.text
        assert campaign.show().day == 3
        campaign.undo()
        assert records("c.saga") == before
    assert len({each.pay for each in night.endings}) > 1
    with pytest.raises(InputError, match="There is no ending 9"):
        campaign.played(save, ending=9)


def test_only_an_adventure_has_endings(api, begin):
    with pytest.raises(InputError, match="Only an adventure"):
        begin().played(api.generate("ndd", "town", {}).built().saved(), ending=1)
