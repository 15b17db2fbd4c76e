"""A save, turned into the players' version of itself."""

from dataclasses import replace

from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError, Problem
from builder.engine.kinds import PLAYERS
from builder.engine.parameters import FILLABLE, REGION
from builder.engine.savefile import BOOKLET, Save
from builder.games.registry import get_game


def has_handout(save: Save) -> bool:
    """Another variant, such as a blank sheet, has none."""
    if save.kind == BOOKLET:
        return any(map(has_handout, save.sections))
    kind = get_game(save.game).kinds.get(save.kind)
    return bool(kind and PLAYERS in kind.variants and kind.variant_in(save.layout) in (None, PLAYERS))


def for_players(resources: Resources, save: Save) -> Save:
    """Of a booklet, the sections that have anything for them."""
    if not has_handout(save):
        reason = (
            "This has nothing for the players. Only an adventure, a town, a site, a treasure, a region "
            "and a character have."
        )
        raise InputError(Problem(reason, address=PLAYERS))
    if save.kind != BOOKLET:
        return _turned(save, keeps_title=save.kind == REGION.name)
    # A section's dice depend on the others, so all is rolled before any is left out.
    booklet = Run[object](save, resources).built().saved()
    masters = [each for each in booklet.sections if not any(map(each.is_handout_of, booklet.sections))]
    return replace(booklet, title="", sections=tuple(_turned(each) for each in masters if has_handout(each)))


def handout_after(earlier: list[Save], section: Save) -> Save:
    """A plan's section for the players, as the copy of the last one of its kind, if there is one."""
    masters = (each for each in reversed(earlier) if each.kind == section.kind and PLAYERS not in each.layout)
    master = next(filter(has_handout, masters), None)
    return replace(_turned(master), title=section.title) if master else section


def _turned(save: Save, keeps_title: bool = False) -> Save:
    """A title is the game master's own, and may tell all. What is typed into a handout cannot be read."""
    if PLAYERS in save.layout:
        return save
    layout = (PLAYERS, *(each for each in save.layout if each != FILLABLE.name))
    return replace(save, layout=layout, title=save.title if keeps_title else "")
