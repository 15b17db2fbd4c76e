"""The party that a command is for: from saves, files, folders and plans, or generated."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from builder.api.folders import in_folder
from builder.api.found import Found, Wanted, in_save
from builder.api.opening import is_campaign, open_document, open_save
from builder.api.options import Options
from builder.api.resources import Resources
from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.base.paths import is_folder
from builder.content.textfile import split_address
from builder.engine.answers import Answers
from builder.engine.game import Game
from builder.engine.members import taking_part
from builder.engine.parameters import USUAL_PARTY, Parameter
from builder.engine.pictures import without_picture
from builder.engine.reading import several
from builder.engine.request import file_in
from builder.engine.savefile import BOOKLET, Save
from builder.games.registry import get_game


def gather_party(
    resources: Resources,
    options: Options,
    game: Game,
    parameters: Sequence[Parameter],
    needed: bool,
    plans: tuple[Path, ...] = (),
) -> tuple[Answers, ...]:
    """Faults go to `options`. A party is generated if one is needed or described, and none is given."""
    given = [each for each in parameters if each.name in options.given]
    sources = [each.name for each in given if each.role in ("party", "character")]
    described = [each for each in given if each.role in ("party-size", "party-answer")]
    if sources:
        for each in described:
            options.refuse_together(each.name, sources)
        return _from_sources(options, sources[-1], Wanted(game, resources, plans))
    if not (needed or described):
        return ()
    names = {each.address: each.name for each in described if each.role == "party-answer"}
    values = {address: options.given[name] for address, name in names.items()}
    origin = replace(options.request.origin, options=names)
    sizes = (
        options.count(each.name, limits.PARTY, USUAL_PARTY) for each in described if each.role == "party-size"
    )
    return tuple(Answers(number, values, origin=origin) for number in range(1, next(sizes, USUAL_PARTY) + 1))


def _from_sources(options: Options, key: str, wanted: Wanted) -> tuple[Answers, ...]:
    found = found_in(options, key, several(lambda each: each)(options.given[key]), wanted)
    members = [
        without_picture(found[index].answers) for index in taking_part([each.member for each in found])
    ]
    if len(members) > limits.PARTY:
        options.complain(key, f"The party has {len(members)} members, and the limit is {limits.PARTY}.")
    return tuple(members[: limits.PARTY])


def found_in(options: Options, key: str, sources: Sequence[object], wanted: Wanted) -> list[Found]:
    """The people in these saves and files, which the option `key` names. Faults go to `options`."""
    found: list[Found] = []
    for each in sources:
        try:
            if isinstance(each, Save):
                found += in_save(each, None, wanted)
            else:
                found += members_at(str(file_in(options.request.folder, each)), wanted)
        except InputError as error:
            options.blame(key, error)
    return found


def members_at(address: str, wanted: Wanted) -> list[Found]:
    path, name = split_address(address)
    if is_campaign(path):
        from builder.api.campaigns.reading import snapshot

        return [found for save in snapshot(path).party(name) for found in in_save(save, None, wanted)]
    if not is_folder(path):
        return in_save(_party_of_plan(path, wanted) or open_save(path), name, wanted)
    if found := in_folder(path, wanted):
        return found
    message = f"This folder has no save files or PDFs of characters for {wanted.game.title}."
    raise InputError(Problem(message, str(path)))


def _party_of_plan(path: Path, wanted: Wanted) -> Save | None:
    from builder.api.backdrops import with_its_game
    from builder.prep.plan import is_plan, read_plan

    if path.suffix.lower() == ".pdf" or not is_plan(document := open_document(path)[0]):
        return None
    if path.resolve() in wanted.plans:
        raise InputError(Problem("This plan is its own party.", str(path)))
    plan = read_plan(with_its_game(document, path.parent), path.parent)
    options, game = Options(plan.party), get_game(plan.game)
    if plan.campaign and not options.given:
        options.given["party"] = plan.campaign
    party = gather_party(wanted.resources, options, game, game.party, True, (*wanted.plans, path.resolve()))
    if options.problems:
        raise InputError(*options.problems)
    if plan.seed is None and "party" not in options.given:
        raise InputError(Problem("This plan's party is new each time. Give the plan a `seed`.", str(path)))
    return Save(plan.game, BOOKLET, plan.seed or "", party=party, origin=plan.party.origin)
