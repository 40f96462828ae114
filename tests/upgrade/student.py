"""A student with something of everything that release 2.0.0 added."""

from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.support.exercises import Solver

SUMS = [{"prompt": f"What is {n} + 4000?", "answer": str(n + 4000)} for n in range(311, 316)]
GOALS = [{"title": "Add thousands", "description": "Add 4000 to a number.", "exercises": SUMS}]
OUTLINE = {"title": "Sums", "topics": [{"title": "Adding", "goals": GOALS}]}
NOTE = "Carrying the tens"
EXAM = {"curriculumId": "course", "goalId": "test"}
ANSWERS = ["1 + 1 = 3", "1 + 1 = 2"]


def study_alone(server):
    """They have recovered a seat, replaced their key, and begun a course of their own."""
    school_class = Teacher(server).open_class("Sport", "other")
    school_class.join("Kim")
    recovered = Cockpit(server)
    recovered.call("POST", "classes/recovery", {"recoveryCode": school_class.recovery_code("Kim")})
    key = recovered.call("POST", "id/replace")["skillpilotId"]
    _sit_an_exam(server, key)
    chat = server.chat(key)
    context = chat.call("curriculum", outline=OUTLINE)
    course, goal_id = context["curriculum"]["curriculumId"], chat.options("goal")[0]["id"]
    chat.call("activate", goalId=goal_id)
    chat.call("mastery", goalId=goal_id, outcome="not_yet", note=NOTE)
    Solver(server, key, course).solve(goal_id, "987")
    return {"skillpilotId": key}


def _sit_an_exam(server, key):
    """Their class demands a receipt. One answer is marked, and the next one waits."""
    school_class = Teacher(server).open_class("Prüfung", "course")
    terms = {"goalId": "test", "needsReceipt": True, "opensOn": school_class.in_days(0)}
    school_class.call("PUT", "exams", terms)
    cockpit = school_class.join("Kim", key).choose("course", "course-top")
    chat = server.chat(key)
    chat.call("activate", goalId="test")
    cockpit.call("POST", "exam/hand-in", EXAM | {"answer": ANSWERS[0]})
    chat.call("mastery", goalId="test", outcome="not_yet", points=1)
    cockpit.call("POST", "exam/hand-in", EXAM | {"answer": ANSWERS[1]})


def check_what_travels(cockpit):
    """An export brings all of this along, but no receipt and no class."""
    export = cockpit.send("GET", "export/v3").text
    assert all(each in export for each in (NOTE, '"987"', SUMS[0]["prompt"], *ANSWERS))
    chat = cockpit.server.chat(cockpit.learner)
    assert chat.context()["activeGoal"]["title"] == GOALS[0]["title"]


def check_the_student(server, keys):
    cockpit = Cockpit(server, keys["skillpilotId"])
    check_what_travels(cockpit)
    exam, [attempt] = cockpit.get("exam", **EXAM), cockpit.get("goal", **EXAM)["attempts"]
    assert attempt["receipt"] and exam["handIn"]["receipt"] and not exam["allowsPaper"]
    assert exam["handIn"]["answer"] == ANSWERS[1]
