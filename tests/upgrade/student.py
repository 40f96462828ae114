"""A student with something of everything that release 2.0.0 added."""

from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.support.exercises import Solver

SUMS = [{"prompt": f"What is {n} + 4000?", "answer": str(n + 4000)} for n in range(311, 316)]
GOALS = [{"title": "Add thousands", "description": "Add 4000 to a number.", "exercises": SUMS}]
OUTLINE = {"title": "Sums", "topics": [{"title": "Adding", "goals": GOALS}]}
NOTE = "Carrying the tens"


def study_alone(server):
    """They have recovered a seat, replaced their key, and begun a course of their own."""
    school_class = Teacher(server).open_class("Sport", "other")
    school_class.join("Kim")
    recovered = Cockpit(server)
    recovered.call("POST", "classes/recovery", {"recoveryCode": school_class.recovery_code("Kim")})
    key = recovered.call("POST", "id/replace")["skillpilotId"]
    chat = server.chat(key)
    context = chat.call("curriculum", outline=OUTLINE)
    course, goal_id = context["curriculum"]["curriculumId"], chat.options("goal")[0]["id"]
    chat.call("activate", goalId=goal_id)
    chat.call("mastery", goalId=goal_id, outcome="not_yet", note=NOTE)
    Solver(server, key, course).solve(goal_id, "987")
    return {"skillpilotId": key}


def check_the_student(server, keys):
    export = Cockpit(server, keys["skillpilotId"]).send("GET", "export/v3").text
    assert NOTE in export and '"987"' in export
    chat = server.chat(keys["skillpilotId"])
    assert chat.context()["activeGoal"]["title"] == GOALS[0]["title"]
