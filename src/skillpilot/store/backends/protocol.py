"""What SQLite and PostgreSQL each do in their own way."""

from contextlib import AbstractContextManager
from typing import Protocol

from sqlalchemy import Connection, Engine

from skillpilot.store.backends.faults import StorageFault

PROBE_BYTES = 256 * 1024
"""This is more than a usual write needs, so the last scraps of a disk do not count as room."""


class Backend(Protocol):
    engine: Engine

    def sole_writer(self) -> AbstractContextManager[None]:
        """Surrounds each transaction with its commit, where writers must not overlap."""

    def begin(self, connection: Connection, *, is_long: bool) -> None: ...

    def purge(self, wait_seconds: float) -> bool:
        """Removes the copies of deleted rows. Returns False if it must be tried again."""

    def finish_purges(self, *, is_quiet: bool) -> None:
        """Does what would have kept writers waiting too long in `purge`."""

    def try_writing(self, *, has_failed: bool) -> None:
        """Raises the database's error unless it takes a write. Changes nothing."""

    def find_damage(self, *, has_failed: bool) -> StorageFault | None:
        """Reads all that is stored. It may also raise the database's error."""

    def shared_damage(self) -> StorageFault | None:
        """The damage that another process has met, where processes can tell each other."""

    def share_damage(self, fault: StorageFault | None) -> None: ...
