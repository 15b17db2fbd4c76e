"""One change is taken back, and all that came later is kept."""

from collections import Counter
from random import Random

import pytest

from builder.api import InputError


def left(campaign):
    return campaign.standing("Astrid").meters["hp"].value


def test_only_the_players_own_damage_comes_back(api, begin):
    master = begin()
    player = api.campaign(master.path, "Player")
    blow = player.adjust("Astrid", "hp", -3).item.number
    master.award(xp=200)
    master.adjust("Astrid", "hp", -2)
    undo = player.undo(blow).item
    assert (left(master), master.standing("Astrid").hero.xp) == (22 - 2, 100)
    assert [each.stands for each in master.log(last=4)] == [False, True, True, False]
    assert master.to_redo() == undo
    for call, number in (
        (player.undo, blow),
        (player.undo, undo.number),
        (player.undo, 99),
        (player.redo, blow),
    ):
        with pytest.raises(InputError):
            call(number)
    assert [master.undo() and left(master) for _ in range(2)] == [22, 22]
    assert master.standing("Astrid").hero.xp == 0
    assert [master.redo() and left(master) for _ in range(3)] == [22, 20, 17]
    assert master.to_redo() is None


@pytest.mark.parametrize(
    ("change", "later"),
    [
        (lambda it: it.buy("Astrid", "svaerd"), lambda it: it.sell("Astrid", "svaerd")),
        (lambda it: it.buy("Astrid", "a mule", price=1), lambda it: it.give("Astrid", "a mule", to="Bj")),
        (lambda it: it.adjust("Astrid", "gold", 50), lambda it: it.adjust("Astrid", "gold", -120)),
        (lambda it: it.adjust("Astrid", "hp", -3), lambda it: it.rest()),
        (lambda it: it.write_notes("Astrid", "One"), lambda it: it.write_notes("Astrid", "Two")),
        (lambda it: it.adjust("Astrid", "hp", -3), lambda it: it.remove("Astrid")),
        (lambda it: it.rest(), lambda it: it.rest()),
        (lambda it: it.log()[0], lambda it: it.adjust("Astrid", "hp", -3)),
    ],
)
def test_what_cannot_be_taken_back_honestly_changes_nothing(begin, records, change, later):
    campaign = begin()
    change(campaign)
    number = campaign.version()
    later(campaign)
    before = records(campaign.path), campaign.version()
    with pytest.raises(InputError, match="cannot be taken back"):
        campaign.undo(number)
    assert (records(campaign.path), campaign.version()) == before


def test_a_rest_and_a_joining_are_taken_back_past_other_changes(api, begin):
    campaign = begin()
    rest = campaign.rest().item.number
    joined = campaign.add([api.generate("ndd", "character", seed="a").save]).item.number
    campaign.add([api.generate("ndd", "npc", {"name": "vejviser"}, seed="b").save])
    campaign.move("Korsvang")
    campaign.undo(joined)
    campaign.undo(rest)
    now = campaign.situation()
    assert (now.day, now.place, [each.is_hero for each in campaign.members()]) == (
        0,
        "Korsvang",
        [True, True, False],
    )


def figures(campaign):
    found = Counter()
    for each in campaign.standings():
        name = each.hero.name
        found.update({(name, key): meter.value for key, meter in each.meters.items()})
        found.update({(name, "thing", thing.key): thing.count for thing in each.things})
        found[name, "xp"] = getattr(each.hero, "xp", 0)
    return found


def any_change(campaign, game, chance):
    name, other = chance.sample(["Astrid", "Bj"], 2)
    thing = chance.choice(["a mule", "rations", *(["reb", "svaerd"] if game == "ndd" else ["svard", "dolk"])])
    meter = chance.choice([key for key in campaign.standing(name).meters if not key.startswith("spell")])
    changes = [
        *[lambda: campaign.adjust(name, meter, chance.choice([-3, -2, -1, 1, 2]))] * 4,
        *[lambda: campaign.buy(name, thing, price=1)] * 2,
        lambda: campaign.sell(name, thing, price=2),
        lambda: campaign.give(name, thing, to=other),
        lambda: campaign.wield(name, thing),
        lambda: campaign.award(gold=chance.randint(1, 20)),
    ]
    return chance.choice(changes)()


@pytest.mark.parametrize("game", ["ndd", "omen"])
@pytest.mark.parametrize("seed", range(2))
def test_the_heroes_are_always_the_sum_of_the_changes_that_stand(api, begin, records, game, seed):
    chance, master = Random(seed), begin(game)
    people = [api.campaign(master.path, name) for name in ("A", "B", "C")]
    expected, effects, out_of_order = figures(master), {}, 0
    for _ in range(60):
        campaign, before = chance.choice(people), records(master.path)
        stands = [each.number for each in master.log()[1:] if each.stands]
        step = chance.choice(["do"] * 6 + ["pick", "pick", "undo", "redo"]) if stands else "do"
        try:
            if step == "do":
                done = any_change(campaign, game, chance)
                effect = figures(master)
                effect.subtract(expected)
            else:
                if step == "redo":
                    target, done = campaign.to_redo(), campaign.redo()
                    number = target.number
                else:
                    number = chance.choice(stands) if step == "pick" else stands[-1]
                    done = campaign.undo(number if step == "pick" else None)
                    out_of_order += number != stands[-1]
                effect = {key: -value for key, value in effects[number].items()}
        except InputError:
            assert records(master.path) == before
            continue
        effects[done.item.number] = effect
        expected.update(effect)
        assert figures(master) == expected
    assert out_of_order
