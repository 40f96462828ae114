"""The tools over standard input and output, with the cockpit beside them."""

import select
import threading
import time
from contextlib import closing

import anyio
from mcp.server.stdio import stdio_server

from skillpilot.access.permits import Permit
from skillpilot.coach.texts.wording import wording_for
from skillpilot.local.tutor import LocalTutor
from skillpilot.serving.problems import problem_of
from skillpilot.surfaces.mcp.dispatch import Admission, Dispatcher, Offering, Reply
from skillpilot.surfaces.mcp.failures import failure
from skillpilot.surfaces.mcp.server import Context, tool_server
from skillpilot_generated.wire import Json

_TAKEOVER_SECONDS = 0.25
_CONTEXT_TOOL = "get_skillpilot_context"


def serve_stdio(tutor: LocalTutor, language: str) -> None:
    """Returns when the chat app closes the input."""
    contract = tutor.coach.deployment.document("mcp-local-v1")
    dispatcher = Dispatcher(tutor.coach, Offering("mcp-local", contract))

    reported: str | None = None

    def call(name: str, arguments: Json) -> Reply:
        """Without a session, a chat is in the curriculum that it was last told of (rule 13)."""
        nonlocal reported
        try:
            caller, learner = tutor.learner()
        except Exception as error:
            wording = wording_for(language)
            return Reply(failure(problem_of(error, wording, name), wording, tutor.address.url))
        permit = Permit(caller._replace(language=language), learner)
        admission = Admission(permit if name == _CONTEXT_TOOL else permit.naming(reported))
        reply = dispatcher.call(name, arguments, admission)
        reported = reply.curriculum_id or reported
        return reply

    async def in_thread(context: Context, name: str, arguments: Json) -> Reply:
        return await anyio.to_thread.run_sync(call, name, arguments)

    async def run() -> None:
        server = tool_server(contract, in_thread)
        async with stdio_server() as (requests, replies):
            await server.run(requests, replies, server.create_initialization_options())

    threading.Thread(target=_keep_cockpit, args=[tutor], daemon=True).start()
    with closing(tutor.coach.database):
        anyio.run(run)


def _keep_cockpit(tutor: LocalTutor) -> None:
    while (listener := tutor.address.listener()) is None:
        time.sleep(_TAKEOVER_SECONDS)
    # Most chats never open the cockpit, so its modules are loaded only at its first request.
    select.select([listener], [], [])
    from skillpilot.local.cockpit import serve_cockpit

    serve_cockpit(tutor, listener)
