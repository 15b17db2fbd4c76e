"""The plot that suits the party, the campaign and what the game master has said."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from builder.engine.encounters.bestiary import Bestiary
from builder.engine.members import Foe
from builder.engine.models.plots import LEADER, PRIZE, Part, Plot
from builder.engine.models.world import World
from builder.engine.personality import known_gender
from builder.engine.seen import Sight
from builder.engine.sites.story import read_held_by, read_holds
from builder.engine.walk import Walk

PLOTS = "plots"
_WORDS_IN_A_NAME = 3


class Wishes(NamedTuple):
    """The game master's options for the story: a story or a creature, an opponent's key, and texts."""

    held_by: str
    leader: str
    holds: Sequence[str]


def read_wishes(bestiary: Bestiary[Foe], walk: Walk) -> Wishes:
    site = walk.at("site")
    return Wishes(
        read_held_by(bestiary, site),
        walk.given(f"cast/{LEADER}/who", bestiary.read_key, ""),
        read_holds(site),
    )


def can_be_prize(world: World, prize: Part, text: str) -> bool:
    """Whether the plot's texts stay true with this in the place of its own prize."""
    if prize.where not in ("site", "heart"):
        return False
    gender = (
        known_gender(world, text) if text[:1].isupper() and len(text.split()) <= _WORDS_IN_A_NAME else None
    )
    if prize.is_person:
        return gender is not None and prize.gender in (None, gender)
    return prize.open and gender is None


def choose_plot(bestiary: Bestiary[Foe], walk: Walk, wishes: Wishes) -> Plot:
    world = bestiary.world
    story = world.occupants.get(wishes.held_by)
    band = story.followers if story else [wishes.held_by] if wishes.held_by else []
    leaders = [wishes.leader] if wishes.leader else []

    def distance(wanted: Sequence[str], own: Sequence[str]) -> int:
        """0 if they are among the plot's own, and 1 if they are of the same kind."""
        if not wanted or {bestiary.on_trial(key).id for key in wanted} & set(own):
            return 0
        return 2 - bool(
            {bestiary.sort_of(key).kind for key in wanted} & {bestiary.sort_of(key).kind for key in own}
        )

    def misfit(plot: Plot) -> tuple[int, ...]:
        return (
            walk.seen.last(PLOTS, plot.id),
            bool(wishes.holds) and not can_be_prize(world, plot.roles[PRIZE], wishes.holds[0]),
            distance(band, plot.site.band.followers) + distance(leaders, plot.roles[LEADER].among),
            max(0, plot.levels[0] - bestiary.level, bestiary.level - plot.levels[1]),
        )

    def groups() -> Iterator[list[Plot]]:
        plots = sorted((each for each in world.plots.values() if not each.removed), key=misfit)
        for _, group in groupby(plots, misfit):
            alike = list(group)
            yield [walk.dealt(PLOTS, alike)]
            yield alike

    plot = walk.choose("plot", "plot", world.plots, prefer=groups(), fresh=True)
    walk.sights.append(Sight(PLOTS, plot.id))
    return plot
