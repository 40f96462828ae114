"""The stated limits on input."""

MAX_BODY_BYTES = 256 * 1024
MAX_BODY_VALUES = 5_000_000
"""Counted as commas and opening brackets, before parsing. 64 MiB of reviews have 3.8 million."""
MAX_CURRICULUM_FILE_BYTES = 64 * 1024 * 1024
MAX_CURRICULUM_FILE_CONTAINERS = 1_000_000
"""This counts objects and lists. Three bytes of JSON make one, which takes 64 or more in memory."""
MAX_CURRICULUM_FILE_VALUES = 4_000_000
MAX_CURRICULUM_FILE_FRACTIONS = 500_000
"""This counts numbers with a point or an exponent. Each keeps its digits, in over 100 bytes."""
MAX_JSON_DEPTH = 64
MAX_ACTION_RESPONSE_CHARACTERS = 99_000
MAX_TOOL_RESULT_CHARACTERS = 60_000
"""Claude takes about 150,000 characters, and gets each result twice: as data and as text."""

_CONTAINERS = (dict, list)


def is_too_deep(document: object) -> bool:
    level = [document]
    for _ in range(MAX_JSON_DEPTH):
        level = [
            child
            for node in level
            if node and isinstance(node, _CONTAINERS)
            for child in (node.values() if isinstance(node, dict) else node)
            if isinstance(child, _CONTAINERS)
        ]
        if not level:
            return False
    return True
