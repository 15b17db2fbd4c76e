"""The plot that suits the party, the campaign and what the game master has said."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from builder.engine.adventures.setting import PLACE, Setting
from builder.engine.adventures.wishes import Wishes
from builder.engine.encounters.bestiary import Bestiary
from builder.engine.members import Foe
from builder.engine.models.plots import LEADER, PRIZE, Plot
from builder.engine.seen import Sight
from builder.engine.walk import Walk

PLOTS = "plots"
_OWN, _SAME_KIND, _STRANGE = range(3)


def choose_plot(bestiary: Bestiary[Foe], walk: Walk, wishes: Wishes, setting: Setting | None) -> Plot:
    world, leaders = bestiary.world, [wishes.leader] if wishes.leader else []
    size, living = walk.recall("town/size"), walk.recall("town/living")

    def misfit(plot: Plot) -> tuple[int, ...]:
        town, at_best = plot.town, setting.misfit(plot) if setting else (0,)
        return (
            at_best[0],
            walk.seen.last(PLOTS, plot.id),
            bool(wishes.prize) and not wishes.can_be(plot.roles[PRIZE]),
            _band_distance(bestiary, plot, wishes),
            _OWN if plot.site.band.open else _distance(bestiary, leaders, plot.roles[LEADER].among),
            max(0, plot.levels[0] - bestiary.level, bestiary.level - plot.levels[1]),
            sum(
                bool(it and among) and it not in among
                for it, among in ((size, town.sizes), (living, town.livings))
            ),
            *at_best[1:],
        )

    def groups() -> Iterator[list[Plot]]:
        plots = sorted((each for each in world.plots.values() if not each.removed), key=misfit)
        for _, group in groupby(plots, misfit):
            alike = list(group)
            yield [walk.dealt(PLOTS, alike)]
            yield alike

    is_new = walk.recall("site/site") is None and walk.recall(PLACE) is None
    plot = walk.choose("plot", "plot", world.plots, prefer=groups(), fresh=True)
    walk.sights.append(Sight(PLOTS, plot.id))
    if is_new:
        _warn(bestiary, walk, plot, wishes)
    return plot


def _band_distance(bestiary: Bestiary[Foe], plot: Plot, wishes: Wishes) -> int:
    story, band = bestiary.world.occupants.get(wishes.held_by), plot.site.band
    wanted = story.followers if story else [wishes.held_by] if wishes.held_by else []
    return _OWN if band.open else _distance(bestiary, wanted, band.followers)


def _distance(bestiary: Bestiary[Foe], wanted: Sequence[str], own: Sequence[str]) -> int:
    if not wanted or {bestiary.on_trial(key).id for key in wanted} & set(own):
        return _OWN
    return _SAME_KIND if bestiary.share_a_kind(wanted, own) else _STRANGE


def _warn(bestiary: Bestiary[Foe], walk: Walk, plot: Plot, wishes: Wishes) -> None:
    prize, is_called = plot.roles[PRIZE], walk.recall(f"cast/{PRIZE}/called") is not None
    if is_called and wishes.sort != "unknown" and prize.is_person == (wishes.sort == "thing"):
        walk.warn(
            "plot", f"The texts of {plot.id!r} were written for another kind of prize than {wishes.prize!r}."
        )
    elif wishes.holds and not is_called and wishes.sort == "unknown":
        walk.warn(
            "site/holds",
            f"{wishes.prize!r} is only put in the last room. To make the story about it, say with `prize-is` "
            "whether it is a thing, a man or a woman.",
        )
    elif wishes.holds and not is_called and not wishes.can_be(prize):
        walk.warn(
            "site/holds",
            f"The plot {plot.id!r} has no part for {wishes.prize!r}, which is only put in the last room.",
        )
    if _band_distance(bestiary, plot, wishes) == _STRANGE:
        walk.warn(
            "site/held-by", f"The plot {plot.id!r} was written for other occupants. Read it before you play."
        )
    if wishes.leader and not bestiary.sort_of(wishes.leader).folk:
        walk.warn(f"cast/{LEADER}/who", "This creature cannot talk, but the story's leader does.")
