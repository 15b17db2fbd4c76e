"""Finding and running templates. A pack's template hides the shipped one, and runs in a sandbox."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from jinja2 import BaseLoader, Environment, StrictUndefined, TemplateNotFound
from jinja2.environment import TemplateModule
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from builder.base import limits
from builder.base.bundled import bundled
from builder.base.errors import BuilderError, InputError, Problem, raise_all
from builder.content.library import Library
from builder.content.pack import inside
from builder.content.textfile import read_bytes, read_text
from builder.render import art, filters
from builder.render.bytecode import Compiled
from builder.render.child import Limits, in_child
from builder.render.data_url import data_url
from builder.render.key_words import with_bold

_ASSET_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    ".woff2": "font/woff2",
}


class TemplateFolders(BaseLoader):
    """`shipped/NAME` is always the shipped template, so that a pack's own can build on it."""

    def __init__(self, packs: Sequence[Path]) -> None:
        self._packs = packs
        self._folders = [*(pack / "templates" for pack in reversed(packs)), bundled("templates")]

    def find(self, name: str) -> Path | None:
        folders = self._folders[-1:] if name.startswith("shipped/") else self._folders
        paths = ((folder, folder / name.removeprefix("shipped/")) for folder in folders)
        return next((path for folder, path in paths if inside(path, folder) and path.is_file()), None)

    def hide_any(self) -> bool:
        """Whether a pack has a template that could take a shipped one's place, or be a kind's own."""
        paths = (path for folder in self._folders[:-1] for path in folder.glob("*/*"))
        return any(path.suffix.lower() in (".html", ".css") and path.name != "extra.css" for path in paths)

    def in_packs(self, name: str) -> list[Path]:
        paths = ((pack, pack / "templates" / name) for pack in self._packs)
        return [path for pack, path in paths if inside(path, pack) and path.is_file()]

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        if (path := self.find(template)) is None:
            raise TemplateNotFound(template)
        return read_text(path), str(path), lambda: True


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def getattr(self, obj: object, attribute: str) -> object:
        """A pack's copy of a file of macros lacks those that were added since, and gets the shipped ones."""
        if isinstance(obj, TemplateModule) and not hasattr(obj, attribute):
            with suppress(TemplateNotFound):
                obj = self.get_template(f"shipped/{obj.__name__}").module
        return super().getattr(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(each) if isinstance(each, int | float) else len(each) for each in (left, right)]
        if operator == "**" or sizes[0] * sizes[1] > limits.VALUES:
            raise ValueError(f"a template may not use ** or multiply past {limits.VALUES:,}")
        return left * right


class Setup(NamedTuple):
    """`names` are what every template and macro can read."""

    content: Library
    packs: Sequence[Path]
    names: Mapping[str, object]


class Job(NamedTuple):
    """A template by its name, or a pack's file that hides none."""

    template: str | Path
    data: Mapping[str, object]


class Templates:
    def __init__(self, setup: Setup) -> None:
        content, packs, names = setup
        self._packs = packs
        self._folders = TemplateFolders(packs)
        self._jinja = _Sandbox(
            loader=self._folders,
            bytecode_cache=Compiled(),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._gallery = art.Gallery(str(names.get("game")), self._folders.find)
        self._jinja.globals.update(
            names, t=filters.Labels(content), content=content, asset=self._asset, art=self._art
        )
        self._jinja.filters.update(
            {each.__name__: each for each in filters.WITHOUT_CONTENT},
            decimal=partial(filters.decimal, content),
            percent=partial(filters.percent, content),
            atlas=_atlas,
            with_bold=with_bold,
            plan=_plan,
            label=content.say,
            dice=lambda dice: filters.minus(content.dice(dice)),
        )

    def render(self, job: Job, within: Limits = nullcontext) -> str:
        template, data = job
        try:
            with within():
                if isinstance(template, Path):
                    return self._jinja.from_string(read_text(template)).render(data)
                return self._jinja.get_template(template).render(data)
        except BuilderError:
            raise
        except Exception as error:
            if isinstance(template, Path):
                raise InputError(_at_its_line(f"The template failed: {error}", template, error)) from error
            raise self._blamed(error) from error

    def module(self, name: str) -> TemplateModule:
        return self._jinja.get_template(name).module

    def load(self, name: str) -> None:
        """Compiles it into the cache, and does not run it."""
        self._jinja.get_template(name)

    def compile(self, path: Path) -> None:
        self._jinja.compile(read_text(path))

    def _asset(self, name: str) -> str:
        """An image or font from a templates folder, as a data URL."""
        path = self._folders.find(name)
        if path is None or path.suffix.lower() not in _ASSET_TYPES:
            raise ValueError(
                f"{name!r} is no image or font ({' '.join(_ASSET_TYPES)}) in the pack's templates"
            )
        return data_url(_ASSET_TYPES[path.suffix.lower()], read_bytes(path))

    def _art(self, names: Sequence[str]) -> str:
        """The app has no file to keep its pictures in, so there each is whole where it stands."""
        url = art.SCHEME + art.OR.join(quote(name, safe="") for name in names)
        return art.as_url(self._gallery.svg(url)) if self._jinja.globals["screen"] else url

    def _blamed(self, error: Exception) -> Exception:
        """A failure inside a pack's template is that file's fault. Any other is ours."""
        from traceback import extract_tb

        for frame in reversed(extract_tb(error.__traceback__)):
            if any(inside(Path(frame.filename), pack / "templates") for pack in self._packs):
                what = f"there is no template {error}" if isinstance(error, TemplateNotFound) else error
                return InputError(Problem(f"The template failed: {what}", frame.filename, frame.lineno))
        return BuilderError(
            f"A template failed: {error!r}. Please report this, with the command that you ran."
        )


def _atlas(region: Any, *look: str) -> object:
    from builder.render.maps.atlas import Atlas

    return Atlas(region, *look)


def _plan(site: Any) -> object:
    from builder.render.maps.sites.plan import plan_of

    return plan_of(site)


def render_all(task: tuple[Setup, list[Job]], within: Limits) -> list[str]:
    setup, jobs = task
    templates = Templates(setup)
    return [templates.render(job, within) for job in jobs]


def syntax_problems(pack: Path) -> Sequence[Problem]:
    paths = sorted((pack / "templates").rglob("*"))
    own = [
        path for path in paths if path.suffix in (".html", ".css") and inside(path, pack) and path.is_file()
    ]
    try:
        if own:
            # Jinja works out constants as it compiles, so even this must be limited.
            in_child(_compile_all, own, pack / "templates")
    except InputError as error:
        return error.problems
    return ()


def _compile_all(paths: list[Path], within: Limits) -> list[str]:
    templates, problems = Templates(Setup(Library(), [], {})), []
    for path in paths:
        try:
            with within():
                templates.compile(path)
        except Exception as error:
            problems.append(_at_its_line(f"The template cannot be read: {error}", path, error))
    raise_all(problems)
    return []


def _at_its_line(reason: str, path: Path, error: Exception) -> Problem:
    return Problem(reason, str(path), getattr(error, "lineno", None))
