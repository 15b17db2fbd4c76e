"""Packs that come and go while campaigns and results depend on them."""

from builder.base import limits
from tests.web.visiting import said, upload, zip_of

WHIP = "weapons:\n  whip: {name: Whip, damage: 1d4, price: 0, extreme: spiddet}\n"


def add_pack(browser, key, text):
    files = {"pack.yaml": f"id: {key}\ngame: ndd\n", "content.yaml": text}
    return browser.send("/open", file=upload(f"{key}.zip", zip_of(files)), page="/own")


def test_a_pack_may_build_on_one_that_was_added_before_it_whatever_their_names(master):
    assert not add_pack(master, "weapons", WHIP).problems
    assert not add_pack(master, "extra", "weapons:\n  whip: {extend: true, name: Lash}\n").problems
    assert "Lash" in master.get("/rules/ndd?list=weapons").words


def test_a_new_version_that_a_hero_could_not_live_with_is_refused(master):
    add_pack(master, "ours", WHIP)
    sheet = master.post("/make/random", game="ndd").path
    master.post(f"{sheet}/buy", thing="whip", price=0)
    master.post(f"{sheet}/thing", thing="whip", do="wield")
    assert "could not be opened" in add_pack(master, "ours", "monsters: {}\n").problems
    assert "Whip" in master.get(sheet).words


def test_what_was_made_with_a_pack_opens_when_the_pack_is_in_the_bin(master):
    [pack] = [
        each for each in add_pack(master, "ours", WHIP).links if each.count("/") == 2 and "/own/" in each
    ]
    sheet = master.post("/make/random", game="ndd").path
    result = master.post("/prepare/ndd/npc", name="ork", weapon="whip").path
    master.post(f"/library/{pack.rpartition('/')[2]}/discard")
    master.post(f"{sheet}/adjust", change="rations 1", page=sheet)
    assert "Whip" in master.get(result).words
    assert "Whip" in master.get(f"{result}/as/text").text
    assert "Whip" not in master.get("/rules/ndd?list=weapons").words


def test_a_fight_that_goes_on_too_long_is_given_up(master, monkeypatch):
    monkeypatch.setattr(limits, "FIGHT_SECONDS", -1)
    assert "to measure" in master.refused("/prepare/ndd/encounter", **{"who-1": "ork"})


def test_a_pack_tells_whom_it_binds_and_a_copy_without_it_is_stored(master, serve, folder, tmp_path):
    master.post("/campaigns", title="Korsvang", game="ndd")
    assert said("pack_binds") in add_pack(master, "ours", WHIP).words
    master.post("/campaigns", title="Bound", game="ndd")
    other = serve(tmp_path / "other").master
    page = other.post("/open", file=upload("bound.saga", (folder / "bound.saga").read_bytes()))
    assert said("stored_without_pack", title="Bound", names="ours") in page.words


def test_the_bin_shows_titles(master):
    for page in (
        master.post("/campaigns", title="Vores Saga", game="ndd"),
        master.post("/prepare/ndd/npc", name="ork"),
    ):
        library = master.post(f"/library/{page.id}/discard")
    shown = next(library.tree.all(id="fold-bin")).words
    assert "Vores Saga" in shown and said("kind_npc") in shown and ".yaml" not in shown


def test_a_link_needs_a_pack_only_if_the_hero_does(master, serve, tmp_path):
    def link_and_page():
        page = master.get(f"{sheet}/link")
        return next(page.tree.all("input", id="whole-link")).attributes["value"], page.words

    add_pack(master, "ours", WHIP.replace("price: 0", "price: 9999"))
    add_pack(master, "secrets", "monsters:\n  ork: {extend: true, name: The traitor}\n")
    sheet, player = master.post("/make/random", game="ndd").path, serve(tmp_path / "other").master
    link, words = link_and_page()
    assert said("link_needs_packs", names="ours") not in words
    assert "/heroes/" in player.submit(player.post("/links", link=link), "/links/take").path
    master.post(f"{sheet}/buy", thing="whip", price=0)
    link, words = link_and_page()
    assert said("link_needs_packs", names="ours") in words
    assert "'ours'" in player.refused("/links", link=link)
    add_pack(player, "ours", WHIP)
    assert not player.post("/links", link=link).problems
