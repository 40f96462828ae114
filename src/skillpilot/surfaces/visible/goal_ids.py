"""Replaces a goal id by a hash if it has characters that this contract does not allow."""

import hashlib
import re

from skillpilot.coach.chat.visit import ChatVisit

_ALLOWED = re.compile(r"[A-Za-z0-9][A-Za-z0-9._:-]{0,159}")
_HASH_PREFIX = "goal-sha256:"


def shown_id(goal_id: str) -> str:
    if _ALLOWED.fullmatch(goal_id):
        return goal_id
    return _HASH_PREFIX + hashlib.sha256(goal_id.encode()).hexdigest()[:20]


def real_id(shown: str, visit: ChatVisit) -> str:
    if not shown.startswith(_HASH_PREFIX):
        return shown
    return next((id_ for id_ in visit.goal_ids() if shown_id(id_) == shown), shown)
