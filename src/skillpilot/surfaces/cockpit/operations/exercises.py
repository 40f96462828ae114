"""The operations on exercises. A key is in the reply to a right answer or to giving up only."""

from skillpilot.coach.cockpit import exercises
from skillpilot.coach.runtime.exercising import Exercising
from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning.exercises.answering import Answering
from skillpilot.surfaces.cockpit.views.exercises import ExerciseViews, kept_of, preview_of
from skillpilot_generated.cockpit_v2 import models as m


class ExerciseHandlers:
    def next_exercise(self, visit: Visit, body: m.GoalInCurriculum) -> m.NextExercise:
        return ExerciseViews(visit, exercises.work_on(visit, body.goal_id)).next()

    def preview_answer(self, visit: Visit, body: m.TypedAnswer) -> m.AnswerPreview:
        return preview_of(body.answer, visit.wording)

    def answer_exercise(self, visit: Visit, body: m.ExerciseAnswer) -> m.MarkedAnswer:
        work = Exercising(visit, body.goal_id)
        marked = work.answer(body.exercise_id, body.answer, str(body.answer_id).lower())
        return ExerciseViews(visit, work).marked(body.exercise_id, marked)

    def take_hint(self, visit: Visit, body: m.HintChoice) -> m.Hints:
        work = Exercising(visit, body.goal_id)
        effect = exercises.take_hint(visit, work, body.exercise_id, body.number)
        views = ExerciseViews(visit, work)
        hints = views.hints(body.exercise_id, body.number)
        return m.Hints(hints_html=hints, progress=views.progress(effect))

    def show_solution(self, visit: Visit, body: m.ExerciseChoice) -> m.ShownSolution:
        work = Exercising(visit, body.goal_id)
        effect = work.make(body.exercise_id, Answering.give_up)
        views = ExerciseViews(visit, work)
        solution = views.solution(body.exercise_id)
        return m.ShownSolution(solution=solution, progress=views.progress(effect))

    def flag_exercise(self, visit: Visit, body: m.ExerciseFlag) -> m.ExerciseProgress:
        work = Exercising(visit, body.goal_id)
        effect = work.make(body.exercise_id, lambda each: each.flag(is_flagged=body.is_flagged))
        return ExerciseViews(visit, work).progress(effect)

    def judge_goal(self, visit: Visit, body: m.OwnJudgement) -> m.ExerciseProgress:
        work = Exercising(visit, body.goal_id)
        effect = work.judge(knows=body.knows)
        return ExerciseViews(visit, work).progress(effect)

    def list_kept_exercises(self, visit: Visit) -> m.KeptExercises:
        return kept_of(visit)

    def delete_typed_answers(self, visit: Visit, body: m.TypedAnswersChoice) -> m.KeptExercises:
        exercises.delete_answers(visit, body.goal_id)
        return kept_of(visit)
