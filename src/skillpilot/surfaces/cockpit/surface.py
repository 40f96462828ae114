"""Who calls the cockpit, and how its failures read."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

from starlette.requests import Request
from starlette.routing import Route

from skillpilot.coach.service import Coach
from skillpilot.coach.visit import Visit
from skillpilot.coach.wording import Wording, wording_for
from skillpilot.serving.binding import Call, bind
from skillpilot.serving.inputs import InvalidInput
from skillpilot.serving.problems import Denied, problem_of
from skillpilot.surfaces.cockpit.handlers import Handlers
from skillpilot_generated.cockpit_v1 import models
from skillpilot_generated.cockpit_v1.routes import ROUTES, CockpitHandlers
from skillpilot_generated.wire import WireModel

_CONFIRMATION = "providerEligibilityConfirmed"


@dataclass(frozen=True)
class CockpitSurface:
    coach: Coach

    def routes(self) -> list[Route]:
        handlers: CockpitHandlers[Visit] = Handlers(self.coach)
        return bind(ROUTES, self.coach.deployment.document("cockpit-v1"), handlers, self)

    def wording(self, request: Request) -> Wording:
        return wording_for(request.query_params.get("lang"), request.headers.get("accept-language"))

    def enter(self, call: Call) -> AbstractContextManager[Visit]:
        _check_inputs(call)
        learner = self.coach.find_learner(call.request.path_params.get("skillpilotId", call.bearer))
        return self.coach.visit(learner, call.wording, writes=call.route.writes)

    def explain(self, error: Exception, call: Call) -> tuple[int, WireModel]:
        status, code, message, reference = problem_of(error, call.wording, call.route.operation_id)
        return status, models.Problem(error=code, message=message, reference=reference)

    def serialize(self, model: WireModel) -> str:
        return model.model_dump_json(exclude_none=True)


def _check_inputs(call: Call) -> None:
    """Without the age confirmation nothing else about a launch is even looked at."""
    try:
        _ = call.inputs
    except InvalidInput as error:
        if any(complaint.field_name == _CONFIRMATION for complaint in error.complaints):
            raise Denied(403, "eligibility_not_confirmed") from None
        raise
