"""A teacher and a pupil with something of everything that release 1.1.0 added."""

import html
import re
from datetime import UTC, datetime, timedelta

import time_machine

from tests.importing.anki.packages import PICTURE, Note, package
from tests.support.classroom import SchoolClass, Teacher, invite
from tests.support.cockpit import Cockpit
from tests.support.curricula import exam_goal, goal, landscape
from tests.support.material import file, publish, sheet

TOPICS = {name: [f"{name}{number}" for number in range(8)] for name in "pqr"}
COURSE = landscape(
    "course",
    goal("course-top", *TOPICS, "test"),
    *(goal(name, *ids) for name, ids in TOPICS.items()),
    *(goal(id_) for ids in TOPICS.values() for id_ in ids),
    exam_goal("test"),
)


def go_to_school(server):
    """The pupil is in two classes, one of them on the teacher's own material."""
    teacher = Teacher(server)
    cards = package(Note(('Which tree? <img src="leaf.png">', "Oak")), media={"leaf.png": PICTURE})
    goals = sheet("Trees,Name a leaf,leaf,", "Trees,Name a fruit,fruit,")
    material = publish(teacher, goals, file("trees.apkg", cards), title="Bäume")
    pupil = teacher.open_class("Biologie", material).join("Jörg")
    chat = server.chat(pupil.learner)
    chat.master("leaf")
    [deck] = [each["goalId"] for each in pupil.goals() if each["kind"] == "memory"]
    shown = pupil.send("GET", "round", goalId=deck)
    pupil.rate(deck, re.search(r'"cardId":"(.*?)"', shown.text)[1], "good")

    maths = teacher.open_class("Mathe", "course")
    maths.assign("p")
    maths.join("Jörg", pupil.learner).choose("course", "course-top")
    chat.call("curriculum", curriculumId="course")
    _study(chat, pupil, due_on=maths.in_days(30))
    tokens, app = server.sign_in("open"), server.client("open")
    open_chat = server.chat(pupil.learner, provider="open", token=tokens["access_token"])
    open_chat.context()  # This binds the session to the grant.
    return {
        "teacherKey": teacher.key,
        "invitation": invite(server),
        "joinCode": maths.code,
        "material": material,
        "skillpilotId": pupil.learner,
        "app": [app.client_id, app.client_secret],
        "tokens": tokens,
        "openSession": open_chat.session,
    }


def _study(chat, pupil, due_on):
    """Topic `p` is begun, `q` is marked as known, and `r` has a deadline and a placement."""
    chat.master("p0", "p1")
    for goal_id, purpose, result in [
        ("p0", "review", {}),
        ("p2", "learn", {"outcome": "not_yet"}),
        ("test", "learn", {"outcome": "not_yet", "points": 1}),
    ]:
        chat.call("activate", goalId=goal_id, purpose=purpose, redirect=True)
        chat.call("mastery", goalId=goal_id, **result)
    pupil.call("POST", "assumptions", {"curriculumId": "course", "goalId": "q"})
    chat.call("scope", goalIds=["r"], dueDate=due_on)
    check = chat.call("activate", goalId="r", purpose="placement", redirect=True)["activeGoal"]
    chat.call("mastery", goalId=check["goalId"])


def classes_of(teacher):
    classes = (teacher.get(f"classes/{e['classId']}") for e in teacher.get("classes")["classes"])
    return {each["name"]: SchoolClass(teacher, each) for each in classes}


def check_the_pupil(chat):
    context = chat.context()
    assert context["activeGoal"]["purpose"] == "placement" and context["deadlines"]
    chat.call("mastery", goalId=context["activeGoal"]["goalId"])


def check_the_school(server, keys):
    """Uses up the invitation, and leaves the pupil in the teacher's material."""
    teacher = Teacher(server, keys["teacherKey"])
    classes = classes_of(teacher)
    pupils = {name: [e["nickname"] for e in each.get()["pupils"]] for name, each in classes.items()}
    assert pupils == {"Biologie": ["Jörg"], "Mathe": ["Jörg"]}
    [assignment] = classes["Mathe"].get("assignments")["assignments"]
    assert [each["goalId"] for each in assignment["topics"]] == ["p"]
    [material] = teacher.get("materials")["materials"]
    assert (material["title"], material["cards"]) == ("Bäume", 1)

    chat = server.resume(keys["openSession"], "open", keys["tokens"]["access_token"])
    check_the_pupil(chat)
    progress = chat.call("curriculum", curriculumId=keys["material"])["progress"]
    assert (progress["masteredAtomic"], progress["totalAtomic"]) == (1, 3)
    pupil = Cockpit(server, keys["skillpilotId"])
    [deck] = pupil.get()["decks"]
    with time_machine.travel(datetime.now(UTC) + timedelta(hours=1)):  # The card is due again.
        card = pupil.get("round", goalId=deck["goalId"])["card"]["frontHtml"]
    assert server.http.get(html.unescape(re.search('src="(.*?)"', card)[1])).content == PICTURE

    refresh = {"grant_type": "refresh_token", "refresh_token": keys["tokens"]["refresh_token"]}
    token_path = server.oauth_path("token", "open")
    server.http.post(token_path, data=refresh, auth=tuple(keys["app"])).raise_for_status()
    Cockpit(server).call("POST", "classes/join", {"joinCode": keys["joinCode"], "nickname": "Neu"})
    invited = {"invitation": keys["invitation"]}
    server.http.post("/api/classroom/teachers", json=invited).raise_for_status()
