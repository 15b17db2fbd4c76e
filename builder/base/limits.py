"""What the program refuses at once. The games' own limits (level, size) are in their tables."""

from builder.base.errors import InputError

COUNT = 10_000
PDF_COUNT = 2_000
ROUTE_DAYS = 366
PARTY = 24
SECTIONS = 200
MEMBERS = 200
BELONGINGS = 300
NOTE_LETTERS = 10_000
ROOMS = 100
REGION_SIDE = 40
PLACES = 60
OWN_THINGS = 12
OWN_LETTERS = 2_000
ADVENTURE_DAYS = 30
MONEY = 1_000_000_000
OPPONENTS = 200
FIGHT_SECONDS = 120
DICE = 1_000
SIDES = 1_000
ODDS_DICE = 100
ODDS_SIDES = 100
ODDS_KEEP_DICE = 20
ODDS_KEEP_SIDES = 20
ODDS_EXPLODING_DICE = 10
EXPLOSIONS = 10
FILE_BYTES = 5 * 1024 * 1024
UNPACKED_BYTES = 30 * 1024 * 1024
UPLOAD_BYTES = 20 * 1024 * 1024
PICTURE_BYTES = UPLOAD_BYTES
PICTURE_PIXELS = 80_000_000
UPLOADED_FILES = 500
SHOWN = 100
NESTING = 32
VALUES = 1_000_000


def within(what: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise InputError(f"{what} must be from {low:,} to {high:,}, not {value:,}.")
    return value
