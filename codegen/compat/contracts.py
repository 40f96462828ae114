"""Recognise the kind of two contracts and hand them to its comparison."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from codegen.compat.documents import Document, Value, canonical, without
from codegen.compat.fields import Pair, as_object, compare_rest
from codegen.compat.findings import Finding, Side
from codegen.compat.mcp import compare_mcp
from codegen.compat.openapi import compare_openapi
from codegen.compat.rules import Direction
from codegen.compat.schema import compare_schemas
from codegen.sources import ContractError, Json


def compare(old: Json, new: Json) -> list[Finding]:
    """List the differences between two versions of a contract, breaks first.

    Both are OpenAPI 3.1 documents, MCP contracts, JSON Schemas or lists of texts. The list is
    empty exactly when they differ in nothing but their version number.

    Raises:
        ContractError: The two are not of one known kind, or a compared part is malformed.
    """
    kind, new_kind = _kind(old, "old"), _kind(new, "new")
    if kind is not new_kind:
        raise ContractError(f"Cannot compare {kind.name} (old) with {new_kind.name} (new).")
    old, new = kind.unversioned(old), kind.unversioned(new)
    contract = Pair(old, new, "", (Document(old, "old"), Document(new, "new")))
    findings = list(dict.fromkeys(kind.compare(contract)))
    if not findings and canonical(old) != canonical(new):
        message = "The contract is written differently but describes the same traffic."
        return [contract.report("restructured", message)]
    return sorted(findings, key=lambda finding: -finding.level)


def _compare_file_format(contract: Pair) -> list[Finding]:
    # Users write these files and we read them, as with a request.
    return compare_schemas(contract.old, contract.new, contract.documents, Direction.REQUEST, "")


def _compare_texts(contract: Pair) -> Iterable[Finding]:
    files = contract.child("texts")
    return compare_rest(files, wording=files.old.keys() | files.new.keys())


def _without_info_version(document: Json) -> Json:
    return document | {"info": without(as_object(document.get("info", {}), "'info'"), "version")}


@dataclass(frozen=True)
class _Kind:
    name: str
    unversioned: Callable[[Json], Json]
    compare: Callable[[Pair], Iterable[Finding]]


_KINDS = {
    "openapi": _Kind("an OpenAPI document", _without_info_version, compare_openapi),
    "tools": _Kind("an MCP contract", lambda root: without(root, "version"), compare_mcp),
    "$schema": _Kind(
        "a JSON Schema", lambda root: without(root, "x-version"), _compare_file_format
    ),
    "texts": _Kind("a list of texts", lambda root: without(root, "version"), _compare_texts),
}


def _kind(document: Value, side: Side) -> _Kind:
    marker = next((key for key in _KINDS if isinstance(document, dict) and key in document), None)
    if marker is None:
        raise ContractError(
            f"The {side} document is not a contract: "
            "expected an object with the key 'openapi', 'tools', '$schema' or 'texts'."
        )
    if marker == "openapi" and not str(document[marker]).startswith("3.1"):
        raise ContractError(
            f"The {side} document is OpenAPI {document[marker]}; only 3.1 can be compared."
        )
    return _KINDS[marker]
