"""The caller's network address, and the rate limit on each group of routes."""

import time
from dataclasses import dataclass

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from skillpilot.access.throttle import Limit, Throttle, Throttled, peer_key
from skillpilot.coach.wording import Wording, gpt_wording, wording_for
from skillpilot.monitoring.metrics import record_call
from skillpilot.serving.problems import PRIVATE_HEADERS, problem_of

_ACTIONS = "/api/ai/"


def peer_of(scope: Scope) -> str:
    """A forwarded address has replaced the client's only if a configured proxy sent it."""
    client = scope.get("client")
    return peer_key(client[0] if client else "")


def throttled_response(error: Throttled, wording: Wording) -> JSONResponse:
    body = {"error": "rate_limited", "message": problem_of(error, wording, "").message}
    return JSONResponse(body, 429, PRIVATE_HEADERS | {"Retry-After": str(error.retry_after)})


@dataclass(frozen=True)
class PeerLimits:
    app: ASGIApp
    throttle: Throttle
    mcp_paths: frozenset[str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        # A load balancer that is refused its probes would take the instance out of service.
        if scope["type"] == "http" and not scope["path"].startswith("/health/"):
            started, group = time.perf_counter(), self._group_of(scope["path"])
            try:
                if self.throttle.waits_on_network:
                    await run_in_threadpool(self.throttle.spend, group, peer_of(scope))
                else:
                    self.throttle.spend(group, peer_of(scope))
            except Throttled as error:
                record_call("peer", group, "rate_limited", 429, time.perf_counter() - started)
                app = throttled_response(error, _wording(Request(scope)))
        await app(scope, receive, send)

    def _group_of(self, path: str) -> Limit:
        if path in self.mcp_paths:
            return Limit.MCP
        if path.startswith(_ACTIONS):
            return Limit.ACTIONS
        if path.startswith(("/api/ui/", "/api/classroom/")):
            return Limit.COCKPIT
        return Limit.OAUTH if "/oauth2/" in path else Limit.PUBLIC


def _wording(request: Request) -> Wording:
    path: str = request.scope["path"]
    if path.startswith(_ACTIONS):
        return gpt_wording(path.removeprefix(_ACTIONS))
    return wording_for(request.query_params.get("lang"), request.headers.get("accept-language"))
