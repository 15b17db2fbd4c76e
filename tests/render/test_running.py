"""What a game master needs where a fight is: its attacks, its danger and its rules."""

import json
import re

import pytest

from builder.api import render
from builder.render.key_words import with_bold


def text(run):
    return " ".join(render(run, "text").decode().split())


def test_key_words_are_bold_once_as_whole_words_and_text_stays_text():
    told = with_bold("A <b> cradles a small cradle, a cradle and a cradle.", "cradle, small cradle, missing,")
    assert told == "A &lt;b&gt; cradles a <b>small cradle</b>, a <b>cradle</b> and a cradle."


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_a_room_has_its_key_words_its_attacks_and_its_danger(made, game):
    run = made(game, "dungeon", language="en")
    site, parts = run.items[0], re.split(r"\n## \d+\. ", render(run, "md").decode())[1:]
    for room, part in zip(site.rooms, parts, strict=True):
        part = part.partition("\n## ")[0]
        assert all(f"**{each.strip()}**" in part for each in room.place.key_words.split(","))
        assert all(it.name in part for group in room.opponents for it in group.member.attacks)
        assert len(re.findall(r"Danger: (Easy|Fair|Hard|Deadly)\.", part)) == bool(room.opponents)


def test_a_rooms_danger_reaches_the_process_of_a_packs_templates(made, pack):
    [folder] = pack("{}")
    (folder / "templates/shared").mkdir(parents=True)
    (folder / "templates/shared/dungeon.html").write_text('{% include "shipped/shared/dungeon.html" %}')
    assert "Danger: " in text(made("ndd", "dungeon", language="en", rooms=2, packs=[folder]))


@pytest.mark.all_fights
@pytest.mark.parametrize(("game", "name"), [("ndd", "ork"), ("omen", "soldat")])
def test_a_horde_has_a_danger_when_the_party_is_known(made, game, name):
    def peril(count, **party):
        run = made(game, "horde", language="en", name=name, count=count, **party)
        found = json.loads(render(run, "json"))["items"][0]["peril"]
        assert ("The party wins" in text(run)) == bool(found)
        return found and found["danger"]

    assert [peril(1, party_size=4), peril(30, party_size=2)] == ["easy", "deadly"]
    assert [peril(4), peril(201, party_size=4)] == [None, None]


def test_an_ndd_fight_has_the_heroes_figures_and_the_books_initiative_values(made):
    run = made("ndd", "encounter", **{"with": "ork:2"})
    page = text(run)
    assert "Parlay +0, Retræte +2, Team +3, Stunt +4, Udfald +6, Trolddom +7." in page
    assert "Tærskel og sår." in page and "Morale†." in page
    for hero in run.party:
        most = hero.hit_points["total"]
        assert re.search(rf"{hero.name} \(.*?\) {hero.defence['total']} \S+ {most}/{most}", page)


def test_an_omen_fight_lets_the_small_act_first_and_a_horde_with_its_bonus(made):
    """Seven soldiers have Kamp 5 + 6, which no new hero reaches."""
    run = made(
        "omen", "encounter", language="en", party_size=2, **{"with": ["gratroll:1", "soldat:7", "katt:1"]}
    )
    order = re.search(r"Order: (.*?)\. ", text(run))[1].split(" → ")
    assert [each.rpartition(" ")[0] for each in (*order[:2], order[-1])] == ["Cat", "Soldier", "Grey troll"]
