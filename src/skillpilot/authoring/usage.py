"""What loads but has no effect, and ids that several landscapes use."""

from collections.abc import Iterator
from functools import cache

from skillpilot.curriculum.diagnostics import Fault, Place
from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.links import Links
from skillpilot.curriculum.loader import Reading
from skillpilot.learning.course.visibility import carries


def check_usage(reading: Reading) -> None:
    _check_shared_ids(reading.links)
    for file, message, name in _unused_files(reading):
        Place(reading.links.findings, file).report(Fault.UNUSED_FILE, message, subject=name)
    for curriculum in reading.catalogue.curricula.values():
        _check_filters(curriculum, reading.links)
        _check_scope_values(curriculum, reading.links)


def _check_shared_ids(links: Links) -> None:
    shadowed = {(f.file, f.pointer) for f in links.findings if f.fault is Fault.SHADOWED_GOAL}
    for id_, (first, *others) in links.definitions.items():
        for place in map(links.place_of, others):
            if (place.file, place.pointer) not in shadowed:
                file = links.landscapes[first.landscape_id].file
                effect = "Progress on it cannot follow a move to another file."
                place.report(Fault.SHARED_GOAL_ID, f'{file} also has a goal "{id_}". {effect}')


def _unused_files(reading: Reading) -> Iterator[tuple[str, str, str]]:
    landscapes = reading.catalogue.landscapes.values()
    reached = {id_ for each in reading.catalogue.curricula.values() for id_ in each.landscapes}
    named = {name for each in landscapes for g in each.goals.values() for name in g.deck_names}
    for landscape in landscapes:
        if landscape.id not in reached:
            yield landscape.file, "No curriculum leads to this landscape.", ""
    for name, deck in reading.decks.by_file_name.items():
        if name not in named:
            yield deck.file, "No memory goal names this deck.", name


def _check_filters(curriculum: Curriculum, links: Links) -> None:
    @cache
    def is_carried(filter_id: str) -> bool:
        return any(carries(goal, filter_id) for goal in curriculum.goals.values())

    for landscape in curriculum.landscapes.values():
        for choice in landscape.filters:
            if not is_carried(choice.value):
                message = f'No goal carries "{choice.value}", so choosing it hides nothing.'
                place = Place(links.findings, landscape.file, choice.pointer)
                place.report(Fault.UNUSED_FILTER, message, subject=choice.value)


def _check_scope_values(curriculum: Curriculum, links: Links) -> None:
    listed = {
        (key, value)
        for goal in curriculum.goals.values()
        for key, values in (goal.applicability or {}).items()
        for value in values
    }
    for question in curriculum.flow.questions if curriculum.flow else ():
        key = question.scope_key
        for choice in question.choices if key else ():
            if (key, choice.value.casefold()) not in listed:
                message = f'No goal lists "{choice.value}" under "{key}", so it hides nothing.'
                place = Place(links.findings, curriculum.root.file, choice.pointer)
                place.report(Fault.UNUSED_SCOPE_VALUE, message, subject=choice.value)
