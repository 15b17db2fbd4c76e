"""Making up pages from HTML of our own, in which the height of each part is known."""

import pytest

from builder.api import Builder, generate
from builder.api.printouts import page_of
from builder.api.resources import SHARED
from builder.render.pages import Page
from tests.render.laid_out import Page as LaidPage

API = Builder(caches=SHARED)


def part(name, height, classes="whole"):
    return f'<div class="{classes}" id="{name}" style="height: {height}mm">{name}</div>'


def link(to):
    return f'<p>See<a class="page" href="#{to}" data-word=" p."></a></p>'


@pytest.fixture(scope="module")
def lay_out():
    """On A4, where a page has room for 269 mm."""
    css = page_of(generate("ndd", "treasure", {}, seed="a")).css

    def pages(*body):
        document = API.caches.typesetter.lay_out(Page("", "en", "".join(body), css))
        return [LaidPage(*each) for each in enumerate(document.pages, 1)]

    return pages


def words(pages):
    return [each.text.split() for each in pages]


def test_what_is_a_little_more_than_a_page_is_shared_between_two(lay_out):
    pages = lay_out(link("z"), *(part(name, 50) for name in "abcdef"), part("z", 250))
    assert words(pages) == [["See", "p.", "3", *"abc"], [*"def"], ["z"]]


def test_a_link_to_its_own_page_or_to_nothing_has_no_number(lay_out):
    assert words(lay_out(link("a"), link("nowhere"), part("a", 20))) == [["See", "See", "a"]]


def test_a_heading_goes_with_what_it_heads(lay_out):
    pages = lay_out(link("b"), part("a", 235), "<h3>Head</h3>", part("b", 100))
    assert words(pages)[1] == ["Head", "b"]


def test_columns_are_level_and_read_down_the_first(lay_out):
    [page] = lay_out('<div class="columns">', *(part(name, 40) for name in "abcd"), "</div>")
    a, b, c, d = page.marks
    assert words([page]) == [[*"abcd"]]
    assert a.left == b.left < c.left == d.left and (a.top, b.top) == (c.top, d.top)


def test_a_list_counts_on_in_the_next_column_and_a_table_has_its_head_again(lay_out):
    items = "".join(f"<li>{name}</li>" for name in "abcd")
    rows = "".join(f"<tr><td>{name}</td></tr>" for name in "wxyz")
    table = f"<table><thead><tr><th>Head</th></tr></thead>{rows}</table>"
    [page] = lay_out(f'<div class="columns"><ol>{items}</ol></div><div class="columns">{table}</div>')
    assert " ".join(page.text.split()) == "1. a 2. b 3. c 4. d Head w x Head y z"


def test_html_that_leaves_an_element_open_is_printed_whole(lay_out):
    assert words(lay_out('<div class="columns"><p>a<p>b</div>', link("a"))) == [["a", "b", "See"]]
