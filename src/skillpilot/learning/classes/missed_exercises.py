"""Which exercises a class misses, and how (rule 41)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from skillpilot import marking
from skillpilot.curriculum.exercises import Exercise
from skillpilot.learning.course.visibility import Course

FEWEST_ALIKE = 3
"""A wrong answer is shown only if this many pupils gave it."""


class Misses(NamedTuple):
    """Counts for those pupils who have kept the same answer to an exercise, or none."""

    goal_id: str
    exercise_id: str
    typed: str | None
    asked: int
    missed: int
    flagged: int
    times: int


class MissedExercise(NamedTuple):
    goal_id: str
    exercise: Exercise
    groups: Sequence[Misses]

    def total(self, name: str) -> int:
        return sum(getattr(each, name) for each in self.groups)

    def common_answers(self, language: str) -> list[tuple[str, int]]:
        """As Markdown, the most frequent first. Words are never shown, since they are personal."""
        counts: Counter[str] = Counter()
        for each in self.groups:
            if each.typed and (answer := self._as_shown(each.typed, language)):
                counts[answer] += each.missed
        return [(answer, count) for answer, count in counts.most_common() if count >= FEWEST_ALIKE]

    def _as_shown(self, typed: str, language: str) -> str | None:
        """Only ever the server's reading, or the author's choice."""
        choices = self.exercise.choices
        if self.exercise.kind is marking.Kind.MATH:
            return next((rf"\({tex}\)" for tex in marking.read(typed).readings), None)
        for offered in (choices.base, *choices.translations.values()):
            for shown, choice in zip(choices(language), offered, strict=False):
                if " ".join(choice.split()).casefold() == typed.casefold():
                    return shown
        return None


def most_missed(course: Course, topic_id: str, found: Iterable[Misses]) -> list[MissedExercise]:
    """By the number of pupils who missed or flagged them. Ties are in course order."""
    by_goal: dict[str, dict[str, list[Misses]]] = defaultdict(lambda: defaultdict(list))
    for each in found:
        by_goal[each.goal_id][each.exercise_id].append(each)
    missed = (
        MissedExercise(id_, exercise, groups)
        for id_ in filter(by_goal.__contains__, course.goals_in(topic_id))
        for exercise_id, groups in sorted(by_goal[id_].items())
        if any(each.missed or each.flagged for each in groups)
        and (exercise := course.curriculum.goals[id_].exercises.get(exercise_id))
    )
    return sorted(missed, key=lambda each: -each.total("missed") - each.total("flagged"))
