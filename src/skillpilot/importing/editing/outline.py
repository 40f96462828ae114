"""The outline that a chat's model writes (rule 37): applying one, and reading one back."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from skillpilot.importing.draft import Card, Exercise, Goal, Kind, Origin, Topic
from skillpilot.importing.editing.edits import Rename, Sides, deck_in, front_of
from skillpilot.importing.editing.revision import Item, Revision, name_of


class OutlineExercise(NamedTuple):
    prompt: str
    answer: str
    choices: tuple[str, ...] = ()
    accept: tuple[str, ...] = ()
    solution: str = ""


class OutlineGoal(NamedTuple):
    title: str
    description: str = ""
    requires: tuple[str, ...] = ()
    notes: str = ""
    was: str = ""
    exercises: tuple[OutlineExercise, ...] = ()


class OutlineTopic(NamedTuple):
    title: str
    """That of a topic within another is its path, as in `Algebra > Fractions`."""
    goals: tuple[OutlineGoal, ...] | None = None
    """None keeps those that the topic has."""
    cards: tuple[Sides, ...] = ()
    was: str = ""


@dataclass(frozen=True)
class Outline:
    """Its topics replace the goals of those with the same title, and the others are appended."""

    title: str
    topics: tuple[OutlineTopic, ...]
    credit: str = ""
    """Says that a model wrote it, in the course's description."""

    def apply(self, revision: Revision) -> None:
        Rename(self.title or revision.title).apply(revision)
        if not any("model" in each for each in revision.credits):
            revision.credits.append({"creator": self.credit, "model": "chat"})
        for name, count in Counter(name_of(each.title) for each in self.topics).items():
            if count > 1:
                revision.notices.fault("outline.topic_twice", None, title=name)
        earlier = _Earlier(revision, self)
        homes = [(topic, earlier.topic(topic)) for topic in self.topics]
        goals = earlier.goals(homes)
        for (topic, home), items in zip(homes, goals, strict=True):
            if topic.goals is not None:
                others = (each for each in home.children if each.kind is not Kind.GOAL)
                home.children = [*items, *others]
            _put_cards(home, topic)


def outline_of(revision: Revision) -> Outline:
    """Sending it back changes nothing. It has no cards, exercises or exams."""
    paths = {it.id: (*path, it.entry.title) for it, _, path in revision.root.below()}
    namesakes = Counter(name_of(path[-1]) for path in paths.values())

    def name(id_: str) -> str:
        return paths[id_][-1] if namesakes[name_of(paths[id_][-1])] == 1 else " > ".join(paths[id_])

    def topic(title: str, item: Item) -> OutlineTopic:
        entries = (each.entry for each in item.children if each.kind is Kind.GOAL)
        goals = (
            OutlineGoal(it.title, it.description, tuple(map(name, it.requires)), it.notes)
            for it in entries
        )
        return OutlineTopic(title, tuple(goals))

    return Outline(revision.title, tuple(topic(*each) for each in _topics(revision)))


def _topics(revision: Revision) -> Iterator[tuple[str, Item]]:
    """Goals that a file has put under no topic stand under the course's title."""
    if any(each.kind is Kind.GOAL for each in revision.root.children):
        yield revision.title, revision.root
    for item, _, path in revision.root.below():
        if item.kind is Kind.TOPIC:
            yield " > ".join((*path, item.entry.title)), item


def _put_cards(home: Item, topic: OutlineTopic) -> None:
    """A model cannot read cards back, so none is removed. A known front gets the new back."""
    if topic.cards:
        cards = deck_in(home, home.entry.title).cards
        places = {front_of(card.front): at for at, card in enumerate(cards)}
        for front, back in topic.cards:
            at = places.setdefault(front_of(front), len(cards))
            cards[at : at + 1] = [Card(front, back, Origin(topic.title, item=front or back))]


class _Earlier:
    """Finds what each topic and goal of an outline has been so far."""

    def __init__(self, revision: Revision, outline: Outline) -> None:
        self._revision, self._is_new = revision, not revision.root.children
        self._topics = {name_of(title): item for title, item in _topics(revision)}
        self._renamed = {name_of(each.was) for each in outline.topics if each.was}
        self._goals = [(it, up) for it, up, _ in revision.root.below() if it.kind is Kind.GOAL]
        self._taken: set[Item] = set()

    def topic(self, sent: OutlineTopic) -> Item:
        root, name = self._revision.root, name_of(sent.title)
        same, renamed = self._topics.get(name), self._topics.get(name_of(sent.was))
        if renamed and renamed not in self._taken and (not same or name in self._renamed):
            is_inner = renamed not in root.children
            title = sent.title.rpartition(" > ")[2] if is_inner else sent.title
            for deck in (each for each in renamed.children if each.kind is Kind.DECK):
                if deck.is_called(renamed.entry.title):
                    deck.entry = replace(deck.entry, title=title)
            renamed.entry, same = replace(renamed.entry, title=title), renamed
        elif not same or same in self._taken or (name in self._renamed and not sent.was):
            if sent.was and not same and not self._is_new:
                self._revision.notices.fault(
                    "outline.unknown_was", Origin(sent.title), was=sent.was
                )
            root.children.append(same := Item(Topic(title=sent.title, origin=Origin(sent.title))))
        self._taken.add(same)
        return same

    def goals(self, homes: list[tuple[OutlineTopic, Item]]) -> list[list[Item]]:
        """`was` comes first, so that a new goal can take a title that has become free."""
        renamed = [
            [self._by_was(goal, topic, home) for goal in topic.goals or ()] for topic, home in homes
        ]
        return [
            [
                _goal(goal, topic, old or self._take(goal.title, home, is_anywhere=False))
                for goal, old in zip(topic.goals or (), olds, strict=True)
            ]
            for (topic, home), olds in zip(homes, renamed, strict=True)
        ]

    def _by_was(self, sent: OutlineGoal, topic: OutlineTopic, home: Item) -> Item | None:
        if not sent.was or self._is_new:
            return None
        freed = {name_of(each.was) for each in topic.goals or ()}
        is_there = any(up is home and it.is_called(sent.title) for it, up in self._goals)
        # Then `was` is left over from a renaming that is saved, and may now name another goal.
        is_stale = is_there and name_of(sent.title) not in freed
        found = None if is_stale else self._take(sent.was, home, is_anywhere=True)
        if not (found := found or self._removed(sent.was, home)) and not is_there:
            origin = Origin(topic.title, item=sent.title)
            self._revision.notices.fault("outline.unknown_was", origin, was=sent.was)
        return found

    def _take(self, title: str, home: Item, *, is_anywhere: bool) -> Item | None:
        """Takes the goal out of its topic. In another topic, it must be the only one so called."""
        free = [
            (it, up)
            for it, up in self._goals
            if (is_anywhere or up is home) and it not in self._taken and it.is_called(title)
        ]
        found = [each for each in free if each[1] is home] or (free if len(free) == 1 else [])
        for item, parent in found[:1]:
            self._taken.add(item)
            parent.children.remove(item)
            return item
        return None

    def _removed(self, title: str, home: Item) -> Item | None:
        """A model that forgot `was` hears that the goal is gone, and can still bring it back."""
        gone = [
            it for it in self._revision.gone if (it.kind, it.key) == (Kind.GOAL, name_of(title))
        ]
        for old in ([it for it in gone if it.parent_id == home.id] or gone)[-1:]:
            return Item(Goal(title=old.title, origin=Origin(old.title), id=old.own_id), old.id)
        return None


def _goal(sent: OutlineGoal, topic: OutlineTopic, old: Item | None) -> Item:
    origin = Origin(topic.title, item=sent.title)
    before = old.entry if old and isinstance(old.entry, Goal) else Goal(title="", origin=origin)
    # As with cards, none is removed, and those with a prompt that is sent give way.
    prompts = {front_of(each.prompt) for each in sent.exercises}
    kept = (each for each in before.exercises if front_of(each.prompt) not in prompts)
    added = (Exercise(origin=origin, **each._asdict()) for each in sent.exercises)
    entry = replace(
        before,
        exercises=(*kept, *added),
        title=sent.title,
        origin=origin,
        description=sent.description,
        notes=sent.notes,
        requires=sent.requires,
    )
    return Item(entry, old.id if old else "")
