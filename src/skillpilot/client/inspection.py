"""Checks a running deployment from the outside, the way a host and a learner would meet it."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any, NamedTuple

import httpx2
from mcp.client.oauth import OAuthError

from skillpilot.client.browser import Browser
from skillpilot.client.connection import CallFailed, Chat, Connection, connect
from skillpilot.client.lesson import Lesson
from skillpilot.client.target import Target, bearer
from skillpilot.config.deployment import ConfidentialApp, Deployment, HostApp
from skillpilot_generated.wire import (
    Json,
    contract_hash,
    document,
    document_names,
    with_placeholders,
)

_MAX_LOSSES = 10
_TLS_HINTS = {
    "WRONG_VERSION_NUMBER": "That port speaks plain HTTP, so give its address with http://.",
    "CERTIFICATE_VERIFY_FAILED": (
        "The proxy needs a full certificate chain that covers every public name. "
        "To trust a certificate of your own, name its file in SSL_CERT_FILE."
    ),
}


class CheckResult(NamedTuple):
    check: str
    passed: bool
    detail: str


class Inspection:
    def __init__(self, deployment: Deployment, target: Target) -> None:
        self._deployment = deployment
        self._target = target
        self._browser = Browser(deployment.base_url, target)

    async def results(self) -> AsyncIterator[CheckResult]:
        """A check is left out if one that it builds on has failed."""
        yield (readiness := await _run("readiness", self._readiness))
        if not readiness.passed:
            return
        yield await _run("curricula", self._curricula)
        yield await _run("published contracts", self._documents)
        for host in self._deployment.hosts.values():
            for result in await self._inspect_host(host):
                yield result

    async def _inspect_host(self, host: HostApp) -> list[CheckResult]:
        name, connections = host.profile.name, []

        async def sign_in() -> str:
            connections.append(await stack.enter_async_context(connect(host, target=self._target)))
            if isinstance(host, ConfidentialApp):
                return f"signed in as {host.client_id}"
            return "signed in as a throwaway app, which registered itself"

        async def sign_out() -> str:
            revoked = [await each.auth.delete_tokens(revoke=True) for each in connections]
            await stack.aclose()
            if not all(revoked):
                raise CallFailed("The server did not revoke the tokens of this check.")
            return "signed out"

        async with AsyncExitStack() as stack:
            results = [await _run(f"{name}: discovery", partial(self._discovery, host))]
            if results[-1].passed:
                results.append(await _run(f"{name}: OAuth", sign_in))
            for connection in connections:
                results.append(
                    await _run(f"{name}: contract", partial(self._tools, host, connection))
                )
                results.append(
                    await _run(f"{name}: lesson", partial(self._lesson, host, connection))
                )
            if not (leaving := await _run(f"{name}: sign-out", sign_out)).passed:
                results.append(leaving)
        return results

    async def _readiness(self) -> str:
        response = await self._health()
        if response.is_success:
            return "ready"
        details = await self._health_details()
        if not details:
            raise CallFailed(f"HTTP {response.status_code}: {response.text[:300]}")
        down = [name for name, state in details["checks"].items() if state != "up"]
        raise CallFailed(
            f"HTTP {response.status_code}. Down: {', '.join(down)}. {_losses(details)}"
        )

    async def _curricula(self) -> str:
        if "catalogue" not in (await self._health()).json():
            return "the server reports no loss"
        raise CallFailed(
            _losses(await self._health_details())
            or "A curriculum or a file is lost. The server's log names it as "
            "curricula_incomplete, and so does this check with its SKILLPILOT_METRICS_TOKEN."
        )

    async def _health(self, headers: dict[str, str] | None = None) -> httpx2.Response:
        async with self._target.client(base_url=self._deployment.base_url) as http:
            return await http.get("/health/ready", headers=headers)

    async def _health_details(self) -> Json:
        """This is empty without the metrics token, or if a proxy answers for the server."""
        if token := self._deployment.metrics_token:
            with suppress(ValueError):
                details: Json = (await self._health(bearer(token))).json()
                return details if "checks" in details else {}
        return {}

    async def _documents(self) -> str:
        names = [name for name in document_names() if not name.startswith("mcp-")]
        for name in names:
            self._compare(
                name,
                await self._browser.request("GET", f"/docs/{name}.json"),
                self._deployment.base_url,
            )
        return f"{len(names)} documents have this release's hashes"

    async def _discovery(self, host: HostApp) -> str:
        async with self._target.client() as http:
            refusal = await http.post(host.mcp_url, json={})
        metadata_url = host.mcp_origin + host.metadata_path
        challenge = refusal.headers.get("www-authenticate", "")
        if refusal.status_code != 401 or metadata_url not in challenge:
            raise CallFailed(
                f"Without a token, {host.mcp_url} must answer 401 and point to {metadata_url}. "
                f"It answered {refusal.status_code} with {challenge or 'no challenge'}. "
                "Are the server's settings the same as here?"
            )
        resource = await self._browser.request("GET", metadata_url)
        _expect(resource, resource=host.mcp_url, authorization_servers=[host.issuer])
        path = f"/.well-known/oauth-authorization-server{host.profile.issuer_path}"
        _expect(await self._browser.request("GET", path), issuer=host.issuer)
        return host.issuer

    async def _tools(self, host: HostApp, connection: Connection) -> str:
        """Reads over raw HTTP, because the SDK's client drops fields that the hash covers."""
        resources = (await connection.raw("resources/list"))["resources"]
        for resource in resources:
            resource |= (await connection.raw("resources/read", uri=resource["uri"]))["contents"][0]
        seen = {
            "instructions": connection.client.instructions,
            "tools": (await connection.raw("tools/list"))["tools"],
            "resources": resources,
        }
        return self._compare(host.profile.document_name, seen, host.mcp_origin)

    async def _lesson(self, host: HostApp, connection: Connection) -> str:
        learner = await self._browser.create_learner()
        try:
            launch = await self._browser.launch(learner, host.provider, "en")
            lesson = Lesson(
                Chat(connection.client, launch["learningSessionId"]), lambda *_, **__: None
            )
            if not host.writes_enabled:
                await lesson.chat.call("get_skillpilot_context")
                return "writes are off, so a throwaway learner only read, and was deleted"
            await lesson.set_up()
            await lesson.learn(most_goals=1)
        finally:
            await self._browser.request("DELETE", "/api/ui/me", headers=bearer(learner))
        if not lesson.kinds_done:
            raise CallFailed(
                f"The first curriculum offers no goal. {lesson.context['instruction']}"
            )
        return "a throwaway learner mastered a goal, and was deleted"

    def _compare(self, name: str, seen: Json, mcp_origin: str) -> str:
        neutral = with_placeholders(seen, base_url=self._deployment.base_url, mcp_origin=mcp_origin)
        found, wanted = contract_hash(neutral), contract_hash(document(name))
        if found != wanted:
            raise CallFailed(
                f"{name} hashes to {found[:12]}, but this release's is {wanted[:12]}. "
                "The server runs another release, or has another public address."
            )
        return f"{name} {found[:12]}"


async def _run(check: str, action: Callable[[], Awaitable[str]]) -> CheckResult:
    try:
        return CheckResult(check, True, await action())
    except Exception as error:
        return CheckResult(check, False, _cause(error))


def _cause(error: Exception) -> str:
    while isinstance(error, ExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, httpx2.TransportError):
        hints = (hint for name, hint in _TLS_HINTS.items() if name in str(error))
        return f"No answer: {str(error) or type(error).__name__}. {next(hints, '')}"
    if isinstance(error, OAuthError):
        return f"{error} Do the client ID, secret and callbacks here match the server's?"
    return str(error) if isinstance(error, CallFailed) else f"{type(error).__name__}: {error}"


def _losses(details: Json) -> str:
    losses = details.get("losses", [])
    more = len(losses) - _MAX_LOSSES
    rest = [f"The server's log has {more} more."] if more > 0 else []
    return " ".join([*losses[:_MAX_LOSSES], *rest])


def _expect(metadata: Json, **fields: Any) -> None:
    for name, wanted in fields.items():
        if metadata.get(name) != wanted:
            raise CallFailed(f"The metadata gives {name} as {metadata.get(name)}, not {wanted}.")
