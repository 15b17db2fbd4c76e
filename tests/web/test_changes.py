"""Nothing is lost or doubled by a second click, a second tab or the bin."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.web.visiting import Browser, contents, said, upload


@pytest.fixture
def rations(folder, api):
    def count():
        [file] = folder.glob("heroes/*.saga")
        return api.campaign(file).standings()[0].meters["rations"].value

    return count


def together(server, url, forms):
    start = Barrier(len(forms))

    def post(form):
        start.wait()
        return Browser(server).post(url, **form)

    with ThreadPoolExecutor(len(forms)) as threads:
        return list(threads.map(post, forms))


def test_the_same_post_twice_counts_once_and_the_next_pages_counts_again(master, rations):
    sheet = master.post("/make/random", game="ndd")
    before, url = rations(), f"{sheet.path}/adjust"
    master.submit(sheet, url, change="rations 1")
    after = master.submit(sheet, url, change="rations 1")
    assert rations() == before + 1
    master.submit(after, url, change="rations 1")
    assert rations() == before + 2


def test_the_same_post_from_two_threads_counts_once(serve, folder, rations):
    served = serve(folder)
    first, second = together(served.gate, "/make/random", [served.master.get("/").form("/make/random")] * 2)
    assert first.path == second.path
    before, url = rations(), f"{first.path}/adjust"
    together(served.gate, url, [first.form(url) | {"change": "rations 1"}] * 2)
    assert rations() == before + 1


def test_taps_in_several_tabs_at_once_add_up(serve, folder, rations):
    served = serve(folder)
    sheet = served.master.post("/make/random", game="omen").path
    before, url = rations(), f"{sheet}/adjust"
    together(
        served.gate, url, [served.master.get(sheet).form(url) | {"change": "rations 1"} for _ in range(4)]
    )
    assert rations() == before + 4


def test_a_stale_version_is_refused(master, folder):
    stale = master.post("/prepare/ndd/npc", name="ork")
    url = stale.path
    newer = master.submit(master.get(url), f"{url}/reroll", part="1")
    master.submit(newer, f"{url}/reroll", part="1")
    before = contents(folder)
    for action, form in (
        ("reroll", stale.form(f"{url}/reroll") | {"part": "1"}),
        ("answer", stale.form(f"{url}/reroll") | {"address": "1/name", "value": "Ada"}),
        ("undo", newer.form(f"{url}/undo")),
    ):
        assert said("changed_elsewhere") in master.refused(f"{url}/{action}", **form)
    assert contents(folder) == before


def test_notes_from_a_stale_tab_overwrite_nothing_and_stay_in_their_field(master):
    stale = master.post("/make/random", game="ndd")
    url = f"{stale.path}/notes"
    master.submit(master.get(stale.path), url, notes="Written first")
    page = master.send(url, **stale.form(url) | {"notes": "Written second"})
    assert page.problems and page.form(url)["notes"] == ["Written second"]
    assert master.get(stale.path).form(url)["notes"] == ["Written first"]


def test_a_draft_and_an_undo_outlast_a_restart(master, serve, folder):
    draft = master.post("/make/new", game="ndd").path
    master.post(f"{draft}/answer", address="name", value="Ada Restarted")
    result = master.post("/prepare/ndd/treasure")
    first = master.get(f"{result.path}/as/yaml").text
    rolled = master.submit(result, f"{result.path}/reroll", part="1")
    again = serve(folder).master
    again.submit(rolled, f"{result.path}/undo")
    assert again.get(f"{result.path}/as/yaml").text == first
    assert "Ada Restarted" in again.post(f"{draft}/finish").words


def test_emptying_the_bin_spares_what_came_meanwhile_and_the_pack_that_is_in_use(master, folder):
    for key, game, name in (("unused", "omen", "Idle"), ("ours", "ndd", "Old"), ("ours", "ndd", "New")):
        own = master.post("/open", file=upload("pack.yaml", f"id: {key}\ngame: {game}\nname: {name}"))
    master.post("/prepare/ndd/treasure")
    for each in re.findall(r"/library/\w+/discard", own.text):
        master.post(each)
    seen, unseen = (master.post("/campaigns", title=each, game="ndd").id for each in ("Seen", "Unseen"))
    [shown] = master.post(f"/library/{seen}/discard").values("shown")
    master.post(f"/library/{unseen}/discard")

    master.post("/library/bin/empty", shown=shown)
    assert sorted(each.name for each in folder.glob("bin/*/*")) == ["ours", "unseen.saga"]
    assert "New" in next(folder.glob("bin/*/ours/pack.yaml")).read_text()


def test_the_bin_gives_back_each_kind_of_file(master, folder):
    master.post("/campaigns", title="Ours", game="ndd")
    hero = master.post("/make/random", game="ndd").path.split("/")[2]
    campaign = master.post("/campaigns", title="Theirs", game="omen").id
    result = master.post("/prepare/ndd/treasure").id
    draft = master.post("/make/new", game="ndd").path
    master.post("/open", file=upload("weather.txt", "Sleet\nHail\n"))
    own = re.findall(
        r"/library/\w+/discard", master.post("/open", file=upload("pack.yaml", "id: ours\ngame: ndd")).text
    )
    before = contents(folder)
    assert len(own) == 2
    for url in (*(f"/library/{each}/discard" for each in (hero, campaign, result)), f"{draft}/discard", *own):
        master.post(url)
    assert [name for name in contents(folder) if not name.startswith(("bin/", ".app/"))] == ["ours.saga"]
    for url in set(re.findall(r"/library/bin/\w+/restore", master.get("/library").text)):
        master.post(url)
    assert contents(folder) == before


def test_what_is_restored_takes_no_newer_files_place(master, folder, api):
    older = master.post("/campaigns", title="Ours", game="ndd").id
    restore = re.search(r"/library/bin/\w+/restore", master.post(f"/library/{older}/discard").text)[0]
    master.post("/campaigns", title="Ours", game="omen")
    master.post(restore)
    assert sorted(api.campaign(each).situation().game for each in folder.glob("*.saga")) == ["ndd", "omen"]
