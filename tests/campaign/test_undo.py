"""Any run of changes can be taken back, and none makes or loses a thing."""

from collections import Counter
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.api import InputError

NAMES = st.sampled_from(["Astrid", "Bj"])
THINGS = {
    "ndd": ["rations", "gold", "kortsvaerd", "hammer", "bue", "ringbrynje", "skjold", "reb", "horn"],
    "omen": ["rations", "silver", "svard", "dolk", "medicin", "kantele"],
}
NUMBERS = count()


def call(method, *arguments, **options):
    return st.tuples(st.just(method), st.tuples(*arguments), st.fixed_dictionaries(options))


def trades(game):
    things, few = st.sampled_from(THINGS[game]), st.integers(1, 2)
    return [
        call("give", NAMES, things, to=NAMES, count=few),
        call("wield", NAMES, things),
        call("buy", NAMES, things, count=few, price=st.just(0)),
    ]


def changes(game):
    things, small = st.sampled_from(THINGS[game]), st.integers(0, 12)
    wound, experience = ("hp", "xp") if game == "ndd" else ("skada", "ep")
    return st.one_of(
        *trades(game),
        *(call(method, NAMES, things) for method in ("buy", "sell", "use", "drop")),
        call("set", NAMES, gold=small, rations=small, **{wound: small}),
        call("set", NAMES, status=st.sampled_from(["active", "away", "dead"])),
        call("award", gold=st.integers(0, 3000), items=st.just(["a horn (5 gp)"]), **{experience: small}),
        call("rest", st.integers(1, 100)),
        call("note", st.text(min_size=1, max_size=5)),
        call("move", st.just("Korsvang"), season=st.just("winter")),
        call("remove", NAMES),
        *(call(method) for method in ("night", "undo", "redo", "add", "played")),
    )


def make(api, campaign, game, change):
    method, arguments, options = change
    seed = str(len(campaign.log()))
    if method == "add":
        arguments = ([api.generate(game, "character", seed=seed).save],)
    if method == "played":
        arguments = (api.generate(game, "travel", {"route": "2 known plains forage"}, seed=seed).save,)
    getattr(campaign, method)(*arguments, **options)


@pytest.mark.parametrize("game", ["ndd", "omen"])
@settings(max_examples=15)
@given(data=st.data())
def test_any_run_of_changes_is_undone_step_by_step_and_redone(api, begin, records, game, data):
    campaign = begin(game, f"{next(NUMBERS)}.saga")
    campaign.note("So that the heroes are not what is undone first.")
    past, future = [records(campaign.path)], []
    for change in data.draw(st.lists(changes(game), min_size=4, max_size=14)):
        if change[0] == "undo" and len(past) == 1:
            continue
        try:
            make(api, campaign, game, change)
        except InputError:
            assert not (change[0] == "undo" or (change[0] == "redo" and future))
        else:
            if change[0] == "undo":
                future.append(past.pop())
            elif change[0] == "redo":
                past.append(future.pop())
            else:
                past, future = [*past, records(campaign.path)], []
        assert records(campaign.path) == past[-1]

    for earlier in reversed(past[:-1]):
        api.campaign(campaign.path).undo()
        assert records(campaign.path) == earlier
    for later in past[1:]:
        api.campaign(campaign.path).redo()
        assert records(campaign.path) == later


def owned(campaign):
    heroes = campaign.show().heroes
    things = (each for hero in heroes for each in hero.gear if not getattr(each, "natural", False))
    found = Counter(
        (each.id, getattr(each, "quality", "normal"), getattr(each, "wear", 0)) for each in things
    )
    found["rations"] = sum(hero.state.rations for hero in heroes)
    found["coin"] = sum(getattr(hero, "gold", 0) + getattr(hero, "silver", 0) for hero in heroes)
    return found


@pytest.mark.parametrize("game", ["ndd", "omen"])
@settings(max_examples=12)
@given(data=st.data())
def test_things_keep_their_number_quality_and_wear_as_they_change_hands(api, begin, game, data):
    campaign = begin(game, f"{next(NUMBERS)}.saga")
    expected = owned(campaign)
    for change in data.draw(st.lists(st.one_of(trades(game)), min_size=8, max_size=20)):
        method, (_, thing), options = change
        try:
            make(api, campaign, game, change)
        except InputError:
            continue
        if method == "buy":
            expected[thing if thing == "rations" else (thing, "normal", 0)] += options["count"]
        assert owned(campaign) == expected


def test_an_undo_is_in_the_log_and_a_new_change_ends_the_redos(begin, refused):
    campaign = begin()
    campaign.note("One")
    campaign.undo()
    campaign.note("Two")
    assert [(each.number, each.text) for each in campaign.log()[1:]] == [
        (2, "One"),
        (3, "Undone: One"),
        (4, "Two"),
    ]
    assert "nothing to redo" in refused("campaign", "redo", "c.saga")
    campaign.undo()
    campaign.undo()
    assert campaign.show().heroes == []
    assert "nothing to undo" in refused("campaign", "undo", "c.saga")
