"""Where blocking work runs."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from starlette.concurrency import run_in_threadpool

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def run(work: Callable[[*Arguments], T], *arguments: *Arguments, inline: bool) -> T:
    """In a thread, unless the work waits for nothing: the hop costs more than a local read."""
    return work(*arguments) if inline else await run_in_threadpool(work, *arguments)
