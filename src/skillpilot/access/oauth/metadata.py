"""What an app says about itself, in a registration or in a document (RFC 7591 §2)."""

import unicodedata
from typing import Any, NamedTuple

import pydantic_core
from authlib.oauth2.rfc7591 import (
    ClientMetadataClaims,
    InvalidClientMetadataError,
    InvalidRedirectURIError,
)
from joserfc.errors import ClaimError

from skillpilot.access.oauth.callbacks import LONGEST_ADDRESS, destination_of

MAX_BYTES = 16 * 1024
MAX_CALLBACKS = 10
LONGEST_NAME = 100

# The rest, such as a logo or scopes, is never used, and so is no reason to turn an app away.
_READ = ("client_name", "token_endpoint_auth_method", "grant_types", "response_types")


class Metadata(NamedTuple):
    name: str
    redirect_uris: tuple[str, ...]
    auth_method: str


def parse(body: bytes) -> dict[str, Any]:
    try:
        document = pydantic_core.from_json(body)
    except ValueError:
        document = None
    if not isinstance(document, dict):
        raise InvalidClientMetadataError("The client's metadata must be a JSON object.")
    return document


def metadata_of(document: dict[str, Any]) -> Metadata:
    claims = ClientMetadataClaims({key: document[key] for key in _READ if key in document}, {})
    try:
        claims.validate()
    except ClaimError as error:
        raise InvalidClientMetadataError(f"'{error.claim}' is not valid.") from None
    if "authorization_code" not in (claims.get("grant_types") or ["authorization_code"]):
        raise InvalidClientMetadataError("'grant_types' must include 'authorization_code'.")
    return Metadata(
        _name(claims.get("client_name", "")),
        _callbacks(document.get("redirect_uris")),
        claims["token_endpoint_auth_method"],
    )


def _name(given: str) -> str:
    """Without the invisible characters that could reorder or hide the text around it."""
    if len(given) > LONGEST_NAME:
        raise InvalidClientMetadataError(f"'client_name' has over {LONGEST_NAME} characters.")
    visible = (c for c in given if c.isspace() or not unicodedata.category(c).startswith("C"))
    return " ".join("".join(visible).split())


def _callbacks(given: object) -> tuple[str, ...]:
    if not isinstance(given, list) or not 1 <= len(given) <= MAX_CALLBACKS:
        raise InvalidRedirectURIError(f"'redirect_uris' must list 1 to {MAX_CALLBACKS} addresses.")
    if not all(isinstance(each, str) and destination_of(each) for each in given):
        raise InvalidRedirectURIError(
            "A callback must use HTTPS, a loopback address or the app's own scheme. It may have "
            f"{LONGEST_ADDRESS} characters, and no login, fragment or OAuth parameter."
        )
    return tuple(given)
