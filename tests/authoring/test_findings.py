"""The findings that the check adds to the loader's."""

import pytest

from skillpilot.authoring.check import check_folder
from tests.curriculum.findings import found, only
from tests.support.curricula import (
    deck,
    exam_goal,
    flow,
    goal,
    group,
    landscape,
    memory_goal,
    write,
)


def around(source, id_="L", **fields):
    return landscape(id_, goal(f"{id_}-top", source["id"]), source, **fields)


@pytest.fixture
def check(tmp_path):
    return lambda *landscapes, **files: check_folder(write(tmp_path, *landscapes, **files))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("require", "requires"),
        ("Requires", "requires"),
        ("reqiures", "requires"),
        ("titel", "title"),
        ("title_en", "titleEn"),
        ("titleEN", "titleEn"),
        ("tgas", "tags"),
        ("discription", "description"),
        ("exam-data", "examData"),
    ],
)
def test_a_field_that_looks_misspelled_is_reported(check, typed, meant):
    finding = only(check(around(goal("a", **{typed: "x"}))), "misspelled-field")
    assert (finding.pointer, finding.goal_title) == (f"/goals/1/{typed}", "Title of a")
    assert finding.message.endswith(f'Did you mean "{meant}"?')


@pytest.mark.parametrize(
    "fields", [{"tags": ["A-1."]}, {"tags": ["Ａ-1"]}, {"applicability": {"k": "a 1"}}]
)
def test_a_value_that_just_misses_a_filter_is_reported(check, fields):
    goals = goal("top", "a", "b"), goal("a", tags=["a-1", "A-2", "A-1+"]), goal("b", **fields)
    report = check(landscape("L", *goals, filters=["A-1"]))
    assert found(report) == [("misspelled-value", "00.json/goals/2")]
    assert report.findings[0].message.endswith('Did you mean "A-1"?')


def test_an_authors_own_fields_are_left_alone(check):
    own = {"notes": "x", "author": "x", "weight": 1, "applicability": {"titel": ["x"]}}
    assert found(check(around(goal("a", **own)))) == []


def test_a_misspelling_is_found_at_any_depth_and_in_a_file_that_does_not_load(check):
    nested = exam_goal("a", examData={"scoring": {"steps": [{"pionts": 1}]}})
    report = check(around(nested), landscape("B", {"ID": "b"}), d={"cards": [{"frnot": "?"}]})
    assert [place for code, place in found(report) if code == "misspelled-field"] == [
        "00.json/goals/1/examData/scoring/steps/0/pionts",
        "01.json/goals/0/ID",
        "d.json/cards/0/frnot",
    ]


@pytest.mark.parametrize("suffix", ["En", "Fr"])
def test_a_file_that_is_translated_in_part_lists_what_is_missing(check, suffix):
    translated = {f"title{suffix}": "Translated"}
    goals = goal("top", "a", **translated), goal("a", description="Text", **{f"title{suffix}": " "})
    report = check(landscape("L", *goals, filters=[], **translated))
    assert found(report) == [("missing-translation", "00.json/goals/1")]
    assert f"title{suffix}, description{suffix}" in report.findings[0].message


@pytest.mark.parametrize("beside", [{}, {"frontEn": "?", "backEn": "!"}])
def test_a_translated_memory_goal_needs_translated_cards(check, beside):
    source = memory_goal("a", "d.json", titleEn="A", tags=["root"])
    cards = [card | beside for card in deck("1")["cards"]]
    report = check(landscape("L", source, titleEn="L"), d={"cards": cards})
    assert found(report) == (
        [] if beside else [("missing-translation", "00.json/goals/0/extendedData")]
    )


def test_cards_that_only_one_language_has_are_reported(check):
    sources = {"vocabularySource": "d.json", "vocabularySourceEn": "e.json"}
    report = check(around(goal("a", extendedData=sources)), d=deck("1", "2"), e=deck("3", "1"))
    assert found(report) == [
        ("missing-translation", "d.json/cards/1"),
        ("missing-translation", "e.json/cards/0"),
    ]


@pytest.mark.parametrize(
    ("steps", "most", "passing", "codes"),
    [
        ([0.1, 0.2], 0.3, 0.3, []),
        ([1, 2], 4, 2, ["exam-points-mismatch"]),
        ([1, 2], 3, 4, ["exam-unpassable"]),
        ([1, 2], 9, 4, ["exam-points-mismatch", "exam-unpassable"]),
    ],
)
def test_an_exams_points_must_add_up(check, steps, most, passing, codes):
    scoring = {"maxPoints": most, "passingPoints": passing, "steps": [{"points": n} for n in steps]}
    report = check(around(exam_goal("a", examData={"scoring": scoring})))
    assert [code for code, _ in found(report)] == codes
    assert bool(report.verdicts[0].obstacles) == ("exam-unpassable" in codes)


def test_choices_that_no_goal_carries_are_reported(check):
    values = [{"value": each, "label": each} for each in ("X", "Y")]
    asking = flow(group("g", 1, 1, "scopeValues", landscapeId="L", scopeKey="k", values=values))
    carrier = goal("a", tags=["a"], applicability={"k": ["x"], "other": ["b", "y"]})
    assert found(check(around(carrier, filters="ABC", personalizationFlow=asking))) == [
        ("unused-filter", "00.json/filters/2"),
        ("unused-scope-value", "00.json/personalizationFlow/stages/0/groups/0/source/values/1"),
    ]


def test_an_id_in_two_landscapes_is_reported_once(check):
    both = around(goal("a"), "A"), around(goal("a"), "B")
    assert found(check(*both)) == [("shared-goal-id", "01.json/goals/1")]
    root = landscape("R", goal("top", "A-top", "B-top"))
    assert found(check(*both, root)) == [("shadowed-goal", "01.json/goals/1")]


def test_files_that_nothing_leads_to_are_reported(check):
    served, forgotten = around(memory_goal("a", "d.json"), "A"), around(goal("b"), "B")
    files = {"d": deck("1"), "e": deck("1"), "curriculum_manifest": {"curricula": ["A"]}}
    assert found(check(served, forgotten, **files)) == [
        ("unused-file", "01.json"),
        ("unused-file", "e.json"),
    ]


def test_a_curriculum_whose_goals_are_all_hidden_cannot_be_finished(check):
    report = check(around(exam_goal("a", examData={"reviewStatus": "draft"})))
    assert [code for code, _ in found(report)] == ["nothing-to-learn", "exam-not-ready"]
    assert [fault.code for fault in report.verdicts[0].obstacles] == ["nothing-to-learn"]
