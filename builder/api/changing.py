"""Level-ups, awards and pictures. Each gives something new, and leaves the save as it is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from builder.api.differences import Update
from builder.api.opening import AS_SAVED, Sheets, characters_in, holds_members, with_layout
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base import limits
from builder.base.errors import Cure, InputError, Problem, raise_all
from builder.base.names import shown, slug, suggestion
from builder.content.fields import plain
from builder.content.library import Library
from builder.engine.forms import SHEET, with_gains
from builder.engine.kinds import Award, HeroRules
from builder.engine.members import Character, taking_part
from builder.engine.parameters import PICTURE
from builder.engine.pictures import given_picture
from builder.engine.reading import as_typed, read_option, several, whole
from builder.engine.savefile import Save
from builder.games.registry import CHARACTER

_AMOUNTS = ("xp", "gold", "ep")


def level_up(
    resources: Resources,
    save: Save,
    to: int | None,
    sheets: Sheets = AS_SAVED,
    seed: str | None = None,
) -> Update:
    rank = None if to is None else _number("to", to)
    before = _characters(resources, save, seed, sheets)
    rules = _rules(before)
    return _advanced(
        before, taking_part(before.items), lambda _, hero: rules.raise_to(before.content, hero, rank)
    )


def award(
    resources: Resources,
    saves: Sequence[Save],
    amounts: Mapping[str, object],
    things: Sequence[str],
    sheets: Sheets = AS_SAVED,
    seed: str | None = None,
    appraise: Callable[[str], tuple[object, int]] = lambda thing: (thing, 0),
    is_far: bool = False,
    brought: int = 0,
) -> Update:
    """`appraise` gives a thing as a save keeps it, and the XP that it is worth as treasure.

    Treasure that `is_far` from a settlement gives none, and `brought` is the XP of what has come to one.
    """
    xp, gold, ep = (_number(name, amounts.get(name, 0)) for name in _AMOUNTS)
    total = Award(xp, gold, ep)
    things = several(lambda raw: as_typed(plain(raw, "a thing")))(things)
    if not brought:
        _refuse_nothing(total, things)
    before = _together([_characters(resources, save, seed, sheets) for save in saves])
    _refuse_twins(before.items)
    rules, sharing = _rules(before), taking_part(before.items)
    dealt = [
        list(map(appraise, each)) for each in _dealt(things, [hero.name for hero in before.items], sharing)
    ]
    loot = [[thing for thing, _ in each] for each in dealt]
    treasure_xp = brought + sum(xp for each in dealt for _, xp in each if not is_far)

    def changes(index: int, hero: Character) -> dict[str, object]:
        values = before.logs["items", index + 1].settled
        changed: Mapping[str, int] = {}
        if index in sharing:
            xp, gold, from_treasure = (
                _share(amount, len(sharing), sharing.index(index))
                for amount in (total.xp, total.gold, treasure_xp)
            )
            xp = from_treasure + (xp if rules.shares_xp(before.content) else total.xp)
            changed = rules.award(before.content, hero, Award(xp, gold, total.ep, is_far))
        had = several(lambda line: line)(values.get("loot"))
        return {**changed, SHEET: with_gains(values, changed), "loot": [*had, *loot[index]]}

    return _advanced(before, range(len(before.items)), changes)


def with_picture(save: Save, picture: bytes | str | Path | None) -> Save:
    if save.kind != CHARACTER or not holds_members(save):
        reason = "This is for character sheets, and the file is of another kind."
        raise InputError(Problem(reason, address=PICTURE.name))
    if picture is not None and len(save.items) > 1:
        raise InputError(Problem("This file holds several. Pick one, as in FILE#name.", address=PICTURE.name))
    stored = None if picture is None else given_picture(picture, Path())
    return replace(save, items=tuple(each.with_value(PICTURE.address, stored) for each in save.items))


def together(resources: Resources, saves: Sequence[Save]) -> Save:
    """The characters of several saves, in one."""
    return _together([_characters(resources, save, None) for save in saves]).save


def _number(name: str, raw: object) -> int:
    return read_option(name, whole(0, limits.VALUES), raw)


def _refuse_nothing(total: Award, things: Sequence[str]) -> None:
    if total == Award() and not things:
        raise InputError(Problem("There is nothing to award.", cure=Cure("give-award", (*_AMOUNTS, "item"))))
    if not all(things):
        raise InputError(Problem("A thing needs a name.", address="item"))


def _characters(
    resources: Resources, save: Save, seed: str | None, sheets: Sheets = AS_SAVED
) -> Run[Character]:
    heroes = with_layout(save if save.kind == CHARACTER else characters_in(save), sheets)
    run: Run[Character] = Run(replace(heroes, seed=as_typed(seed) or save.seed), resources)
    if not (heroes.items and run.kind and holds_members(heroes)):
        raise InputError(save.problem("This file holds no player characters."))
    return run.built()


def _rules(run: Run[Character]) -> HeroRules[Library, Character]:
    if run.kind.hero is None:
        raise InputError(f"Characters do not advance in {run.game.title}.")
    return run.kind.hero


def _together(runs: Sequence[Run[Character]]) -> Run[Character]:
    if not runs:
        raise InputError("Name at least one character's file.")
    first = runs[0]
    raise_all(
        run.save.problem(f"This file is for {run.game.title}, and the first is for {first.game.title}.")
        for run in runs
        if run.game is not first.game
    )
    items = tuple(item for run in runs for item in run.saved().items)
    layout = tuple(dict.fromkeys(each for run in runs for each in run.save.layout))
    joined: Run[Character] = Run(replace(first.save, items=items, layout=layout), first.resources)
    return joined.built()


def _refuse_twins(heroes: Sequence[Character]) -> None:
    by_id: dict[str, Character] = {}
    for hero in heroes:
        if (other := by_id.get(hero.id)) and other.name == hero.name:
            raise InputError(
                f"{hero.name} is given twice, and would get two shares. "
                "If each player has a copy of the party's PDF, give the folder that they are in."
            )
        if other:
            raise InputError(
                f"{other.name} and {hero.name} have the same id, and one hero would get two shares. "
                "If they are two heroes, delete the id in one of the files."
            )
        by_id[hero.id] = hero


def _share(amount: int, among: int, index: int) -> int:
    """What does not divide evenly goes to the first ones."""
    return amount // among + (index < amount % among)


def _dealt(things: Sequence[str], names: Sequence[str], sharing: Sequence[int]) -> list[list[str]]:
    loot: list[list[str]] = [[] for _ in names]
    turn = 0
    for thing in things:
        name, _, rest = (part.strip() for part in thing.partition(":"))
        owner = _owner(name, names) if rest else None
        if owner is None:
            loot[sharing[turn % len(sharing)]].append(thing)
            turn += 1
        else:
            loot[owner].append(rest)
    return loot


def _owner(typed: str, names: Sequence[str]) -> int | None:
    """Who is meant by the words before a colon. None when they are no name, as in "Map: Hedeby"."""
    first_names = [name.split()[0] for name in names]
    for known in (names, first_names):
        found = [index for index, name in enumerate(known) if slug(name) == slug(typed)]
        if len(found) > 1:
            choices = ", ".join(names[index] for index in found)
            reason = f"Several are called {shown(typed)}. Give the whole name: {choices}."
            raise InputError(Problem(reason, address="item"))
        if found:
            return found[0]
    if near := suggestion(typed, [*names, *first_names], closeness=0.8):
        reason = f"Nobody is called {shown(typed)}.{near} If it is no name, leave out the colon."
        raise InputError(Problem(reason, address="item"))
    return None


def _advanced(
    before: Run[Character], places: Iterable[int], changes: Callable[[int, Character], Mapping[str, object]]
) -> Update:
    saved = before.saved()
    items, problems = list(saved.items), list[Problem]()
    for index in places:
        try:
            items[index] = replace(
                items[index], values={**items[index].values, **changes(index, before.items[index])}
            )
        except InputError as error:
            problems += error.problems
    raise_all(problems)
    return Update(before, Run(replace(saved, items=tuple(items)), before.resources))
