"""An app without a secret at the open endpoint, and what OAuth tests ask of any answer."""

from dataclasses import dataclass

from tests.support.server import CALLBACK, Server


def works(server, access_token, provider="openai"):
    return server.rpc("tools/list", provider=provider, token=access_token).status_code == 200


def error(response):
    return response.status_code, response.json()["error"]


@dataclass
class PublicApp:
    server: Server
    client_id: str
    callback: str = CALLBACK

    @classmethod
    def registered(cls, server, callback=CALLBACK, **metadata):
        answer = server.register(
            redirect_uris=[callback], token_endpoint_auth_method="none", **metadata
        )
        return cls(server, answer.raise_for_status().json()["client_id"], callback)

    def ask(self, **changes):
        request = self.server.authorization_request("open", **self._names | changes)
        return self.server.http.get(self.server.oauth_path("authorize", "open"), params=request)

    def code(self):
        return self.server.authorize("open", **self._names)["code"]

    def exchange(self, code, **changes):
        return self.server.exchange(code, "open", **{"auth": None} | self._names | changes)

    def sign_in(self):
        return self.exchange(self.code()).raise_for_status().json()

    def refresh(self, token):
        return self.server.refresh(token, "open", auth=None, client_id=self.client_id)

    def send(self, endpoint, token):
        return self.server.as_client(
            endpoint, "open", auth=None, client_id=self.client_id, token=token
        )

    @property
    def _names(self):
        return {"client_id": self.client_id, "redirect_uri": self.callback}
