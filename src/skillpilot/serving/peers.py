"""The caller's network address, and the rate limit on each group of routes."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from skillpilot.access.throttle import Limit, Throttle, Throttled, peer_key
from skillpilot.coach.texts.wording import Wording, gpt_wording, wording_for
from skillpilot.monitoring.metrics import record_call
from skillpilot.serving.cross_origin import IS_CROSS_SITE
from skillpilot.serving.problems import PRIVATE_HEADERS, problem_of
from skillpilot.serving.threads import run

_ACTIONS = "/api/ai/"


def address_of(scope: Scope) -> str:
    """A forwarded address has replaced the client's only if a configured proxy sent it."""
    client = scope.get("client")
    return peer_key(client[0] if client else "")


def peer_of(scope: Scope) -> str:
    """Any website can make a browser send requests, so those count apart from its user's own."""
    return address_of(scope) + ("/cross-site" if scope.get(IS_CROSS_SITE) else "")


def throttled_response(error: Throttled, wording: Wording) -> JSONResponse:
    body = {"error": "rate_limited", "message": problem_of(error, wording, "").message}
    return JSONResponse(body, 429, PRIVATE_HEADERS | {"Retry-After": str(error.retry_after)})


@dataclass(frozen=True)
class PeerLimits:
    app: ASGIApp
    throttle: Throttle
    mcp_paths: frozenset[str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A load balancer that is refused its probes would take the instance out of service.
        if scope["type"] != "http" or scope["path"].startswith("/health/"):
            await self.app(scope, receive, send)
        elif too_many := await self._count(self.throttle.spend, scope):
            await too_many(scope, receive, send)
        else:
            await self._serve(scope, receive, send)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        too_many: Response | None = None

        async def watch(message: Message) -> None:
            nonlocal too_many
            if 400 <= (status := message.get("status", 0)) < 500:
                too_many = await self._count(partial(self._count_as_refused, status), scope)
            if too_many is None:
                await send(message)

        await self.app(scope, receive, watch)
        if too_many:
            await too_many(scope, receive, send)

    def _count_as_refused(self, status: int, group: Limit, peer: str) -> None:
        """Refusals have a count of their own. An app must always hear that it has to sign in."""
        self.throttle.give_back(group, peer)
        if status not in {401, 429}:
            self.throttle.spend(group, f"{peer}/refused")

    async def _count(self, step: Callable[[Limit, str], None], scope: Scope) -> Response | None:
        """Returns the answer to a request that is one too many."""
        started, group = time.perf_counter(), self._group_of(scope["path"])
        try:
            await run(step, group, peer_of(scope), inline=not self.throttle.waits_on_network)
        except Throttled as error:
            record_call("peer", group, "rate_limited", 429, time.perf_counter() - started)
            return throttled_response(error, _wording(Request(scope)))
        return None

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
