"""Outlines and kept cards, in the shapes of the MCP contract."""

from collections.abc import Sequence

from skillpilot.coach.chat.coaching import CoachingVisit
from skillpilot.coach.chat.views import Outline, OutlineExercise, OutlineGoal, OutlineTopic
from skillpilot_generated.mcp_v1 import models as m
from skillpilot_generated.mcp_v1.policy import POLICY


def set_curriculum(visit: CoachingVisit, arguments: m.SetSkillpilotCurriculumInput) -> str | None:
    """Gives the news that the result begins with."""
    own, id_, outline = visit.own_courses, arguments.curriculum_id, arguments.outline
    own.require_one_thing(arguments.cards, outline or id_)
    if arguments.cards:
        return own.keep(_sides(arguments.cards))
    if outline is None:
        visit.set_curriculum(id_ or "")
        own.skip_needless_choice()
        return None
    saved_id, removed = own.save(written := _outline(outline), id_)
    visit.set_curriculum(saved_id)
    news = own.settle_in(removed, outline.due_date, is_new=not id_)
    return f"{news} {own.remark_on(written)}".strip()


def with_the_plan_agreed(context: m.Context, visit: CoachingVisit) -> m.Context:
    """Whoever has just agreed to a course's plan is not asked where to begin."""
    usual, start = visit.wording("instruction", "choosing_goal"), visit.wording("own", "begin")
    return context.model_copy(update={"instruction": context.instruction.replace(usual, start)})


def with_news(context: m.Context, news: str | None) -> m.Context:
    return context.model_copy(update={"instruction": f"{news or ''} {context.instruction}".strip()})


def with_offer_to_write(context: m.Context, visit: CoachingVisit) -> m.Context:
    """Without a curriculum, the next call may be an outline."""
    if context.curriculum or not (rules := writing_policy(visit)):
        return context
    say = visit.wording
    usual, offer = say("instruction", "choosing_curriculum"), say("own", "choose_or_write")
    instruction = context.instruction.replace(usual, offer)
    changes = {"policies": [*context.policies, *rules], "instruction": instruction}
    return context.model_copy(update=changes)


def read_back(visit: CoachingVisit, topic: str | None) -> m.Navigation:
    outline, instruction = visit.own_courses.read_back(topic)
    return m.Navigation(
        communication_locale=visit.wording.language,
        target="outline",
        required_action=visit.context().required_action.value,
        options=[],
        outline=_saved(outline) if outline else None,
        policies=None if topic else writing_policy(visit) or None,
        instruction=instruction,
    )


def writing_policy(visit: CoachingVisit) -> list[str]:
    """It is long, so only the results after which a chat may write a course have it."""
    policy = POLICY[visit.wording.language]
    rules = policy["writing_course"] if visit.own_courses.are_allowed else []
    return [rule for rule in rules if rule not in policy["always"]]


def _sides(cards: Sequence[m.NewCard] | None) -> tuple[tuple[str, str], ...]:
    return tuple((card.front, card.back) for card in cards or ())


def _outline(sent: m.Outline) -> Outline:
    return Outline(sent.title or "", tuple(map(_topic, sent.topics)))


def _topic(sent: m.OutlineTopic) -> OutlineTopic:
    goals = None if sent.goals is None else tuple(map(_goal, sent.goals))
    return OutlineTopic(sent.title, goals, _sides(sent.cards), sent.was or "")


def _goal(sent: m.OutlineGoal) -> OutlineGoal:
    return OutlineGoal(
        title=sent.title,
        description=sent.description or "",
        requires=tuple(sent.requires or ()),
        notes=sent.teaching_notes or "",
        was=sent.was or "",
        exercises=tuple(map(_exercise, sent.exercises or ())),
    )


def _exercise(sent: m.OutlineExercise) -> OutlineExercise:
    choices, accept = tuple(sent.choices or ()), tuple(sent.accept or ())
    return OutlineExercise(sent.prompt, sent.answer, choices, accept, sent.solution or "")


def _saved(outline: Outline) -> m.SavedOutline:
    topics = [
        m.SavedTopic(title=title, goals=None if goals is None else list(map(_saved_goal, goals)))
        for title, goals, *_ in outline.topics
    ]
    return m.SavedOutline(title=outline.title, topics=topics)


def _saved_goal(goal: OutlineGoal) -> m.SavedGoal:
    return m.SavedGoal(
        title=goal.title,
        description=goal.description or None,
        requires=list(goal.requires) or None,
        teaching_notes=goal.notes or None,
    )
