"""A PostgreSQL connection that gives up on a server that has stopped answering.

A frozen server keeps its sockets open, so neither its own timeouts nor TCP's would end the wait.
"""

import time
from collections.abc import Generator
from typing import Any

import psycopg

SILENCE_SECONDS = 8


class WatchfulConnection(psycopg.Connection[Any]):
    is_patient = False

    def wait(self, gen: Generator[Any, Any, Any], *arguments: Any, **options: Any) -> Any:
        return super().wait(gen if self.is_patient else self._watched(gen), *arguments, **options)

    def _watched(self, exchange: Generator[Any, Any, Any]) -> Generator[Any, Any, Any]:
        heard_at = time.monotonic()
        try:
            wanted = next(exchange)
            while True:
                if ready := (yield wanted):
                    heard_at = time.monotonic()
                elif time.monotonic() - heard_at > SILENCE_SECONDS:
                    self.pgconn.finish()
                    raise psycopg.OperationalError("The server has stopped answering.")
                wanted = exchange.send(ready)
        except StopIteration as end:
            return end.value
