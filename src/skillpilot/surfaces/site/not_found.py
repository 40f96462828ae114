"""What an unknown address answers: a page for a person, and JSON for a program."""

from collections.abc import Callable, Coroutine

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from skillpilot.config.deployment import Deployment
from skillpilot.serving.pages import page, wording_of

_Handler = Callable[[Request, Exception], Coroutine[None, None, Response]]
# Some HTTP libraries ask for HTML by default.
_FOR_PROGRAMS = ("/api/", "/.well-known/")


def not_found(deployment: Deployment) -> _Handler:
    async def respond(request: Request, error: Exception) -> Response:
        if _is_from_a_person(request):
            return page("not_found", deployment, wording_of(request), 404)
        return JSONResponse({"detail": "Not Found"}, 404)

    return respond


def _is_from_a_person(request: Request) -> bool:
    return (
        request.method in {"GET", "HEAD"}
        and request.headers.get("accept", "").startswith("text/html")
        and not request.scope["path"].startswith(_FOR_PROGRAMS)
    )
