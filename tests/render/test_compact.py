"""One page a hero, whatever they own, and no text lost."""

import json
import re

import pytest

from builder.api import Save, Settings, open_run, render
from builder.api.printouts import page_of
from builder.render.alike import merged
from tests.render.conftest import squeezed
from tests.viewers import fill_in

HEAD = "format_version: 1\ngame: {}\nkind: character\nseed: much\nlayout: [compact, fillable]\nitems:\n- "
LONG_NAME = ("Åsa Þórsdóttir Margrethe " * 8).strip()
NOTES = "\n".join(f"Line {nth} of what happened on the way to Hedeby." for nth in range(40))


def laid_out(run):
    """The text of each sheet's page, and that of all cards. No sheet may pass its page."""
    sheets, cards = [], ""
    for page in run.resources.caches.typesetter.lay_out(page_of(run)).pages:
        area = page._page_box
        boxes = list(area.descendants(placeholders=True))
        texts = [box for box in boxes if hasattr(box, "text") and box.style["visibility"] == "visible"]
        text = squeezed("".join(box.text for box in texts))
        if any(box.element is not None and box.element.get("class") == "deck" for box in boxes):
            cards += text
            continue
        assert not cards, "The cards follow all the sheets."
        assert min(box.style["font_size"] for box in texts) >= 8 * 4 / 3 - 0.01
        assert max(box.position_x + box.width for box in texts) <= area.content_box_x() + area.width + 1
        sheets.append(text)
    return sheets, cards


def rules_of(hero, these):
    if hasattr(hero, "features"):
        return [*(each for each in hero.features if not each.superseded), *hero.spells]
    return [*hero.talents, *merged(hero.skills, these), *hero.spells]


def is_on(text, *places):
    """Whole, or in two parts where a card ends."""

    def has(words):
        return any(squeezed("".join(words)) in place for place in places)

    words = text.split()
    return has(words) or any(has(words[:nth]) and has(words[nth:]) for nth in range(3, len(words) - 2))


def saved(game, paper="letter", **answers):
    return open_run(Save.loads(HEAD.format(game) + json.dumps(answers)), Settings(paper=paper))


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ndd", {"level": 10, "count": 7, "paper": "letter", "fillable": True}),
        ("ndd", {"level": 6, "count": 2, "language": "en", "class": "troldfolk"}),
        ("omen", {"ep": 100, "count": 2, "paper": "letter", "language": "en"}),
        ("omen", {"ep": 100, "archetype": "sejdare", "size": 3}),
    ],
)
def test_a_veteran_is_one_page_with_the_other_texts_on_cards(made, game, options):
    run = made(game, "character", compact=True, **options)
    sheets, cards = laid_out(run)
    assert len(sheets) == len(run.items)
    for hero, sheet in zip(run.items, sheets, strict=True):
        rules = rules_of(hero, "these" if options.get("language") else "dessa")
        assert [each.name for each in (hero, *rules, *hero.gear) if squeezed(each.name) not in sheet] == []
        texts = [getattr(each, "short", each.text) for each in (*rules, *hero.gear)]
        assert [each for each in texts if not is_on(each, sheet, cards)] == []


@pytest.mark.parametrize(("game", "count"), [("ndd", 7), ("omen", 10)])
def test_a_starting_hero_needs_no_cards(made, game, count):
    html = page_of(made(game, "character", compact=True, paper="letter", count=count)).body
    assert (html.count('class="sheet compact"'), html.count('class="deck"')) == (count, 0)


@pytest.mark.parametrize(
    ("game", "rank", "shelves"),
    [
        ("ndd", {"level": 10, "class": "troldfolk"}, "weapons magic_items"),
        ("omen", {"ep": 100}, "weapons gear"),
    ],
)
def test_a_long_name_much_gear_and_long_notes_are_one_page_too(made, game, rank, shelves):
    content = made(game, "reference").content
    things = [each for shelf in shelves.split() for each in getattr(content, shelf).values()]
    loot = [each.id for each in things if not getattr(each, "natural", False)][:45]
    run = saved(game, name=LONG_NAME, notes=NOTES, look="Tall and grey. " * 30, loot=loot, **rank)
    [sheet], cards = laid_out(run)
    assert squeezed(LONG_NAME) in sheet
    assert all(is_on(line, cards) for line in NOTES.splitlines())
    words = [text for each in run.items[0].gear for text in (each.name, each.text)]
    assert [each for each in words if not is_on(each, sheet, cards)] == []


@pytest.mark.parametrize(
    ("before", "typed_into"), [("Old", "notes"), (NOTES, "new-notes")], ids=["short", "long"]
)
def test_a_filled_in_sheet_is_read_back(tmp_path, before, typed_into):
    file = tmp_path / "hero.pdf"
    file.write_bytes(render(saved("ndd", notes=before, level=2, **{"class": "troldfolk"}), "pdf"))
    fill_in(file, {"0-1:gold": "77", "0-1:hit-points": "3", "0-1:slot-1-1": True, f"0-1:{typed_into}": "New"})
    back = open_run(file)
    [hero] = back.items
    assert (hero.gold, hero.state.hit_points, hero.state.spent_slots[0]) == (77, 3, 1)
    assert hero.play.notes == ("New" if typed_into == "notes" else f"{NOTES}\nNew")
    assert (back.save.warnings, "compact" in back.save.layout) == ([], True)


@pytest.mark.parametrize("command", [("render",), ("level-up",), ("award", "--gold", 5)])
def test_each_command_adds_the_layout_to_the_one_that_the_file_has(builder, command):
    builder("ndd", "character", "--fillable", "--out", "hero.yaml")
    save = builder(command[0], "hero.yaml", *command[1:], "--compact", "--format", "yaml").out
    assert Save.loads(save).layout == ("fillable", "compact")


def test_it_is_only_for_sheets(builder, refused):
    builder("ndd", "treasure", "--out", "hoard.yaml")
    assert "--compact: This is for character sheets" in refused("render", "hoard.yaml", "--compact")


def test_like_rules_are_one_entry(made):
    skills = made("omen", "reference").content.skills
    keys = ("ytlig-kunskap-vend", "fordjupad-kunskap-vend", "ytlig-kunskap-orun", "ytlig-kunskap-extrakt")
    both, *others = merged([skills[key] for key in keys], "dessa")
    assert both.name == "Ytlig kunskap (Vend, Orun)"
    assert both.text == "Information om dessa: +3 Motstånd i stället för +9."
    assert others == [skills[keys[1]], skills[keys[3]]]


def test_the_table_shares_one_card_of_actions_and_columns_say_what_goes_on(made):
    html = page_of(made("omen", "character", compact=True, paper="letter", ep=100, count=3)).body
    assert html.count("<h3>Handlingar</h3>") == 1
    columns = re.findall(r"<td>\s*(<\w+)", "".join(re.findall(r'(?s)"layout lists.*?</table>', html)))
    assert columns == ["<h2"] * 9
    assert "&amp;nbsp;" not in html


def test_a_strength_is_set_apart_from_its_slots(made):
    run = made("ndd", "character", compact=True, level=2, **{"class": "troldfolk"})
    assert f"<b>Styrke 1:</b> {run.items[0].spell_slots[0]} pr. dag" in page_of(run).body
