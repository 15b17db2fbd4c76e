"""Files that are dropped on the app."""

import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import openpyxl
import pytest

from builder.base import limits
from builder.render import child
from tests.web.visiting import Browser, contents, said, upload, zip_of

PACK = {
    "ours/pack.yaml": "id: ours\ngame: ndd\n",
    "ours/ours.yaml": "monsters:\n  ork: {extend: true, name: Grumbler}\n",
}
LOOP = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"


def items_at(browser, page):
    return json.loads(browser.get(f"{page.path}/as/json").text)["items"]


@pytest.mark.parametrize("wanted", ["yaml", "pdf"])
def test_a_downloaded_hero_comes_back_as_a_sheet(master, serve, tmp_path, wanted):
    sheet = master.post("/make/random", game="omen")
    data, elsewhere = master.get(f"{sheet.path}/as/{wanted}").data, serve(tmp_path / "elsewhere").master
    again = elsewhere.post("/open", file=upload("no ending", data))
    assert again.id == sheet.id and items_at(elsewhere, again) == items_at(master, sheet)
    assert master.post("/open", file=upload("no ending", data)).path == sheet.path


def test_a_save_and_a_plan_become_kept_results(master, folder):
    result = master.post("/prepare/ndd/treasure")
    again = master.post("/open", file=upload("loot.yaml", master.get(f"{result.path}/as/yaml").data))
    plan = "game: omen\ntitle: Tonight\nparty_size: 1\nsections:\n- notes: {text: Snow}\n"
    assert items_at(master, again) == items_at(master, result)
    assert "Snow" in master.post("/open", file=upload("plan.yaml", plan)).words
    assert len(list(folder.glob("*.yaml"))) == 2


def test_an_old_copy_of_a_campaign_does_not_replace_the_newer(master):
    campaign = master.post("/campaigns", title="Ours", game="ndd").path
    master.post(f"{campaign}/note", text="Firstnote")
    copy = master.get(f"{campaign}/as/saga").data
    master.post(f"{campaign}/note", text="Secondnote")
    old = master.get(master.post("/open", file=upload("ours.saga", copy)).path).words
    assert "Firstnote" in old and "Secondnote" not in old
    assert "Secondnote" in master.get(campaign).words


def workbook():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["d2", "Weather"], [1, "Sleet"], [2, "Sleet again"]):
        book.active.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("name", ["weather.md", "weather.csv", "weather.xlsx"])
def test_a_table_can_be_rolled_and_the_roll_outlasts_its_file(master, folder, name):
    texts = {"weather.md": "- Sleet\n- Sleet again\n", "weather.csv": "d2,Weather\n1,Sleet\n2,Sleet again\n"}
    [table] = master.post("/open", file=upload(name, texts.get(name) or workbook())).values("table")
    result = master.post("/prepare/omen/table", table=table)
    (folder / "tables" / name).unlink()
    assert "Sleet" in master.post(f"{result.path}/reroll", part=1, page=result.path).words


@pytest.mark.parametrize("as_zip", [True, False])
def test_a_pack_comes_into_use_and_goes_out_of_it(master, as_zip):
    files = upload("any.zip", zip_of(PACK)) if as_zip else [upload(*each) for each in PACK.items()]
    own = master.post("/open", file=files)
    assert said("pack_in_use", name="ours") in own.words
    assert "Grumbler" in master.get("/bestiary/ndd").words
    [link] = (each for each in own.links if each.startswith("/own/") and "starter" not in each)
    bundle = zipfile.ZipFile(io.BytesIO(master.get(link).data))
    assert {each: bundle.read(each).decode() for each in bundle.namelist()} == PACK
    master.post(f"/library/{link.rpartition('/')[2]}/discard")
    assert "Grumbler" not in master.get("/bestiary/ndd").words


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_the_starter_pack_is_taken_in_as_it_is(master, folder, game):
    master.post("/open", file=upload("starter.zip", master.get(f"/own/starter/{game}").data))
    assert len(list(folder.glob("packs/*/pack.yaml"))) == 1


def test_a_damaged_file_is_refused_and_leaves_nothing(master, folder):
    campaign = master.post("/campaigns", title="Ours", game="ndd").path
    copy, before = master.get(f"{campaign}/as/saga").data, contents(folder)
    for name, data in {
        "half.saga": copy[: len(copy) // 2],
        "text.saga": "Not a campaign",
        "half.pdf": b"%PDF-1.7\n1 0 obj",
        "half.zip": zip_of(PACK)[:-30],
        "spoilt.zip": zip_of(PACK).replace(b"ours.yaml", b"ours.yamX", 1),
        "other.zip": zip_of({"readme.txt": "No pack"}),
        "half.xlsx": workbook()[:-30],
        "half.yaml": "format_version: 1\nkind: [",
        "hero.yaml": "format_version: 1\ngame: ndd\nkind: character\nseed: x\nitems: [{class: nothing}]",
        "loose.yaml": PACK["ours/ours.yaml"],
        "empty.txt": "",
        "picture.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    }.items():
        assert str(folder) not in master.refused("/open", file=upload(name, data)), name
        assert contents(folder) == before, name
    assert said("choose_a_file") in master.refused("/open")


def test_of_several_files_the_sound_ones_are_taken_in(master, folder):
    page = master.send("/open", file=[upload("half.saga", "?"), upload("weather.txt", "Sleet\nHail\n")])
    assert said("n_opened", n=1, of=2) in page.words and "half.saga" in page.problems
    assert set(contents(folder)) == {"tables/weather.txt"}


@pytest.mark.parametrize("more", [1, 1024**2])
def test_past_20_mb_is_refused(master, folder, more):
    page = master.send("/open", file=upload("large.txt", b"x" * (20 * 1024**2 + more)))
    assert page.status == 413 and said("error_413_text") in page.words
    assert contents(folder) == {}


def test_a_zip_past_its_limits_is_refused_with_the_limit(master, folder):
    many = {f"ours/{nth}.txt": "" for nth in range(limits.UPLOADED_FILES - len(PACK) + 1)}
    large = {"ours/large.txt": " " * limits.UNPACKED_BYTES}
    for files, limit in (
        (many, f"{limits.UPLOADED_FILES}"),
        (large, f"{limits.UNPACKED_BYTES // 1024**2} MB"),
    ):
        assert limit in master.refused("/open", file=upload("ours.zip", zip_of(PACK | files)))
    assert contents(folder) == {}


def test_a_faulty_pack_is_shown_at_its_line_and_the_sound_one_stays(master, folder):
    master.post("/open", file=upload("ours.zip", zip_of(PACK)))
    before = contents(folder)
    faulty = "# far above\n\n\nmonsters:\n  ork:\n    level: plenty\n    extend: true\n# just below\n"
    problems = master.refused("/open", file=upload("ours.zip", zip_of(PACK | {"ours/ours.yaml": faulty})))
    for each in ("ours.yaml", said("line_n", n=6), "level: plenty", "just below"):
        assert each in problems
    assert "far above" not in problems and str(folder) not in problems and ".app" not in problems
    assert contents(folder) == before


def test_a_pack_whose_template_loops_is_refused_while_the_app_answers(serve, folder, monkeypatch):
    served, running, answered = serve(folder), Event(), Event()
    import_path = child._import_path

    def just_before_the_child_starts():
        """Holds the upload there, so that the other request surely comes while it is under way."""
        running.set()
        assert answered.wait(60)
        return import_path()

    monkeypatch.setattr(child, "SECONDS", 0.3)
    monkeypatch.setattr(child, "_import_path", just_before_the_child_starts)
    pack = zip_of(PACK | {"ours/templates/ndd/character.html": LOOP})
    with ThreadPoolExecutor() as threads:
        refusal = threads.submit(served.master.refused, "/open", file=upload("ours.zip", pack))
        assert running.wait(60)
        sheet = Browser(served.gate).send("/make/random", game="ndd")
        answered.set()
        assert "character.html" in refusal.result()
    assert "/heroes/" in sheet.path and list(folder.glob("packs/*")) == []
