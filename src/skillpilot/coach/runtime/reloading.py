"""Puts an edited curriculum folder into service, between one request and the next."""

import ctypes
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from skillpilot.coach.runtime.edition import Edition
from skillpilot.coach.runtime.losses import describe
from skillpilot.coach.runtime.service import Coach
from skillpilot.curriculum.catalogue import Catalogue
from skillpilot.curriculum.diagnostics import Severity
from skillpilot.curriculum.watching import Loaded, WatchedFolder
from skillpilot.monitoring.logs import log, report_failure

_SHORTEST_PAUSE_SECONDS = 0.5
_LONGEST_PAUSE_SECONDS = 2
_PAUSE_PER_LOOK = 50
"""The pause is this many times as long as the check, so watching takes about 2% of a core."""
_NO_CURRICULUM = "The folder holds no curriculum any more, so all of the last ones stay in service."


@dataclass(frozen=True)
class Reloader:
    coach: Coach
    folder: WatchedFolder
    after_reload: Callable[[list[str]], object] = lambda _: None
    """It is called with a sentence for everything that is served in an older version."""

    @contextmanager
    def running(self) -> Iterator[None]:
        stop = threading.Event()
        threading.Thread(target=self._watch, args=[stop], name="reload", daemon=True).start()
        try:
            yield
        finally:
            stop.set()

    def _serve(self, loaded: Loaded) -> None:
        outdated = [
            f"{describe(finding)} The last good version of {name} stays in service."
            for name, finding in sorted(loaded.kept.items())
        ]
        if loaded.catalogue.curricula:
            self.coach.edition = Edition(loaded.catalogue, self.coach.deployment)
            log_loading("curricula_reloaded", loaded.catalogue, self.folder.path)
        else:
            outdated = [_NO_CURRICULUM]
        if outdated:
            log.warning("curricula_outdated", reasons=outdated)
        self.after_reload(outdated)

    def _look(self) -> bool:
        """Returns whether the folder had changed, even if loading it failed."""
        try:
            if loaded := self.folder.load_if_changed():
                self._serve(loaded)
        except Exception as error:
            report_failure(error, operation="reload")
            return True
        return loaded is not None

    def _watch(self, stop: threading.Event) -> None:
        pause, has_loaded = _SHORTEST_PAUSE_SECONDS, False
        while not stop.wait(pause):
            if has_loaded:  # By now the last requests have let go of the old edition.
                _give_back_memory()
            started = time.thread_time()
            has_loaded = self._look()
            pause = 0 if has_loaded else _PAUSE_PER_LOOK * (time.thread_time() - started)
            pause = min(max(pause, _SHORTEST_PAUSE_SECONDS), _LONGEST_PAUSE_SECONDS)


def _give_back_memory() -> None:
    """Returns freed memory to the system, which glibc would keep.

    Other C libraries lack the call.
    """
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def log_loading(event: str, catalogue: Catalogue, folder: object) -> None:
    errors = sum(each.fault.severity is Severity.ERROR for each in catalogue.findings)
    (log.warning if errors else log.info)(
        event,
        curricula=len(catalogue.curricula),
        errors=errors,
        warnings=len(catalogue.findings) - errors,
        details=f"skillpilot curriculum check {folder}",
    )
