"""Sending a hero as a link, and taking one in."""

import random
from pathlib import Path

from builder.api import Save
from builder.engine.links import fragment_of
from tests.web.visiting import contents, said, upload

FIXTURES = Path(__file__).parents[1] / "fixtures" / "link-1"
LINK, OMEN_LINK = ((FIXTURES / f"{game}.txt").read_text().strip() for game in ("ndd", "omen"))
SAVE = (FIXTURES / "ndd.yaml").read_text(encoding="utf-8")


def take(visitor, link, campaign=""):
    return visitor.submit(visitor.post("/links", link=link), "/links/take", campaign=campaign)


def link_on(page):
    return next(page.tree.all("input", id="whole-link")).attributes["value"]


def has_code(page):
    return any(each.attributes["src"].startswith("data:image/png") for each in page.tree.all("img"))


def test_a_link_stores_nothing_until_the_hero_is_taken_in(master, folder):
    ours, _ = (master.post("/campaigns", title=game, game=game).id for game in ("ndd", "omen"))
    before = contents(folder)
    asked = master.post("/links", link=f"Here: {LINK}.")
    assert "Åse Ravn" in asked.words and asked.values("campaign") == [ours, ""]
    assert contents(folder) == before
    assert master.submit(asked, "/links/take", campaign=ours).path.startswith(f"/campaigns/{ours}/heroes/")
    # The same page again, as after Back.
    assert master.submit(asked, "/links/take", campaign="").path.startswith(f"/campaigns/{ours}/heroes/")
    assert not list(folder.glob("heroes/*"))


def test_a_hero_who_is_here_takes_in_what_is_new(in_browser, tmp_path):
    player, master = in_browser(tmp_path / "player"), in_browser(tmp_path / "master")
    sheet, theirs = take(player, LINK).path, take(master, LINK).path
    player.post(f"{sheet}/adjust", change="gold 777")
    sending = player.get(f"{sheet}/link")
    assert link_on(sending).startswith("http://localhost/#hero=1.") and has_code(sending)
    assert said("link_known") in master.post("/links", link=link_on(sending)).words
    assert take(master, link_on(sending)).path == theirs
    assert master.get(f"{theirs}/as/yaml").data == player.get(f"{sheet}/as/yaml").data
    # The old link brings nothing that is new.
    again = take(master, LINK)
    assert said("nothing_new") in again.words and not list(next(again.tree.all(id="messages")).all("form"))
    assert master.get(f"{theirs}/as/yaml").data == player.get(f"{sheet}/as/yaml").data
    player.post(f"{sheet}/notes", notes=random.Random(0).randbytes(2_000).hex(), was=_notes(player, sheet))
    sending = player.get(f"{sheet}/link")
    assert said("too_large_for_a_code") in sending.words and link_on(sending) and not has_code(sending)


def _notes(visitor, sheet):
    return visitor.get(sheet).values("was")[0]


def test_a_servers_links_are_for_pasting_until_a_site_is_named(master):
    sending = master.get(f"{master.post('/open', file=upload('link.txt', LINK)).path}/link")
    assert link_on(sending).startswith("#hero=1.") and not has_code(sending)
    assert "not the address" in master.refused("/links/site", site="our site")
    sending = master.submit(sending, "/links/site", site="example.org/saga")
    assert link_on(sending).startswith("https://example.org/saga/#hero=1.") and has_code(sending)


def test_a_bad_link_is_told_of_and_stores_nothing(master, folder):
    before = contents(folder)
    assert "cut short" in master.refused("/links", link=LINK[:-9])
    assert said("cure_give_pack") in master.refused("/links", link=fragment_of(SAVE + "packs: [ours]\n"))
    assert "cut short" in master.refused("/links/take", link=LINK[:-9])
    assert said("link_is_gone") in master.get("/links/forgotten").words
    assert contents(folder) == before
    named = master.post("/links", link=fragment_of(SAVE.replace("Åse Ravn", "<i>Åse</i>")))
    assert "<i>Åse</i>" in named.words and "<i>Åse" not in named.text


def test_a_player_brings_a_link_only_to_the_table_and_only_for_their_own_hero(shared):
    table = shared.master.post("/campaigns", title="Ours", game="ndd").id
    shared.master.post("/table/share", campaign=table)
    hidden = shared.master.post("/campaigns", title="Hidden", game="ndd").id
    player, other = shared.player(), shared.player()
    assert "Omen" in player.refused("/links", link=OMEN_LINK)
    asked = player.post("/links", link=LINK)
    assert asked.values("campaign") == [table] and "Hidden" not in asked.words
    assert said("link_is_gone") in other.get(asked.path).words
    sheet = player.submit(asked, "/links/take", campaign=hidden).path
    assert sheet.startswith(f"/campaigns/{table}/") and take(player, LINK).path == sheet
    for route in ("/links", "/links/take"):
        assert said("pick_it_first") in other.refused(route, link=LINK)


def test_an_award_stays_when_the_players_next_link_comes(in_browser, tmp_path):
    player, master = in_browser(tmp_path / "player"), in_browser(tmp_path / "master")
    campaign = master.post("/campaigns", title="Ours", game="ndd")
    assert said("add_to", title="Ours") in master.post("/links", link=LINK).words
    sheet, theirs = take(player, LINK).path, take(master, LINK, campaign.id).path
    master.post(f"{campaign.path}/award", xp=100)
    player.post(f"{sheet}/notes", notes="Bitten", was=_notes(player, sheet))
    take(master, link_on(player.get(f"{sheet}/link")))
    back = link_on(master.get(f"{theirs}/link"))
    take(player, back)
    for save in (master.get(f"{theirs}/as/yaml").text, player.get(f"{sheet}/as/yaml").text):
        assert "xp: 2500" in save and "notes: Bitten" in save
    assert said("nothing_new") in take(master, back).words


def test_what_a_link_or_a_file_has_changed_is_listed(in_browser, tmp_path):
    player, master = in_browser(tmp_path / "player"), in_browser(tmp_path / "master")
    sheet, theirs = take(player, LINK).path, take(master, LINK).path
    gold, rations = (int(Save.loads(SAVE).items[0].at(key)) for key in ("gold", "rations"))
    player.post(f"{sheet}/adjust", change="gold 7")
    player.post(f"{sheet}/adjust", change="rations 1")
    words = take(master, link_on(player.get(f"{sheet}/link"))).words
    assert f"Gold {gold} → {gold + 7}" in words and f"Rations {rations} → {rations + 1}" in words
    for visitor, place in ((player, sheet), (master, theirs)):
        visitor.post(f"{place}/adjust", change="gold -7")
    assert "That counts once" in take(master, link_on(player.get(f"{sheet}/link"))).words
    master.post(f"{theirs}/adjust", change="gold 50")
    player.post(f"{sheet}/adjust", change="rations 1")
    words = master.post("/open", file=upload("hero.yaml", player.get(f"{sheet}/as/yaml").data)).words
    assert "The file has replaced" in words and f"Gold {gold + 50} → {gold}" in words


def test_a_link_that_changes_nothing_has_nothing_to_undo(in_browser, tmp_path):
    player, master = in_browser(tmp_path / "player"), in_browser(tmp_path / "master")
    sheet = take(player, LINK).path
    take(master, link_on(player.get(f"{sheet}/link")))
    for change in ("gold 1", "gold -1"):
        player.post(f"{sheet}/adjust", change=change)
    [message] = take(master, link_on(player.get(f"{sheet}/link"))).tree.all(id="messages")
    assert "nothing new" in message.words and "Undo" not in message.words


def test_a_file_that_changes_nothing_has_nothing_to_undo(in_browser, tmp_path):
    master = in_browser(tmp_path)
    file = master.get(f"{take(master, LINK).path}/as/yaml").data
    campaign = master.post("/campaigns", title="Ours", game="ndd").id
    for can_be_undone in (True, False):
        page = master.post(f"/campaigns/{campaign}/add", replace="1", file=upload("hero.yaml", file))
        [message] = page.tree.all(id="messages")
        assert ("Undo" in message.words) == can_be_undone
