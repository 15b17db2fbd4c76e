"""Opening what users stored: save files, and the PDFs and links that carry them."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from builder.api.handouts import faults_in_switches, for_players
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base import paths
from builder.base.errors import Cure, InputError, NoSaveError, Problem, raise_all
from builder.base.names import shown, slug, unknown
from builder.content.pack import YAML_SUFFIXES
from builder.content.textfile import decode, read_bytes, split_address
from builder.content.yamlfile import Document, parse_document
from builder.engine.kinds import PLAYERS
from builder.engine.links import LINK, begins_with_link, has_link, unpacked
from builder.engine.members import Character
from builder.engine.parameters import PICTURE, REGION
from builder.engine.reading import as_typed, several
from builder.engine.request import is_file
from builder.engine.savefile import BOOKLET, Save, read_save
from builder.games.registry import CHARACTER, GAME_IDS, get_game, get_kind

if TYPE_CHECKING:
    from builder.render.unpacking import Returned

_SECTION = "section-"
_PDF = b"%PDF-"
_HTML = b"<!DOCTYPE html>"
_BARE = re.compile(r"(?!\.)[^/\\:]*")
_SQLITE = b"SQLite format 3\0"


def open_document(source: Path | bytes, name: str = "") -> tuple[Document, "Returned | None"]:
    """Its YAML, and the rest of it if it is a PDF."""
    name = name or str(source)
    if is_campaign(source):
        raise InputError(Problem("This is a campaign, which cannot be used here.", name))
    # A link stands wherever a file's name does.
    if isinstance(source, Path) and has_link(str(source)) and not paths.is_file(source):
        return open_link(str(source)), None
    if not _is_a(source, ".pdf", _PDF):
        data = source if isinstance(source, bytes) else read_bytes(source)
        return open_link(decode(data, name)) if begins_with_link(data) else parse_document(data, name), None
    from builder.render.unpacking import unpack

    pdf = unpack(source, name)
    return parse_document(pdf.saves[0], name), pdf


def open_link(text: str) -> Document:
    document = parse_document(unpacked(text), LINK)
    keys = document.data if isinstance(document.data, dict) else ()
    if "format_version" not in keys or not is_one_hero(read_save(document)):
        raise InputError(Problem("This link holds something other than one hero.", LINK))
    return document


def is_one_hero(save: Save) -> bool:
    """Not a party, nor a blank sheet."""
    return save.kind == CHARACTER and len(save.items) == 1 and "blank" not in save.layout


def is_campaign(source: Path | bytes) -> bool:
    return _is_a(source, ".saga", _SQLITE)


def _is_a(source: Path | bytes, suffix: str, start: bytes) -> bool:
    """The ending is asked first: to open and close a campaign would drop the locks of other threads."""
    if isinstance(source, bytes):
        return source.startswith(start)
    with suppress(OSError):
        if source.is_file() and source.suffix.lower() == suffix:
            return True
        if source.is_file():
            with source.open("rb") as file:
                return file.read(len(start)) == start
    return False


def kind_of_file(data: bytes, name: str) -> Literal["campaign", "save", "plan", "content", "tables"]:
    """By what it holds, whatever it is called. `content` is a file from a pack, with more than tables."""
    from builder.content.compiling import sections_of
    from builder.prep.plan import is_plan

    if is_campaign(data) or name.lower().endswith(".saga"):
        return "campaign"
    if _PDF in data[:1024] or name.lower().endswith(".pdf") or begins_with_link(data):
        return "save"
    try:
        document = parse_document(data, name)
    except InputError:
        return "save" if b"format_version" in data.replace(b"\0", b"") else "tables"
    keys = document.data.keys() if isinstance(document.data, dict) else set()
    if is_plan(document):
        return "plan"
    if "format_version" in keys or {"kind", "items"} <= keys:
        return "save"
    sections = {each for game in GAME_IDS for each in sections_of(get_game(game).content)[0]} - {"tables"}
    return "content" if name.lower().endswith(YAML_SUFFIXES) and keys & sections else "tables"


def names_only_tables(plan: bytes, name: str) -> bool:
    """Whether a plan names no files but tables, by their bare names, so that it can be given their folder."""
    from builder.prep.plan import read_plan

    read = read_plan(parse_document(plan, name), None)
    options = [read.party.options, *(request.options for _, request in read.sections)]
    tables = (str(each.get("table", "")).removeprefix(f"{read.game}/") for each in options)
    of_files = ("party", "character", "campaign", PICTURE.name)
    names_others = any(key in each for each in options for key in of_files)
    values = (
        it
        for each in options
        for key, value in each.items()
        if key != "table"
        for it in several(lambda it: it)(value)
    )
    names_others |= any(map(is_file, values)) or any(REGION.name in each for each in options)
    is_bare = all(_BARE.fullmatch(each) for each in tables)
    return is_bare and not (read.problems or read.campaign or names_others)


def open_save(source: Path | bytes, name: str = "") -> Save:
    """Of a campaign, it is the active heroes."""
    from builder.prep.plan import is_plan

    if is_campaign(source):
        from builder.api.campaigns.reading import snapshot

        return snapshot(source, name).as_save()
    try:
        document, pdf = open_document(source, name)
    except InputError:
        if _is_a(source, ".html", _HTML):
            reason = "This is a web page, which holds no save. Use the game master's PDF or save file."
            raise NoSaveError(Problem(reason, name or str(source))) from None
        raise
    if is_plan(document):
        raise InputError(Problem("This is a plan, not a save file.", document.file, cure=Cure("use-prep")))
    if pdf is None:
        return read_save(document)
    from builder.api.returned import with_writing

    return with_writing(read_save(document), pdf)


def save_at(resources: Resources, file: str | Path | Save) -> Save:
    """The save in a file, or the part of it that `FILE#name` picks."""
    if isinstance(file, Save):
        return file
    path, name = split_address(str(file))
    if is_campaign(path):
        from builder.api.campaigns.reading import snapshot

        campaign = snapshot(path)
        if name and campaign.region and (place := _place_called(resources, campaign.its_region(), name)):
            return place
        return campaign.as_save(name)
    save = open_save(path)
    return save if name is None else pick(resources.for_saves(save), save, name)


def saves_at(resources: Resources, files: Iterable[str | Path | Save]) -> list[Save]:
    """As `save_at`, but a folder stands for the characters in it."""
    saves = []
    for file in files:
        if isinstance(file, Save) or not paths.is_folder(Path(file)):
            saves.append(save_at(resources, file))
        else:
            from builder.api.folders import heroes_in

            saves += heroes_in(resources, Path(file))
    return saves


def joined_at(resources: Resources, files: Iterable[str | Path | Save]) -> Save:
    """One file's save, or else the characters of all."""
    first, *others = saves = saves_at(resources, files)
    if not others:
        return first
    from builder.api.changing import together

    return together(resources.for_saves(*saves), saves)


def refuse_another_game(save: Save, game: str | None) -> None:
    if save.game != game:
        theirs, ours = (get_game(each).title for each in (save.game, game))
        raise InputError(save.problem(f"This file is for {theirs}, not for {ours}."))


def number_picked(save: Save, typed: str | None, count: int) -> int | None:
    """What follows the # after its file's name."""
    if typed is not None and typed not in map(str, range(1, count + 1)):
        raise InputError(save.problem(f"After # comes a number from 1 to {count}, not {shown(typed)}."))
    return int(typed) if typed else None


def _place_called(resources: Resources, save: Save, name: str, insists: bool = False) -> Save | None:
    from builder.api.regions.opening import opened_place, place_in, region_at

    run = region_at(resources, save)
    try:
        place = place_in(run, as_typed(name))
    except InputError as error:
        if insists:
            raise InputError(save.problem(str(error))) from None
        return None
    return opened_place(run, place).built().saved()


def pick(resources: Resources, save: Save, name: str) -> Save:
    """Of one region, it is a town or a site in full. Of a booklet, `section-2` is that section."""
    if save.sections and name.startswith(_SECTION):
        return _section_alone(resources, save, name.removeprefix(_SECTION))
    if save.kind == REGION.name and len(save.items) == 1 and name != "1":
        return _place_called(resources, save, name, insists=True) or save
    run: Run[object] = Run(save, resources)
    if save.sections or (save.party and not run.kind.joins_party):
        run = Run(characters_in(save), resources)
    return replace(run.save, items=tuple(run.save.items[index] for index in picked(run.items, name, save)))


def _section_alone(resources: Resources, booklet: Save, typed: str) -> Save:
    run, number = (
        Run[object](booklet, resources).built(),
        number_picked(booklet, typed, len(booklet.sections)),
    )
    whole, section = run.saved(), run.sections[(number or 1) - 1]
    save = section.saved()
    party = save.party or (whole.party if section.kind.knows_party else ())
    return replace(save, party=party, packs=whole.packs, seen=whole.seen)


def picked(results: Sequence[object], name: str | None, save: Save) -> list[int]:
    """The positions that a name means: a whole name, a first name, a number or a hero's id."""
    if name is None:
        return list(range(len(results)))
    names = [getattr(getattr(each, "person", None) or each, "name", "") for each in results]
    wanted = slug(as_typed(name))
    if wanted in map(str, range(1, len(results) + 1)):
        return [int(wanted) - 1]
    found = (
        [index for index, each in enumerate(names) if slug(each) == wanted]
        or [index for index, each in enumerate(names) if f"-{wanted}-" in f"-{slug(each)}-"]
        or [index for index, each in enumerate(results) if isinstance(each, Character) and each.id == wanted]
    )
    if len(found) > 1:
        choices = ", ".join(f"#{index + 1} ({names[index]})" for index in found)
        raise InputError(save.problem(f"Several are called {shown(name)}. Choose from: {choices}."))
    if not found:
        raise InputError(save.problem(unknown("name", name, filter(None, names))))
    return found


class Sheets(NamedTuple):
    """How character sheets are printed. False turns off what a save has, and None leaves it."""

    fillable: bool | None = None
    compact: bool | None = None
    cards: bool | None = None


AS_SAVED = Sheets()


def opened(
    resources: Resources,
    save: Save,
    sheets: Sheets = AS_SAVED,
    seed: str | None = None,
    players: bool = False,
    no_finds: bool = False,
) -> Run[object]:
    """What the save does not answer is rolled: from `seed`, or else its own."""
    save = replace(save, seed=as_typed(seed) or save.seed)
    players = players or (PLAYERS in save.layout and bool(no_finds or sheets.fillable))
    raise_all(faults_in_switches(players, bool(sheets.fillable), no_finds))
    if players:
        save = for_players(resources, save, no_finds)
    return Run(with_layout(save, sheets), resources)


def with_layout(save: Save, sheets: Sheets) -> Save:
    """With those that are asked for, besides its own."""
    switches = sheets._asdict()
    wanted = [name for name, is_on in switches.items() if is_on]
    if save.kind != CHARACTER:
        if wanted:
            reason = "This is for character sheets, and the file is of another kind."
            raise InputError(Problem(reason, address=wanted[0]))
        return save
    if wanted and not holds_members(save):
        _refuse_what_it_lacks(save, wanted)
    kept = [each for each in save.layout if switches.get(each) is not False]
    return replace(save, layout=tuple(dict.fromkeys((*kept, *wanted))))


def _refuse_what_it_lacks(save: Save, wanted: Sequence[str]) -> None:
    kind = get_kind(get_game(save.game), save.kind)
    variant = str(kind.variant_in(save.layout))
    raise_all(
        Problem(f"This cannot be combined with {variant}.", address=each, cure=Cure("leave-out", (variant,)))
        for each in wanted
        if each not in kind.for_layout(save.layout).layouts
    )


def holds_members(save: Save) -> bool:
    """Whether its items are characters or NPCs. A blank sheet is neither."""
    kinds = get_game(save.game).kinds
    return (
        save.kind != BOOKLET and save.kind in kinds and kinds[save.kind].for_layout(save.layout).joins_party
    )


def characters_in(save: Save) -> Save:
    """The characters of a party, and those in a booklet's sections, as a save of their own."""
    heroes = [each for each in save.party if each.kind in ("", CHARACTER)]
    heroes += [
        item
        for each in save.sections
        if each.kind == CHARACTER and holds_members(each)
        for item in each.items
    ]
    return Save(save.game, CHARACTER, save.seed, tuple(heroes), packs=save.packs, origin=save.origin)
