"""The cockpit and the pictures, for this computer's browser alone."""

import re
import socket
from contextlib import closing
from dataclasses import dataclass

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from skillpilot.local.login import DOMAIN, HOST
from skillpilot.local.tutor import LocalTutor
from skillpilot.serving.binding import bearer_of
from skillpilot.surfaces.cockpit.surface import CockpitSurface
from skillpilot.surfaces.site.files import file_routes
from skillpilot.surfaces.site.not_found import not_found


def serve_cockpit(tutor: LocalTutor, listeners: list[socket.socket]) -> None:
    coach = tutor.coach
    files = file_routes(coach.library, tutor.skillpilot_id_for)
    routes = [*CockpitSurface(coach, tutor).routes(), *files]
    app = Starlette(routes=routes, exception_handlers={404: not_found(coach.deployment)})
    app.router.redirect_slashes = False
    config = uvicorn.Config(
        _OwnPagesOnly(_PrivateCurricula(app, tutor), coach.deployment.base_url),
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=1,
    )
    with closing(coach.database):
        uvicorn.Server(config).run(listeners)


@dataclass(frozen=True)
class _OwnPagesOnly:
    """Refuses other websites, which can call a loopback port directly or by DNS rebinding."""

    app: ASGIApp
    origin: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, app = Headers(scope=scope), self.app
        origin = f"http://{headers.get('host')}"
        # A bookmark or an open tab may have the name of an earlier run.
        if re.sub(rf"//\w+\.{re.escape(DOMAIN)}:", f"//{HOST}:", origin) != self.origin:
            app = PlainTextResponse(f"The cockpit is at {self.origin}", 421)
        elif scope["method"] not in {"GET", "HEAD"} and _is_foreign(headers, origin):
            app = PlainTextResponse("Only the cockpit's own page may do this.", 403)
        await app(scope, receive, send)


@dataclass(frozen=True)
class _PrivateCurricula:
    """A server's list of curricula is public. Here it would tell other users what one learns."""

    app: ASGIApp
    tutor: LocalTutor

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, key = self.app, bearer_of(Request(scope))
        if scope["path"].startswith("/api/ui/curricula") and not self.tutor.skillpilot_id_for(key):
            app = JSONResponse({"curricula": []}, headers={"Cache-Control": "no-store"})
        await app(scope, receive, send)


def _is_foreign(headers: Headers, origin: str) -> bool:
    # Under its referrer policy, the page's own requests may name their origin as "null".
    is_own = headers.get("sec-fetch-site") == "same-origin"
    return not is_own and headers.get("origin", origin) != origin
