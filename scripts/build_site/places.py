"""Where the build finds its things, and keeps those that need not be made again."""

import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from hashlib import blake2b
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERE = Path(__file__).resolve().parent
PYODIDE = ROOT / "node_modules" / "pyodide"
STEPS = ROOT / "build" / "site"

_RECIPES = ("steps.py", "pyodide.mjs", "inside.py")


def files_in(*paths: Path) -> Iterator[Path]:
    for path in paths:
        found = sorted(path.rglob("*")) if path.is_dir() else [path]
        yield from (each for each in found if each.is_file() and "__pycache__" not in each.parts)


def digest(files: Iterable[Path], under: Path) -> str:
    summed = blake2b(digest_size=6)
    for each in files:
        summed.update(
            f"{each.relative_to(under).as_posix()} {each.stat().st_size}".encode() + each.read_bytes()
        )
    return summed.hexdigest()


def step(name: str, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills. It is made again only when one of the `inputs` has changed."""
    pins = (ROOT / "package-lock.json", ROOT / "requirements-dev.lock", *map(HERE.joinpath, _RECIPES))
    folder = STEPS / f"{name}-{digest(files_in(*pins, *inputs), ROOT)}"
    if not folder.exists():
        STEPS.mkdir(parents=True, exist_ok=True)
        for stale in STEPS.glob(f"{name}-*"):
            shutil.rmtree(stale)
        with tempfile.TemporaryDirectory(dir=STEPS) as scratch:
            (draft := Path(scratch, name)).mkdir()
            make(draft)
            draft.rename(folder)
    return folder
