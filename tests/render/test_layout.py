"""The made-up pages, over seeds, both papers and every language. `make bench ONLY=pages` tries many more."""

import re
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import mean

import pytest

from builder.api import Builder, Settings, prep
from builder.api.printouts import page_of
from builder.api.resources import SHARED
from builder.render.paging.making_up import made_up
from tests.render.laid_out import faults, fullness, pages_of

EXAMPLES = Path(__file__).parents[2] / "examples"
RANKS = {"ndd": ("party_level", (1, 4, 7, 10)), "omen": ("party_ep", (15, 30, 45, 60))}
ADDED = re.compile(
    r'<svg class="locator".*?</svg>|<p class="continued">.*?</p>|<thead>.*?</thead>|class="page".*?</a'
    r'|class="filler.*?</h2',
    re.DOTALL,
)
OPPONENT = {"ndd": "ork", "omen": "bonde"}
SETTINGS = [Settings(*each) for each in product((None, "en"), ("a4", "letter"))]
BUILDERS = [Builder(each, caches=SHARED) for each in SETTINGS]
# Two results have both papers and both languages.
_TURNS = {"ndd": (0, 3, 1, 2), "omen": (1, 2, 0, 3)}


def results(game, kind, count, first=0, **options):
    """Each with another seed and rank, and in turn on each paper and in each language."""
    name, ranks = RANKS[game]
    for nth in range(first, first + count):
        rank = {} if kind in ("region", "town") else {name: ranks[(nth + nth // 4) % 4]}
        builder = BUILDERS[_TURNS[game][nth % 4]]
        yield builder.generate(game, kind, {**rank, **options}, seed=f"{kind}-{nth}")


def booklet(game, *sections):
    return BUILDERS[1].prep({"game": game, "party_size": 2, "sections": list(sections)}, seed="booklet")


@pytest.mark.parametrize("game", RANKS)
@pytest.mark.parametrize(
    ("kind", "count", "options"),
    [
        ("adventure", 1, {}),
        ("dungeon", 2, {}),
        ("region", 1, {"first": 1}),
        ("travel", 1, {"first": 1, "route": "2 unknown forest, 2 known hills", "at_table": True}),
    ],
)
def test_pages_are_full_and_have_no_fault(game, kind, count, options):
    full = []
    for run in results(game, kind, count, **options):
        pages = pages_of(run)
        assert list(faults(pages)) == []
        assert not any(each.having("filler") for each in pages)
        assert any(each.references() for each in pages)
        full += fullness(pages)
    assert mean(full) >= 0.8


@pytest.mark.parametrize("plan", sorted(EXAMPLES.glob("*.yaml")), ids=lambda it: it.stem)
def test_an_example_booklet_flows(plan):
    pages = pages_of(prep(plan, settings=Settings(paper="letter")))
    assert list(faults(pages)) == []
    assert mean(fullness(pages)) >= 0.8


@pytest.mark.parametrize("game", RANKS)
def test_a_page_that_no_cut_can_fill_is_ruled_for_notes(game):
    pages = pages_of(booklet(game, {"notes": "One sentence."}, "character", {"npc": OPPONENT[game]}))
    assert list(faults(pages)) == []
    assert [bool(each.having("filler")) for each in pages] == [False, True, False, False]


def test_long_notes_go_on_over_the_page_and_the_contents_know():
    lines = "\n".join(f"Line {nth}" for nth in range(90))
    pages = pages_of(booklet("ndd", {"notes": lines}, {"notes": "word " * 4000}, "treasure"))
    assert re.findall(r"Line (\d+)", " ".join(each.text for each in pages)) == list(map(str, range(90)))
    assert [each for each in faults(pages) if "says that" in each or "blank" in each] == []


@pytest.mark.parametrize("game", RANKS)
def test_a_fight_is_one_page_with_all_that_it_needs(game):
    for run in results(game, "encounter", 4, danger="deadly", party_size=6):
        [fight], [page] = run.items, pages_of(run)
        assert list(faults([page])) == []
        assert len(page.having("block")) == len(fight.opponents) <= len(page.having("tally"))
        assert all(each.name in page.text for each in fight.party)
        assert fight.dangers[fight.danger].name in page.text


@pytest.mark.parametrize(
    ("game", "who"),
    [("omen", ["gratroll:12"]), ("ndd", ["ork:12", "troldfolk@10"]), ("omen", ["hirdman@60:12", "jarl@60"])],
)
def test_a_large_fight_is_one_page_in_a_booklet_too(game, who):
    pages = pages_of(booklet(game, "treasure", {"encounter": {"with": who}}, "treasure"))
    assert list(faults(pages)) == []
    assert len([each for each in pages if each.having("one-page")]) == 1


@pytest.mark.parametrize("game", RANKS)
def test_each_page_of_rooms_has_a_map_with_those_rooms_picked_out(game):
    [run] = results(game, "dungeon", 1, rooms=14)
    seen = set()
    for page in pages_of(run):
        rooms = {each.get("data-is") for each in page.having("room")}
        maps = page.having("locator") + page.having("dungeon-map")
        shapes = [it for each in maps for it in each.iter() if it.get("data-here")]
        assert {it.get("data-here") for it in shapes if it.get("fill") != "#fff"} == rooms
        assert len(maps) == (bool(rooms) or page.number == 1)
        assert all(len(each.findall("div")) == 2 for each in page.having("rooms"))
        seen |= rooms
    assert len(seen) == 14


@pytest.mark.parametrize("game", RANKS)
def test_a_rooms_opponents_lead_to_their_own_block(game):
    [run] = results(game, "dungeon", 1)
    pages = pages_of(run)
    blocks = {it.get("id"): "".join(it.itertext()) for page in pages for it in page.having("block")}
    foes = [it for page in pages for it in page.having("foe")]
    groups = [group for room in run.items[0].rooms for group in room.opponents]
    assert len(foes) == len(groups) > 0
    for foe, group in zip(foes, groups, strict=True):
        assert group.member.name in blocks[foe.find("a").get("href")[1:]]


@pytest.mark.parametrize("game", RANKS)
def test_making_up_loses_no_word_and_adds_only_heads(game):
    def words(html):
        return Counter(re.sub(r"<[^>]*>", " ", ADDED.sub("", html)).split())

    page = page_of(booklet(game, {"dungeon": {"rooms": 5}}, "town", {"notes": "- a\n- b"}))
    made = made_up(page, BUILDERS[1].caches.typesetter.leaves)
    assert "data-break" in made.body and words(made.body) == words(page.body)
