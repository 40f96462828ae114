"""Joins drafts into one tree of topics, and finds the faults that single rows have."""

import math
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz import fuzz, process

from skillpilot.importing.draft import (
    Card,
    Deck,
    Draft,
    Entry,
    Exam,
    Exercise,
    Goal,
    Kind,
    LooseExercise,
    Origin,
    Topic,
)
from skillpilot.importing.limits import Limits
from skillpilot.importing.names import fold, tidy, tidy_line
from skillpilot.importing.notices import MAX_OF_A_KIND, Notices
from skillpilot.importing.tree.exercises import settled
from skillpilot.importing.tree.nodes import Node

LONGEST_ID = 200
"""This leaves room for a prefix within the 255 characters that the format allows."""
_A_SLIP = 88
_MAX_POINTS = 1_000_000


def tree_of(drafts: Sequence[Draft], notices: Notices, limits: Limits) -> Node:
    """Returns the root. Raises `Refused` if the drafts hold too much."""
    tree = _Tree(notices, limits)
    for draft in drafts:
        tree.add(draft)
    tree.add_loose([each for draft in drafts for each in draft.exercises])
    tree.move_decks_into_their_topics()
    tree.drop_empty(tree.root)
    return tree.root


class _Tree:
    def __init__(self, notices: Notices, limits: Limits) -> None:
        self.root = Node(Kind.TOPIC, Topic(title="", origin=Origin("")), None, "")
        self._notices, self._limits = notices, limits
        self._by_title: dict[tuple[Node, Kind, str], Node] = {}
        self._by_path: dict[tuple[str, ...], Node] = {(): self.root}
        self._by_own_id: dict[str, Node] = {}
        self._only_named: set[Node] = set()
        """Topics that a path has created, and of which no entry has said more."""
        self._known_cards: dict[tuple[Node, str, str], Card] = {}
        self._nodes = self._cards = self._exercises = self._unknown = 0
        self._is_editable = True

    def add(self, draft: Draft) -> None:
        self._is_editable = draft.is_editable
        for entry in map(_tidied, draft.entries):
            if self._is_sound(entry) and (parent := self._parent_of(entry)):
                node = self._place(entry, parent)
                self._note_own_id(node, entry)
                for card in entry.cards if isinstance(entry, Deck) else ():
                    self._add_card(node, card)
                for exercise in entry.exercises if isinstance(entry, Goal) else ():
                    self._add_exercise(node, exercise)

    def add_loose(self, exercises: Sequence[LooseExercise]) -> None:
        """Where the material has no goals, the exercises make those that they name."""
        if exercises and not any(node.kind is Kind.GOAL for node in self.root.below()):
            named = {(each.path, fold(each.goal)): each for each in exercises}.values()
            goals = (Goal(title=e.goal, path=e.path, origin=e.exercise.origin) for e in named)
            self.add(Draft("", entries=list(goals)))
        names = _goals_by_name(self.root) if exercises else {}
        for each in exercises:
            found = names.get(fold(">".join([*each.path, each.goal]))) or names.get(fold(each.goal))
            if found and len(found) == 1:
                self._add_exercise(found[0], each.exercise)
            elif found:
                origin, path = each.exercise.origin, found[0].path
                self._notices.fault("exercises.ambiguous", origin, name=each.goal, path=path)
            else:
                self._report_unknown(each, names)

    def _report_unknown(self, loose: LooseExercise, names: dict[str, list[Node]]) -> None:
        """A slip stops the import. Exercises left over from a goal that is gone do not."""
        origin, name = loose.exercise.origin, loose.goal
        self._unknown += 1
        among = list(names) if self._unknown <= MAX_OF_A_KIND else []
        if best := process.extractOne(fold(name), among, scorer=fuzz.ratio, score_cutoff=_A_SLIP):
            meant = names[best[0]][0].entry.title
            self._notices.fault("exercises.near_miss", origin, name=name, meant=meant)
        else:
            self._notices.remark("exercises.unknown", origin, name=name)

    def move_decks_into_their_topics(self) -> None:
        parents: dict[Node, None] = {}
        for (parent, kind, key), deck in self._by_title.items():
            if kind is Kind.DECK and (topic := self._by_title.get((parent, Kind.TOPIC, key))):
                deck.parent, deck.level = topic, topic.level + 1
                topic.children.insert(0, deck)
                parents[parent] = None
        for parent in parents:
            parent.children = [child for child in parent.children if child.parent is parent]

    def drop_empty(self, topic: Node) -> None:
        kept = []
        for child in topic.children:
            self.drop_empty(child)
            if child.kind in (Kind.GOAL, Kind.EXAM) or child.children or child.cards:
                kept.append(child)
            elif child not in self._only_named:
                title = child.entry.title
                self._notices.remark(f"build.empty_{child.kind}", child.entry.origin, title=title)
        topic.children = kept

    def _is_sound(self, entry: Entry) -> bool:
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
        total = total_points(exam)
        if not (0 < total <= _MAX_POINTS and all(step.points >= 0 for step in exam.steps)):
            fault("build.no_points", origin, title=exam.title, most=_MAX_POINTS)
        elif exam.passing_points is not None and not 0 < exam.passing_points <= total:
            fault("build.pass_mark", origin, title=exam.title, total=total)

    def _parent_of(self, entry: Entry) -> Node | None:
        parent = self._by_own_id.get(entry.parent_id) if entry.parent_id else self.root
        if parent is None:
            return None  # The parent has a fault, which is reported.
        if parent.level + len(entry.path) > self._limits.topic_levels:
            self._notices.fault("build.too_deep", entry.origin, most=self._limits.topic_levels)
            return None
        return parent if entry.parent_id else self._topic_at(entry.path, entry.origin)

    def _topic_at(self, path: tuple[str, ...], origin: Origin) -> Node:
        if path not in self._by_path:
            parent = self._topic_at(path[:-1], origin)
            if not (topic := self._by_title.get((parent, Kind.TOPIC, fold(path[-1])))):
                topic = self._new(Topic(title=path[-1], origin=origin), parent)
                self._only_named.add(topic)
            self._by_path[path] = topic
        return self._by_path[path]

    def _place(self, entry: Entry, parent: Node) -> Node:
        first = self._by_title.get((parent, entry.kind, fold(entry.title)))
        if first is None or (entry.id and first.entry.id):
            return self._new(entry, parent)
        if first.kind in (Kind.TOPIC, Kind.DECK):
            self._only_named.discard(first)
            first.entry = _joined(first.entry, entry)
        else:
            where = first.entry.origin
            self._notices.fault("build.same_title", entry.origin, title=entry.title, first=where)
        return first

    def _new(self, entry: Entry, parent: Node) -> Node:
        self._nodes += 1
        if self._nodes > self._limits.goals:
            most = self._limits.goals
            raise self._notices.refusal("build.too_many_goals", entry.origin, most=most)
        kind, key = entry.kind, fold(entry.title)
        node = Node(kind, entry, parent, key, parent.level + 1, self._is_editable)
        parent.children.append(node)
        self._by_title.setdefault((parent, kind, key), node)
        return node

    def _note_own_id(self, node: Node, entry: Entry) -> None:
        if entry.id and (first := self._by_own_id.setdefault(entry.id, node)) is not node:
            where = first.entry.origin
            self._notices.fault("build.same_id", entry.origin, id=entry.id, first=where)

    def _add_card(self, deck: Node, given: Card) -> None:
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

    def _add_exercise(self, goal: Node, given: Exercise) -> None:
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


def _goals_by_name(root: Node) -> dict[str, list[Node]]:
    """A goal is listed under its own id and each ending of its path."""
    names: dict[str, list[Node]] = {}
    for goal in (each for each in root.below() if each.kind is Kind.GOAL):
        keys = [each.key for each in goal.lineage()]
        paths = {">".join(keys[start:]) for start in range(len(keys))}
        for name in filter(None, paths | {fold(goal.entry.id)}):
            names.setdefault(name, []).append(goal)
    return names


def total_points(exam: Exam) -> float:
    points = [step.points for step in exam.steps]
    # The sum is rounded, so that 0.1 and 0.2 reach a pass mark of 0.3.
    return round(sum(points), 6) if all(map(math.isfinite, points)) else 0


def _tidied(entry: Entry) -> Entry:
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


def _joined(first: Entry, second: Entry) -> Entry:
    """Merges two entries that describe the same topic or deck."""

    def both(one: str, other: str) -> str:
        return one if other in one else f"{one}\n\n{other}".strip()

    return replace(
        first,
        origin=second.origin if second.requires else first.origin,
        description=both(first.description, second.description),
        notes=both(first.notes, second.notes),
        requires=first.requires + second.requires,
        id=first.id or second.id,
        code=first.code or second.code,
    )
