"""The ways of saving a table give the same result, or a message that names the cause."""

import csv

import pytest

from skillpilot.importing.draft import Goal, Origin
from tests.support.sheets import (
    Reading,
    as_csv,
    as_ods,
    as_xlsx,
    ods_cell,
    ods_of,
    ods_row,
    saved,
    workbook,
    zipped,
)

HEADER = ["Thema", "Lernziel", "Beschreibung", "Voraussetzungen"]
BODY = [
    ["Größen", "Längen messen", 'Ein Zoll (1") kostet 2,50 €;\nmiss nach.', ""],
    ["", "Flächen, Räume", "", "Längen messen"],
]
CLEAN = [HEADER, *BODY]
GOALS = [
    Goal(title=BODY[0][1], origin=Origin(""), path=("Größen",), description=BODY[0][2]),
    Goal(title=BODY[1][1], origin=Origin(""), path=("Größen",), requires=("Längen messen",)),
]
FORMATS = {
    "commas": as_csv,
    "German Excel": lambda rows: as_csv(rows, "cp1252", delimiter=";"),
    "Excel's UTF-8": lambda rows: as_csv(rows, "utf-8-sig", delimiter=";"),
    "Excel's Unicode text": lambda rows: as_csv(rows, "utf-16", delimiter="\t"),
    "all quoted": lambda rows: as_csv(rows, quoting=csv.QUOTE_ALL, lineterminator="\r"),
    "sep line": lambda rows: b"sep=:\r\n" + as_csv(rows, delimiter=":"),
    "from a chat": lambda rows: b"```csv\n" + as_csv(rows) + b"```\n",
    "xlsx": as_xlsx,
    "ods": as_ods,
}
LAYOUTS = {
    "clean": CLEAN,
    "a title": [["Mathe 5, Plan; neu"], [], *CLEAN],
    "a title like a heading": [["Lernziele"], *CLEAN],
    "empty rows": [[], HEADER, ["", " "], BODY[0], [], [], BODY[1], [""] * 4],
    "a margin": [["", *row, ""] for row in CLEAN],
    "another order": [row[::-1] for row in CLEAN],
    "spaces": [[f" {text}\xa0" for text in row] for row in CLEAN],
    "other headings": [["THEMEN:", "lernziel *", "Description (optional)", "Requires"], *BODY],
}
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)


@pytest.mark.parametrize("save", FORMATS.values(), ids=FORMATS)
def test_every_format_and_layout_gives_the_same_goals(save):
    for name, rows in LAYOUTS.items():
        reading = Reading(save(rows))
        remarks = [("files.encoding", None)] if save is FORMATS["German Excel"] else []
        assert (reading.entries, reading.remarks) == (GOALS, remarks), name


@pytest.mark.parametrize("save", FORMATS.values(), ids=FORMATS)
def test_rows_are_counted_as_a_spreadsheet_shows_them(save):
    draft = Reading(save(LAYOUTS["a title"])).draft
    fence = save is FORMATS["from a chat"]
    assert [entry.origin.row for entry in draft.entries] == ([5, 6] if fence else [4, 5])
    assert (draft.title, draft.language) == ("Mathe 5, Plan; neu", "de")


def test_an_endless_cell_is_not_blamed_on_quotation_marks_alone():
    assert Reading("Front,Back\na," + "b" * 200_000).faults == [("sheets.long_cell", 2)]


def test_a_list_with_one_column_keeps_its_commas_and_quotes():
    reading = Reading('Goal\nRead, write; count\n"Hamlet" in brief\n')
    assert reading.outline == ["Read, write; count", '"Hamlet" in brief']


def test_tabs_need_no_quotes():
    assert Reading('Front\tBack\n"Hi," he said\t5"\n').cards == [('"Hi," he said', '5"')]


def test_a_markdown_table_is_read_without_its_rule():
    assert Reading("| Front | Back |\n| :--- | --- |\n| a, b | c |\n").cards == [("a, b", "c")]


def test_an_unquoted_separator_is_a_fault():
    reading = Reading("Front,Back\na,b\ngo,gehen, fahren\n")
    assert reading.faults == [("sheets.too_many_cells", 3)]
    assert "“fahren”" in reading.texts["en"][0]


@pytest.mark.parametrize("rest", ['"open,b\nc,d\n', '"open,b\nc,"d"\n', '"Hi" he said,b\n'])
def test_an_unclosed_quote_swallows_no_rows(rest):
    assert Reading(f"Front,Back\na,b\n{rest}").faults == [("sheets.quotes", 3)]


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (COMPOUND_FILE + "Workbook".encode("utf-16-le"), "sheets.old_excel"),
        (zipped({"xl/workbook.bin": ""}), "sheets.old_excel"),
        (COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "files.locked"),
        (
            zipped({"content.xml": "", "META-INF/manifest.xml": "<encryption-data/>"}),
            "files.locked",
        ),
        (COMPOUND_FILE + "WordDocument".encode("utf-16-le"), "sheets.no_spreadsheet"),
        (zipped({"content.xml": "", "mimetype": "opendocument.text"}), "sheets.no_spreadsheet"),
        (b"<html><table><tr><td>Goal", "sheets.no_spreadsheet"),
        (as_xlsx(CLEAN)[:-200], "files.damaged"),
        (ods_of("<table:table-row>"), "files.damaged"),
        (b"", "build.empty_file"),
        (as_csv([HEADER]), "sheets.empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(content, key):
    assert Reading(content).faults == [(key, None)]


def test_a_hidden_sheet_is_left_out_and_a_hidden_row_is_not():
    book = workbook(Plan=[["Goal"], ["a"], ["b"]], Old=[["Goal"], ["c"]])
    book["Old"].sheet_state = "hidden"
    book["Plan"].row_dimensions[3].hidden = True
    rows = ods_row(ods_cell("Goal")) + ods_row(ods_cell("a"))
    document = ods_of(
        f'{rows}<table:table-row table:visibility="filter">{ods_cell("b")}</table:table-row>',
        '<style:style style:name="h"><style:table-properties table:display="false"/></style:style>',
        f'<table:table table:name="Old" table:style-name="h">{rows}</table:table>',
    )
    for reading in map(Reading, (saved(book), document)):
        assert reading.outline == ["a", "b"]
        assert reading.remarks == [("sheets.hidden_rows", 3), ("sheets.hidden", None)]


def test_a_file_without_accents_is_not_taken_for_a_rare_encoding():
    sentence = "The learner can explain the idea, apply it to a new case and justify the result. "
    rows = [["Topic", "Goal", "Description"], *(["Topic 0", f"Goal {n}", sentence] for n in "012")]
    assert Reading(as_csv(rows, "ascii")).notices == []
    assert Reading("dog - Hund\ncat - Katze\n").remarks == [("sheets.list_without_header", 1)]
