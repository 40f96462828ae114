"""Documents that anyone may read, from any origin."""

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from skillpilot_generated.wire import Json


def publish(path: str, document: Json) -> Route:
    async def respond(request: Request) -> JSONResponse:
        return JSONResponse(document, headers={"Access-Control-Allow-Origin": "*"})

    return Route(path, respond)
