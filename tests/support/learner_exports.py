"""Parts of a learner's export."""

THEN = "2024-03-01T10:00:00.123456Z"
EMPTY = {
    "format": "skillpilot-learner",
    "formatVersion": "1",
    **{name: [] for name in ("enrollments", "masteries", "cards", "reviewLogs")},
}
ADDRESS = {"landscapeId": "gone", "goalId": "g"}
MASTERY = ADDRESS | {"goalIdWasUnique": True, "masteredAt": THEN}
REVIEW = {"reviewedAt": THEN, "rating": "hard", "verified": False}
LOG = ADDRESS | {"cardId": "c", "reviews": []}
SCHEDULE = {"state": "review", "step": 0, "stability": 2.5, "difficulty": 5.0}
CARD = ADDRESS | {
    "goalIdWasUnique": True,
    "cardId": "c",
    "schedule": SCHEDULE | {"dueAt": THEN, "reviewedAt": THEN},
}
ANSWER = {"groupId": "", "landscapeId": "", "values": [], "completed": False}
ENROLLMENT = {"curriculumId": "gone", "answers": [], "scope": []}


def marked(node):
    """An export as it reads after an import."""
    if isinstance(node, dict):
        return {key: True if key == "imported" else marked(value) for key, value in node.items()}
    return list(map(marked, node)) if isinstance(node, list) else node
