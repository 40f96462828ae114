"""Joins drafts into one tree of topics."""

from collections.abc import Sequence
from dataclasses import replace

from skillpilot.importing.draft import (
    Deck,
    Draft,
    Entry,
    Goal,
    Kind,
    LooseExercise,
    Origin,
    Topic,
)
from skillpilot.importing.limits import Limits
from skillpilot.importing.names import fold, tidy_line
from skillpilot.importing.notices import Notices
from skillpilot.importing.tree.checks import Checks, tidied
from skillpilot.importing.tree.exercises import with_their_goals
from skillpilot.importing.tree.nodes import Node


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
        self._checks = Checks(notices, limits)
        self._nodes = 0
        self._is_editable = True

    def add(self, draft: Draft) -> None:
        self._is_editable = draft.is_editable
        # A text file has no sheets, after which its deck could be named.
        unnamed = (tidy_line(draft.title) or draft.file_title)[: self._limits.title_length]
        for given in draft.entries:
            is_unnamed = given.kind is Kind.DECK and not given.title
            entry = tidied(replace(given, title=unnamed) if is_unnamed else given)
            if self._checks.is_sound(entry) and (parent := self._parent_of(entry)):
                node = self._place(entry, parent)
                self._note_own_id(node, entry)
                for card in entry.cards if isinstance(entry, Deck) else ():
                    self._checks.add_card(node, card)
                for exercise in entry.exercises if isinstance(entry, Goal) else ():
                    self._checks.add_exercise(node, exercise)

    def add_loose(self, exercises: Sequence[LooseExercise]) -> None:
        """Where the material has no goals, the exercises make those that they name."""
        if exercises and not any(node.kind is Kind.GOAL for node in self.root.below()):
            named = {(each.path, fold(each.goal)): each for each in exercises}.values()
            goals = (Goal(title=e.goal, path=e.path, origin=e.exercise.origin) for e in named)
            self.add(Draft("", entries=list(goals)))
        for goal, exercise in with_their_goals(exercises, self.root, self._notices):
            self._checks.add_exercise(goal, exercise)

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
