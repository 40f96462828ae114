"""Exercises as the cockpit shows them."""

from collections.abc import Iterable

from skillpilot import marking
from skillpilot.coach.cockpit import exercises
from skillpilot.coach.runtime.exercising import Exercising, Marked
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.marks import key_of, sentence_on
from skillpilot.coach.texts.wording import Wording
from skillpilot.curriculum.exercises import Exercise
from skillpilot.learning.exercises import earning
from skillpilot.learning.exercises.tries import Effect, Ending, Run, Stage, Try
from skillpilot.learning.state import Purpose
from skillpilot.learning.zones import DAY
from skillpilot.marking import Verdict
from skillpilot.surfaces.cockpit.views.goals import PURPOSES, Goals
from skillpilot.surfaces.cockpit.views.rendering import html_of, markdown_as_html, title_of
from skillpilot.typesetting.page import as_html
from skillpilot_generated.cockpit_v2 import models as m


class ExerciseViews:
    def __init__(self, visit: Visit, work: Exercising) -> None:
        self._visit, self._work, self._sheet = visit, work, work.sheet
        self._language = visit.wording.language

    def next(self, held_id: str | None = None) -> m.NextExercise:
        """`held_id` names an exercise that is on the screen, and stays there."""
        standing, sheet = self._visit.standing, self._sheet
        purpose = earning.purpose_of(standing, sheet.goal.id)
        detour = standing.detour if purpose is not Purpose.LEARN else None
        is_series = detour and detour.topic_id and detour.goal_id == sheet.goal.id
        has_run = earning.is_on_a_run(standing, sheet, purpose)
        limit = earning.limit_today(standing, sheet, purpose)
        is_for_tomorrow = limit in ("all_seen", "completes_tomorrow")
        asked = [held_id] if held_id and held_id in sheet.usable else sheet.upcoming
        return m.NextExercise(
            goal=Goals(self._visit).summary(sheet.goal.id),
            purpose=purpose.value,
            exercise=self._exercise(sheet.exercise(asked[0])) if asked else None,
            run=_run(sheet.run) if has_run else None,
            number=len(detour.answers) + 1 if detour and is_series else None,
            message=self._visit.wording("exercises", limit) if limit else None,
            return_on=sheet.today + DAY if is_for_tomorrow else None,
        )

    def marked(self, exercise_id: str, marked: Marked) -> m.MarkedAnswer:
        mark, effect = marked
        return m.MarkedAnswer(
            verdict=mark.verdict.value,
            reason=mark.reason,
            message=sentence_on(mark, self._visit.wording),
            readings=_readings(mark.readings) or None,
            solution=self.solution(exercise_id) if mark.verdict is Verdict.RIGHT else None,
            progress=self.progress(effect),
        )

    def hints(self, exercise_id: str, count: int) -> list[str]:
        return list(
            map(self._html, self._sheet.exercise(exercise_id).hints(self._language)[:count])
        )

    def solution(self, exercise_id: str) -> m.Solution:
        exercise = self._sheet.exercise(exercise_id)
        return m.Solution(
            answer_html=self._html(key_of(exercise, self._language)),
            working_html=html_of(exercise.solution, self._visit) if exercise.solution else None,
        )

    def progress(self, effect: Effect) -> m.ExerciseProgress:
        unlocked = filter(self._visit.standing.course.shows, effect.unlocked)
        return m.ExerciseProgress(
            counts=effect.counts,
            run=_run(effect.run),
            reached=effect.reached.value if effect.reached else None,
            unlocked=Goals(self._visit).summaries(unlocked) or None,
            ended=_ending(effect.ending) if effect.ending else None,
        )

    def _exercise(self, exercise: Exercise) -> m.Exercise:
        choices = [m.Offered(answer=c, html=self._html(c)) for c in self._work.choices(exercise)]
        is_begun = self._sheet.stage_of(exercise.id) in (Stage.HINTED, Stage.WRONG)
        taken = self._sheet.try_of(exercise.id).hints if is_begun else 0
        return m.Exercise(
            exercise_id=exercise.id,
            kind=exercise.kind.value,
            prompt_html=html_of(exercise.prompt, self._visit),
            choices=choices or None,
            hint_count=len(exercise.hints(self._language)),
            hints_html=self.hints(exercise.id, taken) or None,
            credit_html=html_of(exercise.credit, self._visit) if exercise.credit else None,
        )

    def _html(self, text: str) -> str:
        return markdown_as_html(text, self._visit)


def preview_of(typed: str, wording: Wording) -> m.AnswerPreview:
    preview = marking.read(typed)
    message = preview.reason and wording("mark", preview.reason)
    return m.AnswerPreview(readings=_readings(preview.readings), message=message)


def _readings(readings: Iterable[str]) -> list[m.Offered]:
    return [m.Offered(answer=tex, html=as_html(rf"\({tex}\)", ())) for tex in readings]


def kept_of(visit: Visit) -> m.KeptExercises:
    return m.KeptExercises(exercises=[_kept(visit, *each) for each in exercises.kept(visit)])


def _kept(visit: Visit, goal_id: str, own: Try) -> m.KeptExercise:
    goal = visit.standing.curriculum.goals[goal_id]
    exercise = goal.exercises.get(own.exercise_id)
    return m.KeptExercise(
        goal_id=goal_id,
        goal_title=title_of(goal, visit.wording.language),
        exercise_id=own.exercise_id,
        prompt_html=html_of(exercise.prompt, visit) if exercise else None,
        missed_at=own.missed_at,
        typed=own.typed,
        is_flagged=own.is_flagged,
    )


def _run(run: Run) -> m.Run:
    return m.Run(length=run.length, missing=run.missing)


def _ending(ending: Ending) -> m.EndedDetour:
    return m.EndedDetour(
        purpose=PURPOSES[ending.purpose],
        passed=ending.passed,
        goes_on=ending.goes_on,
        credited=ending.credited,
    )
