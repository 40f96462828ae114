"""Requests and responses of many megabytes. They lie in nameless files, and take turns."""

import tempfile
import weakref
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import IO, Any, TypeVar

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from skillpilot.access.permits import UnknownLearner
from skillpilot.access.teachers import UnknownTeacher
from skillpilot.bounds.limits import MAX_BODY_BYTES
from skillpilot.coach.runtime.service import Coach, SwitchedOff
from skillpilot.serving.inputs import BodyTooLarge, chunks_of
from skillpilot.serving.problems import PRIVATE_HEADERS
from skillpilot.store.database import DatabaseUnavailable
from skillpilot_generated.wire import Route

T = TypeVar("T")

_LARGE_BYTES = 2 * 1024 * 1024
_CHUNK_BYTES = 256 * 1024
_TURNS: RunVar[CapacityLimiter] = RunVar("turns")


class Spool:
    """Bytes that move to disk when they outgrow an ordinary body."""

    def __init__(self, content: bytes = b"") -> None:
        self.file: IO[bytes] = tempfile.SpooledTemporaryFile(MAX_BODY_BYTES)  # noqa: SIM115
        self.size = 0
        self.close = weakref.finalize(self, self.file.close)
        self.write(content)

    def write(self, chunk: bytes | bytearray) -> None:
        self.size += self.file.write(chunk)

    def read(self) -> bytes:
        self.file.seek(0)
        return self.file.read()

    def __iter__(self) -> Iterator[bytes]:
        self.file.seek(0)
        with self.file:
            yield from iter(partial(self.file.read, _CHUNK_BYTES), b"")

    def as_response(self) -> Response:
        """A slow download then holds no memory."""
        headers = PRIVATE_HEADERS | {"Content-Length": str(self.size)}
        return StreamingResponse(self, 200, headers, "application/json")


async def body_limit(coach: Coach, route: Route[Any], identify: Callable[[], object]) -> int:
    """Only a known learner or teacher may make the server hold a large body."""
    if not route.max_body_bytes:
        return MAX_BODY_BYTES
    # Whatever fails here fails again in the call, which explains it.
    with suppress(UnknownLearner, UnknownTeacher, SwitchedOff, DatabaseUnavailable):
        await run_in_threadpool(identify)
        if route.queue != "uploads":
            return route.max_body_bytes
        files = coach.deployment.settings.material_mb_per_upload * 1024 * 1024
        return min(files * 4 // 3 + MAX_BODY_BYTES, route.max_body_bytes)  # They come in base64.
    return MAX_BODY_BYTES


async def spool_body(request: Request, limit: int) -> bytes | Spool | Exception:
    """Like `read_body`, it returns an error for the caller to raise."""
    spool, pending = Spool(), bytearray()
    try:
        async for chunk in chunks_of(request, limit):
            pending += chunk
            if len(pending) > _LARGE_BYTES:  # On a busy server each hop queues for a thread.
                await run_in_threadpool(spool.write, pending)
                pending.clear()
        await run_in_threadpool(spool.write, pending)
    except (BodyTooLarge, OSError) as error:
        spool.close()
        return error
    return spool if spool.size > MAX_BODY_BYTES else b"".join(spool)


def is_bulk(route: Route[Any], body: object) -> bool:
    """A small import waits for no large one. The size of an export or a deletion is not known."""
    return route.queue == "transfers" and (isinstance(body, Spool) or not route.max_body_bytes)


async def in_turn(work: Callable[[], T]) -> T:
    """Runs one job at a time in a process. Those that wait hold no thread or connection."""
    if _TURNS.get(None) is None:
        _TURNS.set(CapacityLimiter(1))
    return await to_thread.run_sync(work, limiter=_TURNS.get())
