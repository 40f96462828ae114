"""Fields, tags and values that look like a typing error of a known one."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache

from skillpilot.authoring.objects import Shape, objects_of
from skillpilot.curriculum.diagnostics import Fault
from skillpilot.curriculum.files import SourceFile
from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.links import Links
from skillpilot.curriculum.model import Goal

_LIKENESS = 0.8
_PUNCTUATION = re.compile(r"[\s.,;:_\-\u2010-\u2015]")


def check_field_names(file: SourceFile) -> None:
    for path, fields, shape in objects_of(file):
        for field in fields:
            if field not in shape.fields and (meant := _meant(field, shape)):
                message = f'The field "{field}" is unknown. Did you mean "{meant}"?'
                file.place_at(*path, field).report(Fault.MISSPELLED_FIELD, message)


def check_values(curriculum: Curriculum, links: Links) -> None:
    """Ids are short and alike, so only another punctuation or form of a letter is suspect."""
    choices = [choice for each in curriculum.landscapes.values() for choice in each.filters]
    for question in curriculum.flow.questions if curriculum.flow else ():
        choices += question.choices if question.scope_key else ()
    exact = {choice.value.casefold() for choice in choices}
    known = {_bare(choice.value): choice.value for choice in choices}
    for goal in curriculum.goals.values() if known else ():
        for field, value in _values(goal):
            if value not in exact and (meant := known.get(_bare(value))):
                message = f'"{value}" in {field} matches no choice. Did you mean "{meant}"?'
                links.place_of(goal).report(Fault.MISSPELLED_VALUE, message)


def _values(goal: Goal) -> Iterator[tuple[str, str]]:
    yield from (("tags", tag) for tag in sorted(goal.tags))
    for values in (goal.applicability or {}).values():
        yield from (("applicability", value) for value in sorted(values))


@lru_cache(maxsize=1024)
def _meant(field: str, shape: Shape) -> str | None:
    if shape.language_of(field):
        return None
    known = {_bare(name): name for name in sorted(shape.fields)}
    typed = _bare(field)
    # In a short name, two swapped letters are most of it.
    swapped = [name for name in known if sorted(name) == sorted(typed)]
    matches = swapped or get_close_matches(typed, known, n=1, cutoff=_LIKENESS)
    return known[matches[0]] if matches else None


def _bare(name: str) -> str:
    return _PUNCTUATION.sub("", unicodedata.normalize("NFKC", name).casefold())
