"""One campaign file. Each method is one transaction, so a `Campaign` can be kept and shared freely."""

import os
from collections.abc import Callable, Collection, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal
from zlib import crc32

from builder.api.campaigns.file import CampaignFile
from builder.api.campaigns.file import Done as Done
from builder.api.campaigns.overview import LogItem, Overview, log_item, overview_of, written
from builder.api.campaigns.reading import Snapshot, draft_of, snapshot
from builder.api.resources import Resources
from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.campaign import days as passing
from builder.campaign import roster, trade
from builder.campaign.database import empty, transaction
from builder.campaign.draft import Draft
from builder.campaign.state import REGION, Member, Situation, State, day_in, read_state, save_key
from builder.campaign.store import Store
from builder.campaign.telling import NIGHT
from builder.content.fields import plain
from builder.engine.heroes import MOST_RATIONS
from builder.engine.models.seasons import SEASONS, read_season
from builder.engine.parameters import PICTURE
from builder.engine.pictures import given_picture
from builder.engine.reading import as_typed, read_option, whole
from builder.engine.savefile import Save
from builder.games.registry import game_id, get_game

if TYPE_CHECKING:
    from builder.api.campaigns.map import Map
    from builder.api.campaigns.playing import Playable
    from builder.api.campaigns.road import Road
    from builder.api.campaigns.standing import Standing, Ware
    from builder.api.differences import Update
    from builder.api.links import Link
    from builder.engine.sheet import Throw

_LONGEST_NAME = 200
_LAST_NUMBER = 2**53
_MOST_AGAINST = 1000
_MOST_ADVANTAGE = 10


class Campaign:
    """`author` is written in the log with each change."""

    def __init__(self, resources: Resources, path: Path, author: str = "") -> None:
        self._resources, self.path, self.author = resources, path, author
        self.file = CampaignFile(resources, path, author)

    @property
    def road(self) -> "Road":
        """Its journey under way, or the next one."""
        from builder.api.campaigns.road import Road

        return Road(self)

    @property
    def map(self) -> "Map":
        """Its region."""
        from builder.api.campaigns.map import Map

        return Map(self.file)

    def copy(self) -> bytes:
        """The file's bytes, whole even while others are changing it."""
        with transaction(self.path, str(self.path)) as connection:
            return connection.serialize()

    def snapshot(self) -> Snapshot:
        return snapshot(self.path)

    def show(self) -> Overview:
        with self.file.reading() as (store, draft):
            return overview_of(store, draft, self._resources)

    def version(self, member: str | None = None) -> int:
        """The last number in the log, or 0. It is cheap enough to ask every second.

        With a member's id, it is a number that changes only with that member's save.
        """
        with self.file.glancing() as store:
            return store.version() if member is None else crc32((store.get(save_key(member)) or "").encode())

    def situation(self) -> Situation:
        with self.file.glancing() as store:
            return read_state(store).situation

    def members(self) -> list[Member]:
        """Heroes and people, in the order that they joined."""
        with self.file.glancing() as store:
            return list(read_state(store).members.values())

    def standing(self, name: str) -> "Standing":
        """All that a hero's sheet needs to be played from."""
        from builder.api.campaigns.standing import standing_of

        with self.file.reading(glances=True) as (store, draft):
            return standing_of(store, draft, draft.hero(as_typed(name)), self.author)

    def standings(self) -> "list[Standing]":
        """Every hero's, whatever their status."""
        from builder.api.campaigns.standing import standing_of

        with self.file.reading(glances=True) as (store, draft):
            heroes = (each for each in draft.state.members.values() if each.is_hero)
            return [standing_of(store, draft, each, self.author) for each in heroes]

    def link(self, name: str, site: str = "") -> "Link":
        """As `Builder.link`, but it names the version that it grew from, so that it is merged exactly."""
        from builder.api.campaigns.lineage import Lineage
        from builder.api.links import link_to

        with self.file.glancing() as store:
            member = read_state(store).find(as_typed(name))
            save = Save.loads(member.save, f"{self.path}#{member.name}")
            save = replace(save, history=Lineage(store, member).history())
        return link_to(self._resources.for_saves(save), save, site)

    def wares(self) -> "list[Ware]":
        """What is for sale at the tables' price, rations first."""
        from builder.api.campaigns.standing import wares_of

        with self.file.reading(glances=True) as (_, draft):
            return wares_of(draft)

    def roll(
        self,
        name: str,
        number: str,
        *,
        seed: str | None = None,
        against: int | None = None,
        advantage: int = 0,
    ) -> "Throw":
        """One of a `Standing`'s numbers, by the game's rules. It changes nothing."""
        from builder.api.campaigns.standing import throw_of
        from builder.api.generating import given_seed
        from builder.engine.sheet import Attempt

        attempt = Attempt(
            given_seed(seed),
            _optional("against", against, -_MOST_AGAINST, _MOST_AGAINST),
            _optional("advantage", advantage, -_MOST_ADVANTAGE, _MOST_ADVANTAGE) or 0,
        )
        with self.file.reading(glances=True) as (_, draft):
            return throw_of(draft, as_typed(name), _text("number", number), attempt)

    def log(self, last: int | None = None) -> list[LogItem]:
        """Oldest first. With `last`, only the newest so many."""
        last = _optional("last", last, 0, limits.MONEY)
        with self.file.reading(needs_packs=False, glances=last is not None) as (store, draft):
            return _log(store, draft, last)

    def to_redo(self) -> LogItem | None:
        """The undo that `redo` would take back."""
        with self.file.reading(needs_packs=False, glances=True) as (store, draft):
            entry = store.to_redo()
            return log_item(entry, draft.content) if entry else None

    def text(
        self, what: Literal["campaign", "log"], output_format: str = "text", width: int | None = None
    ) -> str:
        """What `show` or `log` gives, as text, md or json."""
        with self.file.reading(needs_packs=what != "log") as (store, draft):
            items = _log(store, draft) if what == "log" else [overview_of(store, draft, self._resources)]
        return written(self._resources, draft.state.situation, what, items, output_format, width)

    def export(self, folder: Path, *, force: bool = False) -> list[Path]:
        """Save files of the heroes, the people, the region and what was played, and the log as Markdown."""
        from builder.api.campaigns.exporting import export, files_of

        with self.file.reading(needs_packs=False) as (store, draft):
            played, items, region = store.under("played"), _log(store, draft), store.get(REGION)
        log = written(self._resources, draft.state.situation, "log", items, "md", None)
        return export(dict(files_of(draft.state, played, region, log)), folder, force)

    def add(
        self, sources: Sequence[Save | str | Path], *, replace: bool = False, wage: int | None = None
    ) -> Done:
        """Heroes, NPCs or a region. With `replace`, a known one takes the place of the campaign's own.

        If nothing is stored, the item has the number 0.
        """
        from builder.api.campaigns import adding
        from builder.api.found import Wanted

        wage = _optional("wage", wage, 0, limits.VALUES)
        with self.file.reading() as (_, draft):
            game = get_game(draft.state.situation.game)
        new = adding.arrivals(sources, Wanted(game, self._resources))
        warnings = list(dict.fromkeys(each for one in new.people for each in one.save.warnings))
        with self.file.writing() as (store, draft):
            adding.add(draft, new.people, replace, wage, store, self._resources)
            warnings += adding.add_region(store, draft, self._resources, new, replace)
            if draft.state == draft.before and not (draft.records or draft.region or draft.details):
                return Done(self._unchanged(draft, "add"), warnings=warnings)
            return Done(self.file.stored(store, draft, "add").item, warnings=warnings)

    def remove(self, name: str) -> Done:
        """A hero, a person, or the region by its name."""
        if done := self.map.remove(as_typed(name)):
            return done
        return self._change("remove", roster.remove, as_typed(name))

    def set(self, name: str, **figures: int | str | bytes | Path | None) -> Done:
        """The figures are named as the command's options, such as `hp`, `rations` and `status`.

        A `picture` is a file's bytes or its path, and "" takes it away.
        """
        given = {key: value for key, value in figures.items() if value is not None}
        if given.get(PICTURE.name, "") != "":
            # A large one takes a while, so it is read before the file is locked.
            given[PICTURE.name] = read_option(
                PICTURE.name, partial(given_picture, folder=Path()), given[PICTURE.name]
            )
        return self._change("set", roster.set_figures, as_typed(name), given)

    def adjust(self, name: str, figure: str, by: int) -> Done:
        """Moves one of a `Standing`'s meters, as far as its bounds. Two people's changes add up."""
        from builder.campaign.meters import adjust

        by = read_option("by", whole(-limits.MONEY, limits.MONEY), by)
        return self._change(
            "adjust", adjust, as_typed(name), _text("figure", figure, limits.NOTE_LETTERS), by
        )

    def write_notes(self, name: str, text: str, was: str | None = None) -> Done:
        """`was` is the notes that the writer began with. If nothing changes, the item has the number 0."""
        from builder.campaign.meters import write_notes

        with self.file.writing() as (store, draft):
            if write_notes(draft, as_typed(name), text, was):
                return self.file.stored(store, draft, "notes")
        return Done(self._unchanged(draft, "notes"))

    def _unchanged(self, draft: Draft, action: str) -> LogItem:
        day, nothing = draft.state.situation.day, draft.content.say("log_unchanged")
        return LogItem(0, day, nothing, self.author, action, "do", stands=False)

    def rebuild(self, name: str, save: Save, was: Save) -> Done:
        """Takes in how `save` differs from `was`, a `Standing`'s save, and keeps what happened meanwhile."""
        from builder.api.campaigns.rebuilding import rebuild

        with self.file.writing() as (store, draft):
            rebuild(store, draft, as_typed(name), save, was)
            return self.file.stored(store, draft, "rebuild")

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
        from builder.api.campaigns.awarding import Haul, award, awarded
        from builder.api.campaigns.exploring import explorer_of

        def haul(store: Store, draft: Draft) -> Haul:
            explorer = explorer_of(store, draft, self._resources)
            is_far = explorer is not None and not explorer.is_in_a_settlement
            return Haul({"xp": xp, "gold": gold, "ep": ep}, items, is_far)

        chosen = None
        if choose:
            # Nobody is asked anything while the file is locked.
            with self.file.reading() as (store, draft):
                update = awarded(self._resources, draft, haul(store, draft))
            chosen = choose(update)
        with self.file.writing() as (store, draft):
            award(store, draft, self._resources, haul(store, draft), chosen)
            return self.file.stored(store, draft, "award")

    def rest(self, days: int = 1, *, comfort: int | None = None) -> Done:
        """`comfort` is the lodging's Trevnad, in Omen."""
        return self._change(
            "rest", passing.rest, read_option("days", whole(1, limits.ROUTE_DAYS), days), comfort
        )

    def playable(self, source: Save | str | Path, *, sections: Collection[int] | None = None) -> "Playable":
        """What `played` would record, so that a front end can ask for its `scenes`."""
        from builder.api.campaigns.playing import playable

        with self.file.reading() as (store, draft):
            keys = {f"played/{key}" for key in store.under("played")}
        return playable(self._resources, draft.state.situation.game, source, keys.__contains__, sections)

    def played(
        self,
        source: Save | str | Path,
        *,
        days: int | None = None,
        scenes: Sequence[int] | None = None,
        found: int | None = None,
        place: str | None = None,
        sections: Collection[int] | None = None,
        ending: int | None = None,
        unfinished: bool = False,
    ) -> Done:
        """A journey, a site, an adventure and its `ending`, or a booklet or some of its `sections`.

        Its `days`, and the rations `found` less lost, are in all. A site or an adventure that is `unfinished`
        is not cleared, suggests none of its reward, and can be played again.
        """
        from builder.api.campaigns.exploring import explorer_of, go_to
        from builder.api.campaigns.playing import play, playable, warn_of_twins

        days, found = (
            _optional("days", days, 0, limits.ROUTE_DAYS),
            _optional("found", found, -MOST_RATIONS, MOST_RATIONS),
        )
        with self.file.writing() as (store, draft):
            game = draft.state.situation.game
            what = playable(self._resources, game, source, store.has, sections)
            warn_of_twins(draft, what, store.has)
            explorer = explorer_of(store, draft, self._resources)
            reward, ep = play(draft, what, days, scenes, found, ending, explorer, unfinished)
            if place:
                go_to(draft, explorer, _text("place", place))
            warnings = explorer.warnings if explorer else ()
            return replace(self.file.stored(store, draft, "played"), reward=reward, ep=ep, warnings=warnings)

    def note(self, text: str) -> Done:
        """A line of the story, which the next night's "Last time" repeats."""
        note = _text("text", text, limits.NOTE_LETTERS)
        return self._change("note", lambda draft: draft.story.append(note), needs_packs=False)

    def night(self) -> Done:
        """Ends a game night."""
        return self._change(NIGHT, passing.end_night, needs_packs=False)

    def move(self, place: str | None = None, *, season: str | None = None) -> Done:
        """Says where the party is, or which season begins today."""
        from builder.api.campaigns.exploring import explorer_of, go_to

        place = place and _text("place", place)
        with self.file.writing(needs_packs=False) as (store, draft):
            explorer = explorer_of(store, draft, self._resources) if place else None
            if place:
                go_to(draft, explorer, place)
            warnings = explorer.warnings if explorer else ()
            passing.move(draft, place and draft.state.situation.place, season)
            return replace(self.file.stored(store, draft, "move"), warnings=warnings)

    def undo(self, number: int | None = None) -> Done:
        """The last change that stands, or the one with this `number`. All later changes are kept."""
        return self._reverse("undo", number)

    def redo(self, number: int | None = None) -> Done:
        """With a `number`, only if that is the undo which is to be redone."""
        return self._reverse("redo", number)

    def _reverse(self, step: Literal["undo", "redo"], number: int | None) -> Done:
        from builder.campaign.reversing import reversal, to_redo, to_undo

        number, file = _optional("number", number, 1, _LAST_NUMBER), str(self.path)
        with self.file.writing(needs_packs=False) as (store, draft):
            entry = (to_undo if step == "undo" else to_redo)(store, number, file)
            records = reversal(store, entry, partial(draft_of, self._resources, draft.state, file))
            day = day_in(records, draft.state.situation.day)
            made = store.change(records, replace(entry, step=step, day=day, author=self.author), entry.number)
            return Done(log_item(made, draft.content))

    def _change(
        self, action: str, make: Callable[..., None], *arguments: object, needs_packs: bool = True
    ) -> Done:
        with self.file.writing(needs_packs) as (store, draft):
            make(draft, *arguments)
            return self.file.stored(store, draft, action)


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


def _log(store: Store, draft: Draft, last: int | None = None) -> list[LogItem]:
    return [log_item(each, draft.content) for each in islice(store.newest_first(), last)][::-1]


def _optional(name: str, value: int | None, low: int, high: int) -> int | None:
    return None if value is None else read_option(name, whole(low, high), value)


def _lot(name: str, thing: str, count: int, most: int = limits.MONEY) -> tuple[str, str, int]:
    return as_typed(name), _text("thing", thing), read_option("count", whole(1, most), count)


def _text(name: str, typed: str, most: int = _LONGEST_NAME) -> str:
    text = as_typed(typed).strip()
    if not 0 < len(text) <= most:
        raise InputError(Problem(f"The {name} must have from 1 to {most:,} characters.", address=name))
    return text
