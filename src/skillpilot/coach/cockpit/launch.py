"""Starting a chat: the intent is applied, and a fresh session goes into the prepared message."""

from datetime import UTC, datetime
from typing import NamedTuple

from skillpilot.access import revocation, start_codes
from skillpilot.access.sessions import NewSession
from skillpilot.coach.runtime.exercising import Exercising
from skillpilot.coach.runtime.service import Coach, SwitchedOff
from skillpilot.coach.runtime.visit import Visit
from skillpilot.coach.texts.wording import Wording
from skillpilot.config.providers import Provider
from skillpilot.curriculum.model import GoalKind
from skillpilot.learning import moves
from skillpilot.learning.exams import hand_ins
from skillpilot.learning.exercises.answering import Answering


class Intent(NamedTuple):
    """A goal to start the chat with."""

    kind: GoalKind
    goal_id: str
    batch_size: int = 0


class Explanation(NamedTuple):
    """A missed exercise to start the chat with. The active goal stays as it is."""

    goal_id: str
    exercise_id: str


class Launch(NamedTuple):
    prompt: str
    web_url: str | None
    session: NewSession


def launch(
    coach: Coach,
    visit: Visit,
    provider: Provider,
    wording: Wording,
    curriculum_id: str | None,
    intent: Intent | Explanation | None,
    request_id: str | None = None,
    app_id: str | None = None,
) -> Launch:
    host = coach.deployment.hosts.get(provider)
    if host is None:
        raise SwitchedOff
    before = _position(visit)
    if curriculum_id:
        visit.switch_to(curriculum_id)
    if isinstance(intent, Explanation):
        Exercising(visit, intent.goal_id).make(intent.exercise_id, Answering.ask_the_coach)
    elif intent:
        visit.make(
            lambda standing: moves.activate_for_launch(standing, intent.goal_id, intent.kind)
        )
    if not host.writes_enabled and _position(visit) != before:
        raise SwitchedOff
    session = coach.open_session(visit, provider, wording.language, request_id, app_id)
    prompt = wording(
        "launch",
        "message",
        request=_request(visit, wording, provider, intent),
        session=session.token,
    )
    return Launch(prompt, host.profile.web_url, session)


def end_chats(coach: Coach, request_ids: list[str]) -> None:
    """Ends the session that each request opened, or its start code and that code's session."""
    codes = [start_codes.canonical(coach.start_codes.code_for(each)) for each in request_ids]
    tokens = map(coach.sessions.token_for, [*request_ids, *codes])
    code_hashes = list(map(coach.start_codes.hash, codes))
    token_hashes = list(map(coach.signer.hash, tokens))
    with coach.database.write() as connection:
        revocation.end_by_hash(connection, code_hashes, token_hashes, datetime.now(UTC))


def _request(
    visit: Visit, wording: Wording, provider: Provider, intent: Intent | Explanation | None
) -> str:
    app = wording("launch", "app_open" if provider is Provider.OPEN else "app")
    if isinstance(intent, Explanation):
        return wording("launch", "exercise", app=app)
    if intent and hand_ins.waiting(visit.standing, intent.goal_id):
        return wording("launch", "marking", app=app)
    if intent:
        return wording("launch", intent.kind, app=app, cards=intent.batch_size)
    return wording("launch", "resume", app=app)


def _position(visit: Visit) -> tuple[str | None, object]:
    standing = visit.standing_if_any
    return visit.learner.curriculum_id, standing and standing.active_goal
