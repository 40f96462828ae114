"""This contract allows fewer characters in a goal id than curriculum files do."""

import hashlib
import re

from skillpilot.coach.visit import Visit

_ALLOWED = re.compile(r"[A-Za-z0-9][A-Za-z0-9._:-]{0,159}")
_STAND_IN = "goal-sha256:"


def shown_id(goal_id: str) -> str:
    if _ALLOWED.fullmatch(goal_id):
        return goal_id
    return _STAND_IN + hashlib.sha256(goal_id.encode()).hexdigest()[:20]


def real_id(shown: str, visit: Visit) -> str:
    if not shown.startswith(_STAND_IN):
        return shown
    return next((id_ for id_ in visit.goal_ids() if shown_id(id_) == shown), shown)
