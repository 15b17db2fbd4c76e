"""Options that name a character file or a campaign's person, where an opponent's id would do."""

import re
from collections.abc import Mapping
from dataclasses import replace

from builder.api.found import Found, Wanted
from builder.api.options import Options
from builder.api.parties import found_in
from builder.base.names import slug
from builder.engine.answers import Answers
from builder.engine.guests import GUESTS, written
from builder.engine.kinds import AnyKind
from builder.engine.members import own_name
from builder.engine.parameters import Parameter
from builder.engine.pictures import without_picture
from builder.engine.request import Counted, is_file

_COUNTED = re.compile(r"(.*):(\d+)", re.DOTALL)


def items_with_guests(options: Options, kind: AnyKind, wanted: Wanted) -> tuple[Answers, ...]:
    """Each file's people go into the answers, and the option gets their keys.

    A command's own argument may name several, and then there is an item for each.
    """
    guests: dict[str, Answers] = {}
    for each in filter(lambda it: it.takes_file and it.name in options.given, kind.parameters):
        given = options.given[each.name]
        values = given if isinstance(given, list) else [given]
        faults = len(options.problems)
        keys = [key for value in values for key in _keys(options, each, value, wanted, guests)]
        if len(options.problems) > faults:
            return ()
        if each.argument and len(keys) > 1 and guests:
            return _one_each(options, kind, each, guests)
        if len(keys) > 1 and guests and not each.repeatable:
            options.complain(each.name, "This file holds several. Pick one, as in FILE#name.")
            return ()
        if guests:
            options.given[each.name] = keys if each.repeatable else keys[0]
    return tuple(_with(item, guests) for item in options.items(kind))


def _keys(
    options: Options, parameter: Parameter, value: object, wanted: Wanted, guests: dict[str, Answers]
) -> list[object]:
    source, count = value if isinstance(value, Counted) else (value, None)
    if parameter.repeatable and isinstance(value, str) and (counted := _COUNTED.fullmatch(value)):
        source, count = counted[1], counted[2]
    if not is_file(source):
        return [value]
    keys = [_entered(each, guests) for each in found_in(options, parameter.name, [source], wanted)]
    return [f"{key}:{count}" if count else key for key in keys]


def _entered(found: Found, guests: dict[str, Answers]) -> str:
    key = usual = "-".join(["own", *re.findall("[a-z0-9]+", slug(own_name(found.member)))])
    for nth in range(2, len(guests) + 2):
        if guests.get(key, found.answers) != found.answers:
            key = f"{usual}-{nth}"
    guests[key] = found.answers
    return key


def _one_each(
    options: Options, kind: AnyKind, parameter: Parameter, guests: Mapping[str, Answers]
) -> tuple[Answers, ...]:
    items = []
    for key, guest in guests.items():
        options.given[parameter.name] = key
        items += [_with(item, {key: guest}) for item in options.items(kind)]
    return tuple(replace(item, number=number) for number, item in enumerate(items, 1))


def _with(item: Answers, guests: Mapping[str, Answers]) -> Answers:
    whole = item.with_value(GUESTS, {key: written(without_picture(each)) for key, each in guests.items()})
    warnings = tuple(warning for each in guests.values() for warning in each.warnings)
    return replace(whole, warnings=warnings)
