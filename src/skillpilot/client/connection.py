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

from skillpilot.client.target import Target, bearer
from skillpilot.config.deployment import ConfidentialApp, HostApp

_USER = "scripted"
_DIRECT = Target()
_OWN_CALLBACK = "http://127.0.0.1/callback"


class CallFailed(Exception):
    """The server refused a step. The message is the server's own."""


@dataclass(frozen=True)
class Connection:
    client: mcp.Client
    http: httpx2.AsyncClient
    url: str
    auth: oauth.UserAuth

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

    async with _identity(host, target) as settings:
        app = oauth.OAuthApp(
            "skillpilot",
            store=oauth.InMemoryOAuthStore(),
            authorization_handler=approve,
            server_settings={host.mcp_url: settings},
            http_client_factory=target.client,
        )
        auth = app.auth(host.mcp_url, user_id=_USER)
        async with (
            target.client(auth=auth, event_hooks={"response": [_expect_known_host]}) as http,
            mcp.Client(streamable_http_client(host.mcp_url, http_client=http), mode=mode) as client,
        ):
            yield Connection(client, http, host.mcp_url, auth)


async def _expect_known_host(response: httpx2.Response) -> None:
    """The SDK would report only that there was an error."""
    if response.status_code == httpx2.codes.MISDIRECTED_REQUEST:
        raise CallFailed(
            "The server answered 421. The proxy or tunnel must pass on the header "
            f"`Host: {response.request.url.netloc.decode()}` unchanged."
        )


@asynccontextmanager
async def _identity(host: HostApp, target: Target) -> AsyncIterator[oauth.ServerSettings]:
    """Uses the configured client, or registers one for as long as the connection lasts."""
    if isinstance(host, ConfidentialApp):
        yield _settings(host, host.client_id, host.client_secret, host.redirect_uris[0])
        return
    metadata = {"redirect_uris": [_OWN_CALLBACK], "token_endpoint_auth_method": "none"}
    async with target.client() as http:
        response = await http.post(f"{host.issuer}/oauth2/register", json=metadata)
        registration = _accepted(response, "The registration").json()
        try:
            yield _settings(host, registration["client_id"], None, _OWN_CALLBACK)
        finally:
            headers = bearer(registration["registration_access_token"])
            response = await http.delete(registration["registration_client_uri"], headers=headers)
            _accepted(response, "Deleting the registration")


def _settings(
    host: HostApp, client_id: str, secret: str | None, callback: str
) -> oauth.ServerSettings:
    client = oauth.RegisteredClient(issuer=host.issuer, client_id=client_id, client_secret=secret)
    return oauth.ServerSettings(client=client, redirect_uri=callback, allow_fixed_redirect_uri=True)


def _accepted(response: httpx2.Response, step: str) -> httpx2.Response:
    if not response.is_success:
        raise CallFailed(f"{step} was answered with {response.status_code}: {response.text[:300]}")
    return response


async def _consent(url: str, target: Target) -> str:
    """Returns the callback address, which is read from the redirect and never visited."""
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
