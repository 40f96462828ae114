"""What the panel holds in place of a right to write: sealed, short-lived, and of one session."""

import base64
import json
import uuid
from datetime import datetime
from typing import NamedTuple

from cryptography.fernet import Fernet, InvalidToken

from skillpilot.access.keys import Signer
from skillpilot.access.permits import Permit

LIFETIME_SECONDS = 15 * 60


class Opened(NamedTuple):
    id: uuid.UUID
    """It is the same in every retry."""
    subject: list[str]


class References:
    def __init__(self, signer: Signer, permit: Permit, now: datetime) -> None:
        holder = f"{permit.learner.key} {permit.caller.session_hash}"
        self._seal = Fernet(base64.urlsafe_b64encode(signer.derive("panel reference", holder)))
        self._now = int(now.timestamp())

    def issue(self, *subject: str) -> str:
        content = json.dumps([uuid.uuid4().hex, *subject], ensure_ascii=False).encode()
        return self._seal.encrypt_at_time(content, self._now).decode()

    def open(self, reference: str) -> Opened | None:
        """None if it is altered, expired or another session's."""
        try:
            content = self._seal.decrypt_at_time(reference, LIFETIME_SECONDS, self._now)
        except (InvalidToken, ValueError):
            return None
        id_, *subject = json.loads(content)
        return Opened(uuid.UUID(id_), subject)
