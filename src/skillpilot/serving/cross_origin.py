"""Which pages of other origins may call which routes. No cookie gives access to any."""

import re
from collections.abc import Mapping, Sequence

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

IS_CROSS_SITE = "skillpilot.is_cross_site"
"""The key in the ASGI scope that says whether a page of another origin has sent the request."""

_FOR_EVERYONE = re.compile(r"/\.well-known/|^/docs/|/oauth2/(?!authorize)")
_FOR_NO_OTHER_PAGE = ("/api/ui/", "/api/classroom/", "/api/ai/")


class CrossOrigin:
    """Discovery and the OAuth calls answer any page, and an MCP endpoint its allowed origins."""

    def __init__(
        self, app: ASGIApp, base_url: str, mcp_origins: Mapping[str, Sequence[str]]
    ) -> None:
        self._app = app
        self._base_url = base_url
        self._for_everyone = _answering(app, ["*"])
        self._mcp = {path: _answering(app, origins) for path, origins in mcp_origins.items()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app_for(scope) if scope["type"] == "http" else self._app
        await app(scope, receive, send)

    def _app_for(self, scope: Scope) -> ASGIApp:
        headers, path = Headers(scope=scope), scope["path"]
        scope[IS_CROSS_SITE] = self._is_cross_site(scope["method"], headers)
        if (
            scope[IS_CROSS_SITE]
            and scope["method"] != "GET"
            and path.startswith(_FOR_NO_OTHER_PAGE)
        ):
            return PlainTextResponse("A page of another site may not do this.", 403)
        if "origin" not in headers:
            return self._app
        return self._mcp.get(path, self._for_everyone if _FOR_EVERYONE.search(path) else self._app)

    def _is_cross_site(self, method: str, headers: Headers) -> bool:
        if site := headers.get("sec-fetch-site"):
            follows_a_link = method == "GET" and headers.get("sec-fetch-dest") == "document"
            return site not in {"same-origin", "none"} and not follows_a_link
        origin = headers.get("origin", self._base_url)
        if origin == "null":
            # Older browsers send this for our own page too. No other page gets to send these.
            is_json = headers.get("content-type", "").startswith("application/json")
            return not (is_json or "authorization" in headers)
        return origin != self._base_url and origin.partition("://")[2] != headers.get("host")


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
