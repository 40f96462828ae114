"""The headings that a table can have, and the row that holds them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import islice

from rapidfuzz import fuzz, process

from skillpilot.importing.sheets.grid import Cell

HEADER_ROWS = 50
"""The header is among so many filled rows."""
_LONGEST_HEADING = 80
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|[\W_]", re.DOTALL)


class Column(StrEnum):
    TOPIC = "topic"
    SUBTOPIC = "subtopic"
    GOAL = "goal"
    DESCRIPTION = "description"
    REQUIRES = "requires"
    NOTES = "notes"
    ID = "id"
    DECK = "deck"
    FRONT = "front"
    BACK = "back"
    CATEGORY = "category"
    EXAM = "exam"
    TASK = "task"
    SOLUTION = "solution"
    CRITERION = "criterion"
    POINTS = "points"
    PASS_MARK = "pass_mark"


# The first of each is the heading that the template and the messages use.
_HEADINGS = {
    Column.TOPIC: {"en": "Topic|Topics", "de": "Thema|Themen"},
    Column.SUBTOPIC: {"en": "Subtopic|Subtopics", "de": "Unterthema|Unterthemen"},
    Column.GOAL: {"en": "Goal|Goals|Learning goal|Learning goals", "de": "Lernziel|Lernziele"},
    Column.DESCRIPTION: {"en": "Description|Descriptions", "de": "Beschreibung|Beschreibungen"},
    Column.REQUIRES: {
        "en": "Requires|Prerequisites|Prerequisite",
        "de": "Voraussetzungen|Voraussetzung",
    },
    Column.NOTES: {"en": "Notes|Note|Teaching notes", "de": "Hinweise|Hinweis"},
    Column.ID: {"en": "ID", "de": "ID"},
    Column.DECK: {"en": "Deck", "de": "Stapel|Kartenstapel"},
    Column.FRONT: {"en": "Front", "de": "Vorderseite"},
    Column.BACK: {"en": "Back", "de": "Rückseite|Rueckseite"},
    Column.CATEGORY: {"en": "Category", "de": "Kategorie"},
    Column.EXAM: {"en": "Exam", "de": "Prüfung|Pruefung|Klausur|Klassenarbeit"},
    Column.TASK: {"en": "Task|Tasks", "de": "Aufgabe|Aufgaben"},
    Column.SOLUTION: {"en": "Solution|Solutions", "de": "Lösung|Loesung|Lösungen|Musterlösung"},
    Column.CRITERION: {"en": "Criterion|Criteria", "de": "Kriterium|Kriterien"},
    Column.POINTS: {"en": "Points", "de": "Punkte"},
    Column.PASS_MARK: {"en": "Pass mark", "de": "Bestehensgrenze"},
}
# Only ever suggested: under these, teachers also keep what a pupil should not see.
_RELATED = {
    Column.TOPIC: "unit|chapter|einheit|kapitel|themenbereich",
    Column.GOAL: "objective|learningobjective|skill|title|ziel|kompetenz|titel",
    Column.REQUIRES: "dependson|vorwissen|vorkenntnisse",
    Column.NOTES: "comments|hints|remarks|notizen|anmerkungen|bemerkungen|kommentar",
    Column.FRONT: "question|term|word|frage|begriff|vokabel",
    Column.BACK: "answer|definition|translation|antwort|übersetzung",
    Column.TASK: "question|frage",
    Column.SOLUTION: "answer|antwort",
    Column.POINTS: "marks|score",
}


@dataclass(frozen=True, slots=True)
class Kind:
    name: str
    columns: tuple[Column, ...]
    needed: tuple[Column, ...]


_PLACE = (Column.TOPIC, Column.SUBTOPIC)
_CARD = (Column.FRONT, Column.BACK)
_TASK = (Column.TASK, Column.SOLUTION, Column.POINTS)
_ANY = (Column.REQUIRES, Column.ID)
GOALS = Kind(
    "goals", (*_PLACE, Column.GOAL, Column.DESCRIPTION, Column.NOTES, *_ANY), (Column.GOAL,)
)
CARDS = Kind("cards", (*_PLACE, Column.DECK, *_CARD, Column.CATEGORY, *_ANY), _CARD)
EXAMS = Kind(
    "exams",
    (*_PLACE, Column.EXAM, Column.DESCRIPTION, *_TASK, Column.CRITERION, Column.PASS_MARK, *_ANY),
    _TASK,
)
KINDS = (GOALS, CARDS, EXAMS)


@dataclass(frozen=True, slots=True)
class Header:
    row: int
    columns: Mapping[int, Column]

    @property
    def kinds(self) -> list[Kind]:
        """Those whose needed columns are all there."""
        return [kind for kind in KINDS if not self.lacks(kind)]

    @property
    def rank(self) -> tuple[bool, int]:
        return bool(self.kinds), len(set(self.columns.values()))

    def lacks(self, kind: Kind) -> list[Column]:
        return [column for column in kind.needed if column not in self.columns.values()]


def header_of(row: int, cells: Mapping[int, Cell]) -> Header:
    named = ((place, column_named(cell.text)) for place, cell in cells.items())
    return Header(row, {place: column for place, column in named if column})


def find_header(rows: Iterable[tuple[int, Mapping[int, Cell]]]) -> Header:
    """The row with the most headings, for a title above it may read "Goals" too."""
    candidates = (header_of(*row) for row in islice(rows, HEADER_ROWS))
    return max(candidates, key=lambda header: header.rank, default=Header(0, {}))


def column_named(text: str) -> Column | None:
    return _spellings().get(_folded(text))


def heading(column: Column, language: str) -> str:
    return _HEADINGS[column][language].partition("|")[0]


def language_of(headings: Iterable[str]) -> str:
    folded = [_folded(text) for text in headings]
    return max(("en", "de"), key=lambda it: sum(text in _spellings(it) for text in folded))


def near_miss(text: str, among: Iterable[Column]) -> str | None:
    """The heading that was probably meant, in the language of the attempt."""
    choices: dict[str, str] = {}
    for column in among:
        for language, spellings in _HEADINGS[column].items():
            choices |= dict.fromkeys(map(_folded, spellings.split("|")), heading(column, language))
        for word in filter(None, _RELATED.get(column, "").split("|")):
            choices.setdefault(word, f"{heading(column, 'en')}/{heading(column, 'de')}")
    found = process.extractOne(_folded(text), list(choices), scorer=fuzz.ratio, score_cutoff=75)
    return choices[found[0]] if found else None


@cache
def _spellings(only: str = "") -> dict[str, Column]:
    return {
        _folded(spelling): column
        for column, languages in _HEADINGS.items()
        for language, spellings in languages.items()
        if only in ("", language)
        for spelling in spellings.split("|")
    }


def _folded(text: str) -> str:
    """`Lern-ziel (Pflicht):` is `lernziel`."""
    if len(text) > _LONGEST_HEADING:
        return ""
    return _ASIDE.sub("", unicodedata.normalize("NFKC", text)).casefold()
