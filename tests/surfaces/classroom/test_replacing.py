"""What a new upload does to pupils' masteries and to the assignments."""

from types import SimpleNamespace

import pytest

from tests.support.classroom import Teacher
from tests.support.material import changes, convert_in_this_process, file, publish, replace, sheet

FIRST = "Sums,Add", "Sums,Subtract", "Sums,Round", "Shapes,Draw"
RENAMED = sheet("Numbers,Add", "Numbers,Subtract", "Numbers,Round", "Shapes,Draw")


@pytest.fixture
def it(server, monkeypatch):
    """A class to which "Sums" is assigned, with a pupil who has mastered "Add"."""
    convert_in_this_process(monkeypatch)
    teacher = Teacher(server)
    id_ = publish(teacher, sheet(*FIRST))
    taught = teacher.open_class(curriculum_id=id_)
    pupil = taught.join("Otter")
    ids = {each["title"]: each["goalId"] for each in pupil.goals()}
    chat = server.chat(pupil.learner)
    chat.master(ids["Add"])
    due = taught.assign(ids["Sums"])["dueDate"]
    return SimpleNamespace(teacher=teacher, id=id_, taught=taught, chat=chat, due=due)


def state(it):
    [assignment] = it.taught.get("assignments")["assignments"]
    mastered = it.chat.context()["progress"]["personalized"]["masteredAtomic"]
    return [each["title"] for each in assignment["topics"]], assignment["goals"], mastered


def test_the_preview_names_the_pair_and_the_assignment_that_hangs_on_it(it):
    found = changes(it.teacher, it.id, RENAMED)
    [pair] = found["doubtfulPairs"]
    assert (pair["kind"], pair["was"], pair["now"], pair["goals"]) == (
        "topic",
        "Sums",
        "Numbers",
        3,
    )
    ending = {"className": "10b", "title": "Sums", "dueDate": it.due, "keptBy": [pair["key"]]}
    assert found["endingAssignments"] == [ending]
    assert changes(it.teacher, it.id, sheet("Shapes,Draw"))["endingAssignments"] == [
        ending | {"keptBy": []}
    ]
    assert changes(it.teacher, it.id, sheet(*FIRST[1:]))["endingAssignments"] == []


@pytest.mark.parametrize("is_late", [False, True])
@pytest.mark.parametrize(
    ("topics", "assigned"),
    [
        (("Numbers", "Numbers", "Numbers"), ["Numbers"]),
        (("Plus", "Minus", "Minus"), ["Plus", "Minus"]),
        (("Plus", "Minus", "Shapes"), ["Plus", "Minus", "Round"]),
    ],
)
def test_an_assignment_keeps_its_goals_when_its_topic_is_renamed_or_split(
    it, topics, assigned, is_late
):
    rows = map(",".join, zip(topics, ("Add", "Subtract", "Round"), strict=True))
    upload = sheet(*rows, "Shapes,Draw")
    if is_late:
        replace(it.teacher, it.id, upload)
        assert state(it) == ([], 0, 0)
    replace(it.teacher, it.id, upload, confirming="")
    assert state(it) == (assigned, 3, 1)


def test_an_assignment_follows_a_goal_out_of_a_topic_that_stays(it):
    replace(it.teacher, it.id, sheet(*FIRST[1:], "Shapes,Add"), confirming="")
    assert state(it) == (["Sums", "Add"], 3, 1)


def test_a_repeat_changes_nothing_and_other_confirmations_are_no_repeat(it):
    found = changes(it.teacher, it.id, RENAMED)
    body = {"files": [RENAMED], "revision": found["revision"]}
    confirmed = body | {"confirmedPairs": [found["doubtfulPairs"][0]["key"]]}
    for _ in range(2):
        assert it.teacher.call("PUT", f"materials/{it.id}", confirmed)["revision"] == 2
    assert it.teacher.send("PUT", f"materials/{it.id}", body).status_code == 409
    assert state(it) == (["Numbers"], 3, 1)


def test_another_encoding_is_offered_only_for_a_file_that_is_not_unicode(it):
    def preview(*files):
        return it.teacher.call("POST", "materials/preview", {"files": files})

    baltic = file("old.csv", "Goal\nžalias".encode("cp1257"))
    assert "encodingChoice" not in preview(RENAMED)
    choice = preview(RENAMED, baltic)["encodingChoice"]
    assert choice["files"] == ["old.csv"]
    assert "cp1257" in [each["name"] for each in choice["encodings"]]
    assert preview(baltic | {"encoding": "cp1257"})["content"]["outline"][0]["title"] == "žalias"
    refused = preview(baltic | {"encoding": "runes"})
    assert (refused["canPublish"], refused["encodingChoice"]) == (False, choice)
