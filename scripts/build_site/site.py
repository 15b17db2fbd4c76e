"""Laying out the site: a version's files in a folder named by their hash, and the few at the root."""

import json
import re
import shutil
import sys
import tempfile
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from builder.games.registry import GAME_IDS
from builder.web.app import POLICY, create_app
from builder.web.words import labels
from scripts.build_site import icons
from scripts.build_site.licences import notices
from scripts.build_site.parts import write_parts
from scripts.build_site.places import PYODIDE, ROOT, digest, files_in
from scripts.build_site.steps import compiled

WORKER = "service-worker.js"

_TEMPLATES = ROOT / "templates"
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_jinja = Environment(
    loader=FileSystemLoader([_TEMPLATES / "site" / "root", _TEMPLATES / "app"]),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def build(site: Path) -> None:
    """It takes the place of an earlier site, and of nothing else."""
    if site.exists() and not (site / WORKER).exists() and (site.is_file() or any(site.iterdir())):
        sys.exit(f"{site} holds something other than a site, and is left as it is. Name another folder.")
    with tempfile.TemporaryDirectory() as scratch:
        _write_version(version := Path(scratch, "version"))
        publish(version, site)


def publish(version: Path, site: Path) -> None:
    name = digest(files_in(version), version)
    if site.exists():
        _remove_earlier(site)
    shutil.copytree(version, site / name)
    icons.write(site)
    # GitHub Pages then serves the files as they are.
    (site / ".nojekyll").touch()
    data = {
        "build": name,
        "words": labels(),
        "sections": _sections(),
        "colour": icons.COLOUR,
        "icons": icons.SIDES,
        # A page's own policy cannot say who may frame it.
        "policy": POLICY.partition("; frame-ancestors")[0] + "; worker-src 'self'; manifest-src 'self'",
        "url_for": lambda _, filename: f"./{name}/static/{filename}",
    }
    for each in ("index.html", "404.html", "manifest.webmanifest"):
        _render(each, site / each, data)
    kept = files_in(site / name, site / "manifest.webmanifest", *sorted(site.glob("icon-*.png")))
    files = {each.relative_to(site).as_posix(): _integrity(each) for each in kept}
    shell = (site / "index.html").read_text(encoding="utf-8")
    _render(WORKER, site / WORKER, data | {"files": files, "shell": shell})


def _remove_earlier(site: Path) -> None:
    """What the host needs besides, such as a CNAME or a .git, stays."""
    for each in site.iterdir():
        if re.fullmatch("[0-9a-f]{12}", each.name) and (each / "shell.js").exists():
            shutil.rmtree(each)


def _write_version(folder: Path) -> None:
    made = compiled()
    shutil.copytree(_TEMPLATES / "site", folder, ignore=shutil.ignore_patterns("root"))
    shutil.copytree(_TEMPLATES / "app" / "static", folder / "static")
    shutil.copytree(_TEMPLATES / "fonts", folder / "fonts")
    for each in ("covers", "pyodide"):
        (folder / each).mkdir()
    for game in GAME_IDS:
        shutil.copyfile(_TEMPLATES / game / "art" / "cover.svg", folder / "covers" / f"{game}.svg")
    for each in _OF_PYODIDE:
        # Not every host knows that .mjs is JavaScript.
        shutil.copyfile(PYODIDE / each, folder / "pyodide" / each.replace(".mjs", ".js"))
    # Its list of the packages that it could fetch from elsewhere is emptied.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (folder / "pyodide" / "pyodide-lock.json").write_text(json.dumps(lock))
    write_parts(made, folder / "parts")
    licences = notices(made.wheels) | {"words": labels()}
    for each in labels()["licences"]:
        _render("licences.html", folder / "static" / f"licences-{each}.html", licences | {"language": each})
    _write_facts(folder)


def _write_facts(folder: Path) -> None:
    fonts = sorted(folder.glob("fonts/*.ttf"))
    first = [
        *fonts,
        folder / "pyodide/pyodide.asm.wasm",
        folder / "parts/library.bin",
        folder / "parts/app.bin",
    ]
    facts = {
        "WORDS": {
            key: texts for key, texts in labels().items() if key.startswith("site_") or key == "working"
        },
        "FONTS": [each.name for each in fonts],
        "START_BYTES": sum(each.stat().st_size for each in first),
    }
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in facts.items())
    (folder / "built.js").write_text("".join(lines))


def _sections() -> list[str]:
    """The first steps of the app's addresses."""
    with tempfile.TemporaryDirectory() as folder:
        rules = create_app(Path(folder), build="build").url_map.iter_rules()
    return sorted({each.rule.split("/")[1] for each in rules} - {"", "build", "covers"})


def _render(name: str, out: Path, data: dict[str, object]) -> None:
    out.write_text(_jinja.get_template(name).render(data) + "\n", encoding="utf-8")


def _integrity(file: Path) -> str:
    """None for a page, since some hosts add to those."""
    return (
        "" if file.suffix == ".html" else f"sha256-{b64encode(sha256(file.read_bytes()).digest()).decode()}"
    )
