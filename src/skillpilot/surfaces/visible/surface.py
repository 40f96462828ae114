"""Who calls the visible-session actions, and how their failures read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar

from starlette.routing import Route

from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.serving.actions import (
    SESSION_EXPIRED,
    TOKEN_PARAMETER,
    ActionSurface,
    as_session_error,
    within_limit,
)
from skillpilot.serving.binding import Call, bind
from skillpilot.serving.problems import problem_of
from skillpilot.surfaces.visible.dialogue import Dialogue
from skillpilot.surfaces.visible.handlers import Handlers
from skillpilot.surfaces.visible.state import current_state
from skillpilot_generated.visible_session_v1 import models
from skillpilot_generated.visible_session_v1.routes import ROUTES, VisibleSessionHandlers
from skillpilot_generated.wire import WireModel

# Existing GPTs expect a conflict, and with it the current state, wherever the goal is wrong.
_CONFLICTS_HERE = {Reason.UNKNOWN_GOAL, Reason.MEMORY_GOAL_NEEDS_CARDS}


class VisibleSurface(ActionSurface):
    name: ClassVar[str] = "visible-session"

    def routes(self) -> list[Route]:
        handlers: VisibleSessionHandlers[Dialogue] = Handlers()
        return [
            *bind(ROUTES, self.coach.deployment.document("visible-session-en-v1"), handlers, self),
            *self.document_routes("/api/ai/{lang}/openapi.json", "visible-session"),
        ]

    @contextmanager
    def enter(self, call: Call) -> Iterator[Dialogue]:
        ticket = self.ticket_of_session(call, expired_status=410)
        with self.coach.visit(
            ticket, call.wording, writes=call.route.writes and not call.has_failed
        ) as visit:
            yield Dialogue(visit, self.coach.signer, call.request.path_params[TOKEN_PARAMETER])

    def explain(self, error: Exception, call: Call) -> tuple[int, WireModel]:
        status, code, message, _ = problem_of(
            as_session_error(error, call), call.wording, call.route.operation_id
        )
        if isinstance(error, Refusal) and error.reason in _CONFLICTS_HERE:
            status = 409
        if code == SESSION_EXPIRED:
            recovery = self.recovery(call.wording)
            return status, models.SessionExpiredResponse(
                error="chat_session_expired", message=message, recovery=recovery
            )
        if call.route.responses[status] is not models.VisibleCoachStateResponse:
            return status, models.ErrorResponse(error=code, message=message)
        try:
            with self.enter(call) as dialogue:
                return status, current_state(dialogue, message)
        except Exception as second_error:
            return self.explain(second_error, call)

    def serialize(self, model: WireModel) -> str:
        return within_limit(model.model_dump_json(exclude_none=True))
