"""An adventure in a region: from one of its towns to one of its sites, over the land between."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.base.errors import InputError
from builder.base.names import unknown
from builder.content.fields import plain
from builder.content.model import Entry
from builder.engine.models.plots import Plot
from builder.engine.parameters import CALLED, REGION
from builder.engine.regions.region import MAPPED, SITE, TOWN, UNKNOWN, Lair, Place, Region
from builder.engine.regions.ways import Way, along, cut_off, find_way
from builder.engine.walk import Walk

PLACE = "place"

_NEAR = 4


class Setting(NamedTuple):
    """`sites` are those that can be reached from the `town`, each with the days that it takes at least."""

    region: Region
    town: Place
    sites: Sequence[tuple[Lair, int]]
    level: int

    def misfit(self, plot: Plot) -> tuple[int, ...]:
        return min(self._misfit(plot, *each) for each in self.sites)

    def site_for(self, walk: Walk, plot: Plot) -> Lair:
        ranked = sorted(self.sites, key=lambda each: (self._misfit(plot, *each), each[1]))
        entries = {site.id: Entry(id=site.id, name=site.name) for site, _ in ranked}
        key = walk.choose(PLACE, "site", entries, prefer=([each] for each in entries.values())).id
        site = next(each for each, _ in ranked if each.id == key)
        if site.site.id not in plot.site.among:
            walk.warn("plot", f"The plot {plot.id!r} was written for another kind of site than {site.name}.")
        if walk.recall("site/room-1") is None and abs(site.level - self.level) > 1:
            walk.warn(
                "plot",
                f"{site.name} is built for this party, and not for the level that the region gives it.",
            )
        return site

    def ways(self, site: Lair) -> tuple[Way, Way]:
        """There and home. The patron can draw a map of what is unknown."""
        hexes = find_way(self.region, self.town.hex, [site.hex]).hexes
        drawn = [
            replace(each, terrain=MAPPED) if each.id in hexes and each.terrain == UNKNOWN else each
            for each in self.region.hexes
        ]
        # The story says who is there.
        places = [site.as_known() if each is site else each for each in self.region.places]
        region = replace(self.region, hexes=drawn, places=places, party=None)
        there, home = (
            along(region, way[0], [(key, False) for key in way[1:]]) for way in (hexes, hexes[::-1])
        )
        return there, home

    def _misfit(self, plot: Plot, site: Lair, days: int) -> tuple[int, ...]:
        """The first figure is 0 if the plot can be told there at all."""
        return (
            2 * (site.site.id not in plot.site.among) + site.cleared,
            self.region.by_id[site.hex].landscape not in plot.landscapes,
            (days > _NEAR) + (abs(site.level - self.level) > 1),
            site.hidden,
        )


def settle_setting(walk: Walk, region: Region, level: int) -> Setting:
    if walk.recall("days") is not None:
        walk.stop("days", "The region's map says how far it is.")
    town = _named(walk, region, f"{TOWN}/{CALLED}", region.towns) or nearest_town(region)
    named = _named(walk, region, f"{SITE}/{CALLED}", region.sites)
    days = region.days_from(town.hex)
    sites = [(it, days[it.hex]) for it in ([named] if named else region.sites) if it.hex in days]
    if not region.sites:
        walk.stop(REGION.name, "The region has no sites.")
    if not sites:
        walk.stop(f"{SITE}/{CALLED}", cut_off(town.name, (named or region.sites[0]).name))
    return Setting(region, town, [(it, far) for it, far in sites if isinstance(it, Lair)], level)


def nearest_town(region: Region) -> Place:
    days = region.days_from(region.here)
    return min(region.towns, key=lambda each: days.get(each.hex, len(days)))


def _named(walk: Walk, region: Region, address: str, among: Sequence[Place]) -> Place | None:
    def read(raw: object) -> str:
        if not region.named(plain(raw), among):
            raise InputError(unknown(address.partition("/")[0], raw, [each.name for each in among]))
        return plain(raw)

    name = walk.given(address, read, "")
    walk.check()
    return region.named(name, among) if name else None
