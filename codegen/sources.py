"""Reads the hand-written contract files."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]

# A published document names these in place of a deployment's addresses, so that its hash is the
# same everywhere. They are valid URLs, which keeps the documents valid for outside tools.
BASE_URL = "https://base-url.invalid"
MCP_ORIGIN = "https://mcp-origin.invalid"


class ContractError(Exception):
    """A contract file cannot be turned into code. The message names the remedy."""


def read(path: Path) -> Json:
    try:
        text = read_text(path)
        document = yaml.safe_load(text) if path.suffix in {".yaml", ".yml"} else json.loads(text)
    except (ValueError, yaml.YAMLError) as error:
        raise ContractError(f"{path}: {error}") from error
    if not isinstance(document, dict):
        raise ContractError(f"{path}: expected an object at the top level.")
    # YAML anchors share nodes and `200:` is a number; a JSON document knows neither.
    plain: Json = json.loads(json.dumps(document, default=str))
    return plain


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise ContractError(f"{path}: {error.strerror}.") from error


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
    if isinstance(node, dict):
        yield node
        node = list(node.values())
    if isinstance(node, list):
        for item in node:
            yield from objects(item)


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
