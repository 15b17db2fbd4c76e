"""Finding the option that a person typed, with any complaint in their language."""

from collections.abc import Sequence
from difflib import get_close_matches

from builder.base.errors import InputError
from builder.base.names import shown, slug
from builder.content.library import Library
from builder.engine.questions import Option


def option_meant(
    content: Library, typed: str, listed: Sequence[Option], known: Sequence[Option]
) -> Option | None:
    """By its number among the `listed`, or by the id, the name or the unique start of a name."""
    if typed.isdecimal():
        if not 0 < int(typed[:9]) <= len(listed):
            raise InputError(content.say("choose_a_number", n=len(listed)))
        return listed[int(typed[:9]) - 1]
    wanted = slug(typed)
    found = [each for each in known if wanted in (each.id, slug(each.name))]
    found = found[:1] or [each for each in known if wanted and slug(each.name).startswith(wanted)]
    if len(found) != 1:
        return None
    if found[0].barred:
        raise InputError(f"{found[0].name}: {found[0].barred}")
    return found[0]


def no_such_option(content: Library, typed: str, listed: Sequence[Option]) -> str:
    names = {slug(each.name): each.name for each in listed}
    begun = [name for name in names if name.startswith(slug(typed))]
    near = (begun or get_close_matches(slug(typed[:80]), names, n=1))[:3]
    advice = content.say("did_you_mean", names=", ".join(shown(names[each]) for each in near)) if near else ""
    return f"{content.say('no_such_option', typed=shown(typed))} {advice}".strip()
