"""Finds the faults that a single entry, card or exercise has, whichever file it came from."""

from dataclasses import replace

from skillpilot.importing.draft import (
    Card,
    Entry,
    Exam,
    Exercise,
    Origin,
)
from skillpilot.importing.limits import LONGEST_ID, Limits
from skillpilot.importing.names import tidy, tidy_line
from skillpilot.importing.notices import Notices
from skillpilot.importing.tree.exercises import settled
from skillpilot.importing.tree.nodes import Node

_MAX_POINTS = 1_000_000


class Checks:
    def __init__(self, notices: Notices, limits: Limits) -> None:
        self._notices, self._limits = notices, limits
        self._known_cards: dict[tuple[Node, str, str], Card] = {}
        self._cards = self._exercises = 0

    def is_sound(self, entry: Entry) -> bool:
        fault, origin, limits = self._notices.fault, entry.origin, self._limits
        if not entry.title:
            fault("build.no_title", origin)
            return False
        if max(map(len, [entry.title, entry.code, *entry.path])) > limits.title_length:
            fault("build.long_title", origin, most=limits.title_length)
            return False
        if len(entry.id) > LONGEST_ID:
            fault("build.long_id", origin, most=LONGEST_ID)
        self._check_lengths(origin, entry.description, entry.notes)
        if isinstance(entry, Exam):
            self._check_exam(entry)
        return True

    def add_card(self, deck: Node, given: Card) -> None:
        self._cards += 1
        origin = given.origin
        if self._cards > self._limits.cards:
            raise self._notices.refusal("build.too_many_cards", origin, most=self._limits.cards)
        front, back, category = tidy(given.front), tidy(given.back), tidy_line(given.category)
        card = Card(front, back, origin, given.key, category)
        self._check_lengths(origin, front, back, category)
        identity = (deck, "", card.key) if card.key else (deck, front, back)
        if not (front and back):
            self._notices.fault("build.no_back" if front else "build.no_front", origin)
        elif (first := self._known_cards.setdefault(identity, card)) is card:
            deck.cards.append(card)
        elif (first.front, first.back) == (front, back):
            self._notices.remark("build.same_card", origin, front=front, first=first.origin)
        else:
            self._notices.fault("build.same_card_id", origin, first=first.origin)

    def add_exercise(self, goal: Node, given: Exercise) -> None:
        self._exercises += 1
        origin, most = given.origin, self._limits.exercises
        if self._exercises > most:
            raise self._notices.refusal("exercises.too_many", origin, most=most)
        new = settled(given)
        self._check_lengths(origin, new.prompt, new.answer, new.solution, *new.choices, *new.hints)
        if len(new.id) > LONGEST_ID:
            self._notices.fault("build.long_id", origin, most=LONGEST_ID)
        elif not (new.prompt and new.answer):
            self._notices.fault(f"exercises.no_{'answer' if new.prompt else 'question'}", origin)
        elif (first := goal.exercises.setdefault(new.id, new)) is not new:
            if (first.prompt, first.answer) == (new.prompt, new.answer):
                self._notices.remark("exercises.twice", origin, first=first.origin)
            else:
                self._notices.fault("exercises.two_answers", origin, first=first.origin)

    def _check_lengths(self, origin: Origin, *texts: str) -> None:
        if max(map(len, texts)) > self._limits.text_length:
            self._notices.fault("build.long_text", origin, most=self._limits.text_length)

    def _check_exam(self, exam: Exam) -> None:
        fault, origin = self._notices.fault, exam.origin
        self._check_lengths(origin, exam.task, exam.solution, *(s.description for s in exam.steps))
        if not exam.task:
            fault("build.no_task", origin, title=exam.title)
        if not exam.solution:
            fault("build.no_solution", origin, title=exam.title)
        total = exam.total_points
        if not (0 < total <= _MAX_POINTS and all(step.points >= 0 for step in exam.steps)):
            fault("build.no_points", origin, title=exam.title, most=_MAX_POINTS)
        elif exam.passing_points is not None and not 0 < exam.passing_points <= total:
            fault("build.pass_mark", origin, title=exam.title, total=total)


def tidied(entry: Entry) -> Entry:
    if isinstance(entry, Exam):
        steps = tuple(replace(step, description=tidy(step.description)) for step in entry.steps)
        entry = replace(entry, task=tidy(entry.task), solution=tidy(entry.solution), steps=steps)
    return replace(
        entry,
        title=tidy_line(entry.title),
        path=tuple(filter(None, map(tidy_line, entry.path))),
        parent_id=tidy_line(entry.parent_id),
        description=tidy(entry.description),
        notes=tidy(entry.notes),
        requires=tuple(filter(None, map(tidy_line, entry.requires))),
        id=tidy_line(entry.id),
        code=tidy_line(entry.code),
    )
