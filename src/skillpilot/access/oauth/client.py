"""The one confidential client of a host app."""

from dataclasses import dataclass

from authlib.oauth2.rfc6749 import ClientMixin

from skillpilot.access.keys import same_secret
from skillpilot.deployment import HostApp

GRANT_TYPES = ("authorization_code", "refresh_token")


def supported_scopes(host: HostApp) -> list[str]:
    return [host.read_scope, host.write_scope, "offline_access"]


@dataclass(frozen=True)
class Client(ClientMixin):
    host: HostApp

    def get_client_id(self) -> str:
        return self.host.client_id

    def get_default_redirect_uri(self) -> None:
        """There is none: every request names its callback."""

    def get_allowed_scope(self, scope: str | None) -> str | None:
        wanted = (scope or "").split() or [self.host.read_scope, self.host.write_scope]
        return " ".join(each for each in supported_scopes(self.host) if each in wanted) or None

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return redirect_uri in self.host.redirect_uris

    def check_client_secret(self, client_secret: str) -> bool:
        accepted = filter(None, (self.host.client_secret, self.host.previous_client_secret))
        return any(same_secret(client_secret, each) for each in accepted)

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method in self.host.profile.client_auth_methods

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return grant_type in GRANT_TYPES
