"""Which pages of other origins may call which routes. No cookie gives access to any."""

import re
from collections.abc import Mapping, Sequence

from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

_FOR_EVERYONE = re.compile(r"/\.well-known/|^/docs/|/oauth2/(?!authorize)")


class CrossOrigin:
    """Discovery and the OAuth calls answer any page, and an MCP endpoint its allowed origins."""

    def __init__(self, app: ASGIApp, mcp_origins: Mapping[str, Sequence[str]]) -> None:
        self._app = app
        self._for_everyone = _answering(app, ["*"])
        self._mcp = {path: _answering(app, origins) for path, origins in mcp_origins.items()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if any(name == b"origin" for name, _ in scope.get("headers", ())):
            usual = self._for_everyone if _FOR_EVERYONE.search(scope["path"]) else app
            app = self._mcp.get(scope["path"], usual)
        await app(scope, receive, send)


def _answering(app: ASGIApp, origins: Sequence[str]) -> ASGIApp:
    """An origin that ends in `:*` stands for every port, as in the MCP SDK."""
    patterns = (re.escape(each).replace(r":\*", r":\d+") for each in origins)
    return CORSMiddleware(
        app,
        allow_origins=origins,
        allow_origin_regex="|".join(patterns),
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["*"],
        expose_headers=["WWW-Authenticate", "Retry-After"],
    )
