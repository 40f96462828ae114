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
