"""A teacher who follows docs/authoring.md sees what it shows, and gets a lesson."""

import re
import shlex

import openpyxl
import pytest
from typer.testing import CliRunner

from skillpilot.cli import app
from tests.support.curricula import ROOT
from tests.support.follower import follow_to_the_end

PAGE = (ROOT / "docs" / "authoring.md").read_text(encoding="utf-8").split("## Writing the files")[0]
[(IMPORT, REPORT)] = re.findall(r"```console\n\$ skillpilot (.*?)\n(.*?)```", PAGE, re.DOTALL)
FILE, FIRST_ROW = "my-course.xlsx", 3


def run(command):
    return CliRunner().invoke(app, [*shlex.split(command), "--lang", "en"])


@pytest.fixture
def book(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(re.search(r"```sh\nskillpilot (.*)", PAGE)[1]).exit_code == 0
    book = openpyxl.load_workbook(FILE)
    del book["Cards"], book["Exams"], book["Exercises"]
    sheet = book["Goals"]
    sheet["A1"] = "Biology"
    sheet.delete_rows(FIRST_ROW, sheet.max_row)
    header, _, *rows = re.search(r"^\| Topic .*?\n\n", PAGE, re.MULTILINE | re.DOTALL)[0].split(
        "\n"
    )
    assert re.findall(r"\w+", header) == [cell.value for cell in sheet[FIRST_ROW - 1][:5]]
    for number, row in enumerate(rows, FIRST_ROW):
        for column, text in enumerate(row.split("|")[1:-1], 1):
            sheet.cell(number, column, text.strip())
    book.save(FILE)
    return book


def test_the_spreadsheet_becomes_a_course_that_a_learner_finishes(book, start, tmp_path):
    result = run(IMPORT)
    assert (result.exit_code, result.stdout[: len(REPORT)]) == (0, REPORT)
    chat = start(curricula=tmp_path / "my-course").chat()
    assert follow_to_the_end(chat)["progress"]["personalized"]["masteredAtomic"] == 3


def test_the_fault_is_what_the_import_prints(book):
    book["Goals"]["D4"] = "Name the parts of a laef"
    book.save(FILE)
    assert run(IMPORT).stderr.startswith(re.search(r"```text\n(.*\n)```", PAGE)[1])
