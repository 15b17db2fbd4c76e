"""A save's text in the fragment of a link, which no browser sends to a server."""

import re
import zlib
from base64 import b32decode, b32encode
from urllib.parse import unquote

from builder.base import limits
from builder.base.errors import InputError, Problem

LINK_VERSION = 1
MARK = "#hero="
LINK = "link"
"""What problems call one, for it is too long to show."""

_START = re.compile(r"#\s*hero\s*=", re.IGNORECASE)
_VERSION = re.compile(r"[\s>]*([1-9][0-9]{0,8})[\s>]*\.")
_NOT_BASE32 = re.compile("[^A-Za-z2-7]+")
_LONGEST_ADDRESS = 2_000
# A mail service wraps a link in one of its own, and so does the next.
_MOST_WRAPPINGS = 3
_MOST_TRIED = 10


def fragment_of(text: str) -> str:
    """Base32 has no sign that a chat takes for markup, and it is denser than base64 in a QR code."""
    packed = zlib.compress(text.encode(), 9)
    return f"{MARK}{LINK_VERSION}.{b32encode(packed).decode().rstrip('=')}"


def has_link(text: str) -> bool:
    return bool(_START.search(_unwrapped(text)))


def begins_with_link(data: bytes) -> bool:
    """One further down may be in a hero's notes, or in a plan."""
    # PowerShell writes UTF-16.
    words = data[:_LONGEST_ADDRESS].replace(b"\0", b"").decode("ascii", "ignore").split()
    return bool(words) and has_link(words[0])


def unpacked(text: str) -> bytes:
    """Of the one link in the text. A mail may show a shortened copy beside the whole one."""
    if not (links := _START.split(_unwrapped(text))[1:]):
        raise _fault("There is no link to a hero here. Copy the whole link, and paste it again.")
    found, faults = set[bytes](), list[InputError]()
    for each in links[:_MOST_TRIED]:
        try:
            found.add(_unpacked(each))
        except InputError as error:
            faults.append(error)
    if len(found) > 1:
        raise _fault("These are several links. Open one at a time.")
    if not found:
        raise faults[0]
    return found.pop()


def _unpacked(rest: str) -> bytes:
    """The packed data says where it ends and has a checksum, so whatever follows it does no harm."""
    if not (version := _VERSION.match(rest)):
        raise _damaged()
    if int(version[1]) > LINK_VERSION:
        reason = f"The link has format version {version[1]}, and this release reads up to {LINK_VERSION}."
        raise _fault(f"{reason} Upgrade Saga Builder.")
    letters, packed = _NOT_BASE32.sub("", rest[version.end() :]), zlib.decompressobj()
    data = b32decode(letters + "A" * (-len(letters) % 8), casefold=True)[: len(letters) * 5 // 8]
    try:
        text = packed.decompress(data, limits.FILE_BYTES + 1)
    except zlib.error:
        raise _damaged() from None
    if len(text) > limits.FILE_BYTES:
        raise _fault(f"Unpacked, it is larger than the limit of {limits.FILE_BYTES >> 20} MB.")
    if not packed.eof:
        raise _damaged()
    return text


def _unwrapped(text: str) -> str:
    for _ in range(_MOST_WRAPPINGS):
        text = unquote(text)
    return text


def _damaged() -> InputError:
    return _fault("The link is cut short or damaged. Ask for it again, or for the hero's save file.")


def _fault(reason: str) -> InputError:
    return InputError(Problem(reason, LINK))
