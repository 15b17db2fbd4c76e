"""A pack or a whole folder as one zip file, or as files that were sent one by one."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from builder.api.files import explained
from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.base.names import shown
from builder.content.pack import MANIFEST

_UTF8_FLAG = 0x800
_WORKBOOK_PARTS = {"[Content_Types].xml", "mimetype"}
_NOT_IN_A_NAME = set('<>:"|?*\0')


def is_bundle(data: bytes) -> bool:
    """A workbook is a zip file too."""
    try:
        return _WORKBOOK_PARTS.isdisjoint(zipfile.ZipFile(io.BytesIO(data)).namelist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return False


def unzipped(data: bytes, name: str, wanted: str = "") -> dict[str, bytes]:
    """Without hidden files, but for the one that is `wanted`."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as bundle:
            files = {_name_of(each): each for each in bundle.infolist() if not each.is_dir()}
            files = {place: each for place, each in files.items() if not is_litter(place, wanted)}
            if len(files) > limits.UPLOADED_FILES:
                raise InputError(Problem(f"The limit for a zip file is {limits.UPLOADED_FILES} files.", name))
            # No more is unpacked than the sizes say.
            if sum(each.file_size for each in files.values()) > limits.UNPACKED_BYTES:
                reason = f"Unpacked, it is larger than the limit of {limits.UNPACKED_BYTES >> 20} MB."
                raise InputError(Problem(reason, name))
            return {place: bundle.read(each) for place, each in files.items()}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, NotImplementedError, EOFError, OSError, ValueError):
        raise InputError(Problem("The zip file is damaged or has a password. Make it again.", name)) from None


def zipped(folder: Path) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as bundle:
        for path in files_in(folder):
            bundle.write(path, path.relative_to(folder.parent).as_posix())
    return data.getvalue()


def files_in(place: Path) -> list[Path]:
    """Of a file, it is that one. Of a folder, symbolic links and hidden files are left out."""
    if not place.is_dir():
        return [place]
    files = (each for each in sorted(place.rglob("*")) if each.is_file() and not each.is_symlink())
    return [each for each in files if not is_litter(each.relative_to(place.parent).as_posix())]


def pack_files(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """By their places in the pack, whatever folders stand round it. Empty if there is no pack among them."""
    places = {PurePosixPath(place): data for place, data in files.items() if not is_litter(place)}
    tops = [each.parent for each in places if each.name == MANIFEST]
    if len(tops) > 1:
        raise InputError(f"These are {len(tops)} packs. Send one at a time.")
    return {
        str(place.relative_to(top)): data
        for top in tops
        for place, data in places.items()
        if top in place.parents
    }


def write_pack(files: Mapping[str, bytes], folder: Path) -> None:
    for place, data in files.items():
        parts = PurePosixPath(place).parts
        if not parts or parts[0].startswith("/") or ".." in parts or _NOT_IN_A_NAME & set(place):
            raise InputError(f"{shown(place)} cannot be the name of a file in a pack.")
        with explained(Path(place)):
            folder.joinpath(*parts).parent.mkdir(parents=True, exist_ok=True)
            folder.joinpath(*parts).write_bytes(data)


def _name_of(file: zipfile.ZipInfo) -> str:
    """A Mac writes its names as UTF-8 without saying so."""
    name = file.filename
    if not file.flag_bits & _UTF8_FLAG:
        try:
            name = name.encode("cp437").decode()
        except UnicodeError:
            name = name.encode("cp437", "replace").decode("cp850")
    return name.replace("\\", "/")


def is_litter(place: str, wanted: str = "") -> bool:
    parts = PurePosixPath(place.removesuffix(wanted)).parts
    return any(each == "__MACOSX" or (each.startswith(".") and each != "..") for each in parts)
