"""Random secrets, and the hashes that are all the database knows of them."""

import base64
import hashlib
import hmac
import secrets
import uuid
from dataclasses import dataclass, field
from functools import cached_property


def new_token(prefix: str) -> str:
    """32 random bytes. The prefix tells a secret scanner, or a person, what has leaked."""
    return f"{prefix}_{secrets.token_urlsafe(32)}"


def same_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


@dataclass(frozen=True)
class Signer:
    secret: str = field(repr=False)

    def hash(self, token: str) -> str:
        mac = self._keyed.copy()
        mac.update(token.encode(errors="replace"))
        return mac.hexdigest()

    def derive(self, purpose: str, seed: str) -> bytes:
        """Derives a secret that a retry gets again.

        A separate key keeps it unlike any stored hash.
        """
        key = hmac.digest(f"{purpose}:{self.secret}".encode(), b"derive", "sha256")
        return hmac.digest(key, seed.encode(), "sha256")

    def derive_token(self, prefix: str, seed: str) -> str:
        encoded = base64.urlsafe_b64encode(self.derive(prefix, seed))
        return f"{prefix}_{encoded.decode().rstrip('=')}"

    @cached_property
    def _keyed(self) -> hmac.HMAC:
        return hmac.new(self.secret.encode(), digestmod="sha256")


def hash_unkeyed(secret: str) -> str:
    """For what must outlive a new signing secret, such as an app's registration."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def new_skillpilot_id() -> str:
    return str(uuid.uuid4())


def hash_skillpilot_id(typed: str) -> str | None:
    """None if the text is no UUID. The hash is unkeyed, so IDs outlive a new signing secret."""
    try:
        canonical = str(uuid.UUID("".join(typed.split())))
    except ValueError:
        return None
    return hash_unkeyed(canonical)
