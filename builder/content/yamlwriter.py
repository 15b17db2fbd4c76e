"""Writing YAML for a person to read and edit."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING


def write_yaml(data: object) -> str:
    """Block style, with short lists and mappings of plain values on one line."""
    import yaml

    def flow(values: Iterable[object]) -> bool:
        values = list(values)
        return not any(isinstance(each, dict | list | tuple) for each in values) and len(str(values)) < 70

    if TYPE_CHECKING:
        from yaml import SafeDumper as Fastest
    else:
        Fastest = getattr(yaml, "CSafeDumper", yaml.SafeDumper)  # noqa: N806

    class Dumper(Fastest):
        def ignore_aliases(self, data: object) -> bool:
            return True

    def sequence(dumper: Dumper, value: Iterable[object]) -> yaml.Node:
        return dumper.represent_sequence("tag:yaml.org,2002:seq", value, flow(value))

    def mapping(dumper: Dumper, value: Mapping[object, object]) -> yaml.Node:
        return dumper.represent_mapping("tag:yaml.org,2002:map", value, flow(value.values()))

    def string(dumper: Dumper, value: str) -> yaml.Node:
        style = '"' if re.search("[\x85\u2028\u2029]", value) else "|" if "\n" in value else None
        return dumper.represent_scalar("tag:yaml.org,2002:str", str(value), style)

    Dumper.add_representer(list, sequence)
    Dumper.add_representer(tuple, sequence)
    Dumper.add_representer(dict, mapping)
    Dumper.add_representer(str, string)
    Dumper.add_multi_representer(str, string)
    return yaml.dump(data, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=110)
