"""A teacher's table of exercises."""

import pytest

from skillpilot.curriculum.loader import load_catalogue
from skillpilot.importing.draft import Upload
from skillpilot.importing.importer import import_files
from skillpilot.importing.notices import Refused
from skillpilot.importing.readers.sheets import template
from skillpilot.importing.written.changes import State

GOALS = "Topic,Goal\nSums,Add fractions\nWords,Name the parts\n"
HEAD = "Goal,Question,Answer,Wrong choices,Hint\n"


def imported(*texts, **options):
    uploads = [Upload(f"{n}.csv", text.encode()) for n, text in enumerate(texts)]
    return import_files(uploads, curriculum_id="c", **options)


def exercises(result):
    [landscape] = load_catalogue(result.files).landscapes.values()
    return {g.title.base: list(g.exercises) for g in landscape.goals.values() if g.exercises}


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_template_has_exercises(language):
    [own] = exercises(import_files([Upload("t.xlsx", template(language))])).values()
    assert [each.kind for each in own] == ["math", "math", "math", "choice"]
    assert sorted(own[3].choices.base) == ["10", "12", "6", "8"]


@pytest.mark.parametrize(
    "head",
    [HEAD, "Lernziel,Frage,Antwort,Falsche Antworten,Hinweis\n", "Goal,Task,Solution,,Tip\n"],
)
def test_exercises_join_the_goals_of_another_file(head):
    rows = "add fractions,1/2 + 1/3,5/6,,Sixths\n,1/2 + 1/4,3/4\nName the parts,Top?,numerator\n"
    found = exercises(imported(head + rows, GOALS))
    assert {title: [(e.kind, e.answer.base) for e in own] for title, own in found.items()} == {
        "Add fractions": [("math", "5/6"), ("math", "3/4")],
        "Name the parts": [("text", "numerator")],
    }
    assert found["Add fractions"][0].hints.base == ("Sixths",)


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        ("2x", "math"),
        ("5 cm", "math"),
        ("12 %", "math"),
        ("Paris", "text"),
        ("to be", "text"),
        ("Henry VIII", "text"),
        ("H2O", "text"),
        ("World War 2", "text"),
        ("he/she", "text"),
    ],
)
def test_the_answer_tells_mathematics_from_words(answer, kind):
    [[exercise]] = exercises(imported(f"{HEAD}A goal,What is it?,{answer}\n")).values()
    assert exercise.kind == kind


def test_wrong_choices_share_a_cell_or_have_a_column_each():
    one = imported(f"{HEAD}G,Vertex?,(1; 2),(2; 1); $3;4$\n")
    each = imported(
        "Goal,Question,Answer,Wrong answer,Wrong answer\nG,Vertex?,(1; 2),(2; 1),$3;4$\n"
    )
    assert exercises(one) == exercises(each)
    assert sorted(exercises(one)["G"][0].choices.base) == ["$3;4$", "(1; 2)", "(2; 1)"]


def test_the_place_of_the_right_choice_tells_nothing():
    rows = "".join(f"G,Question {n},right,a; b; c\n" for n in range(20))
    places = {each.choices.base.index("right") for each in exercises(imported(HEAD + rows))["G"]}
    assert places == {0, 1, 2, 3}


def test_an_id_outlasts_a_corrected_key_and_a_new_order():
    first = imported(f"{HEAD}G,6 · 7,41\nG,6 · 8,48\n")
    second = imported(f"{HEAD}G,6 · 8,48\nG,6 · 7,42\n", previous=first.files)
    assert [e.id for e in exercises(first)["G"]] == [e.id for e in exercises(second)["G"]][::-1]
    assert [(each.state, each.title) for each in second.changes] == [(State.CHANGED, "G")]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Add fraction,1 + 1,2", "Did you mean “Add fractions”"),
        ("Add fractions,1 + 1,", "Answer"),
        ("Add fractions,1 + 1,2\n,1 + 1,3", "another answer"),
    ],
)
def test_a_slip_stops_the_import(rows, message):
    with pytest.raises(Refused, match=message):
        imported(GOALS, HEAD + rows)


def test_an_exercise_of_no_goal_is_reported():
    result = imported(GOALS, HEAD + "Photosynthesis,Which gas?,oxygen")
    assert (exercises(result), [each.key for each in result.remarks]) == ({}, ["exercises.unknown"])
