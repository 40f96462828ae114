"""From a spreadsheet to a curriculum that the checker passes."""

import io
import json

import openpyxl
import pytest

from skillpilot.authoring.check import check_reading
from skillpilot.curriculum.loader import read_curricula
from skillpilot.importing.draft import Upload
from skillpilot.importing.importer import import_files
from skillpilot.importing.notices import LANGUAGES
from skillpilot.importing.sheets import template
from tests.support.curricula import SHARED
from tests.support.sheets import Reading, saved

SAMPLES = SHARED / "imports" / "sheets"
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="needs the folder ../shared")


def imported(name, content=None):
    result = import_files([Upload(name, content or (SAMPLES / name).read_bytes())])
    assert result.remarks == ()
    assert check_reading(read_curricula(result.files)).findings == []
    return result


def listed(result, key):
    return [it for file in result.files.values() for it in json.loads(file).get(key, [])]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_imports_with_no_finding(language):
    result = imported("template.xlsx", template(language))
    assert result.language == language
    goals = listed(result, "goals")
    assert sum("contains" not in goal for goal in goals) == 7
    assert len(listed(result, "cards")) == 3
    [scoring] = [goal["examData"]["scoring"] for goal in goals if "examData" in goal]
    assert (scoring["maxPoints"], scoring["passingPoints"]) == (5, 3)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_column_of_the_template_takes_text_and_explains_itself(language):
    for sheet in openpyxl.load_workbook(io.BytesIO(template(language))):
        header_row = sheet[sheet.freeze_panes].row - 1
        hints = {str(it.sqref): it.prompt for it in sheet.data_validations.dataValidation}
        for head in sheet[header_row]:
            assert 0 < len(hints[head.coordinate]) <= 255  # Excel calls a longer one damage.
            assert sheet.column_dimensions[head.column_letter].number_format == "@"
        assert {it.number_format for row in sheet.iter_rows(header_row + 1) for it in row} == {"@"}


def test_sheets_of_the_template_may_be_emptied():
    book = openpyxl.load_workbook(io.BytesIO(template("en")))
    book["Goals"].delete_rows(3, 10)
    book["Exams"].delete_rows(2, 10)
    reading = Reading(saved(book))
    assert (reading.draft.title, len(reading.cards), reading.notices) == ("Fractions", 3, [])


@needs_samples
def test_the_syllabus_is_the_same_as_a_workbook_and_as_german_csv():
    result = imported("mathe-7b.xlsx")
    assert result.files == imported("mathe-7b-excel.csv").files
    goals = {goal["title"]: goal for goal in listed(result, "goals")}
    titles = {goal["id"]: title for title, goal in goals.items()}

    def linked(title, key):
        return [titles[each] for each in goals[title][key]]

    assert sum("contains" not in goal for goal in goals.values()) == 6
    assert linked(result.title, "contains") == ["Brüche", "Prozente"]
    assert linked("Prozente", "contains") == ["Grundlagen", "Anwendungen"]
    assert linked("Brüche addieren", "requires") == ["Brüche kürzen", "Brüche erweitern"]
    assert "Zähler plus Zähler" in goals["Brüche addieren"]["teachingNotes"]
    assert linked("Prozente als Brüche schreiben", "requires") == ["Brüche kürzen"]
    assert linked("Rabatt, Skonto und Steuer berechnen", "requires") == ["Grundlagen"]


@needs_samples
def test_the_vocabulary_stays_as_typed():
    fronts = [card["front"] for card in listed(imported("vocabulary.csv"), "cards")]
    assert fronts == ["true", "null", "007", "1/2", "=", "bank", "bank"]
