"""In a session's last hour, every result tells the coach to save while it still can."""

from datetime import datetime, timedelta
from math import ceil

from skillpilot.coach.texts.wording import Wording
from skillpilot.surfaces.mcp.lean import Model, context_in, with_context

_LAST_HOUR = timedelta(hours=1)


def is_near(ends_at: datetime, now: datetime) -> bool:
    return ends_at - now <= _LAST_HOUR


def warned(result: Model, ends_at: datetime, now: datetime, wording: Wording, url: str) -> Model:
    minutes = ceil((ends_at - now) / timedelta(minutes=1))
    warning = wording("lean", "session_ends", minutes=minutes, url=url)
    if context := context_in(result):
        instruction = f"{warning} {context.instruction}"
        return with_context(result, session_ends_at=ends_at, instruction=instruction)
    return result.model_copy(update={"instruction": f"{warning} {vars(result)['instruction']}"})
