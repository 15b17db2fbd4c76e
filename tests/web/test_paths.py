"""No field and no file's name reads or writes outside the app's folder."""

import json
from urllib.parse import quote

import pytest

from tests.web.visiting import contents, upload, zip_of

CANARY = "Tweetybird"


@pytest.fixture
def outside(tmp_path, folder, api, monkeypatch):
    """A table, a hero and a campaign beside the folder. Gives the ways to name one of them."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "canary.md").write_text(f"- {CANARY}\n- {CANARY} too\n")
    hero = api.generate("ndd", "character", {"name": CANARY}, seed="canary").built().saved()
    (tmp_path / "canary.yaml").write_text(hero.dumps())
    api.new_campaign(tmp_path / "canary.saga", "ndd", title=CANARY).add([hero])

    def beside():
        return {name: data for name, data in contents(tmp_path).items() if not name.startswith("saga/")}

    before = beside()
    yield lambda name: [
        str(tmp_path / name),
        name,
        *(f"{'../' * up}{name}" for up in (1, 2, 4)),
        f"..\\{name}",
    ]
    assert beside() == before
    assert [name for name, data in contents(folder).items() if CANARY.encode() in data] == []


def assert_refused(page):
    assert page.status == 404 or page.problems, page.path
    assert CANARY not in page.text


def test_a_field_names_no_file(master, outside):
    own = master.post("/open", file=upload("ours.txt", "One\nTwo\n")).values("table")[0].partition("#")[0]
    campaign = master.post("/campaigns", title="Ours", game="ndd").path
    booklet = master.post("/booklets/new/ndd", title="Night", party_size=1).id
    for path in outside("canary.md"):
        for table in (path, f"own:{path}", f"{own}#{path}", f"{own}/../{path}"):
            assert_refused(master.send("/prepare/ndd/table", table=table))
        assert_refused(master.send("/prepare/ndd/table", table=path, booklet=booklet))
    for path in (*outside("canary.yaml"), *outside("canary.saga")):
        assert_refused(master.send("/prepare/ndd/recap", party=path))
        assert_refused(master.send("/prepare/ndd/recap", **{"for": path}))
        assert_refused(master.send("/prepare/omen/repair", character=path))
        assert_refused(master.send(f"{campaign}/add", result=path))
        assert_refused(master.send(f"{campaign}/add", loose=path))
        assert_refused(master.send("/table/share", campaign=path))


def test_a_changed_answer_names_no_file(master, outside):
    result = master.post("/prepare/ndd/table", table="looks").path
    for path in outside("canary.md"):
        assert CANARY not in master.send(f"{result}/answer", address="1/table", value=path, page=result).text


def test_an_address_names_no_file(master, outside):
    for path in (*outside("canary.yaml"), *outside("canary.saga")):
        for start in ("/static", "/fonts", "/own", "/results", "/campaigns"):
            assert_refused(master.follow(master.ask(f"{start}/{quote(path, safe='')}")))


def test_an_uploaded_plan_or_save_names_no_file(master, outside):
    for table, hero, campaign in zip(*map(outside, ("canary.md", "canary.yaml", "canary.saga")), strict=True):
        for data in (
            {"sections": [{"table": {"table": table}}]},
            {"sections": [{"recap": {}}], "party": [hero]},
            {"sections": [{"recap": {"party": [hero]}}]},
            {"sections": [{"recap": {}}], "campaign": campaign},
            {"format_version": 1, "kind": "table", "seed": "x", "items": [{"table": table}]},
        ):
            assert_refused(master.send("/open", file=upload("ours.yaml", json.dumps({"game": "ndd"} | data))))


def test_an_uploaded_table_calls_no_file_outside(master, outside):
    for path in outside("canary"):
        for name, text in (
            ("ours.md", f"- `dice: [[{path}]]`\n- ![[{path}]]\n"),
            ("ours.ipt", f"Use: {path}.md\n\nTable: ours\n[@canary]\n"),
        ):
            pages = [master.send("/open", file=upload(name, text))]
            for table in pages[0].values("table"):
                pages.append(master.send("/prepare/ndd/table", table=table))
            assert not any(CANARY in each.text for each in pages)


def test_a_name_or_title_is_no_place_to_write(master, outside, folder):
    campaign = master.post("/campaigns", title="Ours", game="ndd")
    copy = master.get(f"{campaign.path}/as/saga").data
    for path in outside("written"):
        master.post("/open", file=upload(f"{path}.txt", "One\nTwo\n"))
        master.post("/open", file=upload(f"{path}.saga", copy))
        master.post("/campaigns", title=path, game="ndd")
        master.post("/prepare/ndd/treasure", seed=path)
        master.post(f"{master.post('/prepare/ndd/character', name=path).path}/play", hero=1)
    places = {name.rpartition("/")[0] for name in contents(folder)}
    assert places - {".app"} <= {
        "",
        "tables",
        "recent",
        "heroes",
        *(it for it in places if it.startswith("bin/")),
    }


def test_a_pack_writes_only_in_its_own_folder(master, outside, folder):
    for path in outside("written.yaml"):
        files = {"pack.yaml": "id: ours\ngame: ndd\n", path: "labels: {}\n"}
        master.send("/open", file=upload("ours.zip", zip_of(files)))
        master.send("/open", file=[upload(name, text) for name, text in files.items()])
    for path in outside("written")[::2]:
        assert_refused(master.send("/open", file=upload("pack.yaml", f"id: {json.dumps(path)}\n")))
    written = [name for name in contents(folder) if "written" in name]
    assert written and all("/ours/" in each for each in written)
