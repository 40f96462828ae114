"""Who calls the cockpit, and how its failures read."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, ClassVar

from starlette.requests import Request
from starlette.routing import Route

from skillpilot.coach.service import Coach, UnknownLearner
from skillpilot.coach.visit import Visit
from skillpilot.coach.wording import Wording, wording_for
from skillpilot.learning.refusal import Refusal
from skillpilot.serving.binding import Call, bind
from skillpilot.serving.inputs import InvalidInput
from skillpilot.serving.problems import Denied, problem_of
from skillpilot.surfaces.cockpit.handlers import Handlers
from skillpilot.surfaces.cockpit.own_computer import OwnComputerHandlers
from skillpilot.surfaces.cockpit.owner import Owner
from skillpilot.surfaces.cockpit.page import start_page
from skillpilot_generated import wire
from skillpilot_generated.cockpit_v1 import models
from skillpilot_generated.cockpit_v1.routes import ROUTES, CockpitHandlers
from skillpilot_generated.wire import WireModel

_CONFIRMATION = "providerEligibilityConfirmed"
_LOCKS_FOR_ITSELF = "importLearner"
"""It has much to prepare, and no other write should wait for that."""


@dataclass(frozen=True)
class CockpitSurface:
    name: ClassVar[str] = "cockpit"
    coach: Coach
    owner: Owner | None = None

    def routes(self) -> list[Route]:
        handlers: CockpitHandlers[Visit] = (
            Handlers(self.coach)
            if self.owner is None
            else OwnComputerHandlers(self.coach, self.owner)
        )
        document = self.coach.deployment.document("cockpit-v1")
        return [Route("/", start_page), *bind(ROUTES, document, handlers, self)]

    def wording(self, request: Request) -> Wording:
        return wording_for(request.query_params.get("lang"), request.headers.get("accept-language"))

    def answers_inline(self, route: wire.Route[Any]) -> bool:
        return False  # A map or an export is large.

    @contextmanager
    def enter(self, call: Call) -> Iterator[Visit]:
        if _has_id_in_path(call):
            _check_inputs(call)
        skillpilot_id = call.request.path_params.get("skillpilotId", call.bearer)
        ticket = self.coach.find_learner(skillpilot_id)
        _check_inputs(call)  # Only for a known learner, and before the lock: it may be 64 MiB.
        writes = call.route.writes and call.route.operation_id != _LOCKS_FOR_ITSELF
        with self.coach.visit(ticket, call.wording, writes=writes) as visit:
            yield visit

    def explain(self, error: Exception, call: Call) -> tuple[int, WireModel]:
        status, code, message, reference = problem_of(error, call.wording, call.route.operation_id)
        if not _has_id_in_path(call):
            if isinstance(error, UnknownLearner):
                status = 401
            elif isinstance(error, Refusal) and not error.is_conflict:
                status, code = 404, "not_found"
        return status, models.Problem(error=code, message=message, reference=reference)

    def serialize(self, model: WireModel) -> str:
        return model.model_dump_json(exclude_none=True)


def _has_id_in_path(call: Call) -> bool:
    """These routes answer as the original's do. The others take the ID as a bearer token."""
    return "skillpilotId" in call.request.path_params


def _check_inputs(call: Call) -> None:
    """Without the age confirmation nothing else about a launch is even looked at."""
    try:
        _ = call.inputs
    except InvalidInput as error:
        if any(complaint.field_name == _CONFIRMATION for complaint in error.complaints):
            raise Denied(403, "eligibility_not_confirmed") from None
        raise
