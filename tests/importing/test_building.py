import io
import re
import tomllib
import zipfile
from dataclasses import replace
from importlib.resources import files

import pytest

from skillpilot.importing.draft import Draft, Goal, Origin, Upload
from skillpilot.importing.limits import DEFAULT_LIMITS
from tests.support.importing import Course, cards, faults, package, table, words

GOALS = "Topic,Goal,Requires"
EXAMS = "Topic,Exam,Task,Solution,Points"


def test_several_files_share_their_topics_and_name_each_other():
    course = Course(
        table(GOALS, ("Sums", "Add", "words"), ("Sums > Hard", "Carry", "S.1")),
        table(GOALS, ("SUMS", "Subtract", "add"), name="more.csv"),
        cards(*words(range(3))),
        package([{"identifier": "x", "fullStatement": "Count", "humanCodingScheme": "S.1"}]),
    )
    assert course.tree() == [{"Sums": ["Add", {"Hard": ["Carry"]}, "Subtract"]}, "words", "Count"]
    needs = [course.requires(title) for title in ("Add", "Carry", "Subtract")]
    assert needs == [["words"], ["Count"], ["Add"]]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ADD  fractions", ["Add fractions"]),
        ("a>add fractions", ["Add fractions"]),
        ("Add fractions; Add fractions;", ["Add fractions"]),
        ("Add fractions, Plan", ["Add fractions", "Plan"]),
        ("Plan, then do", ["Plan, then do"]),
        ("Read; write; Plan", ["Read; write", "Plan"]),
        ("Ohm's law", ["Ohm’s law"]),
        ("x > 0", ["x > 0"]),
    ],
)
def test_a_prerequisite_is_found_as_people_type_it(typed, meant):
    titles = ["Add fractions", "Plan", "Plan, then do", "Read; write", "Ohm’s law", "x > 0"]
    rows = [("A", title) for title in titles]
    assert Course(table(GOALS, *rows, ("B", "Last", typed))).requires("Last") == meant


def test_of_namesakes_the_one_in_the_own_topic_is_meant():
    rows = [("A", "Intro"), ("B", "Intro"), ("B", "Next", "Intro"), ("C", "Far", "A > Intro")]
    course = Course(table(GOALS, *rows))
    assert course["Next"].requires == course["B"].contains[:1]
    assert course["Far"].requires == course["A"].contains


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            [("T", "Add fractions"), ("T", "B", "Add fractons")],
            "row 3: The prerequisite “Add fractons” is no goal or topic. "
            "Did you mean “Add fractions”?",
        ),
        ([("T", "A", "Geometry")], "row 2: The prerequisite “Geometry” is no goal or topic. Write"),
        (
            [("A", "Intro"), ("B", "Intro"), ("C", "X", "intro")],
            "row 4: The prerequisite “intro” fits several goals or topics "
            "(course.csv, row 2; course.csv, row 3). Write it with its topic, as in “A > Intro”",
        ),
        ([("T", "A"), ("T", "a ")], "row 3: “a” is in this topic already (course.csv, row 2)."),
        ([("T", "A", "A")], "row 2: “A” requires itself."),
        ([("T > U", "A", "T")], "row 2: “A” requires its own topic “T”"),
        (
            [("T", "A", "C"), ("T", "B", "A"), ("T", "C", "B")],
            "row 2: “A” requires “C” (course.csv, row 4), which closes a circle: A → C → B → A.",
        ),
        (
            [("T", "A", "U"), ("U", "B", "T")],
            "row 2: “A” requires “U” (course.csv, row 3), which closes a circle: A → U → B → T → A",
        ),
        ([("T", "A"), ("T", "", ""), ("T", "x" * 501)], "row 4: A title is longer than 500"),
        ([(">".join("t" * 21), "A")], "row 2: Topics are nested more than 20 levels deep."),
    ],
)
def test_a_fault_names_its_row(rows, expected):
    [fault] = faults(table(GOALS, *rows))
    assert fault.startswith(f"course.csv, {expected}")


def test_the_faults_of_all_files_come_at_once():
    goals = table("Goal,ID", ("A", "1"), ("B", "1"))
    found = faults(goals, cards(("a", "b" * 40_000), ("c" * 40_000, "d"), ("e", "f")))
    places = [fault.partition(":")[0] for fault in found]
    assert places == ["course.csv, row 3", "words.csv, row 2", "words.csv, row 3"]


def test_what_is_left_out_is_reported():
    course = Course(table(GOALS, ("T", "A"), ("Later", "")), cards(("a", "b"), ("a", "b")))
    assert course.remarks == [
        "words.csv, row 3: The card “a” is left out, because the deck has it already "
        "(words.csv, row 2).",
        "course.csv, row 3: The topic “Later” is left out, because it has no goals.",
    ]


@pytest.mark.parametrize(
    ("size", "parts"), [(1, [1]), (20, [20]), (21, [11, 10]), (55, [19, 18, 18])]
)
def test_a_deck_becomes_goals_of_one_sitting(size, parts):
    course = Course(cards(*words(range(size))))
    assert list(course.parts.values()) == parts
    assert list(course.cards) == words(range(size))


def test_an_exam_waits_for_its_topic_but_not_for_what_waits_for_it():
    goals = table(GOALS, ("T", "A"), ("T", "B"), ("T", "After", "Test"), ("U", "C"))
    course = Course(goals, table(EXAMS, ("T", "Test", "1 + 1?", "2", "5"), name="exams.csv"))
    assert course.requires("Test") == ["A", "B"]
    assert (course["Test"].exam.max_points, course["Test"].exam.passing_points) == (5, 2.5)


@pytest.mark.parametrize(
    ("limit", "expected"),
    [
        ({"files": 1}, "more than 1 files"),
        ({"file_bytes": 10}, "larger than"),
        ({"goals": 3}, "more than 3 goals"),
        ({"cards": 2}, "more than 2 cards"),
        ({"prerequisites": 1}, "more than 1 prerequisites"),
        ({"text_length": 5}, "longer than 5 characters"),
    ],
)
def test_a_limit_refuses(limit, expected):
    uploads = table(GOALS, ("T", "A"), ("T", "B", "A"), ("T", "C", "B")), cards(*words(range(3)))
    assert expected in faults(*uploads, limits=replace(DEFAULT_LIMITS, **limit))[0]


def archive(name):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as file:
        file.writestr(name, "x")
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"\r\n", "The file is empty."),
        (b"%PDF-1.7", "This is a PDF file."),
        (archive("word/document.xml"), "This is a Word file."),
        (archive("../../goals.csv"), "This is a ZIP file."),
        (b'{"landscapeId": "L", "goals": []}', "The file is a curriculum file already."),
        (b'{"title": "x"}', "The file is JSON, but no CASE package"),
        (b'{"CFDocument":\n{},}', "The file is no valid JSON, from line 2 on."),
    ],
)
def test_another_kind_of_file_is_named(content, expected):
    [fault] = faults(Upload("file", content))
    assert fault.startswith(f"file: {expected}")


@pytest.mark.parametrize("id_", ["../../x", "curriculum_manifest", "CON", "con", ".a", "数学"])
def test_no_id_makes_an_unsafe_file_name(id_):
    course = Course(table("Goal", "A"), curriculum_id=id_)
    assert course.landscape.id == id_
    assert re.fullmatch(r"course-[0-9a-f]{8}\.json", course.landscape.file)


def test_a_prefix_stands_before_every_id():
    uploads = table("Goal,ID", ("A", "1"), "B"), cards(*words(range(21)))
    course = Course(*uploads, id_prefix="own:")
    ids = [*course.landscape.goals, *(card for _, card in course.cards.values())]
    assert all(id_.startswith("own:") for id_ in ids)
    assert Course(*uploads, id_prefix="own:", after=course).imported.files == course.imported.files


@pytest.mark.parametrize("file", ["anki", "build", "case", "command", "files", "sheets"])
def test_both_languages_have_the_same_texts_with_the_same_gaps(file):
    def gaps(texts):
        if isinstance(texts, dict):
            return {key: gaps(value) for key, value in texts.items()}
        return set(re.findall(r"{(\w+)}", texts))

    folder = files("skillpilot.importing") / "texts"
    de, en = ((folder / each / f"{file}.toml").read_text("utf-8") for each in ("de", "en"))
    assert gaps(tomllib.loads(de)) == gaps(tomllib.loads(en))


def test_a_title_loses_its_html_with_a_remark():
    course = Course(
        table(
            "Topic,Goal,Requires",
            ["<b>Water</b> > <i>Ice</i>", "Draw H<sub>2</sub>O<br>and $x_1 < 2*3$"],
            ["", "Use the <b> tag", "Draw H<sub>2</sub>O and $x_1 < 2*3$"],
        )
    )
    drawing = r"Draw H₂O and \(x_1 < 2*3\)"
    assert course.tree() == [{"Water": [{"Ice": [drawing, "Use the <b> tag"]}]}]
    assert course.requires("Use the <b> tag") == [drawing]
    assert ["HTML tags are read" in remark for remark in course.remarks] == [True]


def test_a_goal_that_was_stored_with_its_tags_keeps_its_id():
    goal = Goal(title="Draw H<sub>2</sub>O", origin=Origin("course.csv"))
    before = Course(drafts=[Draft("course.csv", entries=[goal])])
    after = Course(table("Goal", goal.title), after=before)
    assert after.ids == {"Draw H₂O": before.ids[goal.title]}
