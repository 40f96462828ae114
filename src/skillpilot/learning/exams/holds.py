"""What an exam that a class holds back means for a plan (rules 31 and 42)."""

from collections.abc import Iterable, Mapping, Set
from datetime import date, datetime, tzinfo

from skillpilot.learning.plans.reach import Reach


def opening_days(
    holds: Iterable[tuple[str, datetime]], zone: tzinfo, today: date
) -> dict[str, date]:
    """By exam. One that opens today is still among them: nobody could have sat it before."""
    days = sorted((until.astimezone(zone).date(), id_) for id_, until in holds)
    return {id_: day for day, id_ in days if day >= today}


def put_off(reach: Reach, mastered: Set[str], openings: Mapping[str, date]) -> dict[str, date]:
    """A deadline's held exams and the goals that wait for those, each with its first day."""
    found: dict[str, date] = {}
    for id_ in reach.way(mastered) if openings.keys() - mastered else ():
        waits_for = reach.prerequisites_of({id_}) if found else ()
        if days := list(filter(None, [openings.get(id_), *map(found.get, waits_for)])):
            found[id_] = max(days)
    return found
