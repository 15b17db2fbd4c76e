"""Taking in a pack or a file of tables. It is checked apart, so a faulty one never comes into use."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from builder.api import Builder, InputError, Problem, render
from builder.api.bundles import write_pack
from builder.api.packs import check_pack
from builder.api.settings import game_of
from builder.api.tables import find_tables
from builder.base.errors import raise_all
from builder.base.names import slug
from builder.content.pack import read_pack
from builder.content.textfile import read_text
from builder.games.registry import CHARACTER, GAME_IDS
from builder.web.actions import Excerpt, tell, telling
from builder.web.folder import OWN_FILES, Stored, fit_for_any_disk
from builder.web.site import pack_id, visit
from builder.web.stock import campaigns
from builder.web.uploads import Upload
from builder.web.words import say, worded

_LINES_ROUND = 2
_MOST_FAULTS = 30
_LONGEST_LINE = 160


def take_pack(files: Mapping[str, bytes]) -> None:
    """It takes the place of the one with its id, which goes to the bin. A new one applies last."""
    now = visit()
    with now.site.files["packs"], apart() as trial:
        write_pack(files, trial)
        manifest = read_pack(trial).manifest()
        old = next((each for each in now.folder.files("packs") if pack_id(each) == manifest.id), None)
        place = old or now.folder.at("packs", pack_name(manifest.id))
        warnings = _try_out(trial, place.path)
        game = game_of(read_pack(trial), manifest)
        if not old and any(any(campaigns(game, shelf)) for shelf in ("campaigns", "heroes")):
            warnings = [Problem(say("pack_binds")), *warnings]
        if place.path.exists():
            now.folder.discard(place)
        trial.rename(place.path)
        with now.site.register.changing() as entries:
            entries.packs += [] if old or place.path.name in entries.packs else [place.path.name]
    now.forget_packs()
    tell(say("pack_in_use", name=manifest.name or manifest.id), warnings=warnings)


def pack_name(key: str) -> str:
    return fit_for_any_disk(key[:60])


def _try_out(trial: Path, place: Path) -> list[Problem]:
    """By itself, among all the others, on a printed sheet, and in the campaigns. Gives the warnings."""
    builder, pack = visit().builder, read_pack(trial)

    def using(packs: Sequence[Path]) -> Builder:
        return builder.with_settings(replace(builder.settings, usual_packs=packs))

    packs = [trial if each == place else each for each in builder.settings.usual_packs]
    packs += [] if trial in packs else [trial]
    _, warnings = check_pack(trial, using(packs[: packs.index(trial)]))
    own_game = game_of(pack, pack.manifest())
    for game in [own_game] if own_game else GAME_IDS:
        # A template that never ends is found now, and not on game night.
        render(using(packs).generate(game, CHARACTER), "html")
    raise_all(
        Problem(say("pack_breaks", title=summary.situation.title, why=why))
        for shelf in ("campaigns", "heroes")
        for stored, summary in campaigns(own_game, shelf)
        if (why := _fault_in(stored, using(packs))) and not _fault_in(stored, builder)
    )
    return warnings


def _fault_in(campaign: Stored, builder: Builder) -> str:
    try:
        builder.campaign(campaign.path).show()
    except InputError as error:
        problem = worded(error.problems[0])
        return ": ".join(filter(None, (problem.file, problem.reason)))
    return ""


def take_tables(file: Upload) -> None:
    now, name = visit(), table_name(file)
    with apart() as trial:
        (trial / name).write_bytes(file.data)
        found = find_tables(name, now.builder, folder=trial)
        place = now.folder.at("tables", name)
        if place.path.exists():
            now.folder.discard(place)
        (trial / name).rename(place.path)
    names = ", ".join(each.name or each.id for each in found.rolled[:10])
    tell(say("tables_in_use", names=names), warnings=found.warnings())


def table_name(file: Upload) -> str:
    """A table is named by its file, so the name is kept as far as a disk allows."""
    given = PurePosixPath(file.name)
    stem = "".join(each if each.isalnum() or each in " -_" else "-" for each in given.stem[:60]).strip(" -")
    return fit_for_any_disk(stem or "table") + (f".{slug(given.suffix)[:10]}" if slug(given.suffix) else "")


def excerpts(problems: tuple[Problem, ...], folder: Path) -> list[Excerpt]:
    return [_excerpt(each, folder) for each in problems[:_MOST_FAULTS]]


@contextmanager
def apart() -> Iterator[Path]:
    with TemporaryDirectory(dir=visit().folder.root / OWN_FILES) as parent:
        trial = Path(parent) / "upload"
        trial.mkdir()
        try:
            yield trial
        except InputError as error:
            telling().excerpts += excerpts(error.problems, trial)
            raise


def _excerpt(problem: Problem, folder: Path) -> Excerpt:
    file, lines = Path(problem.file or ""), {}
    if problem.line and file.is_relative_to(folder):
        with suppress(InputError):
            numbered = enumerate(read_text(file).split("\n"), 1)
            lines = {n: text[:_LONGEST_LINE] for n, text in numbered if abs(n - problem.line) <= _LINES_ROUND}
    shown = worded(replace(problem, reason=problem.reason.replace(f"{folder}/", "")))
    place = file.relative_to(folder).as_posix().strip(".") if file.is_relative_to(folder) else shown.file
    return Excerpt(replace(shown, file=place, address=problem.address), lines)
