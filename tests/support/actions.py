"""A Custom GPT's side of the Actions."""

import json
from functools import cache

from tests.support.contracts import OpenApi
from tests.support.curricula import SHARED

ORIGINAL_SHAPE = SHARED / "reference" / "visible-openapi-shape.json"


@cache
def _original(language):
    text = ORIGINAL_SHAPE.read_text(encoding="utf-8")
    return OpenApi(json.loads(text.replace("/ai/en/", f"/ai/{language}/")))


class Actions:
    """Calls the routes below one prefix with the action key."""

    def __init__(self, server, prefix):
        self.server = server
        self.prefix = prefix
        self.responses = []

    def send(self, route, body=None, **options):
        headers = {"Authorization": f"Bearer {self.server.deployment.action_key}"}
        method = "GET" if route in {"state", "landscapes"} else "POST"
        options = {"json": body, "headers": headers} | options
        response = self.server.http.request(method, f"{self.prefix}/{route}", **options)
        self.responses.append(response)
        return response

    def call(self, route, expect=200, /, **body):
        response = self.send(route, None if route in {"state", "landscapes"} else body)
        assert response.status_code == expect, response.text
        if self.prefix.endswith("/visible") and ORIGINAL_SHAPE.exists():
            _original(self.prefix.split("/")[3]).check(response)
        return response.json()


class Visible(Actions):
    def __init__(self, server, token, language="en"):
        super().__init__(server, f"/api/ai/{language}/sessions/{token}/visible")
        self.token = token

    def choose(self, *wishes, state=None):
        """Answers numbered lists in turn, each by the end of a label or by a number."""
        state = state or self.call("state")
        for wish in wishes:
            selection = state["selection"]
            if isinstance(wish, str):
                [wish] = [
                    o["choiceNumber"] for o in selection["options"] if o["label"].endswith(wish)
                ]
            state = self.call(
                "choice", selectionReference=selection["selectionReference"], choiceNumber=wish
            )
        return state

    def set_up_demo(self):
        """Basic-course mathematics."""
        return self.choose(1, 1, 1, 2, 1, 3, 1)


def visible(server, learner=None, language="en"):
    learner = learner or server.new_learner()
    started = server.http.post(
        f"/api/ui/learners/{learner}/visible-chat-start", json={"language": language}
    )
    gpt = Visible(server, started.raise_for_status().json()["chatSessionToken"], language)
    gpt.learner = learner
    return gpt


def new_start_code(server, learner):
    return (
        server.http.post(f"/api/ui/learners/{learner}/chat-start")
        .raise_for_status()
        .json()["startCode"]
    )


def legacy(server, learner=None, language="en"):
    learner = learner or server.new_learner()
    door = Actions(server, f"/api/ai/{language}")
    token = door.call("chat-start/redeem", startCode=new_start_code(server, learner))[
        "chatSessionToken"
    ]
    gpt = Actions(server, f"/api/ai/{language}/sessions/{token}")
    gpt.learner, gpt.token = learner, token
    return gpt
