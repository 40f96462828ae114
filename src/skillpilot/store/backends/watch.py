"""Knows whether the storage is sound, and notices when it is sound again.

An instance that is not ready gets no traffic, so no request could show that a fault is over.
"""

import threading
import time
from collections.abc import Callable

from sqlalchemy import exc

from skillpilot.monitoring.logs import log
from skillpilot.store.backends.faults import StorageFault, Trouble, fault_of
from skillpilot.store.backends.protocol import Backend

_PROBE_SECONDS = 1
"""Anyone may ask for readiness, so asking more often causes no more work."""


class StorageWatch:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._damage: StorageFault | None = None
        self._write_fault: StorageFault | None = None
        self._logged: StorageFault | None = None
        self._probing = threading.Lock()
        self._next_probe = 0.0

    def note(self, fault: StorageFault) -> None:
        if fault.trouble is Trouble.DAMAGED:
            self._damage = fault
            self._backend.share_damage(fault)
        else:
            self._write_fault = fault

    def current_fault(self) -> StorageFault | None:
        """Does not wait for another caller's probe, nor long for a writer."""
        if time.monotonic() >= self._next_probe and self._probing.acquire(blocking=False):
            try:
                self._probe()
            finally:
                self._next_probe = time.monotonic() + _PROBE_SECONDS
                self._probing.release()
        return self._logged_fault()

    def search_for_damage(self) -> None:
        """Finds a damaged page before a learner does. It may take as long as a backup."""
        self._attempt(self._check_pages)
        self._logged_fault()

    def _probe(self) -> None:
        self._damage = self._damage or self._backend.shared_damage()
        if self._damage:
            self._attempt(self._check_pages)
        if not self._damage:
            self._attempt(self._check_writing)

    def _check_pages(self) -> None:
        if fault := self._backend.find_damage(has_failed=bool(self._damage)):
            self.note(fault)
        elif self._damage:
            self._backend.engine.dispose()  # Its connections may have cached the damaged page.
            self._backend.share_damage(None)
            self._damage = None

    def _check_writing(self) -> None:
        self._backend.try_writing(has_failed=bool(self._write_fault))
        self._write_fault = None

    def _attempt(self, check: Callable[[], None]) -> None:
        """Notes a storage fault. Other errors, such as a busy database, leave the verdict alone."""
        try:
            check()
        except (exc.DBAPIError, exc.TimeoutError) as error:
            if fault := fault_of(error):
                self.note(fault)

    def _logged_fault(self) -> StorageFault | None:
        fault, before = self._damage or self._write_fault, self._logged
        self._logged = fault
        if fault and fault != before:
            log.error("storage_failed", database_error=fault.name, cause=fault.trouble.value)
        elif before and not fault:
            log.info("storage_recovered", database_error=before.name)
        return fault
