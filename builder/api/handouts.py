"""A save, turned into the players' version of itself."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import Cure, InputError, Problem
from builder.engine.answers import as_text
from builder.engine.kinds import PLAYERS, WITHOUT_FINDS
from builder.engine.parameters import FILLABLE, NO_FINDS, REGION
from builder.engine.savefile import BOOKLET, Save
from builder.games.registry import get_game, get_kind


def has_handout(save: Save, no_finds: bool = False) -> bool:
    """Another variant, such as a blank sheet, has none. With `no_finds`, nor has a treasure."""
    if save.kind == BOOKLET:
        return any(has_handout(each, no_finds) for each in save.sections)
    kind = get_game(save.game).kinds.get(save.kind)
    if kind is None or (no_finds and kind.is_a_find):
        return False
    return PLAYERS in kind.variants and kind.variant_in(save.layout) in (None, PLAYERS)


def for_players(resources: Resources, save: Save, no_finds: bool = False) -> Save:
    """Of a booklet, the sections that have anything for them."""
    if not has_handout(save):
        reason = (
            "This has nothing for the players. Only an adventure, a town, a site, a treasure, a region "
            "and a character have."
        )
        raise InputError(Problem(reason, address=PLAYERS))
    if not has_handout(save, no_finds):
        raise InputError(Problem("A treasure is all finds, so nothing would be left.", address=NO_FINDS.name))
    if save.kind != BOOKLET:
        return _turned(save, no_finds, keeps_title=save.kind == REGION.name)
    # A section's dice depend on the others, so all is rolled before any is left out.
    booklet = Run[object](save, resources).built().saved()
    sections = booklet.sections
    masters = [each for each in sections if not any(map(each.is_handout_of, sections))]
    bare = [each for each in sections if WITHOUT_FINDS in each.layout]
    handouts = (
        _turned(master, no_finds or any(each.is_handout_of(master) for each in bare))
        for master in masters
        if has_handout(master, no_finds)
    )
    return replace(booklet, title="", sections=tuple(handouts))


def faults_in_switches(players: bool, fillable: bool, no_finds: bool) -> list[Problem]:
    if players and fillable:
        reason = "A handout holds no save, so what is typed into it could never be read."
        advice = "For a sheet with cards that opens again, give `cards` instead of `players`."
        return [Problem(f"{reason} {advice}", address=FILLABLE.name, cure=Cure("use-cards", (PLAYERS,)))]
    if no_finds and not players:
        reason = "This is only for the players' version."
        return [Problem(reason, address=NO_FINDS.name, cure=Cure("give-any", (PLAYERS,)))]
    return []


def with_handouts_following(sections: Sequence[tuple[int, Save, Mapping[str, object]]]) -> list[Save]:
    """A plan's sections, from their numbers, saves and options. One for the players is another's copy."""

    def following(number: int, section: Save, options: Mapping[str, object]) -> Save:
        wanted = _deciding(section, options)
        nearest_first = sorted(sections, key=lambda each: (each[0] > number, abs(each[0] - number)))
        masters = [
            (save, _deciding(save, its))
            for _, save, its in nearest_first
            if save.kind == section.kind and PLAYERS not in save.layout and has_handout(save)
        ]
        fitting = [save for save, its in masters if wanted and wanted == its]
        fitting += [save for save, its in masters if wanted <= its]
        if not fitting:
            return section.with_warnings(
                f"The handouts of section {number} belong to no other section, for none of that kind has "
                "these options. To follow one, give the same options as it has, or none."
            )
        copy = _turned(fitting[0])
        return replace(copy, title=section.title, layout=tuple(dict.fromkeys(copy.layout + section.layout)))

    return [
        following(number, save, options) if PLAYERS in save.layout and save.kind != REGION.name else save
        for number, save, options in sections
    ]


def _deciding(save: Save, options: Mapping[str, object]) -> set[tuple[str, str]]:
    """The options that say what is made, and not how it is printed."""
    printing = {
        each.name for each in get_kind(get_game(save.game), save.kind).options if each.role == "layout"
    }
    given = options.keys() - printing - {"title"}
    return {(key, as_text(options[key])) for key in given if options[key] is not None}


def _turned(save: Save, no_finds: bool = False, keeps_title: bool = False) -> Save:
    """A title is the game master's own, and may tell all. What is typed into a handout cannot be read."""
    if no_finds and WITHOUT_FINDS in get_kind(get_game(save.game), save.kind).layouts:
        save = replace(save, layout=tuple(dict.fromkeys((*save.layout, WITHOUT_FINDS))))
    if PLAYERS in save.layout:
        return save
    layout = (PLAYERS, *(each for each in save.layout if each != FILLABLE.name))
    return replace(save, layout=layout, title=save.title if keeps_title else "")
