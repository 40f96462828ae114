"""The choices that a learner is offered, with their labels."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from skillpilot.coach.chat import views
from skillpilot.coach.chat.views import (
    PRACTICE,
    VERIFY,
    CurriculumView,
    Decision,
    GoalBrief,
    OpenQuestion,
    Option,
    OptionKind,
)
from skillpilot.coach.texts.markup import one_line
from skillpilot.coach.texts.namesakes import told_apart
from skillpilot.coach.texts.wording import Wording
from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Choice, Goal, GoalKind
from skillpilot.curriculum.questions import Question
from skillpilot.curriculum.text import Text
from skillpilot.learning.course.scope import outline
from skillpilot.learning.setup.personalization import (
    AnswerOption,
    OptionAction,
    Personalization,
    Step,
)
from skillpilot.learning.standing import Standing

_DESCRIPTION_LENGTH = 320
_TITLE_LENGTH = 200
_HINT_LENGTH = 80
_ACTIONS: dict[OptionAction, views.OptionAction] = {
    OptionAction.COMPLETE_GROUP: "COMPLETE_GROUP",
    OptionAction.REOPEN_GROUP: "REOPEN_GROUP",
}


@dataclass(frozen=True)
class Options:
    wording: Wording
    _goal_options: dict[tuple[OptionKind, Goal], Option] = field(default_factory=dict)
    _shared_titles: dict[Curriculum, set[str]] = field(default_factory=dict)

    def goal_brief(self, standing: Standing, goal_id: str) -> GoalBrief:
        goal, is_topic = standing.curriculum.goals[goal_id], standing.course.is_topic(goal_id)
        title, description = self._say(goal.title), self.brief(goal.description)
        return GoalBrief(goal_id, title, description, goal.kind, is_topic)

    def curricula(self, curricula: Iterable[CurriculumView]) -> list[Option]:
        return _distinct([self._for_curriculum(each) for each in curricula])

    def personalization(self, options: Iterable[AnswerOption]) -> list[Option]:
        return [
            Option(
                OptionKind.PERSONALIZATION,
                option.id,
                self._answer_label(option),
                action=_ACTIONS.get(option.action),
            )
            for option in options
        ]

    def scopes(self, standing: Standing) -> list[Option]:
        goals = [standing.curriculum.goals[id_] for id_ in standing.next_scopes()]
        return self.goals(standing, goals, OptionKind.SCOPE)

    def topics(self, standing: Standing) -> list[Option]:
        goals = standing.curriculum.goals

        def label(id_: str, parent: str | None) -> str:
            title = self._say(goals[id_].title)
            if parent is None:
                return title
            return self.wording(
                "option", "topic", title=title, parent=self._say(goals[parent].title)
            )

        topics = (
            outline(standing.course, standing.scope) if standing.personalization.is_complete else []
        )
        labels = self._apart(
            standing, [goals[id_] for id_, _ in topics], [label(*t) for t in topics]
        )
        ids = (id_ for id_, _ in topics)
        return [
            Option(OptionKind.SCOPE, i, each, goal_id=i)
            for i, each in zip(ids, labels, strict=True)
        ]

    def goals(
        self, standing: Standing, goals: Sequence[Goal], kind: OptionKind = OptionKind.GOAL
    ) -> list[Option]:
        options = [self._for_goal(kind, goal) for goal in goals]
        titles = [self._as_deck(standing, goal) or self._title(goal) for goal in goals]
        labels = self._apart(standing, goals, titles)
        return [
            option if label == option.label else option._replace(label=label)
            for option, label in zip(options, labels, strict=True)
        ]

    def named(self, standing: Standing, goal_ids: Iterable[str]) -> list[views.NamedGoal]:
        """These names come without a description, so a shared title gets the start of its own."""
        curriculum = standing.curriculum
        goals = [curriculum.goals[id_] for id_ in goal_ids]
        if goals and curriculum not in self._shared_titles:
            titles = Counter(self._title(goal) for goal in curriculum.goals.values())
            self._shared_titles[curriculum] = {title for title, n in titles.items() if n > 1}

        def name(goal: Goal) -> str:
            title = self._title(goal)
            hint = self._hint(goal) if title in self._shared_titles[curriculum] else ""
            return self._as_deck(standing, goal) or (f"{title}: {hint}" if hint else title)

        names = self._apart(standing, goals, list(map(name, goals)))
        return [views.NamedGoal(goal.id, each) for goal, each in zip(goals, names, strict=True)]

    def memory_modes(self, goal_id: str) -> list[Option]:
        modes: dict[str, views.OptionAction] = {
            PRACTICE: "openCockpitPractice",
            VERIFY: "startVerifiedRecall",
        }
        return [
            Option(
                OptionKind.MEMORY_MODE,
                mode,
                self.wording("option", mode),
                self.wording("option", f"{mode}_description"),
                goal_id,
                action,
            )
            for mode, action in modes.items()
        ]

    def decision(self, personalization: Personalization) -> Decision | None:
        if personalization.current is None:
            return None
        question = personalization.current.question
        return Decision(
            stage_label=self._say(question.stage_label),
            group_label=self._say(question.label),
            group_instance=self._say(question.subject or personalization.curriculum.root.title),
            minimum=question.minimum,
            maximum=question.maximum,
            selected=len(personalization.current.chosen),
        )

    def open_questions(self, personalization: Personalization) -> list[OpenQuestion]:
        return [self.question(each) for each in personalization.open_questions()]

    def question(self, question: Question) -> OpenQuestion:
        return OpenQuestion(
            topic=self._say(question.stage_label),
            question=self._about(question, question.label),
            optional=question.minimum == 0,
            answers={choice.value: self._say(choice.label) for choice in question.choices},
        )

    def changeable(self, personalization: Personalization) -> list[OpenQuestion]:
        is_free = personalization.curriculum.flow is None
        steps = (step for step in personalization.steps if step.is_done or is_free)
        questions = {step: self.question(step.question) for step in steps}
        for option in personalization.reopen_options():
            if option.step in questions:
                questions[option.step].answers[option.id] = self._answer_label(option)
        return list(questions.values())

    def chosen(self, step: Step) -> list[str]:
        return [self._choice_label(step.question, choice) for choice in step.chosen]

    def brief(self, text: Text) -> str | None:
        return one_line(self._say(text), _DESCRIPTION_LENGTH) or None

    def _for_curriculum(self, view: CurriculumView) -> Option:
        whose = "own_course" if view.is_learners else "own_material"
        own = self.wording("option", whose) if view.is_own else None
        by_model = self.wording("option", "model_written") if view.is_model_written else None
        guided = self.wording("option", "guided") if view.is_guided else None
        description = " ".join(filter(None, (own, by_model, guided, view.description))) or None
        return Option(OptionKind.CURRICULUM, view.id, view.title, description)

    def _for_goal(self, kind: OptionKind, goal: Goal) -> Option:
        if (kind, goal) not in self._goal_options:
            label, description = self._title(goal), self.brief(goal.description)
            self._goal_options[kind, goal] = Option(kind, goal.id, label, description, goal.id)
        return self._goal_options[kind, goal]

    def _as_deck(self, standing: Standing, goal: Goal) -> str | None:
        """A deck that is named after its topic would be taken for that topic."""
        above = standing.course.topics_above(goal.id)[-1:] if goal.kind is GoalKind.MEMORY else ()
        if not above or self._title(goal) != self._title(above[0]):
            return None
        return self.wording("option", "deck", title=self._title(goal))

    def _apart(self, standing: Standing, goals: Sequence[Goal], labels: list[str]) -> list[str]:
        def topics(goal: Goal, depth: int) -> str:
            return " > ".join(map(self._title, standing.course.topics_above(goal.id)[-depth:]))

        by_topic = (lambda goal: topics(goal, 1)), (lambda goal: topics(goal, 2))
        return told_apart(goals, labels, by_topic[0], self._hint, by_topic[1], self._description)

    def _title(self, goal: Goal) -> str:
        return one_line(self._say(goal.title), _TITLE_LENGTH)

    def _hint(self, goal: Goal) -> str:
        return one_line(self._say(goal.description), _HINT_LENGTH)

    def _description(self, goal: Goal) -> str:
        return self.brief(goal.description) or ""

    def _answer_label(self, option: AnswerOption) -> str:
        step = option.step
        if option.choice:
            return self._choice_label(step.question, option.choice)
        if option.action is OptionAction.COMPLETE_GROUP:
            return self.wording("option", "complete_group" if step.chosen else "skip_group")
        answer = ", ".join(self.chosen(step)) or self.wording("option", "no_answer")
        return self.wording(
            "option", "reopen", question=self._say(step.question.label), answer=answer
        )

    def _choice_label(self, question: Question, choice: Choice) -> str:
        return self._about(question, choice.label)

    def _about(self, question: Question, text: Text) -> str:
        return " – ".join(self._say(part) for part in (question.subject, text) if part)

    def _say(self, text: Text) -> str:
        return text(self.wording.language)


def _distinct(options: list[Option]) -> list[Option]:
    labels = [option.label for option in options]
    labels = told_apart(options, labels, lambda o: one_line(o.description or "", _HINT_LENGTH))
    return [option._replace(label=label) for option, label in zip(options, labels, strict=True)]
