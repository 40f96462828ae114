"""The progress for a spreadsheet."""

import csv
import io

import pytest

from skillpilot.coach.texts.wording import WORDINGS
from skillpilot.surfaces.classroom.csv_files import csv_file
from tests.support.chat import BEFORE_DEMO_EXAM
from tests.support.classroom import Teacher
from tests.support.curricula import goal, landscape, write

NO_TEXT_TO_A_SPREADSHEET = [
    *("=1+1", "+49 171", "-2", "@SUM(A1)", "\uff1d1+1", "#N/A", "'quoted", "TRUE", "wahr"),
    *(
        "007",
        "1e5",
        "3.5",
        "3,5",
        "1/2",
        "(5)",
        "50%",
        "5 €",
        "$5",
        "12:30",
        "7 pm",
        "\uff11\uff12",
    ),
    *("Jan 2", "1. Mai", "MÄRZ 24", "Dec-25", "2026-01-01", "2026-01-01T10:00"),
]
PLAIN_TEXT = [
    "Jörg",
    "Jan",
    "Marie 2",
    "7b",
    "🦊 Fuchs",
    "李明",
    'x,=1;=2"',
    "O'Neill",
    "Ann-Marie",
]


def table(school_class, lang, **query):
    response = school_class.send("GET", "progress.csv", lang=lang, **query).raise_for_status()
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert response.headers["content-disposition"].startswith("attachment; filename=")
    assert response.headers["cache-control"] == "no-store"
    text = io.StringIO(response.content.decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, delimiter={"de": ";", "en": ","}[lang]))


def test_it_has_the_figures_of_the_screen_in_each_languages_notation(server, maths):
    chat = server.chat(maths.join("=Jörg").learner)
    chat.master(*BEFORE_DEMO_EXAM)
    chat.call("activate", goalId="math-exam")
    chat.call("mastery", goalId="math-exam", outcome="not_yet", points=7.5)
    maths.join("Owl")

    screen = maths.get("progress", topicId="math-differentiation")
    rows = table(maths, "en", topicId="math-differentiation")
    assert [each["Nickname"] for each in rows] == ["'=Jörg", "Owl"]
    for row, pupil in zip(rows, screen["pupils"], strict=True):
        assert (row["Last active"], row["Note"]) == (pupil.get("lastActiveOn", ""), screen["note"])
        titles = ["Differentiation (total)", *(each["title"] for each in screen["opened"]["parts"])]
        for title, tally in zip(titles, [pupil["total"], *pupil["cells"]], strict=True):
            names = ("shown", "assumed", "imported", "not yet")
            assert [int(row[f"{title}: {name}"]) for name in names] == list(tally.values())
    assert rows[0]["Differentiation (total): shown"] == "6"
    [english], [german] = (table(maths, lang, table="exams") for lang in ("en", "de"))
    assert (english["Points"], english["Out of"], english["Retake"]) == ("7.5", "20", "no")
    assert (german["Punkte"], german["Bestanden"]) == ("7,5", "nein")


def test_goals_with_one_title_are_told_apart_on_the_screen_and_in_the_headings(start, tmp_path):
    twins = [
        goal(id_, title="Reading", description=f"Can read **{id_}**.") for id_ in ("menus", "signs")
    ]
    files = landscape("l", goal("top", "menus", "signs", "g"), *twins, goal("g", description="G"))
    school_class = Teacher(start(curricula=write(tmp_path, files))).open_class(curriculum_id="l")
    school_class.join("Otter")
    lines = [each.get("line") for each in school_class.get("topics")["parts"]]
    assert lines == ["Can read menus.", "Can read signs.", None]
    assert table(school_class, "en")[0]["Reading (Can read signs.): goals"] == "1"


@pytest.mark.parametrize("language", WORDINGS)
def test_only_what_a_spreadsheet_would_interpret_gets_an_apostrophe(language):
    written = csv_file([[e] for e in NO_TEXT_TO_A_SPREADSHEET + PLAIN_TEXT], WORDINGS[language])
    for separator in ",;":  # A spreadsheet in the other language reads the nickname whole, too.
        rows = csv.reader(io.StringIO(written.decode("utf-8-sig")), delimiter=separator)
        assert [cell for [cell] in rows] == [f"'{e}" for e in NO_TEXT_TO_A_SPREADSHEET] + PLAIN_TEXT
