import json

import pytest

from builder.api import Builder, Save, Settings, render
from builder.api.resources import SHARED
from builder.engine.encounters import search


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    """How many there are in a group is no part of a story, and measuring it is most of the work."""
    for name in ("_GLANCE", "_SURER_GLANCE", "_LOOK"):
        monkeypatch.setattr(search, name, 2)
    monkeypatch.setattr(search, "_BUDGET", 0)


class Made:
    """A result as JSON, as text, and as its save file would give it again."""

    def __init__(self, api, save):
        self.api, self.run = api, api.open(save).built()
        self.it = json.loads(render(self.run, "json"))["items"][0]

    @property
    def text(self):
        return " ".join(render(self.run, "text").decode().split())

    @property
    def save(self):
        return Save.loads(self.run.saved().dumps())

    def rerolled(self, part):
        return Made(self.api, self.api.reroll(self.save, part).save)

    def with_answer(self, address, value):
        return Made(self.api, self.api.with_answer(self.save, address, value))

    def in_language(self, language):
        return Made(self.api.with_settings(Settings(language)), self.save)


@pytest.fixture
def make(tmp_path):
    def made(game, kind, seed="test", language="en", packs=(), **options):
        api = Builder(Settings(language, packs=packs), caches=SHARED)
        return Made(api, api.generate(game, kind, options, seed=str(seed), folder=tmp_path).save)

    return made
