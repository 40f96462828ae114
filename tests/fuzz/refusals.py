"""When a schema-valid request may get a 400 or a 410.

Schemathesis's `positive_data_acceptance` takes each for a fault. Here one is excused only if it
gives one of the reasons below, word for word. A complaint about the request's form never is.
"""

import re

from skillpilot.coach.texts.wording import WORDINGS

_EXCUSED = {
    # Ids are opaque strings. A schema cannot say which of them exist, or what they name.
    "refusal": [
        "unknown_curriculum",
        "unknown_option",
        "unknown_scope_goal",
        "unknown_goal",
        "unknown_card",
        "unknown_exam",
        "unknown_exercise",
        "unknown_hint",
        "unsuitable_goal",
        "memory_goal_needs_cards",
        "not_a_memory_goal",
        "one_goal_needed",
        "topic_needed",
        "not_a_lesson",
        # They depend on the exam's rubric, or on today's date.
        "points_need_an_exam",
        "too_many_points",
        "below_the_pass_mark",
        "pass_mark_reached",
        "date_out_of_range",
        # The names of time zones change with the system's data.
        "unknown_time_zone",
        # They relate two arguments, which takes keywords that hosts refuse.
        "note_needs_not_yet",
        "unknown_next_goal",
        "marks_decide",
        "card_named_twice",
        "query_needs_goal",
        "answer_is_empty",
        # What shows of a nickname is known only once it is tidied.
        "invalid_nickname",
    ],
    "declined": ["name_is_blank", "answer_does_not_fit", "date_out_of_range", "broken_piece"],
    # Hosts refuse a `oneOf` at the root, and an id is opaque.
    "own_declined": ["one_thing_at_a_time", "unknown_material"],
    "problem": [
        # Codes are opaque too, and a blank one is refused before it is looked up.
        "start_code_unknown",
        "blank_selection",
        # Revoking a learner's sessions, or replacing the ID, also ends the open start codes.
        "start_code_expired",
        # They depend on the list that is on offer.
        "choice_number_unknown",
        "one_choice_only",
        # "One of these two fields" takes a `oneOf` at the root, which hosts refuse.
        "choice_number_needed",
        "one_goal_needed",
        # Existing GPTs expect a 400 for a scope without a curriculum.
        "curriculum_needed",
    ],
}
_MESSAGES = tuple(
    wording(section, key)
    for wording in WORDINGS.values()
    for section, keys in _EXCUSED.items()
    for key in keys
)
# To a schema, an uploaded file is any base64. The faults that follow are the file's own.
_MESSAGES += tuple(
    each(section, "faulty_material", faults="")
    for each in WORDINGS.values()
    for section in ("declined", "own_declined")
)

# They relate two values of an import, which a schema cannot do.
_CONTRADICTIONS = re.compile(
    "|".join(
        re.escape(
            wording("problem", "invalid_input", detail=wording("input", key, field="FIELD"))
        ).replace("FIELD", r"[\w.]+")
        for wording in WORDINGS.values()
        for key in ("contradictory", "later_format")
    )
)


def is_excused(refusal):
    """Some actions refuse with the current state, whose instruction then opens with the reason."""
    message = refusal.get("message") or refusal.get("instruction", "")
    return message.startswith(_MESSAGES) or bool(_CONTRADICTIONS.fullmatch(message))
