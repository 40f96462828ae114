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
    assumed: int
    """How many of the mastered goals are only assumed."""


def history_of(
    standing: Standing, mastered_at: Mapping[str, datetime], now: datetime, zone: tzinfo
) -> list[Day]:
    """A mastery without a time, or with one that has not come yet, counts as today's."""
    counted = standing.mastered & standing.course.atomic
    day_of = {id_: min(mastered_at.get(id_, now), now).astimezone(zone).date() for id_ in counted}
    gains = Counter(day_of.values())
    assumed = Counter(day_of[id_] for id_ in counted & standing.state.assumed)
    days = sorted(gains)
    totals = accumulate(gains[day] for day in days)
    return list(map(Day, days, totals, accumulate(assumed[day] for day in days)))
