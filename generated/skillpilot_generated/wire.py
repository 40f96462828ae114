# Generated from contracts/ by `python -m codegen generate`. Do not edit.
"""What the generated surfaces share."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from operator import itemgetter
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict

Json = dict[str, Any]
HandlersT = TypeVar("HandlersT")

BASE_URL = "https://base-url.invalid"
MCP_ORIGIN = "https://mcp-origin.invalid"


class WireModel(BaseModel):
    """Refuses fields that the contract does not declare, even where the schema is published open."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        validate_by_name=True,
        serialize_by_alias=True,
        defer_build=True,
    )


class Download(WireModel):
    """A result that the contract declares as a file, where others are JSON."""

    file_name: str
    media_type: str
    content: bytes


@dataclass(frozen=True)
class Tool(Generic[HandlersT]):
    name: str
    writes: bool
    offered_when: str | None
    invoke: Callable[[HandlersT, Any, Json], WireModel]
    """Calls the handler with a caller and arguments that have passed the input schema."""


class HttpError(NamedTuple):
    status: int
    code: str


@dataclass(frozen=True)
class Route(Generic[HandlersT]):
    operation_id: str
    handler: str
    """The name of the method that implements it."""
    method: str
    path: str
    writes: bool
    has_caller: bool
    parameters: Json
    """A schema for the path and query parameters, less those that identify the caller, as one object."""
    body_schema: str | None
    """The name of the body's schema among the document's components."""
    body_required: bool
    max_body_bytes: int | None
    queue: Literal["transfers", "uploads"] | None
    quotas: tuple[str, ...]
    """Each is the setting `rate_limit_<name>`."""
    responses: Mapping[int, type[WireModel]]
    errors: Mapping[str, HttpError]
    """By cause."""
    invoke: Callable[[HandlersT, Any, Json, Json], WireModel]
    """Calls the handler with a caller, and parameters and a body that have passed their schemas."""


def require_handlers(handlers: object, names: Iterable[str]) -> None:
    """Stops a server's start, where mypy has not been asked."""
    if missing := [name for name in names if not callable(getattr(handlers, name, None))]:
        owner = f"{type(handlers).__module__}.{type(handlers).__qualname__}"
        raise NotImplementedError(
            f"The contract needs handlers that {owner} lacks: {', '.join(missing)}."
        )


def document(name: str, *, base_url: str = BASE_URL, mcp_origin: str = MCP_ORIGIN) -> Json:
    """A published document, with a deployment's addresses in place of the placeholders."""
    text = (files(__package__) / "documents" / f"{name}.json").read_text(encoding="utf-8")
    published: Json = json.loads(text.replace(BASE_URL, base_url).replace(MCP_ORIGIN, mcp_origin))
    return published


def document_names() -> list[str]:
    return sorted(
        path.name.removesuffix(".json") for path in (files(__package__) / "documents").iterdir()
    )


def with_placeholders(document: Json, *, base_url: str, mcp_origin: str) -> Json:
    """What a deployment sent, with the placeholders back in place of its addresses."""
    placeholders = {mcp_origin: MCP_ORIGIN, base_url: BASE_URL}
    # One address may begin with the other, so the longer is tried first.
    addresses = "|".join(map(re.escape, sorted(placeholders, key=len, reverse=True)))
    whole_address = re.compile(rf"(?:{addresses})(?![.:]?[\w-])")
    text = json.dumps(document, ensure_ascii=False)
    neutral: Json = json.loads(whole_address.sub(lambda found: placeholders[found[0]], text))
    return neutral


def contract_hash(document: Json) -> str:
    """Hex SHA-256 over the canonical JSON of a document with its placeholders.

    Of an MCP document it covers what a host can read: the tools, the instructions, and the
    resources, each as its `resources/list` entry merged with its `resources/read` content.
    """
    if "tools" in document:
        document = {
            "instructions": document["instructions"],
            "resources": sorted(document["resources"], key=itemgetter("uri")),
            "tools": sorted(document["tools"], key=itemgetter("name")),
        }
    text = json.dumps(document, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    # Most deployments use one origin for both, and then the wire cannot tell the two apart.
    return hashlib.sha256(text.replace(MCP_ORIGIN, BASE_URL).encode()).hexdigest()
