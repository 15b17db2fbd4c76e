import io
import re
from pathlib import Path

import pypdf
import pytest

from builder.api import generate, prep, render

EXAMPLES = Path(__file__).parents[2] / "examples"
ROUTE = "2 known plains, 2 unknown forest forage, 1 mapped marsh night, 1 explore hills"
COMMANDS = [
    *((game, "travel", {"route": ROUTE}) for game in ("ndd", "omen")),
    *((game, "travel", {"route": "1 known coast", "tables": True}) for game in ("ndd", "omen")),
    *((game, "encounter", {"with": name}) for game, name in (("ndd", "ork:3"), ("omen", "soldat:3"))),
    *((game, "reference", {"full": full}) for game in ("ndd", "omen") for full in (True, False)),
    *((game, "character", {"blank": True}) for game in ("ndd", "omen")),
    ("ndd", "npc", {"name": "helligfolk", "level": 6}),
    ("ndd", "horde", {"name": "baerer", "count": 3}),
    *((game, "dungeon", {"rooms": 12}) for game in ("ndd", "omen")),
    ("omen", "treasure", {"ep": 60}),
    ("ndd", "treasure", {"level": 9}),
    ("omen", "npc", {"name": "sejdare"}),
    ("omen", "horde", {"name": "bonde", "count": 7, "hit": [20], "shooters": 3}),
    ("omen", "check", {"name": "hypnos", "value": 9, "roll": True, "risky": True}),
    ("omen", "craft", {"item": "rustning", "material": "jarn"}),
    ("omen", "brew", {"extract": "gift", "value": 8}),
    ("omen", "repair", {"material": "jarn"}),
]
UNFINISHED = re.compile(r"\[\[|\{\w+\}|\(None|None\)|\bUndefined\b|<builder")


@pytest.mark.parametrize("language", [None, "en"])
@pytest.mark.parametrize(("game", "kind", "options"), COMMANDS)
def test_every_page_is_finished_text_in_each_language(made, game, kind, options, language):
    text = render(made(game, kind, language=language, **options), "text").decode()
    assert len(text) > 300
    assert [line for line in text.splitlines() if UNFINISHED.search(line)] == []


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_every_list_names_every_entry(made, game):
    for word in made(game, "reference").game.kinds["list"].main_parameter.choices:
        run = generate(game, "list", {"kind": word})
        text = render(run, "text").decode()
        assert [each.id for each in run.items[0] if each.name not in text] == []


@pytest.mark.parametrize("language", [None, "en"])
@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_the_rules_at_a_glance_take_two_pages_at_most(made, printed, game, language):
    pdf = printed(made(game, "reference", language=language, paper="letter"))
    assert len(pdf.pages) <= 2
    assert pdf.strays() == []


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_the_full_rules_have_every_topic_and_action(made, game):
    run = made(game, "reference", full=True)
    text = " ".join(render(run, "text").decode().split())
    entries = (*run.content.topics.values(), *run.content.actions.values())
    assert [each.id for each in entries if " ".join(each.text.split()) not in text] == []


@pytest.mark.parametrize(("game", "name"), [("ndd", "ork"), ("omen", "soldat")])
def test_no_page_break_splits_one_of_thirty_blocks(made, boxes, game, name):
    pages = boxes(made(game, "npc", name=name, count=30), "block")
    assert sum(map(len, pages)) == 30
    assert all(len(page) >= 2 for page in pages)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ndd", {"name": "drage", "count": 4, "party_size": 4}),
        ("ndd", {"name": "troldfolk", "level": 10}),
        ("omen", {"name": "jagare", "count": 4}),
        ("omen", {"name": "sejdare", "ep": 100}),
    ],
)
def test_cards_hold_their_text_four_to_a_page(made, boxes, game, options):
    pages = boxes(made(game, "npc", cards=True, paper="letter", **options), "card")
    for card in (card for page in pages for card in page):
        last = card.children[-1]
        assert last.position_y + last.height <= card.border_box_y() + card.border_height()
    if "count" in options:
        assert [len(page) for page in pages] == [4]


def test_every_field_of_a_monster_is_printed(made, printed, pack):
    packs = pack("""
monsters:
  probe:
    name: Alfa
    text: Bravo
    threshold: 71
    wounds: 72
    defence: 73
    resistance: 74
    morale: 75
    movement: 76
    movement_note: Charlie
    appearing: 3t7
    treasure: Delta
    tactics: Ekko
    parley: Foxtrot
    trait: {name: Golf, text: Hotel}
    attacks: [{name: India, bonus: 77, damage: 5t9, note: Juliet}]
""")
    words = [
        "Alfa",
        "Bravo",
        "71",
        "72",
        "73",
        "74",
        "75",
        "76",
        "Charlie",
        "3t7",
        "Delta",
        "Ekko",
        "Foxtrot",
        "Golf",
        "Hotel",
        "India",
        "+77",
        "5t9",
        "Juliet",
    ]
    for cards in (False, True):
        pdf = printed(made("ndd", "npc", packs=packs, name="probe", cards=cards))
        assert [word for word in words if word not in pdf] == []


def test_only_the_orcs_house_figures_have_a_dagger(made):
    text = render(made("ndd", "npc", language="en", name="ork"), "text").decode()
    assert re.search(r"Threshold +Wounds +Defence† +Resistance† +Morale†", text)


def test_a_booklet_prints_twelve_hordes_of_ten(tmp_path, printed):
    sections = "".join(f"  - horde: {{name: ork, count: 10, title: Flok{n}x}}\n" for n in range(12))
    (tmp_path / "plan.yaml").write_text(f"game: ndd\nseed: s\nsections:\n{sections}")
    pdf = printed(prep(tmp_path / "plan.yaml"))
    after_contents = "".join(pdf.pages[1:])
    assert [n for n in range(12) if f"Flok{n}x" not in after_contents] == []
    assert after_contents.count("10□□") == 12


def test_an_example_booklet_has_contents_that_agree_with_its_bookmarks(printed):
    run = prep(EXAMPLES / "vargfjall.yaml")
    pdf = printed(run)
    assert pdf.strays() == []
    assert all(hero.name in pdf for hero in run.party)
    book = pypdf.PdfReader(io.BytesIO(pdf.data))
    cover, *sections = (each for each in book.outline if not isinstance(each, list))
    assert cover.title == run.save.title
    assert len(sections) == len(run.sections)
    for section in sections:
        page = book.get_destination_page_number(section) + 1
        assert re.search(re.escape(section.title.replace(" ", "")) + str(page), pdf.pages[0])
        assert pdf.pages[page - 1].endswith(str(page))
