"""What a game master hands out, and what must not be in it."""

import html
import io
import json
import re
from base64 import b64decode
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from jsonschema import validate
from pypdf import PdfReader

from builder.api import Builder, InputError, Settings, render, warnings_of
from builder.api.files import file_stem
from builder.api.resources import SHARED
from builder.api.schemas import schema

API = Builder(caches=SHARED)
SEED = "hemmeligt-froe-"
GAMES = ("ndd", "omen")
PLOTS = [(game, plot) for game in GAMES for plot in API.generate(game, "treasure").content.plots]
CASTERS = {"ndd": {"class": "troldfolk", "level": 2}, "omen": {"archetype": "sejdare", "ep": 20}}
TEXTS = ("html", "md", "text", "json")


def caster(game):
    return API.generate(game, "character", CASTERS[game], seed="own").built().saved()


def letters(text):
    return re.sub(r"[\W_]", "", str(text)).lower()


def all_in(run, wanted):
    """Its name and text, and of a PDF every object too: bookmarks, metadata and attachments."""
    data = render(run, wanted)
    if wanted != "pdf":
        text = data.decode(errors="replace")
        drawings = (b64decode(each).decode() for each in re.findall(r"svg\+xml;base64,([\w+/=]+)", text))
        text = re.sub(r'base64,[\w+/=]+| d="[^"]*"', "", " ".join([text, *drawings]))
        return letters(file_stem(run) + html.unescape(text + re.sub("<[^>]*>", "", text)))
    pdf = PdfReader(io.BytesIO(data))
    assert not pdf.attachments and SEED.encode() not in data
    objects = (pdf.get_object(number) for number in range(1, pdf.trailer["/Size"]))
    return letters([file_stem(run), *map(repr, objects), *(page.extract_text() for page in pdf.pages)])


def site_secrets(site):
    yield from (site.history.text, site.occupants.text, site.note, *site.holds)
    yield from (site.leader.name, site.leader.text) if site.leader else ()
    for room in site.rooms:
        yield from (room.place.text, room.place.detail, room.clue, room.sign, room.doing)
        yield from (each.text for each in (room.trap, room.mystery, room.wonder, *room.finds) if each)
        yield from (way.secret.text for way in room.ways if way.secret)


def town_secrets(town):
    yield from (town.trouble.text, town.trouble.remedy, town.note)
    yield from (text for each in town.people for text in (each.want, each.tie, each.manner))
    yield from (text for each in town.rumours for text in (each.text, each.note))
    yield from (each.text for each in (*town.hirelings, *town.finds))


def adventure_secrets(it):
    yield from (it.title, it.plot.id, it.truth, it.terms, it.peace, it.deadline.late, *it.course)
    yield from (text for each in it.clues for text in (each.text, each.shows))
    yield from (each.text for each in (*it.cast, *it.endings))
    yield from (text for each in it.plot.scenes.values() for text in (each.text, each.secret))
    yield from (*town_secrets(it.town), *site_secrets(it.site))


def treasure_secrets(it):
    return [each.text for each in it.things if hasattr(each, "worth")]


SECRETS = {
    "adventure": adventure_secrets,
    "dungeon": site_secrets,
    "town": town_secrets,
    "treasure": treasure_secrets,
}


def assert_keeps_its_secrets(master, formats):
    secrets, told = [SEED, master.save.title], ""
    for run in master.built().sections or [master]:
        for item in run.items if run.save.kind in SECRETS else ():
            secrets += SECRETS[run.save.kind](item)
            # The patron may name the leader, whose name may be the title.
            told += letters(getattr(item, "hook", ""))
    secrets = [each for each in map(letters, secrets) if len(each) > 8 and each not in told]
    own = all_in(master, "json")
    assert sum(each in own for each in secrets) > len(secrets) / 2
    handout = API.open(master.saved(), players=True)
    for wanted in formats:
        text = all_in(handout, wanted)
        assert [each for each in secrets if each in text] == [], wanted
    return handout


@pytest.mark.parametrize(("game", "plot"), PLOTS)
def test_no_plot_gives_itself_away(game, plot):
    master = API.generate(game, "adventure", {"plot": plot, "days": 1, "rooms": 3}, seed=SEED + plot[::-1])
    [adventure], handout = master.items, assert_keeps_its_secrets(master, ("md", "json"))
    [known] = json.loads(render(handout, "json"))["items"]
    assert (known["hook"], known["site"]["name"]) == (adventure.hook, adventure.site.name)
    assert f"{known['pay']} " in known["hook"]
    assert set(known) == {"patron", "hook", "pay", "days", "town", "site"}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["dungeon", "town", "treasure"])
def test_the_same_seed_gives_the_same_place_without_its_secrets(game, kind):
    options = {"rooms": 5, "holds": "Den forsvundne klokke"} if kind == "dungeon" else {"count": 2}
    formats = (*TEXTS, "svg", "png") if kind == "dungeon" else TEXTS
    for nth in range(3):
        master = API.generate(game, kind, options, seed=f"{SEED}{nth}")
        handout = assert_keeps_its_secrets(master, formats if nth == 0 else ["json"])
        direct = API.generate(game, kind, {**options, "players": True}, seed=f"{SEED}{nth}")
        assert direct.items == handout.items


def plan(game, **more):
    sections = [
        {"notes": "Mølleren gjorde det"},
        {"adventure": {"days": 1, "rooms": 3, "title": "Mølleren gjorde det"}},
        {"dungeon": {"rooms": 4}},
        "treasure",
        "town",
    ]
    return {"game": game, "title": "Mølleren gjorde det", "seed": SEED, "sections": sections, **more}


@pytest.mark.parametrize("game", GAMES)
def test_a_booklets_handouts_are_one_file_that_cannot_be_opened(game):
    booklet = API.prep(plan(game, party=[caster(game)]))
    handouts = assert_keeps_its_secrets(booklet, ["pdf", "html", "text", "json"])
    assert [each.save.kind for each in handouts.sections] == ["adventure", "dungeon", "treasure", "town"]
    for wanted in ("pdf", "html", "json"):
        with pytest.raises(InputError, match="holds no save"):
            API.load(render(handouts, wanted))
    with pytest.raises(InputError, match="holds every secret"):
        render(handouts, "yaml")
    [adventure], [site] = handouts.sections[0].items, handouts.sections[1].items
    assert adventure.site.cards and not site.cards
    assert site.map == booklet.sections[2].items[0].players_map


def test_a_plan_can_be_for_the_players_or_have_their_pages_in_it():
    sections = [{"dungeon": {"rooms": 3}}, {"dungeon": {"players": True}}]
    mixed = {"game": "ndd", "seed": SEED, "sections": sections}
    booklet = API.prep(mixed)
    [site], [handout] = (each.items for each in booklet.sections)
    assert (handout.name, handout.map) == (site.name, site.players_map) and not booklet.is_handout
    changed = API.reroll(booklet.saved(), "section-1/map").run
    assert changed.sections[1].items[0].map == changed.sections[0].items[0].players_map != handout.map
    for run in (API.prep(mixed, players=True), API.prep({**mixed, "players": True})):
        assert [each.items for each in run.sections] == [[handout]]
    validate({**mixed, "players": True}, json.loads(schema("plan")))


@pytest.mark.parametrize("game", GAMES)
def test_the_finds_are_in_order_of_name_and_the_heroes_cards_are_theirs(game):
    save = caster(game)
    [hero] = API.open(save).items
    master = API.generate(game, "dungeon", {"rooms": 20, "party": [save]}, seed="rich3")
    things = [it for room in master.items[0].rooms if room.treasure for it in room.treasure.things]
    [site] = API.open(master.built().saved(), players=True).items
    magic = sorted(each.name for each in things if not hasattr(each, "worth"))
    assert len(magic) > 1 and [each.entry.name for each in site.finds] == magic
    assert [(it.entry, it.owner) for it in site.cards if it.kind == "spell"] == [
        (each, hero.name) for each in hero.spells
    ]


@pytest.mark.parametrize(("game", "compact"), [("ndd", False), ("omen", True)])
def test_a_hero_gets_the_sheet_and_cards_for_spells_and_loot(game, compact, printed):
    thing = next(iter(API.open(caster(game)).content.magic_items.values()))
    save = replace(API.award([caster(game)], items=[thing.name]).run.saved(), seed=SEED)
    run = API.open(save, players=True, compact=compact)
    [hero], pdf = run.items, printed(run)
    assert letters(hero.name) in letters(pdf.pages[0]) and letters(SEED) not in all_in(run, "pdf")
    for text in (thing.look, *(each.text for each in hero.spells)):
        assert letters(text) in letters(pdf.pages[1:]) and letters(text) in all_in(run, "md")


@pytest.mark.parametrize(("game", "language"), [("ndd", "da"), ("omen", "en")])
def test_the_largest_town_is_one_page_with_every_price(game, language, printed):
    api = Builder(Settings(language, "letter"), caches=SHARED)
    run = api.generate(game, "town", {"size": "town", "players": True, "count": 2}, seed="market")
    pages = printed(run).pages
    for town, page in zip(run.items, pages, strict=True):
        assert all(letters(ware.name) in letters(page) for shop in town.shops for ware in shop.stock)


def test_the_commands_take_players(builder, refused, tmp_path):
    (tmp_path / "plan.yaml").write_text(f"game: omen\nseed: {SEED}\nsections: [town, npc: soldat]\n")
    written = builder("prep", "plan.yaml", "--players", "--format", "html")
    assert written.code == 0 and "players" in written.out and SEED not in written.out + written.err
    builder("ndd", "npc", "ork", "--out", "ork.yaml")
    assert "nothing for the players" in refused("render", "ork.yaml", "--players")
    builder("ndd", "character", "--blank", "--out", "blank.yaml")
    assert "nothing for the players" in refused("render", "blank.yaml", "--players")
    drawn = builder("omen", "dungeon", "--players", "--rooms", "3", "--seed", SEED, "--format", "svg")
    assert "<svg" in drawn.out and "room-" not in drawn.out and SEED not in drawn.out


def test_new_handouts_tell_the_seed_of_the_game_masters_pages(builder, items):
    made = builder("ndd", "town", "--players", "--format", "json")
    seed = re.search(r"The seed (\S+) gives", made.err)[1]
    assert seed not in made.out
    assert items("ndd", "town", "--seed", seed)[0]["inn"] == json.loads(made.out)["items"][0]["inn"]


def test_a_card_of_house_content_has_its_mark_and_explains_it():
    things = API.open(caster("ndd")).content.magic_items.values()
    thing = next(each for each in things if each.mark)
    run = API.open(API.award([caster("ndd")], items=[thing.name]).run.saved(), players=True)
    cards = html.unescape(render(run, "html").decode()).split('class="card place-')[1:]
    assert any(f"{thing.name}†" in each for each in cards)
    assert all(("†</h3>" in each) == ("†\u00a0husregel" in each) for each in cards if "card-facts" in each)


@pytest.mark.parametrize("kind", ["dungeon", "adventure"])
def test_a_file_with_finds_says_so_and_can_be_had_without(kind, builder, refused):
    made = ("ndd", kind, "--rooms", "12", "--seed", "rich3")
    builder(*made, "--out", "own.yaml")
    whole = builder("render", "own.yaml", "--players", "--format", "json")
    [item] = json.loads(whole.out)["items"]
    finds = [each["text"] for each in item.get("site", item)["finds"]]
    assert finds and "--no-finds" in whole.err
    for command in (made, ("render", "own.yaml")):
        bare = builder(*command, "--players", "--no-finds", "--format", "text")
        assert (bare.code, bare.err) == (0, "")
        assert not any(letters(each) in letters(bare.out) for each in finds)
        assert "Give --players" in refused(*command, "--no-finds")


def test_a_booklet_without_finds_has_no_treasure_either():
    sections = [{"dungeon": {"rooms": 12, "seed": "rich3"}}, "treasure"]
    whole = {"game": "ndd", "sections": sections, "players": True}
    assert API.prep(whole).holds_finds
    for run in (API.prep(whole, no_finds=True), API.prep({**whole, "no_finds": True})):
        assert [each.items[0].finds for each in run.sections] == [[]] and not run.notices()
    validate({**whole, "no_finds": True}, json.loads(schema("plan")))
    own = {**whole, "sections": [sections[0], {"dungeon": {"players": True, "no_finds": True}}]}
    assert not API.prep(own).holds_finds
    with pytest.raises(InputError, match="nothing would be left"):
        API.prep({**whole, "sections": ["treasure"]}, no_finds=True)


@pytest.mark.parametrize(
    ("options", "followed"),
    [
        ([{"rooms": 3}, {"players": True, "rooms": "3"}], 0),
        ([{"players": True}, {"rooms": 3}], 1),
        ([{"players": True, "rooms": 3}, {"rooms": 2}, {"rooms": 3, "title": "Ours"}], 2),
        ([{"rooms": 3}, {"rooms": 3, "called": "Hulen"}, {"players": True, "rooms": 3}], 0),
        ([{"rooms": 3}, {"players": True, "rooms": 2}], None),
        ([{"players": True, "rooms": 2}], None),
    ],
)
def test_a_plans_handout_follows_its_section_or_says_that_it_does_not(options, followed):
    plan = {"game": "ndd", "seed": SEED, "sections": [{"dungeon": each} for each in options]}
    run = API.prep(plan)
    [handout] = (each.items[0] for each in run.sections if each.is_handout)
    for each in (run, API.prep(plan, players=True)):
        assert ("belong to no other section" in str(warnings_of(each))) == (followed is None)
    if followed is not None:
        assert handout.map == run.sections[followed].items[0].players_map


@pytest.mark.parametrize(("game", "layout"), [("ndd", {}), ("omen", {"compact": True})])
def test_a_sheet_with_cards_opens_again(game, layout):
    run = API.open(caster(game), cards=True, fillable=True, **layout)
    [hero], back = run.items, API.load(render(run, "pdf"))
    assert (API.open(back).items, back.warnings) == ([hero], []) and hero.spells
    validate(yaml.safe_load(back.dumps()), json.loads(schema("save")))
    theirs = render(API.open(caster(game), players=True, **layout), "html").count(b'class="card place-')
    for each in (run, API.open(back, players=True)):
        assert render(each, "html").count(b'class="card place-') == theirs >= len(hero.spells)
        assert render(each, "md").decode().count(f"### {hero.spells[0].name}") == 1


@pytest.mark.parametrize("command", [("render",), ("level-up",), ("award", "--gold", "1")])
def test_a_sheets_layout_stays_until_it_is_turned_off(command, builder):
    builder("ndd", "character", "--compact", "--cards", "--out", "hero.yaml")

    def layout(*switches):
        return API.load(builder(*command, "hero.yaml", *switches, "--format", "yaml").out).layout

    assert layout() == ("compact", "cards")
    assert (layout("--no-compact"), layout("--no-cards")) == (("cards",), ("compact",))


def test_switches_that_would_do_nothing_are_refused(builder, refused):
    builder("ndd", "character", "--out", "hero.yaml")
    builder("ndd", "character", "--blank", "--fillable", "--out", "blank.yaml")
    for command in (("ndd", "character"), ("render", "hero.yaml")):
        assert "use --cards" in refused(*command, "--players", "--fillable")
    for switch in ("--players", "--compact", "--cards"):
        assert f"{switch}: This cannot be combined with --blank" in refused(
            "ndd", "character", "--blank", switch
        )
        assert switch in refused("render", "blank.yaml", switch)


def test_markdowns_maps_are_named_and_the_players_can_be_told_apart(builder):
    Path("plan.yaml").write_text("game: ndd\nsections: [dungeon: {rooms: 3}, dungeon: {players: true}]\n")
    told = builder("prep", "plan.yaml", "--out", "night.md").err
    told += builder("ndd", "dungeon", "--rooms", "3", "--players", "--out", "site.md").err
    maps = {each.name: each.read_text() for each in Path().glob("*.svg")}
    assert sorted(each.rpartition("-")[0] for each in maps) == [
        "night-map",
        "night-players-map",
        "site-players-map",
    ]
    assert all(name in told and ("room-" in svg) != ("players" in name) for name, svg in maps.items())
