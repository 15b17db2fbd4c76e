"""Every route, as everybody who can come to it."""

import re

import pytest

from tests.web.evening import Evening
from tests.web.visiting import contents, upload

ANYONE = {"stranger", "other", "player", "master"}
PLAYERS = {"other", "player", "master"}
OWNER = {"player", "master"}
MASTER = {"master"}

# The hero and the draft in each address are the player's.
ACCESS = {
    "GET /static/<filename>": ANYONE,
    "GET /fonts/<name>": ANYONE,
    "GET /covers/<game>": ANYONE,
    "GET /covers/<game>.svg": ANYONE,
    "GET /": PLAYERS,
    "POST /preferences": PLAYERS,
    "GET /printing": PLAYERS,
    "GET /rules/<game>": PLAYERS,
    "GET /table/news": PLAYERS,
    "POST /table/pick": PLAYERS,
    "POST /table/bring": PLAYERS,
    "POST /make/new": PLAYERS,
    "POST /make/random": PLAYERS,
    "GET /make/<draft>": OWNER,
    "POST /make/<draft>/answer": OWNER,
    "POST /make/<draft>/roll": OWNER,
    "POST /make/<draft>/rest": OWNER,
    "POST /make/<draft>/finish": OWNER,
    "POST /make/<draft>/discard": OWNER,
    "POST /table/leave/<campaign>/<hero>": OWNER,
    "GET /campaigns/<campaign>/heroes/<hero>": OWNER,
    "GET /campaigns/<campaign>/heroes/<hero>/shop": OWNER,
    "GET /campaigns/<campaign>/heroes/<hero>/news": OWNER,
    "GET /campaigns/<campaign>/heroes/<hero>/as/<wanted>": OWNER,
    "POST /campaigns/<campaign>/heroes/<hero>/adjust": OWNER,
    "POST /campaigns/<campaign>/heroes/<hero>/roll": OWNER,
    "POST /campaigns/<campaign>/heroes/<hero>/thing": OWNER,
    "POST /campaigns/<campaign>/heroes/<hero>/buy": OWNER,
    "POST /campaigns/<campaign>/heroes/<hero>/notes": OWNER,
    "POST /campaigns/<campaign>/heroes/<hero>/picture": OWNER,
    "POST /campaigns/<campaign>/heroes/<hero>/undo": OWNER,
    "POST /campaigns/<campaign>/heroes/<hero>/change": OWNER,
    "POST /campaigns": MASTER,
    "GET /campaigns/<campaign>": MASTER,
    "GET /campaigns/<campaign>/news": MASTER,
    "GET /campaigns/<campaign>/log": MASTER,
    "GET /campaigns/<campaign>/people/<person>": MASTER,
    "GET /campaigns/<campaign>/as/<wanted>": MASTER,
    "POST /campaigns/<campaign>/add": MASTER,
    "POST /campaigns/<campaign>/members/<member>": MASTER,
    "POST /campaigns/<campaign>/award": MASTER,
    "POST /campaigns/<campaign>/rest": MASTER,
    "POST /campaigns/<campaign>/note": MASTER,
    "POST /campaigns/<campaign>/move": MASTER,
    "POST /campaigns/<campaign>/night": MASTER,
    "POST /campaigns/<campaign>/undo": MASTER,
    "POST /campaigns/<campaign>/redo": MASTER,
    "GET /campaigns/<campaign>/played/<result>": MASTER,
    "POST /campaigns/<campaign>/played/<result>": MASTER,
    "GET /campaigns/<campaign>/road": MASTER,
    "POST /campaigns/<campaign>/road/set-out": MASTER,
    "POST /campaigns/<campaign>/road/roll": MASTER,
    "POST /campaigns/<campaign>/road/lose-day": MASTER,
    "POST /campaigns/<campaign>/road/instead": MASTER,
    "POST /campaigns/<campaign>/road/arrive": MASTER,
    "GET /campaigns/<campaign>/map": PLAYERS,
    "GET /campaigns/<campaign>/map/news": PLAYERS,
    "GET /campaigns/<campaign>/map/as/<wanted>": PLAYERS,
    **{
        f"POST /campaigns/<campaign>/map/{each}": MASTER
        for each in ("new", "remove", "set-out", "make", "change", "feud")
    },
    "GET /results/<result>/map": MASTER,
    "GET /results/<result>/map/as/<wanted>": MASTER,
    **{f"POST /results/<result>/map/{each}": MASTER for each in ("make", "change", "feud")},
    "GET /table": MASTER,
    "POST /table/share": MASTER,
    "POST /table/renew": MASTER,
    "GET /prepare/<game>": MASTER,
    "GET /prepare/<game>/<kind>": MASTER,
    "POST /prepare/<game>/<kind>": MASTER,
    "GET /results/<result>": MASTER,
    "GET /results/<result>/as/<wanted>": MASTER,
    "GET /results/<result>/players": MASTER,
    "GET /results/<result>/change": MASTER,
    "POST /results/<result>/reroll": MASTER,
    "POST /results/<result>/answer": MASTER,
    "POST /results/<result>/opponents": MASTER,
    "POST /results/<result>/undo": MASTER,
    "POST /results/<result>/keep": MASTER,
    "POST /results/<result>/title": MASTER,
    "POST /results/<result>/play": MASTER,
    "GET /booklets/new/<game>": MASTER,
    "POST /booklets/new/<game>": MASTER,
    "POST /booklets/add": MASTER,
    "POST /booklets/<result>/party": MASTER,
    "POST /booklets/<result>/sections/<number>": MASTER,
    "GET /library": MASTER,
    "POST /library/<file>/discard": MASTER,
    "POST /library/bin/<binned>/restore": MASTER,
    "POST /library/bin/empty": MASTER,
    "GET /bestiary/<game>": MASTER,
    "GET /bestiary/<game>/<who>": MASTER,
    "GET /own": MASTER,
    "GET /own/<file>": MASTER,
    "GET /own/starter/<game>": MASTER,
    "POST /open": MASTER,
    "GET /copy": MASTER,
    "POST /links": PLAYERS,
    "GET /links/<key>": PLAYERS,
    "POST /links/take": PLAYERS,
    "POST /links/site": MASTER,
    "GET /campaigns/<campaign>/heroes/<hero>/link": OWNER,
}
FURTHER_FIELDS = "by count against advantage number days turn last q list at roll wage way"


@pytest.fixture(scope="module")
def evening(serve, api, tmp_path_factory):
    now = Evening(serve(tmp_path_factory.mktemp("access"), share=True), api, "ndd")
    master = now.master
    journey = master.post(
        "/prepare/ndd/travel", **{"days-1": 1, "terrain-1": "known", "for": now.campaign_id}
    )
    master.post(f"{now.campaign}/map/new", size="4x4")
    own = master.post("/open", file=upload("rumours.txt", "One\nTwo\n"))
    binned = master.post(f"/library/{master.post('/prepare/ndd/treasure').id}/discard")
    now.ids = {
        "filename": "logo.svg",
        "name": re.search(r"fonts/([\w.-]+)", master.get("/static/theme.css").text)[1],
        "game": "ndd",
        "kind": "treasure",
        "who": "ork",
        "wanted": "json",
        "number": 1,
        "key": "forgotten",
        "campaign": now.campaign_id,
        "hero": now.hero,
        "member": now.hero,
        "person": now.person,
        "draft": now.draft,
        "result": journey.id,
        "file": re.search(r"/library/(\w+)/discard", own.text)[1],
        "binned": re.search(r"/library/bin/(\w+)/restore", binned.text)[1],
    }
    now.region = master.post("/prepare/ndd/region", size="4x4").id
    now.newcomer = api.generate("ndd", "character", seed="newcomer").built().saved().dumps()
    now.link = api.link(api.load(now.newcomer)).text
    now.keep()
    return now


def routes(evening):
    for rule in evening.served.app.url_map.iter_rules():
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield f"{method} {re.sub(r'<[^>]*:', '<', rule.rule)}"


def fields(evening):
    """One form that most routes can act on, so that a refusal is of a change that would have been made."""
    return {
        "game": "ndd",
        "campaign": evening.campaign_id,
        "hero": evening.free_hero,
        "title": "A title",
        "text": "A text",
        "notes": "A note",
        "theme": "dark",
        "change": "rations 1",
        "thing": "rations",
        "price": "0",
        "address": "name",
        "value": "Ada",
        "item": "1",
        "part": "1",
        "xp": "10",
        "place": "Here",
        "days-1": "1",
        "terrain-1": "known",
        "booklet": evening.booklet,
        "result": evening.heroes,
        "do": "drop",
        "link": evening.link,
        "site": "example.org",
        "file": upload("hero.yaml", evening.newcomer),
    }


def ask(evening, who, route, data=None, /, **ids):
    method, path = route.split()
    ids = ({"result": evening.region} if "/map" in path or "/players" in path else {}) | ids
    url = re.sub(r"<(\w+)>", lambda name: str((evening.ids | ids)[name[1]]), path)
    if method == "GET":
        return getattr(evening, who).ask(url, query_string=data or {"part": "1"})
    return getattr(evening, who).ask(url, method, data=data or fields(evening))


@pytest.fixture(autouse=True)
def as_it_was(evening):
    key = evening.served.keys.players
    yield
    evening.served.keys.players = key
    evening.put_back()


def test_the_table_has_every_route(evening):
    assert set(routes(evening)) == set(ACCESS)


@pytest.mark.parametrize("route", ACCESS)
def test_only_those_in_the_table_get_in(evening, route):
    for who in sorted(ANYONE - ACCESS[route]):
        assert ask(evening, who, route).status == 403, who
        assert contents(evening.folder) == evening.kept, who
    for who in sorted(ACCESS[route]):
        page = ask(evening, who, route)
        assert page.status == (200 if route.startswith("GET") else 303), who
        assert "default-src 'none'" in page.response.headers["Content-Security-Policy"]
        assert "Set-Cookie" not in page.response.headers
        if route.startswith("GET"):
            assert contents(evening.folder) == evening.kept, who
        evening.put_back()


def test_a_hero_is_not_the_players_in_a_campaign_that_has_left_the_table(evening):
    evening.master.post("/table/share", campaign=evening.elsewhere)
    before = contents(evening.folder)
    for route in (each for each, allowed in ACCESS.items() if allowed == OWNER):
        assert ask(evening, "player", route).status == 403, route
    assert contents(evening.folder) == before


def test_an_id_that_nothing_has_is_not_found(evening):
    """But for what reads nothing by it, or leads home."""
    for route in (each for each in ACCESS if "/leave/" not in each and "<hero>/news" not in each):
        for name in set(re.findall(r"<(\w+)>", route)) - {"member", "draft", "key"}:
            page = ask(evening, "master", route, **{name: "nothing"})
            assert page.status == 404, (route, name)
            evening.put_back()


@pytest.mark.parametrize("junk", ["", "+-", "-1", "9" * 5000, "²\0/@: #"], ids=lambda junk: junk[:5])
def test_no_value_in_any_field_breaks_a_route(evening, junk):
    """Each field in turn would take too long, so it is all of them, and then all but those that pick."""
    names = [*fields(evening), *FURTHER_FIELDS.split()]
    picking = {key: fields(evening)[key] for key in ("game", "campaign", "thing", "address", "item", "do")}
    broken = {}
    for route in (each for each in ACCESS if each != "POST /table/renew"):
        for data in (dict.fromkeys(names, junk), dict.fromkeys(names, junk) | picking | {"booklet": ""}):
            try:
                assert ask(evening, "master", route, data).status < 500
            except Exception as error:
                broken[route] = repr(error)[:200]
            evening.put_back()
            if route.startswith("GET"):
                break
    assert broken == {}
