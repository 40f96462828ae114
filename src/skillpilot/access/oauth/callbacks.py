"""Where an app may have the browser sent after consent."""

import re
from collections.abc import Sequence
from enum import StrEnum, auto
from urllib.parse import parse_qs, urlencode, urlsplit

from skillpilot.config.deployment import LOOPBACK_NAMES

LONGEST_ADDRESS = 512

# Browsers and parsers disagree about the other characters, and so about the host.
_PLAIN = re.compile(r"[a-z][a-z0-9+.-]*:/[A-Za-z0-9._~:/?@!$&'()*+,;=%\[\]-]*")
_AUTHORITY = re.compile(r"([A-Za-z0-9._-]+|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?")
_HIGHEST_PORT = 65535
_OUR_PARAMETERS = {"code", "state", "iss", "error", "error_description"}
_NOT_AN_APPS_SCHEME = re.compile(
    # The browser runs or shows these itself,
    r"(java|vb|live)script|data|blob|about|file(system)?|view-source|jar|resource"
    r"|(chrome|edge|brave|opera|devtools|moz|safari)(-.*)?"
    # these are protocols of the network,
    r"|[st]?ftps?|wss?|ssh|telnet|smb|nfs|afp|ldaps?|gopher|dict|mailto|tel|sms"
    # and these tell the operating system what to start.
    r"|intent|android-app|content|shell|search(-ms)?|(ms|microsoft|itms|x-apple)[-.].*"
)


class Destination(StrEnum):
    WEBSITE = auto()
    THIS_DEVICE = auto()
    INSTALLED_APP = auto()


def destination_of(address: str) -> Destination | None:
    """None if no app may use this address."""
    if len(address) > LONGEST_ADDRESS or not _PLAIN.fullmatch(address):
        return None
    try:
        parts = urlsplit(address)
    except ValueError:
        return None
    if "@" in parts.netloc or _OUR_PARAMETERS & parse_qs(parts.query, True).keys():
        return None
    if parts.scheme not in {"http", "https"}:
        return None if _NOT_AN_APPS_SCHEME.fullmatch(parts.scheme) else Destination.INSTALLED_APP
    authority = _AUTHORITY.fullmatch(parts.netloc)
    if not authority or int((authority[2] or ":0")[1:]) > _HIGHEST_PORT:
        return None
    if parts.hostname in LOOPBACK_NAMES:
        return Destination.THIS_DEVICE
    return Destination.WEBSITE if parts.scheme == "https" else None


def matches(registered: str, requested: str) -> bool:
    """They must be equal, except that an app on loopback may take any port (RFC 8252 §7.3)."""
    return requested == registered or (
        destination_of(requested) is Destination.THIS_DEVICE
        and _without_port(requested) == _without_port(registered)
    )


def with_answer(callback: str, answer: Sequence[tuple[str, str]]) -> str:
    """The callback is kept letter for letter, since an app may recognise it by its text."""
    address, _, query = callback.partition("?")
    return f"{address}?{query}{'&' if query else ''}{urlencode(answer)}"


def _without_port(address: str) -> tuple[str | None, ...]:
    parts = urlsplit(address)
    return parts.scheme, parts.hostname, parts.path or "/", parts.query
