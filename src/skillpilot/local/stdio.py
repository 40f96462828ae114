"""The tools over standard input and output, with the cockpit beside them.

A chat app starts this each time that it starts itself, and mostly only lists the tools. So the
coach and its database are loaded at the first call, and the cockpit at its first request.
"""

import select
import threading
import time
from contextlib import ExitStack, nullcontext, suppress
from typing import TYPE_CHECKING

import anyio
from mcp import MCPError
from mcp.server.stdio import stdio_server
from mcp_types import INTERNAL_ERROR

from skillpilot.config.errors import ConfigurationError
from skillpilot.local.preparation import Preparation
from skillpilot.surfaces.mcp.server import Context, tool_server
from skillpilot_generated.wire import Json

if TYPE_CHECKING:
    from skillpilot.local.calls import LocalCalls
    from skillpilot.surfaces.mcp.dispatch import Reply

_TAKEOVER_SECONDS = 0.25


class StdioCoach:
    def __init__(self, preparation: Preparation, language: str) -> None:
        self._preparation, self._language = preparation, language
        self._contract = preparation.deployment.document("mcp-local-v1")
        self._loading = threading.Lock()
        self._calls: LocalCalls | None = None

    def loaded(self) -> "LocalCalls":
        with self._loading:
            if self._calls is None:
                from skillpilot.local.calls import LocalCalls
                from skillpilot.local.tutor import LocalTutor

                tutor = LocalTutor(self._preparation)
                self._calls = LocalCalls(tutor, self._contract, self._language)
            return self._calls

    def serve(self) -> None:
        """Returns when the chat app closes the input. By then, a faulty database is reported."""
        threading.Thread(target=self._keep_cockpit, daemon=True).start()
        with self.loaded().tutor.reloading() if self._preparation.watched else nullcontext():
            anyio.run(self._answer)
        self.loaded().tutor.coach.database.close()

    async def _answer(self) -> None:
        server = tool_server(self._contract, self._call)
        async with stdio_server() as (requests, replies):
            await server.run(requests, replies, server.create_initialization_options())

    async def _call(self, context: Context, name: str, arguments: Json) -> "Reply":
        try:
            return await anyio.to_thread.run_sync(lambda: self.loaded().call(name, arguments))
        except ConfigurationError as error:
            raise MCPError(INTERNAL_ERROR, str(error)) from None

    def _keep_cockpit(self) -> None:
        while not (listeners := self._preparation.address.listeners()):
            time.sleep(_TAKEOVER_SECONDS)
        select.select(listeners, [], [])
        with ExitStack() as stack, suppress(ConfigurationError):  # The chat and `open` tell why.
            for each in listeners:
                stack.enter_context(each)
            tutor = self.loaded().tutor
            from skillpilot.local.cockpit import serve_cockpit

            serve_cockpit(tutor, listeners)
