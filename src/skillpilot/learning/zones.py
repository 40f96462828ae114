"""A learner's days, the time zone in which they begin, and moving to another (rule 35)."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)


def day_of(moment: datetime, zone: tzinfo) -> date:
    return moment.astimezone(zone).date()


def start_of(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time(), zone).astimezone(UTC)


@dataclass(frozen=True)
class _Change(tzinfo):
    """The old zone until `first_day` begins in the new one.

    The day before that grows or shrinks. So no date comes twice, and what was done on a day never
    slips into another, which would give that day's cards and reviews a second time.
    """

    old: tzinfo
    new: tzinfo
    first_day: date

    def fromutc(self, moment: datetime, /) -> datetime:
        local = self.new.fromutc(moment.replace(tzinfo=self.new))
        if local.date() >= self.first_day:
            return local
        eve = datetime.combine(self.first_day - DAY, time.max, self.old)
        return min(self.old.fromutc(moment.replace(tzinfo=self.old)), eve)

    def utcoffset(self, local: datetime | None, /) -> timedelta | None:
        return self._at(local).utcoffset(local)

    def dst(self, local: datetime | None, /) -> timedelta | None:
        return self._at(local).dst(local)

    def tzname(self, local: datetime | None, /) -> str | None:
        return self._at(local).tzname(local)

    def _at(self, local: datetime | None) -> tzinfo:
        return self.old if local and local.date() < self.first_day else self.new


def zone_of(stored: str | None, server: tzinfo, now: datetime) -> tzinfo:
    """What is stored is a zone's name, and after a move also its first day and the old name."""
    if stored is None:
        return server
    name, *move = stored.split(" ")
    if not move or now.astimezone(ZoneInfo(name)).date() >= date.fromisoformat(move[0]):
        return ZoneInfo(name)
    return _Change(
        ZoneInfo(move[1]) if move[1] else server, ZoneInfo(name), date.fromisoformat(move[0])
    )


def name_of(stored: str | None) -> str | None:
    return stored and stored.split(" ")[0]


def moved(stored: str | None, name: str, server: tzinfo, now: datetime) -> str:
    """What to store for a learner who has already worked today, in the old zone or the new."""
    current = zone_of(stored, server, now)
    today = max(now.astimezone(current).date(), now.astimezone(ZoneInfo(name)).date())
    old = (stored or "").split(" ")[-1 if isinstance(current, _Change) else 0]
    return f"{name} {today + DAY} {old}"
