"""An OpenAPI contract: its operations as code needs them, and the document that is published."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from codegen import vocabularies
from codegen.languages import with_languages
from codegen.naming import function_name
from codegen.sources import (
    BASE_URL,
    ContractError,
    Json,
    follow,
    objects,
    read,
    referenced_name,
    rewrite,
)

_SOURCE_ONLY = {
    "x-caller-parameters",
    "x-common-responses",
    "x-errors",
    "x-queue",
    "x-quotas",
    "x-reads-only",
    "x-visit-parameters",
    vocabularies.KEY,
}
_QUEUES = ("transfers", "uploads")
_WORDS = "words."
_DOWNLOAD = "Download"
"""The model of every result that is a file."""


@dataclass(frozen=True)
class Parameter:
    name: str
    required: bool
    schema: Json

    @property
    def argument(self) -> str:
        return function_name(self.name)

    @property
    def annotation(self) -> str:
        return "str" if self.required else "str | None"


@dataclass(frozen=True)
class Operation:
    id: str
    method: str
    path: str
    summary: str
    writes: bool
    is_about_learner: bool
    """False for an operation of a Custom GPT that has no parameter to identify the learner."""
    has_caller: bool
    """Whether the surface identifies a caller before the handler runs."""
    parameters: list[Parameter]
    """Path and query parameters, less those that identify the caller."""
    arguments: list[Parameter]
    """Those that the handler gets. The surface uses the others to open the caller's visit."""
    body_model: str | None
    body_required: bool
    max_body_bytes: int | None
    queue: str | None
    quotas: tuple[str, ...]
    responses: dict[int, str]
    """The model of each declared status, as the routes' module names it."""
    errors: dict[str, tuple[int, str]]
    """The status and the code, by cause."""

    @property
    def function(self) -> str:
        return function_name(self.id)


class OpenApiContract:
    def __init__(self, folder: Path, language: str = "en") -> None:
        """A contract with wording files is read in one language. Code uses the English one."""
        self.folder = folder
        self.languages = sorted(path.parent.name for path in folder.glob("*/wording.yaml"))
        self._language = language
        self.source = with_languages(_source_in(folder), folder.parents[1])
        if self.languages:
            self.source = _worded(self.source, folder / language / "wording.yaml")
        self.schemas: Json = self.source["components"]["schemas"]
        for _, _, operation in operations_of(self.source):
            self._complete(operation)

    def operations(self) -> list[Operation]:
        return [self._operation(*entry) for entry in operations_of(self.source)]

    def document(self) -> Json:
        source: Json = rewrite(self.source, _without_source_keys)
        paths: Json = {}
        for path, method, operation in operations_of(source):
            paths.setdefault(path.replace("{lang}", self._language), {})[method] = operation
        known = vocabularies.vocabularies_of(self.schemas)
        return {
            "openapi": source["openapi"],
            "info": source["info"],
            "servers": [{"url": BASE_URL}],
            "paths": paths,
            "components": used_components(
                source["components"], paths | source.get("x-also-sent", {})
            ),
            **({"x-vocabularies": known} if known else {}),
        }

    def _complete(self, operation: Json) -> None:
        responses = self.source.get("x-common-responses", {}) | operation["responses"]
        if "200" not in responses:
            raise ContractError(f"{operation['operationId']}: declare the result as status 200.")
        operation["responses"] = dict(sorted(responses.items()))
        if "parameters" in operation:
            # GPT Builder drops an operation that has a parameter `$ref`.
            shared = self.source["components"].get("parameters", {})
            operation["parameters"] = [follow(each, shared) for each in operation["parameters"]]

    def _operation(self, path: str, method: str, source: Json) -> Operation:
        credentials = self.source.get("x-caller-parameters", [])
        declared = source.get("parameters", [])
        parameters = [_parameter(each) for each in declared if each["name"] not in credentials]
        has_caller = bool(source.get("security")) or len(parameters) < len(declared)
        for_the_visit = self.source.get("x-visit-parameters", []) if has_caller else []
        body = source.get("requestBody")
        shared = self.source["components"].get("responses", {})
        return Operation(
            id=source["operationId"],
            method=method.upper(),
            path=path,
            summary=source["summary"],
            writes=method != "get" and not source.get("x-reads-only"),
            is_about_learner=len(parameters) < len(declared) or not self.languages,
            has_caller=has_caller,
            parameters=parameters,
            arguments=[each for each in parameters if each.name not in for_the_visit],
            body_model=_model_of(body, source) if body else None,
            body_required=bool(body and body.get("required")),
            max_body_bytes=source.get("x-max-body-bytes"),
            queue=_queue_of(source),
            quotas=tuple(source.get("x-quotas", ())),
            responses={
                int(status): _response_model(follow(response, shared), source)
                for status, response in source["responses"].items()
            },
            errors=self._errors(source["responses"]),
        )

    def _errors(self, responses: Json) -> dict[str, tuple[int, str]]:
        errors: dict[str, tuple[int, str]] = {}
        for entry in self.source["x-errors"]:
            if _is_declared(entry, responses):
                for cause in entry["causes"]:
                    errors.setdefault(cause, (entry["status"], entry.get("code", cause)))
        return errors


def _is_declared(entry: Json, responses: Json) -> bool:
    """Whether an operation has the status of an `x-errors` entry, and any response it names."""
    response = responses.get(str(entry["status"]))
    if response and "response" in entry:
        return "$ref" in response and referenced_name(response) == entry["response"]
    return bool(response)


def _source_in(folder: Path) -> Json:
    source = read(folder / "openapi.yaml")
    for path in sorted(folder.glob("parts/*.yaml")):
        part = read(path)
        for _, _, operation in operations_of(part):
            operation.setdefault("tags", [path.stem])
        _add(source["paths"], part["paths"], path)
        _add(source["components"]["schemas"], part["components"]["schemas"], path)
    if shared := source.get("x-shared-schemas"):
        path = folder.parents[1] / shared
        _add(source["components"]["schemas"], read(path), path)
    return source


def _add(whole: Json, added: Json, path: Path) -> None:
    if twice := sorted(whole.keys() & added.keys()):
        raise ContractError(f"{path}: {twice[0]} is already declared in another file.")
    whole |= added


def operations_of(document: Json) -> Iterator[tuple[str, str, Json]]:
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield path, method, operation


def _parameter(source: Json) -> Parameter:
    if source["in"] not in {"path", "query"} or source["schema"].get("type") != "string":
        raise ContractError(f"Parameter {source['name']} must be a string in the path or query.")
    return Parameter(source["name"], source.get("required", False), source["schema"])


def _queue_of(operation: Json) -> str | None:
    queue: str | None = operation.get("x-queue")
    if queue not in _QUEUES and (queue or "x-max-body-bytes" in operation):
        choice = " or ".join(_QUEUES)
        raise ContractError(f"{operation['operationId']}: give `x-queue` as {choice}.")
    return queue


def _response_model(response: Json, operation: Json) -> str:
    is_file = "content" in response and "application/json" not in response["content"]
    return _DOWNLOAD if is_file else f"models.{_model_of(response, operation)}"


def _model_of(message: Json, operation: Json) -> str:
    schema = message.get("content", {}).get("application/json", {}).get("schema", {})
    if "$ref" not in schema:
        raise ContractError(
            f"{operation['operationId']}: every body must be JSON, with a $ref to a named schema."
        )
    return referenced_name(schema)


def _without_source_keys(node: Json) -> Json:
    return {key: value for key, value in node.items() if key not in _SOURCE_ONLY}


def _worded(source: Json, path: Path) -> Json:
    wording = read(path)

    def words(value: Any) -> Any:
        if not (isinstance(value, str) and value.startswith(_WORDS)):
            return value
        try:
            return reduce(getitem, value.removeprefix(_WORDS).split("."), wording)
        except (KeyError, TypeError):
            raise ContractError(f"{path} has no text for {value}.") from None

    worded: Json = rewrite(source, lambda node: {key: words(value) for key, value in node.items()})
    return worded


def used_components(components: Json, paths: Json) -> Json:
    """The security schemes, and the components that the paths refer to, however indirectly."""
    used: set[tuple[str, str]] = set()
    pending = [paths]
    while pending:
        for node in objects(pending.pop()):
            if (
                "$ref" in node
                and (key := (node["$ref"].split("/")[-2], referenced_name(node))) not in used
            ):
                used.add(key)
                pending.append(follow(node, components.get(key[0], {})))
    kept = {
        kind: {
            name: each
            for name, each in named.items()
            if kind == "securitySchemes" or (kind, name) in used
        }
        for kind, named in components.items()
    }
    return {kind: named for kind, named in kept.items() if named}
