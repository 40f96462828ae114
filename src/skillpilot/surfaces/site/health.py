"""Liveness and readiness."""

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from skillpilot.coach.service import Coach
from skillpilot.serving.binding import PRIVATE_HEADERS


def health_routes(coach: Coach) -> list[Route]:
    async def live(request: Request) -> JSONResponse:
        return JSONResponse({"status": "up"}, headers=PRIVATE_HEADERS)

    def ready(request: Request) -> JSONResponse:
        is_ready = bool(coach.catalogue.curricula) and coach.database.is_reachable()
        return JSONResponse(
            {"status": "up" if is_ready else "down"}, 200 if is_ready else 503, PRIVATE_HEADERS
        )

    return [Route("/health/live", live), Route("/health/ready", ready)]
