"""A hero as a link: the format, links as people pass them on, and the commands."""

import random
import re
import textwrap
import zlib
from base64 import b32decode
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

import pytest
from PIL import Image

from builder.api import Builder, InputError, Save
from builder.api.links import read_site
from builder.api.resources import SHARED
from builder.base import limits
from builder.engine.links import fragment_of
from builder.engine.seen import Seen

FIXTURES = Path(__file__).parents[1] / "fixtures" / "link-1"
SITE = "https://example.org/saga/"
LINK, OMEN_LINK = ((FIXTURES / f"{game}.txt").read_text().strip() for game in ("ndd", "omen"))
SAVE = (FIXTURES / "ndd.yaml").read_text(encoding="utf-8")
API = Builder(caches=SHARED)

PASSED_ON = {
    "a full stop": f"{LINK}.",
    "a message round it": f"Her er Åse: {LINK} Vi ses på fredag, 100% sikkert",
    "no space after it": f"{LINK}thanks",
    "wrapped": "\r\n".join(textwrap.wrap(LINK, 72)),
    "wrapped in the mark": LINK.replace("#hero=1.", "#hero\n=\n1.\n"),
    "quoted in a reply": "\n".join(f"> {line}" for line in textwrap.wrap(LINK, 60)),
    "in brackets": f"(<{LINK}>)",
    "in Markdown": f"[{LINK}]({LINK})",
    "shown short beside it": f"{LINK[:60]}… <{LINK}>",
    "percent-encoded": quote(LINK, safe=""),
    "in a mail service's link": f"https://example.com/?url={quote(quote(LINK, safe=''))}&data=05%7C02",
    "with tracking": f"{LINK.replace('#', '?fbclid=Ab3#')}&utm_source=chat",
    "in small letters": LINK.lower(),
    "with unseen breaks": "\u200b".join(textwrap.wrap(LINK, 50)).replace("Q", "Q\u00ad"),
    "without a site": LINK.removeprefix(SITE),
}
REFUSED = {
    "nothing": ("", "no link"),
    "the site alone": (SITE, "no link"),
    "cut off": (LINK[:300], "cut short"),
    "the last letters lost": (LINK[:-2], "cut short"),
    "cut off, with words after": (f"{LINK[:-40]} and so on" * 2, "cut short"),
    "only the mark": (f"{SITE}#hero=", "cut short"),
    "a letter changed": (LINK[:200] + "AB"[LINK[200] == "A"] + LINK[201:], "damaged"),
    "a later version": (LINK.replace("=1.", "=2."), "version 2.*Upgrade"),
    "a later save": (fragment_of(SAVE.replace("version: 1", "version: 2")), "version 2.*Upgrade"),
    "two heroes' links": (f"{LINK} {OMEN_LINK}", "several links"),
    "a bomb": (fragment_of(" " * 4 * limits.FILE_BYTES), "limit of 5 MB"),
    "nested too deep": (fragment_of("[" * 100), "deeper"),
    "no save": (fragment_of("Good evening"), "other than one hero"),
    "a plan": (fragment_of("game: ndd\nsections: [{character: {}}]"), "other than one hero"),
    "a treasure": (fragment_of(SAVE.replace("kind: character", "kind: treasure")), "other than one hero"),
    "a party": (fragment_of(SAVE + "- name: Bo\n"), "other than one hero"),
    "a damaged history": (fragment_of(SAVE + "history: 0a1b-12\n"), "history is damaged"),
    "a missing pack": (fragment_of(SAVE + "packs: [ours]\n"), "pack 'ours'"),
    "a picture that is a path": (fragment_of(SAVE + "  picture: /etc/me.jpg\n"), "data URL"),
}


@pytest.mark.parametrize(("game", "name", "wounds"), [("ndd", "Åse Ravn", 2), ("omen", "Sölve Järn", 3)])
def test_a_released_link_opens(game, name, wounds):
    save = API.load_link((FIXTURES / f"{game}.txt").read_text())
    [hero] = API.open(save).items
    assert save == Save.loads((FIXTURES / f"{game}.yaml").read_bytes())
    assert (hero.name, hero.play.notes) == (name, "Skylder 12 til mølleren.\nSe #2: 100 %")
    assert (hero.state.hit_points if game == "ndd" else hero.state.skada) == wounds


def test_a_link_is_as_documented_and_has_no_secret():
    save = replace(Save.loads(SAVE), seed="ofthebooklet", title="Secret", seen=Seen({"names": ("ghoul",)}))
    letters = re.fullmatch(rf"{SITE}#hero=1\.([A-Z2-7]+)", API.link(save, SITE).text)[1]
    text = zlib.decompress(b32decode(letters + "=" * (-len(letters) % 8))).decode()
    assert text == SAVE.partition("\n")[2]


@pytest.mark.parametrize("how", PASSED_ON)
def test_a_link_opens_however_it_was_passed_on(how):
    assert API.load_link(PASSED_ON[how]).dumps() == SAVE


@pytest.mark.parametrize("what", REFUSED)
def test_a_bad_link_is_refused_with_its_reason(what):
    text, reason = REFUSED[what]
    with pytest.raises(InputError, match=reason) as refusal:
        API.open(API.load_link(text)).built()
    assert len(str(refusal.value)) < 300


def test_a_link_in_a_heros_notes_is_only_text():
    save = API.with_answer(Save.loads(SAVE), "notes", OMEN_LINK)
    assert API.load(save.dumps()) == save == API.load_link(API.link(save).text)


def test_the_code_leaves_the_picture_out_and_has_a_limit():
    Image.new("RGB", (60, 60), "red").save(picture := BytesIO(), "PNG")
    save = API.with_picture(Save.loads(SAVE), picture.getvalue())
    link = API.link(save, SITE)
    assert API.load_link(link.text) == save and API.load_link(link.short).dumps() == SAVE
    assert link.code() == API.link(Save.loads(SAVE), SITE).code()
    for size in (1_000, 4_000):
        notes = random.Random(0).randbytes(size).hex()
        assert API.link(API.with_answer(save, "notes", notes), SITE).code() is None


def test_the_highest_hero_fits_a_code():
    assert API.link(API.generate("omen", "character", {"ep": 100}, seed="a").save, SITE).code()


def test_a_sites_address_is_taken_as_it_is_typed():
    for typed in (
        "example.org/saga",
        f" {SITE} ",
        f"{SITE}?key=secret#top",
        "https://me:pw@example.org/saga",
    ):
        assert read_site(typed) == SITE
    assert read_site("http://blåbær.example/på") == "http://xn--blbr-roah.example/p%C3%A5/"
    for typed in ("javascript:alert(1)", "file:///saga", "our site", "https://", "https://[", "a..b"):
        with pytest.raises(InputError, match="not the address"):
            read_site(typed)


def test_the_command_prints_a_link_and_writes_its_code(builder, refused):
    made = builder("link", FIXTURES / "ndd.yaml", "--site", SITE, "--qr", "code.png")
    assert made.out.startswith(f"{SITE}#hero=1.") and API.load_link(made.out).dumps() == SAVE
    assert Image.open("code.png").width > 600
    assert builder("link", LINK).out.startswith("#hero=1.")
    assert "--force" in refused("link", LINK, "--site", SITE, "--qr", "code.png")
    assert "--site" in refused("link", LINK, "--qr", "other.png")
    assert ".svg" in refused("link", LINK, "--site", SITE, "--qr", "code.jpg")
    builder("ndd", "character", "--count", "2", "--out", "party.yaml")
    builder("ndd", "treasure", "--out", "loot.yaml")
    assert "FILE#name" in refused("link", "party.yaml") and builder("link", "party.yaml#2").code == 0
    assert "Only a hero" in refused("link", "loot.yaml")


def test_a_link_serves_wherever_a_heros_file_does(builder, items, refused):
    Path("link.txt").write_text(LINK, encoding="utf-16")
    assert items("render", LINK) == items("render", FIXTURES / "ndd.yaml") == items("render", "link.txt")
    assert items("level-up", LINK)[0]["level"] == 4
    assert items("award", LINK, "--gold", "1")[0]["name"] == "Åse Ravn"
    assert items("reroll", LINK, "look")[0]["name"] == "Åse Ravn"
    assert "Åse Ravn" in str(items("ndd", "travel", "--route", "1 known", "--party", LINK))
    assert "Åse Ravn" in str(items("ndd", "npc", LINK))
    Path("plan.yaml").write_text(f"game: ndd\nparty: ['{LINK}']\nsections: [{{travel: {{route: 1 known}}}}]")
    assert "Åse Ravn" in str(items("prep", "plan.yaml"))
    builder("campaign", "new", "ours.saga", "--game", "ndd")
    assert "Åse Ravn" in builder("campaign", "add", "ours.saga", LINK).out
    assert "--replace" in refused("campaign", "add", "ours.saga", LINK)
    assert refused("campaign", "add", "ours.saga", OMEN_LINK).startswith("Error: link: This file is for Omen")
    assert refused("render", LINK[:400]).startswith("Error: link: The link is cut short")


@pytest.mark.parametrize("is_needed", [False, True])
def test_a_link_names_the_packs_if_they_change_the_hero(builder, is_needed):
    changed = f"weapons:\n  {Save.loads(SAVE).items[0].at('weapon')}" if is_needed else "monsters:\n  ork"
    Path("ours").mkdir()
    Path("ours/pack.yaml").write_text("id: ours\ngame: ndd")
    Path("ours/content.yaml").write_text(f"{changed}: {{extend: true, name: Ours}}")
    made = builder("link", FIXTURES / "ndd.yaml", "--pack", "ours")
    assert API.load_link(made.out).packs == ("ours",) * is_needed
    assert ("needs these packs too: ours" in made.err) == is_needed


def test_a_links_history_is_passed_on_and_stays_out_of_files():
    history = ("0a1b-12-9f00aa11", "77c2-3-0123abcd")
    save = API.load_link(fragment_of(f"{SAVE}history: {' '.join(history)}\n"))
    assert API.load_link(API.link(save, SITE).text).history == history
    assert API.open(save).built().saved().dumps() == SAVE == API.load(save.dumps()).dumps()
