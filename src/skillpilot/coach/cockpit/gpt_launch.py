"""Starting a Custom GPT: with a visible session, or with a start code."""

import re
from datetime import datetime
from string import hexdigits
from typing import NamedTuple

from skillpilot.access import start_codes
from skillpilot.access.keys import hash_skillpilot_id
from skillpilot.coach.runtime.service import Coach, SwitchedOff
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.wording import Wording
from skillpilot.config.providers import Provider
from skillpilot.store import learners

_CONTEXT_LENGTH = 2000
_EXAMINED_LENGTH = 2 * _CONTEXT_LENGTH
_TOKEN = re.compile(r"sp[saro]_[A-Za-z0-9_-]{8,}", re.IGNORECASE)
# The match is inside a lookahead, so that hex digits just before an ID cannot hide it.
_MAYBE_ID = re.compile(r"(?=((?:[0-9a-f][\W_]{0,3}){31}[0-9a-f]))", re.IGNORECASE)


class GptRequest(NamedTuple):
    wording: Wording
    curriculum_id: str | None
    context: str
    request_id: str | None = None


class GptStart(NamedTuple):
    secret: str
    """The session token or the start code."""
    expires_at: datetime
    prompt: str
    web_url: str | None


def start_visible_session(coach: Coach, visit: Visit, request: GptRequest) -> GptStart:
    _prepare(coach, visit, request)
    session = coach.open_session(
        visit, Provider.ACTIONS, request.wording.language, request.request_id
    )
    prompt = _prompt(request.wording("gpt", "visible_start", token=session.token), visit, request)
    return GptStart(session.token, session.expires_at, prompt, _url(coach, request))


def start_with_code(coach: Coach, visit: Visit, request: GptRequest) -> GptStart:
    _prepare(coach, visit, request)
    code = coach.start_codes.issue(
        visit.transaction(), visit.learner, visit.now, request.request_id
    )
    prompt = _prompt(request.wording("gpt", "code_start", code=code.code), visit, request)
    return GptStart(code.code, code.expires_at, prompt, _url(coach, request))


def _prepare(coach: Coach, visit: Visit, request: GptRequest) -> None:
    if coach.deployment.action_key is None:
        raise SwitchedOff
    if request.curriculum_id:
        visit.switch_to(request.curriculum_id)


def _url(coach: Coach, request: GptRequest) -> str | None:
    return coach.deployment.gpt_url(request.wording.language)


def _prompt(opening: str, visit: Visit, request: GptRequest) -> str:
    id_hash = learners.id_hash_of(visit.transaction(), visit.key)
    text = request.context.strip()
    if len(text) > _EXAMINED_LENGTH:
        # The cut may have split an ID, and no part of that may stay.
        text = text[:_EXAMINED_LENGTH].rstrip(hexdigits + "-")
    text = _scrubbed(text, id_hash)
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in text.splitlines()))
    return f"{opening}\n\n{text.strip()[:_CONTEXT_LENGTH]}".rstrip()


def _scrubbed(text: str, id_hash: str) -> str:
    """Removes tokens, start codes and the learner's ID.

    Other UUIDs stay, as goals have them too.
    """
    for _ in range(3):
        scrubbed = start_codes.AS_TYPED.sub("", _TOKEN.sub("", text))
        for candidate in set(_MAYBE_ID.findall(scrubbed)):
            if hash_skillpilot_id(re.sub(r"[\W_]", "", candidate)) == id_hash:
                scrubbed = scrubbed.replace(candidate, "")
        if scrubbed == text:
            return text
        text = scrubbed  # Removing one secret may have joined the halves of another.
    return ""
