"""The API as one object, which takes and gives values. Each part is imported when it is first used."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from builder.api.resources import Resources
from builder.api.runs import Run
from builder.engine.kinds import AnyKind
from builder.engine.parameters import Parameter
from builder.engine.questions import Option, Question
from builder.engine.request import Request
from builder.engine.savefile import Save
from builder.games.registry import get_game

if TYPE_CHECKING:
    from builder.api.campaigns.campaign import Campaign
    from builder.api.differences import Update
    from builder.api.links import Link
    from builder.api.parts import Part
    from builder.api.stepping import Step


class Builder(Resources):
    """Owns the content, the templates and their caches. Make one, and use it from any number of threads."""

    def kinds(self, game: str | None) -> Mapping[str, AnyKind]:
        """What a game can make, each with its parameters."""
        return get_game(game).kinds

    def choices(self, game: str | None, parameter: Parameter) -> list[Option]:
        """What a parameter can be, the packs' entries included. Empty if it is no choice."""
        from builder.api import catalogue

        return catalogue.choices(self, game, parameter)

    def generate(
        self,
        game: str | None,
        kind: str,
        options: Mapping[str, object] | None = None,
        *,
        seed: str | None = None,
        folder: Path | None = None,
    ) -> Run[object]:
        """`options` are the kind's parameters. A `party` is a list of saves, or of files in `folder`.

        Nothing is rolled until it is needed, so the run's `save` is where `step` starts.
        """
        from builder.api import generating

        return generating.generate(self, Request(game, kind, options or {}, folder=folder), seed)

    def prep(
        self,
        plan: Mapping[str, object] | str | bytes,
        *,
        seed: str | None = None,
        name: str = "plan",
        folder: Path | None = None,
        campaign: "Campaign | None" = None,
        players: bool = False,
        no_finds: bool = False,
    ) -> Run[object]:
        """A booklet from a plan's keys or its text. Without `folder`, it cannot name files.

        With `players`, it is the booklet's handouts.
        """
        from builder.api import generating

        return generating.prep(self, plan, seed, name, folder, campaign, players, no_finds)

    def campaign(self, path: Path, author: str = "") -> "Campaign":
        """The campaign in this file. `generate` takes it as the option `campaign`."""
        from builder.api.campaigns.campaign import Campaign

        return Campaign(self, path, author)

    def new_campaign(
        self,
        path: Path,
        game: str,
        *,
        title: str | None = None,
        seed: str | None = None,
        season: str | None = None,
    ) -> "Campaign":
        """Makes the file, which must not exist. The campaign uses the packs in the settings."""
        from builder.api.campaigns.campaign import new_campaign

        return new_campaign(self, path, game, title, seed, season)

    def load(self, data: bytes | str, name: str = "file") -> Save:
        """The save in a save file's bytes or in a PDF's, with what was typed into its fields."""
        from builder.api import opening

        return opening.open_save(data.encode(errors="replace") if isinstance(data, str) else data, name)

    def link(self, save: Save, site: str = "") -> "Link":
        """One hero as a link to the `site`. Without one, it is a text that can only be pasted."""
        from builder.api import links

        return links.link_to(self.for_saves(save), save, site)

    def load_link(self, text: str) -> Save:
        """The hero in a link, which may be broken over lines and have other text round it."""
        from builder.api import opening
        from builder.engine.savefile import read_save

        return read_save(opening.open_link(text))

    def pick(self, save: Save, name: str | int) -> Save:
        """One of several, by name, number or id. Of a region, a town or a site in full."""
        from builder.api import opening

        return opening.pick(self.for_saves(save), save, str(name))

    def open(
        self,
        save: Save,
        *,
        fillable: bool = False,
        compact: bool | None = None,
        cards: bool | None = None,
        seed: str | None = None,
        players: bool = False,
        no_finds: bool = False,
    ) -> Run[object]:
        """What the save does not answer is rolled: from `seed`, or else its own.

        With `players`, it has only what they may see, and with `no_finds` too, nothing that is still to be
        found. False for `compact` or `cards` turns off what the save has.
        """
        from builder.api import opening

        sheets = opening.Sheets(fillable or None, compact, cards)
        return opening.opened(self.for_saves(save), save, sheets, seed, players, no_finds)

    def step(self, save: Save) -> "Step":
        """The next question, or the result."""
        from builder.api import stepping

        return stepping.step(self.for_saves(save), save)

    def questions(self, save: Save) -> list[Question]:
        """Every question in order. Those after an open one are as the dice would lead to them."""
        from builder.api import stepping

        return stepping.questions(self.for_saves(save), save)

    def with_answer(self, save: Save, address: str, value: object) -> Save:
        """With one answer given or changed.

        Rolled answers that no longer fit are rolled again. The person's own are set aside and asked again,
        and come back if they fit later.
        """
        from builder.api import stepping

        return stepping.with_answer(self.for_saves(save), save, address, value)

    def without_answer(self, save: Save, address: str) -> Save:
        """With one question open again. The other answers stay."""
        from builder.api import stepping

        return stepping.without_answer(self.for_saves(save), save, address)

    def with_roll(self, save: Save, address: str | None = None) -> Save:
        """With one question left to the dice, or else all that are open."""
        from builder.api import stepping

        return stepping.with_roll(self.for_saves(save), save, address)

    def with_new_roll(self, save: Save, address: str) -> Save:
        """As `with_roll`, but a question that has an answer gets another, if the dice find one."""
        from builder.api import stepping

        return stepping.with_new_roll(self.for_saves(save), save, address)

    def with_picture(self, save: Save, picture: bytes | str | Path | None) -> Save:
        """With one hero's own picture, from a file's bytes or its path. None takes all pictures away."""
        from builder.api import changing

        return changing.with_picture(save, picture)

    def parts(self, save: Save, under: str = "") -> "list[Part]":
        """The answers at or under an address, each with what else it could be."""
        from builder.api import parts

        return parts.parts(self.for_saves(save), save, under)

    def level_up(
        self,
        save: Save,
        to: int | None = None,
        *,
        fillable: bool = False,
        compact: bool | None = None,
        cards: bool | None = None,
        seed: str | None = None,
    ) -> "Update":
        """Raises every character in the save by one level or EP, or to `to`."""
        from builder.api import changing, opening

        sheets = opening.Sheets(fillable or None, compact, cards)
        return changing.level_up(self.for_saves(save), save, to, sheets, seed)

    def award(
        self,
        saves: Sequence[Save],
        *,
        xp: int = 0,
        gold: int = 0,
        ep: int = 0,
        items: Sequence[str] = (),
        fillable: bool = False,
        compact: bool | None = None,
        cards: bool | None = None,
        seed: str | None = None,
    ) -> "Update":
        """XP and gold are shared, EP goes to each, and items are dealt in turn or by "Name: item"."""
        from builder.api import changing, opening

        return changing.award(
            self.for_saves(*saves),
            saves,
            {"xp": xp, "gold": gold, "ep": ep},
            items,
            opening.Sheets(fillable or None, compact, cards),
            seed,
        )

    def reroll(self, save: Save, part: str, *, seed: str | None = None) -> "Update":
        """Rolls one part again, and what has become illegal by it. A `seed` gives another new roll."""
        from builder.api import rerolling

        return rerolling.reroll(self.for_saves(save), save, part, seed)
