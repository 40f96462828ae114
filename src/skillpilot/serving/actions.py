"""What the two Custom GPT surfaces share: the action key, the session, and the size limit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from starlette.requests import Request
from starlette.routing import Route

from skillpilot.access.keys import same_secret
from skillpilot.access.permits import Permit, UnknownLearner
from skillpilot.access.sessions import Rejection, SessionRejected
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.texts.wording import WORDINGS, Wording, gpt_wording
from skillpilot.config.providers import Provider
from skillpilot.serving.binding import Call
from skillpilot.serving.problems import Denied
from skillpilot.serving.public import publish
from skillpilot_generated import wire

SESSION_EXPIRED = "chat_session_expired"
TOKEN_PARAMETER = "chatSessionToken"


@dataclass(frozen=True)
class ActionSurface:
    coach: Coach

    def wording(self, request: Request) -> Wording:
        return gpt_wording(request.path_params["lang"])

    def identify(self, key: str) -> object:
        raise UnknownLearner  # No Action takes a large body.

    def answers_inline(self, call: Call) -> bool:
        has_session = TOKEN_PARAMETER in call.request.path_params
        if call.route.writes or not (has_session and self.coach.reads_are_local):
            return False
        try:
            return self.coach.has_at_hand(self.session_of(call))
        except Exception as error:
            call.session = error
            return True

    def check_key(self, call: Call) -> None:
        key = self.coach.deployment.action_key
        if key is None or not same_secret(call.bearer, key):
            raise Denied("invalid_action_key")

    def session_of(self, call: Call) -> Permit:
        if isinstance(call.session, Exception):
            raise call.session
        self.check_key(call)
        call.session = call.session or self._find_session(call, counts=True)
        return call.session

    def session_after_failure(self, call: Call) -> Permit:
        """Looks the session up again, since the failure may be that another write came first."""
        return self._find_session(call, counts=False)

    def _find_session(self, call: Call, *, counts: bool) -> Permit:
        token = call.request.path_params[TOKEN_PARAMETER]
        try:
            return self.coach.find_session(token, Provider.ACTIONS, counts=counts)
        except SessionRejected as error:
            is_expired = error.rejection is Rejection.EXPIRED
            raise Denied(SESSION_EXPIRED if is_expired else "invalid_chat_session") from error

    def recovery(self, wording: Wording) -> str:
        return wording("gpt", "recovery", url=self.coach.deployment.base_url)

    def document_routes(self, path: str, surface: str) -> Sequence[Route]:
        """Publishes each language's document for GPT Builder to import. No key is needed."""
        names = {language: f"{surface}-{language}-v1" for language in WORDINGS}
        document = cache(self.coach.deployment.document)
        return [
            publish(path.format(lang=language), partial(document, name))
            for language, name in names.items()
            if name in wire.document_names()
        ]
