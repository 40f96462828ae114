"""Fields, tags and values that look like a typing error of a known one, or another word for it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from itertools import filterfalse

from skillpilot.authoring.objects import Shape, objects_of
from skillpilot.curriculum.diagnostics import Fault
from skillpilot.curriculum.files import SourceFile
from skillpilot.curriculum.index import Curriculum
from skillpilot.curriculum.links import Links
from skillpilot.curriculum.model import Goal

_LIKENESS = 0.8
_LONGEST_NAME = 60
_MAX_UNKNOWN = 1000
"""The check stops after this many unknown names in a file. So many are data, and not typos."""
_OTHER_WORDS = {
    "requires": "prerequisites prereqs dependencies dependsOn depends needs required requirements "
    "preconditions after voraussetzungen",
    "contains": "children childIds subgoals subtopics goals parts includes items unterziele kinder",
    "title": "name label heading",
    "label": "name title text",
    "description": "desc summary text details beschreibung",
    "teachingNotes": "teacherNotes coachNotes hints misconceptions",
    "nodeKind": "kind goalType nodeType",
    "resourceLinks": "links resources",
    "url": "href link src uri",
    "examData": "exam assessment",
    "extendedData": "deck deckFile vocabularySource flashcards cards",
    "vocabularySource": "deck deckFile cards flashcards",
    "taskContent": "task question prompt aufgabe",
    "solutionContent": "solution answer lösung loesung",
    "scoring": "rubric grading maxPoints passingPoints",
    "steps": "rubric criteria",
    "maxPoints": "points totalPoints total maxScore",
    "passingPoints": "passMark passingScore minPoints threshold",
    "points": "score marks punkte",
    "personalizationFlow": "flow personalization",
    "front": "question q prompt term word frage vorderseite",
    "back": "answer a solution definition translation antwort rückseite rueckseite",
    "id": "key uid uuid cardId goalId",
}
_PUNCTUATION = re.compile(r"[\s.,;:_\-\u2010-\u2015]")


def check_field_names(file: SourceFile) -> None:
    unknown: set[str] = set()
    for path, fields, shape in objects_of(file):
        for field in filterfalse(shape.fields.__contains__, fields):
            unknown.add(field)
            if len(unknown) > _MAX_UNKNOWN or not file.place.has_room(Fault.MISSPELLED_FIELD):
                return
            if meant := _meant(field, shape) or _other_word_for(field, fields, shape):
                message = f'The field "{field}" is unknown. Did you mean "{meant}"?'
                file.place_at(*path, field).report(Fault.MISSPELLED_FIELD, message, subject=field)


def check_values(curriculum: Curriculum, links: Links) -> None:
    """Ids are short and alike, so only a difference in punctuation or Unicode form is reported."""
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


def _other_word_for(field: str, fields: Mapping[str, object], shape: Shape) -> str | None:
    """A synonym is reported only if the known field is empty. Otherwise it is the author's own."""
    meant = _known_by_other_word(field, shape)
    return meant if meant and fields.get(meant) in (None, "", []) else None


@lru_cache(maxsize=1024)
def _known_by_other_word(field: str, shape: Shape) -> str | None:
    known = {
        _bare(word): name
        for name, words in _OTHER_WORDS.items()
        if name in shape.fields
        for word in words.split()
    }
    matches = get_close_matches(_bare(field[:_LONGEST_NAME]), known, n=1, cutoff=0.9)
    return known[matches[0]] if matches else None


@lru_cache(maxsize=1024)
def _meant(field: str, shape: Shape) -> str | None:
    if shape.language_of(field) or len(field) > _LONGEST_NAME:
        return None
    known = {_bare(name): name for name in sorted(shape.fields)}
    typed = _bare(field)
    # Swapped letters are looked for first, since in a short name they defeat the fuzzy match.
    swapped = [name for name in known if sorted(name) == sorted(typed)]
    matches = swapped or get_close_matches(typed, known, n=1, cutoff=_LIKENESS)
    return known[matches[0]] if matches else None


def _bare(name: str) -> str:
    return _PUNCTUATION.sub("", unicodedata.normalize("NFKC", name).casefold())
