"""The operations on exams. None of them gives a solution, a rubric or a pass mark."""

from skillpilot.coach.cockpit import exam_answers
from skillpilot.coach.runtime import exams
from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning import moves
from skillpilot.learning.exams import hand_ins
from skillpilot.learning.exams.hand_ins import LONGEST_ANSWER, Script
from skillpilot.surfaces.cockpit.views.rendering import html_of, title_of
from skillpilot_generated.cockpit_v2 import models as m


class ExamHandlers:
    def get_exam(self, visit: Visit, *, goal_id: str) -> m.Exam:
        return exam_of(visit, goal_id)

    def hand_in_exam(self, visit: Visit, body: m.ExamAnswer) -> m.HandIn:
        return hand_in_of(exams.hand_in(visit, body.goal_id, body.answer, body.number))

    def hand_in_on_paper(self, visit: Visit, body: m.ExamOnPaper) -> m.HandIn:
        return hand_in_of(exams.hand_in(visit, body.goal_id, None, body.number))

    def list_exam_answers(self, visit: Visit) -> m.KeptAnswers:
        language = visit.wording.language
        return m.KeptAnswers(
            answers=[
                m.KeptAnswer(
                    title=title_of(goal, language) if goal else None, hand_in=hand_in_of(script)
                )
                for script, goal in exam_answers.kept(visit)
            ]
        )

    def delete_exam_answer(self, visit: Visit, body: m.AttemptChoice) -> m.KeptAnswers:
        exam_answers.delete(visit, body.attempt_id.lower())
        return self.list_exam_answers(visit)


def exam_of(visit: Visit, goal_id: str) -> m.Exam:
    """Refuses an exam that a class holds back, and names the date."""
    standing = visit.standing.at(visit.now)
    exam, earlier = moves.readable_exam(standing, goal_id), exams.scripts(visit, goal_id)
    script = hand_ins.waiting_among(standing, goal_id, earlier)
    return m.Exam(
        goal_id=goal_id,
        title=title_of(standing.curriculum.goals[goal_id], visit.wording.language),
        task_html=html_of(exam.task, visit),
        max_points=exam.max_points,
        max_length=LONGEST_ANSWER,
        allows_paper=hand_ins.receipt_since(standing, goal_id) is None,
        can_hand_in=script is None and standing.can_start(goal_id),
        is_retake=script is None and hand_ins.would_be_a_retake(standing, goal_id, earlier),
        next_number=len(earlier) + 1,
        hand_in=hand_in_of(script) if script else None,
    )


def hand_in_of(script: Script) -> m.HandIn:
    made = script.hand_in
    receipt = m.Receipt(attempt_id=made.attempt_id, handed_in_at=made.handed_in_at)
    return m.HandIn(
        attempt_id=made.attempt_id,
        handed_in_at=made.handed_in_at,
        is_on_paper=made.is_on_paper,
        is_waiting=script.is_waiting,
        receipt=receipt if made.has_receipt else None,
        answer=script.answer,
    )
