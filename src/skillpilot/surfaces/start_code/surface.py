"""Who calls the start-code actions, and how their failures read."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

import pydantic_core
from starlette.routing import Route

from skillpilot.access.start_codes import CodeFault, CodeRejected
from skillpilot.access.throttle import Limit
from skillpilot.coach.wording import Wording
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.serving.actions import (
    SESSION_EXPIRED,
    TOKEN_PARAMETER,
    ActionSurface,
    as_session_error,
    within_limit,
)
from skillpilot.serving.binding import Call, bind
from skillpilot.serving.problems import Denied, problem_of
from skillpilot.surfaces.start_code.handlers import Handlers
from skillpilot.surfaces.start_code.state import Caller, learner_state
from skillpilot_generated.start_code_v1 import models
from skillpilot_generated.start_code_v1.routes import ROUTES, StartCodeHandlers
from skillpilot_generated.wire import WireModel

_CODE_STATUS = {
    CodeFault.START_CODE_UNKNOWN: 404,
    CodeFault.START_CODE_USED: 409,
    CodeFault.START_CODE_EXPIRED: 410,
}
# The statuses that existing GPTs expect: the first one that the operation declares.
_REFUSAL_STATUS = {
    Reason.UNKNOWN_CURRICULUM: [404],
    Reason.UNKNOWN_GOAL: [404, 409],
    Reason.MEMORY_GOAL_NEEDS_CARDS: [409],
    Reason.NOT_A_MEMORY_GOAL: [400],
}


class StartCodeSurface(ActionSurface):
    name: ClassVar[str] = "start-code"

    def routes(self) -> list[Route]:
        deployment = self.coach.deployment
        handlers: StartCodeHandlers[Caller, Wording] = Handlers(self.coach)
        served = [
            each
            for each in ROUTES
            if each.advertised or deployment.settings.action_id_routes_enabled
        ]
        return [
            *bind(served, deployment.document("start-code-en-v1"), handlers, self),
            *self.document_routes("/api/ai/{lang}/legacy/openapi.json", "start-code"),
        ]

    @contextmanager
    def enter(self, call: Call) -> Iterator[Caller | Wording]:
        if call.request.path_params.keys() & {TOKEN_PARAMETER, "skillpilotId"}:
            with self._visit(call, writes=call.route.writes) as caller:
                yield caller
        else:
            self.check_key(call)
            with self._guess_budget(call):
                yield call.wording

    def explain(self, error: Exception, call: Call) -> tuple[int, WireModel]:
        if isinstance(error, CodeRejected):
            error = Denied(_CODE_STATUS[error.fault], error.fault)
        status, code, message, _ = problem_of(
            as_session_error(error, call), call.wording, call.route.operation_id
        )
        if isinstance(error, Refusal):
            expected = _REFUSAL_STATUS.get(error.reason, ())
            status = next((each for each in expected if each in call.route.responses), status)
        if call.route.responses.get(status) is not models.LearnerState:
            recovery = self.recovery(call.wording) if code == SESSION_EXPIRED else None
            return status, models.ErrorResponse(error=code, message=message, recovery=recovery)
        try:
            with self._visit(call, writes=False) as caller:
                return status, learner_state(caller, message)
        except Exception as second_error:
            return self.explain(second_error, call)

    def serialize(self, model: WireModel) -> str:
        return within_limit(pydantic_core.to_json(_plain(model)).decode())

    @contextmanager
    def _guess_budget(self, call: Call) -> Iterator[None]:
        """A start code is short enough to guess, so its budget is checked before the lookup."""
        throttle = self.coach.throttle
        if call.route.operation_id == "redeemStartCode":
            throttle.require_budget(Limit.START_CODE_GUESSES, call.peer)
        try:
            yield
        except CodeRejected as error:
            if error.fault is CodeFault.START_CODE_UNKNOWN:
                throttle.spend(Limit.START_CODE_GUESSES, call.peer)
            raise

    @contextmanager
    def _visit(self, call: Call, *, writes: bool) -> Iterator[Caller]:
        skillpilot_id = call.request.path_params.get("skillpilotId")
        if skillpilot_id is None:
            ticket = self.ticket_of_session(call, expired_status=401)
        else:
            self.check_key(call)
            ticket = self.coach.find_learner(skillpilot_id)
        with self.coach.visit(ticket, call.wording, writes=writes) as visit:
            yield Caller(visit, skillpilot_id)


def _plain(value: Any) -> Any:
    """Leaves out what is absent, but keeps a required null, as `skillpilotId` is."""
    if isinstance(value, list):
        return [_plain(each) for each in value]
    if not isinstance(value, WireModel):
        return value
    return {
        field.alias or name: _plain(getattr(value, name))
        for name, field in type(value).model_fields.items()
        if field.is_required() or getattr(value, name) is not None
    }
