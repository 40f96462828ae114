"""The table by which a page's scripts call a contract's operations."""

import json

from codegen.openapi import operations_of
from codegen.sources import Json

WITH_PAGES = ("cockpit", "classroom")
_HEADER = "// Generated from contracts/ by `python -m codegen generate`. Do not edit.\n"


def operation_table(document: Json) -> str:
    rows = [
        f"  {source['operationId']}: {json.dumps(_row(path, method, source))},\n"
        for path, method, source in operations_of(document)
    ]
    return f"{_HEADER}export const OPERATIONS = {{\n{''.join(rows)}}};\n"


def _row(path: str, method: str, source: Json) -> Json:
    query = [each["name"] for each in source.get("parameters", []) if each["in"] == "query"]
    return {
        "method": method.upper(),
        "path": path,
        "needsKey": bool(source.get("security")),
        **({"query": query} if query else {}),
    }
