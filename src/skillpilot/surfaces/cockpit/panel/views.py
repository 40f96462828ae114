"""What the panel shows. All that it can write to comes with a reference."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from skillpilot.access.references import References
from skillpilot.coach.chat.coaching import CoachingVisit
from skillpilot.coach.chat.views import Option, OptionKind
from skillpilot.coach.cockpit import flashcards
from skillpilot.coach.runtime.exercising import Exercising
from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.model import Goal
from skillpilot.surfaces.cockpit.operations.exams import exam_of
from skillpilot.surfaces.cockpit.views.decks import Decks
from skillpilot.surfaces.cockpit.views.exercises import ExerciseViews
from skillpilot.surfaces.cockpit.views.goals import Goals
from skillpilot.surfaces.cockpit.views.rendering import title_of
from skillpilot.typesetting.plain import with_plain_formulas
from skillpilot_generated.cockpit_v2 import models as m


class Subject(StrEnum):
    """What a reference is about."""

    OPTION = auto()
    CARD = auto()
    RATING = auto()
    EXERCISE = auto()
    EXAM = auto()


@dataclass(frozen=True)
class PanelVisit:
    visit: Visit
    chat: CoachingVisit
    """The same visit as the coach has it, so that the panel offers what the coach offers."""
    references: References
    may_write: bool

    def reply(self, **fields: Any) -> m.Panel:
        return m.Panel(language=self.visit.wording.language, **fields)

    def moment(self, held_id: str | None = None) -> m.Panel:
        if (standing := self.visit.standing_if_any) is None:
            return self.reply(question=self._question())
        detour = standing.detour
        goal = standing.curriculum.goals[detour.goal_id] if detour else standing.active_goal
        shown = self._goal(goal, held_id) if goal else {"question": self._question()}
        progress = Goals(self.visit).count(standing.scope.atomic) if standing.scope else None
        return self.reply(progress=progress, cards_up=self._cards_up() or None, **shown)

    def cards(self, held_id: str | None = None) -> m.Panel:
        dealt = Decks(self.visit).round(None, None, held_id)
        card, last = dealt.card, dealt.last_rating
        return self.reply(
            round=dealt,
            reference=card and self._refer(Subject.CARD, card.goal_id, card.card_id, card.version),
            undo_reference=last and self._refer(Subject.RATING, last.goal_id, last.rating_id),
        )

    def sitting(self, goal_id: str) -> dict[str, Any]:
        """As in the cockpit, an exam can be handed in after the chat has turned to another goal."""
        exam = exam_of(self.visit, goal_id)
        reference = self._refer(Subject.EXAM, goal_id, str(exam.next_number))
        return {"exam": exam, "reference": reference if exam.can_hand_in else None}

    def _goal(self, goal: Goal, held_id: str | None) -> dict[str, Any]:
        goals, language = Goals(self.visit), self.visit.wording.language
        standing = self.visit.standing
        topics, detour = standing.course.topics_above(goal.id), standing.detour
        shown = m.PanelGoal(
            summary=goals.summary(goal.id),
            topic=title_of(topics[-1], language) if topics else None,
            series=goals.summary(detour.topic_id) if detour and detour.topic_id else None,
            picture=goals.picture(goal),
        )
        return {"goal": shown} | (self._task(goal, held_id) if self.may_write else {})

    def _task(self, goal: Goal, held_id: str | None) -> dict[str, Any]:
        if goal.exam:
            return self.sitting(goal.id)
        if not goal.exercises:
            return {}
        lesson = ExerciseViews(self.visit, Exercising(self.visit, goal.id)).next(held_id)
        asked = lesson.exercise
        reference = asked and self._refer(Subject.EXERCISE, goal.id, asked.exercise_id)
        return {"lesson": lesson, "reference": reference}

    def _question(self) -> m.PanelQuestion | None:
        if not (self.may_write and (context := self.chat.context()).options):
            return None
        standing, worded = self.visit.standing_if_any, self.chat.projection.options
        options = list(map(self._option, context.options))
        if standing and (step := standing.personalization.current):
            title, chosen = worded.question(step.question).question, worded.chosen(step)
            return m.PanelQuestion(title=title, chosen=chosen or None, options=options)
        title = self.visit.wording("panel_question", context.phase)
        return m.PanelQuestion(title=title, options=options)

    def _option(self, option: Option) -> m.PanelOption:
        """Any write outdates its reference, so a choice is made only in the state that was seen."""
        is_described = option.description and option.kind is not OptionKind.SCOPE
        version = str(self.visit.learner.version)
        return m.PanelOption(
            id=option.id,
            label=with_plain_formulas(option.label),
            description=with_plain_formulas(option.description or "") if is_described else None,
            ends_question=option.action == "COMPLETE_GROUP" or None,
            reference=self._refer(Subject.OPTION, version, option.kind, option.id),
        )

    def _cards_up(self) -> int:
        if not (self.may_write and self.visit.standing.scope):
            return 0
        portion = flashcards.rounds(self.visit).of_the_day.portion()
        return len(portion.due) + len(portion.new)

    def _refer(self, subject: Subject, *ids: str | None) -> str:
        curriculum_id = self.visit.learner.curriculum_id
        return self.references.issue(*(each or "" for each in (curriculum_id, subject, *ids)))
