"""The slow steps: fetching the pinned packages, and compiling them, the app and its content."""

import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from scripts.build_site.places import HERE, ROOT, step

PACKAGES = (
    "annotated-types blinker click flask fonttools icepool itsdangerous jinja2 markdown-it-py markupsafe "
    "mdurl pydantic pydantic-core pypdf python-calamine pyyaml segno typing-extensions typing-inspection "
    "werkzeug"
)
# PyYAML and MarkupSafe have no wheel for the first, and work without the C in their wheels for the second.
_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux_2_28_x86_64")
_PYTHON = "3.14"
_UNUSED = (
    "bin share _yaml pydantic/v1 pydantic/mypy.py **/*-linux-gnu.so **/*.c **/*.pyi **/py.typed "
    "werkzeug/debug/shared"
)
_UNUSED_FONT_TOOLS = "cu2qu diff merge mtiLib qu2cu svgLib t1Lib ufoLib voltLib"


class Compiled(NamedTuple):
    """Each is a folder."""

    wheels: Path
    library: Path
    packages: Path
    code: Path
    documents: Path
    content: Path
    templates: Path


def compiled() -> Compiled:
    source, tables = ROOT / "builder", [ROOT / "tables" / each for each in ("common", "ndd", "omen")]
    rules = [source / each for each in ("base", "dice", "content", "engine", "games", "api")]
    with ThreadPoolExecutor(2) as threads:
        library = threads.submit(_inside, "library", [])
        code = threads.submit(_inside, "code", [source], root=ROOT)
        wheels = step("wheels", [], _fetch)
        packages = _inside("packages", [], wheels=wheels)
        with_app = partial(_inside, root=ROOT, packages=packages, code=code.result())
        words = [ROOT / "tables" / "app", ROOT / "tables" / "messages"]
        templates = threads.submit(with_app, "templates", [ROOT / "templates", *words, source])
        documents = with_app("documents", [*tables, source / "base", source / "content"])
        content = with_app("content", [*tables, *rules], documents=documents)
    return Compiled(wheels, library.result(), packages, code.result(), documents, content, templates.result())


def _fetch(folder: Path) -> None:
    print("Fetching the libraries", flush=True)
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    command += ["--no-compile", "--root-user-action=ignore", "--only-binary=:all:", f"--target={folder}"]
    command += [f"--python-version={_PYTHON}", *(f"--platform={each}" for each in _PLATFORMS)]
    _run(*command, f"--constraint={ROOT / 'requirements-dev.lock'}", *PACKAGES.split())
    for pattern in (*_UNUSED.split(), *(f"fontTools/{each}" for each in _UNUSED_FONT_TOOLS.split())):
        for path in list(folder.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _inside(name: str, inputs: list[Path], **mounts: Path) -> Path:
    def make(out: Path) -> None:
        print(f"Compiling the {name}", flush=True)
        folders = (f"{key}={folder}" for key, folder in (mounts | {"out": out}).items())
        _run("node", str(HERE / "pyodide.mjs"), name, *folders)

    return step(name, inputs, make)


def _run(*command: str) -> None:
    if subprocess.run(command, check=False).returncode:
        sys.exit("The site could not be built. The cause is above.")
