"""Authlib's grants and endpoints, with our storage and our stricter policy."""

from typing import Any, Protocol, cast

from authlib.oauth2 import OAuth2Error
from authlib.oauth2.rfc6749 import OAuth2Request, grants
from authlib.oauth2.rfc7009 import RevocationEndpoint
from authlib.oauth2.rfc7636 import CodeChallenge
from authlib.oauth2.rfc7662 import IntrospectionEndpoint

from skillpilot.access.keys import new_token
from skillpilot.access.oauth.client import Client
from skillpilot.access.oauth.ledger import Code, Ledger, Token
from skillpilot.telemetry import Event, count

SUBJECT = "app"
"""Authlib wants a user. A grant has none: the learner comes only from the learning session."""

Request = OAuth2Request[Client, str]
# The client narrows these to what its host may use.
_AUTH_METHODS = ["client_secret_basic", "client_secret_post"]


class _HasLedger(Protocol):
    ledger: Ledger


def _ledger(server: object) -> Ledger:
    return cast(_HasLedger, server).ledger


class InvalidTargetError(OAuth2Error):
    error = "invalid_target"
    description = "Send exactly one 'resource': the address of the MCP server."


def _check_resource(request: Request, *, may_be_omitted: bool = False) -> None:
    given = request.payload.datalist.get("resource", [])
    if given != [request.client.host.mcp_url] and (given or not may_be_omitted):
        raise InvalidTargetError()


class S256Only(CodeChallenge):
    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]  # noqa: RUF012

    def is_code_challenge_required(self, request: OAuth2Request[Any, Any]) -> bool:
        return True


class CodeGrant(grants.AuthorizationCodeGrant[Client, str, Code]):
    TOKEN_ENDPOINT_AUTH_METHODS = _AUTH_METHODS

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
            code,
            scope=request.scope or "",
            redirect_uri=request.payload.data["redirect_uri"],
            challenge=request.payload.data["code_challenge"],
        )

    def query_authorization_code(self, code: str, client: Client) -> Code | None:
        ledger = _ledger(self.server)
        found = ledger.code(code)
        if found and found.row.code_used_at:
            count(Event.REPLAY_REJECTED)
            ledger.revoke_family(found.row.key)
            return None
        return found if found and ledger.now < found.row.code_expires_at else None

    def delete_authorization_code(self, authorization_code: Code) -> None:
        _ledger(self.server).use_code(authorization_code)

    def authenticate_user(self, authorization_code: Code) -> str:
        return SUBJECT


class RefreshGrant(grants.RefreshTokenGrant[Client, str, Token]):
    TOKEN_ENDPOINT_AUTH_METHODS = _AUTH_METHODS
    INCLUDE_NEW_REFRESH_TOKEN = True

    def validate_token_request(self) -> None:
        super().validate_token_request()
        _check_resource(self.request, may_be_omitted=True)

    def authenticate_refresh_token(self, refresh_token: str) -> Token | None:
        ledger = _ledger(self.server)
        token = ledger.by_refresh_token(refresh_token)
        if token and token.is_spent():
            count(Event.REPLAY_REJECTED)
            ledger.revoke_family(token.row.grant_key)
        return token if token and token.is_refresh_token_active() else None

    def authenticate_user(self, refresh_token: Token) -> str:
        return SUBJECT

    def revoke_old_credential(self, refresh_token: Token) -> None:
        _ledger(self.server).use_refresh_token(refresh_token)


def _query_token(ledger: Ledger, token: str, kind: str) -> Token | None:
    return (
        ledger.by_refresh_token(token) if kind == "refresh_token" else ledger.by_access_token(token)
    )


class Revocation(RevocationEndpoint[Client, str, Token]):
    CLIENT_AUTH_METHODS = _AUTH_METHODS

    def query_token(self, token_string: str, token_type_hint: str) -> Token | None:
        return _query_token(_ledger(self.server), token_string, token_type_hint)

    def revoke_token(self, token: Token, request: Request) -> None:
        if token is request.refresh_token:
            _ledger(self.server).revoke_family(token.row.grant_key)
        else:
            _ledger(self.server).revoke_access_token(token)


class Introspection(IntrospectionEndpoint[Client, str, Token]):
    CLIENT_AUTH_METHODS = _AUTH_METHODS

    def query_token(self, token_string: str, token_type_hint: str) -> Token | None:
        return _query_token(_ledger(self.server), token_string, token_type_hint)

    def check_permission(self, token: Token, client: Client, request: Request) -> bool:
        return token.check_client(client)

    def introspect_token(self, token: Token) -> dict[str, Any]:
        host = _ledger(self.server).host
        return {
            "active": True,
            "token_type": "Bearer",
            "client_id": host.client_id,
            "scope": token.get_scope(),
            "aud": host.mcp_url,
            "iss": host.issuer,
            "exp": int(token.row.access_expires_at.timestamp()),
        }
