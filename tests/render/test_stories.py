"""Adventures and towns on paper."""

import re
from dataclasses import replace

import pytest

from builder.api.printouts import page_of
from tests.engine.stories.test_plots import OWN_LANGUAGE, PLOTS


def pages_before(run, html):
    """The rest takes most of the time to set."""
    page = page_of(run)
    start = replace(page, body=page.body[: page.body.index(html)] + "</div></section>")
    return len(run.resources.caches.typesetter.lay_out(start).pages)


@pytest.mark.parametrize(("game", "plot"), PLOTS)
def test_the_summary_takes_one_page_of_the_shorter_paper(made, game, plot):
    for language in (OWN_LANGUAGE[game], "en"):
        run = made(game, "adventure", language=language, paper="letter", plot=plot, rooms=2, party_size=1)
        assert pages_before(run, '<div class="in-town') == 1


@pytest.mark.parametrize("game", OWN_LANGUAGE)
def test_the_largest_town_takes_two_pages_at_most(made, printed, game):
    for seed, language in enumerate((OWN_LANGUAGE[game], "en")):
        pdf = printed(made(game, "town", seed=str(seed), language=language, paper="letter", size="town"))
        assert len(pdf.pages) <= 2 and pdf.strays() == []


@pytest.mark.parametrize("game", OWN_LANGUAGE)
def test_the_summary_gives_the_page_of_each_clue(made, printed, game):
    run = made(game, "adventure", language="en", days=1, rooms=3, party_size=2)
    pdf = printed(run)
    assert pdf.strays() == []
    for clue in run.items[0].clues:
        name, text = (re.sub(r"\s", "", each) for each in (clue.name, clue.text))
        page = int(re.search(rf"{re.escape(name)}\([^)]*p\.(\d+)\)", pdf.pages[0])[1])
        assert text[:25] in pdf.pages[page - 1]
