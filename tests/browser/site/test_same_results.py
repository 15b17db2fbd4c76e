"""Python in a browser is another version, on 32 bits and without YAML's C library. No result may show it."""

import json
from pathlib import Path

import pytest

from builder.engine.encounters.peril import ROOM_FIGHTS
from tests.browser.files import API, saved
from tests.web.test_kinds import KINDS

FOES = {"ndd": "ork", "omen": "soldat"}
OF_NO_GAME = {"roll": ["roll"], "table": ["table", "roll"], "notes": ["render", "notes.yaml"]}

_MADE = """async ([address, fields]) => {
  const { server } = await import(new URL("server.js", document.querySelector("link[rel=stylesheet]").href));
  const page = await server.fetch(address, { method: "POST", body: new URLSearchParams(fields) });
  return (await server.fetch(`${page.url.split("?")[0]}/as/json`)).text();
}"""


def asked_for(game, kind):
    """The form's fields, and the same as the command's arguments."""
    return {
        "npc": ({"name": FOES[game]}, FOES[game]),
        "horde": ({"name": FOES[game], "count": "3"}, f"{FOES[game]} --count 3"),
        "encounter": ({"party_size": "2"}, "--party-size 2"),
        "travel": ({"days-1": "2", "terrain-1": "unknown"}, "--route 2_unknown"),
        "dungeon": ({"rooms": "3", "party_size": "1"}, "--rooms 3 --party-size 1"),
        "adventure": ({"rooms": "2", "days": "1", "party_size": "1"}, "--rooms 2 --days 1 --party-size 1"),
        "region": ({"size": "6x5"}, "--size 6x5"),
        "recap": ({"line": "Rain"}, "--line Rain"),
        "list": ({"kind": "spells"}, "spells"),
        "check": ({"name": "hela", "roll": "1"}, "hela --roll"),
        "craft": ({"item": "svard", "material": "jarn"}, "svard --material jarn"),
        "repair": ({"material": "jarn", "wear": "2"}, "--material jarn --wear 2"),
        "brew": ({"extract": "medicin"}, "medicin"),
        "roll": ({"dice": "10d100"}, "10d100"),
        "table": ({"table": f"{game}/looks"}, f"{game}/looks"),
        "notes": ({"text": "Snacks"}, ""),
    }.get(kind, ({}, ""))


@pytest.mark.parametrize("game", KINDS)
def test_a_seed_gives_the_command_lines_json_for_every_kind(visit, builder, monkeypatch, game):
    monkeypatch.setattr("builder.engine.encounters.peril.ROOM_FIGHTS", ROOM_FIGHTS)
    language = {"ndd": "da", "omen": "en"}[game]
    master = visit(language=language)
    # A note has no command of its own.
    Path("notes.yaml").write_text(saved(None, "notes", {"text": "Snacks"}).dumps(), encoding="utf-8")
    for kind, made in KINDS[game].items():
        fields, arguments = asked_for(game, kind)
        here = master.page.evaluate(_MADE, [f"{master.url}prepare/{game}/{kind}", fields | {"seed": "blå"}])

        words = [each.replace("_", " ") for each in arguments.split()] + ["--seed", "blå"] * made.seeded
        command = [game, kind] if kind in API.kinds(game) else OF_NO_GAME[kind]
        there = builder(*command, *words, "--lang", language, "--format", "json")
        assert there.code == 0, there.err
        if made.seeded and kind not in OF_NO_GAME:
            assert here == there.out, kind
        else:
            assert json.loads(here)["items"] == json.loads(there.out)["items"], kind
