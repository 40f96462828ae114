"""The parts of a learner's state that are stored as JSON."""

from typing import Any

from pydantic import TypeAdapter

from skillpilot.learning.state import Answer, DaysReviews, Deadline, Detour, LastRating

DETOUR = TypeAdapter(Detour)
DEADLINES = TypeAdapter(tuple[Deadline, ...])
REVIEWS = TypeAdapter(DaysReviews)
LAST_RATING = TypeAdapter(LastRating)


def answer_as_json(answer: Answer) -> dict[str, Any]:
    return {
        "groupId": answer.group_id,
        "landscapeId": answer.landscape_id,
        "values": list(answer.values),
        "completed": answer.completed,
    }


def answers_from_json(stored: list[dict[str, Any]] | None) -> tuple[Answer, ...]:
    return tuple(
        Answer(each["groupId"], each["landscapeId"], tuple(each["values"]), each["completed"])
        for each in stored or ()
    )
