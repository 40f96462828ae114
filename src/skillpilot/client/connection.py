"""Connects the official MCP client to a server, through the client's own OAuth flow."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import parse_qsl, urlsplit

import httpx2
import mcp
from mcp.client import oauth
from mcp_types import TextContent

from skillpilot.deployment import HostApp

_USER = "scripted"


class CallFailed(Exception):
    """The server refused a step. The message is the server's own."""


@asynccontextmanager
async def connect(
    host: HostApp, mode: Literal["auto", "legacy"] = "auto"
) -> AsyncIterator[mcp.Client]:
    """Discovers the issuer, presses "Connect" on its consent page, and exchanges the code."""

    async def approve(auth: oauth.UserAuth, challenge: oauth.Challenge | None) -> None:
        request = await auth.start_authorization(challenge, session_id=_USER)
        await app.finish_authorization(await _consent(request.url), user_id=_USER, session_id=_USER)

    client = oauth.RegisteredClient(
        issuer=host.issuer, client_id=host.client_id, client_secret=host.client_secret
    )
    settings = oauth.ServerSettings(
        client=client, redirect_uri=host.redirect_uris[0], allow_fixed_redirect_uri=True
    )
    app = oauth.OAuthApp(
        "skillpilot",
        store=oauth.InMemoryOAuthStore(),
        authorization_handler=approve,
        server_settings={host.mcp_url: settings},
    )
    async with mcp.Client(
        host.mcp_url, auth=app.auth(host.mcp_url, user_id=_USER), mode=mode
    ) as connected:
        yield connected


async def _consent(url: str) -> str:
    """The callback address, which is read from the redirect and never visited."""
    parts = urlsplit(url)
    async with httpx2.AsyncClient() as browser:
        response = await browser.get(url)
        if response.status_code == 200:
            form = dict(parse_qsl(parts.query))
            response = await browser.post(parts._replace(query="").geturl(), data=form)
    if not response.is_redirect:
        raise CallFailed(f"The consent page answered {response.status_code}.")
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
