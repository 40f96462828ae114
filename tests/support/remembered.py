"""A learner who has some of everything that the coach remembers."""

from datetime import date, timedelta

from tests.support.cockpit import Cockpit
from tests.support.curricula import deck, exam_goal, goal, landscape, memory_goal, write

TOPICS = {name: [f"{name}{number}" for number in range(20)] for name in "abcd"}


def write_course(folder):
    topics = [goal(name, *ids) for name, ids in TOPICS.items()]
    lessons = [goal(id_) for ids in TOPICS.values() for id_ in ids]
    top = goal("top", *TOPICS, "m", "e")
    return write(
        folder,
        landscape("main", top, *topics, *lessons, memory_goal("m", "cards.json"), exam_goal("e")),
        landscape("other", goal("other-top", "o1", "o2"), goal("o1"), goal("o2")),
        cards=deck("c1", "c2"),
    )


def remembered(server, learner=None):
    """Topic `a` is begun, `b` marked as known, `c` placed, and a placement of `d` is under way."""
    cockpit = Cockpit(server, learner).choose("other", "other-top")
    chat = server.chat(cockpit.learner)
    chat.call("activate", goalId="o2")
    cockpit.choose("main", "top")
    chat.call("curriculum", curriculumId="main")
    chat.master("a0", "a1")
    _end(chat, "a0", purpose="review")
    _end(chat, "a2", outcome="not_yet")
    _end(chat, "e", outcome="not_yet", points=1)
    cockpit.rate("m", "c1", "good")
    cockpit.call("POST", "assumptions", {"curriculumId": "main", "goalId": "b"})
    context = chat.call("activate", goalId="c", purpose="placement", redirect=True)
    while context.get("activeGoal", {}).get("purpose") == "placement":
        context = chat.call("mastery", goalId=context["activeGoal"]["goalId"])["context"]
    due_on = date.fromisoformat(context["today"][:10]) + timedelta(days=30)
    chat.call("scope", goalIds=["a", "d"], dueDate=due_on.isoformat())
    chat.call("scope", goalIds=["top"])
    check = chat.call("activate", goalId="d", purpose="placement", redirect=True)["activeGoal"]
    chat.call("mastery", goalId=check["goalId"])
    return cockpit


def _end(chat, goal_id, purpose="learn", **result):
    chat.call("activate", goalId=goal_id, purpose=purpose, redirect=True)
    chat.call("mastery", goalId=goal_id, **result)
