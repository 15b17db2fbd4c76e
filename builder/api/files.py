"""Writing results: whole or not at all, and never over anything unless told to."""

import errno
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from builder.api.formats import FORMATS, IMAGES, render_in_parts
from builder.api.opening import is_campaign
from builder.api.runs import Run
from builder.base.errors import Cure, InputError, MachineError, Problem
from builder.base.names import slug
from builder.base.progress import Progress
from builder.content.textfile import read_bytes
from builder.engine.kinds import PLAYERS
from builder.engine.savefile import Save

OUTPUT_FOLDER = Path("output")

_SUFFIXES = {suffix: name for name, suffix in FORMATS.items()} | {
    ".yml": "yaml",
    ".htm": "html",
    ".markdown": "md",
}
_ENDING = re.compile(r"\.[a-z]{2,5}")
_NOT_TEXT = re.compile(r"\.(docx?|xlsx?|pptx?|od[tsp]|rtf|pages|numbers|epub|zip|jpe?g|gif)")
_MACHINE_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EIO, errno.EFBIG)


def format_of(path: Path | None) -> str | None:
    return _SUFFIXES.get(path.suffix.lower()) if path else None


def format_for(out: Path | None, usual: str) -> str:
    """By the file's ending. One that promises something else is refused, but text may end in much."""
    suffix = out.suffix.lower() if out and not out.is_dir() else ""
    if suffix in _SUFFIXES:
        return _SUFFIXES[suffix]
    if _NOT_TEXT.fullmatch(suffix) or (usual == "pdf" and _ENDING.fullmatch(suffix)):
        reason = f"A {suffix} file cannot be made. End the name in one of: {', '.join(FORMATS.values())}."
        raise InputError(Problem(reason, address="out"))
    return usual


def write(
    run: Run[object],
    out: Path | None = None,
    output_format: str | None = None,
    *,
    force: bool = False,
    progress: Progress | None = None,
    on_image: Callable[[Path], None] = lambda _: None,
) -> Path:
    """The file that was written. Without `out`, or with a folder, it gets a new name there or in output/.

    Markdown's maps and pictures are written beside it, as GitHub shows no image that is inside the file.
    `on_image` is told of each.
    """
    output_format = output_format or format_for(out, "pdf")
    parts: Iterable[bytes] = render_in_parts(run, output_format, progress=progress)
    images: dict[str, bytes] = {}
    if out:
        refuse_unwritable(out, force)
    file = out if out and not out.is_dir() else None
    if output_format == "md" and not (file and file.exists() and not file.is_file()):
        from builder.api.printouts import markdown_with_files

        text, images = markdown_with_files(run, _in_ascii(file.stem)[:60] if file else file_stem(run))
        parts = [text.encode()]
    if file:
        written = write_file(parts, file, force)
    else:
        data = list(parts)
        written = _write_new(
            data, out or OUTPUT_FOLDER, file_stem(run, output_format), FORMATS[output_format]
        )
    for name, image in images.items():
        beside = (written.resolve() if written.is_symlink() else written).with_name(name)
        if not beside.exists():
            write_file([image], beside, force=True)
        on_image(beside)
    return written


def read_file(path: Path) -> bytes:
    """A save file's bytes. One that is too large or cannot be read raises `InputError`."""
    return read_bytes(path)


def keep_answers(save: Save) -> Path:
    """Stores a save that is not finished."""
    return _write_new([save.dumps().encode()], OUTPUT_FOLDER, f"{save.game}-unfinished", FORMATS["yaml"])


def _write_new(parts: Iterable[bytes], folder: Path, stem: str, suffix: str) -> Path:
    with explained(folder):
        folder.mkdir(exist_ok=True)
        with _draft(folder, parts) as draft:
            names = (folder / f"{stem}{f'-{nth}' if nth > 1 else ''}{suffix}" for nth in count(1))
            return next(name for name in names if _claim(draft, name))


def write_file(parts: Iterable[bytes], out: Path, force: bool) -> Path:
    refuse_unwritable(out, force)
    with explained(out):
        if out.exists() and not out.is_file():
            with out.open("wb") as device:
                device.writelines(parts)
            return out
        target = out.resolve()
        with _draft(target.parent, parts) as draft:
            if force:
                draft.replace(target)
            elif not _claim(draft, target):
                raise InputError(_exists(out))
    return out


def refuse_unwritable(out: Path, force: bool) -> None:
    """Checked before the work starts, so that no answer and no minute is spent in vain."""
    with explained(out):
        if out.is_dir() or (out.exists() and not out.is_file()):
            return
        if os.path.lexists(out) and not force:
            raise InputError(_exists(out))
        if is_campaign(out):
            raise InputError(f"{out} is a campaign, and is never overwritten. Choose another name.")
        if not out.parent.is_dir():
            raise InputError(
                f"{out} cannot be written: there is no folder {out.parent}. Make it, or choose another."
            )
        if not os.access(out.parent, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def file_stem(run: Run[object], output_format: str = "") -> str:
    """An image's ends in the size of its grid."""
    subject = run.save.title or (run.kind.subject(run.items[0]) if len(run.save.items) == 1 else "")
    words = (
        run.game.id or "",
        run.save.kind,
        slug(subject)[:40],
        PLAYERS if run.is_handout else slug(run.save.seed)[:20],
    )
    if output_format not in IMAGES:
        return _in_ascii("-".join(words))
    from builder.api.maps import tabletop

    return _in_ascii("-".join((*words, tabletop(run).tag)))


def _in_ascii(name: str) -> str:
    return slug(slug(name).encode("ascii", "ignore").decode())


def _exists(out: Path) -> Problem:
    return Problem(f"{out} exists already.", cure=Cure("overwrite"))


@contextmanager
def _draft(folder: Path, parts: Iterable[bytes]) -> Iterator[Path]:
    # The long work comes before the first part, and a process killed during it must leave nothing.
    rest = iter(parts)
    first = next(rest, b"")
    draft = folder / f".builder-{os.urandom(6).hex()}.part"
    try:
        with draft.open("xb") as file:
            file.writelines(chain([first], rest))
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _claim(draft: Path, name: Path) -> bool:
    """Gives the draft this name unless it is taken, in one step, so two runs never take the same."""
    try:
        try:
            os.link(draft, name)
        except (OSError, AttributeError):
            # Not every disk or Python has hard links. If the name is taken, this fails too.
            name.touch(exist_ok=False)
            draft.replace(name)
    except FileExistsError:
        return False
    return True


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        if error.errno in _MACHINE_FAULTS:
            raise MachineError(f"{path} could not be written: {error.strerror}.") from None
        raise InputError(
            Problem(f"{path} cannot be written: {error.strerror}.", cure=Cure("other-place"))
        ) from None
