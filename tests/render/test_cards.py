from dataclasses import replace

import pytest
from markupsafe import Markup

from builder.api.printouts import as_text, page_of, renderer_for
from builder.engine.cards import Card
from builder.render.portions import portions

MM = 96 / 25.4


def card(title="Titel", text="", facts="", owner=""):
    return {"title": title, "facts": facts, "text": Markup(text), "sign": "spell", "owner": owner}


def laid_out(run, cards, macros="cards"):
    """Each page's cards."""
    page = replace(page_of(run), body=str(renderer_for(run).macros(macros).deck(cards)))
    pages = run.resources.caches.typesetter.lay_out(page).pages
    return [of_class(each._page_box, "card") for each in pages]


def of_class(box, name):
    boxes = (getattr(each, "_box", each) for each in box.descendants(placeholders=True))
    blocks = (each for each in boxes if type(each).__name__ == "BlockBox")
    return [each for each in blocks if name in each.element.get("class", "").split()]


def texts(box):
    return [each for each in box.descendants(placeholders=True) if type(each).__name__ == "TextBox"]


def assert_holds_its_text(box):
    [face], [foot] = of_class(box, "card-face"), of_class(box, "card-foot")
    words = "".join(each.text for each in texts(face))[:60]
    assert face.position_y + face.height <= foot.position_y + 0.6 * MM, words
    assert foot.height < 4 * MM, words
    for each in texts(face):
        assert each.position_x + each.width <= face.position_x + face.width + 1, words
        assert each.style["font_size"] >= 8 * 96 / 72


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_page_has_nine_playing_cards(made, paper):
    pages = laid_out(made("ndd", "treasure", paper=paper), [card()] * 19)
    assert list(map(len, pages)) == [9, 9, 1]
    first, fifth = pages[0][0], pages[0][4]
    assert (fifth.position_x - first.position_x) / MM == pytest.approx(63)
    assert (fifth.position_y - first.position_y) / MM == pytest.approx(88)


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_whatever_a_pack_writes_stays_on_the_cards(made, game):
    words = [f"Wæ{nth}" for nth in range(400)]
    awkward = [
        card(text=f"<p><b>{' '.join(words)}</b></p>", owner="Åse " * 40),
        card("Overordentlig " * 30, "<p>kort</p>" * 30, facts="meget langt " * 60),
        card("M" * 35, f"<p>{'W' * 900}</p><p>{'linje<br>' * 30}</p>"),
        card(text="uden afsnit " * 100),
    ]
    cards = [each for page in laid_out(made(game, "treasure"), awkward) for each in page]
    for each in cards:
        assert_holds_its_text(each)
    printed = " ".join(text.text for each in cards for text in texts(each)).split()
    assert [each for each in printed if each.startswith("Wæ")] == words
    assert [printed.count(each) for each in ("kort", "langt", "linje", "afsnit")] == [30, 60, 30, 100]


@pytest.mark.parametrize(("game", "language"), [("ndd", "da"), ("ndd", "en"), ("omen", "sv"), ("omen", "en")])
def test_every_spell_and_magic_item_fits_on_one_card(made, game, language):
    run = made(game, "treasure", language=language)
    cards = [Card("spell", each, "Åse") for each in run.content.spells.values()]
    cards += [Card("magic_item", each) for each in run.content.magic_items.values()]
    boxes = [each for page in laid_out(run, cards, "parts-players") for each in page]
    assert len(boxes) == len(cards)
    for each in boxes:
        assert_holds_its_text(each)


def test_emphasis_goes_on_over_a_cut():
    first, second = portions("<p>one <i>two &amp; three</i></p>", 9, 1, 1)
    assert (first, second) == ("<p>one <i>two &amp;</i></p>", "<p><i>three</i></p>")


def test_in_text_a_card_is_an_entry(made):
    deck = renderer_for(made("ndd", "treasure"), plain=True).macros("cards").deck
    html = deck([card("Lys", "<p>Det lyser.</p>", "1 time", "Bo")])
    assert as_text(html, "md") == "### Lys · Bo\n\n*1 time*\n\nDet lyser.\n"


def test_a_card_ends_with_a_sentence_where_it_can():
    first, second = portions("<p><i>One two. Three four five six</i></p>", 14, 1, 9)
    assert (first, second) == ("<p><i>One two.</i></p>", "<p><i>Three four five six</i></p>")


def test_only_what_is_still_to_be_found_is_to_be_kept_back(made):
    run = made("ndd", "treasure")
    pages = renderer_for(run).macros("parts-players")
    cards = [Card("magic_item", each) for each in list(run.content.magic_items.values())[:10]]
    assert pages.finds(cards).count("til tingene er fundet") == 2
    assert "til tingene er fundet" not in pages.own_cards(cards)
