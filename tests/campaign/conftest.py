import sqlite3
from contextlib import closing

import pytest

from builder.api import Builder, Save, Settings
from builder.api.resources import SHARED

# Every figure that a test counts on is given here, and none is rolled.
NDD = """
format_version: 1
game: ndd
kind: character
seed: test
items:
- {name: Astrid Høg, class: lykkeridder, scores: "12,10,10,10,12,10", weapon: kortsvaerd, second-weapon: none,
   armour: none, shield: none, bought: [], gear: [reb], gold: 100}
- {name: Bjørn, class: dvaerg, scores: "12,10,10,10,14,10", weapon: hammer, second-weapon: none,
   armour: none, shield: none, bought: [], gear: [], gold: 10}
"""
OMEN = """
format_version: 1
game: omen
kind: character
seed: test
items:
- {name: Astrid Hök, archetype: sejdare, weapon: dolk, armour: none, shield: none, bought: [], gear: [],
   silver: 100}
- {name: Björn, archetype: kampe, weapon: svard, armour: none, shield: none, bought: [],
   gear: [{item: svard, quality: ypperlig}, dolk], wear: {dolk: 1}, silver: 10}
"""


@pytest.fixture
def api():
    return Builder(Settings(language="en"), caches=SHARED)


@pytest.fixture
def begin(api, tmp_path, monkeypatch):
    """A campaign of two heroes, as c.saga in the folder that commands run in."""
    monkeypatch.chdir(tmp_path)

    def make(game="ndd", name="c.saga", **options):
        campaign = api.new_campaign(tmp_path / name, game, seed="test", **options)
        campaign.add([Save.loads(NDD if game == "ndd" else OMEN)])
        return campaign

    return make


@pytest.fixture
def records():
    """All that a campaign holds but for its log, read without the program."""

    def read(path):
        with closing(sqlite3.connect(path)) as connection:
            return dict(connection.execute("SELECT key, value FROM records"))

    return read
