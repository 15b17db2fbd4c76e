"""Making new results: from one command, or from a plan."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from builder.api.backdrops import InCampaign, in_campaign, with_its_game
from builder.api.handouts import faults_in_switches, for_players, with_handouts_following
from builder.api.options import Options
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError, Problem, raise_all
from builder.content.fields import plain
from builder.content.yamlfile import Document, parse_document
from builder.dice.draws import Draws, draw_seed
from builder.engine.answers import Answers
from builder.engine.game import Game
from builder.engine.kinds import PLAYERS, AnyKind
from builder.engine.members import Opponent
from builder.engine.parameters import CAMPAIGN, REGION
from builder.engine.reading import as_typed
from builder.engine.request import Request, is_file
from builder.engine.savefile import BOOKLET, Save
from builder.engine.seen import Seen
from builder.games.registry import RECAP, get_game, get_kind

if TYPE_CHECKING:
    from builder.api.regions.giving import InRegion
    from builder.prep.plan import Plan


def new_seed() -> str:
    return draw_seed(Draws(os.urandom(8).hex(), ""))


def generate(resources: Resources, request: Request, seed: str | None) -> Run[object]:
    game, campaign = get_game(request.game), None
    if game.id and (given := request.options.get(CAMPAIGN.name)) is not None:
        campaign = in_campaign(resources, game, given, request.folder)
    save, problems = _to_save(resources, request, given_seed(seed), campaign, in_booklet=False)
    raise_all(problems)
    if seed is None and PLAYERS in save.layout and not any(each.rolled for each in save.items):
        save = _with_its_seed_told(save)
    return Run(save, resources.for_saves(save) if save.party else resources)


def _with_its_seed_told(handout: Save) -> Save:
    """No file has it, and without it nobody could make the game master's pages."""
    return handout.with_warnings(
        f"These handouts are new. The seed {handout.seed} gives the game master's pages."
    )


def prep(
    resources: Resources,
    given: Mapping[str, object] | str | bytes,
    seed: str | None,
    name: str,
    folder: Path | None,
    campaign: object = None,
    players: bool = False,
    no_finds: bool = False,
) -> Run[object]:
    """Every mistake in the plan is reported at once. A `campaign` takes the place of the plan's own."""
    from builder.api.parties import gather_party
    from builder.prep.plan import read_plan

    document = (
        parse_document(given, name) if isinstance(given, str | bytes) else Document(dict(given), name, {})
    )
    plan = read_plan(with_its_game(document, folder, campaign), folder)
    resources = resources.with_settings(
        replace(resources.settings, packs=[*plan.packs, *resources.settings.packs])
    )
    is_new = seed is None and plan.seed is None
    seed = given_seed(plan.seed if seed is None else seed)
    game, party_options = get_game(plan.game), Options(plan.party)
    try:
        resources.loaded(game)
        named = plan.campaign if campaign is None else campaign
        setting = None if named is None else in_campaign(resources, game, named, folder)
        if setting:
            setting.give_party(party_options, game, needed=True)
    except InputError as error:
        # Without the content or the campaign, no section can be judged.
        raise_all([*plan.problems, *error.problems])
    party = gather_party(resources, party_options, game, game.party, needed=True)
    problems = [*plan.problems, *party_options.problems]
    players = players or plan.players
    problems += faults_in_switches(players, False, no_finds)
    title, requests = _with_its_cast(resources, plan, seed, setting, problems)
    if (
        setting
        and setting.campaign.state.situation.nights
        and all(each.kind != RECAP for _, each in requests)
    ):
        requests = [(0, Request(game.id, RECAP)), *requests]
    land, sections = None, list[tuple[int, Save, Mapping[str, object]]]()
    for number, request in requests:
        save, faults = _to_save(resources, request, f"{seed}/{number}", setting, in_booklet=True, land=land)
        if save.kind == REGION.name and len(save.items) == 1 and not faults:
            save, land = _settled(resources, save)
        problems += faults
        sections += [(number, save, request.options)] if save.items else []
    booklet = Save(
        game.id,
        BOOKLET,
        seed,
        party=party,
        title=title,
        sections=tuple(with_handouts_following(sections)),
        origin=plan.party.origin,
        seen=setting.seen if setting else Seen(),
    )
    resources = resources.for_saves(booklet)
    run: Run[object] = Run(booklet, resources)
    party_faults = run.faults_in("party")
    if party_faults or not party:
        # The sections are tried on a generated party, so that their mistakes are found too.
        stand_ins = gather_party(
            resources, Options(replace(plan.party, options={})), game, game.party, needed=True
        )
        run = Run(replace(booklet, party=stand_ins), resources)
    problems += [*party_faults, *run.faults_in("items")]
    raise_all(problems)
    if players:
        handouts = for_players(resources, run.saved(), no_finds or plan.no_finds)
        return Run(_with_its_seed_told(handouts) if is_new else handouts, resources)
    return run


def _settled(resources: Resources, section: Save) -> tuple[Save, Save | None]:
    """The section and its region, which later sections share. Its faults are told with the booklet's."""
    from builder.api.regions.opening import region_at

    try:
        land = region_at(resources, section).saved()
    except InputError:
        return section, None
    return replace(section, items=land.items), land


def _with_its_cast(
    resources: Resources, plan: "Plan", seed: str, campaign: InCampaign | None, problems: list[Problem]
) -> tuple[str, list[tuple[int, Request]]]:
    """The title and the sections. A person is made once, so is the same in every section."""
    from builder.engine.models.world import World
    from builder.prep.cast import CAST, Cast, FaultyPlayerError
    from builder.prep.casting import with_cast

    if plan.document.data.get(CAST) is None:
        return plan.title, plan.sections

    def npc(key: str, request: Request) -> tuple[Opponent, Save]:
        save, faults = _to_save(resources, request, f"{seed}/{CAST}/{key}", campaign, in_booklet=True)
        raise_all(faults)
        if len(save.items) > 1:
            raise InputError("This file holds several. Pick one, as in FILE#name.")
        run: Run[Opponent] = Run(save, resources.for_saves(save))
        return run.items[0], run.saved()

    game, title, requests = get_game(plan.game), plan.title, []
    world = resources.loaded(game).content
    assert isinstance(world, World)
    cast = Cast(world, plan.document, npc, plan.party)
    problems += cast.problems
    try:
        title = cast.named(title)
    except InputError as error:
        problems.append(plan.party.origin.problem("title", str(error)))
    except FaultyPlayerError:
        pass
    for number, request in plan.sections:
        resolved, its_own = with_cast(request, get_kind(game, request.kind), cast)
        problems += its_own
        requests += [(number, resolved)] if resolved else []
    return title, requests


def section_of(
    resources: Resources, request: Request, seed: str, campaign: InCampaign | None, land: Save | None = None
) -> Save:
    save, problems = _to_save(resources, request, seed, campaign, in_booklet=True, land=land)
    raise_all(problems)
    return save


def given_seed(typed: str | None) -> str:
    if typed is not None and not str(typed).strip():
        raise InputError(Problem("It cannot be empty. Give any text, or leave it out.", address="seed"))
    return new_seed() if typed is None else as_typed(str(typed))


def _items(resources: Resources, game: Game, options: Options, kind: AnyKind) -> tuple[Answers, ...]:
    given = (options.given.get(each.name) for each in kind.parameters if each.takes_file)
    if not any(is_file(it) for each in given for it in (each if isinstance(each, list) else [each])):
        return options.items(kind)
    from builder.api.found import Wanted
    from builder.api.guests import items_with_guests

    return items_with_guests(options, kind, Wanted(game, resources))


def _to_save(
    resources: Resources,
    request: Request,
    seed: str,
    campaign: InCampaign | None,
    in_booklet: bool,
    land: Save | None = None,
) -> tuple[Save, list[Problem]]:
    """A booklet's section uses the booklet's party and `land`, unless it names its own."""
    game, options = get_game(request.game), Options(request)
    kind = get_kind(game, request.kind)
    layout = options.layout(kind)
    variant = kind.for_layout(layout)
    options.refuse_others(kind, ("seed", "title") if in_booklet else (CAMPAIGN.name,) * bool(game.id))
    region = _its_region(resources, options, variant, campaign, land)
    if region and (opened := region.opened(in_booklet)):
        opened = replace(opened, layout=layout, title=options.read("title", plain, ""))
        return _with_party(resources, opened, options, variant), options.problems
    if region:
        region.set_among_the_options()
    if campaign:
        campaign.give_options(options, variant, kind.exclusive)
    if campaign and variant.with_role("party") and not in_booklet:
        campaign.give_party(options, game, variant.needs_party)
    save = Save(
        game.id,
        request.kind,
        options.read("seed", plain, seed) or seed,
        items=_items(resources, game, options, variant),
        layout=layout,
        title=options.read("title", plain, ""),
        origin=request.origin,
        seen=campaign.seen_by(variant) if campaign and not in_booklet else Seen(),
    )
    if region and (in_town := region.with_its_town(save, campaign.backdrop.towns if campaign else ())):
        save = in_town
    elif campaign and variant.recalls:
        save = replace(save, items=tuple(variant.recalls(campaign.backdrop, each) for each in save.items))
    if region and region.warnings:
        save = save.with_warnings(*region.warnings)
    save = _with_party(resources, save, options, variant, variant.needs_party and not in_booklet)
    if variant.embeds_tables:
        from builder.api.table_saves import with_tables

        save = with_tables(save, options, resources)
    return save, options.problems


def _its_region(
    resources: Resources, options: Options, kind: AnyKind, campaign: InCampaign | None, land: Save | None
) -> "InRegion | None":
    if REGION not in kind.parameters:
        return None
    if land is None and campaign and campaign.campaign.region:
        land = campaign.campaign.its_region()
    if not (land or REGION.name in options.given):
        return None
    from builder.api.regions.giving import InRegion

    return InRegion(resources, options, kind, land)


def _with_party(
    resources: Resources, save: Save, options: Options, kind: AnyKind, needed: bool = False
) -> Save:
    if not (kind.with_role("party") or kind.with_role("character")):
        return save
    from builder.api.parties import gather_party

    party = gather_party(resources, options, get_game(save.game), kind.parameters, needed)
    return replace(save, party=party or save.party)
