"""Changes valid requests to the OAuth endpoints, and holds each answer to the standards."""

import re
from base64 import b64encode
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from tests.fuzz.budget import EXAMPLES, explore
from tests.fuzz.oauth_inputs import MARKUP, drawn_changes, simple_changes
from tests.support.oauth import works
from tests.support.server import VERIFIER

OAUTH_EXAMPLES = 5 * EXAMPLES
"""These requests need no learner, and so cost far less than the others."""
_ERRORS = {
    *("invalid_request", "invalid_client", "invalid_grant", "invalid_scope", "invalid_target"),
    *("unauthorized_client", "unsupported_grant_type", "unsupported_response_type"),
    *("unsupported_token_type", "access_denied", "invalid_token"),
    *("invalid_client_metadata", "invalid_redirect_uri"),
}
_DESCRIPTION = re.compile(r"[ !#-\[\]-~]*")  # RFC 6749 §5.2
# These stand among a request's fields, and are sent as its Authorization header.
_SCHEME, _USER, _PASSWORD = _BASIC = ("basic scheme", "basic user", "basic password")


def check_answer(response):
    seen = f"\n{response.request.url}\n{response.request.content[:2000]}\n{response.text[-2000:]}"
    assert response.status_code < 500, f"Server error{seen}"
    assert response.status_code in {200, 201, 204, 303, 400, 401, 413}, f"Odd status{seen}"
    assert "no-store" in response.headers["cache-control"], f"It may be cached{seen}"
    if "text/html" in response.headers.get("content-type", ""):
        assert MARKUP[:7] not in response.text, f"A caller's text became HTML{seen}"
    elif response.is_error or "error" in callback_fields(response):
        error = callback_fields(response) or response.json()
        assert error["error"] in _ERRORS, f"Unknown error code{seen}"
        assert _DESCRIPTION.fullmatch(error.get("error_description", "")), f"Odd text{seen}"
    return response


def callback_fields(response):
    return dict(parse_qsl(urlsplit(response.headers.get("location", "")).query))


class Endpoint:
    """One kind of request to one issuer."""

    path = ""
    proofs = ()
    """The fields that must be right for it to succeed."""
    optional_proofs = ()
    """Those that must be right if they are sent. An empty field is not sent (RFC 6749 §3.2)."""

    def __init__(self, server, provider):
        self.server, self.provider = server, provider
        self.client = server.client(provider)
        self._valid = None

    def fuzz(self, examples=OAUTH_EXAMPLES):
        assert self.send([]), "The valid request was refused"
        names = list(self.valid_fields())
        for changes in simple_changes(names):
            self.send(changes)
        explore(f"{self.provider} {type(self).__name__}", drawn_changes(names), self.send, examples)

    def send(self, changes):
        valid = self._valid or {name: each.encode() for name, each in self.valid_fields().items()}
        self._valid, fields = None, list(valid.items())
        for change in changes:
            fields = change.applied_to(fields)
        succeeded = self.judge(check_answer(self.request(fields)), valid, fields)
        if succeeded:
            sent = [name for name, value in fields if value and name in self.optional_proofs]
            wrong = [name for name in (*self.proofs, *sent) if not _is_given(valid[name], fields)]
            assert not wrong, f"It succeeded without the right {wrong}: {changes}"
        else:
            self._valid = valid
        return succeeded

    def request(self, fields):
        last, headers = dict(fields), {"Content-Type": "application/x-www-form-urlencoded"}
        if _SCHEME in last:
            login = b":".join(last[name] for name in (_USER, _PASSWORD) if name in last)
            headers["Authorization"] = f"{quote(last[_SCHEME])} {b64encode(login).decode()}".strip()
        form = urlencode([each for each in fields if each[0] not in _BASIC])
        url = self.server.oauth_path(self.path, self.provider)
        return self.server.http.post(url, content=form, headers=headers)

    def valid_fields(self):
        raise NotImplementedError

    def judge(self, response, valid, fields):
        """Makes the endpoint's own checks, and says whether the request had its effect."""
        raise NotImplementedError

    def _as_client(self, **fields):
        login = {_SCHEME: "Basic", _USER: self.client.client_id}
        return fields | login | {_PASSWORD: self.client.client_secret}

    def _works(self, access_token):
        return works(self.server, access_token, self.provider)


def _is_given(value, fields):
    return any(value == given for _, given in fields)


class Approval(Endpoint):
    path = "authorize"
    proofs = ("client_id", "redirect_uri", "code_challenge_method")

    def valid_fields(self):
        return self.server.authorization_request(self.provider)

    def judge(self, response, valid, fields):
        if location := response.headers.get("location"):
            assert location.partition("?")[0] == self.client.redirect_uris[0], "Sent elsewhere"
            given = callback_fields(response)
            states = [value.decode(errors="replace") for name, value in fields if name == "state"]
            assert given.get("state") in (list(filter(None, states)) or [None]), "Another state"
            assert given["iss"] == self.server.host(self.provider).issuer
        return "code" in callback_fields(response)


class ConsentPage(Approval):
    def request(self, fields):
        url = self.server.oauth_path(self.path, self.provider)
        return self.server.http.get(f"{url}?{urlencode(fields)}")

    def judge(self, response, valid, fields):
        assert not super().judge(response, valid, fields), "A code was issued without consent"
        return response.status_code == 200


class Exchange(Endpoint):
    path = "token"
    proofs = (_USER, _PASSWORD, "code", "code_verifier")
    optional_proofs = ("redirect_uri",)

    def valid_fields(self):
        return self._as_client(
            grant_type="authorization_code",
            code=self.server.authorize(self.provider)["code"],
            redirect_uri=self.client.redirect_uris[0],
            code_verifier=VERIFIER,
            resource=self.server.host(self.provider).mcp_url,
        )

    def judge(self, response, valid, fields):
        assert response.is_error or self._works(response.json()["access_token"])
        return response.is_success


class Refresh(Exchange):
    proofs = (_USER, _PASSWORD, "refresh_token")
    optional_proofs = ()

    def valid_fields(self):
        tokens = self.server.sign_in(self.provider)
        return self._as_client(
            grant_type="refresh_token", refresh_token=tokens["refresh_token"], scope=tokens["scope"]
        )


class Introspection(Endpoint):
    path = "introspect"
    proofs = (_USER, _PASSWORD, "token")

    def valid_fields(self):
        token = self.server.sign_in(self.provider)["access_token"]
        return self._as_client(token=token, token_type_hint="access_token")

    def judge(self, response, valid, fields):
        return response.is_success and response.json()["active"]


class Revocation(Introspection):
    path = "revoke"

    def judge(self, response, valid, fields):
        """An unknown token gets a 200 too, so only the token itself can tell."""
        is_revoked = not self._works(valid["token"].decode())
        assert response.is_success or not is_revoked, "A refusal revoked the token"
        return is_revoked


ENDPOINTS = [ConsentPage, Approval, Exchange, Refresh, Introspection, Revocation]
