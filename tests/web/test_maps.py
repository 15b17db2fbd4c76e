"""A region's map in the app, for the game master and for a player."""

import json
from html import escape

import pytest

from builder.api import Region, Settings
from tests.web.evening import Evening
from tests.web.visiting import said, upload

SEED = "seedoftheregion"


@pytest.fixture(scope="module")
def table(serve, api, tmp_path_factory):
    now = Evening(serve(tmp_path_factory.mktemp("maps"), share=True), api, "ndd")
    save = api.generate("ndd", "region", {"size": "9x7"}, seed=SEED).built().saved()
    now.master.post(f"{now.campaign}/add", file=upload("region.yaml", save.dumps()))
    now.map, now.result = (
        f"{now.campaign}/map",
        now.master.post("/open", file=upload("r.yaml", save.dumps())).path,
    )
    now.keep()
    return now


@pytest.fixture
def evening(table):
    yield table
    table.put_back()


def region_of(evening, api):
    return api.with_settings(Settings("en")).open(evening.file.map.save()).items_of(Region)[0]


def test_a_player_sees_nothing_hidden_on_any_hex(evening, api):
    region = region_of(evening, api)
    hidden = [each for each in (*region.places, *region.landmarks) if each.hidden]
    secrets = [
        SEED,
        region.feud.name,
        *(it.name for it in hidden),
        *(it.occupants.name for it in region.sites),
    ]
    secrets += [it.seed for it in region.places]
    pages = [f"{evening.map}?hex={each.hex}" for each in (*hidden, *region.places[:4])]
    pages += [
        f"{evening.map}?hex=nowhere",
        "/",
        *(f"{evening.map}/as/{it}" for it in ("json", "svg", "html", "md")),
    ]
    for page in map(evening.player.get, pages):
        text = page.text + str(page.response.headers)
        assert [it for it in secrets if it in text or escape(it).replace("&#x27;", "&#39;") in text] == [], (
            page.path
        )
    assert evening.player.ask(f"{evening.map}/as/yaml").status == 422
    assert evening.map in evening.player.get("/").links


def test_a_tap_shows_the_route_and_its_rations_and_they_set_out(evening, api):
    site = next(each for each in region_of(evening, api).sites if each.hidden)
    page = evening.master.get(f"{evening.map}?hex={site.hex}&explore=goal&straight=1")
    have = sum(each.hero.state.rations for each in evening.file.standings())
    assert (
        said("needs_rations", n=3 * site.days, have=have) in page.words and site.occupants.name in page.words
    )
    evening.master.submit(page, f"{evening.map}/set-out")
    road = evening.file.road
    assert (road.now().days, road.now().hexes[-1]) == (site.days, site.hex)
    while road.now().questions:
        road.roll({})
    assert site.name in evening.player.get(f"{evening.map}?hex={site.hex}").words


@pytest.mark.parametrize("where", ["campaign", "result"])
def test_the_game_master_changes_the_map(evening, where):
    master, url = evening.master, evening.map if where == "campaign" else f"{evening.result}/map"
    action = "?item=1" * (where == "result")

    def now():
        return json.loads(master.get(f"{url}/as/json").text)["items"][0]

    def at(key):
        return next((each for each in now()["places"] if each["hex"] == key), None)

    taken = {each["hex"] for each in now()["places"] + now()["landmarks"]}
    free = next(it["id"] for it in now()["hexes"] if it["id"] not in taken and it["landscape"] == "forest")
    site = now()["places"][-1]
    master.submit(master.get(f"{url}?hex={free}"), f"{url}/hex{action}", landscape="marsh", note="Boots")
    assert [(it["landscape"], it["note"]) for it in now()["hexes"] if it["id"] == free] == [
        ("marsh", "Boots")
    ]

    page = master.get(f"{url}?hex={site['hex']}")
    form = page.form(f"{url}/place{action}")
    assert "has a place already" in master.refused(f"{url}/place", **form | {"move": now()["home"]})
    master.submit(page, f"{url}/place{action}", called="Gloomhole", move=free)
    assert (at(free)["name"], at(free)["seed"], at(site["hex"])) == ("Gloomhole", site["seed"], None)

    master.post(f"{url}/place", hex=free, place=site["id"], do="reroll")
    assert at(free)["seed"] != site["seed"]
    master.post(f"{url}/place", hex=free, place=site["id"], do="remove")
    master.post(f"{url}/place", hex=free, do="add-town")
    town = at(free)
    assert town["name"] in master.post(f"{url}/make", hex=free, place=town["id"], what="place").words
    assert free in master.post(f"{url}/make", hex=free, what="at-table").words
