"""Why a request about classes or material is declined."""

from enum import StrEnum, auto


class Why(StrEnum):
    """Each has its words in each language's wording, under `declined`."""

    UNKNOWN_CLASS = auto()
    UNKNOWN_CURRICULUM = auto()
    UNKNOWN_TOPIC = auto()
    UNKNOWN_ASSIGNMENT = auto()
    UNKNOWN_MATERIAL = auto()
    UNKNOWN_PUPIL = auto()
    UNKNOWN_RECOVERY_CODE = auto()

    NAME_IS_BLANK = auto()
    ANSWER_DOES_NOT_FIT = auto()
    DATE_OUT_OF_RANGE = auto()
    FAULTY_MATERIAL = auto()
    BROKEN_PIECE = auto()
    ONE_THING_AT_A_TIME = auto()

    TOO_MANY_CLASSES = auto()
    TOO_MANY_ASSIGNMENTS = auto()
    TOO_MANY_MATERIALS = auto()
    NO_ROOM_FOR_MATERIAL = auto()
    NO_MATERIAL_ALLOWED = auto()

    KEY_TAKEN = auto()
    CURRICULUM_GONE = auto()
    COURSE_GONE = auto()
    COURSE_IS_EMPTY = auto()
    ALREADY_ASSIGNED = auto()
    MATERIAL_CHANGED = auto()
    MATERIAL_IN_USE = auto()

    CONVERTER_BUSY = auto()


_CAUSES = {
    Why.UNKNOWN_CLASS: "not_offered",
    Why.UNKNOWN_CURRICULUM: "not_offered",
    Why.UNKNOWN_TOPIC: "not_offered",
    Why.UNKNOWN_ASSIGNMENT: "not_offered",
    Why.UNKNOWN_MATERIAL: "not_offered",
    Why.UNKNOWN_PUPIL: "not_offered",
    Why.UNKNOWN_RECOVERY_CODE: "unknown_join_code",
    Why.NAME_IS_BLANK: "invalid_input",
    Why.ANSWER_DOES_NOT_FIT: "invalid_input",
    Why.DATE_OUT_OF_RANGE: "invalid_input",
    Why.FAULTY_MATERIAL: "invalid_input",
    Why.BROKEN_PIECE: "invalid_input",
    Why.ONE_THING_AT_A_TIME: "invalid_input",
    Why.TOO_MANY_CLASSES: "quota_reached",
    Why.TOO_MANY_ASSIGNMENTS: "quota_reached",
    Why.TOO_MANY_MATERIALS: "quota_reached",
    Why.NO_ROOM_FOR_MATERIAL: "quota_reached",
    Why.NO_MATERIAL_ALLOWED: "quota_reached",
    Why.CONVERTER_BUSY: "service_unavailable",
}


class Declined(Exception):
    """Nothing has changed. Its words quote nothing of the request but a fault in an upload."""

    def __init__(self, why: Why, section: str = "declined", **values: object) -> None:
        super().__init__(why)
        self.why, self.section, self.values = why, section, values
        self.cause = _CAUSES.get(why, "conflict")
        """The cause as the contract's `x-errors` names it."""
