"""Authlib's grants and endpoints, with our storage and our stricter policy."""

from dataclasses import replace
from typing import Any, Protocol, cast

from authlib.oauth2 import OAuth2Error
from authlib.oauth2.rfc6749 import InvalidScopeError, OAuth2Request, TokenEndpoint, grants
from authlib.oauth2.rfc7009 import RevocationEndpoint
from authlib.oauth2.rfc7636 import CodeChallenge
from authlib.oauth2.rfc7662 import IntrospectionEndpoint

from skillpilot.access.keys import new_token
from skillpilot.access.oauth.client import Client
from skillpilot.access.oauth.ledger import Code, Ledger, Token
from skillpilot.monitoring.metrics import Event, count

SUBJECT = "app"
"""Authlib wants a user. A grant has none: the learner comes only from the learning session."""

Request = OAuth2Request[Client, str]
_OPENID_SCOPES = {"openid", "profile", "email", "address", "phone"}


class _HasLedger(Protocol):
    ledger: Ledger


def _ledger(server: object) -> Ledger:
    return cast(_HasLedger, server).ledger


class InvalidTargetError(OAuth2Error):
    error = "invalid_target"
    description = "Send at most one 'resource': the address of the MCP server."


def _check_resource(request: Request) -> None:
    """The issuer has one resource, so a request need not name it."""
    given, host = request.payload.datalist.get("resource", []), request.client.host

    def canonical(url: str) -> str:
        path_start = len(host.mcp_origin)
        return url[:path_start].lower() + url[path_start:].removesuffix("/")

    if given and list(map(canonical, given)) != [canonical(host.mcp_url)]:
        raise InvalidTargetError()


class S256Only(CodeChallenge):
    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]  # noqa: RUF012

    def is_code_challenge_required(self, request: OAuth2Request[Any, Any]) -> bool:
        return True


class CodeGrant(grants.AuthorizationCodeGrant[Client, str, Code]):
    def resolve_scope(self, scope: str | None) -> str:
        """Drops unknown scopes. An app that names none, or only OpenID's, may read and write."""
        host, wanted = self.request.client.host, set((scope or "").split())
        usual = {host.read_scope, host.write_scope}
        if wanted <= {*_OPENID_SCOPES, "offline_access"}:
            wanted |= usual
        elif not wanted & usual:
            raise InvalidScopeError()  # Its token would open nothing.
        return super().resolve_scope(" ".join(wanted))

    def validate_authorization_request_payload(self, redirect_uri: str) -> None:
        super().validate_authorization_request_payload(redirect_uri)
        _check_resource(self.request)

    def validate_token_request(self) -> None:
        super().validate_token_request()
        _check_resource(self.request)

    def generate_authorization_code(self) -> str:
        return new_token("spo")

    def save_authorization_code(self, code: str, request: Request) -> None:
        _ledger(self.server).add_code(
            request.client,
            code,
            scope=request.scope or "",
            redirect_uri=request.payload.data["redirect_uri"],
            challenge=request.payload.data["code_challenge"],
        )

    def query_authorization_code(self, code: str, client: Client) -> Code | None:
        ledger = _ledger(self.server)
        found = ledger.code(client, code)
        if found and found.row.code_used_at:
            count(Event.REPLAY_REJECTED)
            ledger.revoke_grant(found.row.key)
            return None
        if not found or ledger.now >= found.row.code_expires_at:
            return None
        # OAuth 2.1 §10.2: PKCE makes `redirect_uri` needless here, but one that is sent must match.
        return replace(found, checks_callback=bool(self.request.payload.redirect_uri))

    def delete_authorization_code(self, authorization_code: Code) -> None:
        _ledger(self.server).use_code(authorization_code)

    def authenticate_user(self, authorization_code: Code) -> str:
        return SUBJECT


class RefreshGrant(grants.RefreshTokenGrant[Client, str, Token]):
    def validate_token_request(self) -> None:
        super().validate_token_request()
        _check_resource(self.request)

    def _validate_token_scope(self, token: Token) -> None:
        if not self._permissions_asked() <= set(token.scope.split()):
            raise InvalidScopeError()

    def issue_token(self, user: str, refresh_token: Token) -> dict[str, Any]:
        granted, asked = refresh_token.scope.split(), (self.request.payload.scope or "").split()
        kept = [each for each in granted if each in asked] if self._permissions_asked() else granted
        return self.generate_token(user=user, scope=" ".join(kept), include_refresh_token=True)

    def _permissions_asked(self) -> set[str]:
        """Apps repeat the scopes that they first asked for, also those that do not exist."""
        host = self.request.client.host
        return {host.read_scope, host.write_scope} & set((self.request.payload.scope or "").split())

    def authenticate_refresh_token(self, refresh_token: str) -> Token | None:
        ledger = _ledger(self.server)
        token = ledger.by_refresh_token(self.request.client, refresh_token)
        if token and token.is_spent():
            count(Event.REPLAY_REJECTED)
            ledger.revoke_grant(token.row.grant_key)
        return token if token and token.is_refresh_token_active() else None

    def authenticate_user(self, refresh_token: Token) -> str:
        return SUBJECT

    def revoke_old_credential(self, refresh_token: Token) -> None:
        _ledger(self.server).use_refresh_token(refresh_token)


class _TokenLookup(TokenEndpoint[Client, str, Token]):
    def search_token(self, request: Request) -> Any:
        self.client = request.client
        return super().search_token(request)

    def query_token(self, token_string: str, token_type_hint: str) -> Token | None:
        ledger, is_refresh = _ledger(self.server), token_type_hint == "refresh_token"
        find = ledger.by_refresh_token if is_refresh else ledger.by_access_token
        return find(self.client, token_string)


class Revocation(_TokenLookup, RevocationEndpoint[Client, str, Token]):
    def revoke_token(self, token: Token, request: Request) -> None:
        if token is request.refresh_token:
            _ledger(self.server).revoke_grant(token.row.grant_key)
        else:
            _ledger(self.server).revoke_access_token(token)


class Introspection(_TokenLookup, IntrospectionEndpoint[Client, str, Token]):
    def check_permission(self, token: Token, client: Client, request: Request) -> bool:
        return token.check_client(client)

    def introspect_token(self, token: Token) -> dict[str, Any]:
        host = _ledger(self.server).host
        return {
            "active": True,
            "token_type": "Bearer",
            "client_id": self.client.client_id,
            "scope": token.get_scope(),
            "aud": host.mcp_url,
            "iss": host.issuer,
            "exp": int(token.row.access_expires_at.timestamp()),
        }
