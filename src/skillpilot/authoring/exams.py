"""Exams that are ready, but whose points are wrong or whose lock a learner can get round."""

import math

from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.links import Links
from skillpilot.curriculum.model import Exam, Goal


def check_exams(links: Links) -> None:
    for landscape in links.landscapes.values():
        for goal in landscape.goals.values():
            if goal.exam:
                _check_points(goal.exam, links.place_of(goal).at("examData", "scoring"))


def opened_by_scope(curriculum: Curriculum) -> list[Goal]:
    """The exams with prerequisites. Any goal can be a scope, and none outside blocks (rule 15)."""
    tree = curriculum.tree
    locked = tree.below(id_ for id_, required in tree.requires.items() if required)
    return [goal for goal in curriculum.goals.values() if goal.exam and goal.id in locked]


def is_unpassable(exam: Exam) -> bool:
    most = _attainable(exam)
    return exam.passing_points > most and not math.isclose(exam.passing_points, most)


def _check_points(exam: Exam, place: Place) -> None:
    if not math.isclose(_total(exam), exam.max_points):
        message = f"The steps add up to {_total(exam):g}, but maxPoints is {exam.max_points:g}."
        place.at("maxPoints").report(Fault.EXAM_POINTS_MISMATCH, message)
    if is_unpassable(exam):
        message = f"It takes {exam.passing_points:g} points to pass, of {_attainable(exam):g}."
        place.at("passingPoints").report(Fault.EXAM_UNPASSABLE, message)


def _total(exam: Exam) -> float:
    return math.fsum(step.points for step in exam.steps)


def _attainable(exam: Exam) -> float:
    return min(exam.max_points, _total(exam))
