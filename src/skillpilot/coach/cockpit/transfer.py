"""Exports, imports and deletes a learner."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from skillpilot.access.permits import UnknownLearner
from skillpilot.coach.material.own import OwnShelf
from skillpilot.coach.runtime import exams
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.runtime.visit import Visit
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.store import learners
from skillpilot.store.progress import archive
from skillpilot.store.progress.archive import Archive, Counts

_GOAL = itemgetter("landscape_id", "goal_id", "was_unique")
_CARD = itemgetter("landscape_id", "goal_id", "card_id")


class ImportCounts(NamedTuple):
    masteries: int
    cards: int
    reviews: int
    unknown_masteries: int
    """Those of the masteries that are stored, but that no curriculum here can show."""
    unknown_cards: int


@contextmanager
def export(coach: Coach, visit: Visit) -> Iterator[Archive]:
    with archive.read(coach.database, visit.key) as found:
        if found is None:
            raise UnknownLearner
        yield found


def restore(visit: Visit, incoming: Archive) -> Counts:
    exams.leave_all(visit)
    counts = archive.restore(visit.transaction(), visit.key, incoming)
    visit.forget()
    return counts


def import_file(
    coach: Coach, visit: Visit, incoming: Archive, *, keeps_course: bool
) -> ImportCounts:
    if keeps_course:
        incoming = replace(incoming, curriculum_id=None, active_goal_id=None)
    if incoming.courses:
        incoming = archive.moved(incoming, OwnShelf(coach, visit).adopt(incoming.courses))
    unknown = _count_unknown(_catalogues(coach, visit), incoming)
    return ImportCounts(*restore(visit, incoming), *unknown)


def delete(visit: Visit) -> None:
    learners.remove(visit.transaction(), visit.key)
    visit.forget()


def _catalogues(coach: Coach, visit: Visit) -> list[Catalogue]:
    """The public one, and the material that is open to the learner."""
    library = coach.library
    material = (
        library.material_of_learner(each.id, visit.key, visit.reading) for each in visit.curricula()
    )
    return [edition.catalogue for edition in (library.public, *material) if edition]


def _count_unknown(catalogues: list[Catalogue], incoming: Archive) -> tuple[int, int]:
    """The masteries and the cards. Like the store, it counts two entries for one thing once."""

    @cache
    def cards_of(landscape_id: str, goal_id: str, was_unique: bool) -> set[str] | None:
        """None if the goal is not known."""
        for each in catalogues:
            if home := each.home_of(landscape_id, goal_id, was_unique):
                return {card.id for card in each.landscapes[home].goals[goal_id].cards}
        return None

    def is_known(row: Mapping[str, Any]) -> bool:
        landscape_id, goal_id, card_id = _CARD(row)
        moves = (it.moved_cards for each in catalogues for it in each.curricula.values())
        is_there = card_id in (cards_of(*_GOAL(row)) or ())
        return is_there or any(each.out_of(landscape_id, goal_id, [card_id]) for each in moves)

    goals = set(map(_GOAL, incoming.masteries))
    cards = {_CARD(row): row for row in incoming.cards}.values()
    return (
        sum(cards_of(*goal) is None for goal in goals),
        sum(not is_known(row) for row in cards),
    )
