"""Rolling one part again: finding the answers that its address means, and running without them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from builder.api.differences import Update
from builder.api.positions import Position, addresses, item_at, tidied, with_item
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError
from builder.base.names import shown, suggestion
from builder.content.recalling import names_in
from builder.dice.draws import Draws
from builder.engine.answers import is_under, prefixes
from builder.engine.kinds import AnyKind
from builder.engine.logbook import Logbook, Reroll
from builder.engine.savefile import Save

# Even a coin then comes out the same only once in a million.
_TRIES_FOR_A_CHANGE = 20
_MOST_LISTED = 60


class _Item(NamedTuple):
    """`addresses` are the prefixes that name it; the first is the shortest."""

    position: Position
    addresses: list[str]
    run: Run[object]
    log: Logbook

    @property
    def role(self) -> str:
        return self.position.role

    @property
    def kind(self) -> AnyKind:
        return self.run.kind_of(self.position.role, self.log.recorded)


def reroll(resources: Resources, save: Save, part: str, seed: str | None) -> Update:
    before: Run[object] = Run(save, resources)
    items = list(_items(before.built()))
    is_one = not before.sections and len(before.items) == 1
    typed = tidied(before.kind.part_called(before.items[0], part) if is_one else part)
    rerolls = {item.position: found for item in items if typed and (found := _reroll_of(item, typed))}
    if not rerolls:
        raise InputError(_unknown_part(part, items))
    first = 1 + (0 if seed is None else Draws(seed, "reroll").below(10**6))
    for step in range(first, first + _TRIES_FOR_A_CHANGE):
        update = Update(
            before, Run(_counted(before.saved(), rerolls, step), resources, rerolls=rerolls), part
        )
        try:
            if update.changes and not _draws_what_is_removed(update):
                break
        except InputError as error:
            why = f"The new roll of {part} does not fit this choice of yours."
            raise InputError(
                *(replace(each, reason=f"{why} {each.reason}") for each in error.problems)
            ) from None
    return update


def _draws_what_is_removed(update: Update) -> bool:
    """What a pack has removed is in the content while the save names it, and could come up again."""
    content = update.run.content
    removed = {
        entry.id
        for section, entry in content.former
        if (recalled := getattr(content, section).get(entry.id)) and recalled.removed
    }
    return bool(removed) and not removed.isdisjoint(names_in([each.after for each in update.changes]))


def _items(top: Run[object]) -> Iterator[_Item]:
    for run in (top, *top.sections):
        for place, log in run.logs.items():
            position = Position(run.number, *place)
            yield _Item(position, addresses(top.save, position), run, log)


def _reroll_of(item: _Item, typed: str) -> Reroll | None:
    log = item.log
    for address in item.addresses:
        if address and is_under(address, typed):
            part, dropped = "", set(log.rolled)
        elif is_under(typed, address):
            part = typed[len(address) :].lstrip("/")
            named = {path for path in log.random if is_under(path, part)}
            named = named - {f"{part}/{each}" for each in item.kind.kept_in_a_reroll} or named
            # Of a larger part, what the user chose stays, unless nothing else is there to roll.
            dropped = (
                named & log.rolled
                if named & log.rolled and not part.startswith(item.kind.rerolled_whole)
                else named
            )
        else:
            continue
        if not dropped:
            continue
        if not part and "name" in dropped:
            # With a new name, it is another hero.
            dropped.add("id")
        dropped |= {f"{part}/{each}" for each in item.kind.lost_in_a_reroll}
        also = item.kind.rerolled_with.get(part, ())
        dropped |= {path for path in log.rolled if any(is_under(path, each) for each in also)}
        return Reroll(part, dropped, _to_avoid(item, dropped), also)
    return None


def _to_avoid(item: _Item, dropped: set[str]) -> dict[str, list[object]]:
    """Each answer's old value, and for those that should not repeat among items, the others' too."""
    siblings = [log.settled for (role, _), log in item.run.logs.items() if role == item.role]
    avoid = {}
    for path in dropped:
        earlier = siblings if path in item.kind.distinct else [item.log.settled]
        avoid[path] = [settled[path] for settled in earlier if path in settled]
    return avoid


def _counted(save: Save, rerolls: dict[Position, Reroll], step: int) -> Save:
    """With the counts that give the rerolled parts new draws."""
    for position, each in rerolls.items():
        item = item_at(save, position)
        more = {part: item.rerolls.get(part, 0) + step for part in (each.part, *each.also)}
        save = with_item(save, position, replace(item, rerolls={**item.rerolls, **more}))
    return save


def _unknown_part(typed: str, items: list[_Item]) -> str:
    def parts(item: _Item, deep: bool) -> Iterator[str]:
        for path in item.log.random:
            for prefix in prefixes(path) if deep else [path.partition("/")[0]]:
                yield f"{item.addresses[0]}/{prefix}".lstrip("/")

    listed = list(
        dict.fromkeys(each for item in items if item.role == "items" for each in parts(item, False))
    )
    listed += [item.addresses[0] for item in items if item.role == "party"]
    if not listed:
        return "Nothing in this file was rolled, so there is nothing to reroll."
    near = suggestion(typed, (each for item in items[:_MOST_LISTED] for each in parts(item, True)))
    more = f" and {len(listed) - _MOST_LISTED} more" if len(listed) > _MOST_LISTED else ""
    known = ", ".join(listed[:_MOST_LISTED])
    return f"There is no part {shown(typed)} to reroll.{near} The parts are: {known}{more}."
