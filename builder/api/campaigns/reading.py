"""A campaign as generators and other commands read it. Nothing here changes one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import Cure, InputError, Problem
from builder.campaign.database import transaction
from builder.campaign.draft import Draft, Sheet
from builder.campaign.state import REGION, Member, State, read_state
from builder.campaign.store import Line, Store
from builder.campaign.telling import last_time, loose_ends
from builder.campaign.traces import read_traces
from builder.content.yamlfile import Document
from builder.engine.answers import Origin
from builder.engine.played import Backdrop, KnownTown, Thread
from builder.engine.savefile import Save
from builder.engine.seen import VISITORS, Seen, name_sight
from builder.games.registry import CHARACTER, get_game


class Snapshot(NamedTuple):
    """A campaign at one moment. `name` is what problems call it."""

    name: str
    state: State
    last_time: list[Line]
    version: int = 0
    threads: Sequence[Thread] = ()
    towns: Sequence[KnownTown] = ()
    region: str | None = None

    def its_region(self) -> Save:
        """With what the party has found, and where it is."""
        if self.region is None:
            raise InputError(Problem("This campaign has no region. Add one first.", self.name))
        return Save.loads(self.region, self.name)

    def saves_of(self, members: Sequence[Member]) -> list[Save]:
        return [Save.loads(each.save, f"{self.name}#{each.name}") for each in members]

    def party(self, name: str | None = None) -> list[Save]:
        """The active heroes and their hirelings, or the one who is named."""
        if name is not None:
            return self.saves_of([self._find(name)])
        return self.saves_of([*self._heroes(), *self.state.hirelings])

    def as_save(self, name: str | None = None) -> Save:
        """The active heroes, or the one who is named."""
        if name is not None:
            return self.party(name)[0]
        now, saves = self.state.situation, self.saves_of(self._heroes())
        # Each has its own number, so that two do not roll alike at their next level.
        items = tuple(replace(save.items[0], number=nth) for nth, save in enumerate(saves, 1))
        origin = Origin(Document({}, self.name, {}))
        return Save(now.game, CHARACTER, now.seed, items, packs=tuple(now.packs), origin=origin)

    def _heroes(self) -> list[Member]:
        if not self.state.heroes:
            raise InputError(Problem("This campaign has no active heroes. Add some first.", self.name))
        return self.state.heroes

    def _find(self, name: str) -> Member:
        try:
            return self.state.find(name)
        except InputError as error:
            raise InputError(*error.at(self.name)) from None


def snapshot(source: Path | bytes, name: str = "") -> Snapshot:
    name = name or str(source)
    with transaction(source, name) as connection:
        store = Store(connection)
        return Snapshot(
            name, read_state(store), last_time(store), store.version(), *read_traces(store), store.get(REGION)
        )


def draft_of(resources: Resources, state: State, name: str, needs_packs: bool = True) -> Draft:
    game = get_game(state.situation.game)
    loaded = resources.loaded(game)
    if needs_packs and (missing := [each for each in state.situation.packs if each not in loaded.pack_ids]):
        reasons = (f"This campaign uses the pack {each!r}, which is missing." for each in missing)
        raise InputError(*(Problem(each, name, cure=Cure("give-pack")) for each in reasons))
    return Draft(state, loaded.content, game.upkeep(loaded.content), partial(_sheet, resources))


def _sheet(resources: Resources, save: Save) -> Sheet:
    run: Run[object] = Run(save, resources.for_saves(save))
    return Sheet(run.items[0], run.saved())


def backdrop_of(resources: Resources, campaign: Snapshot) -> tuple[Backdrop, Seen]:
    """What the party has now counts as just seen: its own names, and the treasures that it carries."""
    state, now = campaign.state, campaign.state.situation
    draft = draft_of(resources, state, campaign.name)
    # When the whole party has fallen, those who follow it start where it stood.
    members = state.heroes or [each for each in state.members.values() if each.is_hero]
    heroes = [draft.sheet(each).result for each in members]
    sights = [name_sight(each.name) for each in state.members.values()]
    sights += [each for hero in heroes for each in draft.rules.sights(hero)]
    lines = [*campaign.last_time, *loose_ends(draft)] if campaign.last_time else []
    threads = [each for each in campaign.threads if not state.seen.last(VISITORS, each.key)]
    sights += [name_sight(each.name) for each in campaign.threads]
    own = (each for each in state.members.values() if each.status == "active" and not each.travels)
    people = [
        draft.sheet(it).result for it in sorted(own, key=lambda it: state.seen.last(VISITORS, it.name))[:2]
    ]
    backdrop = Backdrop(heroes, now.day, now.season, now.place, lines, threads, people, campaign.towns)
    return backdrop, state.seen.after(sights)
