"""The apps that have registered themselves at the open endpoint (RFC 7591)."""

import re
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from authlib.oauth2.rfc7591 import InvalidClientMetadataError
from sqlalchemy import Connection, delete, insert, select, update

from skillpilot.access.keys import hash_unkeyed, new_token
from skillpilot.access.oauth.client import GRANT_TYPES, PUBLIC, Client, supported_scopes
from skillpilot.access.oauth.metadata import Metadata
from skillpilot.config.deployment import HostApp
from skillpilot.store.tables import oauth_client, oauth_grant

UNUSED_LIFETIME = timedelta(days=1)
IDLE_LIFETIME = timedelta(days=180)
"""A registration far outlives its tokens, so that an app can sign in again after the holidays."""
MAX_UNUSED = 10_000

_CLIENT_ID = re.compile(r"app-[0-9a-f]{32}")


@dataclass(frozen=True)
class Registry:
    host: HostApp
    connection: Connection
    now: datetime

    def register(self, metadata: Metadata) -> dict[str, Any]:
        """Returns the response to the app. Only the hashes of its secrets are stored."""
        methods = self.host.profile.client_auth_methods
        if metadata.auth_method not in methods:
            raise InvalidClientMetadataError(
                f"'token_endpoint_auth_method' must be one of: {', '.join(methods)}."
            )
        client_id, token = f"app-{secrets.token_hex(16)}", new_token("spm")
        secret = None if metadata.auth_method == PUBLIC else new_token("spc")
        self._make_room()
        row = {
            "client_id": client_id,
            "name": metadata.name,
            "redirect_uris": metadata.redirect_uris,
            "secret_hash": secret and hash_unkeyed(secret),
            "registration_token_hash": hash_unkeyed(token),
            "is_used": False,
            "expires_at": self.now + UNUSED_LIFETIME,
        }
        self.connection.execute(insert(oauth_client), row)
        return {
            "client_id": client_id,
            **({"client_secret": secret, "client_secret_expires_at": 0} if secret else {}),
            "registration_access_token": token,
            **self._terms(metadata),
        }

    def find(self, client_id: str) -> Client | None:
        if not _CLIENT_ID.fullmatch(client_id):
            return None
        query = select(oauth_client).filter_by(client_id=client_id)
        row = self.connection.execute(query.where(oauth_client.c.expires_at > self.now)).first()
        if row is None:
            return None
        hashes = (row.secret_hash,) if row.secret_hash else ()
        return Client(self.host, client_id, row.name, tuple(row.redirect_uris), hashes)

    def note_use(self, client_id: str) -> None:
        renewal = update(oauth_client).values(is_used=True, expires_at=self.now + IDLE_LIFETIME)
        self.connection.execute(renewal.filter_by(client_id=client_id))

    def remove(self, registration_token: str) -> bool:
        """Removes the app with its grants and tokens (RFC 7592 §2.3).

        Returns False if the token names no app.
        """
        token_hash = hash_unkeyed(registration_token)
        named = select(oauth_client.c.client_id).filter_by(registration_token_hash=token_hash)
        if (client_id := self.connection.scalar(named)) is None:
            return False
        grants = delete(oauth_grant).filter_by(provider=self.host.provider.value)
        # The grants go first, because a token request takes its locks in this order too.
        for removal in (grants, delete(oauth_client)):
            self.connection.execute(removal.filter_by(client_id=client_id))
        return True

    def _make_room(self) -> None:
        """Deletes the oldest unused apps. Refusing new ones would let a flood lock everyone out."""
        unused = select(oauth_client.c.client_id).filter_by(is_used=False)
        surplus = unused.order_by(oauth_client.c.expires_at.desc()).offset(MAX_UNUSED - 1)
        removal = delete(oauth_client).filter_by(is_used=False)
        self.connection.execute(removal.where(oauth_client.c.client_id.in_(surplus)))

    def _terms(self, metadata: Metadata) -> dict[str, Any]:
        """Every app gets the same grants and scopes, whatever it has asked for."""
        return {
            **({"client_name": metadata.name} if metadata.name else {}),
            "client_id_issued_at": int(self.now.timestamp()),
            "redirect_uris": metadata.redirect_uris,
            "token_endpoint_auth_method": metadata.auth_method,
            "grant_types": GRANT_TYPES,
            "response_types": ["code"],
            "scope": " ".join(supported_scopes(self.host)),
            "registration_client_uri": f"{self.host.issuer}/oauth2/registration",
        }
