"""A learner's browser, as the cockpit's API sees it."""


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
        return self.call(
            "POST", "practice", {"goalId": goal_id, "cardId": card_id, "rating": rating}
        )

    def statuses(self):
        return {goal["goalId"]: goal["status"] for goal in self.get("map")["goals"]}

    def export(self, path="export"):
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
