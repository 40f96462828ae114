"""What a chat is told during verified recall, and once an exam is handed in."""

from skillpilot.coach.chat import views
from skillpilot.coach.chat.projection import Projection
from skillpilot.coach.texts.markup import with_chat_math
from skillpilot.coach.texts.wording import Wording
from skillpilot.curriculum.model import Card, Exam
from skillpilot.learning.cards.recall import Recall
from skillpilot.learning.exams.hand_ins import Script


def recall_prompt(recall: Recall, batch_size: int, projection: Projection) -> views.RecallPrompt:
    wording, later = projection.wording, recall.next_eligible_at
    status: views.RecallStatus = "ready"
    if not recall.eligible:
        status = "waiting" if recall.is_waiting else "complete"
    return views.RecallPrompt(
        status=status,
        instruction=wording("recall", status, time=projection.local_time(later) if later else ""),
        goal_id=recall.goal.id,
        goal_title=recall.goal.title(wording.language),
        verified=recall.verified,
        eligible=len(recall.eligible),
        blocked=recall.blocked,
        next_eligible_at=later,
        cards=[front_of(card, wording.language) for card in recall.eligible[:batch_size]],
    )


def recall_answer(card: Card, wording: Wording) -> views.RecallAnswer:
    language = wording.language
    return views.RecallAnswer(
        wording("recall", "answer"), front_of(card, language), card.back(language)
    )


def recall_result(recall: Recall, projection: Projection) -> views.RecallResult:
    prompt, wording = recall_prompt(recall, 1, projection), projection.wording
    if prompt.status == "ready":
        prompt = prompt._replace(instruction=wording("recall", "go_on"))
    words = f"{wording('recall', 'saved')} {prompt.instruction}"
    return views.RecallResult(words, recall.goal.id if recall.is_complete else None, prompt)


def evaluation(exam: Exam, script: Script | None, wording: Wording) -> views.Evaluation:
    language = wording.language
    return views.Evaluation(
        instruction=wording("exam", "grade"),
        solution=with_chat_math(exam.solution(language)),
        max_points=exam.max_points,
        passing_points=exam.passing_points,
        steps=[
            views.RubricStep(step.id, step.points, with_chat_math(step.description(language)))
            for step in exam.steps
        ],
        hand_in=_hand_in(script) if script else None,
    )


def about(hand_in: views.HandIn | None, wording: Wording) -> list[str]:
    """What a chat must know of a hand-in before it grades."""
    if hand_in is None:
        return []
    return [wording("hand_in", "grade_paper" if hand_in.answer is None else "grade_answer")]


def with_answer_inside(view: views.Evaluation, wording: Wording) -> views.Evaluation:
    """For contracts without a field for it. The mark is made after the answer, so none holds it."""
    if (hand_in := view.hand_in) is None:
        return view
    words = f"{view.instruction} {wording('hand_in', 'after_a_miss')}"  # They cannot save a miss.
    if hand_in.answer is not None:
        mark = f"==== {hand_in.attempt_id} ===="
        values = {"mark": mark, "answer": hand_in.answer, "grading": words}
        return view._replace(instruction=wording("hand_in", "grade_inside", **values))
    return view._replace(instruction=" ".join([*about(hand_in, wording), words]))


def _hand_in(script: Script) -> views.HandIn:
    made = script.hand_in
    receipt_at = made.handed_in_at if made.has_receipt else None
    return views.HandIn(made.attempt_id, receipt_at, script.answer)


def front_of(card: Card, language: str) -> views.RecallCard:
    return views.RecallCard(card.id, card.front(language), card.category(language) or None)
