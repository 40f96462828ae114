"""`skillpilot mcp`, started and spoken to by the official client."""

import os
import sys
from contextlib import contextmanager, nullcontext
from pathlib import Path

import mcp
from anyio.from_thread import start_blocking_portal
from mcp.client.stdio import StdioServerParameters, get_default_environment, stdio_client

import skillpilot
import skillpilot_generated
from tests.support.chat import Chat
from tests.support.forked import relayed

# The client hands on hardly any of its environment, as real apps do.
ENVIRONMENT = {
    "PYTHONPATH": os.pathsep.join(
        str(Path(package.__file__).parents[1]) for package in (skillpilot, skillpilot_generated)
    )
}


def forked_coach(data_dir, *flags):
    environment = get_default_environment() | ENVIRONMENT
    return relayed("mcp", "--data-dir", data_dir, *flags, env=environment)


@contextmanager
def local_chat(data_dir, *flags, mode="auto", cwd=None, command=None):
    """A chat that knows its `client`, and the `portal` through which to call that.

    The coach is forked, unless a `command` starts it.
    """
    with (
        nullcontext(command) if command else forked_coach(data_dir, *flags) as started_by,
        _chat_with(*started_by, mode=mode, cwd=cwd) as chat,
    ):
        yield chat


@contextmanager
def _chat_with(program, *arguments, mode, cwd):
    server = StdioServerParameters(
        command=program, args=list(map(str, arguments)), env=ENVIRONMENT, cwd=cwd
    )
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(
            mcp.Client(stdio_client(server, errlog=sys.__stderr__), mode=mode)
        ) as client,
    ):

        def send(tool, arguments):
            result = portal.call(client.call_tool, tool, arguments)
            return result.model_dump(by_alias=True, exclude_none=True)

        chat = Chat(send, None)
        chat.client, chat.portal = client, portal
        yield chat
