"""What the visible session promises: no internal id in the chat, and a guard on each action."""

import json
import re

from codegen.lint.actions import operations
from codegen.lint.rules import Problems, Rules
from codegen.sources import located, objects
from codegen.surfaces import Surface

_INTERNAL = re.compile("skillpilotId|curriculumId|scopeId|uuid|redeem", re.IGNORECASE)


def _internal_names(surface: Surface) -> Problems:
    for place, node in located(surface.document):
        own = [*node, *(value for value in node.values() if not any(objects(value)))]
        for word in dict.fromkeys(_INTERNAL.findall(json.dumps(own))):
            yield place, f"A visible session must not know of `{word}`."


def _unguarded_operations(surface: Surface) -> Problems:
    for name, operation in operations(surface):
        parameters = [each.get("name") for each in operation.get("parameters", [])]
        needs = {
            "the parameter `chatSessionToken`": "chatSessionToken" in parameters,
            "`bearerAuth`": operation.get("security") == [{"bearerAuth": []}],
            "`x-openai-isConsequential: false`": operation.get("x-openai-isConsequential") is False,
            "a 410 response": "410" in operation["responses"],
        }
        yield from ((name, f"It lacks {need}.") for need, is_met in needs.items() if not is_met)


RULES: Rules = {
    "visible-internal-name": _internal_names,
    "visible-session-guard": _unguarded_operations,
}
