"""The personalizations in which a curriculum is searched for circles.

What a learner sees depends on their answers, and the combinations of answers grow exponentially.
So all the instances of a group are answered alike (everyone's first filter, everyone's second),
and groups are fully combined only while that stays cheap. Every choice is made at least once.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.model import Choice
from skillpilot.curriculum.questions import Effect, Question
from skillpilot.learning.setup.personalization import Selection, personalization_of

MAX_COMBINATIONS = 16

Answers = tuple[tuple[Question, Choice], ...]


@dataclass(frozen=True)
class Variant:
    selecting: Answers
    answers: Answers
    """These choose filters and scope values, while `selecting` chooses landscapes."""

    @property
    def landscapes(self) -> tuple[Choice, ...]:
        return tuple(choice for _, choice in self.selecting)

    @property
    def selection(self) -> Selection:
        return Selection.of([*self.selecting, *self.answers])

    @property
    def label(self) -> str:
        names = [choice.label.base for choice in self.landscapes]
        names = ["all landscapes"] if len(names) > 1 else names
        return ", ".join(dict.fromkeys([*names, *(c.label.base for _, c in self.answers)]))

    def only(self, landscape: Choice) -> "Variant":
        """The same answers, from a learner who has selected just this landscape."""
        asked = (
            (question, choice)
            for question, choice in self.answers
            if question.follows is None or question.landscape_id == landscape.value
        )
        return Variant(tuple(each for each in self.selecting if each[1] == landscape), tuple(asked))


def widest_variants(curriculum: Curriculum) -> Iterator[Variant]:
    """The variants that select every landscape on offer, and none if the flow allows that."""
    questions = _questions(curriculum)
    selecting = [each for each in questions if each.effect is Effect.LANDSCAPE]
    others = [each for each in questions if each.effect is not Effect.LANDSCAPE]
    offered = tuple({choice: (q, choice) for q in selecting for choice in q.choices}.values())
    if offered:
        yield from (Variant(offered, answers) for answers in _combinations(others))
    if not any(each.minimum for each in selecting):
        independent = [each for each in others if each.follows is None]
        yield from (Variant((), answers) for answers in _combinations(independent))


def most_landscapes(curriculum: Curriculum) -> int:
    """How many landscapes one learner can select."""
    return sum(each.maximum for each in _questions(curriculum) if each.effect is Effect.LANDSCAPE)


def _questions(curriculum: Curriculum) -> list[Question]:
    free = (step.question for step in personalization_of(curriculum, ()).steps)
    questions = curriculum.flow.questions if curriculum.flow else free
    return [each for each in questions if each.maximum and each.choices]


def _combinations(questions: Sequence[Question]) -> Iterator[Answers]:
    groups: dict[str, list[Question]] = {}
    for question in questions:
        groups.setdefault(question.group_id, []).append(question)
    ways = [_ways_to_answer(instances) for instances in groups.values()]
    if math.prod(map(len, ways)) <= MAX_COMBINATIONS:
        combined = list(product(*ways))
    else:
        turns = range(max(map(len, ways)))
        combined = [tuple(each[turn % len(each)] for each in ways) for turn in turns]
    return (tuple(answer for answers in each for answer in answers) for each in combined)


def _ways_to_answer(instances: Sequence[Question]) -> list[Answers]:
    turns = range(max(len(each.choices) for each in instances))
    ways = [tuple((q, q.choices[turn % len(q.choices)]) for q in instances) for turn in turns]
    return ways if instances[0].minimum else [(), *ways]
