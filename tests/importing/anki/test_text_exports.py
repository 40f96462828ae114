import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillpilot.importing.notices import Refused
from skillpilot.importing.readers import anki
from tests.importing.anki.packages import Result, refusal, worded_keys

HEADER = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
CLEAN = HEADER + 'a\tBasic\tA::B\tgrün\t"<b>green</b>, ""go"""\nb\tBasic\tA::B\tsüß\tsweet\n'


def sides(kind, *fields):
    return Result(HEADER + "\t".join(["g", kind, "Deck", *fields])).sides


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "\t\t\n\n").encode(),
        CLEAN.replace("\t", ";").replace(":tab", ":Semicolon").encode(),
        CLEAN.replace("\t", ";").replace(":tab", ":;").encode(),
        CLEAN.replace("\t", "|").replace("#separator:tab\n", "").encode(),
        CLEAN.replace("#html:true", '"#html:true"').encode(),
        CLEAN.replace("\nb\t", f"\n{HEADER}b\t").encode(),
    ],
    ids=range(11),
)
def test_each_way_of_saving_gives_the_same_cards(content):
    result = Result(content)
    assert result.sides == [("grün", '**green**, "go"'), ("süß", "sweet")]
    assert [card.key for card in result.cards] == ["anki:a:0", "anki:b:0"]
    assert [(d.path, d.title) for d in result.decks] == [(("A",), "B")]
    assert result.remarks == (["files.encoding"] if content == CLEAN.encode("cp1252") else [])


@pytest.mark.parametrize("text", ["Front\tBack\na\tb", 'Goal,Notes\na,"b\n#tags: c"'])
def test_a_spreadsheet_is_not_taken_for_an_export(text):
    assert not anki.is_text_export(text)


@pytest.mark.parametrize(
    "kind", ["Basic (and reversed card)-1a2b3", "Einfach (und die umgekehrte Richtung)+"]
)
def test_a_reversed_type_is_known_by_its_name(kind):
    assert sides(kind, "a", "b") == [("a", "b"), ("b", "a")]


def test_an_optional_reverse_card_needs_its_field():
    assert sides("Basic (optional reversed card)", "a", "b", "y") == [("a", "b"), ("b", "a")]
    assert sides("Basic (optional reversed card)", "a", "b", "") == [("a", "b")]


def test_gaps_make_a_cloze_note_of_any_type():
    assert sides("Mine", "title", "{{c2::a}} b") == [("**[...]** b", "**a** b\ntitle")]


def test_an_unknown_type_keeps_all_fields_and_is_reported_once():
    result = Result(HEADER + "a\tMine\tD\t1\t2\t\t3\nb\tMine\tD\t4\t5")
    assert (result.sides, result.remarks) == ([("1", "2\n3"), ("4", "5")], ["unknown_type"])


@pytest.mark.parametrize(
    ("lines", "expected", "remarks"),
    [
        ("#columns:ID;Front;Back\n1;a;b", ("a", "b"), ["column"]),
        ("#columns:Rückseite;vorderseite\nb;a", ("a", "b"), []),
        ('#columns:"Tags";"Back";"Front"\n#tags column:1\nt;b;a', ("a", "b"), []),
        ("#columns:Source;Front;Back\nc;a;b", ("a", "b"), ["column"]),
        ("#columns:ID;Word;Meaning;Example\n1;a;b;c", ("a", "b\nc"), ["column"]),
        ("#notetype:Mine\n#columns:Source;Front;Back\nc;a;b", ("a", "b\nc"), ["unknown_type"]),
        ("#notetype:Cloze\n#columns:Back Extra;Text\nb;{{c1::a}}", ("**[...]**", "**a**\nb"), []),
    ],
)
def test_columns_are_found_by_their_names(lines, expected, remarks):
    result = Result(f"#separator:semicolon\n{lines}")
    assert (result.sides, result.remarks) == ([expected], remarks)


def test_without_html_angle_brackets_and_line_breaks_are_text():
    result = Result('#html:false\n#deck:Tags\n<b>\t"bold\n#1"')
    assert (result.sides, result.decks[0].title) == ([("<b>", "bold\n#1")], "Tags")


def test_a_line_that_is_passed_over_is_reported_with_its_row():
    result = Result("My words\n#separator:tab\na\tb\n#c\td\n")
    assert [(n.key, n.origin.row) for n in result.notices] == [("anki.comment", r) for r in (1, 4)]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("#separator:tab\n", "nothing"),
        ("#separator:dash\na-b", "header"),
        ("#deck column:x\na\tb", "header"),
        ("#separator:tab\na;b", "separator"),
        ('#separator:tab\n"a,b",c', "separator"),
        ('#separator:tab\n"a\tb\nc\td', "quotes"),
        ("#separator:tab\na\tb\n#deck column:1\nD\ta\tb", "late_header"),
    ],
)
def test_an_unclear_file_is_refused(text, key):
    assert refusal(text) == key


CELL = st.text(st.sampled_from('ab#"\t\n ;<>\\$ä') | st.characters(categories=["L", "P"]))


@settings(max_examples=60, deadline=None)
@given(st.lists(st.lists(CELL, max_size=3), max_size=5))
def test_every_row_is_imported_or_reported(rows):
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows(["g", "Basic", "D", *row] for row in rows)
    result = Result(CLEAN + text.getvalue())
    left_out = [key for key in result.remarks if key.startswith("card.")]
    assert len(result.cards) + len(left_out) == 2 + len(rows)


@settings(max_examples=60, deadline=None)
@given(
    st.sampled_from([HEADER, "#separator:", "#tags column:"]), st.binary() | CELL.map(str.encode)
)
def test_any_text_gives_cards_or_a_message(start, rest):
    try:
        assert Result(start.encode() + rest).cards
    except Refused as refused:
        assert worded_keys(refused.notices)
