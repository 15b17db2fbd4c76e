from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from markupsafe import Markup

from builder.api import generate, render
from builder.api.printouts import as_text
from builder.render.filters import markdown, parts, portions

TABLE = "<table><tr><th>Roll</th><th>Result</th></tr><tr><td>10</td><td>a | b</td></tr></table>"


def test_a_table_is_aligned_in_text_and_piped_in_markdown():
    assert as_text(TABLE) == "Roll  Result\n----  ------\n  10  a | b\n"
    assert as_text(TABLE, "md") == "| Roll | Result |\n| --- | --- |\n| 10 | a \\| b |\n"


def test_what_is_only_for_paper_is_left_out():
    assert as_text('<p>Wounds <span class="ticks paper">□□</span></p><svg><text>1</text></svg>') == "Wounds\n"


def test_terminal_codes_are_defused():
    assert as_text("<p>\x1b[2Ja\x07\x9b</p>") == "\ufffd[2Ja\ufffd\ufffd\n"


def test_text_wraps_only_when_given_a_width():
    html = "<ul><li>" + "word " * 30 + "</li></ul>"
    assert as_text(html).count("\n") == 1
    assert max(map(len, as_text(html, width=40).splitlines())) <= 40


@given(st.text("ab 1.)-+*_`[]<>#|&;!\\~=", min_size=1, max_size=30).filter(str.strip))
def test_any_text_is_still_that_text_when_the_markdown_is_read(text):
    read = MarkdownIt().enable("strikethrough").render(as_text(Markup("<p>{}</p>").format(text), "md"))
    assert read.count("<") == 2
    assert Markup(read).striptags() == " ".join(text.split())


def test_notes_keep_emphasis_but_no_html_link_or_image():
    html = markdown("**a** <i>b</i> ![c](file:///d)")
    assert html.strip() == "<p><strong>a</strong> &lt;i&gt;b&lt;/i&gt; ![c](file:///d)</p>"


def test_parts_read_as_a_sum():
    stat = {"parts": [{"label": name, "value": n} for name, n in (("base", 10), ("shield", 0), ("DEX", -1))]}
    assert parts(stat).replace("\u00a0", " ") == "10 base − 1 DEX"


def test_a_paragraph_longer_than_a_card_loses_no_word():
    words = [f"w{n}" for n in range(900)]
    cards = portions(f"<p>{' '.join(words)}</p>", 60, 20, 30)
    assert len(cards) > 2
    assert " ".join(card.replace("</p>", " ").striptags() for card in cards).split() == words


def test_the_odds_chart_has_the_longest_bar_at_seven():
    lines = render(generate(None, "roll", {"dice": "2d6", "odds": True}), "text").decode().splitlines()
    assert max(lines, key=lambda line: line.count("█")).split()[:3] == ["7", "16.67%", "58.33%"]
