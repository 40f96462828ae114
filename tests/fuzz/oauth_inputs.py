"""Changes to an OAuth request, and what an app may say about itself. No schema describes either."""

import json
from typing import NamedTuple

from hypothesis import strategies as st

MARKUP = "<x-fuzz a='\">"
"""A page that holds this unescaped has let a caller's text become HTML."""
_AWKWARD = [
    *("", " ", "\0", "\r\n", "\n", '"', "\\", "%", "%00", "+", ":", "&a=b", "#part", "/..", "é"),
    *("\u202e", "\U0001f9a6", "null", "a" * 3000, MARKUP),
]
_OF_THE_PROTOCOL = [
    *("code", "token", "code token", "plain", "S256", "none", "openid", "offline_access"),
    *("authorization_code", "refresh_token", "access_token", "client_credentials", "password"),
    *("client_secret_basic", "client_secret_post", "private_key_jwt"),
]
# Reserved names only, though no client follows a redirect and the resolver is a stand-in.
_ADDRESSES = st.tuples(
    st.sampled_from(["https://", "https://", "http://", "my-app://", "my.app:/", "javascript://"]),
    st.sampled_from(
        [
            *("app.example", "other.example", "APP.example", "localhost", "127.0.0.1", "[::1]"),
            *("[", "[x]", "a@app.example", "", "..", "xn--.example", "a" * 70 + ".example"),
        ]
    ),
    st.sampled_from(["", "", "", ":8080", ":0", ":99999", ":", ":x"]),
    st.sampled_from(["/callback", "/callback", "", "/", "/a/../b", "/%zz", "/%00", "/[;"]),
    st.sampled_from(["", "", "", "?a=b", "?a=%ff&a", "?state=a", "?", "#part"]),
).map("".join)
_TEXTS = st.one_of(
    st.sampled_from(_AWKWARD), st.sampled_from(_OF_THE_PROTOCOL), _ADDRESSES, st.text()
)
_VALUES = _TEXTS.map(str.encode) | st.binary()
_JSON = st.recursive(
    _TEXTS | st.none() | st.booleans() | st.integers() | st.floats() | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_TEXTS, inner, max_size=3),
    max_leaves=4,
)
_OTHER_PARAMETERS = [
    *("client_id", "client_secret", "scope", "resource", "redirect_uri", "state", "deny"),
    *("response_mode", "prompt", "request", "token_type_hint", "code_verifier", "client_assertion"),
]


class Change(NamedTuple):
    kind: str
    name: str
    value: bytes = b""

    def applied_to(self, fields):
        """`fields` is a list of pairs, since a name can come twice."""
        others = [each for each in fields if each[0] != self.name]
        old = dict(fields).get(self.name, b"")
        values = {
            "drop": [],
            "set": [self.value],
            "extend": [old + self.value],
            "put first": [self.value, old],
            "put last": [old, self.value],
        }
        return others + [(self.name, each) for each in values[self.kind]]


def simple_changes(names):
    """Each field is left out once, and given once with something after it."""
    return [
        [change]
        for name in names
        for change in (Change("drop", name), Change("extend", name, MARKUP.encode()))
    ]


def drawn_changes(names):
    change = st.builds(
        Change,
        st.sampled_from(["set", "extend", "put first", "put last", "drop"]),
        st.sampled_from(names) | st.sampled_from([*names, *_OTHER_PARAMETERS]),
        _VALUES,
    )
    return st.lists(change, min_size=1, max_size=3)


_CLAIMS = {
    "redirect_uris": st.lists(_ADDRESSES, max_size=2),
    "client_name": _TEXTS,
    "token_endpoint_auth_method": st.sampled_from(_OF_THE_PROTOCOL),
    "token_endpoint_auth_methods_supported": st.lists(st.sampled_from(_OF_THE_PROTOCOL)),
    "grant_types": st.lists(st.sampled_from(_OF_THE_PROTOCOL)),
    "response_types": st.lists(st.sampled_from(_OF_THE_PROTOCOL)),
    **dict.fromkeys(["scope", "client_id", "client_secret", "logo_uri", "jwks"], _TEXTS),
}
CLAIM_CHANGES = st.lists(
    st.one_of(*(st.tuples(st.just(name), usual | _JSON) for name, usual in _CLAIMS.items()))
    | st.tuples(st.just("redirect_uris"), st.lists(_ADDRESSES, min_size=1, max_size=1)),
    max_size=2,
).map(dict)
"""To lay over an app's valid metadata."""
NOT_METADATA = _JSON.map(lambda value: json.dumps(value).encode()) | st.binary()
CLIENT_ADDRESSES = _ADDRESSES
