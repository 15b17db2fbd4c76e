"""Problems in the command line's own words."""

from collections.abc import Mapping

from builder.base.errors import Action, BuilderError, Cure, InputError, MachineError, Problem

_CURES: dict[Action, str] = {
    "drop": "{reason} Leave out {all}.",
    "give-any": "{reason} Give {any}.",
    "give-award": "{reason} Give {any}.",
    "give-modifier": "{reason} Give it with --modifier, or write the whole roll in the table, such as d6+2.",
    "give-one": "Give either {any}, not both.",
    "give-pack": "{reason} Give its folder with --pack.",
    "leave-out": "This cannot be combined with {all}.",
    "lower-count": "{reason} Try a lower --count.",
    "make-save": "{reason} Make one with --format yaml.",
    "name-opponent": "{reason} Name an opponent with --with.",
    "other-format": "{reason}\nUntil then, --format html and --format text work.",
    "other-place": "{reason} Choose another place with --out.",
    "overwrite": "{reason} Choose another name, or add --force to overwrite it.",
    "replace": "{reason} Add --replace to take this version instead.",
    "use-cards": "A handout can never be read back. For a sheet with cards that can, use --cards, not {all}.",
    "use-prep": "{reason} Print it with `builder prep`.",
}


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def worded(problem: Problem, headings: Mapping[str, str]) -> Problem:
    """`headings` has what stands before a fault in each of the command's parameters."""
    in_a_plan = problem.file and problem.cure and problem.cure.options
    reason = problem.reason if in_a_plan else _cured(problem.reason, problem.cure)
    if problem.file or problem.address not in headings:
        return Problem(reason, problem.file, problem.line, problem.address)
    return Problem(headings[problem.address] + reason)


def message_of(error: BuilderError) -> str:
    if isinstance(error, InputError):
        return str(InputError(*(worded(each, {}) for each in error.problems)))
    return _cured(str(error), error.cure if isinstance(error, MachineError) else None)


def _cured(reason: str, cure: Cure | None) -> str:
    if cure is None:
        return reason
    *first, last = list(map(flag, cure.options)) or [""]
    listed = {
        word: f"{', '.join(first)} {joint} {last}" if first else last
        for word, joint in (("any", "or"), ("all", "and"))
    }
    return _CURES[cure.action].format(reason=reason, **listed)
