"""Authlib's authorization server, joined to our storage and free of any web framework."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from authlib.oauth2.rfc6749 import (
    AuthorizationServer,
    InvalidClientError,
    OAuth2Payload,
    OAuth2Request,
)
from authlib.oauth2.rfc6749.responses import (
    AuthorizationResponse,
    OAuth2Response,
    RedirectResponse,
)
from authlib.oauth2.rfc6750 import BearerTokenGenerator
from authlib.oauth2.rfc9207 import IssuerParameter

from skillpilot.access.keys import new_token
from skillpilot.access.oauth import callbacks, grants
from skillpilot.access.oauth.client import Client, configured_client
from skillpilot.access.oauth.documents import names_a_document
from skillpilot.access.oauth.ledger import ACCESS_LIFETIME, Ledger
from skillpilot.access.oauth.registry import Registry
from skillpilot.config.deployment import ConfidentialApp


class Message(NamedTuple):
    """A request to one of the endpoints."""

    method: str
    parameters: Sequence[tuple[str, str]]
    authorization: str = ""
    described: Client | None = None
    """The client as its metadata document has it, if the request needs that."""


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


class Core(AuthorizationServer[Client, str, Reply]):
    """Authlib's server, for the length of one request."""

    def __init__(self, ledger: Ledger, described: Client | None) -> None:
        super().__init__()
        self.ledger = ledger
        self.registry = Registry(ledger.host, ledger.connection, ledger.now)
        self._described = described
        self.register_grant(grants.CodeGrant, [grants.S256Only()])
        self.register_grant(grants.RefreshGrant)
        self.register_endpoint(grants.Revocation)
        self.register_endpoint(grants.Introspection)
        self.register_extension(_Issuer(ledger.host.issuer))
        self.register_token_generator("default", _TOKENS)

    def query_client(self, client_id: str) -> Client | None:
        host = self.ledger.host
        if isinstance(host, ConfidentialApp):
            return configured_client(host) if client_id == host.client_id else None
        if not names_a_document(client_id):
            return self.registry.find(client_id)
        if self._described and self._described.client_id == client_id:
            return self._described
        # Codes and tokens name their client, so a lesson goes on while its document is away.
        return Client(host, client_id)

    def authenticate_client(
        self, request: grants.Request, methods: Sequence[str], endpoint: str = "token"
    ) -> Client:
        """Accepts the methods that this issuer publishes, whatever Authlib's grant would allow."""
        accepted = self.ledger.host.profile.client_auth_methods
        try:
            return super().authenticate_client(request, accepted, endpoint)
        except InvalidClientError:
            raise InvalidClientError(
                "The client is unknown, or its credentials are wrong or sent in another way "
                f"than this issuer accepts: {', '.join(accepted)}.",
                status_code=401,
            ) from None

    def save_token(self, token: dict[str, Any], request: grants.Request) -> None:
        code, earlier = request.authorization_code, request.refresh_token
        grant_key = code.row.key if code else earlier.row.grant_key
        self.ledger.add_tokens(
            grant_key, token["access_token"], token["refresh_token"], token["scope"]
        )
        if self.ledger.host.is_open:
            self.registry.note_use(request.client.client_id)

    def create_oauth2_request(self, request: Message) -> grants.Request:
        return _Request(request, self.ledger.host.issuer)

    def encode_authorization_response(self, response: AuthorizationResponse) -> OAuth2Response:
        """Authlib rebuilds the callback from its parts, and so turns `app:///a` into `app:/a`."""
        rebuilt = super().encode_authorization_response(response)  # This also adds `iss`.
        if response.response_mode != "query" or not callbacks.destination_of(response.redirect_uri):
            return rebuilt
        return RedirectResponse(callbacks.with_answer(response.redirect_uri, response.params))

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
