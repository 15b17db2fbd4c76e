"""The page does what Pillow does on a computer: it makes a hero's picture small."""

from base64 import b64decode, b64encode

from builder.base import limits
from builder.base.errors import InputError
from builder.browser.asking import ask
from builder.engine import jpeg, pictures


def install() -> None:
    pictures.make_small = make_small


def make_small(data: bytes) -> bytes:
    """The page is not asked about one that is stored already, for any request may open a hero."""
    if jpeg.is_as_stored(data):
        return data
    question = {
        "data": b64encode(data).decode(),
        "side": jpeg.SIDE,
        "qualities": jpeg.QUALITIES,
        "most_bytes": jpeg.MOST_BYTES,
        "most_pixels": limits.PICTURE_PIXELS,
    }
    if (answer := ask("picture", question)) is None:
        if data.startswith(pictures.TIFF_STARTS):
            raise InputError("This is a TIFF picture, which cannot be read here. Export it as JPEG first.")
        raise pictures.unreadable(data)
    if answer["pixels"] > limits.PICTURE_PIXELS:
        raise pictures.too_many_pixels()
    return jpeg.without_metadata(b64decode(answer["jpeg"]))
