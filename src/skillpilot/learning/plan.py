"""Personalization: the questions that are answered, the one that is open, and its options.

The plan reads only the flow and the landscapes' filters, never the goal graph (rules 11, 12).
"""

import hashlib
import json
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache

from skillpilot.curriculum.flow import Effect, Question
from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Choice
from skillpilot.curriculum.text import Text
from skillpilot.learning.state import Answer


class OptionAction(StrEnum):
    CHOOSE = "CHOOSE"
    COMPLETE_GROUP = "COMPLETE_GROUP"
    REOPEN_GROUP = "REOPEN_GROUP"


@dataclass(frozen=True, slots=True)
class Step:
    """A question with the part of its stored answer that still fits."""

    question: Question
    chosen: tuple[Choice, ...] = ()
    completed: bool = False

    @property
    def is_answered(self) -> bool:
        return bool(self.chosen) or self.completed

    @property
    def is_done(self) -> bool:
        return self.completed or len(self.chosen) == self.question.maximum

    @property
    def answer(self) -> Answer:
        values = tuple(choice.value for choice in self.chosen)
        return Answer(self.question.group_id, self.question.landscape_id, values, self.completed)


@dataclass(frozen=True, slots=True)
class PlanOption:
    id: str
    action: OptionAction
    step: Step
    choice: Choice | None


@dataclass(frozen=True, slots=True)
class Selection:
    """What the answers come to. Learners with the same selection see the same goals."""

    landscapes: frozenset[str] = frozenset()
    filters: frozenset[tuple[str, str]] = frozenset()
    """Landscape id and filter id."""
    scope_values: frozenset[tuple[str, str]] = frozenset()
    """Scope key and value."""


@dataclass(frozen=True, eq=False)
class Plan:
    curriculum: Curriculum
    steps: tuple[Step, ...]

    @property
    def is_invalid(self) -> bool:
        return bool(self.curriculum.flow and self.curriculum.flow.faults)

    @property
    def is_complete(self) -> bool:
        return not self.is_invalid and self.current is None

    @cached_property
    def current(self) -> Step | None:
        """The first open question. Without a flow nothing is required."""
        if self.curriculum.flow is None:
            return None
        return next((step for step in self.steps if not step.is_done), None)

    @cached_property
    def selection(self) -> Selection:
        def chosen(effect: Effect) -> list[tuple[Question, str]]:
            steps = (step for step in self.steps if step.question.effect is effect)
            return [(step.question, choice.value) for step in steps for choice in step.chosen]

        # A landscape's filters are one dimension, so the last answer about it wins.
        filters = {question.landscape_id: value for question, value in chosen(Effect.FILTER)}
        return Selection(
            frozenset(value for _, value in chosen(Effect.LANDSCAPE)),
            frozenset(filters.items()),
            frozenset(
                (question.scope_key, value) for question, value in chosen(Effect.SCOPE_VALUE)
            ),
        )

    def open_questions(self) -> list[Question]:
        """What is or may still be asked. A question that depends on an open one appears once."""
        if self.curriculum.flow is None:
            return []
        pending = {step.question for step in self.steps if not step.is_done}
        open_groups = {question.group_id for question in pending}
        variants: dict[Question, set[tuple[Choice, ...]]] = {}
        for each in self.curriculum.flow.questions:
            if each.follows in open_groups:
                general = replace(each, landscape_id="", subject=None, choices=())
                variants.setdefault(general, set()).add(each.choices)
            elif each in pending:
                variants[each] = {each.choices}
        return [
            replace(each, choices=choices.pop() if len(choices) == 1 else ())
            for each, choices in variants.items()
        ]

    def current_options(self) -> list[PlanOption]:
        if (step := self.current) is None:
            return []
        options = self._choices(step)
        if len(step.chosen) >= step.question.minimum:
            options.append(self._option(OptionAction.COMPLETE_GROUP, step))
        return options

    def free_steps(self, landscape_ids: Set[str]) -> Iterator[Step]:
        """Without a flow, the filters of these landscapes are on offer at any time."""
        steps = () if self.curriculum.flow else self.steps
        return (step for step in steps if step.question.landscape_id in landscape_ids)

    def filter_options(self, landscape_ids: Set[str]) -> list[PlanOption]:
        return [option for step in self.free_steps(landscape_ids) for option in self._choices(step)]

    def reopen_options(self) -> Iterator[PlanOption]:
        return (
            self._option(OptionAction.REOPEN_GROUP, step) for step in self.steps if step.is_answered
        )

    def answers_after(self, option: PlanOption) -> tuple[Answer, ...]:
        steps = (_moved(step, option) if step is option.step else step for step in self.steps)
        # Planning again drops the answers that depended on a reopened one.
        after = plan_for(self.curriculum, tuple(step.answer for step in steps))
        return tuple(step.answer for step in after.steps if step.is_answered)

    def _choices(self, step: Step) -> list[PlanOption]:
        unchosen = (choice for choice in step.question.choices if choice not in step.chosen)
        return [self._option(OptionAction.CHOOSE, step, choice) for choice in unchosen]

    def _option(self, action: OptionAction, step: Step, choice: Choice | None = None) -> PlanOption:
        question = step.question
        identity = [self.curriculum.id, question.group_id, question.landscape_id, action]
        digest = hashlib.sha256(json.dumps([*identity, choice and choice.value]).encode())
        return PlanOption(f"po_{digest.hexdigest()[:20]}", action, step, choice)


@lru_cache(maxsize=2048)
def plan_for(curriculum: Curriculum, answers: tuple[Answer, ...]) -> Plan:
    stored = {(answer.group_id, answer.landscape_id): answer for answer in answers}
    selected: set[tuple[str | None, str]] = set()
    steps = []
    for question in curriculum.flow.questions if curriculum.flow else _free_filters(curriculum):
        if question.follows is None or (question.follows, question.landscape_id) in selected:
            step = _fitted(question, stored.get((question.group_id, question.landscape_id)))
            selected.update((question.group_id, choice.value) for choice in step.chosen)
            steps.append(step)
    return Plan(curriculum, tuple(steps))


def _free_filters(curriculum: Curriculum) -> Iterator[Question]:
    for landscape in curriculum.landscapes.values():
        if landscape.filters:
            yield Question(
                group_id="",
                stage_label=Text(""),
                label=landscape.label,
                minimum=0,
                maximum=1,
                choices=landscape.filters,
                landscape_id=landscape.id,
                subject=landscape.label,
            )


def _fitted(question: Question, answer: Answer | None) -> Step:
    """The files may have changed since the answer: what no longer fits is asked again."""
    if answer is None:
        return Step(question)
    spelling = str if question.effect is Effect.LANDSCAPE else str.casefold
    offered = {spelling(choice.value): choice for choice in question.choices}
    values = dict.fromkeys(map(spelling, answer.values))
    chosen = tuple(offered[value] for value in values if value in offered)
    if len(chosen) > question.maximum:
        return Step(question)
    is_whole = len(chosen) == len(values) and len(chosen) >= question.minimum
    return Step(question, chosen, answer.completed and is_whole)


def _moved(step: Step, option: PlanOption) -> Step:
    if option.choice:
        kept = step.chosen if step.question.maximum > 1 else ()
        return replace(step, chosen=(*kept, option.choice))
    if option.action is OptionAction.COMPLETE_GROUP:
        return replace(step, completed=True)
    return Step(step.question)
