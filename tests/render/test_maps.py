"""A region's map, and what the players' one leaves out."""

import io
import json
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from builder.api import Builder, InputError, Region, Settings, generate, render
from builder.api.regions.editing import with_answers
from builder.api.resources import SHARED
from builder.api.screens import Screen

API = Builder(Settings("en"), caches=SHARED)
SEED = "theseedoftheland"


def are_apart(one, other):
    """Two convex shapes are, if a line along some side has one on each side of it."""
    for (x, y), (to_x, to_y) in (*pairwise([*one, one[0]]), *pairwise([*other, other[0]])):
        first, second = ([(to_y - y) * a - (to_x - x) * b for a, b in shape] for shape in (one, other))
        if max(first) <= min(second) or max(second) <= min(first):
            return True
    return False


def box(x, y, across, down):
    return [(x - across, y - down), (x + across, y - down), (x + across, y + down), (x - across, y + down)]


def assert_is_legible(chart):
    names = [each.corners for each in chart.labels]
    others = [box(*each.at, 3 * each.size, 3 * each.size) for each in chart.markers]
    others += [box(*at, 2.7, 0.7) for _, at in chart.numbers]
    assert all(
        0 <= x <= chart.sheet.width and 0 <= y <= chart.sheet.height for each in names for x, y in each
    )
    assert all(are_apart(*pair) for pair in combinations(names, 2))
    assert all(are_apart(name, other) for name in names for other in others)


@settings(max_examples=12)
@given(
    st.sampled_from(["ndd", "omen"]),
    st.integers(0, 10**6),
    st.integers(4, 22),
    st.integers(4, 16),
    st.booleans(),
)
def test_no_name_covers_another_or_leaves_the_map(game, seed, columns, rows, in_english):
    options, language = {"size": f"{columns}x{rows}"}, Settings("en" if in_english else None)
    run = generate(game, "region", options, seed=str(seed), settings=language)
    assert_is_legible(Screen(run.resources, game).atlas(run.items[0]).page())


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_a_usual_map_names_every_town_and_site(game):
    for seed in "abcd":
        run = API.generate(game, "region", seed=seed).built()
        [region] = run.items_of(Region)
        chart = Screen(API, game).atlas(region).page()
        assert {it.name for it in region.places} <= {" ".join(each.lines) for each in chart.labels}
        assert region.by_hex.keys() <= {each.id for each, _ in chart.numbers}
        key = Screen(API, game).atlas(region).key(run.content)
        [landmark] = [each for each in key if each.what == "landmark"]
        assert landmark.parts in [each.parts for each in chart.markers if each.place.kind == "landmark"]


def test_very_long_names_are_cut_to_fit():
    save = API.generate("ndd", "region", seed="a").built().saved()
    names = {"town-1/called": "W" * 200, "site-1/called": "Hall of " * 25, "town-2/called": "東京 🐉\x01"}
    run = API.open(with_answers(save, {**names, "called": "M" * 200}))
    assert_is_legible(Screen(API, "ndd").atlas(run.items[0]).page())
    assert "WWW…" in "".join(ElementTree.fromstring(render(run, "svg")).itertext())


def test_the_printed_names_are_as_wide_as_they_were_reckoned(made, printed):
    run = made("omen", "region", paper="letter")
    pdf, chart = printed(run), Screen(run.resources, "omen").atlas(run.items[0]).page()
    letters, points_a_unit = pdf.letters(0), 0.933 * 72 / 25.4
    assert not pdf.strays() and min(each["size"] for each in letters if each["upright"]) > 7.9
    assert run.items[0].feud.name.replace(" ", "") in pdf.pages[1]
    for label in (each for each in chart.labels if not each.angle and len(each.lines) == 1):
        text = label.lines[0].replace(" ", "")
        if (first := "".join(each["text"][0] for each in letters).find(text)) >= 0:
            width = letters[first + len(text) - 1]["x1"] - letters[first]["x0"]
            assert 0.9 < width / points_a_unit / label.width < 1.02, text


def test_a_large_region_has_sheets_that_cover_every_hex():
    [region] = API.generate("ndd", "region", {"size": "18x5"}, seed="a").items_of(Region)
    sheets = Screen(API, "ndd").atlas(region).sheets()
    assert {key for each in sheets for key in each.sheet.hexes} == region.by_id.keys()


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_nothing_hidden_is_in_the_players_files(game, printed):
    save = API.generate(game, "region", seed=SEED).built().saved()
    save = with_answers(save, {"town-1/note": "Themayorisaghoul", "hex-0101/note": "Themayorisaghoul"})
    [region], players = API.open(save).items_of(Region), API.open(save, players=True)
    secrets = [SEED, "Themayorisaghoul", region.feud.name, *(it.name for it in region.powers)]
    secrets += [it.name for it in (*region.places, *region.landmarks) if it.hidden]
    secrets += [it.seed for it in region.places] + [it.occupants.text[:30] for it in region.sites]
    secrets += [it.name for it in region.features if not any(region.by_id[key].seen for key in it.hexes)]
    pdf = printed(players)
    assert region.towns[0].name in pdf and [each for each in secrets if each in pdf] == []
    assert not PdfReader(io.BytesIO(pdf.data)).attachments
    for wanted in ("svg", "json", "html", "md"):
        text = render(players, wanted).decode()
        assert region.towns[0].name in text and [each for each in secrets if each in text] == [], wanted
    [known] = json.loads(render(players, "json"))["items"]
    assert {it["landscape"] for it in known["hexes"] if it["terrain"] == "unknown"} == {None}
    with pytest.raises(InputError, match="every secret"):
        render(players, "yaml")
    with pytest.raises(InputError):
        API.load(pdf.data)


def test_what_is_hidden_leaves_no_trace_on_the_players_map():
    run = API.generate("ndd", "region", seed=SEED).built()
    [region], save = run.items_of(Region), run.saved()
    unknown = [
        it for it in region.hexes if not it.seen and it.id not in region.by_hex and it.landscape != "lake"
    ]
    site, spots = (
        next(it for it in region.sites if it.hidden),
        [it for it in unknown if it.landscape == "forest"],
    )
    other = with_answers(save, {f"{site.id}/hex": unknown[0].id, f"hex-{spots[-1].id}/landscape": "marsh"})
    ours, theirs = (API.open(each, players=True, seed=seed) for each, seed in ((save, "a"), (other, "b")))
    assert render(ours, "svg") == render(theirs, "svg") and render(ours, "json") == render(theirs, "json")


def test_the_players_file_is_not_named_by_its_seed(builder):
    written = builder("ndd", "region", "--players", "--seed", SEED, "--size", "5x5", "--format", "html")
    assert "players" in written.out and SEED not in written.out + written.err
