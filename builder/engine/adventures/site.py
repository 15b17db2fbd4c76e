"""A plot's site, as a story for the site builder."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from builder.engine.adventures.casting import Actor
from builder.engine.encounters.bestiary import Bestiary
from builder.engine.members import Foe
from builder.engine.models.plots import LEADER, Plot
from builder.engine.models.sites import History, Occupants, Room, Site
from builder.engine.sites.story import Find, Story, own_occupants


def band_of(bestiary: Bestiary[Foe], plot: Plot, held_by: str) -> Occupants:
    """The game master's own occupants take the band's part in the story, and keep their own habits."""
    band = plot.site.band
    own = Occupants(
        id=plot.id,
        name=band.name,
        text=band.text,
        source=plot.source,
        levels=plot.levels,
        followers=band.followers,
        leaders=plot.roles[LEADER].among,
        signs=band.signs,
        doings=band.doings,
        penniless=band.penniless,
    )
    if not held_by:
        return own
    theirs = bestiary.world.occupants.get(held_by) or own_occupants(bestiary, held_by)
    habits = own if band.open or bestiary.share_a_kind(own.followers, theirs.followers) else theirs
    return replace(own, followers=theirs.followers, signs=habits.signs, doings=habits.doings)


def story_of(
    plot: Plot,
    site: Site,
    name: str,
    band: Occupants,
    actors: Mapping[str, Actor],
    finds: Mapping[str, Find],
    holds: Sequence[str],
) -> Story:
    """`finds` are the site's clue and the roles that are there."""
    place, leader = plot.site, plot.roles[LEADER]
    in_heart = [key for key in finds if key in plot.roles and plot.roles[key].where == "heart"]
    return Story(
        site=site,
        name=name,
        history=History(
            id=plot.id,
            source=plot.source,
            name="",
            text=place.past,
            site=site.id,
            clues=place.traces,
            heart="",
        ),
        occupants=replace(band, chief=leader.found),
        leader=actors[LEADER].key,
        persona=actors[LEADER].persona(leader),
        holds=holds,
        lair=Room(id=plot.id, source=plot.source, **vars(place.lair), role="heart"),
        on_the_way=[each for key, each in finds.items() if key not in in_heart],
        suits=place.suits,
        in_heart=[finds[key] for key in in_heart],
    )
