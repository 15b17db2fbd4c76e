"""One campaign file. Each method is one transaction, so a `Campaign` can be kept and shared freely."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from builder.api.campaigns.overview import LogItem, Overview, log_item, overview_of, written
from builder.api.campaigns.reading import Snapshot, draft_of, snapshot
from builder.api.resources import Resources
from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.campaign import days as passing
from builder.campaign import roster, trade
from builder.campaign.database import empty, transaction
from builder.campaign.draft import Draft
from builder.campaign.state import Situation, State, day_in, read_state
from builder.campaign.store import Entry, Store
from builder.campaign.telling import NIGHT, in_all_languages, tell_of_members
from builder.content.fields import plain
from builder.engine.heroes import MOST_RATIONS
from builder.engine.models.seasons import SEASONS, read_season
from builder.engine.played import Reward
from builder.engine.reading import as_typed, read_option, whole
from builder.engine.savefile import Save
from builder.games.registry import game_id, get_game

if TYPE_CHECKING:
    from builder.api.campaigns.playing import Playable
    from builder.api.differences import Update

_LONGEST_NAME = 200


@dataclass(frozen=True)
class Done:
    """A change that is stored. `reward` is what a played result holds, which is still to be awarded."""

    item: LogItem
    reward: Reward = field(default_factory=Reward)
    warnings: Sequence[Problem] = ()


class Campaign:
    """`author` is written in the log with each change."""

    def __init__(self, resources: Resources, path: Path, author: str = "") -> None:
        self._resources, self.path, self.author = resources, path, author

    def snapshot(self) -> Snapshot:
        return snapshot(self.path)

    def show(self) -> Overview:
        with self._reading() as (_, draft):
            return overview_of(draft)

    def log(self) -> list[LogItem]:
        """Oldest first."""
        with self._reading(needs_packs=False) as (store, draft):
            return _log(store, draft)

    def text(
        self, what: Literal["campaign", "log"], output_format: str = "text", width: int | None = None
    ) -> str:
        """What `show` or `log` gives, as text, md or json."""
        with self._reading(needs_packs=what != "log") as (store, draft):
            items = _log(store, draft) if what == "log" else [overview_of(draft)]
        return written(self._resources, draft.state.situation, what, items, output_format, width)

    def export(self, folder: Path, *, force: bool = False) -> list[Path]:
        """Save files of the heroes, the people and what was played, and the log as Markdown."""
        from builder.api.campaigns.exporting import export, files_of

        with self._reading(needs_packs=False) as (store, draft):
            played, items = store.under("played"), _log(store, draft)
        log = written(self._resources, draft.state.situation, "log", items, "md", None)
        return export(dict(files_of(draft.state, played, log)), folder, force)

    def add(
        self, sources: Sequence[Save | str | Path], *, replace: bool = False, wage: int | None = None
    ) -> Done:
        """Heroes and NPCs. With `replace`, one who is known takes the place of the campaign's version."""
        from builder.api.campaigns import adding
        from builder.api.found import Wanted

        wage = _optional("wage", wage, 0, limits.VALUES)
        with self._reading() as (_, draft):
            game = get_game(draft.state.situation.game)
        joining = adding.newcomers(sources, Wanted(game, self._resources))
        with self._writing() as (store, draft):
            adding.add(draft, joining, replace, wage, store)
            done = self._stored(store, draft, "add")
        return Done(
            done.item, warnings=list(dict.fromkeys(each for one in joining for each in one.save.warnings))
        )

    def remove(self, name: str) -> Done:
        return self._change("remove", roster.remove, as_typed(name))

    def set(self, name: str, **figures: int | str | None) -> Done:
        """The figures are named as the command's options, such as `hp`, `rations` and `status`."""
        given = {key: value for key, value in figures.items() if value is not None}
        return self._change("set", roster.set_figures, as_typed(name), given)

    def buy(self, name: str, thing: str, *, count: int = 1, price: int | None = None) -> Done:
        """`price` is for each, in place of the tables'."""
        price = _optional("price", price, 0, limits.MONEY)
        return self._change("buy", trade.buy, *_lot(name, thing, count, MOST_RATIONS), price)

    def sell(self, name: str, thing: str, *, count: int = 1, price: int | None = None) -> Done:
        price = _optional("price", price, 0, limits.MONEY)
        return self._change("sell", trade.sell, *_lot(name, thing, count), price)

    def give(self, name: str, thing: str, *, to: str, count: int = 1) -> Done:
        return self._change("give", trade.give, *_lot(name, thing, count), as_typed(to))

    def use(self, name: str, thing: str, *, count: int = 1) -> Done:
        return self._change("use", trade.part_with, *_lot(name, thing, count), "log_used")

    def drop(self, name: str, thing: str, *, count: int = 1) -> Done:
        return self._change("drop", trade.part_with, *_lot(name, thing, count), "log_dropped")

    def wield(self, name: str, weapon: str) -> Done:
        return self._change("wield", trade.wield, as_typed(name), _text("weapon", weapon))

    def award(
        self,
        *,
        xp: int = 0,
        gold: int = 0,
        ep: int = 0,
        items: Sequence[str] = (),
        choose: "Callable[[Update], Save] | None" = None,
    ) -> Done:
        """As `Builder.award`, for the active heroes. `choose` may answer what a new level asks."""
        from builder.api.campaigns.awarding import award, awarded

        amounts, chosen = {"xp": xp, "gold": gold, "ep": ep}, None
        if choose:
            # Nobody is asked anything while the file is locked.
            with self._reading() as (_, draft):
                update = awarded(self._resources, draft, amounts, items)
            chosen = choose(update)
        return self._change("award", award, self._resources, amounts, items, chosen)

    def rest(self, days: int = 1, *, comfort: int | None = None) -> Done:
        """`comfort` is the lodging's Trevnad, in Omen."""
        return self._change(
            "rest", passing.rest, read_option("days", whole(1, limits.ROUTE_DAYS), days), comfort
        )

    def playable(self, source: Save | str | Path) -> "Playable":
        """What `played` would record, so that a front end can ask for its `scenes`."""
        from builder.api.campaigns.playing import playable

        with self._reading() as (store, draft):
            keys = {f"played/{key}" for key in store.under("played")}
        return playable(self._resources, draft.state.situation.game, source, keys.__contains__)

    def played(
        self,
        source: Save | str | Path,
        *,
        days: int | None = None,
        scenes: Sequence[int] | None = None,
        found: int | None = None,
        place: str | None = None,
    ) -> Done:
        """A journey, site or booklet. Its `days`, and the rations `found` less lost, are in all."""
        from builder.api.campaigns.playing import play, playable, warn_of_twins

        days, found = (
            _optional("days", days, 0, limits.ROUTE_DAYS),
            _optional("found", found, -MOST_RATIONS, MOST_RATIONS),
        )
        with self._writing() as (store, draft):
            game = draft.state.situation.game
            what = playable(self._resources, game, source, store.has)
            warn_of_twins(draft, what, store.has)
            reward = play(draft, what, days, scenes, found, place and _text("place", place))
            return replace(self._stored(store, draft, "played"), reward=reward)

    def note(self, text: str) -> Done:
        """A line of the story, which the next night's "Last time" repeats."""
        note = _text("text", text, limits.NOTE_LETTERS)
        return self._change("note", lambda draft: draft.story.append(note), needs_packs=False)

    def night(self) -> Done:
        """Ends a game night."""
        return self._change(NIGHT, passing.end_night, needs_packs=False)

    def move(self, place: str | None = None, *, season: str | None = None) -> Done:
        """Says where the party is, or which season begins today."""
        return self._change("move", passing.move, place and _text("place", place), season, needs_packs=False)

    def undo(self) -> Done:
        return self._reverse("undo", lambda store: next(store.standing(), None))

    def redo(self) -> Done:
        return self._reverse("redo", Store.to_redo)

    def _reverse(self, step: Literal["undo", "redo"], target: Callable[[Store], Entry | None]) -> Done:
        with self._writing(needs_packs=False) as (store, draft):
            if (entry := target(store)) is None:
                raise InputError(Problem(f"There is nothing to {step}.", str(self.path)))
            records = store.earlier(entry)
            day = day_in(records, draft.state.situation.day)
            made = store.change(records, replace(entry, step=step, day=day, author=self.author), entry.number)
            return Done(log_item(made, draft.content))

    def _change(
        self, action: str, make: Callable[..., None], *arguments: object, needs_packs: bool = True
    ) -> Done:
        with self._writing(needs_packs) as (store, draft):
            make(draft, *arguments)
            return self._stored(store, draft, action)

    def _stored(self, store: Store, draft: Draft, action: str) -> Done:
        tell_of_members(draft)
        story, details = (
            [in_all_languages(draft, each) for each in lines] for lines in (draft.story, draft.details)
        )
        before, after = draft.before.records(), draft.state.records()
        changed = {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}
        entry = Entry(action, draft.state.situation.day, self.author, story, details)
        return Done(log_item(store.change({**changed, **draft.records}, entry), draft.content))

    @contextmanager
    def _reading(self, needs_packs: bool = True, writes: bool = False) -> Iterator[tuple[Store, Draft]]:
        with transaction(self.path, str(self.path), writes) as connection:
            store = Store(connection)
            yield store, draft_of(self._resources, read_state(store), str(self.path), needs_packs)

    def _writing(self, needs_packs: bool = True) -> AbstractContextManager[tuple[Store, Draft]]:
        return self._reading(needs_packs, writes=True)


def new_campaign(
    resources: Resources, path: Path, game: str, title: str | None, seed: str | None, season: str | None
) -> Campaign:
    from builder.api.files import write_file
    from builder.api.generating import given_seed

    game = read_option("game", lambda raw: game_id(plain(raw)), game)
    loaded = resources.loaded(get_game(game))
    first = read_option("season", partial(read_season, loaded.content), season or SEASONS[0])
    title = _text("title", as_typed(path.stem) if title is None else title)
    state = State(Situation(game, title, given_seed(seed), first, list(loaded.pack_ids)))
    if os.path.lexists(path):
        raise InputError(f"{path} exists already. Choose another name.")
    # SQLite would roll a deleted campaign's unfinished change into the new one.
    Path(f"{path}-journal").unlink(missing_ok=True)
    with closing(empty()) as connection:
        Store(connection).put(state.records())
        write_file([connection.serialize()], path, force=False)
    return Campaign(resources, path)


def _log(store: Store, draft: Draft) -> list[LogItem]:
    return [log_item(each, draft.content) for each in store.newest_first()][::-1]


def _optional(name: str, value: int | None, low: int, high: int) -> int | None:
    return None if value is None else read_option(name, whole(low, high), value)


def _lot(name: str, thing: str, count: int, most: int = limits.MONEY) -> tuple[str, str, int]:
    return as_typed(name), _text("thing", thing), read_option("count", whole(1, most), count)


def _text(name: str, typed: str, most: int = _LONGEST_NAME) -> str:
    text = as_typed(typed).strip()
    if not 0 < len(text) <= most:
        raise InputError(Problem(f"The {name} must have from 1 to {most:,} characters.", address=name))
    return text
