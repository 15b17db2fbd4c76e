"""What a released file must go on giving: its ids, its geometry and the book's figures.

Wording, marks, house figures and measured danger may be corrected, so they are left out.
`python -m tests.pinned FILE` writes the pinned results of a new fixture, and never replaces any.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

from builder.api import open_run, prep, render

IDS = """id kind class path archetype prepared grant choice quality wear holds way_in direction room exits
number route terrain landscape night forage outcome incident band mishap asked check table
hex hexes hidden lost_in"""
BOOK_FIGURES = """level xp next_level_xp str int wis dex con cha hit_points dead_at attack_bonus resistance
travel planning spell_slots superseded ep cap size kamp smidighet kunskap andlighet raud experience_bonus
kamp_bonus strain_factor shooting_bonus factor units hours against dc assist_dc success turned modifier
rations_found"""
ANSWERS = "count gold silver coins rations notes day die incident_die dice faces dropped total shooters"
KEPT = frozenset(f"{IDS} {BOOK_FIGURES} {ANSWERS}".split())
OURS_TO_CORRECT = """estimate odds marks options figures chapters by_difficulty by_value bands attacks weapons
checks defences steps guide foragers planner awards ledger"""
LEFT_OUT = frozenset(OURS_TO_CORRECT.split())
OF_A_BOOK_MONSTER = ("threshold", "wounds")


def pin_file(file):
    return file.with_name(f"{file.name}.pinned.json")


def results_of(file):
    if file.parent.name == "plans":
        party = [each.to_json() for each in prep(file).party]
        return {hero["name"]: hero.get("class") or hero["archetype"] for hero in party}
    run = open_run(file)
    items = json.loads(render(run, "json"))["items"]
    if run.save.kind == "list":
        return {each["id"]: "listed" for each in items}
    found = dict(leaves(items, ""))
    if run.save.kind in ("dungeon", "adventure"):
        site = run.items[0] if run.save.kind == "dungeon" else run.items[0].site
        found |= geometry(site.map)
    if run.save.kind == "region":
        found |= {f"roads/{nth}": each for nth, each in enumerate(items[0]["roads"], 1)}
    return found


def leaves(value, path):
    key = path.rpartition("/")[2]
    if isinstance(value, dict) and "parts" in value and "total" in value:
        value = value["total"]
    if isinstance(value, dict):
        for inner, each in value.items():
            if inner in own_keys(value):
                yield f"{path}/{inner}", each
            elif is_followed(inner, value):
                yield from leaves(each, f"{path}/{inner}")
    elif isinstance(value, list) and any(isinstance(each, dict) for each in value):
        by_id = key == "spells"
        for nth, each in enumerate(value, 1):
            yield from leaves(each, f"{path}/{each['id'] if by_id else nth}")
    elif key in KEPT:
        yield path, value


def own_keys(holder):
    """A person's name is an answer, and a book monster's threshold and wounds are the book's."""
    if "personality" in holder or "manner" in holder:
        return ("name",)
    if holder.get("source") == "book" and "marks" in holder:
        return [key for key in OF_A_BOOK_MONSTER if key not in holder["marks"]]
    return ()


def is_followed(key, holder):
    if "threshold" in holder:
        return key in ("id", "character", "person")
    if key == "xp":
        return "personality" in holder
    if key == "checks":
        return "dc" in holder
    return key not in LEFT_OUT


def geometry(drawn):
    """Each room's place, and a digest of every outline, which runs to hundreds of points."""
    found = {f"map/room-{each.number}": [each.shape, *each.box] for each in drawn.rooms}
    found |= {f"map/door-{each.a}-{each.b}": [each.kind, *each.centre] for each in drawn.doors}
    outlines = [each.path for each in (*drawn.rooms, *drawn.corridors, drawn.entrance)]
    pillars = [each.pillars for each in drawn.rooms]
    return found | {"map/outlines": sha256(json.dumps([outlines, pillars]).encode()).hexdigest()}


if __name__ == "__main__":
    for fixture in map(Path, sys.argv[1:]):
        lines = (
            json.dumps({key: each}, ensure_ascii=False)[1:-1] for key, each in results_of(fixture).items()
        )
        with pin_file(fixture).open("x", encoding="utf-8") as pinned:
            pinned.write("{\n" + ",\n".join(lines) + "\n}\n")
