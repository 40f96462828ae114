"""Who calls the cockpit, and how its failures read."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import ClassVar

from starlette.routing import Route

from skillpilot.access.permits import Permit
from skillpilot.coach.material.converter import LEARNERS_UPLOADS
from skillpilot.coach.runtime.visit import Visit
from skillpilot.serving.binding import Call, bind
from skillpilot.serving.browsers import BrowserSurface
from skillpilot.serving.inputs import InvalidInput
from skillpilot.serving.peers import address_of
from skillpilot.serving.problems import Denied, Problem
from skillpilot.serving.scripted_pages import scripted_page
from skillpilot.surfaces.cockpit.handlers import Handlers
from skillpilot.surfaces.cockpit.own_computer import OwnComputerHandlers
from skillpilot.surfaces.cockpit.owner import Owner
from skillpilot_generated.cockpit_v2 import models
from skillpilot_generated.cockpit_v2.routes import ROUTES, CockpitHandlers
from skillpilot_generated.wire import HttpError, WireModel

_CURRICULUM = "curriculumId"
_CONFIRMATION = "providerEligibilityConfirmed"


@dataclass(frozen=True)
class CockpitSurface(BrowserSurface):
    name: ClassVar[str] = "cockpit"
    owner: Owner | None = None

    def routes(self) -> list[Route]:
        handlers: CockpitHandlers[Visit] = (
            Handlers(self.coach)
            if self.owner is None
            else OwnComputerHandlers(self.coach, self.owner)
        )
        document = self.coach.deployment.document("cockpit-v2")
        return [scripted_page("/", "index.html"), *bind(ROUTES, document, handlers, self)]

    def identify(self, key: str) -> Permit:
        return self.coach.find_learner(
            self.owner.skillpilot_id_for(key) or "" if self.owner else key
        )

    def serve(self, call: Call, work: Callable[[Visit], str]) -> str:
        if _has_id_in_path(call):
            _check_inputs(call)
        permit = self.identify(call.request.path_params.get("skillpilotId", call.bearer))
        permit = permit.coming_from(address_of(call.request.scope))
        with LEARNERS_UPLOADS.admission() if call.route.queue == "uploads" else nullcontext():
            _check_inputs(call)  # The body may have 64 MiB, so only a known learner's is checked.
            if _CURRICULUM in call.route.parameters["properties"]:
                parameters, body = call.inputs
                permit = permit.naming((parameters | body).get(_CURRICULUM))
            return self.coach.visit(permit, call.wording, work, writes=call.route.writes)

    def explain(self, problem: Problem, error: HttpError, call: Call) -> WireModel:
        return models.Problem(
            error=error.code, message=problem.message, reference=problem.reference
        )


def _has_id_in_path(call: Call) -> bool:
    """Routes with the ID in the path check their input first, as the original SkillPilot's do.

    The other routes take the ID as a bearer token.
    """
    return "skillpilotId" in call.request.path_params


def _check_inputs(call: Call) -> None:
    """A launch without the age confirmation is refused for that, whatever else is wrong."""
    try:
        _ = call.inputs
    except InvalidInput as error:
        if any(complaint.field_name == _CONFIRMATION for complaint in error.complaints):
            raise Denied("eligibility_not_confirmed") from None
        raise
