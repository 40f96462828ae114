"""Apps whose client ID is the address of a document that describes them."""

import time
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

from authlib.oauth2 import OAuth2Error
from authlib.oauth2.rfc6749 import InvalidClientError
from cachetools import LRUCache

from skillpilot.access.oauth import metadata
from skillpilot.access.oauth.callbacks import Destination, destination_of
from skillpilot.access.oauth.client import PUBLIC, Client
from skillpilot.access.oauth.fetching import Fetcher, FetchFailed
from skillpilot.access.oauth.freshness import fresh_seconds
from skillpilot.config.deployment import HostApp

_MAX_KEPT = 1000

# These repeat the apps' own documents, so that they can sign in to a server that is offline.
_LOCAL_APPS = {
    "https://claude.ai/oauth/claude-code-client-metadata": "Claude Code",
    "https://chatgpt.com/oauth/codex/client.json": "Codex",
}
_LOCAL_CALLBACKS = ("http://127.0.0.1/callback", "http://localhost/callback")


def names_a_document(client_id: str) -> bool:
    if destination_of(client_id) is not Destination.WEBSITE:
        return False
    path = unquote(urlsplit(client_id).path)
    return bool(path.strip("/")) and not {".", ".."} & set(path.split("/"))


class _Kept(NamedTuple):
    client: Client
    fresh_until: float


class Documents:
    """It runs only on the event loop, before any transaction begins, and so needs no lock."""

    def __init__(self, host: HostApp) -> None:
        self._host = host
        self._fetcher = Fetcher(metadata.MAX_BYTES)
        self._kept: LRUCache[str, _Kept] = LRUCache(_MAX_KEPT)

    def known(self, client_id: str, callback: str) -> Client | None:
        """Returns None if the client's document must be fetched first."""
        if name := _LOCAL_APPS.get(client_id):
            client = Client(self._host, client_id, name, _LOCAL_CALLBACKS)
            if client.check_redirect_uri(callback):
                return client
        kept = self._kept.get(client_id)
        return kept.client if kept and time.time() < kept.fresh_until else None

    def was_valid(self, client_id: str) -> bool:
        """Whether the last fetch of this document gave a client, however long ago."""
        return client_id in self._kept

    async def fetch(self, client_id: str) -> Client:
        try:
            kept = self._kept[client_id] = await self._read(client_id)
        except InvalidClientError:
            self._kept.pop(client_id, None)
            raise
        return kept.client

    async def _read(self, client_id: str) -> _Kept:
        try:
            fetched = await self._fetcher.get(client_id)
            document = metadata.parse(fetched.body)
            described = metadata.metadata_of(document)
        except FetchFailed as error:
            raise _unusable(str(error)) from None
        except OAuth2Error as error:
            raise _unusable(f"is not valid. {str(error.description).rstrip('.')}") from None
        if document.get("client_id") != client_id:
            raise _unusable("must give its own address as 'client_id'")
        if not described.name:
            raise _unusable("must give the app's name as 'client_name'")
        if not _may_be_public(document):
            raise _unusable("must allow the authentication method 'none', and hold no secret")
        client = Client(self._host, client_id, described.name, described.redirect_uris)
        return _Kept(client, time.time() + fresh_seconds(fetched.headers))


def _may_be_public(document: dict[str, Any]) -> bool:
    """An app that prefers signed assertions may list the methods that it can fall back on."""
    others = document.get("token_endpoint_auth_methods_supported")
    methods = [document.get("token_endpoint_auth_method") or PUBLIC]
    methods += others if isinstance(others, list) else []
    return PUBLIC in methods and "client_secret" not in document


def _unusable(complaint: str) -> InvalidClientError:
    return InvalidClientError(f"The app's metadata document {complaint}.")
