"""A learner with something of everything that release 1.0.0 stored.

They have progress in two curricula, and on a goal that has left the files.
"""

from tests.support.actions import Actions, Visible, new_start_code, visible
from tests.support.chat import frontier_of
from tests.support.cockpit import Cockpit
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
from tests.upgrade import school

SETTINGS = {
    "signing_secret": "only for the upgrade fixtures: signing",
    "openai_coach_v1_oauth_client_secret": "only for the upgrade fixtures: client",
}


def write_curricula(folder, *more_goals):
    questions = flow(
        group("subjects", 1, 2, "landscapes", landscapeIds=["one", "two"]),
        group(
            "course", 1, 1, "filtersForSelectedLandscapes", selectedLandscapesFromGroupId="subjects"
        ),
    )
    goals = [
        goal("a"),
        goal("b", tags=["x"]),
        goal("c", tags=["y"]),
        memory_goal("m", "cards.json"),
        exam_goal("e", requires=["a"]),
        *more_goals,
    ]
    return write(
        folder,
        landscape("main", goal("top", "one-top", "two-top"), personalizationFlow=questions),
        landscape(
            "one", goal("one-top", *(each["id"] for each in goals)), *goals, filters=["x", "y"]
        ),
        landscape("two", goal("two-top", "d"), goal("d")),
        landscape("other", goal("other-top", "o1", "o2"), goal("o1"), goal("o2")),
        school.COURSE,
        cards=deck("c1", "c2", "c3"),
    )


def live_a_little(server):
    chat = server.chat(selectedCurriculum="other")
    chat.call("scope", goalIds=["other-top"])
    chat.master("o1")
    chat.call("curriculum", curriculumId="main")
    chat.choose("Title of one", "COMPLETE_GROUP", "Label of x")
    chat.call("scope", goalIds=["one-top"])
    chat.master("a", "removed")
    chat.call("activate", goalId="m")
    chat.call("result", goalId="m", cardId="c1", passed=True)
    chat.call("result", goalId="m", cardId="c2", passed=False)
    Cockpit(server, chat.learner).rate("m", "c3", "easy")
    return {
        "skillpilotId": chat.learner,
        "mcpSession": chat.session,
        "gptSession": visible(server, chat.learner).token,
        "startCode": new_start_code(server, chat.learner),
        "tokens": server.sign_in(),
    }


def check_the_learner(chat):
    context = chat.context()
    assert "Title of one – Label of x" in context["orientation"]["establishedContext"]
    assert context["progress"]["scope"] == {"masteredAtomic": 1, "totalAtomic": 4}
    assert (context["activeGoal"]["goalId"], frontier_of(context)) == ("m", ["b", "m", "e"])
    cards = chat.call("recall", goalId="m")
    assert (cards["verifiedCards"], cards["blockedCards"], cards["eligibleCards"]) == (1, 1, 1)
    assert frontier_of(chat.call("curriculum", curriculumId="other")) == ["o2"]


def check_every_credential(server, keys):
    """Uses up the start code, and leaves the learner in the other curriculum."""
    assert server.refresh(keys["tokens"]["refresh_token"]).status_code == 200
    assert Visible(server, keys["gptSession"]).call("state")["activeGoal"]["goalId"] == "m"
    Actions(server, "/api/ai/en").call("chat-start/redeem", startCode=keys["startCode"])
    check_the_learner(server.resume(keys["mcpSession"], token=keys["tokens"]["access_token"]))
