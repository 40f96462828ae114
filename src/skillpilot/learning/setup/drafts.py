"""The setup as a form: answers that are tried out first, and then saved together with the scope.

A draft lies over what is stored, so an answer that it leaves alone stays while it still fits.
"""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from skillpilot.curriculum.model import Goal
from skillpilot.curriculum.questions import Question
from skillpilot.learning import moves
from skillpilot.learning.events import Answered, Event, ScopeSet
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.setup.personalization import Personalization, personalization_of
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Answer

Draft = Mapping[str, Sequence[str]]
"""The chosen values by question id. An empty list skips a question."""


@dataclass(frozen=True)
class Trial:
    """What saving a draft would come to, with the scope left as it is."""

    before: Standing
    after: Standing

    @property
    def kept_scope(self) -> tuple[str, ...]:
        return self.after.scope.entries if self.after.scope else ()

    @property
    def lost_scope(self) -> list[str]:
        entries = filter(self.before.course.shows, self.before.state.scope)
        return [id_ for id_ in entries if not self.after.course.shows(id_)]

    @property
    def lost_goal(self) -> Goal | None:
        return None if self.after.active_goal else self.before.active_goal

    @property
    def offers(self) -> list[str]:
        """The newly selected landscapes that the scope lacks; with no scope left, all areas."""
        after = self.after
        if after.scope is None:
            return distinct_scopes(after)
        had, has = (each.personalization.selection.landscapes for each in (self.before, after))
        tops = {top for id_, top in after.curriculum.landscape_tops.items() if id_ in has - had}
        lacking = (id_ for id_, goals in after.course.areas.items() if goals - after.scope.atomic)
        return _distinct(after, [id_ for id_ in lacking if id_ in tops])


def question_id(question: Question) -> str:
    digest = hashlib.sha256(json.dumps([question.group_id, question.landscape_id]).encode())
    return f"q_{digest.hexdigest()[:20]}"


def distinct_scopes(standing: Standing) -> list[str]:
    """The next scopes, without one that holds the same goals as an earlier one."""
    return _distinct(standing, standing.next_scopes())


def try_out(standing: Standing, draft: Draft) -> Trial:
    """What does not fit is left out and asked again, as with stored answers (rule 11)."""
    if standing.personalization.is_invalid:
        raise Refusal(Reason.FLOW_INVALID)
    answers = filled_in(standing.personalization, draft).answers
    return Trial(standing, standing.after([Answered(answers)], standing.now))


def save(standing: Standing, draft: Draft, scope: Sequence[str]) -> list[Event]:
    """All of it or nothing, so that a chat never meets an open question or an empty scope."""
    after = try_out(standing, draft).after
    if not has_taken(after.personalization, draft):
        raise Refusal(Reason.UNKNOWN_OPTION)
    events = [Answered(after.state.answers), *moves.set_scope(after, scope)]
    stored = [Answered(standing.personalization.answers), ScopeSet(standing.state.scope)]
    return [] if events == stored else events


def has_taken(form: Personalization, draft: Draft) -> bool:
    """Whether every answer of the draft has fitted."""
    taken = {question_id(step.question): set(step.answer.values) for step in form.steps}
    return all(taken.get(id_) == set(values) for id_, values in draft.items())


def filled_in(form: Personalization, draft: Draft) -> Personalization:
    flow = form.curriculum.flow
    questions = flow.questions if flow else [step.question for step in form.steps]
    drafted = (
        _answer(each, values, is_required=flow is not None)
        for each in questions
        if (values := draft.get(question_id(each))) is not None
    )
    # Of two answers to one question, the later counts.
    return personalization_of(form.curriculum, (*form.answers, *drafted))


def _answer(question: Question, values: Sequence[str], *, is_required: bool) -> Answer:
    is_ended = is_required and len(values) < question.maximum
    return Answer(question.group_id, question.landscape_id, tuple(values), is_ended)


def _distinct(standing: Standing, area_ids: list[str]) -> list[str]:
    first: dict[frozenset[str], str] = {}
    for id_ in area_ids:
        first.setdefault(standing.course.areas[id_], id_)
    return list(first.values())
