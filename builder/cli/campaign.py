"""builder campaign ..."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from builder.base.names import harmless
from builder.cli import options as o
from builder.cli.general import Ep, Gold, Items, Players, Xp
from builder.cli.options import (
    NoPicture,
    Picture,
    Setup,
    argument,
    command,
    number,
    refuse_both_pictures,
    text,
    words,
)
from builder.cli.terminal import tell, text_width, warn
from builder.engine.state import STATUSES
from builder.games.registry import GAME_IDS

if TYPE_CHECKING:
    from builder.api import Campaign, Done, Save, Update

app = o.new_group(
    "A campaign: the heroes as they stand, the days, and what has been seen, in one file.\n\n"
    + o.examples_text(
        [
            "campaign new korsvang.saga --game ndd",
            "campaign add korsvang.saga party.pdf",
            'ndd travel --route "3 unknown forest" --at-table --campaign korsvang.saga --out road.pdf',
            "campaign played korsvang.saga road.pdf",
        ]
    )
)

File = Annotated[Path, argument("The campaign's file, such as korsvang.saga.", "CAMPAIGN")]
Name = Annotated[str, argument("A name, its unique start, or an id.", "NAME")]
Thing = Annotated[str, argument("A thing's name in any language, or rations.", "THING")]
Count = Annotated[int, number("How many. Default 1.")]
Price = Annotated[int | None, number("The price of each, in place of the tables'.")]
Wage = Annotated[int | None, number("A day's wage, which makes an NPC a hireling who travels along.")]
Season = Annotated[
    str | None,
    text("spring, summer, autumn or winter.", suggest=words("spring", "summer", "autumn", "winter")),
]
Format = Annotated[str, text("text (default), md or json.", "--format", suggest=words("text", "md", "json"))]


def _open(setup: Setup, file: Path) -> "Campaign":
    return setup.builder().campaign(file)


def _report(done: "Done") -> None:
    warn(done.warnings)
    typer.echo(harmless(done.item.text))


def _print(setup: Setup, file: Path, what: Literal["campaign", "log"], output_format: str) -> None:
    sys.stdout.write(_open(setup, file).text(what, o.format_meant(output_format), text_width()))


@command(app, "new", "campaign new korsvang.saga --game ndd --title Korsvang --season autumn")
def new(
    setup: Setup,
    file: File,
    game: Annotated[str, text("ndd or omen.", suggest=words(*GAME_IDS))],
    title: Annotated[str | None, text("Default: the file's name.")] = None,
    seed: Annotated[str | None, text("For the dice of rests and level-ups.")] = None,
    season: Season = None,
) -> None:
    """Begin a campaign, on day 0 of a season (spring by default)."""
    typer.echo(setup.builder().new_campaign(file, game, title=title, seed=seed, season=season).path)


@command(
    app,
    "add",
    "campaign add korsvang.saga party.pdf guide.yaml",
    "campaign add korsvang.saga astrid.pdf --replace",
)
def add(
    setup: Setup,
    file: File,
    files: Annotated[
        list[Path], argument("Save files, PDFs, links or folders. FILE#name picks one.", "FILE...")
    ],
    replace: Annotated[bool, text("Take in a new version, such as a filled-in sheet.", "--replace")] = False,
    wage: Wage = None,
) -> None:
    """Add heroes, hirelings, your own people or a region."""
    _report(_open(setup, file).add(files, replace=replace, wage=wage))


@command(app, "show", "campaign show korsvang.saga")
def show(setup: Setup, file: File, output_format: Format = "text") -> None:
    """The day, the place, and everyone as they stand."""
    _print(setup, file, "campaign", output_format)


@command(app, "map", "campaign map korsvang.saga", "campaign map korsvang.saga --players")
def region(output: o.Output, file: File, players: Players = False) -> None:
    """Print its region as it stands, with the party on the map."""
    from builder.cli.delivery import deliver

    deliver(output, lambda it: it.open(it.campaign(file).snapshot().its_region(), players=players))


@command(app, "log", "campaign log korsvang.saga --format md")
def log(setup: Setup, file: File, output_format: Format = "text") -> None:
    """Every change, oldest first."""
    _print(setup, file, "log", output_format)


@command(
    app,
    "played",
    "campaign played korsvang.saga road.pdf --scenes 1,4,9 --found 3",
    "campaign played korsvang.saga tonight.pdf#3",
    "campaign played korsvang.saga adventure.pdf --ending 2",
)
def played(
    setup: Setup,
    file: File,
    source: Annotated[
        Path, argument("A journey, site, adventure or booklet. FILE#3 is one section.", "FILE")
    ],
    days: Annotated[
        int | None, number("The days that it took in all. Default: as printed; 1 for a site.")
    ] = None,
    scenes: Annotated[
        str | None, text("The scenes that came up where the players rolled, or none.", metavar="1,4,9")
    ] = None,
    found: Annotated[
        int | None, number("The rations that were found in all, less those that were lost.")
    ] = None,
    place: Annotated[str | None, text("Where the party is afterwards.")] = None,
    ending: Annotated[int | None, number("Which of an adventure's endings it came to.")] = None,
    unfinished: Annotated[
        bool,
        text("They left before the end: a site is not cleared, and can be played again.", "--unfinished"),
    ] = False,
) -> None:
    """Let its days pass, with rations and wages, and count what was met as seen."""
    from builder.cli.playing import ending_of, tell_reward, told

    campaign = _open(setup, file)
    numbers, found, days = told(campaign, source, scenes, found, days)
    ending = ending_of(campaign, source, ending)
    done = campaign.played(
        source, days=days, scenes=numbers, found=found, place=place, ending=ending, unfinished=unfinished
    )
    _report(done)
    tell_reward(file, done.reward, done.ep)


@command(
    app, "award", 'campaign award korsvang.saga --xp 900 --gold 420 --item "Astrid: a silver horn (80 gp)"'
)
def award(
    setup: Setup,
    file: File,
    xp: Xp = 0,
    gold: Gold = 0,
    ep: Ep = 0,
    item: Items = None,
    interactive: o.Interactive = False,
) -> None:
    """Share out experience, coin and things among the active heroes.

    Treasure gives its XP now, or in a region when it reaches a settlement.
    """

    def choose(update: "Update") -> "Save":
        from builder.cli.prompts import Prompter

        return Prompter(setup.builder(), update.run, only_new=True).ask_all().saved()

    campaign = _open(setup, file)
    _report(campaign.award(xp=xp, gold=gold, ep=ep, items=item or (), choose=choose if interactive else None))


@command(app, "rest", "campaign rest korsvang.saga --days 2")
def rest(
    setup: Setup,
    file: File,
    days: Annotated[int, number("Default 1.")] = 1,
    comfort: Annotated[
        int | None, number("Omen's Trevnad: bare ground 2, a good camp 4 (default), an inn 6.")
    ] = None,
) -> None:
    """Let days pass, with rations and wages, and heal the active heroes by the rules."""
    _report(_open(setup, file).rest(days, comfort=comfort))


@command(
    app,
    "set",
    "campaign set korsvang.saga Astrid --hp 4 --rations 2",
    "campaign set korsvang.saga Bjørn --status away",
    'campaign set korsvang.saga Astrid --notes "Owes the miller a favour."',
)
def set_figures(
    setup: Setup,
    file: File,
    name: Name,
    hp: Annotated[int | None, number("The hit points that are left (nd&d).")] = None,
    spent: Annotated[
        str | None, text("The spells that are spent of each strength, weakest first (nd&d).", metavar="2,1")
    ] = None,
    skada: Annotated[int | None, number("The Skada that is taken (Omen).")] = None,
    utmattning: Annotated[int | None, number("The Utmattning that is taken (Omen).")] = None,
    raud: Annotated[int | None, number("The Raud that is left (Omen).")] = None,
    mana: Annotated[int | None, number("The Mana that is left (Omen).")] = None,
    rations: Annotated[int | None, number("The rations that are left.")] = None,
    gold: Annotated[int | None, number("What is in the purse. It gives no XP.", "--gold", "--silver")] = None,
    notes: Annotated[str | None, text("The hero's own notes, in place of those that are there.")] = None,
    status: Annotated[str | None, text("active, away, retired or dead.", suggest=words(*STATUSES))] = None,
    picture: Picture = None,
    no_picture: NoPicture = False,
    wage: Wage = None,
    owed: Annotated[int | None, number("What a hireling is owed.")] = None,
) -> None:
    """Set a hero's or a person's figures."""
    refuse_both_pictures(picture, no_picture)
    wounds = {"hp": hp, "spent": spent, "skada": skada, "utmattning": utmattning, "raud": raud, "mana": mana}
    _report(
        _open(setup, file).set(
            name,
            **wounds,
            rations=rations,
            gold=gold,
            notes=notes,
            status=status,
            picture="" if no_picture else picture,
            wage=wage,
            owed=owed,
        )
    )


@command(
    app,
    "adjust",
    "campaign adjust korsvang.saga Astrid hp --by -3",
    "campaign adjust korsvang.saga Astrid gold --by 12",
)
def adjust(
    setup: Setup,
    file: File,
    name: Name,
    figure: Annotated[
        str,
        argument(
            "rations or gold. In nd&d also hp, slot-N, use-ID and spell-ID; "
            "in Omen skada, utmattning, raud, mana, strain, complications and wear-ID.",
            "FIGURE",
        ),
    ],
    by: Annotated[int, number("What is added. Below 0 takes away.")],
) -> None:
    """Move a hero's figure up or down, as far as its bounds."""
    _report(_open(setup, file).adjust(name, figure, by))


@command(
    app,
    "roll",
    "campaign roll korsvang.saga Astrid attack-0 --against 14",
    "campaign roll korsvang.saga Astrid resist-con --advantage 1",
)
def roll(
    setup: Setup,
    file: File,
    name: Name,
    key: Annotated[
        str,
        argument(
            "Such as attack-0, which is the weapon in hand. In nd&d also dex, resist-con or initiative; "
            "in Omen kamp or check-vaksamhet.",
            "NUMBER",
        ),
    ],
    against: Annotated[int | None, number("The DC, defence or threshold, or Omen's Motstånd.")] = None,
    advantage: Annotated[
        int, number("Advantage or Fördel, besides the hero's own. Below 0 is the opposite.")
    ] = 0,
    seed: Annotated[str | None, text("The same seed gives the same throw.")] = None,
) -> None:
    """Roll one of a hero's numbers by the rules. It changes nothing."""
    throw = _open(setup, file).roll(name, key, seed=seed, against=against, advantage=advantage)
    typer.echo(harmless(throw.text))
    if seed is None:
        tell(f"Seed: {throw.seed}")


@command(
    app,
    "buy",
    "campaign buy korsvang.saga Astrid rations --count 7",
    'campaign buy korsvang.saga Astrid "a mule" --price 12',
)
def buy(setup: Setup, file: File, name: Name, thing: Thing, count: Count = 1, price: Price = None) -> None:
    """Buy at the tables' price. With --price, anything can be bought."""
    _report(_open(setup, file).buy(name, thing, count=count, price=price))


@command(app, "sell", "campaign sell korsvang.saga Astrid horn")
def sell(setup: Setup, file: File, name: Name, thing: Thing, count: Count = 1, price: Price = None) -> None:
    """Sell at the tables' price, or treasure at its worth. It gives no XP."""
    _report(_open(setup, file).sell(name, thing, count=count, price=price))


@command(app, "give", "campaign give korsvang.saga Astrid gold --count 20 --to Bjørn")
def give(
    setup: Setup,
    file: File,
    name: Name,
    thing: Thing,
    to: Annotated[str, text("Who gets it.", metavar="NAME")],
    count: Count = 1,
) -> None:
    """Hand a thing, rations or coin to another hero."""
    _report(_open(setup, file).give(name, thing, to=to, count=count))


@command(
    app,
    "use",
    "campaign use korsvang.saga Astrid torches",
    "campaign use korsvang.saga Astrid gold --count 5",
)
def use(setup: Setup, file: File, name: Name, thing: Thing, count: Count = 1) -> None:
    """Use up a thing, rations or coin."""
    _report(_open(setup, file).use(name, thing, count=count))


@command(app, "drop", "campaign drop korsvang.saga Astrid tent")
def drop(setup: Setup, file: File, name: Name, thing: Thing, count: Count = 1) -> None:
    """Leave a thing behind, or lose it."""
    _report(_open(setup, file).drop(name, thing, count=count))


@command(app, "wield", "campaign wield korsvang.saga Astrid spear")
def wield(
    setup: Setup, file: File, name: Name, weapon: Annotated[str, argument("One that the hero has.", "WEAPON")]
) -> None:
    """Take a weapon in hand, which puts it first on the sheet."""
    _report(_open(setup, file).wield(name, weapon))


@command(app, "move", "campaign move korsvang.saga Korsvang", "campaign move korsvang.saga --season winter")
def move(
    setup: Setup,
    file: File,
    place: Annotated[str | None, argument("Any text. In a region, a place or a hex.", "[PLACE]")] = None,
    season: Season = None,
) -> None:
    """Say where the party is, or which season begins today."""
    _report(_open(setup, file).move(place, season=season))


@command(app, "note", 'campaign note korsvang.saga "The miller knows more than he says."')
def note(setup: Setup, file: File, text: Annotated[str, argument("Any text.", "TEXT")]) -> None:
    """Write in the log. The next booklet's "Last time" repeats it."""
    _report(_open(setup, file).note(text))


@command(app, "night", "campaign night korsvang.saga")
def night(setup: Setup, file: File) -> None:
    """End a game night. The next booklet opens with what happened in it."""
    _report(_open(setup, file).night())


@command(app, "undo", "campaign undo korsvang.saga", "campaign undo korsvang.saga --number 12")
def undo(
    setup: Setup,
    file: File,
    which: Annotated[
        int | None, number("The change's number in the log. All later ones are kept.", "--number")
    ] = None,
) -> None:
    """Take back the last change that stands, or an earlier one."""
    _report(_open(setup, file).undo(which))


@command(app, "redo", "campaign redo korsvang.saga")
def redo(setup: Setup, file: File) -> None:
    """Bring back what was last undone."""
    _report(_open(setup, file).redo())


@command(app, "remove", "campaign remove korsvang.saga Astrid")
def remove(setup: Setup, file: File, name: Name) -> None:
    """Take a hero, a person or the region out. To keep one who has left, set a status."""
    _report(_open(setup, file).remove(name))


@command(app, "export", "campaign export korsvang.saga korsvang")
def export(
    setup: Setup,
    file: File,
    folder: Annotated[Path, argument("It is made if it is not there.", "DIR")],
    force: Annotated[bool, text("Overwrite files of the same names.", "--force")] = False,
) -> None:
    """Write everyone and all that was played as save files, and the log as Markdown."""
    for path in _open(setup, file).export(folder, force=force):
        typer.echo(path)
