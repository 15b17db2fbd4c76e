"""A campaign's file for one transaction: read into a draft, and the draft stored as one change."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from builder.api.campaigns.overview import LogItem, log_item
from builder.api.campaigns.reading import draft_of
from builder.api.resources import Resources
from builder.base.errors import Problem
from builder.campaign.database import transaction
from builder.campaign.draft import Draft
from builder.campaign.state import REGION, read_state
from builder.campaign.store import Entry, Store
from builder.campaign.telling import in_all_languages, tell_of_members
from builder.engine.played import Reward


@dataclass(frozen=True)
class Done:
    """A change that is stored. A played result's `reward` and each hero's `ep` are still to be awarded."""

    item: LogItem
    reward: Reward = field(default_factory=Reward)
    warnings: Sequence[Problem] = ()
    ep: int = 0


@dataclass(frozen=True)
class CampaignFile:
    resources: Resources
    path: Path
    author: str

    def stored(self, store: Store, draft: Draft, action: str) -> Done:
        tell_of_members(draft)
        story, details = (
            [in_all_languages(draft, each) for each in lines] for lines in (draft.story, draft.details)
        )
        before, after = draft.before.records(), draft.state.records()
        changed = {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}
        changed |= {REGION: draft.region.dumps()} if draft.region else {}
        entry = Entry(action, draft.state.situation.day, self.author, story, details)
        return Done(log_item(store.change({**changed, **draft.records}, entry), draft.content))

    @contextmanager
    def glancing(self) -> Iterator[Store]:
        with transaction(self.path, str(self.path), glances=True) as connection:
            yield Store(connection)

    @contextmanager
    def reading(
        self, needs_packs: bool = True, writes: bool = False, glances: bool = False
    ) -> Iterator[tuple[Store, Draft]]:
        with transaction(self.path, str(self.path), writes, glances) as connection:
            store = Store(connection)
            yield store, draft_of(self.resources, read_state(store), str(self.path), needs_packs)

    def writing(self, needs_packs: bool = True) -> AbstractContextManager[tuple[Store, Draft]]:
        return self.reading(needs_packs, writes=True)
