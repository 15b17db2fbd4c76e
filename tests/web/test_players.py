"""What a player can learn, and whose hero they can change."""

import io
import re
from urllib.parse import urlsplit

import pypdf
import pytest

from builder.base.names import slug
from tests.web.evening import NOTE, OPPONENTS, OTHER_TITLE, PERSON, Evening
from tests.web.visiting import contents, said, upload


@pytest.fixture(scope="module", params=["ndd", "omen"])
def table(serve, api, tmp_path_factory, request):
    return Evening(serve(tmp_path_factory.mktemp("players"), share=True), api, request.param)


@pytest.fixture
def evening(table):
    yield table
    table.put_back()


def all_in(page):
    """With the headers, and a PDF's words, facts and attachments."""
    parts = [page.data.decode(errors="replace"), str(page.response.headers)]
    if page.response.mimetype == "application/pdf":
        pdf = pypdf.PdfReader(io.BytesIO(page.data))
        attached = [each.decode() for files in pdf.attachments.values() for each in files]
        assert any("format_version" in each for each in attached)
        parts += [*attached, str(pdf.metadata), *(each.extract_text() for each in pdf.pages)]
    return "\n".join(parts).lower()


def secrets_in(evening, page):
    secrets = [*evening.seeds, NOTE, OTHER_TITLE, *PERSON.split(), slug(PERSON), evening.served.keys.master]
    text = all_in(page)
    return [each for each in (*secrets, str(evening.folder), "site-packages") if each.lower() in text]


def reachable(browser, *starts):
    """Every page that links lead to. Of those that differ only in a number or a step, the first."""
    waiting, seen = list(starts), set()
    while waiting:
        url = waiting.pop().partition("#")[0]
        shape = re.sub(r"(number|at)=[^&]*", "", url)
        if url and shape not in seen and not url.endswith("/print") and "fillable" not in url:
            seen.add(shape)
            yield url, (page := browser.get(url))
            if page.response.mimetype == "text/html" and "/as/" not in url and "list=" not in url:
                waiting += page.links


def test_nothing_that_a_player_can_reach_holds_a_secret(evening):
    formats = [f"{evening.sheet}/as/{each}" for each in ("pdf", "yaml", "json", "html", "md", "text")]
    news = ["/table/news", f"{evening.sheet}/news", "/printing"]
    changing = evening.player.post(f"{evening.sheet}/change", do="level-up").path
    pages = dict(reachable(evening.player, "/", evening.sheet, changing, *formats, *news))
    assert {f"/make/{evening.draft}", f"{evening.sheet}/shop"} <= {urlsplit(each).path for each in pages}
    assert {url: found for url, page in pages.items() if (found := secrets_in(evening, page))} == {}


def test_the_secrets_are_there_to_be_found(evening):
    assert NOTE in secrets_in(evening, evening.master.get(f"{evening.campaign}/log"))
    assert "Zygmuntina" in secrets_in(evening, evening.master.get(evening.campaign))
    assert evening.seeds[1] in secrets_in(evening, evening.master.get(f"/results/{evening.booklet}/as/yaml"))


def test_no_hero_carries_the_names_that_the_campaign_knows(evening):
    sheets = [
        evening.other_sheet,
        evening.other.post("/make/random").path,
        evening.other.post(f"{evening.other.post('/make/new').path}/finish").path,
    ]
    for url in (f"{sheet}/as/{wanted}" for sheet in sheets for wanted in ("yaml", "json")):
        assert secrets_in(evening, evening.other.get(url)) == []


def test_refusals_tell_no_secrets(evening):
    player, sheet = evening.player, evening.sheet
    pages = [
        player.ask(evening.campaign),
        player.ask("/nowhere"),
        player.send("/table/pick", hero=evening.person),
        player.send("/table/pick", hero="Z"),
        player.send(f"{sheet}/thing", do="give", thing="rations", to="nobody"),
        player.send(f"{sheet}/thing", do="drop", thing="nothing"),
        player.send(f"{sheet}/undo", number=evening.file.version()),
        player.send("/table/bring", file=upload("hero.yaml", "format_version: 1\nkind: [")),
    ]
    evening.file.path.write_bytes(evening.file.path.read_bytes()[:200])
    pages += [player.ask("/"), player.ask(sheet), player.send(f"{sheet}/adjust", change="rations 1")]
    assert all(each.status >= 400 or each.problems for each in pages)
    assert [secrets_in(evening, each) for each in pages] == [[]] * len(pages)


def test_a_stranger_sees_no_key(evening):
    page = evening.stranger.ask("/table")
    assert said("error_stranger") in page.words
    assert secrets_in(evening, page) == [] and evening.served.keys.players not in all_in(page)


def test_the_rules_keep_the_opponents_from_players(evening, api):
    rules = f"/rules/{evening.game}"
    [section, *_] = api.kinds(evening.game)["npc"].parameters[0].sections
    lists = api.kinds(evening.game)["list"].parameters[0].choices
    refused = {each for each in lists if evening.player.ask(f"{rules}?list={each}").status == 403}
    assert section in refused and "weapons" not in refused
    who = OPPONENTS[evening.game]
    text = getattr(api.generate(evening.game, "reference").content, section)[who].text
    for each in (evening.master, evening.player):
        each.post("/preferences", language={"ndd": "da", "omen": "sv"}[evening.game])
    assert text in evening.master.get(f"{rules}?q={who}").words
    assert text not in evening.player.get(f"{rules}?q={who}").words


def test_no_field_turns_a_change_on_another_hero(evening):
    theirs = evening.state_of(evening.other_hero)
    aimed = dict.fromkeys(("hero", "name", "member", "to", "id"), theirs.id) | {"campaign": evening.elsewhere}
    thing = evening.file.standing(evening.hero).things[0].key
    rations = evening.file.standing(evening.hero).meters["rations"].value
    evening.player.post(f"{evening.sheet}/adjust", change="rations 1", **aimed)
    evening.player.post(f"{evening.sheet}/notes", notes="Mine", **aimed)
    evening.player.post(f"{evening.sheet}/buy", thing="rations", price=0, **aimed)
    assert evening.player.send(f"{evening.sheet}/thing", do="give", thing=thing, **aimed).status == 403
    draft = evening.player.post(f"{evening.sheet}/change", **aimed).path
    assert said("step_is_gone") in evening.player.refused(f"{draft}/answer", address="id", value=theirs.id)
    evening.player.send(f"{draft}/finish", **aimed)
    evening.player.post("/make/random", **aimed)
    assert evening.state_of(theirs.id) == theirs
    assert evening.file.standing(evening.hero).meters["rations"].value == rations + 2
    assert len(evening.file.standings()) == 4


def test_a_name_in_the_address_is_no_way_to_a_hero(evening):
    for name in (evening.state_of(evening.other_hero).name, evening.other_hero.upper(), "2", evening.person):
        url = f"{evening.campaign}/heroes/{name}/adjust"
        assert evening.player.send(url, change="rations 1").status == 403
    assert contents(evening.folder) == evening.kept


def test_a_hero_that_is_taken_cannot_be_picked_or_brought(evening):
    assert said("hero_is_taken") in evening.player.refused("/table/pick", hero=evening.other_hero)
    save = evening.other.get(f"{evening.other_sheet}/as/yaml").text
    assert evening.player.refused("/table/bring", file=upload("theirs.yaml", save), replace="1")
    assert contents(evening.folder) == evening.kept


@pytest.mark.parametrize("field", ["id", "name"])
def test_a_brought_hero_cannot_pass_for_another(evening, api, field):
    """Its id is the other's first name, or its name is the other's id."""
    theirs = evening.state_of(evening.other_hero)
    value = slug(theirs.name.split()[0]) if field == "id" else theirs.id
    save = api.generate(evening.game, "character", seed="double").built().saved().dumps()
    save = re.sub(rf"(?m)^(..{field}): .*", rf"\1: '{value}'", save, count=1)
    page = evening.player.send("/table/bring", file=upload("double.yaml", save))
    evening.player.send(f"{page.path}/adjust", change="rations 1")
    assert evening.state_of(theirs.id) == theirs
    evening.other.post(f"{evening.other_sheet}/adjust", change="rations 1")
    assert evening.state_of(theirs.id) != theirs


def test_a_draft_of_a_hero_who_was_given_up_is_closed(evening):
    draft = evening.player.post(f"{evening.sheet}/change").path
    evening.player.post(f"/table/leave/{evening.campaign_id}/{evening.hero}")
    evening.other.post("/table/pick", hero=evening.hero)
    assert evening.player.send(f"{draft}/finish").status == 403


def test_undo_takes_back_only_ones_own_change(evening):
    def rations():
        return [
            evening.file.standing(it).meters["rations"].value for it in (evening.hero, evening.other_hero)
        ]

    mine, theirs = rations()
    numbers = []
    for browser, sheet, more in (
        (evening.player, evening.sheet, 1),
        (evening.master, evening.sheet, 2),
        (evening.other, evening.other_sheet, 4),
    ):
        browser.post(f"{sheet}/adjust", change=f"rations {more}")
        numbers.append(evening.file.version())
    for number in (*numbers[1:], ""):
        assert said("undo_is_stale") in evening.player.refused(f"{evening.sheet}/undo", number=number)
    assert rations() == [mine + 3, theirs + 4]
    evening.player.post(f"{evening.sheet}/undo", number=numbers[0])
    assert rations() == [mine + 2, theirs + 4]


def test_a_message_is_only_for_the_one_who_caused_it(evening):
    told = evening.master.ask(f"{evening.campaign}/note", "POST", data={"text": NOTE}).response.location
    assert NOTE in evening.master.get(told).words
    assert NOTE not in evening.player.get(told).words
