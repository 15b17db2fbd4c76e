"""The options that many commands share."""

import inspect
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

import typer
from typer.models import ArgumentInfo

from builder.base.errors import BuilderError, InputError
from builder.cli.cures import flag, worded
from builder.engine.parameters import COMPACT, FILLABLE, INTERACTIVE, OWN_CARDS, PICTURE, Parameter

if TYPE_CHECKING:
    from builder.api import Builder


def text(
    about: str, *names: str, metavar: str = "TEXT", suggest: Callable[[str], list[str]] | None = None
) -> object:
    return typer.Option(*names, help=about, metavar=metavar, autocompletion=suggest, show_default=False)


def number(about: str, *names: str) -> object:
    return text(about, *names, metavar="N")


def argument(about: str, metavar: str, suggest: Callable[[str], list[str]] | None = None) -> object:
    return typer.Argument(help=about, metavar=metavar, autocompletion=suggest, show_default=False)


def words(*choices: str) -> Callable[[str], list[str]]:
    def suggest(incomplete: str) -> list[str]:
        return [each for each in choices if each.startswith(incomplete)]

    return suggest


def ids(game: str | None, parameter: Parameter) -> Callable[[str], list[str]]:
    """Shell completion from the content, the packs in BUILDER_PACKS included."""

    def suggest(incomplete: str) -> list[str]:
        try:
            return words(*(each.id for each in Output().builder().choices(game, parameter)))(incomplete)
        except BuilderError:
            return []

    return suggest


Interactive = Annotated[bool, text(INTERACTIVE.help, "--interactive", "-i")]
Fillable = Annotated[bool, text(FILLABLE.help, "--fillable")]
Compact = Annotated[bool | None, text(COMPACT.help, "--compact/--no-compact")]
Cards = Annotated[bool | None, text(OWN_CARDS.help, "--cards/--no-cards")]
Picture = Annotated[Path | None, text(PICTURE.help, metavar="FILE")]
NoPicture = Annotated[bool, text("Take the hero's picture away.", "--no-picture")]
Force = Annotated[bool, text("Overwrite --out if it exists.", "--force")]
Packs = Annotated[
    list[Path] | None, text("A folder of your own content. Repeatable. Also BUILDER_PACKS.", metavar="DIR")
]
Language = Annotated[
    str | None, text("en, or the game's own (da, sv). Also BUILDER_LANG.", suggest=words("en", "da", "sv"))
]

_FORMATS = ("pdf", "html", "md", "text", "json", "yaml", "svg", "png")
_ALSO_CALLED = {"markdown": "md", "txt": "text", "yml": "yaml"}


def refuse_both_pictures(picture: Path | None, no_picture: bool) -> None:
    if picture and no_picture:
        raise InputError("Give either --picture or --no-picture, not both.")


def format_meant(typed: str) -> str:
    return _ALSO_CALLED.get(typed.lower(), typed.lower())


def _place(typed: str) -> Path:
    """A Path forgets its last slash, so `--out sheets/` would make a file called sheets."""
    path = Path(typed)
    if typed.endswith(("/", os.sep)) and not path.is_dir():
        raise InputError(f"--out: There is no folder {typed}. Make it, or choose another.")
    return path


@dataclass(frozen=True)
class Setup:
    """The options of a command that needs the content, and makes no file."""

    lang: Language = None
    pack: Packs = None

    def builder(self, paper: str | None = None) -> "Builder":
        from builder.api import Builder, Settings
        from builder.api.resources import SHARED
        from builder.base.workers import cores

        standing = os.environ.get("BUILDER_PACKS", "").split(os.pathsep)
        settings = Settings(
            language=self.lang and self.lang.lower(),
            paper=(paper or "a4").lower(),
            packs=self.pack or (),
            usual_language=os.environ.get("BUILDER_LANG", "").lower()[:2] or None,
            usual_packs=[Path(each).expanduser() for each in standing if each],
        )
        # Forked workers find what is in the shared caches ready.
        return Builder(settings, workers=cores(), caches=SHARED)


@dataclass(frozen=True)
class Output:
    """The options of every generating command."""

    seed: Annotated[str | None, text("Any text. The same seed gives the same result.")] = None
    output_format: Annotated[
        str | None,
        text(
            "pdf, html, md, text, json, yaml (the save file), or svg or png (a map).",
            "--format",
            suggest=words(*_FORMATS),
        ),
    ] = None
    out: Annotated[
        Path | None,
        typer.Option(
            help="A file or a folder. Default: output/ for pdf, html and png, else stdout.",
            metavar="PATH",
            parser=_place,
            show_default=False,
        ),
    ] = None
    force: Force = False
    lang: Language = None
    paper: Annotated[str | None, text("a4 (default) or letter.", suggest=words("a4", "letter"))] = None
    pack: Packs = None
    opens: Annotated[bool, text("Open the result when it is written.", "--open")] = False

    @property
    def asked_format(self) -> str | None:
        return format_meant(self.output_format or "") or None

    def as_arguments(self) -> list[str]:
        """These options for a later command. The seed is left out, because a save file holds it."""
        named = {
            "--format": self.output_format,
            "--out": self.out,
            "--lang": self.lang,
            "--paper": self.paper,
        }
        pairs = [*named.items(), *(("--pack", folder) for folder in self.pack or ())]
        switches = [name for name, is_on in (("--force", self.force), ("--open", self.opens)) if is_on]
        return [*(word for name, value in pairs if value for word in (name, str(value))), *switches]

    def builder(self) -> "Builder":
        return Setup(self.lang, self.pack).builder(self.paper)


def new_group(about: str, add_completion: bool = False) -> typer.Typer:
    # Plain help starts in half the time of Rich's, and has no colour to turn off.
    return typer.Typer(
        help=about,
        no_args_is_help=True,
        add_completion=add_completion,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )


def examples_text(examples: Sequence[str]) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  builder {example}" for example in examples)


def command(
    app: typer.Typer, name: str, *examples: str
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Registers a function as a command, with these examples at the end of its help."""

    def add(function: Callable[..., None]) -> Callable[..., None]:
        parameters = list(inspect.signature(function).parameters.values())
        if parameters and parameters[0].annotation in (Output, Setup):
            shape = parameters[0].annotation
            register(app, name, function, parameters[1:], function.__doc__ or "", examples, shape)
        else:
            app.command(name, epilog=examples_text(examples))(function)
        return function

    return add


def register(
    app: typer.Typer,
    name: str,
    function: Callable[..., None],
    own: Sequence[inspect.Parameter],
    about: str,
    examples: Sequence[str],
    shape: type[Output] | type[Setup] = Output,
) -> None:
    """A command with its `own` parameters and those of `shape`, which the function takes first."""
    shared = [
        inspect.Parameter(
            each.name, inspect.Parameter.KEYWORD_ONLY, default=each.default, annotation=each.type
        )
        for each in fields(shape)
    ]

    def spelled_out(**given: Any) -> None:
        try:
            function(shape(**{each.name: given.pop(each.name) for each in shared}), **given)
        except BrokenPipeError:
            # Without its number it gets past Typer, which would make `| head` a failure.
            raise BrokenPipeError from None
        except InputError as error:
            headings = {"format": "--format: ", **dict(map(_heading, (*own, *shared)))}
            raise InputError(*(worded(each, headings) for each in error.problems)) from None

    spelled_out.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    spelled_out.__annotations__ = {each.name: each.annotation for each in (*own, *shared)}
    app.command(name, help=about, epilog=examples_text(examples))(spelled_out)


def _heading(parameter: inspect.Parameter) -> tuple[str, str]:
    """A fault in an argument needs none."""
    name = parameter.name.rstrip("_")
    is_argument = isinstance(get_args(parameter.annotation)[1], ArgumentInfo)
    return name, "" if is_argument else f"{flag(name)}: "
