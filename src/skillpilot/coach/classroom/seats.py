"""What a teacher can do about one pupil's seat: its nickname, and a lost key (rule 34)."""

from datetime import UTC, datetime, timedelta
from itertools import count
from typing import NamedTuple

from skillpilot.access.join_codes import recovery_code
from skillpilot.coach.classroom.visit import TeacherVisit
from skillpilot.coach.runtime.declined import Declined, Why
from skillpilot.learning.typed_text import likeness
from skillpilot.store.classes.classes import Classes, Pupil, StoredClass

CODE_LIFETIME = timedelta(days=7)


class IssuedCode(NamedTuple):
    code: str
    link: str
    ends_at: datetime


def reset_nickname(visit: TeacherVisit, class_id: str, pupil_id: str) -> None:
    classes, class_, pupil = _locked_seat(visit, class_id, pupil_id)
    if not pupil.needs_nickname:
        taken = {likeness(each.nickname) for each in classes.pupils(class_)}
        neutral = (visit.wording("classroom", "neutral_nickname", number=n) for n in count(1))
        free = next(each for each in neutral if likeness(each) not in taken)
        classes.reset_nickname(class_, pupil_id, free)


def issue_code(visit: TeacherVisit, class_id: str, pupil_id: str) -> IssuedCode:
    """The code is derived from its end, so it can be shown again although only a hash is kept."""
    classes, class_, pupil = _locked_seat(visit, class_id, pupil_id)
    ends_at = (code_ends_at(visit, pupil) or visit.now + CODE_LIFETIME).astimezone(UTC)
    signer = visit.coach.signer
    code = recovery_code(signer.derive("recovery code", f"{pupil_id} {ends_at.isoformat()}"))
    classes.set_recovery_code(class_, pupil_id, signer.hash(code), ends_at)
    return IssuedCode(code, f"{visit.coach.deployment.base_url}/#recover={code}", ends_at)


def withdraw_code(visit: TeacherVisit, class_id: str, pupil_id: str) -> None:
    classes, class_, pupil = _locked_seat(visit, class_id, pupil_id)
    if pupil.recovery_ends_at:
        classes.set_recovery_code(class_, pupil_id, None, None)


def code_ends_at(visit: TeacherVisit, pupil: Pupil) -> datetime | None:
    """None unless a code is valid."""
    ends_at = pupil.recovery_ends_at
    return ends_at if ends_at and ends_at > visit.now else None


def _locked_seat(
    visit: TeacherVisit, class_id: str, pupil_id: str
) -> tuple[Classes, StoredClass, Pupil]:
    classes, class_ = visit.locked_class(class_id)
    for each in classes.pupils(class_):
        if each.pupil_id == pupil_id:
            return classes, class_, each
    raise Declined(Why.UNKNOWN_PUPIL)
