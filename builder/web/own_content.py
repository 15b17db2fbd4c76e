"""Taking in a pack or a file of tables. It is checked apart, so a faulty one never comes into use."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from builder.api import InputError, Problem, render
from builder.api.bundles import write_pack
from builder.api.packs import check_pack
from builder.api.settings import game_of
from builder.api.tables import find_tables
from builder.base.names import slug
from builder.content.pack import read_pack
from builder.content.textfile import read_text
from builder.games.registry import CHARACTER, GAME_IDS
from builder.web.actions import Excerpt, tell, telling
from builder.web.folder import OWN_FILES
from builder.web.site import visit
from builder.web.stock import pack_id
from builder.web.uploads import Upload
from builder.web.words import say, worded

_LINES_ROUND = 2
_MOST_FAULTS = 30
_LONGEST_LINE = 160


def take_pack(files: Mapping[str, bytes]) -> None:
    """It takes the place of the one with its id, which goes to the bin."""
    now = visit()
    with _apart() as trial:
        write_pack(files, trial)
        pack = read_pack(trial)
        manifest = pack.manifest()
        older = [each for each in now.folder.files("packs") if pack_id(each) in (manifest.id, None)]
        settings = now.builder.settings
        others = [each for each in settings.usual_packs if each not in (it.path for it in older)]
        _, warnings = check_pack(trial, now.builder.with_settings(replace(settings, usual_packs=others)))
        if (trial / "templates").is_dir():
            # A template that never ends is found now, and not on game night.
            tried = now.builder.with_settings(replace(settings, usual_packs=[*others, trial]))
            for game in filter(None, [game_of(pack, manifest)]) if manifest.game else GAME_IDS:
                render(tried.generate(game, CHARACTER), "html")
        place = now.folder.at("packs", manifest.id[:60])
        for each in now.folder.files("packs"):
            if each.path == place.path or pack_id(each) == manifest.id:
                now.folder.discard(each)
        trial.rename(place.path)
    tell(say("pack_in_use", name=manifest.name or manifest.id), warnings=warnings)


def take_tables(file: Upload) -> None:
    """A table is named by its file, so the name is kept as far as a disk allows."""
    now, given = visit(), PurePosixPath(file.name)
    stem = "".join(each if each.isalnum() or each in " -_" else "-" for each in given.stem[:60]).strip(" -")
    name = (stem or "table") + (f".{slug(given.suffix)[:10]}" if slug(given.suffix) else "")
    with _apart() as trial:
        (trial / name).write_bytes(file.data)
        found = find_tables(name, now.builder, folder=trial)
        place = now.folder.at("tables", name)
        if place.path.exists():
            now.folder.discard(place)
        (trial / name).rename(place.path)
    names = ", ".join(each.name or each.id for each in found.rolled[:10])
    tell(say("tables_in_use", names=names), warnings=found.warnings())


def excerpts(problems: tuple[Problem, ...], folder: Path) -> list[Excerpt]:
    return [_excerpt(each, folder) for each in problems[:_MOST_FAULTS]]


@contextmanager
def _apart() -> Iterator[Path]:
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
