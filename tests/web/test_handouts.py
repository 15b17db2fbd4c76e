"""A result's view and downloads for the players."""

import html

from builder.api import Builder, Settings


def test_the_players_view_has_the_hook_and_no_secret(master):
    page = master.post("/prepare/ndd/adventure", seed="hemmeligt", plot="three-keys", days="1", rooms="2")
    api = Builder(Settings("en"))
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
