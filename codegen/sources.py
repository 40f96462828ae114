"""Reads the source files of the contracts."""

import io
import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml
from jinja2 import StrictUndefined, Template, TemplateError

Json = dict[str, Any]
Files = dict[str, str]
"""The text of each file, by its relative path."""

# A published document names these in place of a deployment's addresses, so that its hash is the
# same everywhere. They are valid URLs, which keeps the documents valid for outside tools.
BASE_URL = "https://base-url.invalid"
MCP_ORIGIN = "https://mcp-origin.invalid"


class ContractError(Exception):
    """A contract cannot be read, turned into code or compared. The message says why."""


class _Yaml(yaml.CSafeLoader):
    """OpenAPI asks for YAML 1.2, where `no`, `12:30` and `2026-01-31` are strings."""


# PyYAML follows YAML 1.1, so these replace its rules for unquoted values. The first match counts.
_UNQUOTED = {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    # PyYAML would read the integer `010` as octal, so that spelling is left to `float`.
    "int": "[-+]?(0|[1-9][0-9]*)|0o[0-7]+|0x[0-9a-fA-F]+",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?"
    r"|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)",
    "merge": "<<",
}
_Yaml.yaml_implicit_resolvers = {
    None: [
        (f"tag:yaml.org,2002:{tag}", re.compile(f"({form})$")) for tag, form in _UNQUOTED.items()
    ]
}


def read(path: Path) -> Json:
    """A JSON or YAML file with an object at the top."""
    try:
        # YAML anchors share nodes and `200:` is a number; a JSON document knows neither.
        document = json.loads(json.dumps(_parsed(path)))
    except OSError as error:
        raise ContractError(f"{path}: {error.strerror}.") from error
    except (ValueError, TypeError, RecursionError, yaml.YAMLError) as error:
        raise ContractError(f"{path}: {error}") from error
    if not isinstance(document, dict):
        raise ContractError(f"{path}: expected a JSON or YAML object at the top level.")
    return document


def _parsed(path: Path) -> Any:
    content = path.read_bytes()
    try:
        return json.loads(content)
    except ValueError:
        if path.suffix.lower() == ".json":
            raise
        stream = io.BytesIO(content)
        stream.name = path.name  # The parser names its source in each message.
        return yaml.load(stream, _Yaml)


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ContractError(f"{path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise ContractError(f"{path}: not UTF-8. Save it in that encoding.") from error


def read_template(path: Path, values: Json) -> str:
    """The text of a Jinja template, with the values filled in."""
    try:
        template: Template = Template(
            read_text(path), undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
        )
        return template.render(values)
    except TemplateError as error:
        raise ContractError(f"{path}: {error}") from error


def dump(document: Json) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def rewrite(node: Any, change: Callable[[Json], Json]) -> Any:
    """A copy of the tree with `change` applied to every object, innermost first."""
    if isinstance(node, dict):
        return change({key: rewrite(value, change) for key, value in node.items()})
    if isinstance(node, list):
        return [rewrite(item, change) for item in node]
    return node


def objects(node: Any) -> Iterator[Json]:
    """Every object in the tree, outermost first."""
    return (each for _, each in located(node))


def located(node: Any, place: str = "") -> Iterator[tuple[str, Json]]:
    """Every object in the tree with its dotted path, outermost first."""
    if isinstance(node, dict):
        yield place, node
        for key, value in node.items():
            yield from located(value, f"{place}.{key}" if place else key)
    elif isinstance(node, list):
        for index, item in enumerate(node):
            name = item.get("name", index) if isinstance(item, dict) else index
            yield from located(item, f"{place}[{name}]")


def referenced_name(node: Json) -> str:
    return str(node["$ref"]).rpartition("/")[2]


def follow(node: Json, definitions: Json) -> Json:
    """What a `$ref` points to among the definitions; any other node as it is."""
    if "$ref" not in node:
        return node
    if referenced_name(node) not in definitions:
        raise ContractError(f"{node['$ref']} points to nothing. Define it or correct the name.")
    siblings = {key: value for key, value in node.items() if key != "$ref"}
    return {**definitions[referenced_name(node)], **siblings}
