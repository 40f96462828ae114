"""The authorization server of one host app, free of any web framework."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from authlib.oauth2 import OAuth2Error
from authlib.oauth2.rfc6749 import AuthorizationServer, OAuth2Payload, OAuth2Request
from authlib.oauth2.rfc6750 import BearerTokenGenerator
from authlib.oauth2.rfc9207 import IssuerParameter

from skillpilot.access.keys import Signer, new_token
from skillpilot.access.oauth import grants
from skillpilot.access.oauth.client import Client, supported_scopes
from skillpilot.access.oauth.ledger import ACCESS_LIFETIME, Ledger
from skillpilot.deployment import HostApp
from skillpilot.store.database import Database


class Message(NamedTuple):
    """A request to one of the endpoints."""

    method: str
    parameters: Sequence[tuple[str, str]]
    authorization: str = ""


class Reply(NamedTuple):
    status: int
    body: dict[str, Any] | str | None
    headers: list[tuple[str, str]]

    @property
    def error(self) -> str | None:
        """The OAuth error code, from the body or from the redirect."""
        location = urlsplit(dict(self.headers).get("Location", ""))
        fields = self.body if isinstance(self.body, dict) else dict(parse_qsl(location.query))
        return fields.get("error")


class Consent(NamedTuple):
    """A valid authorization request, for a person to approve."""

    scopes: list[str]
    parameters: dict[str, str]


@dataclass(frozen=True)
class OAuthServer:
    host: HostApp
    signer: Signer
    database: Database

    def scopes_of(self, access_token: str) -> list[str] | None:
        with self.database.read() as connection:
            return Ledger(self.host, self.signer, connection, datetime.now(UTC)).scopes_of(
                access_token
            )

    def ask(self, message: Message) -> Consent | Reply:
        with self._core(writes=False) as core:
            try:
                grant = core.get_consent_grant(message, end_user=grants.SUBJECT)
            except OAuth2Error as error:
                return core.handle_error_response(None, error)
            data, known = grant.request.payload.data, [*grant.authorization_parameters, "resource"]
            return Consent(
                (grant.request.scope or "").split(),
                {key: data[key] for key in known if key in data},
            )

    def decide(self, message: Message, *, approved: bool) -> Reply:
        with self._core() as core:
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

    @contextmanager
    def _core(self, *, writes: bool = True) -> Iterator["_Core"]:
        # Authlib returns its errors, so a replay's revocation commits although the request fails.
        with self.database.write() if writes else self.database.read() as connection:
            yield _Core(Ledger(self.host, self.signer, connection, datetime.now(UTC)))


class _Core(AuthorizationServer[Client, str, Reply]):
    """Authlib's server, for the length of one request."""

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(scopes_supported=supported_scopes(ledger.host))
        self.ledger = ledger
        self.register_grant(grants.CodeGrant, [grants.S256Only()])
        self.register_grant(grants.RefreshGrant)
        self.register_endpoint(grants.Revocation)
        self.register_endpoint(grants.Introspection)
        self.register_extension(_Issuer(ledger.host.issuer))
        self.register_token_generator("default", _TOKENS)

    def query_client(self, client_id: str) -> Client | None:
        host = self.ledger.host
        return Client(host) if not host.is_open and client_id == host.client_id else None

    def save_token(self, token: dict[str, Any], request: grants.Request) -> None:
        code, earlier = request.authorization_code, request.refresh_token
        grant_key = code.row.key if code else earlier.row.grant_key
        self.ledger.add_tokens(
            grant_key, token["access_token"], token["refresh_token"], token["scope"]
        )

    def create_oauth2_request(self, request: Message) -> grants.Request:
        return _Request(request, self.ledger.host.issuer)

    def handle_response(
        self, status: int | None, body: dict[str, Any] | str | None, headers: list[tuple[str, str]]
    ) -> Reply:
        return Reply(status or 200, body, headers)

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        """Nothing listens."""


_TOKENS: BearerTokenGenerator[Client, str] = BearerTokenGenerator(
    access_token_generator=lambda **_: new_token("spa"),
    refresh_token_generator=lambda **_: new_token("spr"),
    expires_generator=int(ACCESS_LIFETIME.total_seconds()),
)


class _Issuer(IssuerParameter):
    def __init__(self, issuer: str) -> None:
        self._issuer = issuer

    def get_issuer(self) -> str:
        return self._issuer


class _Payload(OAuth2Payload):
    def __init__(self, parameters: Sequence[tuple[str, str]]) -> None:
        self._lists: dict[str, list[str]] = {}
        for name, value in parameters:
            self._lists.setdefault(name, []).append(value)

    @property
    def data(self) -> Mapping[str, str]:
        return {name: values[0] for name, values in self._lists.items()}

    @property
    def datalist(self) -> Mapping[str, list[str]]:
        return self._lists


class _Request(OAuth2Request[Client, str]):
    def __init__(self, message: Message, issuer: str) -> None:
        super().__init__(message.method, issuer, headers={"Authorization": message.authorization})
        self.payload = _Payload(message.parameters)

    @property
    def args(self) -> Mapping[str, str]:
        return self.payload.data

    @property
    def form(self) -> Mapping[str, str]:
        return self.payload.data
