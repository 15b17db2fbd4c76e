"""A plan's sections, with its cast in their options."""

import re
from dataclasses import replace

from builder.base.errors import InputError, Problem
from builder.base.names import slug, suggestion
from builder.content.model import look_up
from builder.engine.kinds import AnyKind
from builder.engine.parameters import CALLED, Parameter
from builder.engine.request import Counted, Request
from builder.prep.cast import Cast, FaultyPlayerError, Player

_KEY = re.compile(r"\{?([\w-]+)\}?(?::(\d+))?")
_RESIDENT = "resident"
_FOR_NAMES = (CALLED, "holds", "visitor")
# What the cast knows of the one in an option goes into the option that says it.
_GENDER_OF = {
    "leader": "leader_gender",
    "leader_called": "leader_gender",
    "prize_called": "prize_is",
    "holds": "prize_is",
}


def with_cast(request: Request, kind: AnyKind, cast: Cast) -> tuple[Request | None, list[Problem]]:
    """Each `{key}` becomes that one's name, or the whole person where one can stand. None if it is faulty."""
    parameters = {each.name: each for each in kind.options}
    given, problems, is_sound = dict(request.options), [], True
    # YAML reads `npc: {maren}` as a key with no value.
    if kind.main_parameter and (key := _lone_key(given)) and key not in parameters:
        given = {kind.main_parameter.name: f"{{{key}}}"}
    for name, value in list(given.items()):
        resolved = []
        for index, each in enumerate(value if isinstance(value, list) else [value]):
            try:
                each = f"{{{key}}}" if (key := _lone_key(each)) else each
                player, count = _player(each, parameters.get(name), cast)
                resolved.append(
                    _as_option(player, count, parameters[name], cast) if player else _named(each, cast)
                )
            except InputError as error:
                problems.append(request.origin.problem(name, str(error), (index,) * isinstance(value, list)))
            except FaultyPlayerError:
                is_sound = False
            else:
                if player and index == 0 and "gender" in player.facts and _GENDER_OF.get(name) in parameters:
                    given.setdefault(_GENDER_OF[name], player.facts["gender"])
        given[name] = resolved if isinstance(value, list) else next(iter(resolved), None)
    return replace(request, options=given) if is_sound and not problems else None, problems


def _lone_key(value: object) -> str:
    return next(iter(value)) if isinstance(value, dict) and list(value.values()) == [None] else ""


def _named(value: object, cast: Cast) -> object:
    if isinstance(value, dict):
        return {key: _named(each, cast) for key, each in value.items()}
    return cast.named(value) if isinstance(value, str) else value


def _player(value: object, parameter: Parameter | None, cast: Cast) -> tuple[Player | None, str]:
    """The one whose key is the whole value, and the count after it."""
    whole = _KEY.fullmatch(value.strip()) if isinstance(value, str) else None
    if not (parameter and whole) or (whole[2] and not parameter.takes_file):
        return None, ""
    key, is_person = whole[1], parameter.takes_file or parameter.name == _RESIDENT
    if not is_person and not parameter.name.endswith(_FOR_NAMES):
        return None, ""
    if "{" in whole[0] or key in cast.players or (is_person and _is_meant(key, parameter, cast)):
        return cast[key], whole[2]
    return None, ""


def _is_meant(key: str, parameter: Parameter, cast: Cast) -> bool:
    """Whether it is a key in other letters, or a slip for one, and neither a name nor in the tables."""
    entries = (each for name in parameter.sections for each in getattr(cast.world, name).values())
    is_slip = bool(suggestion(key, cast.players)) and (parameter.takes_file or key.islower())
    return slug(key) in cast.players or (is_slip and look_up(key, entries) is None)


def _as_option(player: Player, count: str, parameter: Parameter, cast: Cast) -> object:
    if parameter.name == _RESIDENT:
        return _as_resident(player, cast)
    if not parameter.takes_file:
        return player.name
    if player.save is None:
        raise InputError(f"{player.name!r} has no figures. Say in the cast what it `is`, such as a creature.")
    return Counted(player.save, count) if count else player.save


def _as_resident(player: Player, cast: Cast) -> dict[str, str]:
    facts = {key: player.facts.get(key, "") for key in ("role", "manner", "want", "gender")}
    if (member := player.member) and member.person:
        trades = (key for key, each in cast.world.trades.items() if each.npc == member.id)
        role = facts["role"] or next(trades, member.name.lower())
        facts |= {"role": role, "manner": str(member.person.manner), "want": str(member.person.want)}
    return {"name": player.name, **{key: text for key, text in facts.items() if text}}
