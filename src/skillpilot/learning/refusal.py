"""Why the rules say no."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum, auto

from skillpilot.curriculum.model import Goal


class Reason(StrEnum):
    """Each language's texts have a sentence for each reason, under `refusal`."""

    UNKNOWN_CURRICULUM = auto()
    UNKNOWN_OPTION = auto()
    UNKNOWN_SCOPE_GOAL = auto()
    UNKNOWN_GOAL = auto()
    UNKNOWN_NEXT_GOAL = auto()
    UNKNOWN_CARD = auto()
    UNKNOWN_EXERCISE = auto()
    UNKNOWN_HINT = auto()
    MARKS_DECIDE = auto()
    MEMORY_GOAL_NEEDS_CARDS = auto()
    UNSUITABLE_GOAL = auto()
    UNKNOWN_DECK = auto()
    UNKNOWN_DECK_CARD = auto()
    ONE_GOAL_NEEDED = auto()
    TOPIC_NEEDED = auto()
    NOT_A_LESSON = auto()
    POINTS_NEED_AN_EXAM = auto()
    TOO_MANY_POINTS = auto()
    BELOW_THE_PASS_MARK = auto()
    PASS_MARK_REACHED = auto()
    DATE_OUT_OF_RANGE = auto()
    CARD_NAMED_TWICE = auto()
    QUERY_NEEDS_GOAL = auto()
    NOTE_NEEDS_NOT_YET = auto()
    UNKNOWN_TIME_ZONE = auto()
    UNKNOWN_JOIN_CODE = auto()
    NOT_IN_CLASS = auto()
    INVALID_NICKNAME = auto()
    UNKNOWN_EXAM = auto()
    ANSWER_IS_EMPTY = auto()
    ANSWER_TOO_LONG = auto()

    SETUP_OPEN = auto()
    CURRICULUM_UNAVAILABLE = auto()
    FLOW_INVALID = auto()
    REDIRECT_REQUIRED = auto()
    IS_A_TOPIC = auto()
    OUT_OF_SCOPE = auto()
    LOCKED = auto()
    NOT_ACTIVE = auto()
    NOT_A_MEMORY_GOAL = auto()
    NOT_AN_EXAM = auto()
    EXAM_HELD = auto()
    RECEIPT_NEEDED = auto()
    PAPER_NOT_ALLOWED = auto()
    ALREADY_HANDED_IN = auto()
    TOO_MANY_ANSWERS = auto()
    MASTERY_ALREADY_SAVED = auto()
    CARD_ALREADY_SAVED = auto()
    SOME_CARDS_SAVED = auto()
    CARD_MISSED_TODAY = auto()
    CARD_RESULT_IS_FINAL = auto()
    CARD_NOT_DUE = auto()
    CARDS_BLOCKED = auto()
    CARD_ALREADY_REVIEWED = auto()
    RATING_IS_FINAL = auto()
    NOT_MASTERED = auto()
    ALREADY_SHOWN = auto()
    MASTERED_SO_REVIEW = auto()
    NOTHING_TO_REVIEW = auto()
    NOTHING_TO_PLACE = auto()
    OUTCOME_ALREADY_SAVED = auto()
    EXERCISES_LEFT = auto()
    JUST_ENDED = auto()
    TOO_MANY_DEADLINES = auto()
    HAS_PROGRESS = auto()
    CLASS_CLOSED = auto()
    CLASS_FULL = auto()
    TOO_MANY_CLASSES = auto()
    COURSE_UNAVAILABLE = auto()
    NICKNAME_TAKEN = auto()


_BAD_INPUT = {
    Reason.UNKNOWN_CURRICULUM,
    Reason.UNKNOWN_OPTION,
    Reason.UNKNOWN_SCOPE_GOAL,
    Reason.UNKNOWN_GOAL,
    Reason.UNKNOWN_NEXT_GOAL,
    Reason.UNKNOWN_CARD,
    Reason.UNKNOWN_EXERCISE,
    Reason.UNKNOWN_HINT,
    Reason.MARKS_DECIDE,
    Reason.MEMORY_GOAL_NEEDS_CARDS,
    Reason.UNSUITABLE_GOAL,
    Reason.UNKNOWN_DECK,
    Reason.UNKNOWN_DECK_CARD,
    Reason.ONE_GOAL_NEEDED,
    Reason.TOPIC_NEEDED,
    Reason.NOT_A_LESSON,
    Reason.POINTS_NEED_AN_EXAM,
    Reason.TOO_MANY_POINTS,
    Reason.BELOW_THE_PASS_MARK,
    Reason.PASS_MARK_REACHED,
    Reason.DATE_OUT_OF_RANGE,
    Reason.CARD_NAMED_TWICE,
    Reason.QUERY_NEEDS_GOAL,
    Reason.NOTE_NEEDS_NOT_YET,
    Reason.UNKNOWN_TIME_ZONE,
    Reason.UNKNOWN_JOIN_CODE,
    Reason.NOT_IN_CLASS,
    Reason.INVALID_NICKNAME,
    Reason.UNKNOWN_EXAM,
    Reason.ANSWER_IS_EMPTY,
    Reason.ANSWER_TOO_LONG,
}


class Refusal(Exception):
    """The request is refused and nothing has changed. It never quotes the request."""

    def __init__(
        self, reason: Reason, goals: Sequence[Goal] = (), until: datetime | None = None
    ) -> None:
        super().__init__(reason)
        self.goals = goals
        """Those that the reason's words name."""
        self.until = until
        """When it ends, in the learner's time zone."""
        self.reason = reason

    @property
    def is_conflict(self) -> bool:
        """Whether the learner's state stands against it, as opposed to the input being wrong."""
        return self.reason not in _BAD_INPUT
