"""builder campaign travel: a journey from the players' own dice, recorded as it goes."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.base.errors import InputError, Problem
from builder.base.names import harmless
from builder.cli.campaign import File, app
from builder.cli.options import Setup, command, text
from builder.cli.terminal import as_command, tell, text_width, warn
from builder.content.fields import spellings

if TYPE_CHECKING:
    from collections.abc import Callable

    from builder.api import Done
    from builder.api.campaigns.road import Road, Underway
    from builder.content.library import Library
    from builder.engine.questions import Question


@command(
    app,
    "travel",
    'campaign travel korsvang.saga --route "2 known, 3 unknown forest forage"',
    "campaign travel korsvang.saga --explore 0607",
    "campaign travel korsvang.saga",
)
def travel(
    setup: Setup,
    file: File,
    route: Annotated[
        str | None, text("Set out on this route. Without a route or a goal, the journey goes on.")
    ] = None,
    to: Annotated[
        str | None, text("Set out for a place or a hex in the campaign's region.", metavar="PLACE")
    ] = None,
    via: Annotated[list[str] | None, text("A place or a hex to pass. Repeatable.", metavar="PLACE")] = None,
    explore: Annotated[
        list[str] | None, text("A hex to map on the way, or all. Repeatable.", metavar="PLACE")
    ] = None,
    forage: Annotated[bool, text("Forage on the way over the region.", "--forage")] = False,
    night: Annotated[bool, text("Travel over the region by night.", "--night")] = False,
    straight: Annotated[bool, text("Take the fewest days, and not the roads.", "--straight")] = False,
    seed: Annotated[str | None, text("For the scenes, and the dice that you leave to the program.")] = None,
    stop: Annotated[bool, text("Break the journey off where it is.", "--stop")] = False,
) -> None:
    """Play a journey from the players' own dice, and record each day as it ends."""
    from builder.cli.playing import tell_reward

    way = {"to": to, "via": via, "explore": explore, "forage": forage, "night": night, "straight": straight}
    sets_out = route is not None or any(way.values())
    if stop and sets_out:
        raise InputError("Give either --route to set out or --stop to break off, not both.")
    if seed is not None and not sets_out:
        raise InputError(Problem("It is given when they set out, together with --route.", address="seed"))
    road = setup.builder().campaign(file).road
    if sets_out:
        _report(road.set_out(route, seed=seed, **way))
    if done := road.arrive() if stop else _go_on(road, file):
        _report(done)
        tell_reward(file, done.reward)


def _go_on(road: "Road", file: Path) -> "Done | None":
    """The arrival, or None if the input ends first."""
    if (now := road.now()) is None:
        raise InputError(Problem("No journey is under way. Give a route to set out.", address="route"))
    paused = now.run.content.say("road_paused", command=as_command(["campaign", "travel", str(file)]))
    try:
        return _Table(road, now).play()
    except (EOFError, KeyboardInterrupt) as stopped:
        tell(f"\n{paused}")
        if isinstance(stopped, KeyboardInterrupt):
            raise
        return None


class _Table:
    """One sitting. Enter leaves a die to the program, and the word for the rest leaves it them all."""

    def __init__(self, road: "Road", now: "Underway") -> None:
        self._road, self._now, self._content = road, now, now.run.content
        self._rolls_the_rest = False
        self._offered: set[str] = set()

    def play(self) -> "Done":
        # One who comes back sees where they left off.
        self._show(max(0, len(self._now.shown) - 1))
        settled_day = 0
        while True:
            now = self._now
            if now.day != settled_day and (way := self._way_taken()):
                self._after(self._road.play_instead(way, now.turn))
            elif (
                now.may_lose_day
                and now.day != settled_day
                and self._agrees(self._content.say("ask_day_lost"))
            ):
                self._after(self._road.lose_day(now.turn))
            elif now.questions:
                settled_day = now.day
                self._after(self._roll())
            else:
                return self._road.arrive(now.turn)

    def _roll(self) -> "Done":
        dice: dict[str, str] = {}
        try:
            for question in self._now.questions:
                dice[question.address] = "" if self._rolls_the_rest else self._die(question)
        except (EOFError, KeyboardInterrupt):
            if dice:
                self._road.roll(dice, self._now.turn, partly=True)
            raise
        return self._road.roll(dice, self._now.turn)

    def _die(self, question: "Question") -> str:
        from builder.api.campaigns.road import read_die

        def read(typed: str) -> str:
            self._rolls_the_rest = typed.lower() in spellings(self._content.say("word_rest"))
            die = None if self._rolls_the_rest else read_die(self._content, question, typed)
            return "" if die is None else str(die)

        return _ask(f"{question.text} ({self._content.say('enter_to_roll')}):", read)

    def _way_taken(self) -> str | None:
        say = self._content.say
        for way in [each for each in self._now.other_ways if each.key not in self._offered]:
            self._offered.add(way.key)
            rolled, played = (say("quoted", text=each.name) for each in (way.leg.scene, way.scene))
            if self._agrees(say("ask_instead", rolled=rolled, played=played)):
                return way.key
        return None

    def _agrees(self, question: str) -> bool:
        return _ask(question, lambda typed: _yes_or_no(self._content, typed)) == "yes"

    def _after(self, done: "Done") -> None:
        before, now = self._now, self._road.now()
        if now is None:
            raise InputError(self._content.say("road_none"))
        self._now = now
        self._show(len(before.shown))
        _report(done)

    def _show(self, first: int) -> None:
        from builder.api.printouts import text_of

        for part in self._now.shown[first:]:
            typer.echo(harmless("\n" + text_of(self._now.run, "text", text_width(), part)))


def _ask(question: str, read: "Callable[[str], str]") -> str:
    from builder.cli.playing import asked

    if (answer := asked(harmless(question), read)) is None:
        raise EOFError
    return answer


def _yes_or_no(content: "Library", typed: str) -> str:
    """The start of the word is enough, in any language."""
    for answer in ("no", "yes"):
        if any(word.startswith(typed.lower()) for word in spellings(content.say(f"word_{answer}"))):
            return answer
    raise InputError(content.say("road_yes_or_no"))


def _report(done: "Done") -> None:
    warn(done.warnings)
    typer.echo(harmless(done.item.text))
