"""Learning in which time zone a learner lives (rule 35)."""

from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from skillpilot.coach.runtime.visit import Visit
from skillpilot.learning import zones
from skillpilot.learning.refusal import Reason, Refusal
from skillpilot.learning.zones import day_of, start_of
from skillpilot.store import learners
from skillpilot.store.progress import days

_names = cache(available_timezones)


def zone_named(name: str) -> ZoneInfo:
    if name not in _names():
        raise Refusal(Reason.UNKNOWN_TIME_ZONE)
    return ZoneInfo(name)


def set_zone(visit: Visit, name: str) -> None:
    """It holds at once unless the learner has worked today. Then it holds from their next day."""
    stored, now = visit.learner.zone, visit.now
    if zones.name_of(stored) == name:
        return
    new = zone_named(name)
    transaction, both = visit.transaction(), (visit.zone, new)
    morning = min(start_of(day_of(now, each), each) for each in both)
    today = min(day_of(now, each) for each in both)
    if both[0] != both[1] and days.has_worked_since(transaction, visit.key, morning, today):
        name = zones.moved(stored, name, visit.server_zone, now)
    learners.set_zone(transaction, visit.key, name)
    visit.reload(visit.learner._replace(zone=name))


def follow_the_server(visit: Visit) -> None:
    """On a learner's own computer. The zone is stored, so that a journey repeats no day either."""
    name = str(visit.server_zone)
    if name == zones.name_of(visit.learner.zone) or name in _names():
        set_zone(visit, name)
    elif visit.learner.zone:
        learners.set_zone(visit.transaction(), visit.key, None)
        visit.forget()
