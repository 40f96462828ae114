"""No file crashes the reader, loses a cell in silence or grows beyond the limits."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillpilot.importing.limits import MIB, Limits
from skillpilot.importing.readers.sheets.columns import TABLE_KINDS, heading
from skillpilot.importing.readers.sheets.number_formats import number_cell
from tests.support.sheets import (
    Reading,
    as_csv,
    as_ods,
    as_xlsx,
    edited,
    ods_cell,
    ods_of,
    ods_row,
    parts_of,
    shown,
    zipped,
)

SMALL = Limits(goals=50, cards=50)
HEADER = ods_row(ods_cell("Goal"))
ROWS = [["Topic", "Goal"], ["A", "a"], ["", "b"]]
WORKBOOKS = [parts_of(as_xlsx(ROWS, ["A2:A3"])), parts_of(as_ods(ROWS))]
FORMATS = st.sampled_from([as_csv, lambda rows: as_csv(rows, delimiter="\t"), as_xlsx, as_ods])
TEXTS = st.text("aä€1.,;'\"=+-#<&|\\/$%_~>\n 😀", min_size=1).map(str.strip).filter(bool)
# This is markup: an escaped dollar sign, an item, a table's rule. The last is a ditto mark in CSV.
NOT_AS_TYPED = re.compile(r"\\\$|^ *(-|1+\.) .*[aä_]{2}|-.*\||\|.*-|\A[,\t].*\n", re.MULTILINE)
CELLS = TEXTS.filter(lambda text: not NOT_AS_TYPED.search(text))


@settings(max_examples=40)
@given(st.lists(st.tuples(CELLS, CELLS), min_size=1, max_size=5), FORMATS)
def test_cards_stay_as_typed(cards, save):
    found = Reading(save([("Front", "Back"), *cards])).cards
    assert [[shown(side).split() for side in card] for card in found] == [
        [side.split() for side in card] for card in cards
    ]


@st.composite
def tables(draw):
    """Each filled cell holds a number that no other does."""
    kind = draw(st.sampled_from(TABLE_KINDS))
    optional = [heading(column, "en") for column in kind.columns if column not in kind.required]
    header = [heading(column, "en") for column in kind.required]
    header += draw(st.lists(st.sampled_from([*optional, "Week"]), unique=True))
    header = draw(st.permutations(header))
    numbers = iter(range(1000, 2000))
    filled = st.lists(st.sampled_from([1, 1, 0]), min_size=len(header), max_size=len(header))
    body = draw(st.lists(filled, min_size=1, max_size=4))
    return [header, *([str(next(numbers)) if it else "" for it in row] for row in body)]


@settings(max_examples=200)
@given(tables())
def test_each_cell_is_imported_or_reported(rows):
    reading = Reading(as_csv(rows))
    if reading.faults:
        return
    found = repr(reading.entries) + "".join(reading.texts["en"])
    for row in rows[1:]:
        for name, text in zip(rows[0], row, strict=True):
            assert text in found or f"The column “{name}” is left out" in found


@settings(max_examples=100)
@given(st.sampled_from([b"", b"Goal;Topic\n", b"Task,Solution,Points\n"]), st.binary(max_size=60))
def test_any_bytes_give_entries_or_a_notice(start, rest):
    reading = Reading(start + rest)
    assert reading.notices or reading.draft.entries


@settings(max_examples=60)
@given(st.sampled_from(WORKBOOKS), st.data())
def test_a_damaged_workbook_gives_entries_or_a_notice(parts, data):
    name = data.draw(st.sampled_from([it for it in parts if "sheet" in it or "content" in it]))
    pieces = parts[name].split(b'"')
    value = st.sampled_from([b"", b"0", b"-1", b"9" * 30, b"XFD1048576", b"A1:B9", b"e", b"<"])
    pieces[data.draw(st.integers(0, len(pieces) // 2 - 1)) * 2 + 1] = data.draw(value)
    reading = Reading(zipped(parts | {name: b'"'.join(pieces)}), SMALL)
    assert reading.notices or reading.draft.entries


@settings(max_examples=200)
@given(st.floats() | st.integers(), st.text('0#?.,/%E+-;@*_\\"[]$<>dmyhs: ', max_size=12))
def test_any_number_in_any_format_is_shown(number, code):
    assert number_cell(number, code, from_1904=False).text


def test_the_empty_rest_of_a_sheet_costs_nothing():
    empty = '<table:table-cell table:number-columns-repeated="16384"/>'
    document = ods_of(HEADER + ods_row(empty, times=10**12) + ods_row(ods_cell("a"), empty))
    assert Reading(document, SMALL).draft.entries[0].origin.row == 10**12 + 2
    content = as_xlsx(ROWS, ["A2:A3"])
    content = edited(edited(content, b"A2:A3", b"A2:A1048576"), b"A1:B3", b"A1:XFD1048576")
    assert Reading(content, SMALL).outline == ["A > a", "A > b"]


@pytest.mark.parametrize(
    ("content", "key"),
    [
        (b"Goal\n" + b"a\n" * 101, "files.too_many_rows"),
        (b"Goal\n" + b"\n" * 10_000, "sheets.too_large"),
        (b"Goal\n" + b"a" * MIB, "sheets.too_large"),
        (as_xlsx([["Goal"], *[["a"]] * 101]), "files.too_many_rows"),
        (as_xlsx([["Goal"], *[["a" * 30_000]] * 40]), "sheets.too_large"),
        (
            as_xlsx([["Notes", "Goal"], ["a" * 30_000], *[["", "b"]] * 40], ["A2:A99"]),
            "sheets.too_large",
        ),
        (ods_of(HEADER + ods_row(ods_cell("a"), times=10**12)), "files.too_many_rows"),
        (
            ods_of(ods_row(ods_cell("a", 'table:number-columns-repeated="1000000000000"'))),
            "sheets.too_large",
        ),
        (ods_of("<a/>" * 50_000), "sheets.too_large"),
        (
            ods_of(
                ods_row(
                    '<table:table-cell><text:p><text:s text:c="1000000000000"/></text:p>'
                    "</table:table-cell>"
                )
            ),
            "sheets.too_large",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_beyond_the_limits_is_refused(content, key):
    assert Reading(content, SMALL).faults == [(key, None)]


def test_a_workbook_cannot_read_the_disk(tmp_path):
    secret = tmp_path / "secret"
    secret.write_text("the secret")
    prologue = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{secret.as_uri()}">]>'
    cell = "<table:table-cell><text:p>&e;</text:p></table:table-cell>"
    sheet = edited(as_xlsx(ROWS), b"<worksheet", f"{prologue}<worksheet".encode())
    for content in (
        ods_of(HEADER + ods_row(cell), prologue=prologue),
        edited(sheet, b"<sheetData>", b"<sheetData>&e;"),
    ):
        assert Reading(content).faults == [("files.damaged", None)]
