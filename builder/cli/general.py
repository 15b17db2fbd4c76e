"""The commands that belong to no one game."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.base.errors import InputError, MachineError
from builder.cli.cures import message_of
from builder.cli.delivery import deliver
from builder.cli.link import link
from builder.cli.options import (
    Cards,
    Compact,
    Fillable,
    Interactive,
    NoPicture,
    Output,
    Picture,
    argument,
    command,
    number,
    refuse_both_pictures,
    text,
    words,
)
from builder.cli.process import load_weasyprint
from builder.cli.roll import add_roll
from builder.cli.serve import serve
from builder.cli.terminal import tell
from builder.engine.parameters import CAMPAIGN, NO_FINDS
from builder.games.registry import GAME_IDS

if TYPE_CHECKING:
    from builder.api import Builder, Run, Save, Update

File = Annotated[
    Path, argument("A save file, a PDF made here or a hero's link. FILE#name picks one of several.", "FILE")
]
Files = Annotated[
    list[Path],
    argument(
        "A save file, a PDF made here or a hero's link. FILE#name picks one of several. "
        "Several files, or a folder, give all their characters.",
        "FILE...",
    ),
]
Players = Annotated[bool, text("Only what the players may see: no secret, seed or save.", "--players")]
NoFinds = Annotated[bool, text(NO_FINDS.help, "--no-finds")]
Xp = Annotated[int, number("XP to share (nd&d).")]
Gold = Annotated[int, number("Gold to share; in nd&d it is XP too. Silver in Omen.", "--gold", "--silver")]
Ep = Annotated[int, number("EP for each character (Omen).")]
Items = Annotated[list[str] | None, text('A thing, dealt in turn or given as "Name: thing". Repeatable.')]


def prep(
    output: Output,
    plan: Annotated[Path, argument("A YAML file of sections.", "PLAN")],
    campaign: Annotated[Path | None, text(CAMPAIGN.help, metavar="FILE")] = None,
    players: Players = False,
    no_finds: NoFinds = False,
) -> None:
    """One booklet for a game night, from a plan."""
    from builder.content.textfile import read_bytes

    deliver(
        output,
        lambda builder: builder.prep(
            read_bytes(plan),
            seed=output.seed,
            name=str(plan),
            folder=plan.parent,
            campaign=builder.campaign(campaign) if campaign else None,
            players=players,
            no_finds=no_finds,
        ),
    )


def render(
    output: Output,
    files: Files,
    interactive: Interactive = False,
    fillable: Fillable = False,
    compact: Compact = None,
    cards: Cards = None,
    players: Players = False,
    no_finds: NoFinds = False,
    picture: Picture = None,
    no_picture: NoPicture = False,
) -> None:
    """Print a saved result again, in any format, language or paper."""
    refuse_both_pictures(picture, no_picture)

    def make(builder: "Builder") -> "Run[object]":
        save = _save(builder, files)
        if picture or no_picture:
            save = builder.with_picture(save, picture)
        return builder.open(
            save,
            fillable=fillable,
            compact=compact,
            cards=cards,
            seed=output.seed,
            players=players,
            no_finds=no_finds,
        )

    deliver(output, make, interactive)


def level_up(
    output: Output,
    files: Files,
    to: Annotated[int | None, number("The level or EP to reach. Default: one more.")] = None,
    interactive: Interactive = False,
    fillable: Fillable = False,
    compact: Compact = None,
    cards: Cards = None,
) -> None:
    """Raise every character in a file. All that came before stays."""
    deliver(
        output,
        lambda builder: builder.level_up(
            _save(builder, files), to, fillable=fillable, compact=compact, cards=cards, seed=output.seed
        ),
        interactive,
    )
    _tell_of_campaigns(files, "`builder campaign add --replace` takes the new sheets in")


def reroll(
    output: Output, file: File, part: Annotated[str, argument("Such as name, gear, day-3 or 2/name.", "PART")]
) -> None:
    """Roll one part of a saved result again, and keep the rest."""
    from builder.api.opening import save_at

    deliver(output, lambda builder: builder.reroll(save_at(builder, file), part, seed=output.seed))


def award(
    output: Output,
    files: Annotated[
        list[Path], argument("The characters' save files or PDFs, or a folder of them.", "FILE...")
    ],
    xp: Xp = 0,
    gold: Gold = 0,
    ep: Ep = 0,
    item: Items = None,
    interactive: Interactive = False,
    fillable: Fillable = False,
    compact: Compact = None,
    cards: Cards = None,
) -> None:
    """Share out experience, coin and things, and level up whoever qualifies."""

    def make(builder: "Builder") -> "Update":
        from builder.api.opening import saves_at

        saves = saves_at(builder, files)
        return builder.award(
            saves,
            xp=xp,
            gold=gold,
            ep=ep,
            items=item or (),
            fillable=fillable,
            compact=compact,
            cards=cards,
            seed=output.seed,
        )

    deliver(output, make, interactive)
    _tell_of_campaigns(files, "`builder campaign award` changes it")


def schema(
    file: Annotated[str, argument("save, plan or pack.", "FILE", words("save", "plan", "pack"))],
    game: Annotated[str | None, text("Only for ndd or omen.", suggest=words(*GAME_IDS))] = None,
) -> None:
    """Print the JSON Schema of a kind of file, for editors."""
    from builder.api import schemas

    typer.echo(schemas.schema(file.lower(), game))


def doctor() -> None:
    """Check that this machine can print, and say what to install if not."""
    from builder.api.doctor import examine

    with suppress(MachineError):
        load_weasyprint()
    findings = list(examine(Output().builder()))
    for finding in findings:
        typer.echo(f"{finding.state:8}{message_of(finding.error) if finding.error else finding.text}")
    if failures := [finding.error for finding in findings if finding.error]:
        raise typer.Exit(2 if all(isinstance(each, InputError) for each in failures) else 1)


def _tell_of_campaigns(files: list[Path], instead: str) -> None:
    from builder.api.opening import is_campaign
    from builder.content.textfile import split_address

    for path in dict.fromkeys(split_address(str(each))[0] for each in files):
        if is_campaign(path):
            tell(f"{path} itself is as it was. {instead}.")


def _save(builder: "Builder", files: list[Path]) -> "Save":
    from builder.api.opening import joined_at

    return joined_at(builder, files)


def add_commands(app: typer.Typer) -> None:
    command(app, "serve", "serve", "serve our-group --share")(serve)
    command(app, "prep", "prep examples/korsvang.yaml", "prep plan.yaml --lang en --paper letter")(prep)
    command(app, "render", "render astrid.yaml", "render party.pdf#Astrid --format yaml --out astrid.yaml")(
        render
    )
    command(app, "level-up", "level-up astrid.pdf --interactive", "level-up party.yaml --to 5")(level_up)
    command(app, "reroll", "reroll astrid.pdf name", "reroll booklet.pdf section-2/day-3")(reroll)
    command(app, "award", 'award party.pdf --xp 900 --gold 420 --item "Astrid: a silver horn"')(award)
    command(app, "link", "link astrid.pdf", "link party.pdf#Astrid --site example.org/saga --qr astrid.png")(
        link
    )
    add_roll(app)
    command(app, "schema", "schema plan > plan.schema.json", "schema save --game omen")(schema)
    command(app, "doctor", "doctor")(doctor)
