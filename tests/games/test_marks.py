"""† marks our rules and figures, and never the books' names or figures."""

import re

import pytest

from builder.api import Settings, generate, render
from builder.api.printouts import page_of

NDD_NAMES = "Daggert Spyd Økse Kølle Hammer Sværd Bue Armbrøst Nekromanti Alkymi Dragen Halvingnatur Amokløb"
OMEN_NAMES = "Svärd Dolk Soldat Bonde Stadig Kvick Brutal Slagsmål Skarpskytt Sejd Vaksamhet Spåra"


def page(game, kind, form="text", /, **options):
    return " ".join(render(generate(game, kind, options, seed="test"), form).decode().split())


@pytest.mark.parametrize("form", ["text", "html"])
@pytest.mark.parametrize(
    ("game", "kind", "options"),
    [
        ("ndd", "character", {"count": 21, "level": 2}),
        ("ndd", "npc", {"name": "dvaerg", "count": 4}),
        ("ndd", "npc", {"name": "troldfolk", "count": 4}),
        ("ndd", "npc", {"name": "ork"}),
        ("ndd", "reference", {"full": True}),
        ("omen", "character", {"count": 20, "ep": 30}),
        ("omen", "npc", {"name": "soldat", "ep": 30}),
        ("omen", "reference", {"full": True}),
    ],
)
def test_no_name_from_a_book_is_marked(game, kind, options, form):
    run = generate(game, kind, options, seed="test")
    # Making up the pages is most of the work, and moves no word.
    text = " ".join((page_of(run).body if form == "html" else render(run, form).decode()).split())
    names = (NDD_NAMES if game == "ndd" else OMEN_NAMES).split()
    assert [name for name in names if f" {name}†" in text or f">{name}†" in text] == []


def test_the_house_figures_of_a_books_weapon_are_marked():
    assert re.search(r"Hammer: \+\d, skade 1t8\S*†", page("ndd", "npc", name="dvaerg", weapon="hammer"))
    assert "Svärd 10, Skadebonus +1†" in page("omen", "npc", name="soldat")


def test_only_the_figures_that_the_book_states_for_the_bonde_are_unmarked():
    bonde = page("omen", "npc", name="bonde")
    assert "Hälsa†" not in bonde
    assert "Kamp 4 · Smidighet 4†" in bonde
    assert "Hälsa†" in page("omen", "npc", name="soldat")
    assert "Hälsa†" in page("omen", "npc", name="bonde", ep=30)


def test_a_rule_of_ours_under_a_books_name_is_marked():
    sheet = page("ndd", "character", **{"class": "halving"})
    assert "+2 til at liste og gemme dig." in sheet.partition("Særlige evner†")[2].partition("Udstyr")[0]
    assert "+2 på Gard när du lägger Motvärn.†" in page("omen", "list", kind="weapons")


def test_skills_and_talents_whose_whole_effect_is_in_the_wiki_are_the_books():
    omen = generate("omen", "reference").content
    skills = [omen.skills[key] for key in ("beslutsam", "inbrott", "noggrann", "hantverk", "vaksamhet")]
    for each in (*skills, omen.talents["silvertunga"], omen.talents["skarskada"]):
        assert (each.source, each.mark, each.mark_on("text")) == ("book", "", "")


@pytest.mark.parametrize(("game", "count"), [("ndd", 70), ("omen", 60)])
def test_a_starting_sheet_has_eight_daggers_at_most(game, count):
    for form, options, start in (
        ("html", {}, '<div class="sheet">'),
        ("html", {"compact": True, "count": count // 5}, '<div class="sheet compact">'),
        ("md", {}, " # "),
    ):
        options = {"count": count, **options}
        sheets = f" {page(game, 'character', form, **options)}".replace("† = husregel", "").split(start)[1:]
        assert len(sheets) == options["count"]
        # The footer's explanation is the eighth.
        assert max(each.count("†") for each in sheets) <= 7


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_every_house_rule_on_a_sheet_is_under_a_dagger_and_none_of_the_books_is(game):
    run = generate(game, "character", {"count": 14, "level" if game == "ndd" else "ep": 9}, seed="test")
    sheets = f"\n{render(run, 'md').decode()}".split("\n# ")[1:]
    for hero, sheet in zip(run.items, sheets, strict=True):
        is_marked, head = {}, ""
        for line in sheet.splitlines():
            if rule := re.match(r"- \*\*(.+?)\.?\*\*", line):
                is_marked.setdefault(rule[1].replace("\\", ""), "†" in head + line)
            elif line:
                head = line
        rules = hero.features if game == "ndd" else [*hero.skills, *hero.talents]
        shown = [each for each in rules if not getattr(each, "superseded", False)]
        assert [each.name for each in shown if is_marked[each.name] != (each.source == "house")] == []


@pytest.mark.parametrize("layout", [{}, {"compact": True}])
def test_a_packs_own_mark_shows_in_a_part_that_is_ours(tmp_path, layout):
    (tmp_path / "pack.yaml").write_text("id: ours\ngame: ndd\nmark: ‡\n")
    (tmp_path / "more.yaml").write_text(
        "features: {held: {name: Held, text: Slå om.}}\n"
        "classes: {halving: {extend: true, levels: {1: {features: {add: [held]}}}}}"
    )
    run = generate("ndd", "character", {"class": "halving", **layout}, settings=Settings(packs=[tmp_path]))
    html = render(run, "html").decode()
    assert "Særlige evner†" in html
    assert "Slå om.‡" in html
