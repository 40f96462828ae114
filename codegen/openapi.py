"""An OpenAPI contract: its operations as code needs them, and the document that is published."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from codegen.naming import function_name
from codegen.sources import BASE_URL, ContractError, Json, follow, read, referenced_name, rewrite

_SOURCE_ONLY = {"x-caller-parameters", "x-common-responses", "x-reads-only"}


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
    has_caller: bool
    """Whether the surface identifies a caller before the handler runs."""
    parameters: list[Parameter]
    """Path and query parameters, less those that identify the caller."""
    body_model: str | None
    body_required: bool
    max_body_bytes: int | None
    responses: dict[int, str]
    """The model of each declared status."""

    @property
    def function(self) -> str:
        return function_name(self.id)


class OpenApiContract:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.source = read(folder / "openapi.yaml")
        self.schemas: Json = self.source["components"]["schemas"]
        for _, _, operation in operations_of(self.source):
            self._complete(operation)

    def operations(self) -> list[Operation]:
        return [self._operation(*entry) for entry in operations_of(self.source)]

    def document(self) -> Json:
        document: Json = rewrite(self.source, _without_source_keys)
        document["components"].pop("parameters", None)
        head = {key: document.pop(key) for key in ("openapi", "info")}
        return head | {"servers": [{"url": BASE_URL}]} | document

    def _complete(self, operation: Json) -> None:
        responses = self.source.get("x-common-responses", {}) | operation["responses"]
        operation["responses"] = dict(sorted(responses.items()))
        if "parameters" in operation:
            # GPT Builder drops an operation that has a parameter `$ref`.
            shared = self.source["components"].get("parameters", {})
            operation["parameters"] = [follow(each, shared) for each in operation["parameters"]]

    def _operation(self, path: str, method: str, source: Json) -> Operation:
        credentials = self.source.get("x-caller-parameters", [])
        declared = source.get("parameters", [])
        parameters = [_parameter(each) for each in declared if each["name"] not in credentials]
        body = source.get("requestBody")
        shared = self.source["components"].get("responses", {})
        return Operation(
            id=source["operationId"],
            method=method.upper(),
            path=path,
            summary=source["summary"],
            writes=method != "get" and not source.get("x-reads-only"),
            has_caller=bool(source.get("security")) or len(parameters) < len(declared),
            parameters=parameters,
            body_model=_model_of(body, source) if body else None,
            body_required=bool(body and body.get("required")),
            max_body_bytes=source.get("x-max-body-bytes"),
            responses={
                int(status): _model_of(follow(response, shared), source)
                for status, response in source["responses"].items()
            },
        )


def operations_of(document: Json) -> Iterator[tuple[str, str, Json]]:
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield path, method, operation


def _parameter(source: Json) -> Parameter:
    if source["in"] not in {"path", "query"} or source["schema"].get("type") != "string":
        raise ContractError(f"Parameter {source['name']} must be a string in the path or query.")
    return Parameter(source["name"], source.get("required", False), source["schema"])


def _model_of(message: Json, operation: Json) -> str:
    schema = message.get("content", {}).get("application/json", {}).get("schema", {})
    if "$ref" not in schema:
        raise ContractError(
            f"{operation['operationId']}: every body must be JSON, with a $ref to a named schema."
        )
    return referenced_name(schema)


def _without_source_keys(node: Json) -> Json:
    return {key: value for key, value in node.items() if key not in _SOURCE_ONLY}
