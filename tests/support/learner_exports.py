"""Parts of a learner's export."""

from skillpilot_generated.wire import document
from tests.support.contracts import quick_validator

_IMPORT = quick_validator(
    {
        "components": document("cockpit-v2")["components"],
        "$ref": "#/components/schemas/LearnerImport",
    }
)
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
EMPTY_V2 = EMPTY | {"formatVersion": "2", "attempts": [], "agendas": []}
EMPTY_V3 = EMPTY_V2 | {"formatVersion": "3", "openedExams": []}
DAY = "2024-03-01"
GOAL_SCHEDULE = {"stability": 7.0, "difficulty": 5.0, "reviewedOn": DAY, "dueOn": "2024-03-08"}
ATTEMPT = ADDRESS | {"goalIdWasUnique": True, "day": DAY, "purpose": "learn", "passed": False}
DEADLINE = {"goalIds": ["g"], "setOn": DAY, "dueOn": "2024-03-08", "openAtFirst": 1}
AGENDA = {"curriculumId": "gone", "deadlines": []}


def marked(node):
    """An export as it reads after an import."""
    if isinstance(node, dict):
        return {key: True if key == "imported" else marked(value) for key, value in node.items()}
    return list(map(marked, node)) if isinstance(node, list) else node


def consistent(drawn):
    """The fields to replace in a drawn file, so that no two of its values contradict each other.

    What violates the schema stays as it is.
    """
    if not _IMPORT.is_valid(drawn):
        return {}
    mends = {"masteries": _mastery, "attempts": _attempt, "agendas": _agenda}
    lists = {name: list(map(mend, drawn[name])) for name, mend in mends.items() if name in drawn}
    return lists | {"formatVersion": "3"}


def _mastery(entry):
    if "schedule" not in entry:
        return entry
    first, last = sorted(entry["schedule"][name] for name in ("reviewedOn", "dueOn"))
    schedule = entry["schedule"] | {"reviewedOn": first, "dueOn": last}
    return {k: v for k, v in entry.items() if k != "assumption"} | {"schedule": schedule}


def _attempt(entry):
    if not (exam := entry.get("exam")):
        return entry | {"openedBefore": False}
    points = {"points": min(exam.values())} if "points" in exam else {}
    return entry | {"purpose": "learn", "exam": exam | points}


def _agenda(entry):
    deadlines = [
        each | {"setOn": each["dueOn"], "goalIds": [*{f"goal {number}", *each["goalIds"]}]}
        for number, each in enumerate(entry["deadlines"])
    ]
    detour = {"detour": _detour(entry["detour"])} if "detour" in entry else {}
    kept = {name: value for name, value in entry.items() if name != "rehearsal"}
    return kept | {"deadlines": deadlines} | detour


def _detour(detour):
    if not (under_way := detour.get("placement")):
        return detour | {"purpose": detour["purpose"].replace("placement", "check")}
    checks = {each["goalId"]: each for each in under_way["checks"]}
    others = [each for id_, each in checks.items() if id_ != detour["goalId"]]
    return detour | {"purpose": "placement", "placement": under_way | {"checks": others}}
