"""What a release shows of stored data: in the cockpit, to a teacher and in a chat."""

import csv

from codegen.sources import rewrite
from tests.support.actions import Visible
from tests.support.classroom import Teacher
from tests.support.cockpit import Cockpit
from tests.upgrade.school import classes_of

WORDING = {"instruction", "policies", "disclosure", "sentence", "summary", "note", "Note"}
RULES = {"nextGoals", "options", "frontier", "purposes", "status"}
"""What is offered next, which is worked out and not stored. `progress` counts the masteries."""
REMOVED = {"questions", "distinctScopeOptions", "waitsFor"}
"""From the cockpit's contract, in its version 2."""


def shown_by(server, keys, school):
    chat = server.resume(school["openSession"], "open", school["tokens"]["access_token"])
    shown = {
        "learner": _in_the_cockpit(Cockpit(server, keys["skillpilotId"])),
        "pupil": _in_the_cockpit(Cockpit(server, school["skillpilotId"])),
        "teacher": _to_a_teacher(Teacher(server, school["teacherKey"])),
        "chats": [server.resume(keys["mcpSession"]).context(), chat.context()],
        "navigation": [chat.call("navigation", target=each) for each in ("review", "plan")],
        "gpt": Visible(server, keys["gptSession"]).call("state"),
    }
    return rewrite(shown, lambda node: {k: v for k, v in node.items() if k != "freshFor"})


def losses(before, after, place=""):
    """The places where the later release shows something else. It may show more."""
    if isinstance(before, dict) and isinstance(after, dict):
        for name in before.keys() - WORDING - RULES - REMOVED:
            yield from losses(before[name], after.get(name), f"{place}/{name}")
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for number, pair in enumerate(zip(before, after, strict=True)):
            yield from losses(*pair, f"{place}/{number}")
    elif before != after:
        yield place, before, after


def _in_the_cockpit(cockpit):
    goals = cockpit.goals()
    return {path: cockpit.get(path) for path in ("", "history", "classes")} | {
        "goals": [cockpit.get("goal", goalId=each["goalId"]) for each in goals],
        "mastered": [each["goalId"] for each in goals if each["status"] == "mastered"],
        "rounds": [cockpit.get("round", goalId=e["goalId"]) for e in cockpit.get()["decks"]],
    }


def _to_a_teacher(teacher):
    return {path: teacher.get(path) for path in ("me", "classes", "materials", "curricula")} | {
        name: {path: each.get(path) for path in ("", "assignments", "progress", "topics")}
        | {"goalsCsv": _rows(each), "examsCsv": _rows(each, table="exams")}
        for name, each in classes_of(teacher).items()
    }


def _rows(school_class, **query):
    text = school_class.send("GET", "progress.csv", **query).raise_for_status().text
    return list(csv.DictReader(text.splitlines()))
