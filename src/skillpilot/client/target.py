"""How the scripted client reaches a deployment."""

from dataclasses import dataclass
from typing import Any

import httpx2

_TIMEOUT_SECONDS = 30


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


@dataclass(frozen=True)
class Target:
    """Requests go to the public addresses or, before traffic is switched, to the instance `via`."""

    via: str | None = None

    def client(self, **options: Any) -> httpx2.AsyncClient:
        transport = _ToInstance(httpx2.URL(self.via)) if self.via else None
        return httpx2.AsyncClient(transport=transport, timeout=_TIMEOUT_SECONDS, **options)


class _ToInstance(httpx2.AsyncHTTPTransport):
    """Sends each request to the instance, which still sees the public host, as from a proxy."""

    def __init__(self, instance: httpx2.URL) -> None:
        # A kept connection would carry the TLS name of the host that opened it.
        super().__init__(limits=httpx2.Limits(max_keepalive_connections=0))
        self._instance = instance

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        to = self._instance
        redirected = httpx2.Request(
            request.method,
            request.url.copy_with(scheme=to.scheme, host=to.host, port=to.port),
            headers=request.headers,
            stream=request.stream,
            extensions={**request.extensions, "sni_hostname": request.url.host},
        )
        return await super().handle_async_request(redirected)
