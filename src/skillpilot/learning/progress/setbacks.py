"""What has gone wrong and is not mended yet, with the coach's notes (rules 27, 29 and 36)."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from skillpilot.learning.events import (
    Assumed,
    Attempted,
    Checked,
    Event,
    Mastered,
    MissesForgotten,
    Noted,
)
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.standing import Standing
from skillpilot.learning.state import Attempt, Purpose
from skillpilot.learning.typed_text import as_one_line


class Setback(NamedTuple):
    goal_id: str
    day: date
    is_review: bool
    """Whether the goal is still mastered, and only its review was missed."""
    note: str | None


def setbacks(standing: Standing) -> dict[str, Setback]:
    """By goal id, the latest first. A goal with a note is always one, even while it is hidden."""
    last: dict[str, Attempt] = {}
    notes = standing.state.notes
    for each in reversed(standing.state.attempts):
        if each.goal_id in notes or not (each.purpose is Purpose.PLACEMENT or each.is_exam):
            last.setdefault(each.goal_id, each)
    days = {id_: each.day for id_, each in last.items() if id_ in notes or _is_open(standing, each)}
    days |= dict.fromkeys(sorted(notes.keys() - days.keys()), standing.today)
    return {i: Setback(i, day, i in standing.mastered, notes.get(i)) for i, day in days.items()}


def take_note(standing: Standing, goal_id: str, text: str, *, passed: bool) -> list[Event]:
    """Replaces the goal's note. Without any words, the earlier one stays."""
    line = as_one_line(text)
    if line and passed:
        raise Refusal(Reason.NOTE_NEEDS_NOT_YET)
    return [Noted(goal_id, line)] if line and line != standing.state.notes.get(goal_id) else []


def delete_note(standing: Standing, goal_id: str) -> list[Event]:
    return [Noted(goal_id, None)] if goal_id in standing.state.notes else []


def settled_notes(standing: Standing, events: Sequence[Event]) -> list[Event]:
    """A note and the typed answers go when their goal is mastered, or passes a review."""
    ids: set[str] = set()
    for event in events:
        match event:
            case Mastered(id_) | Checked(id_) | Attempted(Attempt(id_, _, Purpose.REVIEW, True)):
                ids.add(id_)
            case Assumed(assumed):
                ids.update(assumed)
    notes = [Noted(id_, None) for id_ in sorted(ids.intersection(standing.state.notes))]
    missed = tuple(sorted(ids.intersection(standing.state.missed_at)))
    return [*notes, *([MissesForgotten(missed)] if missed else [])]


def _is_open(standing: Standing, miss: Attempt) -> bool:
    """Any mastery mends a lesson or a check, and a missed review if it came after that."""
    id_, state = miss.goal_id, standing.state
    if miss.passed or id_ not in standing.course.atomic:
        return False
    if id_ not in standing.mastered:
        return True
    shown_at = state.shown_at.get(id_)
    is_shown_anew = shown_at is not None and standing.day_of(shown_at) > miss.day
    return miss.purpose is Purpose.REVIEW and id_ not in state.assumed and not is_shown_anew
