"""What people do by mistake, or twice, must lose and double nothing."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.web.visiting import said, upload

EXAMPLES = Path(__file__).parents[2] / "examples"


def hero_at(browser, sheet):
    return json.loads(browser.get(f"{sheet}/as/json").text)["items"][0]


def party(browser, game="ndd", title="Ours"):
    campaign = browser.post("/campaigns", title=title, game=game)
    return campaign.path, browser.post("/make/random", campaign=campaign.id).path


def test_back_to_a_reward_that_is_given_does_not_give_it_again(master):
    campaign, sheet = party(master)
    treasure = master.post("/prepare/ndd/treasure", **{"for": campaign.rpartition("/")[2]})
    filled = master.post(f"{campaign}/played/{treasure.id}")
    fields, address = filled.form(f"{campaign}/award"), filled.response.request.full_path
    master.post(f"{campaign}/award", **fields)
    gold = hero_at(master, sheet)["gold"]
    assert master.get(address).form(f"{campaign}/award")["gold"] == [""]
    assert said("awarded_already") in master.refused(f"{campaign}/award", **fields | {"once": "other"})
    assert hero_at(master, sheet)["gold"] == gold


def test_a_level_up_that_an_award_overtakes_gives_one_level(master):
    campaign, sheet = party(master)
    draft = master.post(f"{sheet}/change", do="level-up").path
    assert master.post(f"{sheet}/change", do="level-up").path == draft
    master.post(f"{campaign}/award", xp=1200)
    master.post(f"{draft}/finish")
    hero = hero_at(master, sheet)
    assert (hero["level"], hero["xp"]) == (2, 1200)


def test_an_older_pdf_of_a_hero_who_is_here_makes_no_second_one(master, folder):
    sheet = master.post("/make/random", game="ndd").path
    pdf, whole = master.get(f"{sheet}/as/pdf").data, hero_at(master, sheet)["state"]["hit_points"]
    master.post(f"{sheet}/adjust", change="hp -5")
    assert master.post("/open", file=upload("hero.pdf", pdf)).path == sheet
    assert hero_at(master, sheet)["state"]["hit_points"] == whole - 5
    assert len(list(folder.glob("heroes/*"))) == 1


def test_a_name_that_is_typed_over_a_rolled_one_is_kept_by_next(master):
    draft = master.post("/make/new", game="ndd").path
    master.post(f"{draft}/answer", address="class", value="dvaerg")
    master.post(f"{draft}/roll", address="name")
    master.post(f"{draft}/answer", address="name", value="Freja", stay=1, next=1)
    assert hero_at(master, master.post(f"{draft}/finish").path)["name"] == "Freja"


def test_a_campaign_named_as_one_in_the_bin_is_not_on_its_table(shared):
    campaign, _ = party(shared.master)
    player = shared.player()
    assert "Ours" in player.get("/").words
    shared.master.post(f"/library/{campaign.rpartition('/')[2]}/discard")
    assert party(shared.master)[0] != campaign
    assert said("nothing_on_the_table") in player.get("/").words


def test_players_stay_when_the_game_master_begins_another_campaign(shared):
    party(shared.master)
    player = shared.player()
    player.get("/")
    sheet = player.post("/make/random").path
    party(shared.master, "omen", "Next year")
    assert player.ask(sheet).status == 200


def test_a_player_cannot_pick_a_hero_who_is_away_or_list_the_special_gear(shared):
    campaign, sheet = party(shared.master)
    hero, player = sheet.rpartition("/")[2], shared.player()
    shared.master.post(f"{campaign}/members/{hero}", status="away")
    assert hero not in player.get("/table/news").text
    assert player.send("/table/pick", hero=hero).status == 404
    assert "Bottled echo" in shared.master.get("/rules/ndd?list=gear").words
    assert "Bottled echo" not in player.get("/rules/ndd?list=gear").words


def test_a_campaign_that_would_be_read_for_ever_is_not_taken_in(master, folder, tmp_path):
    copy = tmp_path / "copy.saga"
    copy.write_bytes(master.get(f"{party(master)[0]}/as/saga").data)
    with closing(sqlite3.connect(copy)) as connection:
        connection.executescript(
            "DROP TABLE records; CREATE VIEW records AS WITH RECURSIVE n(x) AS "
            "(SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT x AS key, x AS value, x AS seal FROM n"
        )
    assert "damaged" in master.refused("/open", file=upload("copy.saga", copy.read_bytes()))
    assert len(list(folder.glob("*.saga"))) == 1


def test_more_text_than_the_limit_is_refused(master):
    assert master.send("/prepare/ndd/notes", text="x" * 100_001).status == 413


def test_files_are_stored_where_python_has_no_hard_links(master, monkeypatch):
    monkeypatch.delattr(os, "link")
    assert hero_at(master, master.post("/make/random", game="omen").path)["ep"] == 15


def test_only_the_ticked_sections_of_a_booklet_are_played(master):
    campaign, _ = party(master)
    booklet = master.post("/booklets/new/ndd", title="Tonight", text="Rain")
    for days in (2, 3):
        master.post("/prepare/ndd/travel", booklet=booklet.id, **{"days-1": days, "terrain-1": "known"})
    assert "Day 3 ·" in master.post(f"{campaign}/played/{booklet.id}", choosing=1, sections=3).words


def test_the_apps_printouts_name_no_command(master):
    for chosen in ("", party(master)[0].rpartition("/")[2]):
        treasure = master.post("/prepare/ndd/treasure", **{"for": chosen})
        assert "builder " not in master.get(f"{treasure.path}/as/text").text


def test_the_example_plan_opens_with_its_table(master, folder):
    files = [upload(name, (EXAMPLES / name).read_bytes()) for name in ("korsvang.yaml", "rygter.md")]
    master.post("/open", file=files)
    assert len(list(folder.glob("*.yaml"))) == 1


@pytest.mark.parametrize("place", ["../../secret.txt", "{}", "ndd/../../../secret.txt"])
def test_a_plan_cannot_roll_on_a_file_outside_the_tables(master, folder, tmp_path, place):
    (secret := tmp_path / "secret.txt").write_text("Canary\nCanary too\n")
    (folder / "tables" / "ndd").mkdir(parents=True)
    plan = f"game: ndd\nsections:\n- table: {place.format(secret)}\n"
    assert "Canary" not in master.refused("/open", file=upload("plan.yaml", plan))
    assert not list(folder.glob("*.yaml"))


def test_a_player_brings_back_their_own_sheet_and_nobody_elses(shared):
    party(shared.master)
    player, other = shared.player(), shared.player()
    sheet = player.post("/make/random").path
    text = player.get(f"{sheet}/as/yaml").text.replace("  rations: 7", "  rations: 2")
    assert said("pick_it_first") in other.refused("/table/bring", file=upload("hero.yaml", text))
    assert player.post("/table/bring", file=upload("hero.yaml", text)).path == sheet
    assert hero_at(player, sheet)["state"]["rations"] == 2


def test_a_booklet_offers_to_take_the_heroes_as_they_now_stand(master):
    campaign, _ = party(master, "omen")
    booklet = master.post("/booklets/new/omen", title="Tonight", **{"for": campaign.rpartition("/")[2]})
    master.post("/prepare/omen/encounter", booklet=booklet.id)
    assert said("party_has_changed") not in master.get(booklet.path).words
    master.post(f"{campaign}/award", ep=1)
    assert said("party_has_changed") in master.get(booklet.path).words
    renewed = master.post(f"/booklets/{booklet.id}/party", page=booklet.path).words
    assert "16 EP" in renewed and said("party_has_changed") not in renewed
