"""What the two Custom GPT surfaces share: the action key, the session, and the size limit."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from starlette.requests import Request
from starlette.routing import Route

from skillpilot.access.keys import same_secret
from skillpilot.access.sessions import Rejection, SessionRejected
from skillpilot.coach.service import Coach, UnknownLearner
from skillpilot.coach.visit import Ticket
from skillpilot.coach.wording import WORDINGS, Wording, gpt_wording
from skillpilot.limits import MAX_ACTION_RESPONSE_CHARACTERS
from skillpilot.providers import Provider
from skillpilot.serving.binding import Call
from skillpilot.serving.problems import Denied
from skillpilot.serving.public import publish
from skillpilot_generated import wire

SESSION_EXPIRED = "chat_session_expired"
TOKEN_PARAMETER = "chatSessionToken"

_PROSE = {
    *("title", "goalTitle", "subject", "label", "question", "description", "altText", "category"),
    *("taskContent", "solutionContent", "prompt", "expectedAnswer", "assistantMessage"),
    *("provider", "resourceType", "type"),
}
_CUTS = [
    (40_000, 1000),
    (10_000, 1000),
    (2000, 1000),
    (300, 1000),
    (100, 400),
    (100, 50),
    (100, 20),
]
"""The longest text and the longest list, tried in turn."""
_LONGEST_URL = 2000
_LONGEST_INSTRUCTION = 4000


@dataclass(frozen=True)
class ActionSurface:
    coach: Coach

    def wording(self, request: Request) -> Wording:
        return gpt_wording(request.path_params["lang"])

    def answers_inline(self, route: wire.Route[Any]) -> bool:
        return self.coach.reads_are_local and not route.writes

    def check_key(self, call: Call) -> None:
        key = self.coach.deployment.action_key
        if key is None or not same_secret(call.bearer, key):
            raise Denied(401, "invalid_action_key")

    def ticket_of_session(self, call: Call, expired_status: int) -> Ticket:
        self.check_key(call)
        token = call.request.path_params[TOKEN_PARAMETER]
        try:
            return self.coach.find_session(token, Provider.ACTIONS, counts=not call.has_failed)
        except SessionRejected as error:
            if error.rejection is Rejection.EXPIRED:
                raise Denied(expired_status, SESSION_EXPIRED) from error
            raise Denied(401, "invalid_chat_session") from error

    def recovery(self, wording: Wording) -> str:
        return wording("gpt", "recovery", url=self.coach.deployment.base_url)

    def document_routes(self, path: str, surface: str) -> Sequence[Route]:
        """Each language's document, for GPT Builder to import. They need no key."""
        names = {language: f"{surface}-{language}-v1" for language in WORDINGS}
        return [
            publish(path.format(lang=language), self.coach.deployment.document(name))
            for language, name in names.items()
            if name in wire.document_names()
        ]


def as_session_error(error: Exception, call: Call) -> Exception:
    """To a chat, a session or a learner that ended in mid-request is an unknown session."""
    is_gone = isinstance(error, UnknownLearner) and "skillpilotId" not in call.request.path_params
    return Denied(401, "invalid_chat_session") if is_gone else error


def within_limit(body: str) -> str:
    """ChatGPT drops a longer response whole, so overlong texts are cut, and marked as cut."""
    document = None
    for longest_text, longest_list in _CUTS:
        if len(body) <= MAX_ACTION_RESPONSE_CHARACTERS:
            break
        document = document or json.loads(body)
        body = json.dumps(
            _cut(document, "", longest_text, longest_list),
            ensure_ascii=False,
            separators=(",", ":"),
        )
    return body


def _cut(node: Any, key: str, longest_text: int, longest_list: int) -> Any:
    if isinstance(node, dict):
        return {name: _cut(value, name, longest_text, longest_list) for name, value in node.items()}
    if isinstance(node, list):
        usable = [
            each
            for each in node
            if not (isinstance(each, dict) and len(each.get("url", "")) > _LONGEST_URL)
        ]
        return [_cut(each, key, longest_text, longest_list) for each in usable[:longest_list]]
    if key == "instruction":
        # It opens with the curriculum's own words, and ends with ours.
        return node[-_LONGEST_INSTRUCTION:]
    if key in _PROSE and isinstance(node, str) and len(node) > longest_text:
        return f"{node[:longest_text]} […]"
    return node
