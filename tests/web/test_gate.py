"""Who gets in. The addresses here are only written into requests: no socket is opened."""

import re
import stat

import pytest
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.wrappers import Response

from tests.web.visiting import Browser, contents, said

ELSEWHERE = "192.0.2.7"


@pytest.fixture(scope="module")
def alone(serve, tmp_path_factory):
    return serve(tmp_path_factory.mktemp("alone"))


@pytest.mark.parametrize(
    ("host", "address", "status"),
    [
        ("127.0.0.1:8742", "127.0.0.1", 200),
        ("localhost:8742", "127.0.0.1", 200),
        ("[::1]:8742", "::1", 200),
        ("other.example", "127.0.0.1", 403),
        ("localhost.other.example", "127.0.0.1", 403),
        ("127.0.0.1.other.example:8742", "127.0.0.1", 403),
        (ELSEWHERE, "127.0.0.1", 403),
        ("localhost", ELSEWHERE, 403),
        ("localhost", "", 403),
    ],
)
def test_without_sharing_only_this_machine_gets_in_by_its_own_name(alone, host, address, status):
    headers = {"Host": host, "X-Forwarded-For": "127.0.0.1", "X-Forwarded-Host": "localhost"}
    assert Browser(alone.gate, address=address).ask("/library", headers=headers).status == status


@pytest.mark.parametrize("share", [False, True])
def test_only_our_own_pages_can_post(serve, folder, share):
    master, form = serve(folder, share).master, {"theme": "dark"}
    before = contents(folder)
    for headers in (
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": "http://localhost:81"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
    ):
        assert master.ask("/preferences", "POST", data=form, headers=headers).status == 403, headers
    assert contents(folder) == before
    for headers in ({"Sec-Fetch-Site": "same-origin"}, {"Origin": "http://localhost"}):
        assert master.ask("/preferences", "POST", data=form, headers=headers).status == 303, headers


@pytest.mark.parametrize(
    ("use", "status"), [("document", 200), ("iframe", 403), ("script", 403), ("empty", 403)]
)
def test_another_site_can_link_to_a_page_but_not_load_it(alone, use, status):
    headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use}
    assert alone.master.ask("/", headers=headers).status == status


@pytest.mark.parametrize("page", ["https://other.example/", "//other.example", "/\\other.example", "/\n/x"])
def test_a_post_never_leads_to_another_site(alone, page):
    assert alone.master.ask("/preferences", "POST", data={"page": page}).response.location == "/"


def test_with_sharing_everybody_needs_a_key(shared):
    for address in ("127.0.0.1", ELSEWHERE):
        for key in ("", "wrong", shared.keys.players[:-1], shared.keys.name, "æ"):
            assert Browser(shared.gate, key, address).ask("/").status == 403
        player = Browser(shared.gate, shared.keys.players, address)
        assert (player.ask("/").status, player.ask("/library").status) == (200, 403)
        assert Browser(shared.gate, shared.keys.master, address).ask("/library").status == 200


def test_the_key_leaves_the_address_for_a_cookie_that_no_script_reads(shared):
    response = Browser(shared.gate).ask(f"/?key={shared.keys.players}").response
    cookies = response.headers.getlist("Set-Cookie")
    assert response.location == "/"
    assert cookies and all("HttpOnly" in each and "SameSite=Lax" in each for each in cookies)


def test_the_players_link_does_not_lock_the_game_master_out(shared):
    shared.master.get(f"/?key={shared.keys.players}")
    assert shared.master.ask("/library").status == 200


def test_a_renewed_key_shuts_out_the_old_one_and_the_player_keeps_their_hero(shared):
    shared.master.post("/campaigns", title="Ours", game="ndd")
    player, old = shared.player(), shared.keys.players
    sheet = player.post("/make/random").path
    table = shared.master.post("/table/renew", page="/table")
    assert said("key_renewed") in table.words
    assert shared.keys.players in table.text and old not in table.text
    assert player.ask(sheet).status == Browser(shared.gate, old).ask("/").status == 403
    player.get(f"/?key={shared.keys.players}")
    assert (player.ask(sheet).status, shared.player().ask(sheet).status) == (200, 403)


def test_keys_and_heroes_outlast_a_restart(shared, serve, folder):
    shared.master.post("/campaigns", title="Ours", game="omen")
    shared.master.post("/table/renew")
    player = shared.player()
    sheet = player.post("/make/random").path
    player.client.application = shared.master.client.application = serve(folder, share=True).gate
    assert (player.ask(sheet).status, shared.master.ask("/library").status) == (200, 200)
    assert stat.S_IMODE((folder / ".app" / "keys.json").stat().st_mode) == 0o600


@pytest.mark.parametrize("text", ["", "[]", '{"master": "", "players": "", "name": ""}'])
def test_damaged_keys_are_replaced_and_let_nobody_in(shared, serve, folder, text):
    (folder / ".app" / "keys.json").write_text(text)
    again = serve(folder, share=True)
    assert (Browser(again.gate).ask("/").status, again.master.ask("/library").status) == (403, 200)


def test_the_policy_is_strict_and_the_pages_need_no_more(alone):
    master = alone.master
    sheet = master.post("/make/random", game="ndd")
    pages = [master.get("/"), master.ask("/nowhere"), sheet, master.post("/prepare/ndd/dungeon", rooms=4)]
    for page in pages:
        rules = page.response.headers["Content-Security-Policy"].split("; ")
        assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(rules)
        assert {each for rule in rules for each in rule.split()[1:]} <= {"'none'", "'self'", "data:"}
        for each in page.tree.all():
            assert not any(name == "style" or name.startswith("on") for name in each.attributes), each.tag
            assert each.tag != "style" and (each.tag != "script" or not each.words)


def test_the_app_works_under_a_prefix_without_a_gate_or_a_cookie(serve, folder):
    browser = Browser(DispatcherMiddleware(Response(status=404), {"/saga": serve(folder).app}))
    home = browser.get("/saga/")
    sheet = browser.submit(home, "/saga/make/random")
    tapped = browser.submit(sheet, f"{sheet.path}/adjust", change="rations 1")
    result = browser.submit(browser.get("/saga/prepare/ndd/treasure"), "/saga/prepare/ndd/treasure")
    assert tapped.path == sheet.path
    assert browser.post("/saga/preferences").path == "/saga/"
    for page in (home, tapped, result, browser.post("/saga/make/new", game="omen")):
        addresses = re.findall(r'(?:href|src|action|data-news|data-printing)="(?!#|data:)([^"]+)"', page.text)
        assert addresses and [each for each in addresses if not each.startswith("/saga/")] == []
        assert "Set-Cookie" not in page.response.headers
    styles = (browser.get(it.attributes["href"]).text for it in home.tree.all("link", rel="stylesheet"))
    assert not any(re.search(r"""url\(["']?(/|http)""", each) for each in styles)
