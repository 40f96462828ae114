"""The headings that a table can have, and the row that holds them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import islice

from rapidfuzz import fuzz, process

from skillpilot.importing.sheets.grid import Cell

HEADER_ROWS = 50
"""The header is looked for in this many filled rows."""
_LONGEST_HEADING = 80
_MAX_TRIED = 26
_LANGUAGES = ("en", "de")
"""The first is the default."""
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
# These are only suggested and never read, because teachers also keep under them what a pupil
# should not see.
_RELATED = {
    Column.TOPIC: {"en": "Unit|Chapter", "de": "Einheit|Kapitel|Themenbereich"},
    Column.GOAL: {
        "en": "Objective|Learning objective|Outcome|Learning outcome|Skill|Title",
        "de": "Ziel|Kompetenz|Titel",
    },
    Column.DESCRIPTION: {"en": "Success criteria|Details", "de": "Erläuterung"},
    Column.REQUIRES: {"en": "Depends on|Prior knowledge", "de": "Vorwissen|Vorkenntnisse"},
    Column.NOTES: {
        "en": "Comments|Hints|Remarks",
        "de": "Notizen|Anmerkungen|Bemerkungen|Kommentar",
    },
    Column.FRONT: {"en": "Question|Term|Word|Keyword", "de": "Frage|Begriff|Vokabel|Wort"},
    Column.BACK: {
        "en": "Answer|Definition|Translation|Meaning",
        "de": "Antwort|Definition|Übersetzung|Bedeutung",
    },
    Column.TASK: {"en": "Question", "de": "Frage"},
    Column.SOLUTION: {"en": "Answer", "de": "Antwort"},
    Column.POINTS: {"en": "Marks|Score", "de": "Punktzahl"},
}


@dataclass(frozen=True, slots=True)
class TableKind:
    name: str
    columns: tuple[Column, ...]
    required: tuple[Column, ...]


_PLACE = (Column.TOPIC, Column.SUBTOPIC)
_CARD = (Column.FRONT, Column.BACK)
_TASK = (Column.TASK, Column.SOLUTION, Column.POINTS)
_ANY = (Column.REQUIRES, Column.ID)
GOALS = TableKind(
    "goals", (*_PLACE, Column.GOAL, Column.DESCRIPTION, Column.NOTES, *_ANY), (Column.GOAL,)
)
CARDS = TableKind("cards", (*_PLACE, Column.DECK, *_CARD, Column.CATEGORY, *_ANY), _CARD)
EXAMS = TableKind(
    "exams",
    (*_PLACE, Column.EXAM, Column.DESCRIPTION, *_TASK, Column.CRITERION, Column.PASS_MARK, *_ANY),
    _TASK,
)
TABLE_KINDS = (GOALS, CARDS, EXAMS)


@dataclass(frozen=True, slots=True)
class Header:
    row: int
    columns: Mapping[int, Column]

    @property
    def kinds(self) -> list[TableKind]:
        """The kinds of table whose required columns are all there."""
        return [kind for kind in TABLE_KINDS if not self.lacks(kind)]

    @property
    def rank(self) -> tuple[bool, int]:
        return bool(self.kinds), len(set(self.columns.values()))

    def lacks(self, kind: TableKind) -> list[Column]:
        return [column for column in kind.required if column not in self.columns.values()]


def header_of(row: int, cells: Mapping[int, Cell]) -> Header:
    named = ((place, column_named(cell.text)) for place, cell in cells.items())
    return Header(row, {place: column for place, column in named if column})


def find_header(rows: Iterable[tuple[int, Mapping[int, Cell]]]) -> Header:
    """Takes the row with the most headings, because a title above it may read "Goals" too."""
    candidates = (header_of(*row) for row in islice(rows, HEADER_ROWS))
    return max(candidates, key=lambda header: header.rank, default=Header(0, {}))


def column_named(text: str) -> Column | None:
    return _spellings().get(_folded(text))


def heading(column: Column, language: str) -> str:
    return _HEADINGS[column][language].partition("|")[0]


def language_of(headings: Iterable[str]) -> str:
    """The language of most headings. In a tie, the texts that resemble a heading decide."""
    texts = list(headings)

    def rank(language: str) -> tuple[int, int]:
        known = sum(_folded(text) in _spellings(language) for text in texts)
        return known, sum(bool(near_miss(text, Column, [language])) for text in texts[:_MAX_TRIED])

    return max(_LANGUAGES, key=rank)


def near_miss(
    text: str, among: Iterable[Column], languages: Sequence[str] = _LANGUAGES
) -> Column | None:
    """The column that an unknown heading probably means."""
    choices = {
        word: column
        for column in among
        for language in languages
        for word in _words_for(column, language)
    }
    found = process.extractOne(_folded(text), list(choices), scorer=fuzz.ratio, score_cutoff=75)
    return choices[found[0]] if found else None


@cache
def _words_for(column: Column, language: str) -> list[str]:
    lists = (table[column][language] for table in (_HEADINGS, _RELATED) if column in table)
    return [_folded(word) for words in lists for word in words.split("|")]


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
