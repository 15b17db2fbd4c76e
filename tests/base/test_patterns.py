import re
from pathlib import Path

import builder


def test_no_group_is_repeated_possessively():
    """Python before 3.11.5, which Debian 12 has, matches those wrongly. An atomic group does the same job."""
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")
    sources = Path(builder.__file__).parent.rglob("*.py")
    assert [each.name for each in sources if possessive.search(each.read_text(encoding="utf-8"))] == []
