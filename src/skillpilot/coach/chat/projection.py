"""Turns a standing into the context and the navigation that every surface shows."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, tzinfo

from skillpilot.coach.chat import exams, views
from skillpilot.coach.chat.active_goal import describe_active_goal
from skillpilot.coach.chat.options import Options
from skillpilot.coach.chat.views import Ability, RequiredAction
from skillpilot.coach.texts.curricula import describe
from skillpilot.coach.texts.markup import first_few
from skillpilot.coach.texts.wording import Wording
from skillpilot.curriculum.model import Goal
from skillpilot.learning.exams.hand_ins import lacks_receipt
from skillpilot.learning.setup.options import answer_options, can_personalize
from skillpilot.learning.standing import Phase, Standing

_MAX_NAMED = 30
_REQUIRED = {
    Phase.FLOW_INVALID: RequiredAction.SET_PERSONALIZATION,
    Phase.PERSONALIZING: RequiredAction.SET_PERSONALIZATION,
    Phase.MEMORIZING: RequiredAction.CHOOSE_MEMORY_MODE,
    Phase.SITTING_EXAM: RequiredAction.TEACH_ACTIVE_GOAL,
    Phase.LEARNING: RequiredAction.TEACH_ACTIVE_GOAL,
}
_REQUIRED_BY_OPTION = {
    views.OptionKind.CURRICULUM: RequiredAction.SET_CURRICULUM,
    views.OptionKind.PERSONALIZATION: RequiredAction.SET_PERSONALIZATION,
    views.OptionKind.SCOPE: RequiredAction.SET_SCOPE,
    views.OptionKind.GOAL: RequiredAction.SET_ACTIVE_GOAL,
}
_MODES: dict[Phase, views.InteractionMode] = {
    Phase.CURRICULUM_COMPLETE: "complete",
    Phase.SITTING_EXAM: "exam",
    Phase.FLOW_INVALID: "selection",
}

OnOffer = Callable[[], list[views.CurriculumView]]
"""Gives the curricula that this learner can choose. It takes a query, so it is called lazily."""


@dataclass(frozen=True)
class Projection:
    wording: Wording
    base_url: str
    zone: tzinfo
    options: Options
    """All learners of an edition share them, whatever their time zone."""

    def context(self, standing: Standing, on_offer: OnOffer) -> views.Context:
        phase, listed = standing.phase, standing.listed_frontier()
        goals = self.options.goals(standing, listed)
        options = goals if phase is Phase.CHOOSING_GOAL else self._options(standing, on_offer)
        established = self._established(standing)
        questions = self.options.open_questions(standing.personalization)
        facts = self._facts(standing, questions)
        return views.Context(
            phase=phase,
            required_action=_required_action(phase, options),
            interaction_mode=_MODES.get(phase, "selection" if options else "chat"),
            summary=f"{established} {self.wording('summary', phase, **facts)}",
            instruction=self._instruction(standing, facts),
            abilities=_abilities(standing),
            options=options,
            decision=self.options.decision(standing.personalization),
            curriculum=describe(standing.curriculum, self.wording.language),
            established=established,
            open_questions=questions,
            active_goal=self.active_goal(standing, standing.active_goal),
            frontier=[
                views.FrontierGoal(g.id, o.label, g.kind)
                for g, o in zip(listed, goals, strict=True)
            ],
            frontier_omitted=len(standing.frontier) - len(listed),
            return_at=standing.return_at,
            progress=standing.progress,
            scope_progress=standing.scope_progress,
            curriculum_complete=phase is Phase.CURRICULUM_COMPLETE,
        )

    def navigation(
        self,
        standing: Standing | None,
        target: views.Target,
        context: views.Context,
        on_offer: OnOffer,
    ) -> views.Navigation:
        options = self._navigation_options(standing, target, on_offer)
        instruction = self.wording("navigation", target)
        if not options:
            instruction = f"{self.wording('navigation', 'nothing')} {context.instruction}"
        decision = context.decision if target == "personalization" else None
        return views.Navigation(target, context.required_action, decision, options, instruction)

    def active_goal(self, standing: Standing, goal: Goal | None) -> views.ActiveGoal | None:
        return describe_active_goal(standing, goal, self.options, self.base_url) if goal else None

    def setup(self, standing: Standing | None) -> views.Setup:
        if standing is None:
            return views.Setup()
        return views.Setup(
            sorted({id_ for _, id_ in standing.personalization.selection.filters}),
            standing.scope.entries if standing.scope else (),
            self.options.changeable(standing.personalization),
        )

    def local_time(self, instant: datetime) -> str:
        return self.wording.time(instant.astimezone(self.zone))

    def without_curriculum(self, on_offer: OnOffer, *, has_lost_material: bool) -> views.Context:
        key = "material_closed" if has_lost_material else "choosing_curriculum"
        return views.Context(
            phase="choosing_curriculum",
            required_action=RequiredAction.SET_CURRICULUM,
            interaction_mode="selection",
            summary=self.wording("summary", key),
            instruction=self.wording("instruction", key),
            abilities=frozenset({Ability.SET_CURRICULUM}),
            options=self.options.curricula(on_offer()),
        )

    def _instruction(self, standing: Standing, facts: dict[str, object]) -> str:
        usual = self.wording("instruction", standing.phase, **facts)
        step = exams.instruction(standing, self.wording) or usual
        return " ".join([step, *exams.notes(standing, self.wording)])

    def _options(self, standing: Standing, on_offer: OnOffer) -> list[views.Option]:
        match standing.phase:
            case Phase.PERSONALIZING:
                return self.options.personalization(standing.personalization.current_options())
            case Phase.NOTHING_VISIBLE:
                others = (each for each in on_offer() if each.id != standing.curriculum.id)
                reopening = self.options.personalization(answer_options(standing))
                return [*reopening, *self.options.curricula(others)]
            case Phase.CHOOSING_SCOPE | Phase.SCOPE_COMPLETE | Phase.WAITING:
                return self.options.scopes(standing)
            case Phase.MEMORIZING if standing.active_goal:
                return self.options.memory_modes(standing.active_goal.id)
            case _:
                return []

    def _navigation_options(
        self, standing: Standing | None, target: views.Target, on_offer: OnOffer
    ) -> list[views.Option]:
        if target == "curriculum":
            return self.options.curricula(on_offer())
        if standing is None:
            return []
        if target == "personalization":
            return self.options.personalization(answer_options(standing))
        if target == "scope":
            return self.options.topics(standing)
        return self.options.goals(standing, standing.listed_frontier())

    def _established(self, standing: Standing) -> str:
        language, goals = self.wording.language, standing.curriculum.goals
        entries = standing.scope.entries if standing.scope else ()
        settled = {
            "curriculum": [standing.curriculum.root.title(language)],
            "chosen": [
                label
                for step in standing.personalization.steps
                for label in self.options.chosen(step)
            ],
            "scope": [goals[id_].title(language) for id_ in entries],
        }
        return " ".join(
            self.wording("established", key, names=first_few(names, _MAX_NAMED))
            for key, names in settled.items()
            if names
        )

    def _facts(self, standing: Standing, questions: list[views.OpenQuestion]) -> dict[str, object]:
        """The values that the summary and the instruction of any phase may use."""
        goal, flow, later = standing.active_goal, standing.curriculum.flow, standing.return_at
        count = standing.scope_progress or standing.progress
        fault = flow.faults[0] if flow and flow.faults else None
        return {
            "goal": self.wording.titles([goal] if goal else []),
            "mastered": count.mastered,
            "total": count.total,
            "questions": " ".join(each.question for each in questions),
            "time": self.local_time(later) if later else "",
            "cause": f"{fault.message} ({fault.pointer})" if fault else "",
        }


def _required_action(phase: Phase, options: list[views.Option]) -> RequiredAction:
    if phase in _REQUIRED:
        return _REQUIRED[phase]
    return _REQUIRED_BY_OPTION[options[0].kind] if options else RequiredAction.NOTHING


def _abilities(standing: Standing) -> frozenset[Ability]:
    phase, goal = standing.phase, standing.active_goal
    may_grade = phase is Phase.SITTING_EXAM and goal and not lacks_receipt(standing, goal.id)
    possible = {
        Ability.SET_CURRICULUM: True,
        Ability.PERSONALIZE: can_personalize(standing),
        Ability.SET_SCOPE: standing.personalization.is_complete and standing.course.atomic,
        Ability.ACTIVATE: standing.active_goal or standing.frontier,
        Ability.MASTER: phase is Phase.LEARNING or may_grade,
        Ability.RECALL: phase is Phase.MEMORIZING,
        Ability.EVALUATE: may_grade,
    }
    return frozenset(ability for ability, holds in possible.items() if holds)
