"""Liveness, readiness and metrics. Only the metrics token opens the details."""

from dataclasses import dataclass

from prometheus_client import CONTENT_TYPE_LATEST
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from skillpilot.access.keys import same_secret
from skillpilot.access.throttle import Limit, Throttled
from skillpilot.coach.runtime.service import Coach
from skillpilot.coach.texts.wording import wording_for
from skillpilot.config.providers import HOST_PROFILES
from skillpilot.monitoring.metrics import exposition
from skillpilot.serving.binding import bearer_of
from skillpilot.serving.peers import peer_of, throttled_response
from skillpilot.serving.problems import PRIVATE_HEADERS
from skillpilot_generated.wire import Json, contract_hash, document, document_names


@dataclass
class Health:
    coach: Coach
    losses: list[str]
    """What failed to load. These name files, so strangers learn only that there are some."""
    surfaces_are_running: bool = False

    def routes(self) -> list[Route]:
        return [
            Route("/health/live", self._live),
            Route("/health/ready", self._ready),
            Route("/metrics", self._metrics),
        ]

    async def _live(self, request: Request) -> Response:
        return JSONResponse({"status": "up"}, headers=PRIVATE_HEADERS)

    def _ready(self, request: Request) -> Response:
        if bearer_of(request) and (refusal := self._refusal(request)):
            return refusal
        checks = {
            "database": self.coach.database.is_healthy(),
            "catalogue": bool(self.coach.edition.catalogue.curricula),
            "surfaces": self.surfaces_are_running,
        }
        is_ready = all(checks.values())
        body: Json = {"status": _word(is_ready)}
        if self.losses:
            body["catalogue"] = "incomplete"
        if bearer_of(request):
            body |= {
                "checks": {name: _word(holds) for name, holds in checks.items()},
                **self._details(),
            }
        return JSONResponse(body, 200 if is_ready else 503, PRIVATE_HEADERS)

    def _metrics(self, request: Request) -> Response:
        return self._refusal(request) or Response(
            exposition(), 200, PRIVATE_HEADERS, CONTENT_TYPE_LATEST
        )

    def _refusal(self, request: Request) -> Response | None:
        token = self.coach.deployment.metrics_token
        if token and same_secret(bearer_of(request), token):
            return None
        try:
            self.coach.throttle.spend(Limit.GUESSES, peer_of(request.scope))
        except Throttled as error:
            return throttled_response(error, wording_for())
        return JSONResponse(
            {"error": "invalid_token"}, 401, PRIVATE_HEADERS | {"WWW-Authenticate": "Bearer"}
        )

    def _details(self) -> Json:
        deployment = self.coach.deployment
        switches = {
            "actions": "on" if deployment.action_key else "off",
            "classroom": "on" if deployment.settings.classroom_enabled else "off",
        }
        for profile in HOST_PROFILES:
            host = deployment.hosts.get(profile.provider)
            switches[profile.provider] = (
                ("on" if host.writes_enabled else "read-only") if host else "off"
            )
        return {
            "variant": deployment.settings.coach_variant,
            "switches": switches,
            "curricula": len(self.coach.edition.catalogue.curricula),
            "losses": self.losses,
            "contractHashes": {name: contract_hash(document(name)) for name in document_names()},
        }


def _word(is_up: bool) -> str:
    return "up" if is_up else "down"
