"""A campaign's region, as it stands and as its game master changes it."""

from collections.abc import Callable
from dataclasses import replace

from builder.api.campaigns.awarding import bring_home
from builder.api.campaigns.file import CampaignFile, Done
from builder.api.campaigns.reading import Snapshot
from builder.api.campaigns.replacing import put_region
from builder.api.regions.opening import region_at
from builder.api.warning import warnings_of
from builder.base.names import slug
from builder.campaign.state import REGION, carried_in
from builder.engine.savefile import Save


class Map:
    def __init__(self, file: CampaignFile) -> None:
        self._file = file

    def text(self) -> str | None:
        """Of its save file."""
        with self._file.glancing() as store:
            return store.get(REGION)

    def save(self) -> Save | None:
        """With what the party has found, and where it is."""
        return Save.loads(text, str(self._file.path)) if (text := self.text()) else None

    def carried(self) -> int:
        """The XP that the party's treasure will give in a settlement."""
        with self._file.glancing() as store:
            return carried_in(store)

    def change(self, make: Callable[[Save], Save]) -> Done:
        """`make` is given the save as it is, and gives the new one."""
        file = self._file
        with file.writing() as (store, draft):
            save = Snapshot(str(file.path), draft.state, [], region=store.get(REGION)).its_region()
            run = region_at(file.resources, make(save))
            warnings = put_region(store, draft, file.resources, run.saved(), replaces=True, is_current=True)
            return replace(file.stored(store, draft, REGION), warnings=[*warnings_of(run), *warnings])

    def remove(self, name: str) -> Done | None:
        """None unless this is its name. Without a region, treasure gives its XP at once."""
        file = self._file
        if (save := self.save()) is None:
            return None
        with file.writing() as (store, draft):
            region = region_at(file.resources, save).items[0]
            if slug(name) != slug(region.name):
                return None
            bring_home(store, draft, file.resources)
            draft.records[REGION] = None
            draft.detail("log_region_removed", name=region.name)
            return file.stored(store, draft, "remove")
