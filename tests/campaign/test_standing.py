"""A sheet that is played from: its meters, notes and things, and changes in the builder."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from builder.api import InputError, Save

RELEASED = sorted((Path(__file__).parents[1] / "fixtures" / "campaign-1").glob("*.saga"))


def address_of(call, *arguments, **options):
    with pytest.raises(InputError) as refusal:
        call(*arguments, **options)
    return refusal.value.problems[0].address


def with_words(api, begin, **words):
    campaign = begin()
    save = campaign.standing("Astrid").save
    campaign.add([replace(save, items=(save.items[0].with_value("sheet", words),))], replace=True)
    return campaign


def test_hit_points_go_from_the_class_and_con_down_to_death(begin):
    campaign = begin()
    assert campaign.standing("Astrid").meters["hp"][1:] == (22, -12, 22)
    assert campaign.adjust("Astrid", "hp", -3).item.text == "Astrid Høg: hit points left 22 → 19"
    assert not campaign.standing("Astrid").is_dead
    assert "dead" in campaign.adjust("Astrid", "hp", -99).item.text.splitlines()[1]
    assert (campaign.standing("Astrid").meters["hp"].value, campaign.standing("Astrid").is_dead) == (
        -12,
        True,
    )


@pytest.mark.parametrize(
    ("figure", "by"), [("hp", 1), ("hp", 0), ("gold", -101), ("rations", -99), ("hp", "x")]
)
def test_a_change_of_nothing_or_a_debt_is_refused(begin, figure, by):
    campaign = begin()
    assert address_of(campaign.adjust, "Astrid", figure, by) == "by"
    assert campaign.version() == 1


def test_changes_at_once_add_up(api, begin):
    campaign = begin()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: api.campaign(campaign.path, f"P{n}").adjust("Astrid", "hp", -1), range(8)))
    assert (campaign.standing("Astrid").meters["hp"].value, campaign.version()) == (14, 9)


@pytest.mark.parametrize(("game", "options"), [("ndd", {"level": 5, "count": 7}), ("omen", {"count": 2})])
def test_every_meter_moves_alone_and_the_save_builds_the_same_hero(api, tmp_path, game, options):
    campaign = api.new_campaign(tmp_path / "c.saga", game)
    campaign.add([api.generate(game, "character", options, seed="secret").save])
    for standing in campaign.standings():
        assert "secret" not in standing.save.dumps()
        assert api.open(standing.save).items[0] == standing.hero
        expected = {key: each.value for key, each in standing.meters.items()}
        assert all(each.meter in ("", *expected) for each in standing.things)
        for key, meter in standing.meters.items():
            if meter.low < meter.high:
                by = -1 if meter.value > meter.low else 1
                campaign.adjust(standing.hero.id, key, by)
                expected[key] += by
        assert {key: it.value for key, it in campaign.standing(standing.hero.id).meters.items()} == expected


def test_words_in_a_field_do_not_hide_the_new_number(api, begin):
    campaign = with_words(api, begin, **{"hit-points": "a scratch", "gold": "100 and a ring"})
    campaign.adjust("Astrid", "hp", -2)
    first = campaign.adjust("Astrid", "gold", 5).item.number
    campaign.adjust("Astrid", "gold", 3)
    campaign.undo(first)
    fields = campaign.standing("Astrid").hero.play.fields
    assert (fields["hit-points"], fields["gold"]) == ("20", "100 and a ring + 3")


def test_words_that_an_undo_brings_back_tell_of_the_gain_since(api, begin):
    campaign = with_words(api, begin, gold="100 and a ring")
    number = campaign.set("Astrid", gold=50).item.number
    campaign.adjust("Astrid", "gold", 3)
    campaign.undo(number)
    assert campaign.standing("Astrid").hero.play.fields["gold"] == "100 and a ring + 3"


def test_notes_are_not_written_over_somebody_elses(begin):
    campaign = begin()
    campaign.write_notes("Astrid", "One\r\nTwo", was="")
    assert campaign.standing("Astrid").hero.play.notes == "One\nTwo"
    assert address_of(campaign.write_notes, "Astrid", "Three", was="") == "notes"
    assert address_of(campaign.write_notes, "Astrid", "x" * 10_001) == "notes"
    assert campaign.write_notes("Astrid", "One\nTwo", was="").item.number == 0
    campaign.write_notes("Astrid", "", was="One\r\nTwo")
    assert (campaign.standing("Astrid").hero.play.notes, campaign.version()) == ("", 3)


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_the_keys_of_wares_and_things_can_be_traded(begin, game):
    campaign = begin(game)
    campaign.set("Bj", gold=10_000)
    wares = campaign.wares()
    assert list(dict.fromkeys(each.group for each in wares)) == ["rations", "weapons", "armour", "gear"]
    for ware in {each.group: each for each in wares}.values():
        before = campaign.standing("Bj").money
        campaign.buy("Bj", ware.key, count=2)
        assert campaign.standing("Bj").money == before - 2 * ware.price
    assert sum(each.in_hand for each in campaign.standing("Bj").things) == 1
    for thing in campaign.standing("Bj").things:
        campaign.drop("Bj", thing.key, count=thing.count)
    assert campaign.standing("Bj").things == []


@pytest.mark.parametrize("indexed", [True, False])
def test_the_last_change_is_the_authors_own_to_this_hero(api, begin, indexed):
    master = begin()
    player = api.campaign(master.path, "Player")
    assert master.standing("Astrid").last_change is None
    first, second = (player.adjust("Astrid", "hp", -1).item for _ in range(2))
    player.adjust("Bj", "hp", -1)
    master.adjust("Astrid", "hp", -1)
    player.undo(second.number)
    if not indexed:
        with closing(sqlite3.connect(master.path, isolation_level=None)) as connection:
            connection.execute("DROP TABLE touches")
    assert player.standing("Astrid").last_change == first
    master.note("This brings the index up to date.")
    assert player.standing("Astrid").last_change == first


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_released_campaign_is_read_unchanged_and_can_be_played_from(api, tmp_path, path):
    campaign = api.campaign(Path(shutil.copy(path, tmp_path)))
    standing = campaign.standings()[0]
    assert standing.version == campaign.version() == campaign.log(last=1)[0].number
    assert campaign.path.read_bytes() == path.read_bytes()
    item = campaign.adjust(standing.hero.id, "gold", 1).item
    assert campaign.standings()[0].last_change == item


def test_the_player_chooses_anew_what_the_dice_chose_at_a_new_level(api, begin):
    campaign = begin()
    campaign.award(xp=10)
    assert campaign.standing("Astrid").fresh == ()
    campaign.award(xp=20_000)
    was = campaign.standing("Astrid")
    question = next(each for each in api.questions(was.save) if each.address == was.fresh[0])
    other = next(each.id for each in question.legal if each.id != question.answer)
    chosen = api.with_roll(api.with_answer(was.save, question.address, other))
    campaign.adjust("Astrid", "hp", -3)
    campaign.buy("Astrid", "rations", price=7)
    assert campaign.rebuild("Astrid", chosen, was.save).item.action == "rebuild"
    now = campaign.standing("Astrid")
    assert now.save.items[0].at(question.address) == other
    assert (now.fresh, now.money, now.meters["hp"].value) == ((), 93, was.meters["hp"].value - 3)
    assert Save.loads(campaign.members()[0].save).seed == "test"
    campaign.undo()
    assert campaign.standing("Astrid").fresh == was.fresh


def test_a_level_from_the_builder_is_not_added_to_an_award_that_gave_it_meanwhile(api, begin):
    campaign = begin("omen")
    was = campaign.standing("Astrid").save
    raised = api.level_up(was).save
    campaign.award(ep=2)
    campaign.rebuild("Astrid", raised, was)
    assert address_of(campaign.rebuild, "Astrid", raised, was) == "save"
    assert address_of(campaign.rebuild, "Bj", raised, was) == "was"
    assert campaign.standing("Astrid").hero.ep == 15 + 2


def test_a_weapon_that_was_bought_meanwhile_outlasts_another_choice_of_weapon(api, begin):
    campaign = begin()
    was = campaign.standing("Astrid").save
    chosen = api.with_roll(api.with_answer(was, "weapon", "daggert"))
    campaign.buy("Astrid", "svaerd")
    campaign.rebuild("Astrid", chosen, was)
    assert {each.key for each in campaign.standing("Astrid").things} == {"daggert", "svaerd", "reb"}


def test_the_commands(begin, builder, refused):
    campaign = begin()
    assert "22 → 19" in builder("campaign", "adjust", "c.saga", "Astrid", "hp", "--by", "-3").out
    assert builder("campaign", "set", "c.saga", "Astrid", "--hp", "17", "--notes", "Hurt").code == 0
    assert builder("campaign", "undo", "c.saga", "--number", "2").code == 0
    hero = campaign.standing("Astrid").hero
    assert (hero.state.hit_points, hero.play.notes) == (20, "Hurt")
    assert builder("campaign", "set", "c.saga", "Astrid", "--notes", "").code == 0
    assert campaign.standing("Astrid").hero.play.notes == ""
    assert "undone already" in refused("campaign", "undo", "c.saga", "--number", "2")
    assert "hp" in refused("campaign", "adjust", "c.saga", "Astrid", "mana", "--by", "1")
    rolled = builder(
        "campaign", "roll", "c.saga", "Astrid", "str", "--against", "1", "--seed", "a", "--lang", "en"
    )
    assert rolled.out.startswith(f"Strength: {campaign.roll('Astrid', 'str', seed='a').total}, Success\n")
    assert "attack-0" in refused("campaign", "roll", "c.saga", "Astrid", "defence")


@pytest.mark.parametrize(("strain", "skada", "utmattning"), [(1, 1, 0), (4, 2, 2), (7, 4, 3)])
def test_violent_strain_is_half_skada_rounded_up_and_half_utmattning(begin, strain, skada, utmattning):
    campaign = begin("omen")
    assert campaign.adjust("Astrid", "strain", strain).item.text.count("Skada") == 1
    state = campaign.standing("Astrid").hero.state
    assert (state.skada, state.utmattning, len(campaign.log())) == (skada, utmattning, 2)


def test_bar_bringas_4_raud_can_be_spent_without_armour(api, begin):
    campaign = begin("omen")
    hero = api.generate("omen", "character", {"name": "Nils", "archetype": "kampe"}, seed="test").save
    answers = {
        "background/livelihood": "krigare",
        "background/livelihood-skill-1": "bar-bringa",
        "armour": "none",
    }
    for address, value in answers.items():
        hero = api.with_answer(api.with_roll(hero), address, value)
    campaign.add([api.with_roll(hero)])
    most = campaign.standing("Nils").hero.raud["total"] + 4
    assert campaign.standing("Nils").meters["raud"][1:] == (most, 0, most)
    campaign.adjust("Nils", "raud", 1 - most)
    assert campaign.standing("Nils").meters["raud"].value == 1
    campaign.buy("Nils", "vapentroja", price=0)
    assert campaign.standing("Nils").meters["raud"][1:] == (0, 0, most - 4)


def test_a_heros_version_changes_with_that_hero_alone(begin):
    campaign = begin()
    astrid, bjorn = (each.id for each in campaign.members())
    before = campaign.version(astrid), campaign.version(bjorn)
    campaign.adjust("Astrid", "hp", -1)
    assert (campaign.version(astrid) == before[0], campaign.version(bjorn) == before[1]) == (False, True)
