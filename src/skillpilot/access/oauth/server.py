"""The authorization server of one host app. Each request is one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from authlib.oauth2 import OAuth2Error

from skillpilot.access.keys import Signer
from skillpilot.access.oauth import grants, metadata
from skillpilot.access.oauth.callbacks import Destination, destination_of
from skillpilot.access.oauth.client import Client
from skillpilot.access.oauth.core import Core, Message, Reply
from skillpilot.access.oauth.ledger import Access, Ledger
from skillpilot.config.deployment import HostApp
from skillpilot.store.database import Database


class Consent(NamedTuple):
    """A valid authorization request, for a person to approve."""

    client: Client
    scopes: list[str]
    parameters: dict[str, str]


@dataclass(frozen=True)
class OAuthServer:
    host: HostApp
    signer: Signer
    database: Database

    def access_of(self, access_token: str) -> Access | None:
        with self.database.read() as connection:
            ledger = Ledger(self.host, self.signer, connection, datetime.now(UTC))
            return ledger.access_of(access_token)

    def ask(self, message: Message) -> Consent | Reply:
        with self._core(message.described, writes=False) as core:
            try:
                grant = core.get_consent_grant(message, end_user=grants.SUBJECT)
            except OAuth2Error as error:
                if not self._may_redirect_unasked(error.redirect_uri or ""):
                    error.redirect_uri = None
                return core.handle_error_response(None, error)
            data, known = grant.request.payload.data, [*grant.authorization_parameters, "resource"]
            return Consent(
                grant.request.client,
                (grant.request.scope or "").split(),
                {key: data[key] for key in known if key in data},
            )

    def decide(self, message: Message, *, approved: bool) -> Reply:
        with self._core(message.described) as core:
            try:
                grant = core.get_consent_grant(message, end_user=grants.SUBJECT)
            except OAuth2Error as error:
                return core.handle_error_response(None, error)
            user = grants.SUBJECT if approved else None
            return core.create_authorization_response(grant.request, user, grant)

    def token(self, message: Message) -> Reply:
        with self._core() as core:
            return core.create_token_response(message)

    def revoke(self, message: Message) -> Reply:
        with self._core() as core:
            return core.create_endpoint_response(grants.Revocation.ENDPOINT_NAME, message)

    def introspect(self, message: Message) -> Reply:
        with self._core(writes=False) as core:
            return core.create_endpoint_response(grants.Introspection.ENDPOINT_NAME, message)

    def register(self, body: bytes) -> Reply:
        """Raises `OAuth2Error`."""
        described = metadata.metadata_of(metadata.parse(body))
        with self._core() as core:
            return Reply(201, core.registry.register(described), [])

    def unregister(self, registration_token: str) -> Reply:
        with self._core() as core:
            if core.registry.remove(registration_token):
                return Reply(204, None, [])
        challenge = ("WWW-Authenticate", 'Bearer error="invalid_token"')
        return Reply(401, {"error": "invalid_token"}, [challenge])

    def _may_redirect_unasked(self, callback: str) -> bool:
        """Anyone can register, and a link to this server must not lead straight to their site."""
        return not self.host.is_open or destination_of(callback) is Destination.THIS_DEVICE

    @contextmanager
    def _core(self, described: Client | None = None, *, writes: bool = True) -> Iterator[Core]:
        # Authlib returns its errors, so a replay's revocation commits although the request fails.
        with self.database.write() if writes else self.database.read() as connection:
            yield Core(Ledger(self.host, self.signer, connection, datetime.now(UTC)), described)
