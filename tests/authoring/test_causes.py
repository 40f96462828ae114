"""The check names a cause rather than its effects, and its verdict follows the cause."""

import json

import pytest

from skillpilot.authoring.as_json import as_json
from skillpilot.authoring.as_text import as_text
from skillpilot.authoring.check import check_folder
from tests.authoring.checking import around, check, codes, obstacles
from tests.curriculum.findings import found, only
from tests.support.curricula import deck, exam_goal, flow, goal, group, landscape, memory_goal

SOURCES = {"vocabularySource": "decks/d.json", "vocabularySourceEn": "decks/e.json"}
WHOLE = {
    "curriculum_manifest.json": {"curricula": ["R"]},
    "root.json": landscape(
        "R",
        goal("top", "größe", 7),
        filters=["basic"],
        personalizationFlow=flow(group("g", 0, 1, "landscapes", landscapeIds=["B"])),
    ),
    "a.json": landscape(
        "A",
        goal("größe", 7, "m", titleEn="Size"),
        goal(7, tags=["Basic"], titleEn="Seven"),
        goal("m", extendedData=SOURCES, titleEn="Cards"),
        titleEn="A",
    ),
    "b.json": landscape("B", goal("b-top", "b"), goal("b", requires=["A:m"])),
    "decks/d.json": deck("1"),
    "decks/e.json": deck("1"),
}


def with_comma(document):
    return json.dumps(document)[:-1] + ",}"


def without_a_quote(document):
    return json.dumps(document).replace('"', "", 1)


def with_single_quotes(document):
    return repr(document)


def with_a_wrong_type(document):
    return {name: [None, *v] if isinstance(v, list) else v for name, v in document.items()}


@pytest.mark.parametrize("name", WHOLE)
@pytest.mark.parametrize(
    "spoil", [with_comma, without_a_quote, with_single_quotes, with_a_wrong_type]
)
def test_a_file_that_is_left_out_gives_no_finding_elsewhere(name, spoil):
    assert codes(check(WHOLE)) == []
    report = check(WHOLE | {name: spoil(WHOLE[name])})
    [cause] = set(codes(report))
    assert cause == ("schema-violation" if spoil is with_a_wrong_type else "unreadable-file")
    assert {each.file for each in report.findings} == {name}
    if name in ("a.json", "b.json", "decks/d.json"):
        assert obstacles(report) == [cause]


def test_a_fault_that_the_lost_file_does_not_explain_is_still_told():
    other = landscape("B", goal("b-top", "b"), goal("b", requires=["m", "typo"]))
    report = check(WHOLE | {"a.json": with_comma(WHOLE["a.json"]), "b.json": other})
    assert found(report) == [
        ("unreadable-file", "a.json"),
        ("dangling-reference", "b.json/goals/1/requires/1"),
    ]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("prerequisites", "requires"),
        ("Prerequisite", "requires"),
        ("prerequisits", "requires"),
        ("depends_on", "requires"),
        ("Voraussetzungen", "requires"),
        ("children", "contains"),
        ("summary", "description"),
        ("vocabularySource", "extendedData"),
    ],
)
def test_another_word_for_a_field_is_reported(typed, meant):
    report = check({"l.json": around(goal("a", requires=[], **{typed: ["x"]}))})
    assert only(report, "misspelled-field").message.endswith(f'Did you mean "{meant}"?')


def test_another_word_beside_the_known_field_is_the_authors_own():
    assert codes(check({"l.json": around(goal("a", name="x"))})) == []


def with_deck(content):
    return check({"l.json": around(goal("a"), memory_goal("m", "d.json")), "d.json": content})


def test_a_deck_with_questions_and_answers_is_named_and_cannot_be_finished():
    report = with_deck({"cards": [{"id": 1, "question": "?", "answer": "!"}]})
    assert [each.message for each in report.findings if each.file == "d.json"] == [
        "The card has no front and no back, and is skipped.",
        'The field "question" is unknown. Did you mean "front"?',
        'The field "answer" is unknown. Did you mean "back"?',
    ]
    verdict = list(as_text(report, show_all=False))[-1].plain
    assert verdict.endswith("cannot be finished as written: a deck has incomplete cards")


@pytest.mark.parametrize(
    ("content", "obstacle"),
    [
        ({"cards": []}, "no-cards"),
        ({"cards": [*deck("1")["cards"], {"id": 2, "front": "?"}]}, "incomplete-card"),
        (deck("1", "1"), "duplicate-id"),
        ({"flashcards": deck("1")["cards"]}, "missing-deck"),
        (deck("1")["cards"], "missing-deck"),
    ],
)
def test_a_memory_goal_that_cannot_be_mastered_changes_the_verdict(content, obstacle):
    report = with_deck(content)
    assert obstacles(report) == [obstacle]
    assert obstacle in codes(report)


def test_files_of_other_formats_are_named_as_what_they_are(tmp_path):
    files = {
        "Plan.XLSX": b"",
        "anki.txt": b"#separator:tab\n",
        "case.json": b'{"CFDocument": {}, "CFItems": []}',
        "columns.txt": b"Front\tBack\n",
        "deck.apkg": b"",
        "words.csv": b"",
        "de.view.json": b'{"landscapeId": "L"}',
        "~$Plan.xlsx": b"",
        ".old.csv": b"",
        "LICENSE.txt": b"\tFree for all\n",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    report = check_folder(tmp_path)
    assert found(report) == [
        ("no-curriculum", "."),
        *(("unimported-file", name) for name in list(files)[:6]),
        ("unsupported-file", "de.view.json"),
    ]
    assert report.findings == check(files).findings
    assert "skillpilot curriculum import" in report.findings[1].fault.remedy


def test_exams_that_a_narrow_scope_opens_are_noted_and_are_no_fault():
    exams = exam_goal("own", requires=["a"]), exam_goal("inherited"), exam_goal("free")
    top, unit = goal("top", "a", "own", "unit", "free"), goal("unit", "inherited", requires=["a"])
    report = check({"l.json": landscape("L", top, goal("a"), unit, *exams)})
    as_data = as_json(report, strict=True)
    assert as_data["passed"]
    assert as_data["curricula"][0]["examsOpenedByScope"] == ["own", "inherited"]
    note = 'note: A narrow scope opens a locked exam: "Title of own", "Title of inherited".'
    assert note in [line.plain for line in as_text(report, show_all=False)]
    free = check({"l.json": around(exam_goal("free"))})
    assert not any("scope" in line.plain for line in as_text(free, show_all=False))
