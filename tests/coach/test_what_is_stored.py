"""A move stores what has happened, and a fault in the files stores nothing (rules 13, 18, 21)."""

import pytest

from tests.support.chat import frontier_of
from tests.support.cockpit import Cockpit, pass_all_cards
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

CARD_IDS = [f"c{number}" for number in range(10)]
COURSE = landscape(
    "course",
    goal("top", "a", "b", "m", "exam", "part-top"),
    goal("a"),
    goal("b", requires=["a"]),
    memory_goal("m", "cards.json"),
    exam_goal("exam"),
    filters=["basic", "advanced"],
)
PART = landscape(
    "part", goal("part-top", "p", "q"), goal("p", tags=["x"]), goal("q", tags=["y"]), filters="xy"
)
OTHER = landscape("other", goal("other-top", "o"), goal("o"))


class Learner:
    """Their chat and cockpit go on while the server restarts with edited files."""

    def __init__(self, start, folder):
        self._start, self._folder, self.chat = start, folder, None

    def restart(self, *landscapes, cards=None):
        files = write(
            self._folder, *landscapes or (COURSE, PART, OTHER), cards=cards or deck(*CARD_IDS)
        )
        server = self._start(curricula=files)
        chat = self.chat or server.chat()
        self.chat, self.cockpit = server.resume(chat.session), Cockpit(server, chat.learner)
        self.chat.learner = chat.learner

    def choose(self, label):
        [option] = [o for o in self.chat.options("personalization") if o["label"].endswith(label)]
        return self.chat.call("personalization", optionId=option["id"])

    @property
    def active(self):
        return self.chat.context().get("activeGoal", {}).get("goalId")

    @property
    def stored_masteries(self):
        return [each["goalId"] for each in self.cockpit.export()["masteries"]]


@pytest.fixture
def learner(start, tmp_path):
    learner = Learner(start, tmp_path)
    learner.restart()
    learner.cockpit.choose("course", "top")
    return learner


def test_undoing_a_prerequisite_locks_the_active_goal_and_ends_it(learner):
    learner.chat.master("a")
    learner.chat.call("activate", goalId="b")
    learner.cockpit.call("POST", "mastery/undo", {"goalId": "a"})
    assert (learner.active, learner.cockpit.statuses()["b"]) == (None, "locked")
    learner.chat.refused("STATE_CONFLICT", "mastery", goalId="b")
    assert "activeGoalId" not in learner.cockpit.export()


def test_a_prerequisite_that_the_files_add_locks_the_goal_without_ending_it(learner):
    learner.chat.call("activate", goalId="p")
    stricter = landscape("part", goal("part-top", "p"), goal("p", requires=["a"]))
    learner.restart(COURSE, stricter)
    learner.chat.refused("STATE_CONFLICT", "mastery", goalId="p")
    learner.cockpit.rate("m", "c0", "good")
    learner.restart()
    assert learner.active == "p"


def misspelt(card):
    return {"Back" if key == "back" else key: value for key, value in card.items()}


@pytest.mark.parametrize("fault", [misspelt, lambda card: card | {"id": "c0"}])
@pytest.mark.parametrize("passed_meanwhile", [False, True])
def test_faulty_cards_master_nothing_for_good(learner, fault, passed_meanwhile):
    first, *rest = deck(*CARD_IDS)["cards"]
    learner.chat.call("activate", goalId="m")
    if not passed_meanwhile:
        learner.chat.call("result", goalId="m", cardId="c0", passed=True)
    learner.restart(cards={"cards": [first, *map(fault, rest)]})
    if passed_meanwhile:
        learner.chat.call("result", goalId="m", cardId="c0", passed=True)
    assert learner.cockpit.statuses()["m"] == "mastered"
    learner.cockpit.rate("m", "c0", "good")

    learner.restart()
    recall = learner.chat.call("recall", goalId="m")
    assert (recall["verifiedCards"], recall["totalCards"], learner.stored_masteries) == (1, 10, [])


WRITES = {
    "practice": lambda learner: learner.cockpit.rate("m", "c0", "good"),
    "scope": lambda learner: learner.chat.call("scope", goalIds=["top"]),
    "answer": lambda learner: learner.choose("basic"),
    "switch": lambda learner: learner.cockpit.choose("other").choose("course"),
}


@pytest.mark.parametrize("write", WRITES)
def test_a_goal_and_an_answer_return_with_their_file(learner, write):
    learner.choose("of x")
    learner.chat.call("activate", goalId="p")
    learner.restart(COURSE, OTHER)
    assert learner.active is None
    WRITES[write](learner)
    learner.restart()
    assert (learner.active, "q" in learner.cockpit.statuses()) == ("p", False)


@pytest.mark.parametrize("change", ["scope", "answer"])
def test_a_goal_that_the_learner_has_left_behind_does_not_come_back(learner, change):
    learner.chat.call("activate", goalId="p")
    for away in (True, False):
        if change == "scope":
            learner.chat.call("scope", goalIds=["a" if away else "top"])
        else:
            learner.choose("of y" if away else "of x")
    assert (learner.active, "p" in frontier_of(learner.chat.context())) == (None, True)


@pytest.mark.parametrize(("answer", "active"), [("x", "p"), ("y", None)])
def test_a_reopened_question_ends_the_goal_only_if_its_answer_hides_it(learner, answer, active):
    asking = flow(group("level", 1, 1, "landscapeFilters", landscapeId="part"))
    learner.restart(COURSE | {"personalizationFlow": asking}, PART)
    learner.choose("of x")
    learner.chat.call("activate", goalId="p")
    learner.choose(")")  # Only the option that reopens the question ends with a bracket.
    learner.choose(f"of {answer}")
    assert learner.cockpit.export().get("activeGoalId") == learner.active == active


def test_imported_cards_never_become_a_mastery_of_today(learner):
    pass_all_cards(learner.chat, "m")
    export = learner.cockpit.get("export/v3") | {"masteries": []}
    for card in export["cards"]:
        card["verifiedAt"] = "2025-03-04T10:00:00Z"
    other = Cockpit(learner.cockpit.server)
    other.call("POST", "import", export)
    other.rate("m", "c0", "good")
    other.call("PUT", "active-goal", {"goalId": "a"})

    detail = other.get("goal", goalId="m")
    assert other.export()["masteries"] == []
    assert (detail["masteredAt"], detail["imported"]) == ("2025-03-04T10:00:00Z", True)
    assert other.get("history")["days"] == [{"day": "2025-03-04", "mastered": 1}]


def test_each_curriculum_keeps_its_active_goal(learner):
    learner.chat.call("activate", goalId="exam")
    assert "activeGoal" not in learner.chat.call("curriculum", curriculumId="other")
    learner.chat.call("scope", goalIds=["other-top"])
    learner.chat.call("activate", goalId="o")
    for restarts in (False, True):
        for curriculum, active in {"course": "exam", "other": "o"}.items():
            context = learner.chat.call("curriculum", curriculumId=curriculum)
            if restarts:
                learner.restart()
            assert context["activeGoal"]["goalId"] == learner.active == active
