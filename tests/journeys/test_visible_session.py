"""A GPT that remembers nothing between turns but the visible dialogue."""

import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.support.actions import Visible
from tests.support.chat import BEFORE_DEMO_EXAM

LABELS = {"de": ("Sitzung", "Lernziel-ID"), "en": ("Session", "Learning goal ID")}


class Turn:
    """One reply. All that it knows, it reads from the dialogue."""

    def __init__(self, server, language, dialogue):
        self._dialogue = dialogue
        self._session, self._goal = LABELS[language]
        token = self._newest(rf"(?i){self._session}: (sps_\S+)")
        self._gpt = Visible(server, token, language)

    def _newest(self, pattern):
        return re.findall(pattern, "\n".join(self._dialogue))[-1]

    @property
    def _goal_id(self):
        return re.search(rf"{self._goal}: (\S+)$", self._dialogue[-1])[1]

    def _reply(self, result):
        lines = [f"Card ID: {card['cardId']} {card['prompt']}" for card in result.get("cards", [])]
        if selection := result.get("selection"):
            lines += [selection["question"], f"Selection code: {selection['selectionReference']}"]
            lines += [
                f"{o['choiceNumber']}. {o['label']} {o.get('goalId', '')}"
                for o in selection["options"]
            ]
        footer = rf"— SkillPilot · {self._session}: {self._gpt.token}( · {self._goal}: \S+)?"
        assert re.fullmatch(footer, result["relayFooter"])
        self._dialogue.append("\n".join([*lines, "", result["relayFooter"]]))
        return result

    def refresh(self):
        return self._reply(self._gpt.call("state"))

    def expired(self):
        return self._gpt.call("state", 410)

    def number(self, *numbers):
        choice = {"choiceNumbers": numbers} if len(numbers) > 1 else {"choiceNumber": numbers[0]}
        code = self._newest(r"Selection code: (\S+)")
        return self._reply(self._gpt.call("choice", selectionReference=code, **choice))

    def goal(self, goal_id):
        return self.number(int(re.search(rf"(?m)^(\d+)\. .* {goal_id}$", self._dialogue[-1])[1]))

    def goal_by_id(self, goal_id):
        assert goal_id in "\n".join(self._dialogue)
        return self._reply(self._gpt.call("active-goal", goalId=goal_id, redirect=True))

    def change(self, target):
        return self._reply(self._gpt.call("navigation", target=target))

    def mastered(self):
        return self._reply(self._gpt.call("mastery", goalId=self._goal_id))

    def ask_cards(self):
        return self._reply(self._gpt.call("verified-recall/start", goalId=self._goal_id))

    def mark_cards(self):
        for card_id in re.findall(r"Card ID: (\S+)", self._dialogue[-1]):
            card = {"goalId": self._goal_id, "cardId": card_id}
            assert self._gpt.call("verified-recall/answer", **card)["expectedAnswer"]
            result = self._gpt.call("verified-recall/result", **card, passed=True)
        return self._reply(result)

    def grade(self):
        return self._reply(self._gpt.call("exam/evaluation", goalId=self._goal_id))


@pytest.mark.parametrize("language", LABELS)
def test_a_whole_lesson_needs_only_what_is_visible(server, language):
    learner, dialogue = server.new_learner(), []

    def start():
        started = server.http.post(
            f"/api/ui/learners/{learner}/visible-chat-start", json={"language": language}
        )
        dialogue.append(started.json()["prompt"])

    def turn():
        return Turn(server, language, dialogue)

    with time_machine.travel(datetime.now(UTC), tick=False) as clock:
        start()
        assert turn().refresh()["requiredAction"] == "setCurriculum"
        # The curriculum, a state, mathematics, no further subject, the basic course, any year.
        for number in (1, 1, 1, 2, 1, 3):
            state = turn().number(number)
        assert state["requiredAction"] == "setScope"
        # The session is random, and may hold any of these letters by chance.
        without_session = re.sub(r"sps_\S+", "", "\n".join(dialogue))
        assert not re.search(r"DE-HE|\bGK\b|demo-math|po_", without_session)
        turn().number(1, 2)

        turn().goal("math-zeros")
        turn().change("goal")
        assert turn().goal("math-vectors")["activeGoal"]["goalId"] == "math-vectors"
        turn().goal_by_id("math-derivative")
        assert turn().refresh()["relayFooter"].endswith(": math-derivative")
        assert turn().mastered()["progress"]["masteredAtomic"] == 1

        assert turn().goal("math-cards")["requiredAction"] == "chooseMemoryMode"
        assert turn().number(1)["interactionMode"] == "cockpit"
        assert turn().number(2)["interactionMode"] == "verifiedRecall"
        assert turn().ask_cards()["batchSize"] == 8
        last_card = turn().mark_cards()
        assert last_card["masterySaved"] and "math-cards" not in last_card["relayFooter"]

        turn().refresh()
        for goal_id in BEFORE_DEMO_EXAM[1:]:
            turn().goal(goal_id)
            turn().mastered()
        exam = turn().goal("math-exam")
        assert exam["interactionMode"] == "exam" and "passingPoints" not in str(exam)
        assert turn().grade()["scoring"]["passingPoints"] == 12
        before = turn().mastered()

        clock.shift(timedelta(hours=24))
        expired = turn().expired()
        assert expired["error"] == "chat_session_expired" and server.url in expired["recovery"]
        start()
        assert turn().refresh()["progress"] == before["progress"]
    assert learner not in "\n".join(dialogue)
