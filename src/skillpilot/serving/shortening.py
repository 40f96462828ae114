"""Keeps a response within what a chat app takes."""

import json
from typing import Any

from skillpilot.coach.texts.markup import cut

_PROSE = {
    *("title", "goalTitle", "subject", "label", "question", "description", "altText", "category"),
    *("taskContent", "solutionContent", "prompt", "expectedAnswer", "assistantMessage"),
    *("provider", "resourceType", "type", "teachingNotes"),
}
_CUTS = [
    (40_000, 1000),
    (10_000, 1000),
    (2000, 1000),
    (300, 1000),
    (100, 400),
    (100, 50),
    (100, 20),
]
"""The longest text and the longest list, tried in turn."""
_LONGEST_URL = 2000
_LONGEST_INSTRUCTION = 4000


def within_limit(body: str, most_characters: int) -> str:
    """An app drops a longer response whole, so overlong texts are cut, and marked as cut."""
    document = None
    for longest_text, longest_list in _CUTS:
        if len(body) <= most_characters:
            break
        document = document or json.loads(body)
        body = json.dumps(
            _cut(document, "", longest_text, longest_list),
            ensure_ascii=False,
            separators=(",", ":"),
        )
    return body


def _cut(node: Any, key: str, longest_text: int, longest_list: int) -> Any:
    if isinstance(node, dict):
        cuts = {name: _cut(value, name, longest_text, longest_list) for name, value in node.items()}
        # An evaluation's instruction may hold the answer that was handed in, which stays whole.
        return cuts | {"instruction": node["instruction"]} if "solutionContent" in node else cuts
    if isinstance(node, list):
        usable = [
            each
            for each in node
            if not (isinstance(each, dict) and len(each.get("url", "")) > _LONGEST_URL)
        ]
        return [_cut(each, key, longest_text, longest_list) for each in usable[:longest_list]]
    if key == "instruction":
        # It opens with the curriculum's own words, and ends with ours.
        return node[-_LONGEST_INSTRUCTION:]
    return cut(node, longest_text) if key in _PROSE and isinstance(node, str) else node
