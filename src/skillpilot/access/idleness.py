"""Deletes the learners and classes that nobody has used for as long as the operator allows."""

import threading
from contextlib import suppress
from datetime import date, datetime, time

from sqlalchemy.exc import IntegrityError

from skillpilot.config.settings import Settings
from skillpilot.monitoring.logs import log
from skillpilot.store import idle, learners
from skillpilot.store.database import Database

_MAX_NOTED_AT_ONCE = 1000
_MAX_DELETED_A_ROUND = 50
"""This keeps a round short, since a shutdown waits for it."""


class Idleness:
    """Only a day on which the server noted who came counts as idle.

    So neither turning the setting on, nor an outage, nor a wrong clock deletes anyone early.
    """

    def __init__(self, settings: Settings, database: Database) -> None:
        self._days, self._zone = settings.delete_idle_after_days, settings.time_zone
        self.is_on = self._days is not None
        self._database = database
        self._came: set[int] = set()
        self._lock = threading.Lock()

    def note(self, learner_key: int) -> None:
        """Notes a visit in memory only, so that a read needs no write."""
        if self.is_on:
            with self._lock:
                self._came.add(learner_key)

    def run(self, now: datetime) -> None:
        """Runs one round. Several instances may run theirs at the same time."""
        with self._database.read() as connection:
            watched = idle.watched_days(connection)
        if self._days is None:
            if watched:  # Nobody is noted from now on, so a later count has to begin anew.
                with self._database.write(is_long=True) as transaction:
                    idle.forget_days(transaction)
            return
        today = now.astimezone(self._zone).date()
        if today not in watched:
            with suppress(IntegrityError), self._database.write() as transaction:
                idle.watch(transaction, today)
        self.save(now)
        whole_days = [day for day in watched if day < today]
        # The first day was watched only in part.
        if len(whole_days) > self._days:
            self._delete_idle(whole_days[-self._days])

    def save(self, now: datetime) -> None:
        """Stores who has come."""
        if not self.is_on:
            return
        with self._database.read() as connection:
            unnoted = idle.unnoted_learners(connection)
        with self._lock:
            self._came.update(unnoted)
        while some := self._take_some():
            try:
                with self._database.write() as transaction:
                    idle.note(transaction, some, now.astimezone(self._zone).date())
            except Exception:
                with self._lock:
                    self._came.update(some)
                raise

    def _take_some(self) -> list[int]:
        with self._lock:
            return [self._came.pop() for _ in range(min(len(self._came), _MAX_NOTED_AT_ONCE))]

    def _delete_idle(self, since: date) -> None:
        midnight = datetime.combine(since, time.min, self._zone)
        with self._database.read() as connection:
            learner_keys = idle.idle_learners(connection, since, _MAX_DELETED_A_ROUND)
            class_keys = idle.idle_classes(connection, midnight, _MAX_DELETED_A_ROUND)
        people = sum(self._delete_learner(key, since) for key in learner_keys)
        classes = sum(self._delete_class(key, midnight) for key in class_keys)
        if people or classes:
            log.info("idle_deleted", learners=people, classes=classes)

    def _delete_learner(self, key: int, since: date) -> bool:
        with self._database.write() as transaction:
            if key in self._came or not idle.lock_if_idle(transaction, key, since):
                return False
            learners.remove(transaction, key)
        return True

    def _delete_class(self, key: int, since: datetime) -> bool:
        with self._database.write() as transaction:
            return idle.remove_class_if_idle(transaction, key, since)
