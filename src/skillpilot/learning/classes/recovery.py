"""The least history that gives a teacher the same record of a pupil again (rule 34)."""

from collections.abc import Iterator
from datetime import date

from skillpilot.learning.classes.records import CardMark, ExamResult, PupilRecord
from skillpilot.learning.state import Attempt, Purpose


def mastery_days(record: PupilRecord) -> dict[str, date]:
    """A teacher sees only the last day of learning. One goal gets it, and the rest the first."""
    last = record.last_active_on or record.joined_on
    days = dict.fromkeys(record.mastered, min(record.joined_on, last))
    if earned := record.mastered - record.imported:
        days[max(earned)] = last
    return days


def attempts_of(record: PupilRecord) -> Iterator[tuple[Attempt, bool]]:
    """Oldest first, each with whether it was imported."""
    exams = [(_attempt(each), each.imported) for each in record.exams]
    others = [(each, False) for each in (*_misses(record), *_placements(record))]
    yield from sorted([*exams, *others], key=lambda each: each[0].day)


def _attempt(result: ExamResult) -> Attempt:
    facts = {name: value for name, value in result._asdict().items() if name != "imported"}
    return Attempt(purpose=Purpose.LEARN, **facts)


def _misses(record: PupilRecord) -> Iterator[Attempt]:
    """Those in exams and on cards are told by these."""
    in_exams = {(e.goal_id, e.day) for e in record.exams if not (e.passed or e.imported)}
    for id_, days in sorted(record.open_misses().items()):
        if CardMark.BEGUN not in record.cards.get(id_, {}).values():
            own = (day for day in days if (id_, day) not in in_exams)
            yield from (Attempt(id_, day, Purpose.LEARN, passed=False) for day in own)


def _placements(record: PupilRecord) -> Iterator[Attempt]:
    for id_, (day, passed) in sorted(record.checks.items()):
        yield Attempt(id_, day, Purpose.PLACEMENT, passed)
    for day, topic_id, _ in record.placements:
        yield Attempt(topic_id, day, Purpose.PLACEMENT, passed=True)
