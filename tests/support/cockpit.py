"""A learner's browser, as the cockpit's API sees it."""

from datetime import datetime
from uuid import uuid4


class Cockpit:
    def __init__(self, server, learner=None):
        self.server = server
        self.learner = learner or server.new_learner()

    def send(self, method, path="", body=None, content=None, **query):
        url = f"/api/ui/me/{path}".rstrip("/")
        headers = {"Authorization": f"Bearer {self.learner}"}
        return self.server.http.request(
            method, url, json=body, content=content, params=query, headers=headers
        )

    def call(self, method, path="", body=None, **query):
        response = self.send(method, path, body, **query)
        assert response.status_code == 200, response.text
        return response.json()

    def get(self, path="", **query):
        return self.call("GET", path, **query)

    def choose(self, curriculum_id, *scope):
        url = f"/api/ui/learners/{self.learner}/curriculum"
        self.server.http.put(url, json={"curriculumId": curriculum_id}).raise_for_status()
        if scope:
            self.call("PUT", "scope", {"goalIds": list(scope)})
        return self

    def rate(self, goal_id, card_id, rating):
        """Rates any card of a deck, also one that is not up. Returns the deck."""
        card = {
            "goalId": goal_id,
            "cardId": card_id,
            "cardVersion": self._version(goal_id, card_id),
        }
        return self.call("POST", "round", card | {"ratingId": uuid4().hex, "rating": rating})[
            "deck"
        ]

    def _version(self, goal_id, card_id):
        shown = self.get("round", goalId=goal_id, cardId=card_id, newCards=999_999).get("card")
        if shown and shown["cardId"] == card_id:
            return shown["version"]
        cards = {
            (each["goalId"], each["cardId"]): each for each in self.export("export/v2")["cards"]
        }
        return datetime.fromisoformat(cards[goal_id, card_id]["schedule"]["reviewedAt"]).isoformat()

    def goals(self, **query):
        """Every visible goal and topic once, depth first, as opening all topics shows them."""
        found, top = {}, self.get("areas", **query).get("top")
        pending = [top] if top else []
        while pending:
            goal = pending.pop()
            if found.setdefault(goal["goalId"], goal) is goal and goal["kind"] == "topic":
                pending += reversed(self._parts(goal["goalId"], query))
        return list(found.values())

    def _parts(self, topic_id, query, skip=0):
        page = self.call("POST", "goals/list", {"topicId": topic_id, "skip": skip}, **query)
        parts = [row["goal"] for row in page["rows"]]
        return parts + self._parts(topic_id, query, skip + len(parts)) if page["omitted"] else parts

    def statuses(self):
        return {goal["goalId"]: goal["status"] for goal in self.goals()}

    def chosen(self):
        """The labels of the stored answers, for each question of the setup."""
        draft = {"curriculumId": self.get()["curriculum"]["curriculumId"], "answers": []}
        return [
            [each["label"] for each in question["choices"] if each["value"] in question["values"]]
            for question in self.call("POST", "setup/preview", draft)["questions"]
        ]

    def export(self, path="export/v3"):
        """Without its time, so that two exports can be compared."""
        return {key: value for key, value in self.get(path).items() if key != "exportedAt"}


def demo_learner(server):
    """A cockpit and a chat of one learner, with basic-course mathematics as the scope."""
    chat = server.chat()
    chat.set_up_demo()
    return Cockpit(server, chat.learner), chat


def pass_all_cards(chat, goal_id):
    chat.call("activate", goalId=goal_id)
    for card in chat.call("recall", goalId=goal_id, batchSize=20)["cards"]:
        chat.call("result", goalId=goal_id, cardId=card["cardId"], passed=True)
