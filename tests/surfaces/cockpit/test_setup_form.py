"""The setup as a form: a draft is tried out without a trace, and saved all at once."""

import pytest

from tests.support.cockpit import Cockpit, demo_learner
from tests.support.curricula import flow, goal, group, landscape, write

STATE, SUBJECTS, FIRST_COURSE = range(3)


class Form:
    def __init__(self, cockpit, curriculum_id="demo"):
        self.cockpit, self.draft = cockpit, {"curriculumId": curriculum_id, "answers": []}

    def preview(self, **query):
        return self.cockpit.call("POST", "setup/preview", self.draft, **query)

    def answer(self, position, *values):
        question_id = self.preview()["questions"][position]["questionId"]
        self.draft["answers"].append({"questionId": question_id, "values": list(values)})
        return self

    def save(self, *scope):
        return self.cockpit.send("PUT", "setup", self.draft | {"goalIds": list(scope)})

    def values(self):
        return [None if each["isOpen"] else each["values"] for each in self.preview()["questions"]]


def ids(entries):
    return [each["goalId"] for each in entries]


def test_questions_follow_from_a_draft_that_leaves_no_trace(server):
    cockpit = Cockpit(server).choose("demo")
    before, form = cockpit.get(), Form(cockpit)
    assert form.values() == [None, None, None]
    assert before["setupForm"] == form.preview()
    form.answer(STATE, "DE-HE").answer(SUBJECTS, "demo-physics")
    assert form.values() == [["DE-HE"], ["demo-physics"], None, None]
    assert "outcome" not in form.preview()
    assert form.answer(FIRST_COURSE, "LK").answer(-1).preview()["outcome"]["goals"] > 0
    assert cockpit.get() == before
    assert form.save("physics").json()["phase"] == "choosing_goal"


def test_a_new_subject_keeps_the_other_answers_and_the_running_lesson(server):
    cockpit, chat = demo_learner(server)
    chat.call("activate", goalId="math-vectors")
    state, _, course, year = Form(cockpit).values()
    form = Form(cockpit).answer(SUBJECTS, "demo-math", "demo-physics")
    assert form.values() == [state, ["demo-math", "demo-physics"], course, None, year]
    outcome = form.answer(3, "LK").preview()["outcome"]
    assert (ids(outcome["keptScope"]), ids(outcome["offers"])) == (["math"], ["physics"])
    assert "lostGoal" not in outcome
    assert ids(form.save("math", "physics").json()["scope"]) == ["math", "physics"]
    assert chat.call("context")["activeGoal"]["goalId"] == "math-vectors"


def test_a_subject_that_the_scope_already_holds_is_not_offered(server):
    cockpit, _ = demo_learner(server)
    cockpit.call("PUT", "scope", {"goalIds": [cockpit.goals()[0]["goalId"]]})
    form = Form(cockpit).answer(SUBJECTS, "demo-math", "demo-physics").answer(3, "GK")
    assert form.preview()["outcome"]["offers"] == []


def test_what_a_change_would_end_is_said_beforehand(server):
    cockpit, chat = demo_learner(server)
    chat.call("activate", goalId="math-vectors")
    form = Form(cockpit).answer(SUBJECTS, "demo-physics").answer(FIRST_COURSE, "GK")
    outcome = form.preview()["outcome"]
    assert (outcome["lostScope"], outcome["lostGoal"]) == (["Mathematics"], "Vectors in space")
    assert (outcome["keptScope"], ids(outcome["offers"])) == ([], ["physics"])
    assert form.save("physics").is_success
    assert "activeGoalId" not in cockpit.export()


def test_a_repeated_save_changes_nothing(server):
    cockpit, _ = demo_learner(server)
    form = Form(cockpit).answer(FIRST_COURSE, "LK")
    saved = form.save("math").json()
    assert cockpit.chosen()[FIRST_COURSE] == ["Advanced course"]
    assert form.save("math").json()["revision"] == saved["revision"]


@pytest.mark.parametrize(
    ("position", "values", "scope", "status"),
    [
        (SUBJECTS, ["demo-math", "demo-physics"], "math", 409),  # The new course is still open.
        (SUBJECTS, [], "math", 409),
        (FIRST_COURSE, ["no such course"], "math", 404),
        (FIRST_COURSE, ["GK", "LK"], "math", 404),
        (FIRST_COURSE, ["LK"], "physics", 404),
    ],
)
def test_a_save_that_does_not_fit_stores_none_of_it(server, position, values, scope, status):
    cockpit, _ = demo_learner(server)
    before = cockpit.export()
    assert Form(cockpit).answer(position, *values).save(scope).status_code == status
    assert cockpit.export() == before


@pytest.fixture
def two(start, tmp_path):
    """Two curricula with the same ids inside, the first without a flow."""
    goals = [goal("top", "easy", "hard"), goal("easy"), goal("hard", tags=["LK"])]
    asking = flow(group("course", 1, 1, "landscapeFilters", landscapeId="b"))
    free = landscape("a", *goals, goal("x", tags=["GK"]), filters=["GK", "LK"])
    guided = landscape("b", *goals, filters=["GK", "LK"], personalizationFlow=asking)
    return start(curricula=write(tmp_path / "curricula", free, guided))


def test_a_draft_is_saved_in_its_own_curriculum_after_a_switch(two):
    cockpit = Cockpit(two).choose("b")
    form = Form(cockpit, "b").answer(0, "GK")
    cockpit.choose("a")
    assert form.save("top").json()["curriculum"]["curriculumId"] == "b"
    export = cockpit.export()
    assert export["curriculumId"] == "a"
    assert [(each["curriculumId"], each["scope"]) for each in export["enrollments"]] == [
        ("b", ["top"])
    ]


def test_without_a_flow_a_filter_is_never_open_and_can_be_taken_back(two):
    cockpit = Cockpit(two).choose("a", "top")
    before, form = cockpit.export(), Form(cockpit, "a")
    assert form.values() == [[]]
    assert form.answer(0, "GK").save("top").is_success
    assert "hard" not in cockpit.statuses()
    assert form.answer(0).save("top").is_success
    assert cockpit.export() == before


def test_the_scope_options_leave_out_a_scope_with_the_same_goals(server):
    cockpit, _ = demo_learner(server)
    cockpit.call("PUT", "scope", {"goalIds": ["math-geometry"]})
    assert ids(cockpit.get()["scopeOptions"]) == ["math"]


@pytest.mark.parametrize(
    ("fields", "top_title", "english"),
    [
        ({"subjectEn": "Life science"}, "Biologie", "Life science"),
        ({}, "Biologie", "Biology"),
        ({}, "Alles", "Biology, year 12"),
        ({"titleEn": "Biologie, Klasse 12"}, "Alles", "Biologie"),
    ],
)
def test_a_subject_has_the_best_english_name_that_its_file_holds(
    start, tmp_path, fields, top_title, english
):
    names = {"subject": "Biologie", "title": "Biologie, Klasse 12", "titleEn": "Biology, year 12"}
    top = goal("top", "cell", title=top_title, titleEn="Biology")
    asking = flow(group("subjects", 1, 1, "landscapes", landscapeIds=["bio"]))
    root = landscape("root", goal("all", "top"), personalizationFlow=asking)
    folder = write(tmp_path / "c", root, landscape("bio", top, goal("cell"), **names | fields))
    server = start(curricula=folder)
    chat = server.chat()
    assert chat.call("curriculum", curriculumId="root")["options"][0]["label"] == english
    form = Form(Cockpit(server, chat.learner), "root")
    labels = [
        form.preview(lang=each)["questions"][0]["choices"][0]["label"] for each in ("en", "de")
    ]
    assert labels == [english, "Biologie"]
