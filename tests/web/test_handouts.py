"""A result's view and downloads for the players."""

import html
import json

from builder.api import Builder, Save, Settings
from builder.api.resources import SHARED
from tests.web.visiting import upload


def test_the_players_view_has_the_hook_and_no_secret(master):
    page = master.post("/prepare/ndd/adventure", seed="hemmeligt", plot="three-keys", days="1", rooms="2")
    api = Builder(Settings("en"), caches=SHARED)
    [adventure] = api.open(api.load(master.get(f"/results/{page.id}/as/yaml").text)).items
    view = master.get(next(each for each in page.links if each.endswith("/players")))
    files = [master.get(each) for each in view.links if "/as/md" in each or "/as/svg" in each]
    assert len(files) == 2 and adventure.hook in html.unescape(view.text) and adventure.hook in files[-1].text
    for each in (view, *files):
        everything = html.unescape(each.text) + str(each.response.headers)
        assert not any(it in everything for it in ("hemmeligt", adventure.title, adventure.truth))


def test_a_result_with_nothing_for_them_offers_nothing(master):
    page = master.post("/prepare/ndd/npc", name="ork")
    assert not any("players" in each for each in page.links)
    assert master.ask(f"/results/{page.id}/players").status == 422


def test_what_is_not_yet_found_is_in_one_download_and_not_in_the_view(master):
    page = master.post("/prepare/ndd/dungeon", seed="rich3", rooms="12")
    at = f"/results/{page.id}"
    finds = [
        each["name"] for each in json.loads(master.get(f"{at}/as/json?players=1").text)["items"][0]["finds"]
    ]
    view = master.get(f"{at}/players")
    sent = master.get(next(each for each in view.links if "/as/md" in each))
    assert finds and not any(each in html.unescape(view.text + sent.text) for each in finds)
    for links in (page.links, view.links):
        assert {f"{at}/as/pdf?players=1", f"{at}/as/pdf?no_finds=1&players=1"} <= set(map(in_order, links))


def in_order(link):
    path, _, query = link.partition("?")
    return f"{path}?{'&'.join(sorted(query.split('&')))}"


def test_each_download_of_a_hero_has_its_own_layout(master):
    save = (
        Builder(caches=SHARED)
        .generate("ndd", "character", {"compact": True, "count": 2}, seed="one")
        .built()
        .saved()
    )
    page = master.post("/open", file=upload("party.yaml", save.dumps()))
    files = page.path + "/as/"
    assert f"{files}pdf?cards=1" in page.links
    layouts = [Save.loads(master.get(f"{files}yaml{each}").text).layout for each in ("", "?cards=1")]
    assert layouts == [(), ("cards",)]
