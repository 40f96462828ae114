"""Who calls the visible-session actions, and how their failures read."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, TypeVar

from starlette.routing import Route

from skillpilot.access.permits import Permit
from skillpilot.bounds.limits import MAX_ACTION_RESPONSE_CHARACTERS
from skillpilot.coach.chat.visit import ChatVisit
from skillpilot.serving.actions import SESSION_EXPIRED, TOKEN_PARAMETER, ActionSurface
from skillpilot.serving.binding import Call, bind
from skillpilot.serving.problems import Problem
from skillpilot.serving.shortening import within_limit
from skillpilot.surfaces.visible.dialogue import Dialogue
from skillpilot.surfaces.visible.handlers import Handlers
from skillpilot.surfaces.visible.state import current_state
from skillpilot_generated.visible_session_v1 import models
from skillpilot_generated.visible_session_v1.routes import ROUTES, VisibleSessionHandlers
from skillpilot_generated.wire import HttpError, WireModel

T = TypeVar("T")


class VisibleSurface(ActionSurface):
    name: ClassVar[str] = "visible-session"

    def routes(self) -> list[Route]:
        handlers: VisibleSessionHandlers[Dialogue] = Handlers()
        return [
            *bind(ROUTES, self.coach.deployment.document("visible-session-en-v1"), handlers, self),
            *self.document_routes("/api/ai/{lang}/openapi.json", "visible-session"),
        ]

    def serve(self, call: Call, work: Callable[[Dialogue], str]) -> str:
        return self._talk(self.session_of(call), call, work, writes=call.route.writes)

    def explain(self, problem: Problem, error: HttpError, call: Call) -> WireModel:
        if error.code == SESSION_EXPIRED:
            recovery = self.recovery(call.wording)
            return models.SessionExpiredResponse(
                error="chat_session_expired", message=problem.message, recovery=recovery
            )
        if call.route.responses[error.status] is not models.VisibleCoachStateResponse:
            return models.ErrorResponse(error=error.code, message=problem.message)
        state = partial(current_state, preface=problem.message)
        return self._talk(self.session_after_failure(call), call, state, writes=False)

    def serialize(self, model: WireModel) -> str:
        return within_limit(
            model.model_dump_json(exclude_none=True), MAX_ACTION_RESPONSE_CHARACTERS
        )

    def _talk(
        self, permit: Permit, call: Call, work: Callable[[Dialogue], T], *, writes: bool
    ) -> T:
        signer, token = self.coach.signer, call.request.path_params[TOKEN_PARAMETER]
        return ChatVisit.run(
            self.coach,
            permit,
            call.wording,
            lambda visit: work(Dialogue(visit, signer, token)),
            writes=writes,
        )
