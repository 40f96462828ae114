"""What goes into marking, and what comes out."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Kind(StrEnum):
    MATH = "math"
    CHOICE = "choice"
    TEXT = "text"


class Form(StrEnum):
    FINISHED = auto()
    ANY = auto()
    FACTORED = auto()
    EXPANDED = auto()


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNFINISHED = "unfinished"
    UNREADABLE = "unreadable"


class Reason(StrEnum):
    # Unreadable
    EMPTY = auto()
    TOO_BIG = auto()  # too long, too deeply nested, or a number such as 9^9^9
    BRACKETS = auto()  # they do not pair up
    WORDS = auto()  # where mathematics is expected
    SYNTAX = auto()
    AMBIGUOUS = auto()  # `readings` holds both
    NOT_A_CHOICE = auto()
    FAULTY_KEY = auto()  # the exercise's fault, not the learner's
    # Unfinished: what is left to do
    COPIED = auto()  # it is the task, or still has the form that the task asks to change
    CALCULATE = auto()
    REDUCE = auto()
    COMBINE = auto()  # like terms, or powers of one base
    SIMPLIFY_ROOT = auto()
    FACTOR = auto()
    EXPAND = auto()
    SOLVE = auto()
    NOTATION = auto()  # the prompt asks for a fraction, a decimal or the like
    ADD_UNIT = auto()
    DROP_UNIT = auto()  # neither the key nor the prompt has it
    CONVERT_UNIT = auto()
    LETTER_CASE = auto()  # in a symbol such as Co or mW
    ADD_CONSTANT = auto()  # of integration
    DROP_ABSOLUTE = auto()  # the key takes the variables to be positive
    # Wrong, and close
    ROUNDED = auto()  # the key is exact
    WRONG_UNIT = auto()
    ONLY_FOR_POSITIVE = auto()  # x for |x|
    SPELLING = auto()


@dataclass(frozen=True)
class Key:
    """An exercise, as far as marking needs it. The tolerance is absolute, in the key's unit."""

    answer: str
    kind: Kind = Kind.MATH
    accept: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    form: Form = Form.FINISHED
    tolerance: float | None = None
    prompt: str = ""


@dataclass(frozen=True)
class Mark:
    verdict: Verdict
    reason: Reason | None = None
    readings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Preview:
    """One reading, or two if the entry is ambiguous, or none and the reason."""

    readings: tuple[str, ...]
    reason: Reason | None = None


class Unreadable(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


RIGHT, WRONG = Mark(Verdict.RIGHT), Mark(Verdict.WRONG)
_BEST_FIRST = (Verdict.RIGHT, Verdict.UNFINISHED, Verdict.UNREADABLE, Verdict.WRONG)


def unfinished(reason: Reason) -> Mark:
    return Mark(Verdict.UNFINISHED, reason)


def rank(mark: Mark) -> tuple[int, bool]:
    """Lower is better for the learner."""
    return _BEST_FIRST.index(mark.verdict), mark.reason is None
