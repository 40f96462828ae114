"""Result fields that are published as plain strings, so that their values can grow.

A document lists the known values apart from its schemas, where they cost a host nothing. Models
take only those values, so that code cannot send one that the gate has not seen.
"""

from codegen.sources import Json

KEY = "x-vocabulary"


def vocabularies_of(definitions: Json) -> dict[str, list[str]]:
    return {
        f"{name}.{field}": schema[KEY]
        for name, definition in definitions.items()
        for field, schema in definition.get("properties", {}).items()
        if KEY in schema
    }


def opened(schema: Json) -> Json:
    return {key: value for key, value in schema.items() if key != KEY}


def closed(schema: Json) -> Json:
    return opened(schema) | {"enum": schema[KEY]} if KEY in schema else schema
