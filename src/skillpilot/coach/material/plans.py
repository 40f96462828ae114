"""What becomes of a list of goals and topics when its material is replaced."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

from sqlalchemy import Connection

from skillpilot.coach.material.orders import Content, Tree
from skillpilot.store.progress.plans import rewrite_plans


def carry_over_plans(transaction: Connection, curriculum_id: str, content: Content) -> None:
    follow = partial(entries_after, old=content.earlier_tree, new=content.tree)
    rewrite_plans(transaction, curriculum_id, cache(follow))


def entries_after(assigned: Sequence[str], old: Tree, new: Tree) -> tuple[str, ...]:
    """Its topics that are still there, and its goals wherever else they now stand."""
    own = tuple(dict.fromkeys([*assigned, *goals_in(old, assigned)]))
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


def goals_in(tree: Tree, ids: Iterable[str]) -> Iterator[str]:
    return (id_ for id_ in _within(tree, ids) if not tree.children[id_])
