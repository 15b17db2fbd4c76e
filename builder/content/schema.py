"""The JSON Schema of a pack's files, generated from the models."""

from types import GenericAlias
from typing import Any

from pydantic import TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import WithDefaultSchema

from builder.content.compiling import sections_of
from builder.content.library import Library
from builder.content.merging import VERBS
from builder.content.model import FILLED_BY_LOADER

_ADDING = {"type": "object", "properties": {"add": {"type": "array"}}, "required": ["add"]}


class _WithoutDefaults(GenerateJsonSchema):
    def default_schema(self, schema: WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])


def schema_of(shape: type[Library]) -> dict[str, object]:
    collections, settings = sections_of(shape)
    sections: dict[str, Any] = {
        name: (GenericAlias(dict, (str, model)), None) for name, model in collections.items()
    }
    sections |= {name: (hint, None) for name, hint in settings.items()}
    schema = TypeAdapter(create_model("Pack", **sections)).json_schema(schema_generator=_WithoutDefaults)
    entries = {model.__name__ for model in collections.values()}
    for name, model in schema["$defs"].items():
        properties = model.get("properties", {})
        # A pack may give any part of what exists already, or leave an entry's figures to a later pack.
        required = [key for key in model.pop("required", []) if key in ("name", "rows")]
        for key, value in properties.items():
            if value.get("type") == "array":
                properties[key] = {"anyOf": [value, _ADDING]}
        if name in entries:
            model["properties"] = {
                key: value for key, value in properties.items() if key not in FILLED_BY_LOADER
            }
            model["properties"] |= {verb: {"type": "boolean"} for verb in VERBS}
            model["anyOf"] = [{"required": keys} for keys in (required, ["extend"], ["remove"])]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **schema,
        "additionalProperties": False,
    }
