"""Where the shipped templates and tables are."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled(folder: str) -> Path:
    """A wheel has them inside the package; a checkout has them beside it."""
    inside = _PACKAGE / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def bundled_texts(folder: str) -> Iterator[dict[str, Any]]:
    """Each YAML file in a folder of `tables`, with every scalar as text. No pack adds to these."""
    import yaml

    for path in sorted((bundled("tables") / folder).glob("*.yaml")):
        yield yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
