"""The headings that a table can have, and the other words that people use for them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from rapidfuzz import fuzz, process

_LONGEST_HEADING = 80
_MAX_TRIED = 26
_LANGUAGES = ("en", "de")
"""Those in which headings are understood. The first is the default."""
_WORD = re.compile(r"[^\s_]+")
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
    QUESTION = "question"
    ANSWER = "answer"
    WRONG_CHOICES = "wrong_choices"
    HINT = "hint"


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
# These count only beside a goal. Elsewhere, `Question, Answer` heads a list of cards.
_OF_EXERCISES = {
    Column.QUESTION: {"en": "Question|Questions|Exercise|Task", "de": "Frage|Fragen|Übung|Aufgabe"},
    Column.ANSWER: {
        "en": "Answer|Answers|Right answer|Correct answer|Key",
        "de": "Antwort|Antworten|Richtige Antwort|Ergebnis",
    },
    Column.WRONG_CHOICES: {
        "en": "Wrong choices|Wrong choice|Wrong answers|Wrong answer|Distractors",
        "de": "Falsche Antworten|Falsche Antwort|Falsche Auswahl|Distraktoren",
    },
    Column.HINT: {"en": "Hint|Hints|Tip", "de": "Tipp|Tipps|Hinweis|Hinweise|Hilfe"},
}
# These head a list of cards. For goals and exams they are only suggested and never read, because
# teachers also keep under them what a pupil should not see.
_RELATED = {
    Column.TOPIC: {
        "en": "Unit|Chapter|Lesson|Domain|Strand|Cluster",
        "de": "Einheit|Kapitel|Lektion|Themenbereich",
    },
    Column.GOAL: {
        "en": "Objective|Learning objective|Outcome|Learning outcome|Skill|Title|Standard"
        "|Statement|Full statement|Competency",
        "de": "Ziel|Kompetenz|Titel",
    },
    Column.DESCRIPTION: {"en": "Success criteria|Details|Descriptor", "de": "Erläuterung|Inhalt"},
    Column.REQUIRES: {"en": "Depends on|Prior knowledge", "de": "Vorwissen|Vorkenntnisse"},
    Column.NOTES: {
        "en": "Comments|Comment|Hints|Hint|Remarks",
        "de": "Notizen|Anmerkungen|Bemerkungen|Kommentar",
    },
    Column.FRONT: {
        "en": "Question|Term|Word|Keyword|Vocabulary|Vocab|Expression|Phrase|Concept|Prompt|Kanji"
        "|Hanzi|Character|Simplified|Infinitive|Verb|Country|Source|Original|Mot|Palabra",
        "de": "Frage|Begriff|Fachbegriff|Vokabel|Wort|Fremdwort|Ausdruck|Infinitiv|Land",
    },
    Column.BACK: {
        "en": "Answer|Definition|Translation|Meaning|Explanation|Response|Capital|Target"
        "|Traduction|Définition|Réponse|Traducción|Definición|Significado",
        "de": "Antwort|Definition|Übersetzung|Bedeutung|Erklärung|Hauptstadt",
    },
    Column.TASK: {"en": "Question", "de": "Frage"},
    Column.SOLUTION: {"en": "Answer", "de": "Antwort"},
    Column.POINTS: {"en": "Marks|Score", "de": "Punktzahl"},
}
# Each group means one thing, so that a word and its translation are not taken for a header.
_OTHER_HEADINGS = """
    week,woche date,datum number,no,nr,nummer,index,rank code level,niveau,stufe grade,class,klasse
    example,sentence,beispiel,beispielsatz,satz tag,tags type,pos,partofspeech,wortart plural
    reading,pronunciation,ipa,kana,hiragana,romaji,pinyin,aussprache,lautschrift
    article,artikel,gender,genus
"""
_LANGUAGE_NAMES = """
    english,englisch,anglais,inglés,en,eng german,deutsch,allemand,alemán,de,ger
    french,französisch,français,francais,fr spanish,spanisch,español,espanol,es
    italian,italienisch,italiano latin,latein,lateinisch greek,griechisch,altgriechisch,ελληνικά
    portuguese,portugiesisch,português dutch,niederländisch,nederlands polish,polnisch,polski
    russian,russisch,русский ukrainian,ukrainisch,українська turkish,türkisch,türkçe
    czech,tschechisch,čeština,česky hungarian,ungarisch,magyar romanian,rumänisch,română
    croatian,kroatisch,hrvatski swedish,schwedisch,svenska danish,dänisch,dansk
    norwegian,norwegisch,norsk finnish,finnisch,suomi arabic,arabisch,العربية
    hebrew,hebräisch,עברית persian,persisch,farsi hindi japanese,japanisch,日本語
    chinese,chinesisch,mandarin,中文 korean,koreanisch,한국어 vietnamese,vietnamesisch thai
    indonesian,indonesisch welsh irish
"""


class Language(str):
    """The meaning of a heading that names a language."""

    __slots__ = ()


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
EXERCISES = TableKind(
    "exercises",
    (*_PLACE, Column.GOAL, *_OF_EXERCISES, Column.SOLUTION, Column.ID),
    (Column.GOAL, Column.QUESTION, Column.ANSWER),
)
TABLE_KINDS = (GOALS, CARDS, EXAMS)
"""The kinds that their headings alone tell apart."""


def exercise_column_named(text: str) -> Column | None:
    return _exercise_spellings().get(_folded(text))


def column_named(text: str) -> Column | None:
    return _spellings().get(_folded(text))


def meaning_of(text: str) -> str:
    """A `Column`, a `Language`, the name of another usual column, or nothing."""
    meanings = _meanings()
    if len(text) > _LONGEST_HEADING:
        return ""
    if whole := meanings.get(_folded(text)) or meanings.get(_folded(text).removesuffix("s")):
        return whole
    # A heading such as `german_word` or `in English` consists of such words alone.
    words = [meanings.get(it, "") for it in _WORD.findall(text.casefold()) if it != "in"]
    if len(words) not in (1, 2) or not all(words) or not text[0].isalpha() or "," in text:
        return ""
    return next((it for it in words if isinstance(it, Language)), words[-1])


def heading(column: Column, language: str) -> str:
    spellings = (_HEADINGS | _OF_EXERCISES)[column]
    return spellings.get(language, spellings["en"]).partition("|")[0]


def language_of(headings: Iterable[str]) -> str:
    """The language of most headings. In a tie, the texts that resemble a heading decide."""
    texts = list(headings)

    def rank(language: str) -> tuple[int, int]:
        known = sum(_folded(text) in _spellings(language) for text in texts)
        return known, sum(
            bool(near_miss(text, _HEADINGS, [language])) for text in texts[:_MAX_TRIED]
        )

    return max(_LANGUAGES, key=rank)


def near_miss(
    text: str, among: Iterable[Column], languages: Sequence[str] = _LANGUAGES, cutoff: int = 75
) -> Column | None:
    """The column that an unknown heading probably means."""
    choices = {
        word: column
        for column in among
        for language in languages
        for word in _words_for(column, language)
    }
    found = process.extractOne(_folded(text), list(choices), scorer=fuzz.ratio, score_cutoff=cutoff)
    return choices[found[0]] if found else None


@cache
def _words_for(column: Column, language: str) -> list[str]:
    tables = (_HEADINGS, _RELATED, _OF_EXERCISES)
    lists = (table[column][language] for table in tables if column in table)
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


@cache
def _exercise_spellings() -> dict[str, Column]:
    return {
        word: column
        for column in _OF_EXERCISES
        for language in _LANGUAGES
        for word in _words_for(column, language)
    }


@cache
def _meanings() -> dict[str, str]:
    meanings: dict[str, str] = {}
    for kind, groups in ((str, _OTHER_HEADINGS), (Language, _LANGUAGE_NAMES)):
        for words in (group.split(",") for group in groups.split()):
            meanings |= dict.fromkeys(map(_folded, words), kind(words[0]))
    for column in _HEADINGS:
        for language in _LANGUAGES:
            meanings |= dict.fromkeys(_words_for(column, language), column)
    return meanings


def _folded(text: str) -> str:
    """`Lern-ziel (Pflicht):` is `lernziel`."""
    if len(text) > _LONGEST_HEADING:
        return ""
    return _ASIDE.sub("", unicodedata.normalize("NFKC", text)).casefold()
