"""The stored codes and tokens of one host app."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from authlib.oauth2.rfc6749 import AuthorizationCodeMixin, TokenMixin
from sqlalchemy import Connection, Row, String, and_, bindparam, insert, select, update

from skillpilot.access.keys import Signer
from skillpilot.access.oauth.client import Client
from skillpilot.config.deployment import ConfidentialApp, HostApp
from skillpilot.store.tables import oauth_grant, oauth_token

CODE_LIFETIME = timedelta(minutes=5)
ACCESS_LIFETIME = timedelta(hours=1)
REFRESH_LIFETIME = timedelta(days=30)
REFRESH_GRACE = timedelta(seconds=120)
"""Hosts refresh in parallel, and have reused a spent token more than a minute later."""

# This is checked on every use, so a grant ends when the resource's address changes.
_OURS = and_(
    oauth_grant.c.provider == bindparam("provider"), oauth_grant.c.resource == bindparam("resource")
)
_IN_FORCE = and_(
    _OURS, oauth_grant.c.client_id == bindparam("client_id"), oauth_grant.c.revoked_at.is_(None)
)
_HASH = bindparam("hash", type_=String)
_CODE = select(oauth_grant).where(_IN_FORCE, oauth_grant.c.code_hash == _HASH).with_for_update()
_TOKENS = select(oauth_token).join(oauth_grant)
_BY_ACCESS = _TOKENS.where(_IN_FORCE, oauth_token.c.access_hash == _HASH)
_BY_REFRESH = (
    _TOKENS.add_columns(oauth_grant.c.scope.label("granted"))
    .where(_IN_FORCE, oauth_token.c.refresh_hash == _HASH)
    .with_for_update()
)
_ACCESS = _TOKENS.where(_OURS, oauth_token.c.access_hash == _HASH).with_only_columns(
    oauth_token.c.scope,
    oauth_token.c.access_expires_at,
    oauth_grant.c.revoked_at,
    oauth_grant.c.client_id,
    oauth_grant.c.code_hash,
    oauth_grant.c.redirect_uri,
)


class Access(NamedTuple):
    """What an access token allows."""

    scopes: list[str]
    """Empty if the token has ended."""
    grant: str
    """It is the same for all tokens that descend from one consent."""
    callback: str


@dataclass(frozen=True)
class Code(AuthorizationCodeMixin):
    row: Row[Any]
    checks_callback: bool = True
    code_challenge_method = "S256"

    @property
    def code_challenge(self) -> str:
        return str(self.row.code_challenge)

    def get_redirect_uri(self) -> str:
        return str(self.row.redirect_uri) if self.checks_callback else ""

    def get_scope(self) -> str:
        return str(self.row.scope)


@dataclass(frozen=True)
class Token(TokenMixin):
    """An access token and the refresh token that was issued with it."""

    row: Row[Any]
    now: datetime
    scope: str
    """A refresh token keeps all that was granted, however narrow its access token is."""

    def check_client(self, client: object) -> bool:
        return True  # The ledger finds only the tokens of the client that asks.

    def get_scope(self) -> str:
        return self.scope

    def is_expired(self) -> bool:
        return bool(self.now >= self.row.access_expires_at)

    def is_revoked(self) -> bool:
        return False  # The ledger finds no token of a revoked grant.

    def is_refresh_token_active(self) -> bool:
        return self.now < self.row.refresh_expires_at and not self.is_spent()

    def is_spent(self) -> bool:
        first_use = self.row.first_refreshed_at
        return first_use is not None and self.now > first_use + REFRESH_GRACE


@dataclass(frozen=True)
class Ledger:
    host: HostApp
    signer: Signer
    connection: Connection
    now: datetime

    def access_of(self, access_token: str) -> Access | None:
        """None if the token is not one for exactly this resource, or its client was replaced."""
        named = {**self._owner, "hash": self.signer.hash(access_token)}
        if (row := self.connection.execute(_ACCESS, named).first()) is None:
            return None
        scope, expires_at, revoked_at, client_id, *grant = row
        if isinstance(self.host, ConfidentialApp) and client_id != self.host.client_id:
            return None
        return Access(scope.split() if self.now < expires_at and not revoked_at else [], *grant)

    def add_code(
        self, client: Client, code: str, *, scope: str, redirect_uri: str, challenge: str
    ) -> None:
        values = self._owner | {
            "client_id": client.client_id,
            "scope": scope,
            "redirect_uri": redirect_uri,
            "code_hash": self.signer.hash(code),
            "code_challenge": challenge,
            "code_expires_at": self.now + CODE_LIFETIME,
        }
        self.connection.execute(insert(oauth_grant), values)

    def code(self, client: Client, code: str) -> Code | None:
        """Locks the grant, so that of parallel attempts only the first finds the code unused."""
        row = self._find(_CODE, client, code)
        return Code(row) if row else None

    def use_code(self, code: Code) -> None:
        self._update_grant(code.row.key, code_used_at=self.now)

    def add_tokens(self, grant_key: int, access_token: str, refresh_token: str, scope: str) -> None:
        values = {
            "access_hash": self.signer.hash(access_token),
            "refresh_hash": self.signer.hash(refresh_token),
            "grant_key": grant_key,
            "scope": scope,
            "access_expires_at": self.now + ACCESS_LIFETIME,
            "refresh_expires_at": self.now + REFRESH_LIFETIME,
        }
        self.connection.execute(insert(oauth_token), values)

    def by_access_token(self, client: Client, access_token: str) -> Token | None:
        row = self._find(_BY_ACCESS, client, access_token)
        return Token(row, self.now, row.scope) if row else None

    def by_refresh_token(self, client: Client, refresh_token: str) -> Token | None:
        row = self._find(_BY_REFRESH, client, refresh_token)
        return Token(row, self.now, row.granted) if row else None

    def use_refresh_token(self, token: Token) -> None:
        if token.row.first_refreshed_at is None:
            self._update_token(token, first_refreshed_at=self.now)

    def revoke_access_token(self, token: Token) -> None:
        self._update_token(token, access_expires_at=self.now)

    def revoke_grant(self, grant_key: int) -> None:
        self._update_grant(grant_key, revoked_at=self.now)

    @property
    def _owner(self) -> dict[str, Any]:
        return {"provider": self.host.provider.value, "resource": self.host.mcp_url}

    def _find(self, statement: Any, client: Client, secret: str) -> Row[Any] | None:
        parameters = self._owner | {"client_id": client.client_id, "hash": self.signer.hash(secret)}
        return self.connection.execute(statement, parameters).first()

    def _update_grant(self, key: int, **values: datetime) -> None:
        self.connection.execute(update(oauth_grant).filter_by(key=key).values(values))

    def _update_token(self, token: Token, **values: datetime) -> None:
        statement = update(oauth_token).filter_by(access_hash=token.row.access_hash)
        self.connection.execute(statement.values(values))
