"""What a chat is told about exercises. A key comes only with a miss of today (rule 38)."""

from collections.abc import Sequence
from itertools import islice

from skillpilot.coach.chat import views
from skillpilot.coach.runtime.exercising import Exercising, Marked
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.marks import key_of, sentence_on
from skillpilot.coach.texts.markup import cut, with_chat_math, without_images
from skillpilot.curriculum.exercises import Exercise
from skillpilot.learning.exercises import earning
from skillpilot.learning.exercises.tries import Channel, Stage, Try
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Purpose
from skillpilot.marking import Verdict

_MOST_AT_ONCE = 5
_MOST_MISSES = 2
_TEXT_LENGTH = 2000


def with_exercises(visit: Visit, coaching: views.Coaching) -> views.Coaching:
    if (standing := visit.standing_if_any) is None:
        return coaching
    active = coaching.context.active_goal
    has_any = active and standing.curriculum.goals[active.id].exercises
    work = Exercising(visit, active.id, Channel.RELAYED) if active and has_any else None
    upcoming = _upcoming(visit, work, coaching.purpose) if work else []
    missed = _missed(visit, work, {each.id for each in upcoming})
    advice = [views.Advice("missed", visit.wording("note", "missed"))] if missed else []
    credits = dict.fromkeys(each.credit(visit.wording.language) for each in upcoming)
    return coaching._replace(
        advice=[*coaching.advice, *advice],
        exercises=[_asked(visit, work, each) for each in upcoming] if work else (),
        credit=cut("; ".join(filter(None, credits)), _TEXT_LENGTH) or None,
        missed_exercises=missed,
    )


def relay(visit: Visit, goal_id: str, answers: Sequence[tuple[str, str]]) -> list[Marked]:
    """For a goal that is not active, only a retry is taken, which changes nothing.

    A refusal there costs no miss, so no other reply may tell that a guess has the right value.
    """
    active_id = goal_in_hand(visit.standing)
    work = Exercising(visit, goal_id, Channel.RELAYED)
    tries = work.sheet.tries
    marked = [work.answer(*each) for each in answers]
    is_telling = any(each.mark.verdict is Verdict.UNFINISHED for each in marked)
    if goal_id != active_id and (is_telling or work.sheet.tries != tries):
        raise Refusal(Reason.NOT_ACTIVE)
    return marked


def goal_in_hand(standing: Standing) -> str | None:
    """The one that the tools call active: the detour's, or else the one being learned."""
    if standing.detour:
        return standing.detour.goal_id
    return standing.active_goal.id if standing.active_goal else None


def mark_of(visit: Visit, exercise_id: str, marked: Marked) -> views.Mark:
    mark = marked.mark
    readings = " | ".join(rf"\({each}\)" for each in mark.readings)
    advice = f"{sentence_on(mark, visit.wording)} {readings}".strip() if mark.reason else None
    return views.Mark(exercise_id, mark.verdict, advice)


def _upcoming(visit: Visit, work: Exercising, purpose: Purpose) -> list[Exercise]:
    """As many as would end the goal. Those with a picture are left to the cockpit."""
    sheet, language = work.sheet, visit.wording.language
    is_short = earning.needs_short_proof(visit.standing, sheet, purpose)
    fitting = (e for e in map(sheet.exercise, sheet.upcoming) if _fits_a_chat(e, language))
    return list(islice(fitting, 1 if is_short else min(sheet.run.missing, _MOST_AT_ONCE)))


def _fits_a_chat(exercise: Exercise, language: str) -> bool:
    text = "\n\n".join([exercise.prompt(language), *exercise.choices(language)])
    return len(text) <= _TEXT_LENGTH and not without_images(text)[1]


def _asked(visit: Visit, work: Exercising, exercise: Exercise) -> views.Exercise:
    prompt = with_chat_math(exercise.prompt(visit.wording.language))
    return views.Exercise(exercise.id, prompt, work.choices(exercise))


def _missed(visit: Visit, active: Exercising | None, asked: set[str]) -> list[views.MissedExercise]:
    """Today's latest miss in any goal comes first, and then those of the active goal.

    One that is being asked again is left out, or the coach would explain it before the answer.
    """
    standing = visit.standing
    times = ((at, id_) for id_, at in standing.state.missed_at.items() if _can_tell(visit, id_))
    at, latest = max(times, default=(None, ""))
    found = [(active, each) for each in active.sheet.missed] if active else []
    found = [(work, each) for work, each in found if each.exercise_id not in asked]
    is_elsewhere = not active or active.sheet.goal.id != latest
    if at and is_elsewhere and standing.day_of(at) == standing.today:
        other = Exercising(visit, latest)
        found[:0] = [(other, each) for each in other.sheet.missed[:1]]
    return [_miss(visit, *each) for each in found[:_MOST_MISSES]]


def _can_tell(visit: Visit, goal_id: str) -> bool:
    standing = visit.standing
    is_visible = standing.personalization.is_complete and goal_id in standing.course.atomic
    return is_visible and bool(standing.curriculum.goals[goal_id].exercises)


def _miss(visit: Visit, work: Exercising, own: Try) -> views.MissedExercise:
    language, exercise = visit.wording.language, work.sheet.exercise(own.exercise_id)
    solution = f"{key_of(exercise, language)}\n\n{exercise.solution(language)}".strip()
    is_released = work.sheet.stage_of(exercise.id) in (Stage.WRONG, Stage.CLOSED)
    prompt = _readable(" | ".join([exercise.prompt(language), *work.choices(exercise)]))
    released = _readable(solution) if is_released else None
    return views.MissedExercise(work.sheet.goal.id, prompt, own.typed, released)


def _readable(text: str) -> str:
    return cut(with_chat_math(without_images(text)[0]), _TEXT_LENGTH)
