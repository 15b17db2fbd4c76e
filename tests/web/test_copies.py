"""Copies on the static site, bringing them back, and what that site leaves out."""

import io
import json
import re
import time
import zipfile

import pytest

from builder.base import limits
from builder.web.words import labels
from tests.web.visiting import contents, said, upload, zip_of

PACK = {
    "pack.yaml": "id: ours\ngame: omen\n",
    "labels.yaml": "labels: {notes: {en: Jottings, sv: Klotter}}\n",
}
TOOL = "tables: {tools: {name: Tools, rows: [Spade, Rake]}}"
DEARER = "tables: {tools: {extend: true, name: Garden tools}}"


@pytest.fixture
def here(in_browser, folder):
    return in_browser(folder)


@pytest.fixture
def wiped(in_browser, tmp_path):
    return in_browser(tmp_path / "wiped")


def campaign_of(sheet):
    return sheet.path.partition("/heroes/")[0]


def drop(visitor, data, name="copy (1).saga"):
    return visitor.post("/open", file=upload(name, data))


def files(folder):
    return {name: data for name, data in contents(folder).items() if not name.startswith(".app/")}


def test_a_page_says_when_the_last_copy_was_taken_and_whether_it_is_behind(here, monkeypatch):
    assert 'id="persistence"' in here.get("/").text and "/copy" not in here.get("/").links
    campaign = here.post("/campaigns", title="Ours", game="ndd")
    assert said("no_copy_yet") in campaign.words
    here.get(f"{campaign.path}/as/saga")
    assert re.search(r"today at \d\d:\d\d\. Nothing has changed", here.get(campaign.path).words)
    assert (
        said("changed_since_copy") in here.post(f"{campaign.path}/note", text="A", page=campaign.path).words
    )
    assert said("no_copy_of_everything") in here.get("/library").words
    then = time.time() - 3 * 86_400
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: then)
        here.get("/copy")
    for place in ("/", "/library", campaign.path):
        assert re.search(r"[234] days ago\. Nothing has changed", here.get(place).words)
    here.post("/prepare/ndd/treasure")
    assert said("changed_since_copy") in here.get("/").words
    assert said("unchanged_since_copy") in here.get(campaign.path).words


def test_a_lone_hero_comes_back_alone_and_is_never_doubled(here, wiped, folder, tmp_path, api):
    sheet = here.post("/make/random", game="ndd")
    older = here.get(f"{campaign_of(sheet)}/as/saga").data
    [file] = folder.glob("heroes/*.saga")
    was = api.campaign(file).standing(sheet.id).save
    api.campaign(file).rebuild(sheet.id, api.with_answer(was, "name", "Renamed"), was)
    newer = here.get(f"{campaign_of(sheet)}/as/saga").data
    back = drop(wiped, older)
    assert back.id == sheet.id and "Brought back" in back.words
    renewed = drop(wiped, newer)
    assert renewed.path == back.path and said("copy_is_newer", title="Renamed") in renewed.words
    assert said("copy_is_same", title="Renamed") in drop(wiped, newer).words
    assert "is older than yours" in drop(wiped, older).words
    assert sorted(name.partition("/")[0] for name in files(tmp_path / "wiped")) == ["bin", "heroes"]

    party = here.post("/campaigns", title="Ours", game="ndd").path
    here.post(f"{party}/add", loose=campaign_of(sheet).rpartition("/")[2])
    assert said("copy_is_otherwise", title="Renamed") in drop(here, newer).words
    assert not list(folder.glob("heroes/*"))
    # A party of one is still a campaign.
    assert "/heroes/" not in drop(wiped, here.get(f"{party}/as/saga").data).path


def test_versions_that_have_gone_apart_are_both_kept_though_their_logs_agree(here, wiped, folder):
    ours = here.post("/make/random", game="ndd")
    theirs = drop(wiped, here.get(f"{campaign_of(ours)}/as/saga").data)
    here.post(f"{ours.path}/notes", notes="Ours", was="")
    wiped.post(f"{theirs.path}/notes", notes="Theirs", was="")
    wiped.post(f"{theirs.path}/adjust", change="gold 1")
    assert "changed both here and" in drop(here, wiped.get(f"{campaign_of(theirs)}/as/saga").data).words
    assert len(list(folder.glob("heroes/*.saga"))) == 2


def test_the_copy_of_everything_is_the_folder_and_comes_back_once(here, wiped, folder, tmp_path, serve):
    drop(here, zip_of(PACK), "ours.zip")
    drop(here, "Sleet\nHail\n", "weather.txt")
    campaign = here.post("/campaigns", title="Ours", game="omen")
    here.post("/make/random", game="ndd")
    draft = here.post("/make/new", campaign=campaign.id)
    kept = here.post("/prepare/ndd/treasure")
    here.post(f"{kept.path}/keep")
    here.post("/prepare/ndd/treasure")
    copy = here.get("/copy").data

    zipfile.ZipFile(io.BytesIO(copy)).extractall(tmp_path / "unpacked")
    assert files(tmp_path / "unpacked") == files(folder)
    assert "Ours" in serve(tmp_path / "unpacked").master.get(campaign.path).words

    library = drop(wiped, copy, "copy.zip")
    assert said("copy_taken_in", added=7, known=0) in library.words and "Brought back" in library.words
    assert files(tmp_path / "wiped") == files(folder)
    wiped.post(f"{draft.path}/rest")
    assert wiped.post(f"{draft.path}/finish").path.startswith(campaign.path)

    here.post(f"{campaign.path}/note", text="Later")
    here.post(f"{kept.path}/title", title="Renamed")
    before = files(folder)
    as_a_folder = [upload(f"Saga/{name}", data) for name, data in contents(tmp_path / "unpacked").items()]
    for again in (drop(here, copy, "copy.zip"), here.post("/open", file=as_a_folder)):
        assert said("copy_taken_in", added=0, known=7) in again.words and files(folder) == before
        assert said("copy_is_older", title="Ours") in again.words


def test_a_copy_brings_packs_that_build_on_each_other_and_each_version_that_it_has(here, wiped, folder):
    drop(here, zip_of({"pack.yaml": "id: zero\ngame: omen", "a.yaml": TOOL}), "zero.zip")
    drop(here, zip_of({"pack.yaml": "id: more\ngame: omen", "a.yaml": DEARER}), "more.zip")
    campaign = here.post("/campaigns", title="Ours", game="omen").path
    older = here.get(f"{campaign}/as/saga").data
    here.post(f"{campaign}/note", text="Later")
    drop(here, older, "before.saga")
    draft = here.post("/make/new", game="ndd").path
    early = here.get("/copy").data
    assert len(list(folder.glob("*.saga"))) == len(list(folder.glob("packs/*"))) == 2

    assert said("copy_taken_in", added=5, known=0) in drop(wiped, early, "copy.zip").words
    assert "Later" in wiped.get(campaign).words
    here.post(f"{draft}/rest")
    assert said("copy_taken_in", added=1, known=4) in drop(wiped, here.get("/copy").data, "copy.zip").words


def test_a_recent_result_that_there_is_no_room_for_goes_to_the_bin(here, wiped, tmp_path, monkeypatch):
    monkeypatch.setattr("builder.web.restoring.MOST_RECENT", 1)
    for each in (here, wiped):
        each.post("/prepare/ndd/treasure")
    assert said("no_room_for_recent", n=1) in drop(wiped, here.get("/copy").data, "copy.zip").words
    assert [len(list(tmp_path.glob(f"wiped/{each}/*.yaml"))) for each in ("recent", "bin/*")] == [1, 1]


def test_what_a_later_release_has_put_in_the_register_stays(here, folder):
    here.post("/preferences", theme="dark")
    file = folder / ".app" / "register.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | {"later": [1]}))
    assert 'data-theme="dark"' in here.post("/preferences", paper="letter").text
    assert json.loads(file.read_text())["later"] == [1]


def test_a_copy_overwrites_no_table_or_pack_and_brings_a_binned_pack(here, serve, tmp_path):
    other = serve(tmp_path / "other").master
    drop(here, zip_of(PACK), "ours.zip")
    campaign = here.post("/campaigns", title="Ours", game="omen").path
    drop(here, "Sleet\nHail\n", "weather.txt")
    drop(other, "Sun\nWind\n", "weather.txt")
    drop(other, zip_of({"pack.yaml": PACK["pack.yaml"]}), "ours.zip")
    before = files(tmp_path / "other")
    for _ in range(2):
        drop(other, here.get("/copy").data, "copy.zip")
    after = files(tmp_path / "other")
    assert before.items() <= after.items() and after["tables/weather-2.txt"] == b"Sleet\nHail\n"
    assert len(after) == len(before) + len(PACK) + 2

    here.post(re.findall(r"/library/\w+/discard", here.get("/own").text)[-1])
    third = serve(tmp_path / "third").master
    drop(third, here.get("/copy").data, "copy.zip")
    assert "Ours" in third.get(campaign).words


def test_a_folder_that_was_zipped_by_hand_is_taken_in_but_for_what_is_faulty(here, wiped, tmp_path):
    copy = here.get(f"{here.post('/campaigns', title='Ours', game='ndd').path}/as/saga").data
    inside = {
        "ours.saga": copy,
        "half.saga": copy[:5000],
        "loot.yaml": "?",
        "../outside.saga": copy,
        "packs/ours/pack.yaml": "id: ours\n",
        "packs/ours/a/../../../../x": "",
        ".app/keys.json": "{}",
        ".app/register.json": '{"drafts": {}, "packs": 3}',
    }
    page = wiped.send("/open", file=upload("a.zip", zip_of({f"Saga/{at}": it for at, it in inside.items()})))
    assert "half.saga" in page.problems and "loot.yaml" in page.problems
    assert sorted(contents(tmp_path / "wiped")) == [".app/register.json", "ours.saga"]


def test_a_copy_is_one_that_can_be_taken_in_or_is_refused(here, monkeypatch):
    campaign = here.post("/campaigns", title="Ours", game="ndd").path
    here.post("/prepare/ndd/treasure")
    for limit, most in (("UPLOADED_FILES", 1), ("UNPACKED_BYTES", 5000), ("UPLOAD_BYTES", 300)):
        with monkeypatch.context() as patch:
            patch.setattr(limits, limit, most)
            refused = here.ask("/copy")
            assert refused.status == 422 and "more than one copy can hold" in refused.words
            assert ("cannot be opened here" in here.get(campaign).words) == (limit == "UPLOAD_BYTES")
    assert said("no_copy_of_everything") in here.get("/").words
    monkeypatch.setattr(limits, "UPLOADED_FILES", 2)
    assert zipfile.ZipFile(io.BytesIO(here.get("/copy").data)).namelist() == [
        ".app/register.json",
        "ours.saga",
    ]


def test_the_site_offers_nothing_that_needs_a_server(here, master):
    campaign = here.post("/campaigns", title="Ours", game="ndd").path
    sheet = here.post("/make/random", game="ndd").path
    here.post(f"/library/{here.post('/prepare/ndd/treasure').id}/discard")
    for page in map(here.get, ("/", "/library", campaign, sheet, f"{sheet}/link")):
        assert '"/table' not in page.text and "/build/static/licences-en.html" in page.links
        assert not re.search("the folder “|command line|--share|builder serve", page.words)
    assert here.ask("/table").status == 404
    assert {each.removesuffix("_in_browser") for each in labels()} <= labels().keys()
    assert not re.search('licences|id="copies"', master.get("/").text + master.get(campaign).text)
