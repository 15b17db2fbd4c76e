"""Who is in a campaign, and the campaign as a party."""

import json
from pathlib import Path

import pytest

from builder.api import Save


def names(members):
    return [each["name"] for each in members]


def test_a_campaign_serves_wherever_a_character_file_does(begin, builder, items, refused):
    campaign = begin()
    builder("ndd", "npc", "vejviser", "--out", "guide.yaml")
    builder("ndd", "npc", "ogre", "--out", "ogre.yaml")
    campaign.add(["guide.yaml", "ogre.yaml"])
    campaign.set("Bj", status="away")
    assert names(items("render", "c.saga")) == ["Astrid Høg"]
    assert names(items("render", "c.saga#Bjø")) == ["Bjørn"]
    for option in ("--party", "--campaign"):
        [road] = items("ndd", "travel", "--route", "1 known", option, "c.saga")
        assert (names(road["party"]), names(road["hirelings"])) == (["Astrid Høg"], ["Vejviser"])
    [fight] = items("ndd", "encounter", "--with", "ork", "--campaign", "c.saga", "--party", "c.saga#Bjørn")
    assert names(fight["party"]) == ["Bjørn"]
    assert "c.saga itself is as it was" in builder("level-up", "c.saga", "--format", "yaml").err
    assert "is for nd&d, not for Omen" in refused("omen", "character", "--campaign", "c.saga")


def test_show_and_log_as_json(begin, builder):
    begin(title="Korsvang", season="winter").set("Astrid", hp=4)
    [shown], log = (
        json.loads(builder("campaign", word, "c.saga", "--format", "json").out)["items"]
        for word in ("show", "log")
    )
    assert [shown[key] for key in ("title", "day", "season", "place", "people")] == [
        "Korsvang",
        0,
        "winter",
        "",
        [],
    ]
    assert shown["heroes"][0]["state"]["hit_points"] == 4
    assert [(each["number"], each["day"]) for each in log] == [(1, 0), (2, 0)]


@pytest.mark.all_fights
@pytest.mark.parametrize(
    ("game", "foes", "wounds"), [("ndd", "ork:2", {"hp": 1}), ("omen", "soldat:2", {"skada": 12, "raud": 0})]
)
def test_danger_is_measured_for_the_heroes_as_they_stand(begin, items, game, foes, wounds):
    campaign = begin(game)

    def measured():
        return items(game, "encounter", "--with", foes, "--campaign", "c.saga")[0]["estimate"]

    whole = measured()
    for name in ("Astrid", "Bj"):
        campaign.set(name, **wounds)
    assert measured()["win"] < whole["win"] - 0.1
    campaign.rest(5, comfort=8 if game == "omen" else None)
    assert measured() == whole


@pytest.mark.all_fights
def test_spells_that_are_cast_are_missed_in_a_fight(api):
    def wins(more):
        wizard = Save.loads(
            f"{{game: ndd, kind: character, seed: a, items: [{{class: troldfolk, level: 8{more}}}]}}"
        )
        return api.generate("ndd", "encounter", {"with": "ork:5", "party": [wizard]}, seed="a").items[0]

    rested = wins("")
    spent = {strength: count for strength, count in enumerate(rested.party[0].spell_slots, 1) if count}
    assert wins(f", spent-slots: {spent}").estimate.win < rested.estimate.win - 0.05


def test_a_newcomer_has_the_partys_experience_unless_told_otherwise(begin, items):
    campaign = begin()
    campaign.award(xp=5000)
    for name in ("Astrid", "Bjørn"):
        [hero] = items("ndd", "character", "--campaign", "c.saga")
        assert (hero["xp"], hero["level"]) == (2500, 3)
        campaign.set(name, status="dead")
    assert items("ndd", "character", "--campaign", "c.saga")[0]["xp"] == 2500
    assert items("ndd", "character", "--campaign", "c.saga", "--level", 1)[0]["xp"] == 0
    assert items("ndd", "treasure", "--campaign", "c.saga")[0]["level"] == 3
    begin("omen", "o.saga").award(ep=4)
    assert items("omen", "character", "--campaign", "o.saga")[0]["ep"] == 19


def test_only_the_active_share_an_award_and_a_player_may_choose(begin, builder):
    campaign = begin()
    campaign.set("Bjørn", status="retired")
    chosen = []
    for typed in ("1\n", "2\n"):
        assert (
            builder("campaign", "award", "c.saga", "--xp", 8000, "--gold", 400, "-i", typed=typed).code == 0
        )
        astrid, bjorn = campaign.show().heroes
        assert (astrid.xp, astrid.gold, astrid.level, bjorn.xp) == (8400, 500, 6, 0)
        chosen.append([each.id for each in astrid.features])
        campaign.undo()
    assert chosen[0] != chosen[1]


def test_an_export_is_ordinary_files_that_begin_a_new_campaign(api, begin, builder, refused):
    campaign = begin()
    campaign.note("# The *miller*")
    campaign.set("Astrid", hp=2)
    assert builder("campaign", "export", "c.saga", "out").out.split() == [
        str(Path("out", name)) for name in ("astrid-hoeg.yaml", "bjoern.yaml", "log.md")
    ]
    assert r"\# The \*miller\*" in Path("out/log.md").read_text("utf-8")
    assert "--force" in refused("campaign", "export", "c.saga", "out")
    other = api.new_campaign(Path("other.saga"), "ndd")
    other.add(["out"])
    assert other.show().heroes == campaign.show().heroes


def test_two_people_of_one_kind_and_seed_are_two(begin):
    campaign = begin()
    for name in ("Hans", "Grete"):
        campaign.add(
            [Save.loads(f"{{game: ndd, kind: npc, seed: a, items: [{{name: {name}, who: vejviser}}]}}")]
        )
    assert [each.member.name for each in campaign.show().people] == ["Hans", "Grete"]


def test_spent_spells_and_a_danish_status_can_be_set(begin, builder, refused):
    campaign = begin()
    campaign.add(
        [
            Save.loads(
                "{game: ndd, kind: character, seed: a, items: [{name: Vibe, class: troldfolk, level: 6}]}"
            )
        ]
    )
    assert builder("campaign", "set", "c.saga", "Vibe", "--spent", "0,1", "--status", "fraværende").code == 0
    state = campaign.show().heroes[2].state
    assert (list(state.spent_slots[:2]), state.status) == ([0, 1], "away")
    assert "--spent" in refused("campaign", "set", "c.saga", "Vibe", "--spent", "99")


def test_the_dead_are_given_nothing_but_leave_their_things(begin, refused):
    campaign = begin()
    campaign.set("Astrid", status="dead")
    assert "not among the active" in refused("campaign", "award", "c.saga", "--item", "Astrid: a stone")
    assert "is dead" in refused("campaign", "buy", "c.saga", "Astrid", "rope")
    campaign.give("Astrid", "gp", count=100, to="Bjørn")
    assert campaign.show().heroes[1].gold == 110


@pytest.mark.all_fights
@pytest.mark.parametrize(
    ("game", "foes", "wounds"), [("ndd", "ork: 2", "hp: 1"), ("omen", "soldat: 2", "skada: 12")]
)
def test_a_stored_encounter_that_does_not_say_as_they_stand_is_for_the_rested(api, game, foes, wounds):
    def wins(marker, state):
        items, party = (
            f"[{{opponents: {{{foes}}}, {marker}}}]",
            f"[{{name: A, {state}}}, {{name: B, {state}}}]",
        )
        save = Save.loads(f"{{game: {game}, kind: encounter, seed: a, items: {items}, party: {party}}}")
        return api.open(save).items[0].estimate.win

    assert wins("", wounds) == wins("", "") > wins("as-they-stand: true", wounds)
