"""Who calls the start-code actions, and how their failures read."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

import pydantic_core
from starlette.routing import Route

from skillpilot.bounds.limits import MAX_ACTION_RESPONSE_CHARACTERS
from skillpilot.coach.chat.visit import ChatVisit
from skillpilot.coach.texts.wording import Wording
from skillpilot.serving.actions import SESSION_EXPIRED, TOKEN_PARAMETER, ActionSurface
from skillpilot.serving.binding import Call, bind
from skillpilot.serving.problems import Problem
from skillpilot.serving.shortening import within_limit
from skillpilot.surfaces.start_code.handlers import Handlers
from skillpilot.surfaces.start_code.state import learner_state
from skillpilot_generated.start_code_v1 import models
from skillpilot_generated.start_code_v1.routes import ROUTES, StartCodeHandlers
from skillpilot_generated.wire import HttpError, WireModel


class StartCodeSurface(ActionSurface):
    name: ClassVar[str] = "start-code"

    def routes(self) -> list[Route]:
        deployment = self.coach.deployment
        handlers: StartCodeHandlers[ChatVisit, Wording] = Handlers(self.coach)
        return [
            *bind(ROUTES, deployment.document("start-code-en-v1"), handlers, self),
            *self.document_routes("/api/ai/{lang}/legacy/openapi.json", "start-code"),
        ]

    def serve(self, call: Call, work: Callable[[ChatVisit | Wording], str]) -> str:
        if TOKEN_PARAMETER in call.request.path_params:
            permit = self.session_of(call)
            return ChatVisit.run(self.coach, permit, call.wording, work, writes=call.route.writes)
        self.check_key(call)
        return work(call.wording)

    def explain(self, problem: Problem, error: HttpError, call: Call) -> WireModel:
        if call.route.responses.get(error.status) is not models.LearnerState:
            recovery = self.recovery(call.wording) if error.code == SESSION_EXPIRED else None
            return models.ErrorResponse(
                error=error.code, message=problem.message, recovery=recovery
            )
        permit = self.session_after_failure(call)
        state = partial(learner_state, preface=problem.message)
        return ChatVisit.run(self.coach, permit, call.wording, state, writes=False)

    def serialize(self, model: WireModel) -> str:
        return within_limit(
            pydantic_core.to_json(_plain(model)).decode(), MAX_ACTION_RESPONSE_CHARACTERS
        )


def _plain(value: Any) -> Any:
    """Leaves out optional fields that are None, but keeps required ones such as `skillpilotId`."""
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if not isinstance(value, WireModel):
        return value
    return {
        field.alias or name: _plain(vars(value)[name])
        for name, field in type(value).model_fields.items()
        if field.is_required() or vars(value)[name] is not None
    }
