import json
from itertools import cycle

import pytest
import yaml

from builder.api import generate
from builder.dice.draws import Draws
from builder.engine.answers import Answers
from builder.engine.encounters.bestiary import FightResult
from builder.engine.encounters.estimate import danger_of, play
from builder.engine.logbook import Logbook
from builder.engine.walk import Walk
from builder.games.ndd.opponents.bestiary import NddBestiary
from builder.games.omen.opponents.bestiary import OmenBestiary

GAMES = [("ndd", "ork"), ("omen", "soldat")]


def encounter(game, seed="test", **options):
    return generate(game, "encounter", options, seed=seed)


def lineup(run):
    assert run.items
    return run.logs["items", 1].settled["opponents"]


def test_an_estimate_sums_up_its_fights():
    fights = cycle(
        [FightResult(True, 0, 2)] * 6 + [FightResult(True, 1, 3)] * 2 + [FightResult(False, 4, 9)] * 2
    )
    estimate = play(lambda _: next(fights), Draws("", ""))
    assert (estimate.fights, estimate.win, estimate.someone_down) == (500, 0.8, 0.4)
    assert (estimate.rounds, estimate.usual_rounds, estimate.losses) == (2, (2, 9), 1.0)


@pytest.mark.parametrize(
    ("win", "down", "danger"),
    [(0.95, 0.2, "easy"), (1, 0.21, "fair"), (0.85, 0.55, "fair"), (0.84, 0.3, "hard"), (0.54, 1, "deadly")],
)
def test_the_edges_of_the_bands(win, down, danger):
    for game, _ in GAMES:
        assert danger_of(encounter(game).content.dangers, win, down).id == danger


@pytest.mark.all_fights
@pytest.mark.parametrize(
    ("game", "bestiary", "rank"),
    [("ndd", NddBestiary, {"party_level": 5}), ("omen", OmenBestiary, {"party_ep": 30})],
)
@pytest.mark.parametrize(
    ("danger", "landscape"),
    [("easy", "coast"), ("fair", "marsh"), ("hard", "forest"), ("deadly", "underground")],
)
def test_a_built_group_is_local_keeps_company_and_holds_with_other_dice(
    game, bestiary, rank, danger, landscape
):
    run = encounter(game, danger=danger, landscape=landscape, **rank)
    built, content = run.items[0], run.content
    fresh = bestiary(content, Walk(Logbook("", Answers(1))), run.party)
    again = play(fresh.fight(built.opponents), Draws("other", "dice"))
    assert built.danger == danger_of(content.dangers, again.win, again.someone_down).id == danger
    names = {key.partition("@")[0] for key in lineup(run)}
    entries = content.monsters if game == "ndd" else content.opponents
    assert all(landscape in entries[name].landscapes for name in names)
    assert len(names) == 1 or any(names <= set(each.members) for each in content.companies.values())
    assert sum(lineup(run).values()) <= 16


@pytest.mark.all_fights
@pytest.mark.parametrize(("game", "name"), GAMES)
def test_with_alone_measures_exactly_that_group(items, game, name):
    [fight] = items(game, "encounter", "--with", f"{name}:2", "--with", name.upper())
    assert [group["count"] for group in fight["opponents"]] == [3]
    assert fight["estimate"]["fights"] >= 500
    assert 0 <= 1 - fight["estimate"]["win"] <= fight["estimate"]["someone_down"] + 1e-9 <= 1.001


@pytest.mark.all_fights
def test_the_order_of_with_does_not_change_the_estimate():
    one, other = (encounter("ndd", **{"with": each}) for each in (["ork:2", "ulv:2"], ["ulv:2", "ork:2"]))
    assert vars(one.items[0].estimate) == vars(other.items[0].estimate)


@pytest.mark.all_fights
@pytest.mark.parametrize(("game", "name"), GAMES)
def test_a_danger_is_built_around_a_counted_group(game, name):
    run = encounter(game, danger="deadly", **{"with": [f"{name}:1"]})
    assert lineup(run)[name] == 1
    assert len(lineup(run)) > 1
    assert run.items[0].danger == "deadly"


@pytest.mark.all_fights
def test_uncounted_names_all_come():
    run = encounter("ndd", danger="hard", party_level=5, **{"with": ["ork", "ogre"]})
    assert {"ork", "ogre"} <= set(lineup(run))
    assert run.items[0].danger == "hard"


def test_named_opponents_get_no_landscape_unless_one_is_given():
    named = {"danger": "deadly", "with": ["hrimturse@40"]}
    assert encounter("omen", **named).items[0].landscape is None
    assert encounter("omen", **named, landscape="coast").items[0].landscape == "coast"


@pytest.mark.all_fights
def test_a_strong_party_does_not_meet_a_throng_of_rats():
    run = encounter("ndd", danger="hard", party_level=10, **{"with": ["kaemperotte"]})
    assert 1 <= lineup(run)["kaemperotte"] <= 16


@pytest.mark.all_fights
def test_at_scales_a_class_or_an_npc(items):
    assert items("omen", "encounter", "--with", "soldat@30:2")[0]["opponents"][0]["member"]["ep"] == 30
    low, high = (items("ndd", "encounter", "--with", f"dwarf@{level}:2")[0] for level in (1, 8))
    assert high["estimate"]["win"] < low["estimate"]["win"]


@pytest.mark.all_fights
def test_hirelings_fight_with_the_party(builder, items):
    builder("ndd", "character", "--count", 2, "--seed", "a", "--out", "heroes.yaml")
    builder("ndd", "npc", "lejesvend", "--count", 3, "--seed", "a", "--out", "hired.yaml")
    command = ("ndd", "encounter", "--with", "ork:5", "--party", "heroes.yaml")
    alone, helped = items(*command)[0], items(*command, "--party", "hired.yaml")[0]
    assert helped["estimate"]["win"] > alone["estimate"]["win"] + 0.1


@pytest.mark.all_fights
@pytest.mark.parametrize(("game", "name"), [("ndd", "drage"), ("omen", "skuugadrake")])
def test_an_impossible_request_says_so_and_offers_the_nearest(builder, game, name):
    command = (game, "encounter", "--with", name, "--danger", "easy", "--lang", "en", "--seed", "a")
    finished = builder(*command, "--format", "json")
    [fight] = json.loads(finished.out)["items"]
    assert (finished.code, fight["danger"], fight["asked"], fight["fits"]) == (0, "deadly", "easy", False)
    assert [group["count"] for group in fight["opponents"]] == [1]
    assert "nearest" in finished.err
    assert "nearest" in builder(*command, "--format", "text").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--with", "orkk"), "Did you mean 'ork'"),
        (("--landscape", "forrest"), "Did you mean 'forest'"),
        (("--danger", "deadli"), "Did you mean 'deadly'"),
        (("--with", "ork@3"), "cannot be scaled"),
        (("--with", "dwarf@11"), "from 1 to 10"),
        (("--with", "ork:0"), "from 1 to 200"),
        (("--with", "ork:150", "--with", "ulv:51"), "201 opponents, and the limit is 200"),
    ],
)
def test_bad_requests_are_refused(refused, arguments, message):
    assert message in refused("ndd", "encounter", *arguments, "--format", "json")


@pytest.mark.all_fights
@pytest.mark.parametrize(("game", "name"), GAMES)
def test_the_largest_party_and_the_largest_group(game, name):
    assert encounter(game, party_size=24, danger="easy").items[0].fits
    assert encounter(game, party_size=3, **{"with": [f"{name}:200"]}).items[0].danger == "deadly"


@pytest.mark.all_fights
@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_a_saved_encounter_is_the_same_and_a_reroll_is_another(builder, items, game):
    command = (game, "encounter", "--danger", "hard", "--landscape", "hills", "--seed", "a")
    builder(*command, "--out", "fight.yaml")
    [fight] = items("render", "fight.yaml")
    assert [fight] == items(*command)
    [other] = items("reroll", "fight.yaml", "opponents")
    assert other["danger"] == "hard"
    assert other["opponents"][0]["member"]["name"] != fight["opponents"][0]["member"]["name"]


def test_an_edited_save_keeps_to_the_limit(builder, refused, tmp_path):
    save = yaml.safe_load(builder("ndd", "encounter", "--with", "ork", "--format", "yaml").out)
    [key] = [key for key, value in save.items() if isinstance(value, list) and "opponents" in value[0]]
    save[key][0]["opponents"] = {"ork": 200, "ulv": 200}
    (tmp_path / "fight.yaml").write_text(yaml.safe_dump(save), encoding="utf-8")
    assert "the limit is 200" in refused("render", "fight.yaml", "--format", "json")
