import io
import json

import pypdf
import pytest
from markupsafe import Markup

from builder.api import open_run, render
from builder.api.printouts import page_of
from tests.render.conftest import squeezed
from tests.viewers import fill_in

SIZES = {"a4": (595, 842), "letter": (612, 792)}
AWKWARD_NAME = "Åsa Kærź Þórsdóttir"


@pytest.mark.parametrize(
    ("level", "language", "paper"),
    [(1, None, "letter"), (1, "en", "letter"), (10, None, "letter"), (10, "en", "a4")],
)
def test_every_class_has_all_it_owns_on_the_page(made, printed, level, language, paper):
    run = made("ndd", "character", language=language, paper=paper, level=level, count=7)
    pdf = printed(run)
    assert len({hero.class_ for hero in run.items}) == 7
    for hero in run.items:
        abilities = [each for each in hero.features if not each.superseded]
        assert [
            each.name for each in (hero, *abilities, *hero.spells, *hero.gear) if each.name not in pdf
        ] == []
        assert [each.id for each in (*abilities, *hero.spells) if each.text not in pdf] == []
    assert set(pdf.sizes) == {SIZES[paper]}
    assert pdf.strays() == []
    assert all(len(page) > 200 for page in pdf.pages)
    assert len(pdf.pages) == 7 or level > 1


@pytest.mark.parametrize(
    ("ep", "language", "paper"),
    [(15, None, "a4"), (15, "en", "letter"), (100, None, "letter"), (100, "en", "a4")],
)
def test_an_omen_hero_has_all_it_owns_on_the_page(made, printed, ep, language, paper):
    run = made("omen", "character", language=language, paper=paper, ep=ep, archetype="sejdare", count=2)
    pdf = printed(run)
    for hero in run.items:
        assert hero.spells
        owned = (hero, *hero.skills, *hero.talents, *hero.spells, *hero.gear)
        assert [each.name for each in owned if each.name not in pdf] == []
        assert [each.id for each in (*hero.skills, *hero.talents) if each.text not in pdf] == []
    assert set(pdf.sizes) == {SIZES[paper]}
    assert pdf.strays() == []
    assert len(pdf.pages) == (2 if ep == 15 else 4)


@pytest.mark.parametrize("game", ["ndd", "omen"])
@pytest.mark.parametrize("layout", [{"blank": True}, {"fillable": True}, {"blank": True, "fillable": True}])
def test_blank_and_fillable_sheets_are_one_page_on_the_shorter_paper(made, printed, game, layout):
    assert len(printed(made(game, "character", paper="letter", **layout)).pages) == 1


def test_every_archetype_is_one_page_on_the_shorter_paper(made, printed):
    run = made("omen", "character", paper="letter", count=10)
    assert len({hero.archetype for hero in run.items}) == len(printed(run).pages) == 10


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_a_sheet_is_legible_in_the_bundled_fonts_with_its_seed(made, printed, game):
    pdf = printed(made(game, "character", seed="midvinter", paper="letter", name=AWKWARD_NAME))
    assert AWKWARD_NAME in pdf
    assert "midvinter" in pdf
    assert min(round(each["size"], 1) for each in pdf.letters(0)) >= 8
    assert {each["fontname"].split("+")[1].split("-")[0] for each in pdf.letters(0)} <= {"Alegreya", "Cinzel"}


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_pasted_text_is_printed_as_typed(made, printed, game):
    name = "nd&d\u2003<b> {{ 7*7 }}"
    run = made(game, "character", name=name)
    assert name in printed(run)
    assert name in render(run, "text").decode()
    assert "nd&amp;d\u2003&lt;b&gt; {{ 7*7 }}" in render(run, "html").decode()
    assert "# nd&d\u2003\\<b\\> {{ 7\\*7 }}" in render(run, "md").decode()


def test_sixty_abilities_and_a_sixty_letter_word_all_fit(made, printed, pack):
    word = "Kejserrigsudstyrsforsyningsvedligeholdelsesoverinspektørerne"
    features = {f"gift-{n}": {"name": f"Gave{n}x", "text": f"{word} nummer{n}x."} for n in range(60)}
    classes = {"dvaerg": {"extend": True, "levels": {"1": {"features": {"add": list(features)}}}}}
    packs = pack(json.dumps({"features": features, "classes": classes}))
    pdf = printed(made("ndd", "character", packs=packs, name=word, **{"class": "dvaerg"}))
    assert len(word) == 60
    assert [n for n in range(60) if f"Gave{n}x" not in pdf or f"nummer{n}x" not in pdf] == []
    assert pdf.strays() == []
    abilities_alone = pdf.letters(1)[: -len(pdf.as_drawn(1).rpartition("x.")[2])]
    assert max(each["x1"] for each in abilities_alone) < SIZES["a4"][0] / 2


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_a_sheet_in_a_batch_reads_as_it_does_alone(made, printed, game):
    def placed(letters):
        return [(each["text"], round(each["x0"]), round(each["top"])) for each in letters]

    batch, alone = (printed(made(game, "character", count=count)) for count in (3, 2))
    assert len(batch.pages) == 3
    assert placed(batch.letters(1)) == placed(alone.letters(1))


@pytest.mark.parametrize("count", [1, 6])
def test_a_pdf_has_a_title_a_language_and_the_same_bytes_each_time(made, count):
    first, second = (render(made("ndd", "character", count=count), "pdf") for _ in range(2))
    assert first == second
    pdf = pypdf.PdfReader(io.BytesIO(first))
    assert pdf.metadata.title.startswith("Karakter")
    assert pdf.root_object["/Lang"] == "da"
    assert len(pdf.outline) == count
    fonts = [font.get_object() for page in pdf.pages for font in page["/Resources"]["/Font"].values()]
    assert fonts
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize(
    ("game", "options", "named"),
    [
        (
            "ndd",
            {"class": "troldfolk", "level": 3},
            {"gold": "Guld", "slot-1-2": "Styrke 1, kastet formular 2"},
        ),
        ("omen", {"language": "en"}, {"skada-3": "Skada 3", "raud-1": "Spent Raud 1", "notes": "Notes"}),
    ],
)
def test_every_field_has_a_name_of_its_own_for_people(made, game, options, named, compact):
    run = made(game, "character", fillable=True, compact=compact, **options)
    fields = pypdf.PdfReader(io.BytesIO(render(run, "pdf"))).pages[0]["/Annots"]
    titles = {each["/T"].removeprefix("0-1:"): each["/TU"] for each in fields}
    assert named.items() <= titles.items()
    assert len(set(titles.values())) == len(titles)
    assert [title for title in titles.values() if not title[0].isupper()] == []


def test_a_sheet_has_its_emblem_and_reads_each_check_before_its_value(made, printed):
    run = made("omen", "character", archetype="sejdare")
    assert 'data-art="art:class-sejdare,class" alt="Sejdare"' in render(run, "html").decode()
    checks, text = run.items[0].checks, printed(run).as_drawn(0)
    assert text.index(run.items[0].name.split()[0]) < text.index("KAMP")
    assert f"Vaksamhet{checks['vaksamhet']['total']}Förnimma{checks['fornimma']['total']}" in text


def test_the_notes_give_way_to_keep_a_young_caster_on_one_page(made, printed):
    pdf = printed(made("ndd", "character", seed="fredag", level=2, count=4))
    assert len(pdf.pages) == 4
    assert "+12 klasse" in pdf


@pytest.mark.parametrize(
    ("game", "options"),
    [("ndd", {"level": 7, "class": "troldfolk"}), ("ndd", {"level": 10}), ("omen", {"ep": 30})],
)
def test_a_second_page_says_whose_it_is_and_is_ruled_to_its_foot(made, boxes, printed, game, options):
    run = made(game, "character", paper="letter", **options)
    _, second = printed(run).pages
    assert squeezed(run.items[0].name).lower() in second.lower()
    [overleaf] = boxes(run, "overleaf")[1]
    assert overleaf.height > 235 * 96 / 25.4


def test_a_bare_chested_berserker_has_the_raud_that_he_plays_with(made, tmp_path):
    run = made("omen", "character", seed="fredag", count=4, fillable=True)
    hero = run.items[3]
    assert (hero.raud["total"], hero.initiative["total"]) == (6, 7)
    assert "Initiativ87Kamp+1Barbringa" in squeezed(Markup(page_of(run).body).striptags())
    file = tmp_path / "heroes.pdf"
    file.write_bytes(render(run, "pdf"))
    fill_in(file, {f"0-4:raud-{nth}": True for nth in range(1, 10)})
    back = open_run(file)
    assert back.items[3].state.raud == -3
    assert "Raud 1 / 10" in render(back, "text").decode()
