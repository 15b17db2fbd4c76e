"""The steps that run in Pyodide, because bytecode and caches only fit the Python that made them.

Everything stands in /app, as it will in the browser. Each step writes to /mnt/out.
"""

import gc
import py_compile
import shutil
import sys
import zipfile
from collections.abc import Collection
from pathlib import Path

APP, OUT, CACHE = Path("/app"), Path("/mnt/out"), Path("/app/cache")
# Nothing in the app can come to import these.
UNUSED = (
    "_pydatetime _pyio _pyrepl antigravity bdb cProfile dbm doctest ftplib imaplib mailbox modulefinder "
    "multiprocessing optparse pdb pickletools poplib profile pstats pyclbr pydoc shelve smtplib tabnanny "
    "this trace unittest wave wsgiref xmlrpc zipapp"
)
WITHOUT_DOCSTRINGS = 2

gc.disable()
sys.path.insert(0, str(APP))
sys.dont_write_bytecode = True


def library() -> None:
    """Python's own. The part is compressed as a whole, so the zip file is not."""
    source = next(each for each in sys.path if each.endswith(".zip"))
    with zipfile.ZipFile(source) as shipped:
        wanted = [
            it for it in shipped.namelist() if it.split("/")[0].removesuffix(".py") not in UNUSED.split()
        ]
        shipped.extractall("/tmp/library", wanted)
    _compile(Path("/tmp/library"), Path("/tmp/compiled"), Path(source))
    with zipfile.ZipFile(OUT / "library.zip", "w") as packed:
        for each in _files(Path("/tmp/compiled")):
            packed.writestr(zipfile.ZipInfo(str(each.relative_to("/tmp/compiled"))), each.read_bytes())


def packages() -> None:
    _compile(Path("/mnt/wheels"), OUT, APP)


def code() -> None:
    """With its docstrings, for a dataclass that has none takes the time to make one."""
    _compile(Path("/mnt/root/builder"), OUT / "builder", APP / "builder", optimize=0)


def documents() -> None:
    """The shipped packs as they are parsed, for compiling them with a group's own."""
    _install()
    from builder.content.textfile import decode
    from builder.content.yamlfile import parse_content

    for path in sorted([*APP.glob("tables/common/**/*.yaml"), *APP.glob("tables/*/[bh]*/**/*.yaml")]):
        parse_content(decode(path.read_bytes(), str(path)), str(path))
    _keep_cache(OUT)


def content() -> None:
    """A folder for each part that it goes in."""
    _install()
    shutil.copytree("/mnt/documents", APP, dirs_exist_ok=True)
    from builder.api import Builder, Settings
    from builder.games.registry import GAME_IDS, get_game

    for game in map(get_game, (*GAME_IDS, None)):
        for language in ("en", game.language) if game.id else ("en", "da", "sv"):
            before = set(CACHE.iterdir())
            Builder(Settings(language=language)).loaded(game)
            _keep_cache(OUT / (f"{game.id}-{language}" if game.id else "app"), before)


def templates() -> None:
    """And the app's words."""
    _install()
    from builder.api.messages import catalogue
    from builder.content.library import Library
    from builder.render.templates import Setup, Templates
    from builder.web.app import create_app
    from builder.web.words import labels

    labels()
    catalogue()
    screens, paper = create_app(Path("/tmp/folder")).jinja_env, Templates(Setup(Library(), [], {}))
    for name in screens.list_templates(["html"]):
        screens.get_template(name)
    for path in _files(APP / "templates"):
        name = path.relative_to(APP / "templates")
        if path.suffix in (".html", ".css") and name.parts[0] not in ("app", "site"):
            paper.load(str(name))
    _keep_cache(OUT)


def _compile(source: Path, out: Path, home: Path, optimize: int = WITHOUT_DOCSTRINGS) -> None:
    """Bytecode in the place of each module, as if it stood at `home`. Other files are copied."""
    for path in _files(source):
        place = path.relative_to(source)
        (out / place).parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".py":
            unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile(str(path), f"{out / place}c", str(home / place), True, optimize, unchecked)
        else:
            shutil.copyfile(path, out / place)


def _install() -> None:
    for each in ("packages", "code"):
        shutil.copytree(f"/mnt/{each}", APP, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for each in ("tables", "templates"):
        shutil.copytree(f"/mnt/root/{each}", APP / each, copy_function=shutil.copyfile)


def _keep_cache(out: Path, but: Collection[Path] = ()) -> None:
    (out / "cache").mkdir(parents=True, exist_ok=True)
    for each in set(CACHE.iterdir()).difference(but):
        shutil.copyfile(each, out / "cache" / each.name)


def _files(folder: Path) -> list[Path]:
    return sorted(each for each in folder.rglob("*") if each.is_file() and "__pycache__" not in each.parts)
