"""A shared table with something of everything on it, and the secrets that go with it."""

import shutil
from dataclasses import replace

from tests.web.visiting import Browser, contents, upload

CAMPAIGN_SEED = "seedofthecampaign"
BOOKLET_SEED = "seedofthebooklet"
NOTE = "Themayorisaghoul"
PERSON = "Zygmuntina Quillfeather"
OTHER_TITLE = "Theothertable"
OPPONENTS = {"ndd": "ork", "omen": "soldat"}


class Evening:
    """`player` has the hero from the booklet and `other` a second one. The third is free."""

    def __init__(self, served, api, game):
        self.served, self.game, self.folder = served, game, served.folder
        self.master, self.player, self.other = served.master, served.player(), served.player()
        self.stranger = Browser(served.gate)
        self.file = api.new_campaign(self.folder / "ours.saga", game, title="Ours", seed=CAMPAIGN_SEED)
        self.campaign = next(each for each in self.master.get("/").links if each.startswith("/campaigns/"))
        self.campaign_id = self.campaign.rpartition("/")[2]
        self.elsewhere = self.master.post("/campaigns", title=OTHER_TITLE, game=game).id
        self.master.post("/table/share", campaign=self.campaign_id)
        self._add_members(api)
        self.sheet = self.player.post("/table/pick", hero=self.hero).path
        self.other_sheet = self.other.post("/table/pick", hero=self.other_hero).path
        self.draft = self.player.post("/make/new").id
        self.master.post(f"{self.campaign}/note", text=NOTE)
        self.keep()

    def _add_members(self, api):
        person = api.generate(self.game, "npc", {"name": OPPONENTS[self.game]}, seed="person").built()
        self.file.add([api.with_answer(person.saved(), "name", PERSON)])
        # Made for the campaign, these know whom the party has met.
        made = {"for": self.campaign_id, "count": 2, "seed": "twomore"}
        self.heroes = self.master.post(f"/prepare/{self.game}/character", **made).id
        self.master.post(f"{self.campaign}/add", result=self.heroes)
        plan = {"game": self.game, "sections": [{"character": {}}, {"notes": {"text": NOTE}}]}
        booklet = api.prep(plan, seed=BOOKLET_SEED, campaign=self.file).built().saved()
        self.seeds = [CAMPAIGN_SEED, BOOKLET_SEED, *(each.seed for each in booklet.sections)]
        self.booklet = self.master.post("/open", file=upload("night.yaml", booklet.dumps())).id
        hero = replace(booklet.sections[0], game=self.game, seed=BOOKLET_SEED)
        self.master.post(f"{self.campaign}/add", file=upload("hero.yaml", hero.dumps()))
        members = self.file.members()
        [self.person] = (each.id for each in members if not each.is_hero)
        self.other_hero, self.free_hero, self.hero = (each.id for each in members if each.is_hero)

    def keep(self):
        self.kept = contents(self.folder)

    def put_back(self):
        if contents(self.folder) != self.kept:
            shutil.rmtree(self.folder)
            for name, data in self.kept.items():
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / name).write_bytes(data)

    def state_of(self, hero):
        return next(each for each in self.file.members() if each.id == hero)
