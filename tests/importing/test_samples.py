"""The files that teachers bring give the results that their README states."""

import pytest

from skillpilot.importing.draft import Upload
from tests.support.curricula import SHARED, needs_shared
from tests.support.importing import Course, faults

pytestmark = needs_shared


def sample(path, name=None):
    file = SHARED / "imports" / path
    return Upload(name or file.name, file.read_bytes())


def test_the_workbook_and_its_csv_give_the_same_files():
    course = Course(sample("sheets/mathe-7b.xlsx"))
    assert course.tree() == [
        {"Brüche": ["Brüche kürzen", "Brüche erweitern", "Brüche addieren"]},
        {
            "Prozente": [
                {"Grundlagen": ["Prozente als Brüche schreiben", "Prozentwert berechnen"]},
                {"Anwendungen": ["Rabatt, Skonto und Steuer berechnen"]},
            ]
        },
    ]
    assert course.requires("Brüche addieren") == ["Brüche kürzen", "Brüche erweitern"]
    assert course["Brüche addieren"].teaching_notes.base.startswith("Häufiger Fehler")
    assert "Zähler plus Zähler" in course["Brüche addieren"].teaching_notes.base
    assert course.requires("Prozente als Brüche schreiben") == ["Brüche kürzen"]
    assert course.requires("Rabatt, Skonto und Steuer berechnen") == ["Grundlagen"]
    from_csv = Course(sample("sheets/mathe-7b-excel.csv"))
    assert from_csv.imported.files == course.imported.files
    assert course.remarks == []
    assert ["Windows-1252" in remark for remark in from_csv.remarks] == [True]
    assert course.top.title.base == course.imported.title


def test_the_vocabulary_stays_as_typed():
    course = Course(sample("sheets/vocabulary.csv"))
    assert (list(course.parts.values()), course.remarks) == ([7], [])
    fronts = [front for front, _ in course.cards]
    assert fronts == ["true", "null", "007", "1/2", "=", "bank", "bank"]


@pytest.mark.parametrize(
    ("name", "count", "card"),
    [
        ("codepage.csv", 6, ("żółty", "yellow")),
        ("false-header.csv", 5, ("goal", "das Tor")),
        ("cell-markdown.csv", 2, (r"\# of legs on a spider", "8")),
        ("cell-html.csv", 1, ("**der** Hund", "the dog\nplural: Hunde")),
        ("headerless.txt", 3, ("la fenêtre", "the window")),
        ("language-headings.csv", 3, ("tired", "müde")),
        ("term-headings.csv", 2, ("enzyme", "a protein that speeds up a reaction")),
        ("dash-lines.txt", 3, ("well-being", "feeling good")),
        ("row-without-back.txt", 2, ("States of matter", "- solid")),
    ],
)
def test_a_list_gives_its_cards(name, count, card):
    cards = Course(sample(f"cases/{name}")).cards
    assert (len(cards), card in cards) == (count, True)


def test_outlines_and_ditto_marks_give_their_topics():
    cells, plants = ["Name the parts of a cell", "Use a microscope"], ["Explain photosynthesis"]
    assert Course(sample("cases/outline.md")).tree() == [{"Cells": cells}, {"Plants": plants}]
    assert Course(sample("cases/outline-misread.md")).tree() == [
        {"Unit 1: Cells": [{"Learning goals": cells}]},
        {"Unit 2: Plants": [{"Learning goals": plants}]},
    ]
    fractions, _ = Course(sample("cases/ditto.tsv")).tree()
    assert fractions == {"Fractions": ["Add", "Subtract", "Multiply"]}


def test_a_pass_mark_without_a_unit_gets_a_question():
    assert ["60% or 0.6 points?" in it for it in faults(sample("cases/pass-mark.csv"))] == [True]


def test_ankis_three_exports_give_the_same_ids():
    current, legacy, text = (
        Course(sample(f"anki/{name}")) for name in ("current.apkg", "legacy.apkg", "notes.txt")
    )
    assert list(current.parts.values()) == [5, 5]
    assert len({card_id for _, card_id in current.cards.values()}) == 10
    assert current.imported.files == legacy.imported.files
    assert list(text.cards.values()) == list(current.cards.values())
    assert text.imported.curriculum_id == current.imported.curriculum_id
    assert sum(name.startswith("assets/") for name in current.imported.files) == 1
    assert ["perro.mp3" in remark for remark in current.remarks] == [True]
    assert any("red.png” is missing" in remark for remark in text.remarks)


@pytest.mark.parametrize(
    ("name", "goals", "topics"),
    [("ordering", 24, 4), ("markdown", 2, 0), ("sequence-numbers", 2, 0), ("utf8", 1, 0)],
)
def test_a_case_package_gives_its_goals(name, goals, topics):
    is_topic = [bool(goal.contains) for goal in Course(sample(f"case/{name}.json")).goals]
    assert is_topic == [True] * topics + [False] * goals


def test_an_empty_case_package_is_refused():
    assert faults(sample("case/empty.json")) == ["empty.json: The package has no items."]


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("sheets/mathe-7b.xlsx", "mathe.csv"),
        ("sheets/mathe-7b-excel.csv", "mathe.xlsx"),
        ("sheets/mathe-7b-excel.csv", "mathe.txt"),
        ("anki/current.apkg", "spanish.zip"),
        ("anki/notes.txt", "spanish.csv"),
        ("case/markdown.json", "download"),
    ],
)
def test_a_misleading_name_changes_nothing(path, name):
    assert Course(sample(path, name)).imported.files == Course(sample(path)).imported.files
