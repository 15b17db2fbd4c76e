"""The npc and horde commands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import TYPE_CHECKING

from builder.base import limits
from builder.content.model import find
from builder.engine.guests import as_known, asked_guest, read_guests
from builder.engine.kinds import Kind
from builder.engine.members import known_name, own_name
from builder.engine.parameters import CARDS, COUNT, HORDE_SIZE, persona
from builder.engine.personality import Persona, persona_of
from builder.engine.played import meeting
from builder.engine.reading import id_in, whole
from builder.engine.results import Result
from builder.engine.walk import Walk
from builder.games.ndd.characters.hero import Hero, build_hero, highest_level
from builder.games.ndd.models.classes import Path
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.opponents.blocks import Block, build_block, class_block, class_of, everyone
from builder.games.ndd.opponents.odds import matchup
from builder.games.ndd.parameters import OPPONENT, PARTY

if TYPE_CHECKING:
    from builder.engine.encounters.peril import Peril

Party = Sequence[Hero | Block]


@dataclass(frozen=True)
class Horde(Result):
    """Morale is checked when `morale_check_at` members are down. With a party, its `peril` is measured."""

    count: int
    member: Block
    morale_check_at: int
    peril: "Peril | None" = None


def party_of(walk: Walk) -> Party:
    return [member for member in walk.party if isinstance(member, Hero | Block)]


def heroes(party: Party) -> list[Hero]:
    return [member for member in party if isinstance(member, Hero)]


def followers(party: Party) -> list[Block]:
    return [member for member in party if isinstance(member, Block)]


def against(ndd: Ndd, block: Block, party: Party) -> Block:
    return replace(block, odds=[matchup(ndd, hero, block.defence, block.threshold) for hero in heroes(party)])


def introduced(ndd: Ndd, walk: Walk, block: Block) -> Block:
    return replace(block, person=persona_of(block.person, ndd, walk, block.folk))


def guests_of(ndd: Ndd, walk: Walk) -> dict[str, Block]:
    def hero(own: Walk) -> Block:
        made = build_hero(ndd, own)
        person = Persona(made.name, made.personality.look, made.personality.drive, is_known=True)
        return replace(class_block(ndd, made), person=person, hero_id=made.id)

    return read_guests(walk, hero, lambda own: as_known(build_npc(ndd, own)))


def build_npc(ndd: Ndd, walk: Walk) -> Block:
    return introduced(ndd, walk, against(ndd, _asked_block(ndd, walk), party_of(walk)))


def build_horde(ndd: Ndd, walk: Walk) -> Horde:
    block = _asked_block(ndd, walk)
    count = walk.required("count", whole(1, limits.COUNT), "Say how many there are.")
    peril = _peril(ndd, walk, block, count) if party_of(walk) else None
    return Horde(count, against(ndd, block, party_of(walk)), morale_check_at(ndd, count), peril)


def _peril(ndd: Ndd, walk: Walk, block: Block, count: int) -> "Peril | None":
    # The fights are slow to import, and most hordes have no party.
    from builder.engine.encounters.peril import horde_peril
    from builder.games.ndd.opponents.bestiary import bestiary_for

    return horde_peril(bestiary_for(ndd, walk), count, block)


def morale_check_at(ndd: Ndd, count: int) -> int:
    return ceil(count * ndd.house_rules.morale_check_at)


def _asked_block(ndd: Ndd, walk: Walk) -> Block:
    if guest := asked_guest(walk, guests_of(ndd, walk), "level", "armed-with"):
        return guest
    known = everyone(ndd)
    key = walk.required("who", id_in("opponent", known), "Name a monster or a class.")
    entry = find("opponent", key, known)
    armed = walk.given("armed-with", id_in("weapon", ndd.weapons.values()), None)
    weapon = ndd.weapons[armed] if armed else None
    if of_class := class_of(ndd, entry):
        lowest = min(entry.levels) if isinstance(entry, Path) else 1
        level = walk.number("level", lowest, highest_level(ndd, of_class), lowest)
        return build_block(ndd, walk, entry, level, weapon)
    if walk.recall("level") is not None:
        walk.stop("level", f"Only a class has a level to set; {entry.name} has fixed figures.")
    return build_block(ndd, walk, entry, 1, weapon)


NPC: Kind[Ndd, Block] = Kind(
    build_npc,
    "Stat blocks. With a party, each hero's exact chances too.",
    (*OPPONENT, *persona(), COUNT, CARDS, *PARTY),
    ("ogre", "troldfolk --level 5", "ork --count 4 --cards --party party.yaml"),
    joins_party=True,
    played=lambda ndd, block, _: meeting(ndd, [(1, own_name(block))]),
    subject=known_name,
    per_pdf_part=48,
)
HORDE: Kind[Ndd, Horde] = Kind(
    build_horde,
    "One stat block, and wound boxes for each member. With a party, its danger too.",
    (*OPPONENT, HORDE_SIZE, CARDS, *PARTY),
    ("ork --count 8", "skelet --count 12 --weapon bue"),
    played=lambda ndd, horde, _: meeting(ndd, [(horde.count, horde.member.name)]),
    subject=lambda horde: horde.member.name,
    in_booklet="whole",
)
