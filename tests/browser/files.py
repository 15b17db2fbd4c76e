"""The app's folder, as a program that uses builder.api sees it."""

import re

from builder.api import Builder, Save, Settings
from builder.web.folder import Folder

API = Builder(Settings(usual_language="en"))
WIZARD = ("ndd", {"class": "troldfolk", "level": 3, "name": "Johanne"})
DWARF = ("ndd", {"class": "dvaerg", "name": "Astrid"})
HALFLING = ("ndd", {"class": "halving", "name": "Pil"})
SEER = ("omen", {"archetype": "sejdare", "name": "Sune"})
FIGHTER = ("omen", {"archetype": "kampe", "name": "Ragna"})


def saved(game, kind, options, seed="korsvang"):
    return API.generate(game, kind, options, seed=seed).built().saved()


class Party:
    """A campaign's file, and the places of its pages."""

    def __init__(self, stored, sync):
        self._path, self._sync, self.place = stored.path, sync, f"campaigns/{stored.id}"

    @property
    def file(self):
        self._sync()
        return API.campaign(self._path)

    def hero(self, name=None):
        """As they stand now. Without a name, the only one."""
        [hero] = [it.hero for it in self.file.standings() if name in (None, it.hero.name)]
        return hero

    def sheet(self, name=None):
        return f"{self.place}/heroes/{self.hero(name).id}"


class Files:
    """`sync` makes the folder like the app's, if it is only a copy of that."""

    def __init__(self, root, sync=lambda: None):
        self._root, self._sync = root, sync

    @property
    def _folder(self):
        self._sync()
        return Folder(self._root)

    def on(self, *shelves):
        return self._folder.files(*shelves)

    def campaign(self, *heroes, title="Korsvang", shelf="campaigns"):
        stored, game = self._folder.new(shelf, title, ".saga"), heroes[0][0]
        file = API.new_campaign(stored.path, game, title=title, season="autumn")
        file.add([saved(game, "character", options, options["name"]) for _, options in heroes])
        return Party(stored, self._sync)

    def lone_hero(self, hero):
        return self.campaign(hero, title=hero[1]["name"], shelf="heroes")

    def result(self, save, shelf="recent"):
        """Gives the place of its page."""
        return f"results/{self._folder.add(shelf, save.kind, '.yaml', save.dumps().encode()).id}"

    def draft(self, save):
        return f"make/{self._folder.add('drafts', save.game, '.yaml', save.dumps().encode()).id}"

    def party_at(self, url):
        return Party(self.behind(url), self._sync)

    def save_at(self, url):
        return Save.loads(self.behind(url).path.read_text(encoding="utf-8"))

    def run_at(self, url):
        return API.open(self.save_at(url))

    def behind(self, url):
        """The file that a page shows."""
        key = re.search(r"(?:campaigns|results|make)/(\w+)", url)[1]
        return self._folder.find(key, "campaigns", "heroes", "kept", "recent", "drafts")
