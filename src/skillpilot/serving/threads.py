"""Where blocking work runs."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
# Handing work to the framework's own pool costs nearly twice as much.
_THREADS = ThreadPoolExecutor(max_workers=40, thread_name_prefix="call")


async def run(work: Callable[[*Arguments], T], *arguments: *Arguments, inline: bool) -> T:
    """Runs the work in a thread, or inline, since the handover costs more than a local read."""
    if inline:
        return work(*arguments)
    return await asyncio.get_running_loop().run_in_executor(_THREADS, work, *arguments)
