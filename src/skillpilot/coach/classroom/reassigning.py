"""What becomes of assignments, areas and pupils' own plans when their material is replaced."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import cache, partial
from typing import NamedTuple

from sqlalchemy import Connection

from skillpilot.coach.material.conversion import Content, Tree
from skillpilot.store.classes import Classes, StoredClass
from skillpilot.store.plans import rewrite_plans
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
            own = {*each.goal_ids, *_goals(old, each.goal_ids)}
            titles = [old.titles[id_] for id_ in each.goal_ids if id_ in old.titles]
            if titles and own.isdisjoint(new.titles):
                keys = [key for key, ids in content.at_stake.items() if ids & own]
                yield Ending(class_.name, with_plain_formulas("; ".join(titles)), each.due_on, keys)


def carry_over(
    classes: Classes, taught: Iterable[StoredClass], content: Content, now: datetime
) -> None:
    for class_ in taught:
        if class_.area_ids:
            area_ids = _entries(class_.area_ids, content.earlier_tree, content.tree)
            classes.change(class_, now, area_ids=list(area_ids))
        for id_, each in classes.assignments(class_).items():
            entries = _entries(each.goal_ids, content.earlier_tree, content.tree)
            if entries != each.goal_ids:
                classes.put_assignment(class_, id_, replace(each, goal_ids=entries))


def carry_over_plans(transaction: Connection, curriculum_id: str, content: Content) -> None:
    follow = partial(_entries, old=content.earlier_tree, new=content.tree)
    rewrite_plans(transaction, curriculum_id, cache(follow))


def _entries(assigned: Sequence[str], old: Tree, new: Tree) -> tuple[str, ...]:
    """Its topics that are still there, and its goals wherever else they now stand."""
    own = tuple(dict.fromkeys([*assigned, *_goals(old, assigned)]))
    wanted = set(_within(new, own))
    if not wanted:
        return own  # It is back if a later upload brings any of them back.
    if wanted == set(_within(new, assigned)) and all(id_ in old.titles for id_ in assigned):
        return tuple(assigned)
    for id_ in reversed(list(new.children)[1:]):  # The top goal would take in all later topics.
        if new.children[id_] and wanted.issuperset(new.children[id_]):
            wanted.add(id_)
    inner = {child for id_ in wanted for child in new.children[id_]}
    return tuple(id_ for id_ in new.children if id_ in wanted and id_ not in inner)


def _within(tree: Tree, ids: Iterable[str]) -> Iterator[str]:
    for id_ in (each for each in ids if each in tree.children):
        yield id_
        yield from _within(tree, tree.children[id_])


def _goals(tree: Tree, ids: Iterable[str]) -> Iterator[str]:
    return (id_ for id_ in _within(tree, ids) if not tree.children[id_])
