"""What rows and columns mean, and what is said about those that mean nothing."""

import pytest

from skillpilot.importing.draft import Step, Topic
from tests.support.sheets import (
    Reading,
    as_csv,
    as_xlsx,
    ods_cell,
    ods_of,
    ods_row,
    saved,
    workbook,
)

EXAM = "Exam;Task;Solution;Criterion;Points;Pass mark\n"


def test_an_empty_topic_or_subtopic_is_the_one_above():
    reading = Reading("Topic,Subtopic,Goal\n,,a\nA > B,x,b\n,,c\nA>B,,d\n,y,e\nf -> g,,h\n")
    assert reading.outline == [
        "a",
        "A > B > x > b",
        "A > B > x > c",
        "A > B > x > d",
        "A > B > y > e",
        "f -> g > h",
    ]


@pytest.mark.parametrize(
    ("topic", "path"),
    [
        ("A>B > C", ("A", "B", "C")),
        ("A > $x > 3$ > x >= 4 -> y", ("A", "$x > 3$", "x >= 4 -> y")),
        (r"A > x \> 3", ("A", "x > 3")),
        ("From $5 > From $10", ("From $5", "From $10")),
    ],
)
def test_a_topic_may_hold_the_sign_that_joins_levels(topic, path):
    assert Reading(f"Topic,Goal\n{topic},a\n").entries[0].path == path


def test_a_row_without_a_goal_describes_its_topic():
    topic, goal = Reading("Topic,Goal,Requires,ID\nA > B,,C,t\n,a,,\n").entries
    assert isinstance(topic, Topic)
    assert (topic.path, topic.title, topic.requires, topic.id) == (("A",), "B", ("C",), "t")
    assert goal.path == ("A", "B")
    assert Reading("Topic,Goal,Notes\nA,a,\n,,lost?\n").faults == [("sheets.empty_cell", 3)]


def test_prerequisites_are_divided_by_semicolons_and_line_breaks():
    rows = [["Goal", "Requires"], ["a", "b; c, d ;\ne;"], ["b", "–"], ["c", "Keine"]]
    assert [goal.requires for goal in Reading(as_csv(rows)).entries] == [("b", "c, d", "e"), (), ()]


def test_a_merged_cell_counts_for_each_of_its_rows():
    rows = [["Goal", "Notes", "Requires"], ["a", "one", "x"], ["", "two"], ["b"], ["c"]]
    tall = 'table:number-rows-spanned="{}"'.format
    covered = "<table:covered-table-cell/>"
    document = ods_of(
        ods_row(*map(ods_cell, rows[0]))
        + ods_row(ods_cell("a", tall(2)), ods_cell("one"), ods_cell("x", tall(3)))
        + ods_row(covered, ods_cell("two"), covered)
        + ods_row(ods_cell("b"))
        + ods_row(ods_cell("c"))
    )
    for content in (as_xlsx(rows, ["A2:A3", "C2:C4"]), document):
        assert [(it.title, it.notes, it.requires) for it in Reading(content).entries] == [
            ("a", "one\n\ntwo", ("x",)),
            ("b", "", ("x",)),
            ("c", "", ()),
        ]


def test_text_under_a_merged_cell_is_reported():
    content = as_xlsx([["Topic", "Goal"], ["A", "a"], ["Old", "b"]], ["A2:A3"])
    reading = Reading(content)
    assert (reading.outline, reading.remarks) == (["A > a", "A > b"], [("sheets.covered", 3)])


def test_a_text_merged_across_the_table_is_a_topic():
    reading = Reading(as_xlsx([["Front", "Back"], ["Animals"], ["dog", "Hund"]], ["A2:B2"]))
    assert (reading.outline, reading.cards) == (["Animals"], [("dog", "Hund")])
    assert reading.remarks == [("sheets.subheading", 2)]


def test_sheets_name_their_topics_and_decks():
    goals, cards = [["Year 7"], ["Goal"], ["a"]], [["Year 7"], ["Front", "Back"], ["f", "b"]]
    reading = Reading(saved(workbook(Algebra=goals, Geometry=goals, Words=cards, Spare=[])))
    assert reading.outline == ["Algebra > a", "Geometry > a", "Words"]
    assert (reading.draft.title, reading.notices) == ("Year 7", [])


def test_cards_are_gathered_by_topic_and_deck():
    rows = "T,One,a,1,\n,,b,2,c7\n,Two,c,3,\nU,,d,4,\nT,One,e,5,\n"
    reading = Reading(f"Topic,Deck,Front,Back,ID\n{rows}")
    assert reading.outline == ["T > One", "T > Two", "U"]
    assert [(card.front, card.key) for card in reading.entries[0].cards] == [
        ("a", ""),
        ("b", "c7"),
        ("e", ""),
    ]


def test_each_ignored_column_is_reported_with_its_near_miss():
    reading = Reading("Plan,,by me\nLernziel,Vorausetzungen,Notizen,Woche,,Leer\na,b,c,d,e,\n")
    assert reading.texts["en"] == [
        "plan, row 1: “by me” stands above the header and is left out.",
        "plan, row 2: The column “Vorausetzungen” is left out. Did you mean “Voraussetzungen”?",
        "plan, row 2: The column “Notizen” is left out. Did you mean “Hinweise”?",
        "plan, row 2: The column “Woche” is left out. This table can have: Thema, Unterthema, "
        "Lernziel, Beschreibung, Hinweise, Voraussetzungen, ID.",
        "plan, row 3: Column E has no heading, so it is left out, starting with “e”.",
    ]


def test_an_ignored_sheet_is_reported_with_its_near_miss():
    reading = Reading(saved(workbook(A=[["Goal"], ["a"]], B=[["Front", "Bakc"], ["f", "b"]])))
    assert reading.outline == ["a"]
    assert reading.texts["en"] == [
        "plan, sheet “B”: The sheet is left out.",
        "plan, sheet “B”, row 1: A heading is missing. Should “Bakc” be “Back”?",
    ]


@pytest.mark.parametrize(
    ("text", "fault", "words"),
    [
        ("Thema;Lernzeil\na;b", ("sheets.no_header_near", 1), "“Lernzeil” be “Lernziel”"),
        ("Aufgabe;Lösung;Kriterium\na;b;c", ("sheets.missing_column", 1), "“Punkte”"),
        ("dog\ncat", ("sheets.no_header", None), "“Front” and “Back”"),
        ("Goal,Lernziel\na,b", ("sheets.column_twice", 1), "A and B"),
        ("Goal,Front,Back\na,b,c", ("sheets.mixed", 1), "“Goal” and “Front”"),
        ("Goal,Notes\na,b\nFront,Back\nc,d", ("sheets.second_table", 3), "sheet of its own"),
        ("Goal,Week\na,b\nFront,Back\nc,d", ("sheets.second_table", 3), "sheet of its own"),
    ],
)
def test_an_unclear_header_is_a_fault(text, fault, words):
    reading = Reading(text)
    assert reading.faults == [fault]
    assert words in "".join(reading.texts["en"])


@pytest.mark.parametrize(
    ("header", "mended"),
    [
        ("Question;Answer;Marks", "Task;Solution;Points"),
        ("Week;Learning objective", "Week;Goal"),
        ("Thema;Kompetenz", "Thema;Lernziel"),
    ],
)
def test_one_message_gives_all_the_headings_to_type(header, mended):
    for notice in Reading(f"{header}\na;b").notices:
        header = header.replace(notice.values["found"], notice.values["meant"])
    assert header == mended


def test_a_sheet_of_other_things_is_no_fault_beside_one_that_lacks_a_heading():
    book = workbook(Plan=[["Objective"], ["a"]], Chores=[["order iodine"]])
    assert Reading(saved(book)).faults == [("sheets.no_header_near", 1)]


@pytest.mark.parametrize(
    "line",
    [
        "# Exported: 2026-12-01 10:00",
        "#made by a script",
        "// version 2",
        "Exported from Wordbox",
        "Last updated: May",
        "Stand: 01.09.2026",
        "Erstellt am 1. September",
        "01.09.2026",
        "Name: ________",
        "Class:,8b",
    ],
)
def test_a_comment_or_a_stamp_above_the_header_is_no_title(line):
    reading = Reading(f"{line}\nFront,Back\na,b\n")
    assert (reading.draft.title, reading.remarks) == ("", [("sheets.above_header", 1)])
    assert Reading(f"{line}\nWords\nFront,Back\na,b\n").draft.title == "Words"


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("Title: Words\nFront,Back\na,b", "Words"),
        ("Titel:,Words\nFront,Back\na,b", "Words"),
        ("## Words\n| Front | Back |\n|---|---|\n| a | b |", "Words"),
        *(
            (f"{title}\nFront,Back\na,b", title)
            for title in ("Unit 3: Words", "#1 hits", "Test 12.03.2026", "Printed circuits")
        ),
    ],
)
def test_a_title_loses_only_its_label(text, title):
    reading = Reading(text)
    assert (reading.draft.title, reading.notices) == (title, [])


def test_a_ditto_mark_means_the_topic_or_deck_above():
    rows = [["Topic", "Deck", "Front", "Back"], ["T", "D", "a", "b"], ['"', "Dto.", '"', "Zoll"]]
    reading = Reading(as_csv(rows))
    assert (reading.outline, reading.cards) == (["T > D"], [("a", "b"), ('"', "Zoll")])


def test_a_text_merged_across_the_table_may_start_in_an_unused_column():
    reading = Reading(as_xlsx([["Week", "Goal"], ["Cells"], [1, "a"]], ["A2:B2"]))
    assert reading.outline == ["Cells", "Cells > a"]
    assert reading.remarks == [("sheets.column", 1), ("sheets.subheading", 2)]


def test_a_repeated_header_is_no_row():
    reading = Reading("Front,Back\na,b\nFront,Back\ngoal,Lernziel\nback,Rücken\n")
    assert reading.cards == [("a", "b"), ("goal", "Lernziel"), ("back", "Rücken")]
    assert reading.remarks == [("sheets.header_again", 3)]


def test_an_exam_joins_its_tasks_and_criteria():
    rows = "Test;Add.;3;Way;1,5;60 %\n;;;Sum;2 P.;\n;Halve.;4;;1.5;\nQuiz;Count.;5;;1;\n"
    test, quiz = Reading(EXAM + rows).entries
    assert test.task == "**Task 1**\n\nAdd.\n\n**Task 2**\n\nHalve."
    assert test.solution == "**Task 1**\n\n3\n\n**Task 2**\n\n4"
    assert test.steps == (
        Step("Task 1: Way", 1.5),
        Step("Task 1: Sum", 2),
        Step("Task 2: The answer matches the solution.", 1.5),
    )
    assert test.passing_points == 3
    assert (quiz.task, quiz.solution, quiz.passing_points) == ("Count.", "5", None)


@pytest.mark.parametrize("mark", ["0.6", "0,5", "1", "50", "60"])
def test_a_pass_mark_that_may_be_points_or_a_share_gets_a_question(mark):
    assert Reading(f"{EXAM}T;a;b;;80;{mark}").faults == [("sheets.pass_mark_unit", 2)]


@pytest.mark.parametrize(
    ("heading", "total", "mark", "points"),
    [
        ("Pass mark", 10, "6", 6),
        ("Pass mark", 10, "0.6 points", 0.6),
        ("Pass mark", 100, "60", 60),
        ("Pass mark", 1, "0.5", 0.5),
        ("Pass mark (%)", 80, "60", 48),
        ("Pass mark (%)", 80, "0.6", 48),
        ("Pass mark (points)", 80, "60", 60),
    ],
)
def test_a_pass_mark_with_one_reading_is_taken(heading, total, mark, points):
    [exam] = Reading(f"Task;Solution;Points;{heading}\na;b;{total};{mark}").entries
    assert exam.passing_points == points


def test_merged_points_are_awarded_once():
    rows = [["Task", "Solution", "Criterion", "Points"], ["Add.", "3", "Way", 4], ["", "", "Sum"]]
    [exam] = Reading(as_xlsx(rows, ["A2:A3", "B2:B3", "D2:D3"])).entries
    assert (exam.title, exam.task, exam.steps) == ("Exam", "Add.", (Step("Way\n\nSum", 4),))


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("T;a;;;1;", ("sheets.empty_cell", 2)),
        ("T;a;b;;;", ("sheets.empty_cell", 2)),
        ("T;a;b;c;1;\n;;;d;;", ("sheets.empty_cell", 3)),
        ("T;a;b;;many;", ("sheets.points", 2)),
        ("T;a;b;;1.000;", ("sheets.points", 2)),
        ("T;a;b;;-1;", ("sheets.points", 2)),
        ("T;a;b;;2;3", ("sheets.pass_mark", 2)),
        ("T;a;b;;2;half", ("sheets.pass_mark", 2)),
        ("T;a;b;;2;1\n;c;d;;2;3", ("sheets.two_values", 3)),
        ("T;a;b;;2;\n;c;d;;3;\n;;;;5;", ("sheets.bare_points", 4)),
    ],
)
def test_a_fault_in_an_exam_names_its_row(rows, fault):
    assert Reading(EXAM + rows).faults == [fault]
