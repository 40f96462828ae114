"""Exams, and whether one is ready to be set."""

import re

from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.model import Exam, ScoringStep
from skillpilot.curriculum.text import read_id, read_text
from skillpilot_generated.curriculum_v1.landscape import Goal

# Files in the original format hold generated placeholders for exams that nobody has written yet.
# The format defines them by these phrases.
_PLACEHOLDER_TASK = re.compile(
    r"eine materialgestuetzte j\d+[- ]uebungsaufgabe|eine integrative sek[- ]i[- ]abschlussaufgabe"
)
_SUBTASK = re.compile(r"\b(1\.|a\)|aufgabe 1\b|teilaufgabe\b)")
_NUMBER = re.compile(r"\b\d+\b")
_TRANSLITERATION = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def read_exam(goal: Goal, place: Place) -> Exam | None:
    """The exam, or None if it is not ready."""
    source = goal.get("examData", {})
    scoring = source.get("scoring", {})
    exam = Exam(
        task=read_text(source, "taskContent"),
        solution=read_text(source, "solutionContent"),
        max_points=_points(scoring.get("maxPoints", 0)),
        passing_points=_points(scoring.get("passingPoints", 0)),
        steps=tuple(
            ScoringStep(
                id=read_id(step.get("id", number)),
                points=_points(step.get("points", 0)),
                description=read_text(step, "description"),
            )
            for number, step in enumerate(scoring.get("steps", []), start=1)
        ),
    )
    if gaps := _gaps(exam, source.get("reviewStatus", "").strip()):
        here = place.at("examData") if "examData" in goal else place
        here.report(Fault.EXAM_NOT_READY, f"The exam is hidden: {'; '.join(gaps)}.")
        return None
    return exam


def _points(number: float) -> float:
    """The parser reads a fraction as a `Decimal`, which cannot be added to a float."""
    return number if isinstance(number, int) else float(number)


def _gaps(exam: Exam, review_status: str) -> list[str]:
    checks = {
        f'its reviewStatus is "{review_status}"': review_status.lower() not in {"", "released"},
        "it has no task": not exam.task,
        "it has no solution": not exam.solution,
        "maxPoints is not above 0": exam.max_points <= 0,
        "passingPoints is not above 0": exam.passing_points <= 0,
        "it has no scoring step": not exam.steps,
        "its text is a placeholder": _is_placeholder(
            _plain(exam.task.base), _plain(exam.solution.base)
        ),
    }
    return [gap for gap, found in checks.items() if found]


def _is_placeholder(task: str, solution: str) -> bool:
    if _PLACEHOLDER_TASK.match(task):
        return True
    if _SUBTASK.search(task):
        return False
    return "uebungsaufgabe verbindet" in task or (
        solution.startswith("die loesung zeigt ") and not _NUMBER.search(task)
    )


def _plain(text: str) -> str:
    return " ".join(text.lower().translate(_TRANSLITERATION).split())
