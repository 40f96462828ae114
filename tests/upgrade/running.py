"""Chats that stay open while the server changes its release: one at each endpoint and each GPT."""

from tests.support.actions import Actions, legacy, visible
from tests.support.cockpit import Cockpit


class RunningChats:
    """Each has a learner of its own, and takes one goal after another."""

    def __init__(self, server):
        self.chats = [_McpChat(server, provider) for provider in ("openai", "claude", "open")]
        self.chats += [_GptChat(server, start) for start in (visible, legacy)]
        self._goals = (f"p{number}" for number in range(8))

    def begin(self, server):
        self._goal = next(self._goals)
        for chat in self.chats:
            chat.begin(server, self._goal)

    def finish(self, server):
        """Returns how many goals they have mastered in all."""
        for chat in self.chats:
            chat.finish(server, self._goal)
        return sum(Cockpit(server, e.learner).get()["progress"]["mastered"] for e in self.chats)


class _McpChat:
    """One session and one grant, whose token is renewed at each step."""

    def __init__(self, server, provider):
        self.learner = Cockpit(server).choose("course", "p").learner
        self.tokens, client = server.sign_in(provider), server.client(provider)
        self._provider, self._client = provider, (client.client_id, client.client_secret)
        self._session = server.chat(self.learner, provider=provider).session

    def begin(self, server, goal_id):
        self._at(server).call("activate", goalId=goal_id)

    def finish(self, server, goal_id):
        self._at(server).call("mastery", goalId=goal_id)

    def _at(self, server):
        renewed = server.refresh(self.tokens["refresh_token"], self._provider, auth=self._client)
        self.tokens = renewed.raise_for_status().json()
        return server.resume(self._session, self._provider, self.tokens["access_token"])


class _GptChat:
    def __init__(self, server, start):
        self.learner = Cockpit(server).choose("course", "p").learner
        self._prefix = start(server, self.learner).prefix

    def begin(self, server, goal_id):
        Actions(server, self._prefix).call("active-goal", goalId=goal_id)

    def finish(self, server, goal_id):
        Actions(server, self._prefix).call("mastery", goalId=goal_id)
