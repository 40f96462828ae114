"""Personalization: the questions that are answered, the one that is open, and its options.

It reads only the flow and the landscapes' filters, never the goal graph (rules 11, 12).
"""

import hashlib
import json
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Choice
from skillpilot.curriculum.questions import Effect, Question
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
class AnswerOption:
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

    @classmethod
    def of(cls, chosen: Iterable[tuple[Question, Choice]]) -> "Selection":
        by_effect: dict[Effect, list[tuple[Question, str]]] = {effect: [] for effect in Effect}
        for question, choice in chosen:
            by_effect[question.effect].append((question, choice.value))
        # A landscape's filters are one dimension, so the last answer about it wins.
        filters = {question.landscape_id: value for question, value in by_effect[Effect.FILTER]}
        return cls(
            frozenset(value for _, value in by_effect[Effect.LANDSCAPE]),
            frozenset(filters.items()),
            frozenset((q.scope_key, value) for q, value in by_effect[Effect.SCOPE_VALUE]),
        )


@dataclass(frozen=True, eq=False)
class Personalization:
    curriculum: Curriculum
    steps: tuple[Step, ...]
    unasked: tuple[Answer, ...]
    """Answers to questions that the files lack today, kept for when they are back."""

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
        return Selection.of((step.question, each) for step in self.steps for each in step.chosen)

    @property
    def answers(self) -> tuple[Answer, ...]:
        """The answers in the form in which they are stored."""
        return (*(step.answer for step in self.steps if step.is_answered), *self.unasked)

    def with_answers(self, answers: Iterable[Answer]) -> "Personalization":
        """Drops those that depended on an answer which is gone."""
        return personalization_of(self.curriculum, (*answers, *self.unasked))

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

    def current_options(self) -> list[AnswerOption]:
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

    def filter_options(self, landscape_ids: Set[str]) -> list[AnswerOption]:
        return [option for step in self.free_steps(landscape_ids) for option in self._choices(step)]

    def reopen_options(self) -> Iterator[AnswerOption]:
        return (
            self._option(OptionAction.REOPEN_GROUP, step) for step in self.steps if step.is_answered
        )

    def after(self, option: AnswerOption) -> "Personalization":
        steps = (_moved(step, option) if step is option.step else step for step in self.steps)
        return self.with_answers(step.answer for step in steps)

    def _choices(self, step: Step) -> list[AnswerOption]:
        unchosen = (choice for choice in step.question.choices if choice not in step.chosen)
        return [self._option(OptionAction.CHOOSE, step, choice) for choice in unchosen]

    def _option(
        self, action: OptionAction, step: Step, choice: Choice | None = None
    ) -> AnswerOption:
        question = step.question
        identity = [self.curriculum.id, question.group_id, question.landscape_id, action]
        digest = hashlib.sha256(json.dumps([*identity, choice and choice.value]).encode())
        return AnswerOption(f"po_{digest.hexdigest()[:20]}", action, step, choice)


def personalization_of(curriculum: Curriculum, answers: tuple[Answer, ...]) -> Personalization:
    stored = {(answer.group_id, answer.landscape_id): answer for answer in answers}
    selected: set[tuple[str | None, str]] = set()
    steps = []
    for question in curriculum.flow.questions if curriculum.flow else _free_filters(curriculum):
        answer = stored.pop((question.group_id, question.landscape_id), None)
        if question.follows is None or (question.follows, question.landscape_id) in selected:
            steps.append(step := _fitted(question, answer))
            selected.update((question.group_id, choice.value) for choice in step.chosen)
    return Personalization(curriculum, tuple(steps), tuple(stored.values()))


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


def _moved(step: Step, option: AnswerOption) -> Step:
    if option.choice:
        kept = step.chosen if step.question.maximum > 1 else ()
        return replace(step, chosen=(*kept, option.choice))
    if option.action is OptionAction.COMPLETE_GROUP:
        return replace(step, completed=True)
    return Step(step.question)
