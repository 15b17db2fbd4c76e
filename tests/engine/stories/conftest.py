import json
from dataclasses import replace

import pytest

from builder.api import Builder, Save, Settings, render
from builder.api.resources import SHARED
from builder.render.as_json import encode


def edited(save, answers):
    """As in its file. `with_answer` would walk the whole result for each."""
    for address, value in answers.items():
        save = replace(save, items=(save.items[0].with_value(address, value), *save.items[1:]))
    return save


class Made:
    """A result as JSON, as text, and as its save file would give it again."""

    def __init__(self, api, save):
        self.api, self.run = api, api.open(save).built()
        # The file's indentation would take ten times as long.
        self.it = json.loads(encode(self.run.items[0]))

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
    def made(game, kind, seed="test", language="en", packs=(), answers=None, **options):
        api = Builder(Settings(language, packs=packs), caches=SHARED)
        save = api.generate(game, kind, options, seed=str(seed), folder=tmp_path).save
        return Made(api, edited(save, answers or {}))

    return made
