"""The template explains itself, and becomes a curriculum that the checker passes."""

import io
import json
import pickle

import openpyxl
import pytest

from skillpilot.importing.draft import Upload
from skillpilot.importing.readers.sheets import template
from skillpilot_generated.languages import LANGUAGES
from tests.support.importing import Course
from tests.support.sheets import Reading, saved


def listed(result, key):
    return [it for file in result.files.values() for it in json.loads(file).get(key, [])]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_template_imports_with_no_finding(language):
    course = Course(Upload("template.xlsx", template(language)))
    result = course.imported
    assert (result.remarks, result.language) == ((), language)
    assert {goal.kind for goal in course.goals} == {"tutor", "memory", "exam"}
    assert pickle.loads(pickle.dumps(result)) == result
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
            # Excel reports a workbook with a longer hint as damaged.
            assert 0 < len(hints[head.coordinate]) <= 255
            assert sheet.column_dimensions[head.column_letter].number_format == "@"
        assert {it.number_format for row in sheet.iter_rows(header_row + 1) for it in row} == {"@"}


def test_sheets_of_the_template_may_be_emptied():
    book = openpyxl.load_workbook(io.BytesIO(template("en")))
    book["Goals"].delete_rows(3, 10)
    book["Exams"].delete_rows(2, 10)
    reading = Reading(saved(book))
    assert (reading.draft.title, len(reading.cards), reading.notices) == ("Fractions", 3, [])
