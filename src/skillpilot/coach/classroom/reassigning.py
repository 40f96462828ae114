"""What becomes of assignments, areas and the terms of exams when their material is replaced."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple

from skillpilot.coach.material.orders import Content
from skillpilot.coach.material.plans import entries_after, goals_in
from skillpilot.store.classes import exam_terms
from skillpilot.store.classes.classes import Classes, StoredClass
from skillpilot.typesetting.plain import with_plain_formulas


class Ending(NamedTuple):
    """An assignment of which nothing would be left."""

    class_name: str
    title: str
    due_on: date
    kept_by: list[str]
    """The keys of the doubtful pairs. Confirming any of them keeps it."""


def endings(classes: Classes, taught: Iterable[StoredClass], content: Content) -> Iterator[Ending]:
    old, new = content.earlier_tree, content.tree
    for class_ in taught:
        for each in classes.assignments(class_).values():
            own = {*each.goal_ids, *goals_in(old, each.goal_ids)}
            titles = [old.titles[id_] for id_ in each.goal_ids if id_ in old.titles]
            if titles and own.isdisjoint(new.titles):
                keys = [key for key, ids in content.at_stake.items() if ids & own]
                yield Ending(class_.name, with_plain_formulas("; ".join(titles)), each.due_on, keys)


def carry_over(
    classes: Classes, taught: Iterable[StoredClass], content: Content, now: datetime
) -> None:
    for class_ in taught:
        if class_.area_ids:
            area_ids = entries_after(class_.area_ids, content.earlier_tree, content.tree)
            classes.change(class_, now, area_ids=list(area_ids))
        _pass_terms_on(classes, class_, content)
        for id_, each in classes.assignments(class_).items():
            entries = entries_after(each.goal_ids, content.earlier_tree, content.tree)
            if entries != each.goal_ids:
                classes.put_assignment(class_, id_, replace(each, goal_ids=entries))


def _pass_terms_on(classes: Classes, class_: StoredClass, content: Content) -> None:
    """A rewritten exam may get a new id. So new exams take the strictest terms of those that go."""
    before, after = content.earlier_tree.titles, content.tree.titles
    stored = exam_terms.of_class(classes.connection, class_.key)
    gone = [terms for id_, terms in stored.items() if id_ in before and id_ not in after]
    if not gone:
        return
    latest = max(gone, key=lambda each: each.opens_on or date.min)
    since = max((each.receipt_since for each in gone if each.receipt_since), default=None)
    for id_ in (each for each in content.exam_ids if each not in before):
        exam = {"goal_id": id_, "landscape_id": class_.curriculum_id, "was_unique": True}
        exam_terms.put(classes.connection, class_.key, exam, latest._replace(receipt_since=since))
