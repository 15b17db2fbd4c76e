"""Whatever a player does to a sheet is carried over, or named in a warning."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest
from pypdf.annotations import FreeText, Rectangle, Text
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

from builder.api import Builder, Settings, generate, render, warnings_of
from builder.api.resources import SHARED
from tests.viewers import fields_of, fill_in, flatten, page_texts, rewritten, widgets, write_on_page

ROOT = Path(__file__).parents[2]
STORED = ROOT / "tests/fixtures/sheets"
HEAD = "format_version: 1\ngame: {}\nkind: character\nseed: test\nlayout: [fillable]\nitems:\n"
HEROES = {
    "astrid": (
        "ndd",
        "- {name: Astrid, class: eventyrer, gold: 40, notes: Old, scores: '10,10,10,10,10,10'}",
    ),
    "bjorn": ("ndd", "- {name: Bjorn, class: helligfolk, level: 5, gold: 3, scores: '10,10,15,10,14,10'}"),
    "ylva": ("omen", "- {name: Ylva, archetype: sejdare, weapon: svard, silver: 30, wear: {svard: 1}}"),
    "pair": ("ndd", "- {name: Astrid, gold: 1}\n- {name: Bjorn, gold: 2}"),
}
BOX = (100, 100, 200, 130)


@pytest.fixture(scope="module")
def originals():
    made = Builder(Settings(language="en"), caches=SHARED)
    return {
        name: render(made.open(made.load(HEAD.format(game) + lines)), "pdf")
        for name, (game, lines) in HEROES.items()
    }


@pytest.fixture
def back(builder, originals):
    """The items and the warnings of a command, in a folder with a fresh PDF of each hero."""
    for name, data in originals.items():
        Path(f"{name}.pdf").write_bytes(data)

    def run(*arguments):
        finished = builder(*arguments, "--format", "json")
        assert finished.code == 0, finished.err
        warnings = [line for line in finished.err.splitlines() if line.startswith("Warning: ")]
        return json.loads(finished.out)["items"], "\n".join(warnings)

    return run


@pytest.mark.parametrize("name", HEROES)
def test_a_sheet_that_a_browser_only_saved_is_as_it_was(back, name):
    before = back("render", f"{name}.pdf")
    fill_in(f"{name}.pdf", {})
    assert back("render", f"{name}.pdf") == before
    assert before[1] == ""


@pytest.mark.parametrize("name", ["bjorn", "ylva"])
@pytest.mark.parametrize("command", [("render",), ("reroll", "name")])
def test_every_field_comes_back(back, builder, name, command):
    file = f"{name}.pdf"
    ticked = fields_of(file)
    kinds = {each["/T"]: each["/FT"] for _, each in widgets(pypdf.PdfReader(file))}
    wanted = {key: kind == "/Btn" or "9" for key, kind in kinds.items()}
    wanted |= {"0-1:notes": "Skylder Åse 3 gs\n\n(på fredag) \\ ✓"} | (
        {"0-1:xp": "9999"} if name == "bjorn" else {}
    )
    fill_in(file, {key: value for key, value in wanted.items() if ticked.get(key) is not True})
    finished = builder(command[0], file, *command[1:], "--out", "again.pdf")
    assert "Warning" not in finished.err
    assert fields_of("again.pdf") == wanted


@pytest.mark.parametrize(
    "typed", ["1100 xp", "600+500", "1.100", "1 100 EP", "1200 − 100", "600+500=1100", "1100/1200"]
)
def test_xp_is_read_as_it_is_written(back, typed):
    fill_in("astrid.pdf", {"0-1:xp": typed})
    [hero], warnings = back("award", "astrid.pdf", "--xp", 500)
    assert (hero["xp"], hero["level"], hero["play"]["fields"], warnings) == (1600, 2, {}, "")


@pytest.mark.parametrize("typed", ["-20", "−20 gs"])
def test_an_award_adds_to_what_the_warning_said_that_a_debt_counts_as(back, builder, typed):
    fill_in("astrid.pdf", {"0-1:gold": typed})
    builder("award", "astrid.pdf", "--gold", 30, "--out", "astrid.yaml")
    [hero], _ = back("render", "astrid.yaml")
    assert (hero["gold"], hero["play"]["fields"]) == (70, {"gold": f"({typed}) + 30"})


def test_xp_in_words_on_an_older_sheet(back):
    [hero], warnings = back("award", STORED / "xp-words.pdf", "--xp", 500)
    assert (hero["xp"], hero["level"], hero["gold"], warnings) == (1600, 2, 250, "")


def test_units_and_wholes_may_stand_beside_a_number(back):
    most = back("render", "astrid.pdf")[0][0]["hit_points"]["total"]
    fill_in("astrid.pdf", {"0-1:hit-points": f"9/{most}", "0-1:gold": "12 gs.", "0-1:rations": "3 dage"})
    fill_in("ylva.pdf", {"0-1:silver": "30-12 silver", "0-1:rations": "2/5"})
    ([astrid], first), ([ylva], second) = (back("render", each) for each in ("astrid.pdf", "ylva.pdf"))
    assert (astrid["state"]["hit_points"], astrid["gold"], astrid["state"]["rations"]) == (9, 12, 3)
    assert (ylva["silver"], ylva["state"]["rations"], first + second) == (18, 2, "")


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        *(
            ("gold", each)
            for each in ("12 sølv", "12,50", "+5", "-20", "5+5=11", "12/5", "40 og en ring", "1 2")
        ),
        ("hit-points", "9/99"),
        ("hit-points", "999"),
        ("rations", "en halv"),
        ("xp", "100"),
    ],
)
def test_what_is_no_such_number_is_named_and_kept(back, builder, field, typed):
    fill_in("bjorn.pdf", {f"0-1:{field}": typed})
    builder("render", "bjorn.pdf", "--out", "bjorn.yaml")
    for file in ("bjorn.pdf", "bjorn.yaml"):
        [hero], warnings = back("render", file)
        assert f"{file}: Bjorn's {field} is '{typed}'" in warnings
        assert (hero["play"]["fields"], hero["gold"], hero["level"]) == ({field: typed}, 3, 5)


@pytest.mark.parametrize(
    ("field", "typed", "says"),
    [
        ("hit-points", "9/99", "is not out of {most}. It stays on the sheet, and counts as {most}."),
        ("hit-points", "999", "is more than {most}."),
        ("gold", "-20", "is less than 0. It stays on the sheet, and counts as 40."),
        ("gold", "12/5", "cannot be read as a number."),
    ],
)
def test_the_warning_says_what_is_wrong_with_a_number(back, field, typed, says):
    fill_in("astrid.pdf", {f"0-1:{field}": typed})
    [hero], warnings = back("render", "astrid.pdf")
    assert says.format(most=hero["hit_points"]["total"]) in warnings


def test_what_is_cleared_stays_cleared(back, builder):
    fill_in("ylva.pdf", {"0-1:silver": "", "0-1:rations": "", "0-1:wear-svard-1-1": True})
    fill_in("astrid.pdf", {"0-1:notes": "", "0-1:gold": " ", "0-1:xp": ""})
    builder("render", "ylva.pdf", "--out", "again.pdf")
    assert fields_of("again.pdf") == {"0-1:silver": "0", "0-1:rations": "0"}
    [hero], warnings = back("render", "astrid.pdf")
    assert (hero["play"]["notes"], hero["gold"], hero["xp"], warnings) == ("", 0, 0, "")


@pytest.mark.parametrize(
    "command",
    [
        ("render", "{}"),
        ("render", "{}#Astrid"),
        ("render", "{}", "bjorn.pdf"),
        ("level-up", "{}"),
        ("level-up", "{}", "--interactive"),
        ("award", "bjorn.pdf", "{}", "--xp", "1"),
        ("reroll", "{}", "look"),
        ("ndd", "encounter", "--with", "ork:1", "--party", "{}"),
        ("prep", "plan.yaml"),
    ],
)
def test_every_command_says_once_that_a_sheet_was_flattened(back, command):
    shutil.copy(STORED / "flattened.pdf", "flat.pdf")
    Path("plan.yaml").write_text("game: ndd\nparty: flat.pdf\nsections:\n- notes: Hello\n")
    _, warnings = back(*(each.format("flat.pdf") for each in command))
    assert warnings.count("Astrid's form fields are gone") == 1
    assert "is used instead: gold 28, xp 0, rations 7" in warnings


def test_a_sheet_that_pdfium_flattened_is_named(back):
    fill_in("astrid.pdf", {"0-1:gold": "250"})
    flatten("astrid.pdf")
    [hero], warnings = back("render", "astrid.pdf")
    [warning] = warnings.splitlines()
    assert ("Astrid's form fields are gone" in warning, hero["gold"]) == (True, 40)


def test_a_program_gets_the_warnings_too():
    made = Builder()
    update = made.level_up(made.load((STORED / "flattened.pdf").read_bytes(), "flat.pdf"))
    assert [(each.file, each.reason[:29]) for each in warnings_of(update)] == [
        ("flat.pdf", "Astrid's form fields are gone")
    ]


def test_a_sheet_that_was_printed_to_a_new_pdf_is_refused_or_named(back, refused):
    Path("heroes").mkdir()
    shutil.copy("bjorn.pdf", "heroes")
    printed = pypdf.PdfWriter()
    printed.append("astrid.pdf", excluded_fields=["/Annots"])
    printed.write("heroes/printed.pdf")
    assert "printed to a new PDF" in refused("level-up", "heroes/printed.pdf")
    assert "printed.pdf: This PDF carries no save file" in back("award", "heroes", "--xp", 1)[1]


def test_older_sheets_that_were_joined_are_refused(refused):
    assert "only the save of Astrid" in refused("award", STORED / "merged.pdf", "--xp", 1000)


def test_older_sheets_that_qpdf_joined_are_refused(builder, refused):
    pikepdf = pytest.importorskip("pikepdf")
    with pikepdf.open(STORED / "xp-words.pdf") as first, pikepdf.open(STORED / "xp-words.pdf") as second:
        first.add_pages_from(second)
        first.save("joined.pdf")
    assert "0-1:notes+1" in fields_of("joined.pdf")
    assert "only the save of Astrid" in refused("award", "joined.pdf", "--xp", 1000)


@pytest.mark.parametrize("layout", [(), ("--fillable",)])
def test_sheets_that_were_joined_are_refused(builder, refused, layout):
    for name in ("Astrid", "Bjorn"):
        builder("ndd", "character", "--name", name, *layout, "--out", f"{name}.pdf")
    with rewritten("Astrid.pdf") as pdf:
        pdf.append("Bjorn.pdf")
    assert "only the save of Astrid" in refused("award", "Astrid.pdf", "--xp", 1000)


def without_receipts(file):
    with rewritten(file) as pdf:
        for page in pdf.pages:
            del page["/SagaBuilder"]


@pytest.mark.parametrize(("game", "count"), [("ndd", 1), ("omen", 6)])
def test_older_sheets_without_fields_are_refused_only_if_they_were_joined(
    back, builder, refused, monkeypatch, game, count
):
    # Those releases joined six sheets from two parts.
    monkeypatch.setattr("builder.api.printing._PARTS_IN_ONE", 1)
    builder(game, "character", "--count", count, "--name", "Astrid", "--seed", 1, "--out", "first.pdf")
    builder("ndd", "character", "--name", "Bjørn Æx", "--seed", 1, "--out", "second.pdf")
    without_receipts("first.pdf")
    without_receipts("second.pdf")
    assert back("render", "first.pdf")[1] == ""
    with rewritten("first.pdf") as pdf:
        pdf.append("second.pdf")
    assert "only the save of Astrid" in refused("level-up", "first.pdf")


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-128", "AES-256"])
def test_a_protected_sheet_opens_without_the_development_packages(back, algorithm):
    fill_in("astrid.pdf", {"0-1:gold": "77"})
    with rewritten("astrid.pdf") as pdf:
        pdf.encrypt("", "owner", algorithm=algorithm)
    program = (
        "import sys; sys.modules.update(cryptography=None, pikepdf=None); from builder.api import Builder; "
        "print(Builder().load(sys.stdin.buffer.read()).dumps())"
    )
    sheet = Path("astrid.pdf").read_bytes()
    saved = subprocess.check_output([sys.executable, "-X", "utf8", "-c", program], input=sheet, cwd=ROOT)
    assert b"77" in saved


def test_a_sheet_that_needs_a_password_says_so(back, refused):
    with rewritten("astrid.pdf") as pdf:
        pdf.encrypt("secret", algorithm="AES-256")
    assert "it needs a password" in refused("render", "astrid.pdf")


def test_a_signature_does_not_go_into_the_notes(back):
    signed = {NameObject("/Type"): NameObject("/Sig"), NameObject("/Name"): TextStringObject("Åse")}
    with rewritten("astrid.pdf") as pdf:
        pdf.add_annotation(0, {"/Subtype": "/Widget", "/FT": "/Sig", "/T": "Signature1", "/Rect": list(BOX)})
        widgets(pdf)[-1][1].update({NameObject("/V"): DictionaryObject(signed)})
    [hero], warnings = back("render", "astrid.pdf")
    assert (hero["play"]["notes"], warnings) == ("Old", "")


def test_pages_that_were_added_or_taken_out_are_named(back):
    fill_in("pair.pdf", {"0-2:gold": "77"})
    with rewritten("pair.pdf") as pdf:
        pdf.remove_page(0)
        del pdf.root_object["/AcroForm"]
        pdf.add_blank_page()
    heroes, warnings = back("render", "pair.pdf")
    assert [hero["gold"] for hero in heroes] == [1, 77]
    assert "Astrid's form fields are gone" in warnings
    assert "Page 2 was added" in warnings


def test_typewriter_text_and_sticky_notes_go_into_the_notes_of_their_sheet(back):
    with rewritten("pair.pdf") as pdf:
        pdf.add_annotation(1, FreeText(text="Har nøglen", rect=BOX))
        pdf.add_annotation(1, Text(text="Ask about the goat", rect=BOX))
        pdf.add_annotation(0, Rectangle(BOX))
    heroes, warnings = back("level-up", "pair.pdf")
    assert [hero["play"]["notes"] for hero in heroes] == ["", "Har nøglen\nAsk about the goat"]
    assert "'Har nøglen' was written on page 2, and is added to Bjorn's notes" in warnings
    assert "Page 1 has a drawing" in warnings


@pytest.mark.parametrize(
    ("kind", "says"), [("character", "is added to"), ("treasure", "is not carried over")]
)
def test_typewriter_text_on_a_page_without_fields(back, builder, kind, says):
    builder("ndd", kind, "--out", "plain.pdf")
    with rewritten("plain.pdf") as pdf:
        pdf.add_annotation(0, FreeText(text="9 LP", rect=BOX))
    [item], warnings = back("render", "plain.pdf")
    assert f"'9 LP' was written on page 1, and {says}" in warnings
    assert kind != "character" or item["play"]["notes"] == "9 LP"


def test_writing_on_the_page_itself_is_named(back):
    write_on_page("astrid.pdf", "9 LP")
    assert "Page 1 was changed in another program" in back("render", "astrid.pdf")[1]


@pytest.mark.parametrize("name", ["form1.{}", "{}_2", "{}[0]", "{}#1", "Text{nth}"])
def test_renamed_fields_are_still_read(back, name):
    fill_in("astrid.pdf", {"0-1:gold": "77", "0-1:notes": "New"})
    with rewritten("astrid.pdf") as pdf:
        for nth, (_, field) in enumerate(widgets(pdf)):
            if "{}" in name:
                del field["/TM"]
            field[NameObject("/T")] = TextStringObject(name.format(field["/T"], nth=nth))
    [hero], warnings = back("render", "astrid.pdf")
    assert (hero["gold"], hero["play"]["notes"], warnings) == (77, "New", "")


def test_a_field_that_cannot_be_placed_goes_into_the_notes(back):
    fill_in("astrid.pdf", {"0-1:gold": "77"})
    with rewritten("astrid.pdf") as pdf:
        [gold] = [each for _, each in widgets(pdf) if each["/T"] == "0-1:gold"]
        gold[NameObject("/T")] = gold[NameObject("/TM")] = TextStringObject("Text1")
    [hero], warnings = back("render", "astrid.pdf")
    assert (hero["gold"], hero["play"]["notes"]) == (40, "Old\nText1: 77")
    assert "Astrid's form fields are gone: gold." in warnings


def test_dropped_fields_are_named_and_keep_what_they_held(back):
    fill_in("ylva.pdf", {"0-1:rations": "2"})
    with rewritten("ylva.pdf") as pdf:
        dropped = ("0-1:silver", "0-1:wear-svard-1-1")
        for owner, key in ((pdf.pages[0], "/Annots"), (pdf.root_object["/AcroForm"], "/Fields")):
            owner[NameObject(key)] = ArrayObject(each for each in owner[key] if each["/T"] not in dropped)
    [hero], warnings = back("render", "ylva.pdf")
    assert (hero["silver"], hero["state"]["wear"], hero["state"]["rations"]) == (30, {"svard": 1}, 2)
    assert "Ylva's form fields are gone: wear-svard-1-1, silver." in warnings


def test_a_value_in_a_parent_and_a_tick_that_only_shows_are_read(back):
    with rewritten("ylva.pdf") as pdf:
        by_name = {each["/T"]: each for _, each in widgets(pdf)}
        silver = by_name["0-1:silver"]
        silver[NameObject("/V")] = TextStringObject("77")
        parent = {NameObject(key): silver.pop(key) for key in ("/T", "/FT", "/V")}
        silver[NameObject("/Parent")] = DictionaryObject(parent)
        by_name["0-1:skada-1"][NameObject("/AS")] = NameObject("/on")
        by_name["0-1:wear-svard-1-1"][NameObject("/AS")] = NameObject("/Off")
    [hero], warnings = back("render", "ylva.pdf")
    assert (hero["silver"], hero["state"]["skada"], hero["state"]["wear"], warnings) == (77, 1, {}, "")


def test_what_is_typed_on_a_blank_sheet_is_named(back, builder):
    builder("ndd", "character", "--blank", "--fillable", "--out", "blank.pdf")
    assert back("render", "blank.pdf")[1] == ""
    fill_in("blank.pdf", {"0-1:gold": "77"})
    assert "is not carried over: gold '77'" in back("render", "blank.pdf")[1]


def test_sheets_in_a_booklet_come_back(back, builder):
    Path("plan.yaml").write_text(
        "game: omen\nparty_size: 1\nsections:\n- notes: Hi\n- character: {fillable: true}\n"
    )
    builder("prep", "plan.yaml", "--out", "booklet.pdf")
    fill_in("booklet.pdf", {"2-1:silver": "77"})
    heroes, warnings = back("level-up", "booklet.pdf")
    assert (heroes[-1]["silver"], warnings) == (77, "")


def test_notes_are_in_their_field_and_not_under_it(builder):
    builder("render", STORED / "notes.yaml", "--fillable", "--out", "notes.pdf")
    lines = ["Owes the miller 12 gp.", "Has a key to the barrow.", "Hates goats."]
    assert fields_of("notes.pdf")["0-1:notes"] == "\n".join(lines)
    [page] = page_texts("notes.pdf")
    assert [each for each in ("miller", "barrow", "goats") if each in page] == []


def with_notes(game, notes, **options):
    made = Builder(Settings(paper="letter"), caches=SHARED)
    save = generate(game, "character", options, seed="notes").built().saved()
    Path("long.pdf").write_bytes(render(made.open(made.with_answer(save, "notes", notes)), "pdf"))
    return "long.pdf"


@pytest.mark.parametrize(
    ("game", "notes", "pages"),
    [
        ("ndd", "\n".join(f"Line {nth}." for nth in range(45)), 2),
        ("omen", "\n".join(f"Line {nth}." for nth in range(90)), 3),
        ("omen", "\n\n".join(f"Line {nth}." for nth in range(20)), 2),
        ("ndd", " ".join(f"word{nth}" for nth in range(1000)), 3),
    ],
    ids=["45 lines", "90 lines", "paragraphs", "one line"],
)
def test_long_notes_go_on_to_pages_of_their_own(back, game, notes, pages):
    file = with_notes(game, notes, fillable=True)
    pdf = pypdf.PdfReader(file)
    assert len(pdf.pages) == pages
    assert all(0 < each["/Rect"][edge] < 792 for _, each in widgets(pdf) for edge in (1, 3))
    [hero], warnings = back("render", file)
    assert (hero["play"]["notes"], warnings) == (notes, "")
    last = list(fields_of(file))[-1]
    fill_in(file, {last: fields_of(file)[last] + " More."})
    assert back("render", file)[0][0]["play"]["notes"] == notes + " More."


def test_long_notes_on_paper_are_each_printed_once(builder):
    first, *others = page_texts(with_notes("ndd", "\n".join(f"Line {nth}." for nth in range(90))))
    assert [(first + "".join(others)).count(f"Line {nth}.") for nth in range(90)] == [1] * 90
    assert (len(others), "Line 10." in first) == (2, False)


def test_notes_outlast_the_loss_of_their_page(back):
    notes = "\n".join(f"Line {nth}." for nth in range(45))
    with rewritten(with_notes("ndd", notes, fillable=True)) as pdf:
        pdf.remove_page(1)
        del pdf.root_object["/AcroForm"]
    [hero], warnings = back("render", "long.pdf")
    assert hero["play"]["notes"] == notes
    assert "are gone: notes-2" in warnings


def test_an_older_second_field_for_notes_is_added_to_them(back):
    Path("old.yaml").write_text(HEAD.format("ndd") + '- {notes: One, sheet: {notes+1: "One\\nTwo"}}')
    assert back("render", "old.yaml")[0][0]["play"] == {"rations": 7, "notes": "One\nTwo", "fields": {}}


def test_of_a_save_file_and_its_filled_in_pdf_the_pdf_counts(back, builder):
    Path("heroes").mkdir()
    builder("render", "astrid.pdf", "--out", "heroes/astrid.yaml")
    shutil.copy("astrid.pdf", "heroes")
    assert back("render", "heroes")[1] == ""
    fill_in("heroes/astrid.pdf", {"0-1:gold": "77"})
    [hero], warnings = back("award", "heroes", "--gold", 3)
    assert hero["gold"] == 80
    assert "astrid.yaml holds the same hero" in warnings


def test_each_player_may_fill_in_a_copy_of_the_partys_pdf(back, refused):
    Path("heroes").mkdir()
    first, second, third = (shutil.copy("pair.pdf", f"heroes/{name}.pdf") for name in "abc")
    fill_in(first, {"0-1:gold": "50"})
    fill_in(second, {"0-2:gold": "60"})
    heroes, warnings = back("award", "heroes", "--gold", 2)
    assert ([hero["gold"] for hero in heroes], warnings) == ([51, 61], "")
    assert "give the folder" in refused("award", first, second, "--gold", 2)
    fill_in(third, {"0-2:gold": "70"})
    [warning] = back("render", "heroes")[1].splitlines()
    assert ("b.pdf: c.pdf holds the same hero" in warning, "Bjorn's" in warning) == (True, True)
    flatten(third)
    assert "a.pdf: c.pdf holds the same hero" in back("render", "heroes")[1]


def test_a_text_sheet_sets_a_things_name_off_from_its_text(builder):
    Path("hero.yaml").write_text(HEAD.format("ndd") + "- {gear: [reb, Ring]}")
    lines = builder("render", "hero.yaml", "--format", "text").out.splitlines()
    assert ("- Ring" in lines, any(line.startswith("- Reb. 15 m") for line in lines)) == (True, True)


def test_several_files_or_a_folder_give_all_their_characters(back, builder, refused):
    Path("heroes").mkdir()
    assert "no save files or PDFs" in refused("award", "heroes", "--xp", 1)
    shutil.copy("astrid.pdf", "heroes")
    builder("render", "bjorn.pdf", "--out", "heroes/bjorn.yaml")
    builder("ndd", "treasure", "--out", "heroes/hoard.yaml")
    for files in (("heroes",), ("astrid.pdf", "bjorn.pdf")):
        assert [hero["name"] for hero in back("render", *files)[0]] == ["Astrid", "Bjorn"]
        assert [hero["level"] for hero in back("level-up", *files)[0]] == [2, 6]
        assert [hero["gold"] for hero in back("award", *files, "--gold", 10)[0]] == [45, 8]
    shutil.copy("ylva.pdf", "heroes")
    assert "This file is for Omen" in refused("render", "heroes")
