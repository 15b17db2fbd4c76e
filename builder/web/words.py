"""The app's own words, and problems, in the visitor's language."""

import os
from functools import cache
from pathlib import PurePath

from builder.api import MachineError, Problem
from builder.api.messages import in_language
from builder.base.bundled import bundled_texts
from builder.base.errors import BuilderError, InputError
from builder.web.site import visit


@cache
def labels() -> dict[str, dict[str, str]]:
    return {key: each for file in bundled_texts("app") for key, each in file.items()}


def say(key: str, /, **values: object) -> str:
    """On the static site, a label gives way to its twin that ends in `_in_browser`."""
    label = (visit().site.in_browser and labels().get(f"{key}_in_browser")) or labels()[key]
    return (label.get(visit().language) or label["en"]).format(**values)


def say_first(*keys: str) -> str:
    """The first of these that there is a label for, or nothing."""
    return next((say(key) for key in keys if key in labels()), "")


def refusal(key: str, address: str = "", /, **values: object) -> InputError:
    """For a fault that only the app can meet."""
    return InputError(Problem(say(key, **values), address=address))


def problems_of(error: BuilderError) -> list[Problem]:
    if isinstance(error, InputError):
        return list(map(worded, error.problems))
    return [worded(Problem(str(error), cure=error.cure if isinstance(error, MachineError) else None))]


def translated(message: str) -> str:
    return in_language(message, visit().language)


def worded(problem: Problem) -> Problem:
    """Translated, with the app's own cure, and with no place on the server's disk."""
    now = visit()
    reason = problem.reason.replace(f"{now.folder.root}{os.sep}", "")
    if problem.address and not problem.file:
        # A form shows the choices by their names, and ids are for those who type them.
        reason = reason.partition(" Choose from: ")[0] or reason
    reason = translated(reason)
    cure = (
        say_first(f"cure_{problem.cure.action}".replace("-", "_")) if problem.cure and now.is_master else ""
    )
    file = problem.file and PurePath(problem.file).name
    return Problem(f"{reason} {cure}".strip(), file, problem.line, problem.address.replace("-", "_"))
