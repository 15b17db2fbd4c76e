"""The small, bare JPEG that a save holds, told by its segments without decoding it."""

import struct
from collections.abc import Iterator

SIDE = 400
MOST_BYTES = 24_000
QUALITIES = (85, 75, 65, 50, 35, 20, 10, 5)
"""The first that gives few enough bytes is used."""

_START, _END = b"\xff\xd8", b"\xff\xd9"
_JFIF = b"\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"
_APP0, _QUANTIZING, _SCAN = 0xE0, 0xDB, 0xDA
_FRAMES = (0xC0, 0xC1, 0xC2)
_METADATA = (*range(0xE0, 0xF0), 0xFE)
_FRAME = struct.Struct(">4xBHHB9x")


def is_as_stored(data: bytes) -> bool:
    """Such a one is left alone, for it would lose a little each time that it was encoded."""
    if len(data) > MOST_BYTES or not (data.startswith(_START) and data.endswith(_END)):
        return False
    segments = list(_segments(data))
    kinds, frames = [each[1] for each in segments], [each for each in segments if each[1] in _FRAMES]
    is_bare = [each for each in kinds if each in _METADATA] == [_APP0]
    if not (is_bare and {_QUANTIZING, _SCAN} <= {*kinds} and [*map(len, frames)] == [_FRAME.size]):
        return False
    bits, height, width, colours = _FRAME.unpack(frames[0])
    return (bits, colours) == (8, 3) and all(0 < each <= SIDE for each in (width, height))


def without_metadata(data: bytes) -> bytes:
    """Of one in sRGB, which needs no profile."""
    return b"".join([_START, _JFIF, *(each for each in _segments(data) if each[1] not in _METADATA)])


def _segments(data: bytes) -> Iterator[bytes]:
    """Each with its marker. The first scan has all the rest."""
    place = len(_START)
    while place + 4 < len(data) and data[place] == 0xFF:
        end = place + 2 + int.from_bytes(data[place + 2 : place + 4])
        if data[place + 1] == _SCAN and end < len(data):
            end = len(data)
        yield data[place:end]
        place = end
