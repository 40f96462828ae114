"""A host keeps the tool definitions that it read once, so calls that fit them have to work."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.chat import BEFORE_DEMO_EXAM, Chat, error_of
from tests.support.contracts import quick_validator
from tests.support.curricula import ROOT

RELEASED = sorted(ROOT.glob("snapshots/mcp-openai-v1/*/document.json"))


class Host:
    """Sends only what a release's definitions allow, and accepts only what they promise."""

    def __init__(self, document, chat):
        self.tools = {each["name"]: each for each in document["tools"]}
        self.codes = {each["code"] for each in document["errors"]}
        self.unused = {
            (name, argument)
            for name, tool in self.tools.items()
            for argument in tool["inputSchema"]["properties"]
        }
        self._send, self.chat = chat.send, Chat(self.send, chat.session)

    def send(self, tool, arguments):
        quick_validator(self.tools[tool]["inputSchema"]).validate(arguments)
        result = self._send(tool, arguments)
        if result.get("isError"):
            assert error_of(result)["code"] in self.codes
        else:
            quick_validator(self.tools[tool]["outputSchema"]).validate(result["structuredContent"])
            self.unused -= {(tool, argument) for argument in arguments}
        return result


def use_the_first_arguments(chat):
    assert chat.context()["options"] and chat.options("curriculum")
    chat.set_up_demo()
    chat.refused("INVALID_INPUT", "activate", goalId="nowhere")
    chat.master(*BEFORE_DEMO_EXAM)
    chat.call("activate", goalId="math-cards")
    card = {"goalId": "math-cards", "cardId": "power"}
    chat.call("recall", goalId="math-cards", batchSize=20)
    chat.call("answer", **card)
    chat.call("result", **card, passed=True, feedback="Right.")
    chat.call("activate", goalId="math-exam", redirect=True)
    chat.call("evaluation", goalId="math-exam")


def use_those_of_1_1(chat):
    chat.call("mastery", goalId="math-exam", outcome="not_yet", points=3)
    chat.call("navigation", target="goal", query="vectors")
    next_week = datetime.now(UTC) + timedelta(days=7)
    chat.call("scope", goalIds=["math"], dueDate=f"{next_week:%Y-%m-%d}")
    chat.call("activate", goalId="math-cards", purpose="learn", redirect=True)
    card = {"goalId": "math-cards", "cardId": "sine"}
    chat.call("answer", **card, moreCardIds=["cosine"])
    chat.call("result", **card, passed=True, moreResults=[{"cardId": "cosine", "passed": False}])


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.parent.name)
def test_every_argument_of_every_released_tool_works(server, path):
    host = Host(json.loads(path.read_bytes()), server.chat())
    use_the_first_arguments(host.chat)
    if path.parent.name != "1.0.0":
        use_those_of_1_1(host.chat)
    assert not host.unused
