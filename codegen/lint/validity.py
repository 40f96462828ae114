"""Each document is well formed by its own standard."""

from collections.abc import Iterable, Iterator
from textwrap import shorten

from openapi_spec_validator import OpenAPIV31SpecValidator

from codegen.faults import Fault
from codegen.lint.rules import Problems
from codegen.metaschema import schema_errors
from codegen.sources import Json
from codegen.surfaces import Surface


def validity_faults(surface: Surface) -> Iterator[Fault]:
    for place, message in dict.fromkeys(_problems(surface.document)):
        yield Fault("document-invalid", f"{surface.name}, {place}", shorten(message, 300))


def _problems(document: Json) -> Problems:
    if "openapi" in document:
        for error in OpenAPIV31SpecValidator(document).iter_errors():
            yield error.json_path, error.message
    elif "tools" in document:
        for place, schema in _distinct_schemas(document["tools"]):
            yield from _schema_problems(schema, place)
    else:
        yield from _schema_problems(document, "$")


def _distinct_schemas(tools: list[Json]) -> Iterable[tuple[str, Json]]:
    """Many tools share one large result, whose errors are reported once."""
    return {
        repr(tool[key]): (f"{tool['name']}.{key}", tool[key])
        for tool in tools
        for key in ("inputSchema", "outputSchema")
        if key in tool
    }.values()


def _schema_problems(schema: Json, place: str) -> Problems:
    for path, message in schema_errors(schema):
        yield place + path.removeprefix("$"), message
