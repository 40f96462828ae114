"""Progress over time, counted as it is counted today (rule 19)."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, datetime, tzinfo
from itertools import accumulate
from typing import NamedTuple

from skillpilot.learning.standing import Standing


class Day(NamedTuple):
    day: date
    mastered: int
    """By the end of the day."""


def history_of(
    standing: Standing, mastered_at: Mapping[str, datetime], now: datetime, zone: tzinfo
) -> list[Day]:
    """A mastery without a time, or with one that has not come yet, counts as today's."""
    counted = standing.mastered & standing.course.atomic
    gains = Counter(min(mastered_at.get(id_, now), now).astimezone(zone).date() for id_ in counted)
    days = sorted(gains)
    return list(map(Day, days, accumulate(gains[day] for day in days)))
