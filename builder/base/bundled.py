"""Where the shipped templates and tables are."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from builder.base import cache

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled(folder: str) -> Path:
    """A wheel has them inside the package; a checkout has them beside it."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def bundled_texts(folder: str) -> Iterator[dict[str, Any]]:
    """Each YAML file in a folder of `tables`, with every scalar as text. No pack adds to these."""
    for path in sorted((bundled("tables") / folder).glob("*.yaml")):
        data = path.read_bytes()
        yield cache.kept(cache.key(b"texts", data), partial(_as_texts, data))


def _as_texts(data: bytes) -> dict[str, Any]:
    import yaml

    return dict(yaml.load(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))
