"""A booklet's sections, and the encounter editor."""

import json

import pytest

from tests.web.evening import OPPONENTS
from tests.web.visiting import said


@pytest.fixture
def saved(master, api):
    return lambda page: api.load(master.get(f"{page.path}/as/yaml").data)


def opponents(save):
    return {key: int(count) for key, count in save.items[0].at("opponents").items()}


def arrange(master, page, number, **fields):
    return master.submit(page, f"/booklets/{page.id}/sections/{number}", **fields)


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_sections_are_added_moved_and_removed(master, saved, game, builder, folder):
    page = master.post(f"/booklets/new/{game}", title="Tonight", text="It begins.", party_size=2)
    form = master.get(f"/prepare/{game}/npc?booklet={page.id}")
    master.submit(form, form.path, name=OPPONENTS[game])
    roll = master.post(f"/prepare/{game}/roll", dice="10d100")
    page = master.post("/booklets/add", booklet=page.id, result=roll.id)

    def sections():
        return [(each.kind, [it.values for it in each.items]) for each in saved(page).sections]

    notes, person, rolled = sections()
    assert [notes[0], person[0], rolled] == ["notes", "npc", ("roll", [saved(roll).items[0].values])]
    page = arrange(master, page, 3, do="up")
    assert sections() == [notes, rolled, person]
    page = arrange(master, page, 1, do="down")
    assert sections() == [rolled, notes, person]
    page = arrange(master, page, 2, do="remove")
    assert sections() == [rolled, person]
    page = master.submit(page, f"{page.path}/undo")
    assert sections() == [rolled, notes, person]
    page = arrange(master, page, 3, title="The guard")
    assert saved(page).sections[2].title == "The guard"
    [file] = folder.glob("*.yaml")
    ours = master.get(f"{page.path}/as/json").text
    assert json.loads(builder("render", file, "--format", "json", "--lang", "en").out) == json.loads(ours)


def test_a_section_goes_nowhere_that_it_cannot(master, saved):
    page = master.post("/booklets/new/ndd", title="Tonight", party_size=1)
    before = saved(page).dumps()
    for number, do in ((1, "up"), (1, "down"), (1, "remove"), (0, "remove"), (2, "remove")):
        assert master.refused(f"/booklets/{page.id}/sections/{number}", do=do)
    other = master.post("/prepare/omen/npc", name="soldat")
    assert "Omen" in master.refused("/booklets/add", booklet=page.id, result=other.id)
    assert saved(page).dumps() == before


def test_only_a_booklet_takes_sections(master, saved):
    first, second = (master.post("/prepare/ndd/treasure") for _ in range(2))
    before = saved(first).dumps()
    assert master.refused("/booklets/add", booklet=first.id, result=second.id)
    assert saved(first).dumps() == before


def test_a_stale_tab_cannot_remove_the_wrong_section(master, saved):
    booklet = master.post("/booklets/new/ndd", title="Tonight", party_size=1)
    stale = master.post("/prepare/ndd/treasure", booklet=booklet.id)
    arrange(master, stale, 2, do="up")
    url = f"/booklets/{booklet.id}/sections/2"
    assert said("changed_elsewhere") in master.refused(url, **stale.form(url), do="remove")
    assert [each.kind for each in saved(booklet).sections] == ["treasure", "recap"]


@pytest.mark.parametrize(("game", "other", "rank"), [("ndd", "troldfolk", 2), ("omen", "bonde", 20)])
def test_the_encounter_editors_counts_add_up(master, saved, game, other, rank):
    who = OPPONENTS[game]
    page = master.post(f"/prepare/{game}/encounter", party_size=1, seed="test", **{"who-1": who, "many-1": 2})
    url = f"{page.path}/opponents"
    for fields, lineup in (
        ({"change": f"{who} 1"}, {who: 3}),
        ({"who": other, "rank": rank}, {who: 3, f"{other}@{rank}": 1}),
        ({"who": who}, {who: 4, f"{other}@{rank}": 1}),
        ({"change": f"{other}@{rank} -1"}, {who: 4}),
        ({"change": f"{who} -3"}, {who: 1}),
    ):
        page = master.submit(page, url, **fields)
        assert opponents(saved(page)) == lineup
        assert set(page.values("change")) == {f"{key} {by}" for key in lineup for by in (1, -1)}
    for fields in ({"change": f"{who} -1"}, {"change": f"{who} 200"}, {"who": "nobody"}, {}):
        assert master.refused(url, item=1, **fields)
    assert opponents(saved(page)) == {who: 1}


@pytest.mark.all_fights
def test_the_danger_follows_the_opponents(master):
    page = master.post("/prepare/ndd/encounter", party_size=6, party_level=5, **{"who-1": "ork", "many-1": 1})

    def danger():
        scale = next(each for each in page.tree.all("ol") if "danger" in each.classes)
        return ["now" in each.classes for each in scale.all("li")]

    assert danger()[0]
    page = master.submit(page, f"{page.path}/opponents", change="ork 99")
    assert danger()[-1]


def test_a_booklets_sheets_can_be_compact(master, saved):
    booklet = master.post("/booklets/new/ndd", title="Tonight", party_size=1)
    assert 'name="compact"' not in master.get("/prepare/ndd/character").text
    form = master.get(f"/prepare/ndd/character?booklet={booklet.id}")
    assert 'name="compact"' in form.text
    master.submit(form, form.path, compact="on")
    assert saved(booklet).sections[-1].layout == ("compact",)
