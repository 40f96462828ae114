"""The server's only request to an address that a stranger chooses. No setting loosens it."""

import socket
import ssl
from contextlib import suppress
from functools import cached_property
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import NamedTuple

import anyio
import httpx2

TOTAL_SECONDS = 5
_CONNECT_SECONDS = 2
_MAX_LOOKUPS = 16

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Some versions of Python call these global. The last is 6to4, which wraps any IPv4 address.
_SPECIAL = [ip_network(each) for each in ("192.0.0.0/24", "3fff::/20", "2001::/23", "2002::/16")]


class FetchFailed(Exception):
    """The message completes the sentence "The document …"."""


class Fetched(NamedTuple):
    body: bytes
    headers: httpx2.Headers


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if address in _NAT64:
        return is_public(IPv4Address(address.packed[-4:]))
    is_unicast = address in _GLOBAL_UNICAST if address.version == 6 else not address.is_multicast
    return address.is_global and is_unicast and not any(address in each for each in _SPECIAL)


def resolve(name: str) -> list[str]:
    found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
    return [str(address[0]) for *_, address in found]


class Fetcher:
    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        # Slow name servers must not use up the threads that lessons run in.
        self._lookups = anyio.CapacityLimiter(_MAX_LOOKUPS)

    async def get(self, url: str) -> Fetched:
        if not url.startswith("https://"):
            raise FetchFailed("must be served over HTTPS")
        with (
            suppress(httpx2.HTTPError, httpx2.InvalidURL, OSError, UnicodeError),
            anyio.move_on_after(TOTAL_SECONDS),
        ):
            target = httpx2.URL(url)
            for address in await self._public_addresses(target.raw_host.decode()):
                with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
                    return await self._get_from(address, target)
        # All these failures get one message, so that it reveals nothing of the server's network.
        raise FetchFailed(f"did not come from a public address within {TOTAL_SECONDS} seconds")

    async def _public_addresses(self, name: str) -> list[str]:
        addresses = await anyio.to_thread.run_sync(
            resolve, name, abandon_on_cancel=True, limiter=self._lookups
        )
        return addresses if all(is_public(ip_address(each)) for each in addresses) else []

    async def _get_from(self, address: str, url: httpx2.URL) -> Fetched:
        """Connects to the address that was checked, since a second lookup could give another."""
        timeout = httpx2.Timeout(None, connect=_CONNECT_SECONDS)
        headers = {
            "Host": url.netloc.decode(),
            "Accept": "application/json",
            "Accept-Encoding": "identity",
            "User-Agent": "SkillPilot-Coach",
        }
        async with (
            httpx2.AsyncClient(verify=self._trust, trust_env=False, timeout=timeout) as http,
            http.stream(
                "GET",
                url.copy_with(host=address),
                headers=headers,
                follow_redirects=False,
                extensions={"sni_hostname": url.raw_host.decode()},
            ) as response,
        ):
            return Fetched(await self._body_of(response), response.headers)

    async def _body_of(self, response: httpx2.Response) -> bytes:
        if response.status_code != 200:
            raise FetchFailed(f"was answered with status {response.status_code}, and not 200")
        body = b""
        # The body is not decompressed, since that could make it any size.
        async for chunk in response.aiter_raw():
            body += chunk
            if len(body) > self._most_bytes:
                raise FetchFailed(f"is larger than {self._most_bytes // 1024} KiB")
        return body

    @cached_property
    def _trust(self) -> ssl.SSLContext:
        return ssl.create_default_context()
