"""The contract hash. The function's source is copied into the generated `wire` module."""

import hashlib
import json
from operator import itemgetter

from codegen.sources import BASE_URL, MCP_ORIGIN, Json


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
