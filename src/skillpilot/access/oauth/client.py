"""An app as the issuer knows it: configured, registered, or described by a document."""

from dataclasses import dataclass, field

from authlib.oauth2.rfc6749 import ClientMixin

from skillpilot.access.keys import hash_unkeyed, same_secret
from skillpilot.access.oauth import callbacks
from skillpilot.config.deployment import ConfidentialApp, HostApp

GRANT_TYPES = ("authorization_code", "refresh_token")
PUBLIC = "none"
"""The authentication method of a client without a secret."""


def supported_scopes(host: HostApp) -> list[str]:
    return [host.read_scope, host.write_scope, "offline_access"]


@dataclass(frozen=True)
class Client(ClientMixin):
    host: HostApp
    client_id: str
    name: str = ""
    redirect_uris: tuple[str, ...] = ()
    secret_hashes: tuple[str, ...] = field(default=(), repr=False)

    def get_client_id(self) -> str:
        return self.client_id

    def get_default_redirect_uri(self) -> None:
        """There is none: every request names its callback."""

    def get_allowed_scope(self, scope: str | None) -> str | None:
        wanted = (scope or "").split()
        return " ".join(each for each in supported_scopes(self.host) if each in wanted) or None

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return any(callbacks.matches(each, redirect_uri) for each in self.redirect_uris)

    def check_client_secret(self, client_secret: str) -> bool:
        given = hash_unkeyed(client_secret)
        return any(same_secret(given, each) for each in self.secret_hashes)

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        """Apps often send their secret in another way than they have registered."""
        is_offered = method in self.host.profile.client_auth_methods
        return is_offered and (method != PUBLIC) == bool(self.secret_hashes)

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return grant_type in GRANT_TYPES


def configured_client(host: ConfidentialApp) -> Client:
    secrets = filter(None, (host.client_secret, host.previous_client_secret))
    hashes = tuple(map(hash_unkeyed, secrets))
    return Client(host, host.client_id, host.profile.name, host.redirect_uris, hashes)
