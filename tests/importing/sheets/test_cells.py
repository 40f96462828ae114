"""A cell stays as it was typed or shown."""

from datetime import date, time

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment

from tests.support.importing import Course, cards
from tests.support.sheets import (
    Reading,
    as_csv,
    as_xlsx,
    edited,
    ods_cell,
    ods_of,
    ods_row,
    saved,
    shown,
    workbook,
)

DAY = date(2026, 10, 1)
SHOWN = [
    (1.1, "0.00", "1.10", "1,10"),
    (1.1, "General", "1.1", "1,1"),
    (7, "000", "007", "007"),
    (12.0, "General", "12", "12"),
    (0.1 + 0.2, "General", "0.3", "0,3"),
    (0.00001, "General", "0.00001", "0,00001"),
    (4006381333931, "General", "4006381333931", "4006381333931"),
    (0, "General", "0", "0"),
    (0.125, "0.0%", "12.5%", "12,5%"),
    (1.5, "# ?/?", "1 1/2", "1 1/2"),
    (1250.5, '#,##0.00 "€"', "1,250.50 €", "1.250,50 €"),
    (110, r"0\.00", "1.10", "1.10"),
    (6.02e23, "0.00E+00", "6.02E+23", "6,02E+23"),
    (5, ";;;", "5", "5"),
    (2.675, "0.00", "2.68", "2,68"),
    (-3.5, r"#,##0.00\ [$€-407];[Red]\-#,##0.00\ [$€-407]", "-3.50 €", "-3,50 €"),
    (5551234, "000-0000", "555-1234", "555-1234"),
    (2.5, 'General" cm"', "2.5 cm", "2,5 cm"),
    (0.75, "# ?/8", "6/8", "6/8"),
    (time(14, 5), "h:mm AM/PM", "2:05 PM", "2:05 PM"),
    (False, "General", "FALSE", "FALSCH"),
    (DAY, "mm-dd-yy", "2026-10-01", "01.10.2026"),
    (DAY, "DD.MM.YYYY", "01.10.2026", "01.10.2026"),
    (DAY, "dd/mm/yy", "01/10/26", "01.10.26"),
    (DAY, "m/d/yyyy", "10/1/2026", "10/1/2026"),
    (DAY, "d-mmm", "1-Oct", "01. Okt"),
    (DAY, "mmmm d, yyyy", "October 1, 2026", "Oktober 1, 2026"),
    (DAY, "[$-407]d. mmmm yyyy", "1. Oktober 2026", "1. Oktober 2026"),
    (time(9, 5), "h:mm", "9:05", "9:05"),
]
ODS_HEADER = ods_row(ods_cell("Front"), ods_cell("Back"))


def backs(reading):
    return [back for _, back in reading.cards]


def ods_back(cell, **more):
    return Reading(ods_of(ODS_HEADER + ods_row(ods_cell("a"), cell), **more))


@pytest.mark.parametrize(
    ("header", "place"), [(["Front", "Back"], 2), (["Vorderseite", "Rückseite"], 3)]
)
def test_numbers_are_shown_as_in_the_region_of_the_headings(header, place):
    book = workbook([header, *(["a", case[0]] for case in SHOWN)])
    for number, case in enumerate(SHOWN, 2):
        book.active.cell(number, 2).number_format = case[1]
    reading = Reading(saved(book))
    assert backs(reading) == [case[place] for case in SHOWN]
    dates = [n for n, case in enumerate(SHOWN, 2) if isinstance(case[0], date | time)]
    assert reading.remarks == [("sheets.date", number) for number in dates]


def test_a_number_in_an_unusual_format_is_given_in_full_and_reported():
    book = workbook([["Front", "Back"], ["a", 1.25]])
    book.active["B2"].number_format = "[<10]0.0;0"
    reading = Reading(saved(book))
    assert (backs(reading), reading.remarks) == (["1.25"], [("sheets.format", 2)])


@pytest.mark.parametrize(
    "text",
    [
        "__init__",
        "# of legs",
        "*args and *kwargs*",
        "x**2 + y**2",
        "_ing_",
        r"C:\*.txt \\server",
        "~~about~~",
        "&amp; &copy;",
        "<b>",
        "<br>",
        "<title>x</title>",
        "a<b and b>c",
        "f[x](y)",
        "Total\n---",
        "> 5\n< 9",
        "+ 3\n- 4",
        "1. Mai\n1. Juni",
        "l`eau et l`air",
    ],
)
def test_a_cell_is_shown_as_typed(text):
    [back] = backs(Reading(as_csv([["Front", "Back"], ["a", text]])))
    assert shown(back) == text


@pytest.mark.parametrize(
    "text",
    [
        "**der** Hund, ge**gang**en, `__a__` and $a_1 * b_1$",
        r"\(x_1\) costs \$5",
        "I ___ here, for $5 or $6, with snake_case [sic]",
        "- solid\n  - ice\n- liquid",
        "1. Add\n2. Halve",
        "```\nif a:\n    b_c_\n```",
        "| a | b |\n|---|---|\n| 1 | 2 |",
        "[a page](https://example.org/a_b_) ![a door](/assets/door.png)",
    ],
)
def test_unmistakable_markup_and_harmless_signs_are_not_rewritten(text):
    assert backs(Reading(as_csv([["Front", "Back"], ["a", text]]))) == [text]


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("<b>der</b> Hund<br>Hunde", "**der** Hund\nHunde"),
        ("H<sub>2</sub>O at 0 &deg;C is <i>ice</i>", "H₂O at 0 °C is _ice_"),
        ("<b>__a__</b> <title>x</title>", r"**\_\_a\_\_** <title>x</title>"),
    ],
)
def test_common_html_is_formatting_and_is_reported(text, markdown):
    reading = Reading(as_csv([["Front", "Back"], ["a", text], ["b", text]]))
    assert (backs(reading), reading.remarks) == ([markdown] * 2, [("sheets.html", 2)])


def test_a_picture_that_html_names_is_reported_for_its_row():
    reading = Reading("Front,Back\na,<b>b</b>\nc,d <img src=dog.png>")
    assert (backs(reading)[1], reading.remarks[1]) == ("d", ("sheets.html_loss", 3))
    assert "dog.png" in reading.texts["en"][1]


def test_a_card_has_the_id_that_release_1_1_0_gave_its_cells():
    course = Course(cards(("__init__", "runs first"), ("<b>der</b> Hund", "the dog<br>plural")))
    assert [id_ for _, id_ in course.cards.values()] == ["dfbb80c412b57b05", "c1a11d5138fcada4"]


def test_a_card_that_was_stored_unescaped_is_the_same_card(monkeypatch):
    """Its key is its typed sides, which name it even if they hold digits."""
    file = cards(("# of legs", "8"), ("H<sub>2</sub>O", "water<br>ice"))
    with monkeypatch.context() as earlier:
        earlier.setattr(
            "skillpilot.importing.readers.sheets.tables.as_typed", lambda text, *_: text
        )
        before = Course(file)
    after = Course(file, after=before)
    assert list(after.cards) != list(before.cards)
    assert list(after.cards.values()) == list(before.cards.values())
    assert {state for state, _, _ in after.changes} == {"changed"}


def test_ids_that_are_numbers_match_the_prerequisites():
    book = workbook([["ID", "Lernziel", "Voraussetzungen"], [1.1, "a"], [1.1, "b", 1.1]])
    book.active["A3"].number_format = "0.00"
    goals = Reading(saved(book)).entries
    assert [(goal.id, goal.requires) for goal in goals] == [("1.1", ()), ("1.10", ("1.1",))]


def test_a_formula_gives_its_stored_result():
    content = saved(workbook([["Front", "Back"], ["a", "=1+1"]]))
    assert Reading(content).faults == [("sheets.uncalculated", 2)]
    assert backs(Reading(edited(content, b"</f>", b"</f><v>2</v>"))) == ["2"]
    formula = 'table:formula="of:=1+1"'
    assert backs(ods_back(ods_cell("2", f'{formula} office:value-type="float"'))) == ["2"]
    assert ods_back(f"<table:table-cell {formula}/>").faults == [("sheets.uncalculated", 2)]


def test_an_error_is_a_fault_only_where_it_would_be_imported():
    reading = Reading(saved(workbook([["Goal", "Week"], ["a", "#REF!"], ["#NAME?", 1]])))
    assert reading.faults == [("sheets.error_cell", 3)]
    assert reading.texts["de"][-1].startswith("plan, Blatt „Sheet1“, Zeile 3: „Goal“ zeigt")
    error = 'table:formula="of:=1/0" office:value-type="string" office:string-value=""'
    assert ods_back(ods_cell("#DIV/0!", error)).faults == [("sheets.error_cell", 2)]


def test_text_that_looks_like_an_error_is_kept_with_a_remark():
    reading = Reading("Front,Back\nunknown name,#NAME?\n")
    assert (backs(reading), reading.remarks) == (["#NAME?"], [("sheets.error_text", 2)])


def test_raised_and_lowered_characters_keep_their_meaning():
    up, down = InlineFont(vertAlign="superscript"), InlineFont(vertAlign="subscript")
    runs = [
        ("10", TextBlock(up, "-3")),
        ("H", TextBlock(down, "2"), "O"),
        ("e", TextBlock(up, "kt")),
        ("1", TextBlock(up, "st"), TextBlock(InlineFont(b=True), " try")),
    ]
    book = workbook([["Front", "Back"], *(["a", CellRichText(*each)] for each in runs)])
    assert backs(Reading(saved(book))) == ["10⁻³", "H₂O", "e^(kt)", "1st try"]
    styles = "".join(
        f'<style:style style:name="{it}"><style:text-properties style:text-position="{it} 58%"/>'
        "</style:style>"
        for it in ("super", "sub", "0%")
    )
    spans = "".join(f'<text:span text:style-name="{it}">2</text:span>' for it in ("super", "sub"))
    text = f'<text:p>x{spans}<text:span text:style-name="0%">2</text:span></text:p>'
    assert backs(ods_back(f"<table:table-cell>{text}</table:table-cell>", styles=styles)) == [
        "x²₂2"
    ]


def test_an_escaped_carriage_return_is_a_line_break():
    assert backs(Reading(as_xlsx([["Front", "Back"], ["a", "b_x000D_\nc"]]))) == ["b\nc"]


def test_comments_and_links_are_reported():
    book = workbook([["Front", "Back"], ["a", "b  c"]])
    book.active["B2"].comment = Comment("Ask again.", "")
    book.active["B2"].hyperlink = "https://example.org/"
    in_ods = ods_back(
        "<table:table-cell><office:annotation><text:p>Ask again.</text:p></office:annotation>"
        '<text:p><text:a>b</text:a><text:s text:c="2"/>c</text:p></table:table-cell>'
    )
    for reading in (Reading(saved(book)), in_ods):
        assert backs(reading) == ["b  c"]
        assert reading.remarks == [("sheets.comments", None), ("sheets.links", None)]
