"""A hero's own picture, which a save holds as a small JPEG in a data URL. Pillow is loaded on demand."""

import struct
import warnings
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from io import BytesIO
from math import ceil
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.base.names import shown
from builder.content.textfile import read_bytes
from builder.engine.answers import Answers
from builder.engine.jpeg import MOST_BYTES, QUALITIES, SIDE, is_as_stored
from builder.engine.parameters import PICTURE
from builder.engine.request import file_in

if TYPE_CHECKING:
    from PIL.Image import Image

URL_START = "data:image/jpeg;base64,"
TIFF_STARTS = (b"II*\0", b"MM\0*")

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_STARTS = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", *TIFF_STARTS)
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_STRIP_PIXELS = 1_000_000
_DECODING = Lock()


def given_picture(given: object, folder: Path | None) -> str:
    """From a file in `folder`, a file's bytes or a data URL."""
    if isinstance(given, bytes):
        return _stored(given)
    if isinstance(given, str) and given.startswith("data:"):
        return read_picture(given)
    path = file_in(folder, given)
    data = read_bytes(path, limits.PICTURE_BYTES)
    try:
        return _stored(data)
    except InputError as error:
        raise InputError(Problem(str(error), str(path))) from None


def read_picture(raw: object) -> str:
    """What a save holds. One that was pasted there is made small like any other."""
    if not (isinstance(raw, str) and raw.startswith("data:")):
        raise InputError(
            f"A save holds the picture itself, as a data URL, and not {shown(raw)}. "
            "Delete the line, and give the picture again."
        )
    # A hero is walked many times, but a large text is not worth keeping.
    return (_from_small_url if len(raw) < 2 * MOST_BYTES else _from_url)(raw)


def without_picture(hero: Answers) -> Answers:
    """For a save that does not print this hero's sheet."""
    return replace(hero, values={key: it for key, it in hero.values.items() if key != PICTURE.name})


def _from_url(url: str) -> str:
    try:
        data = b64decode("".join(url.partition(",")[2].split()), validate=True)
    except ValueError:
        raise _damaged() from None
    return _stored(data)


_from_small_url = lru_cache(maxsize=limits.PARTY)(_from_url)


def _stored(data: bytes) -> str:
    if len(data) > limits.PICTURE_BYTES:
        raise InputError(f"The file is larger than the limit of {limits.PICTURE_BYTES >> 20} MB.")
    return URL_START + b64encode(make_small(data)).decode()


def _by_pillow(data: bytes) -> bytes:
    from PIL import Image, UnidentifiedImageError

    try:
        with _strictly():
            image = Image.open(BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            if not is_as_stored(data):
                return _as_jpeg(_small(image))
            image.load()
            return data
    except Image.DecompressionBombError:
        raise too_many_pixels() from None
    except UnidentifiedImageError:
        raise unreadable(data) from None
    except Exception:
        # Each of Pillow's decoders has errors of its own.
        raise _damaged() from None


make_small: Callable[[bytes], bytes] = _by_pillow
"""From any picture to the JPEG that is stored. Where there is no Pillow, another is put in its place."""


@contextmanager
def _strictly() -> Iterator[None]:
    """WeasyPrint tells Pillow to take half a picture for a whole one."""
    from PIL import ImageFile

    with _DECODING, warnings.catch_warnings(action="ignore"):
        was, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
        try:
            yield
        finally:
            ImageFile.LOAD_TRUNCATED_IMAGES = was


def _small(image: "Image") -> "Image":
    """Upright, in sRGB and on white paper, with nothing but its pixels."""
    from PIL import Image, ImageOps

    profile = image.info.get("icc_profile")
    image.draft(None, (2 * SIDE, 2 * SIDE))
    image.load()
    image = _reduced(image)
    # Metadata that cannot be read harms no pixel.
    with suppress(SyntaxError, ValueError, struct.error):
        ImageOps.exif_transpose(image, in_place=True)
    image.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    paper = Image.new("RGB", image.size, "white")
    paper.paste(_in_srgb(image, profile), mask=image if image.mode == "RGBA" else None)
    return paper


def _reduced(image: "Image") -> "Image":
    """In colour, and a few times the stored size. A strip at a time, for colour takes four bytes a pixel."""
    from PIL import Image

    (width, height), factor = image.size, max(1, max(image.size) // (2 * SIDE))
    mode = "RGBA" if image.has_transparency_data else "CMYK" if image.mode == "CMYK" else "RGB"
    small = Image.new(mode, (ceil(width / factor), ceil(height / factor)))
    small.info = {key: value for key, value in image.info.items() if key != "transparency"}
    rows, white = factor * ceil(_STRIP_PIXELS / (width * factor)), _white_in(image)
    for top in range(0, height, rows):
        strip = image.crop((0, top, width, min(top + rows, height)))
        if white:
            strip = strip.convert("F").point(lambda value: value * (255 / white)).convert("L")
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small


def _white_in(image: "Image") -> float | None:
    """Of one with more than eight bits. Pillow itself would make all that is above 255 white."""
    if image.mode[0] not in "IF":
        return None
    if image.mode.startswith("I;16"):
        return 2**16 - 1
    return max(map(float, image.getextrema())) or 1  # type: ignore[arg-type]


def _in_srgb(image: "Image", profile: bytes | None) -> "Image":
    """A profile that cannot be used is no reason to refuse a picture."""
    from PIL import ImageCms

    with suppress(ImageCms.PyCMSError, ImportError):
        srgb = ImageCms.createProfile("sRGB")
        if profile and (made := ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB")):
            return made
    return image.convert("RGB")


def _as_jpeg(image: "Image") -> bytes:
    for quality in QUALITIES:
        image.save(file := BytesIO(), "JPEG", quality=quality, optimize=True)
        if file.tell() <= MOST_BYTES:
            break
    return file.getvalue()


def too_many_pixels() -> InputError:
    return InputError(
        f"The picture has more than the limit of {limits.PICTURE_PIXELS // 10**6} million pixels. "
        "Save a smaller copy."
    )


def unreadable(data: bytes) -> InputError:
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        return InputError("This is a HEIC picture, which cannot be read here. Export it as JPEG first.")
    if data.startswith(_STARTS) or data[8:12] in (b"WEBP", b"avif"):
        return _damaged()
    return InputError(
        "This is not a picture that can be read. Give a JPEG, PNG, WebP, GIF, BMP, TIFF or AVIF."
    )


def _damaged() -> InputError:
    return InputError("The picture is damaged or cut short. Give it again, from the original.")
