"""A campaign as ordinary files."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from builder.api.files import explained, write_file
from builder.base.errors import Cure, InputError, Problem
from builder.base.names import slug
from builder.campaign.state import State
from builder.engine.savefile import Save


def files_of(
    state: State, played: Mapping[str, str], region: str | None, log: str
) -> Iterator[tuple[Path, str]]:
    """Heroes lie in the folder itself, so that it serves as a party."""
    names = [_stem(each.name) for each in state.members.values()]
    for member, name in zip(state.members.values(), names, strict=True):
        stem = name if name and names.count(name) == 1 else f"{name}-{member.id}".lstrip("-")
        yield Path("" if member.is_hero else "people", f"{stem}.yaml"), member.save
    for key, text in played.items():
        if not text.startswith("played/"):
            yield Path("played", f"{Save.loads(text).kind}-{key[:8]}.yaml"), text
    if region:
        yield Path("region", "region.yaml"), region
    yield Path("log.md"), log


def export(files: Mapping[Path, str], folder: Path, force: bool) -> list[Path]:
    """Nothing is written if anything would be overwritten."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Name a folder.")
    if not force and (taken := next((name for name in files if (folder / name).exists()), None)):
        raise InputError(Problem(f"{folder / taken} exists already.", cure=Cure("overwrite")))
    for name in files:
        with explained(folder):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
    return [write_file([text.encode()], folder / name, force) for name, text in files.items()]


def _stem(name: str) -> str:
    return slug(slug(name).encode("ascii", "ignore").decode()[:60])
