"""Choosing an event for a leg, and making it ready to run."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from builder.base.errors import InputError
from builder.content.fields import spellings
from builder.content.library import Reason
from builder.dice.draws import Draws
from builder.dice.rolling import roll
from builder.engine.encounters.bestiary import Bestiary, Group
from builder.engine.encounters.encounter import groups_of, read_lineup
from builder.engine.encounters.search import Search
from builder.engine.filling import Filler, rows_used
from builder.engine.journeys.route import Stretch
from builder.engine.members import Foe, Opponent
from builder.engine.models.events import Event
from builder.engine.models.seasons import in_season
from builder.engine.models.world import World
from builder.engine.personality import line_from
from builder.engine.results import Result
from builder.engine.seen import EVENTS, Sight
from builder.engine.walk import Walk

_BEARABLE_RANKS = range(-4, 2)
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class SceneOption(Result):
    text: str
    check: dict[str, str | int] | None
    success: str
    failure: str
    days: int


@dataclass(frozen=True)
class Scene(Result):
    """An event with its tables rolled and its opponents chosen."""

    id: str
    name: str
    source: str
    mark: str
    kind: str
    text: str
    secret: str
    places: list[dict[str, str]]
    danger: str
    treasure: str
    options: list[SceneOption]
    xp: int
    opponents: Sequence[Group[Opponent]]
    mood: str

    @property
    def may_cost_days(self) -> bool:
        return any(option.days for option in self.options)


def fits(world: World, event: Event, stretch: Stretch) -> bool:
    anywhere = not event.landscapes and not world.landscapes[stretch.landscape].underground
    time = "night" if stretch.night else "day"
    is_due = event.time in ("any", time) and in_season(event.seasons, stretch.season)
    return is_due and (anywhere or stretch.landscape in event.landscapes)


def fitting_events(world: World, kind: str, stretches: Sequence[Stretch], weather: str) -> list[Event]:
    """Those that fit the most of these stretches."""
    places = {
        event: sum(fits(world, event, each) for each in stretches)
        for event in world.events.values()
        if event.kind == kind and weather in (event.weather or [weather])
    }
    most = max([1, *places.values()])
    return [event for event, count in places.items() if count == most]


def _in_any_language(event: Event) -> Iterator[str]:
    return (each for text in (event.text, event.secret) for each in spellings(text))


def scene_of(
    event: Event, fill: Callable[[str], str], opponents: Sequence[Group[Opponent]], mood: str = ""
) -> Scene:
    return Scene(
        id=event.id,
        name=fill(event.name),
        source=event.source,
        mark=event.mark,
        kind=event.kind,
        text=fill(event.text),
        secret=fill(event.secret),
        places=[{"name": fill(place.name), "text": fill(place.text)} for place in event.places],
        danger=fill(event.danger),
        treasure=fill(event.treasure),
        options=[
            SceneOption(
                fill(each.text),
                vars(each.check) if each.check else None,
                fill(each.success),
                fill(each.failure),
                each.days,
            )
            for each in event.options
        ],
        xp=event.xp,
        opponents=opponents,
        mood=mood,
    )


def opponents_for(
    walk: Walk,
    bestiary: Bestiary[Foe],
    search: Search[Foe],
    event: Event,
    stretches: Sequence[Stretch],
    stale: bool = False,
    near: Sequence[str] = (),
) -> Sequence[Group[Opponent]]:
    """With `stale`, those that the dice gave were for another event or place.

    Those who live `near` come before others of their kind, unless they are far too strong.
    """

    def read(raw: object) -> dict[str, int]:
        if stale and walk.is_rolled("opponents"):
            raise InputError("These were rolled for another event.")
        return read_lineup(bestiary, raw)

    def draw(draws: Draws) -> dict[str, int]:
        named = {group.id: roll(group.count, draws).total for group in event.opponents}
        danger = bestiary.world.usual_danger
        if event.guardians:
            named = {**search.suited(event.guardians, danger), **named}
        if not event.meets:
            return named
        natives = search.living_in({each.landscape for each in stretches}, event.meets, draws)
        if event.kind == "adventure":
            return {**search.guardian(natives, danger), **named}
        local = [bestiary.candidate(each, leads=False) for each in near]
        local = [each for each in local if each.kind in event.meets and each.gap < _BEARABLE_RANKS.stop]
        return {**search.chance_meeting([*draws.shuffled(local), *natives], draws, danger), **named}

    if not (event.meets or event.opponents or event.guardians):
        return []
    return groups_of(bestiary, walk.answer("opponents", read, draw))


class Director(Generic[Foe]):
    """Deals a journey's events so that none repeats while an unused one fits, in its campaign either.

    A scene that is only an alternative or a spare may never be played, so a day that will be played
    takes its event rather than repeat one. `moved` are the stretches whose landscape is being rerolled.
    An event that has a namesake of anyone in `names` comes last.
    """

    def __init__(
        self,
        bestiary: Bestiary[Foe],
        party_size: int,
        moved: Collection[Stretch],
        names: Collection[str] = (),
    ) -> None:
        self._names = frozenset(names)
        self._world = bestiary.world
        self._bestiary = bestiary
        self._moved = moved
        self._search = Search(bestiary, party_size)
        self._played: Counter[str] = Counter()
        self._printed: Counter[str] = Counter()
        self._skies: set[tuple[str, str]] = set()
        self._rows: set[str] = set()
        self._gaps = {each.key: each.gap for each in bestiary.candidates()}

    def remember(self, walk: Walk, weather: str, certain: bool) -> None:
        """Count a recorded event before any is drawn, so that a reroll avoids later days' events too."""
        if isinstance(event := walk.recall("event"), str):
            self.count(event, weather, certain)
        if isinstance(rolls := walk.recall("rolls"), dict):
            self._rows.update(rows_used(rolls))

    def stage(
        self,
        walk: Walk,
        kind: str,
        stretches: Sequence[Stretch],
        weather: str,
        certain: bool,
        near: Sequence[str] = (),
    ) -> Scene:
        """A scene for as many of these stretches as can be."""
        recorded = walk.recall("event")
        fitting = fitting_events(self._world, kind, stretches, weather)
        moved = any(each in self._moved for each in stretches) and walk.is_rolled("event")

        def why_not(event: Event) -> Reason | None:
            if event.kind != kind:
                return Reason(f"the dice gave a day of the kind {kind!r}.")
            misplaced = moved and fitting and event not in fitting
            return Reason("it belongs in another landscape.") if misplaced else None

        preferred = self._least_worn(fitting, weather, certain, walk.to_avoid("event"))
        event = walk.choose("event", "event", self._world.events, why_not=why_not, prefer=preferred)
        walk.sights.append(Sight(EVENTS, event.id))
        if event.id != recorded:
            self.count(event.id, weather, certain)
        stale = moved or (event.id != recorded and (recorded is None or walk.is_rolled("event")))
        opponents = opponents_for(walk, self._bestiary, self._search, event, stretches, stale, near)
        mood = (
            line_from(self._world, walk, "mood") if kind == "rendezvous" and event.mood and opponents else ""
        )
        return scene_of(event, Filler(self._world.tables, walk.at("rolls"), self._rows), opponents, mood)

    def count(self, event: str, weather: str, certain: bool) -> None:
        self._printed[event] += 1
        if certain:
            self._played[event] += 1
            self._skies.add((event, weather))

    def _ill_matched(self, event: Event) -> bool:
        """Whether the opponents that it names are far above or below the party, or it has a namesake."""
        if self._names and any(self._names.intersection(_WORD.findall(it)) for it in _in_any_language(event)):
            return True
        return any(self._gaps.get(group.id, 0) not in _BEARABLE_RANKS for group in event.opponents)

    def _least_worn(
        self, fitting: Sequence[Event], weather: str, certain: bool, replaced: Collection[object]
    ) -> Iterator[Iterable[Event]]:
        def wear(event: Event) -> tuple[int, ...]:
            seen = self._bestiary.walk.seen.last(EVENTS, event.id)
            shown = self._printed[event.id], event.id in replaced, seen, self._ill_matched(event)
            if not certain:
                return shown
            # An event that must come again reads differently in other weather, or with other rows rolled in.
            again = (event.id, weather) in self._skies
            is_stale = bool(self._bestiary.walk.seen) and (seen > 0 or event.id in replaced)
            return again and "[[" not in event.text, again, self._played[event.id], is_stale, *shown

        for least in sorted(set(map(wear, fitting))):
            # What was written for this landscape counts double.
            yield [
                event
                for event in fitting
                if wear(event) == least
                for _ in range(2 if event.landscapes else 1)
            ]
