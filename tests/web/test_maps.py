"""A region's map in the app, for the game master and for a player."""

import json
import re
from html import escape

import pytest

from builder.api import Region, Settings, render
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


def filled_in(page, fields):
    """The action and the fields of the form that has these."""
    form = next(each for each in page.tree.all("form") if any(each.all(name=next(iter(fields)))))
    return form.attributes["action"], form.sent() | fields


def change(browser, url, fields):
    action, sent = filled_in(browser.get(url), fields)
    return browser.send(action, **sent)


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

    def now():
        return json.loads(master.get(f"{url}/as/json").text)["items"][0]

    def at(key):
        return next((each for each in now()["places"] if each["hex"] == key), None)

    taken = {each["hex"] for each in now()["places"] + now()["landmarks"]}
    free = next(it["id"] for it in now()["hexes"] if it["id"] not in taken and it["landscape"] == "forest")
    site = now()["places"][-1]
    change(master, f"{url}?hex={free}", {f"hex-{free}/landscape": "marsh", f"hex-{free}/note": "Boots"})
    assert [(it["landscape"], it["note"]) for it in now()["hexes"] if it["id"] == free] == [
        ("marsh", "Boots")
    ]

    key, page = site["id"], f"{url}?hex={site['hex']}&night=1"
    assert "has a place already" in change(master, page, {f"{key}/hex": now()["home"]}).problems
    after = change(master, page, {f"{key}/called": "Gloomhole", f"{key}/hex": free, f"{key}/cleared": "true"})
    assert (
        after.response.request.args.to_dict().items() >= {"hex": free, "night": "1"}.items()
        and at(free)["cleared"]
    )
    assert (at(free)["name"], at(free)["seed"], at(site["hex"])) == ("Gloomhole", site["seed"], None)

    master.post(f"{url}/change", hex=free, place=site["id"], do="reroll")
    assert at(free)["seed"] != site["seed"]
    master.post(f"{url}/change", hex=free, place=site["id"], do="remove")
    master.post(f"{url}/change", hex=free, do="add-town")
    town = at(free)
    assert town["name"] in master.post(f"{url}/make", hex=free, place=town["id"], what="place").words
    assert free in master.post(f"{url}/make", hex=free, what="at-table").words


def test_a_form_that_is_out_of_date_does_not_undo_exploring(evening, api):
    site = next(each for each in region_of(evening, api).sites if each.hidden)
    page, road = evening.master.get(f"{evening.map}?hex={site.hex}"), evening.file.road
    road.set_out(explore=[site.hex])
    while road.now().questions:
        road.roll({})
    assert site.name in evening.master.get(f"{evening.campaign}/road").words
    for address in (f"hex-{site.hex}/note", f"{site.id}/note"):
        action, sent = filled_in(page, {address: "Boots"})
        evening.master.post(action, **sent)
    region = region_of(evening, api)
    land, site = region.by_id[site.hex], region.by_hex[site.hex]
    assert (land.note, land.terrain, site.note, site.hidden) == ("Boots", "mapped", "Boots", False)


def test_the_land_the_leaders_and_the_region_are_renamed(evening, api):
    region = region_of(evening, api)
    feature, power = region.features[0], region.powers[0]
    names = {f"names/{feature.id}": "Wolfwood", "called": "Ulvmark"}
    change(evening.master, f"{evening.map}?hex={feature.hexes[0]}", names)
    change(evening.master, f"{evening.map}?hex={power.hex}", {f"{power.id}/called": "Old Maren"})
    now = region_of(evening, api)
    assert (now.features[0].name, now.name, now.powers[0].leader) == ("Wolfwood", "Ulvmark", "Old Maren")


def test_a_kept_copy_of_a_place_is_offered_again(evening, api):
    town = region_of(evening, api).towns[0]
    copy = evening.master.post(f"{evening.map}/make", hex=town.hex, place=town.id, what="place").path
    assert copy not in evening.master.get(evening.map).text
    evening.master.post(f"{copy}/keep")
    assert copy in evening.master.get(evening.map).text


def test_a_large_map_is_panned_and_stays_put_when_tapped(evening, api):
    def hexes(page):
        return {
            it.attributes["aria-label"]: it.attributes["href"] for it in page.tree.all("a", tabindex="-1")
        }

    save = api.generate("ndd", "region", {"size": "22x10"}, seed=SEED).built().saved()
    master = evening.master
    url = master.post("/open", file=upload("large.yaml", save.dumps())).path + "/map"
    first = master.get(f"{url}?hex=0101")
    assert (min(hexes(first)), max(hexes(first))) == ("0101", "1210")
    assert hexes(master.get(hexes(first)["1205"])).keys() == hexes(first).keys()
    east = next(first.tree.all("a", title=said("pan_right"))).attributes["href"]
    assert max(hexes(master.get(east))) == "1810"
    assert len(hexes(master.get(f"{url}?view=all"))) == 220


def test_what_is_typed_is_kept_when_a_place_is_added(evening, api):
    region = region_of(evening, api)
    key = next(it.id for it in region.hexes if it.landscape == "forest" and it.id not in region.by_hex)
    typed = {f"hex-{key}/landscape": "marsh", f"hex-{key}/note": "Boots", "do": "add-landmark"}
    change(evening.master, f"{evening.map}?hex={key}", typed)
    now = region_of(evening, api)
    assert (now.by_id[key].landscape, now.by_id[key].note, now.by_hex[key].kind) == (
        "marsh",
        "Boots",
        "landmark",
    )


def test_a_campaigns_feud_is_chosen_or_rolled_again(evening, api):
    was = region_of(evening, api)
    other = next(each for each in api.open(evening.file.map.save()).content.feuds if each != was.feud.id)
    change(evening.master, evening.map, {"feud": other})
    now = region_of(evening, api)
    assert now.feud.id == other and [it.name for it in now.places] == [it.name for it in was.places]
    change(evening.master, evening.map, {"feud": other, "do": "reroll"})
    assert region_of(evening, api).feud.id != other


@pytest.mark.parametrize("where", ["campaign", "result"])
def test_the_game_master_shows_the_players_their_map(evening, api, where):
    region, master = region_of(evening, api), evening.master
    url = evening.map if where == "campaign" else f"{evening.result}/map"
    hidden = next(each for each in region.sites if each.hidden)
    page = master.get(next(each for each in master.get(url).links if "/map?" in each and "players=1" in each))
    tapped = master.get(next(each for each in page.links if each.endswith(f"hex={hidden.hex}")))
    printed = master.get(next(each for each in tapped.links if "/as/svg" in each))
    for each in (page, tapped, printed):
        assert region.towns[0].name in each.text and hidden.name not in each.text
        assert region.feud.name not in each.text


def test_an_adventure_is_found_again_in_its_hex_and_leads_back(evening, api):
    site, other = region_of(evening, api).sites[:2]
    page = evening.master.post(f"{evening.map}/make", hex=site.hex, place=site.id, what="adventure")
    assert f"{evening.map}?hex={site.hex}" in page.links and said("mark_as_played") in page.words
    for place in (site, other):
        links = evening.master.get(f"{evening.map}?hex={place.hex}").links
        assert any(each.startswith(page.path) for each in links) == (place is site)


def test_a_change_during_a_journey_says_that_the_journey_keeps_its_map(evening, api):
    site = region_of(evening, api).sites[0]
    evening.file.road.set_out(to=site.hex)
    page = change(evening.master, f"{evening.map}?hex={site.hex}", {f"{site.id}/called": "Gloomhole"})
    assert "as it was when they set out" in page.words


def test_a_sites_map_is_downloaded_as_images(evening, api):
    save = api.generate("ndd", "dungeon", {"rooms": 2}, seed="a").built().saved()
    page = evening.master.post("/open", file=upload("site.yaml", save.dumps()))
    links = [each.rpartition("/")[2] for each in page.links if "/as/png" in each or "/as/svg" in each]
    assert links == ["png", "svg", "png?players=1", "svg?players=1"]
    image = evening.master.ask(f"{page.path}/as/png?players=1")
    assert image.data == render(api.open(save, players=True), "png")
    assert re.search(r"-players-\d+x\d+-70px\.png", image.response.headers["Content-Disposition"])
