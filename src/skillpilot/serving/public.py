"""Documents that anyone may read, from any origin."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from skillpilot_generated.wire import Json


def publish(path: str, document: Callable[[], Json]) -> Route:
    """The document is made on demand, since few ever ask for it."""

    async def respond(request: Request) -> JSONResponse:
        return JSONResponse(document(), headers={"Access-Control-Allow-Origin": "*"})

    return Route(path, respond)
