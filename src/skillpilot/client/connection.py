"""Connects the official MCP client to a server, through the client's own OAuth flow."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import parse_qsl, urlsplit

import httpx2
import mcp
from mcp.client import oauth
from mcp.client.streamable_http import streamable_http_client
from mcp_types import TextContent

from skillpilot.client.target import Target
from skillpilot.deployment import HostApp

_USER = "scripted"
_DIRECT = Target()


class CallFailed(Exception):
    """The server refused a step. The message is the server's own."""


@dataclass(frozen=True)
class Connection:
    client: mcp.Client
    http: httpx2.AsyncClient
    url: str

    async def raw(self, method: str, **params: Any) -> dict[str, Any]:
        """A result exactly as it is on the wire."""
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        response = await self.http.post(
            self.url, json=request, headers={"Accept": "application/json, text/event-stream"}
        )
        result: dict[str, Any] = response.raise_for_status().json()["result"]
        return result


@asynccontextmanager
async def connect(
    host: HostApp, mode: Literal["auto", "legacy"] = "auto", target: Target = _DIRECT
) -> AsyncIterator[Connection]:
    """Discovers the issuer, presses "Connect" on its consent page, and exchanges the code."""

    async def approve(auth: oauth.UserAuth, challenge: oauth.Challenge | None) -> None:
        request = await auth.start_authorization(challenge, session_id=_USER)
        callback = await _consent(request.url, target)
        await app.finish_authorization(callback, user_id=_USER, session_id=_USER)

    registered = oauth.RegisteredClient(
        issuer=host.issuer, client_id=host.client_id, client_secret=host.client_secret
    )
    settings = oauth.ServerSettings(
        client=registered, redirect_uri=host.redirect_uris[0], allow_fixed_redirect_uri=True
    )
    app = oauth.OAuthApp(
        "skillpilot",
        store=oauth.InMemoryOAuthStore(),
        authorization_handler=approve,
        server_settings={host.mcp_url: settings},
        http_client_factory=target.client,
    )
    async with (
        target.client(auth=app.auth(host.mcp_url, user_id=_USER)) as http,
        mcp.Client(streamable_http_client(host.mcp_url, http_client=http), mode=mode) as client,
    ):
        yield Connection(client, http, host.mcp_url)


async def _consent(url: str, target: Target) -> str:
    """The callback address, which is read from the redirect and never visited."""
    parts = urlsplit(url)
    async with target.client() as browser:
        response = await browser.get(url)
        if response.status_code == 200:
            form = dict(parse_qsl(parts.query))
            response = await browser.post(parts._replace(query="").geturl(), data=form)
    if not response.is_redirect:
        raise CallFailed(
            f"The consent page answered {response.status_code}. "
            "Does the server know this client ID and callback?"
        )
    return response.headers["location"]


@dataclass(frozen=True)
class Chat:
    """A chat that was opened with a start message."""

    client: mcp.Client
    session: str = field(repr=False)

    async def call(self, tool: str, **arguments: Any) -> dict[str, Any]:
        result = await self.client.call_tool(tool, {"learningSessionId": self.session, **arguments})
        if result.is_error:
            raise CallFailed(
                " ".join(part.text for part in result.content if isinstance(part, TextContent))
            )
        content: dict[str, Any] = result.structured_content
        return content
