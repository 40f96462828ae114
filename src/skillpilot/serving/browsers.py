"""What the surfaces that a browser calls have in common."""

from dataclasses import dataclass

from starlette.requests import Request

from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.texts.wording import Wording, wording_for
from skillpilot.serving.binding import Call
from skillpilot_generated.wire import WireModel


@dataclass(frozen=True)
class BrowserSurface:
    coach: Coach

    def wording(self, request: Request) -> Wording:
        return wording_for(request.query_params.get("lang"), request.headers.get("accept-language"))

    def answers_inline(self, call: Call) -> bool:
        return False  # An export or a class's progress is large.

    def serialize(self, model: WireModel) -> str:
        return model.model_dump_json(exclude_none=True)
