"""A change is whole or absent, and a file that cannot be used is left as it is."""

import json
import random
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from builder.api import InputError

FIXTURES = Path(__file__).parents[1] / "fixtures" / "campaign-1"
BARD = Path(__file__).parents[1] / "packs" / "bard"
# One change touches two heroes, so half of one would show in the sum.
WRITER = """
import sys
from pathlib import Path
from builder.api import Builder
campaign = Builder().campaign(Path("c.saga"), author=sys.argv[1])
for _ in range(int(sys.argv[2])):
    print(campaign.give("Astrid", "gold", to="Bjørn").item.number, flush=True)
"""


def writer(name, changes):
    return subprocess.Popen(
        [sys.executable, "-c", WRITER, name, str(changes)], stdout=subprocess.PIPE, text=True
    )


def check_gifts(campaign, reported):
    gifts = {each.number: each.author for each in campaign.log() if each.action == "give"}
    assert reported.items() <= gifts.items()
    assert [hero.gold for hero in campaign.show().heroes] == [100_000 - len(gifts), 10 + len(gifts)]
    return len(gifts)


def test_writers_killed_at_random_moments_lose_nothing_that_they_reported(begin):
    campaign, chance, reported = begin(), random.Random(1), {}
    campaign.set("Astrid", gold=100_000)
    for turn in range(3):
        writers = {f"{turn}{nth}": writer(f"{turn}{nth}", 10_000) for nth in "ab"}
        for name, each in writers.items():
            # The second gets its turn when the first is dead, and so meets what that one left.
            lines = [each.stdout.readline()]
            time.sleep(chance.uniform(0, 0.05))
            each.kill()
            reported |= {int(line): name for line in [*lines, *each.communicate()[0].split()]}
        assert check_gifts(campaign, reported) >= 2 * (turn + 1)


def test_a_writer_killed_in_the_middle_of_writing_leaves_nothing(begin, records):
    campaign = begin()
    before = records(campaign.path)
    dying = """
import os
from pathlib import Path
from builder.campaign.database import transaction
with transaction(Path("c.saga"), "c.saga", writes=True) as connection:
    connection.execute("PRAGMA cache_size = 1")
    connection.execute("UPDATE records SET value = hex(randomblob(100000))")
    os._exit(9)
"""
    subprocess.run([sys.executable, "-c", dying])
    assert Path("c.saga-journal").exists()
    assert len(campaign.show().heroes) == 2
    assert records(campaign.path) == before


def test_eight_writers_at_once_all_count(begin):
    campaign = begin()
    campaign.set("Astrid", gold=100_000)
    writers = {str(nth): writer(str(nth), 5) for nth in range(8)}
    reported = {int(line): name for name, each in writers.items() for line in each.communicate()[0].split()}
    assert len(reported) == check_gifts(campaign, reported) == 40


@pytest.mark.skipif(sys.platform == "win32", reason="It has no limit on a file's size.")
@pytest.mark.parametrize("room", ["for the journal", "for nothing"])
def test_a_full_disk_changes_nothing(begin, records, room):
    import resource

    campaign = begin()
    before, most = records(campaign.path), campaign.path.stat().st_size if room == "for the journal" else 0
    finished = subprocess.run(
        [sys.executable, "-m", "builder", "campaign", "note", "c.saga", "long " * 1900],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most)),
        capture_output=True,
        text=True,
    )
    assert (finished.returncode, finished.stdout) == (1, "")
    assert "c.saga was not changed: the disk is full" in finished.stderr
    assert (len(campaign.log()), records(campaign.path)) == (1, before)


def in_sql(statement):
    def change(path):
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            connection.execute(statement)

    return change


def in_bytes(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (in_bytes(lambda _: b""), "not a campaign"),
        (in_bytes(lambda _: b"format_version: 1\n" * 20), "not a campaign"),
        (in_sql("PRAGMA application_id = 0"), "not a campaign"),
        (in_sql("PRAGMA user_version = 2"), "format version 2, and this release reads up to 1"),
        (in_sql("DROP TABLE records"), "damaged"),
        (in_sql("DELETE FROM records WHERE key LIKE 'save/%'"), "damaged"),
        (in_bytes(lambda data: data[: len(data) // 2]), "damaged"),
        (in_bytes(lambda data: data[:4096] + bytes(4096) + data[8192:]), "damaged"),
        (in_bytes(lambda data: data.replace(b"gold: 100", b"gold: 900")), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_untouched(begin, refused, spoil, message):
    path = begin().path
    spoil(path)
    before = path.read_bytes()
    for command in ("campaign show", "campaign rest", "campaign undo", "render", "ndd dungeon --campaign"):
        assert message in refused(*command.split(), "c.saga")
    assert path.read_bytes() == before
    assert [each.name for each in path.parent.iterdir()] == ["c.saga"]


def test_a_missing_campaign_is_not_made_and_an_existing_one_not_replaced(begin, refused):
    assert "c.saga: There is no such campaign" in refused("campaign", "note", "c.saga", "Hello")
    assert not Path("c.saga").exists()
    campaign = begin()
    assert "exists already" in refused("campaign", "new", "c.saga", "--game", "omen")
    assert len(campaign.show().heroes) == 2


def test_a_missing_pack_is_named_and_the_log_still_opens(builder, refused):
    assert builder("campaign", "new", "c.saga", "--game", "ndd", "--pack", BARD).code == 0
    for command in ("campaign show", "campaign rest", "ndd character --campaign"):
        assert "the pack 'bard', which is missing. Give its folder with --pack" in refused(
            *command.split(), "c.saga"
        )
    assert builder("campaign", "show", "c.saga", "--pack", BARD).code == 0
    assert builder("campaign", "export", "c.saga", "out").code == 0


def test_a_pack_that_merely_was_in_use_is_not_needed_afterwards(begin, builder):
    begin()
    assert builder("campaign", "rest", "c.saga", "--pack", BARD).code == 0
    assert builder("campaign", "show", "c.saga").code == 0


def test_no_result_is_written_over_a_campaign(begin, refused):
    campaign = begin()
    assert "is a campaign" in refused("ndd", "character", "--format", "yaml", "--out", "c.saga", "--force")
    assert len(campaign.show().heroes) == 2


def test_the_limit_is_200_heroes_and_people(api, begin):
    campaign = begin()
    campaign.add([api.generate("ndd", "npc", {"name": "ork", "count": 198}, seed="a").save])
    with pytest.raises(InputError, match="limit for a campaign is 200"):
        campaign.add([api.generate("ndd", "character").save])


@pytest.mark.parametrize("name", ["ndd", "omen", "ndd-region"])
def test_a_campaign_of_format_1_opens_whole_and_goes_all_the_way_back(api, tmp_path, name):
    """The files are released. If one fails here, mend the program or add a migration."""
    campaign = api.campaign(Path(shutil.copy(FIXTURES / f"{name}.saga", tmp_path)))
    pinned = json.loads((FIXTURES / f"{name}.pinned.json").read_text("utf-8"))
    assert summary(campaign) == pinned
    assert "Redone" in campaign.redo().item.text
    assert all(api.open(api.load(each.read_bytes())).items for each in campaign.export(tmp_path / "out")[:-1])
    while campaign.show().heroes:
        campaign.undo()
    assert campaign.show().day == 0


def test_a_campaign_of_format_1_keeps_its_map_its_journey_and_what_its_treasure_is_owed(api, tmp_path):
    campaign = api.campaign(Path(shutil.copy(FIXTURES / "ndd-region.saga", tmp_path)))
    region = api.open(campaign.map.save()).items[0]
    assert (region.party, region.by_id["0104"].terrain, campaign.show().carried) == ("0104", "mapped", 200)
    assert campaign.road.now().hexes[-1] == region.towns[0].hex
    campaign.road.arrive()
    campaign.move("Ravneby")
    assert [hero.xp for hero in campaign.show().heroes] == [150, 150]


def summary(campaign):
    now = campaign.show()
    heroes = [each.to_json() for each in now.heroes]
    return {
        "situation": [now.title, now.day, now.season, now.place, now.nights],
        "heroes": [
            {key: hero[key] for key in ("name", "id", "xp", "ep", "gold", "silver") if key in hero}
            | {"state": hero["state"].to_json(), "gear": [each.id for each in hero["gear"]]}
            for hero in heroes
        ],
        "people": [[each.member.name, each.member.wage, each.member.owed] for each in now.people],
        "seen": {deck: list(keys) for deck, keys in campaign.snapshot().state.seen.decks.items()},
        "log": [[each.number, each.day, each.action, each.step] for each in campaign.log()],
    }
