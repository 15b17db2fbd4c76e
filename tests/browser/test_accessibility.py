"""Every sort of page at 360 px. The games, themes and languages take turns, for all of them would be slow."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import faults_of
from tests.browser.files import API, DWARF, FIGHTER, SEER, WIZARD, saved
from tests.browser.sheet import amount, number, step

# The website has the same pages, and its own are audited where they are tested.
pytestmark = pytest.mark.needs_a_server

HEROES = {"ndd": (WIZARD, DWARF), "omen": (SEER, FIGHTER)}
FOES = {"ndd": "ork", "omen": "soldat"}


def faults_at(visitor, *places):
    return [fault for place in places for fault in faults_of(visitor.open(place).page)]


@pytest.fixture
def reader(visit, language, theme):
    return visit(phone=True, language=language, theme=theme, expects=["404"])


def spread(*cases):
    return pytest.mark.parametrize(("game", "theme", "language"), [each.split() for each in cases])


@spread("omen dark da")
def test_the_first_pages(reader, files, game):
    files.lone_hero(HEROES[game][0])
    faults = faults_at(reader, "library", "own", "table", "results/gone", f"prepare/{game}", "")
    reader.unfold("menu")
    assert faults + faults_of(reader.page) == []


@spread("ndd dark da", "omen light sv")
def test_the_builder(reader, files, game):
    hero = API.generate(game, "character", HEROES[game][0][1], seed="korsvang")
    draft, finished = files.draft(hero.save), files.draft(hero.built().saved())
    one_of_each_type = {each.type: each.address for each in API.questions(hero.save)}
    faults = faults_at(reader, *(f"{draft}?at={each}" for each in one_of_each_type.values()), finished)
    reader.unfold("all_steps")
    assert faults + faults_of(reader.page) == []


@spread("ndd light da", "omen dark sv")
def test_the_sheet(reader, files, game):
    party = files.lone_hero(HEROES[game][0])
    reader.open(party.sheet())
    reader.click(amount(reader, "damage", 12) if game == "ndd" else step(reader, "strain", 12))
    faults = faults_of(reader.page)
    reader.click(number(reader, "attack-0"))
    reader.tap("roll", reader.page.get_by_role("dialog"))
    assert faults + faults_of(reader.page) == []


@spread("omen light da")
def test_the_party_and_the_shop(reader, files, game):
    party = files.campaign(*HEROES[game])
    assert faults_at(reader, party.place, f"{party.sheet('Sune')}/shop") == []


@spread("ndd dark en")
def test_the_campaign(reader, files, game):
    party = files.campaign(*HEROES[game])
    party.file.add([saved(game, "npc", {"name": FOES[game]})])
    person = next(each.id for each in party.file.members() if not each.is_hero)
    journey = files.result(saved(game, "travel", {"route": "1 known", "campaign": party.file}))
    parts = ("", "/log", "/road", f"/people/{person}", f"/played/{journey.removeprefix('results/')}")
    faults = faults_at(reader, *(party.place + each for each in parts))

    road = party.file.road
    road.set_out("3 unknown forest", seed="korsvang")
    while not road.now().day:
        road.roll({each.address: None for each in road.now().questions})
    assert faults + faults_at(reader, f"{party.place}/road") == []


@spread("ndd light sv")
def test_the_forms(reader, files, game):
    files.campaign(*HEROES[game])
    places = (f"booklets/new/{game}", f"prepare/{game}/encounter", f"prepare/{game}/travel")
    faults = faults_at(reader, *places)
    reader.fill(reader.form("make"), **{"days-1": "many"})
    reader.tap("make_it")
    expect(reader.main.get_by_role("alert")).to_be_visible()
    assert faults + faults_of(reader.page) == []


@spread("ndd dark da", "omen light sv")
def test_the_results(reader, files, game):
    kinds = {
        "ndd": {"dungeon": {"rooms": 3}, "horde": {"name": "ork", "count": 4}, "character": {"count": 2}},
        "omen": {
            "encounter": {"with": ["soldat:2"]},
            "travel": {"route": "2 unknown forest forage"},
            "adventure": {"rooms": 2, "days": 1, "party_size": 1},
        },
    }[game]
    places = [files.result(saved(game, kind, options)) for kind, options in kinds.items()]
    faults = faults_at(reader, *reversed(places))
    reader.click(reader.main.locator('a[href*="/change?"]').last)
    assert faults + faults_of(reader.page) == []


@spread("omen light en")
def test_the_booklet_the_bestiary_and_the_rules(reader, files, game):
    sections = [{"notes": {"text": "The miller asks for help."}}, {"npc": {"name": FOES[game]}}]
    booklet = API.prep({"game": game, "title": "Tonight", "seed": "korsvang", "sections": sections})
    places = [files.result(booklet.built().saved(), "kept"), f"rules/{game}", f"rules/{game}?list=weapons"]
    assert (
        faults_at(reader, *places, f"bestiary/{game}?landscape=marsh", f"bestiary/{game}/{FOES[game]}") == []
    )
