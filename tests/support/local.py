"""`skillpilot mcp`, started and spoken to by the official client."""

import os
import sys
from contextlib import contextmanager
from pathlib import Path

import mcp
from anyio.from_thread import start_blocking_portal
from mcp.client.stdio import StdioServerParameters, stdio_client

import skillpilot
import skillpilot_generated
from tests.support.chat import Chat

# The client hands on hardly any of its environment, as real apps do.
ENVIRONMENT = {
    "PYTHONPATH": os.pathsep.join(
        str(Path(package.__file__).parents[1]) for package in (skillpilot, skillpilot_generated)
    )
}


@contextmanager
def local_chat(data_dir, *flags, mode="auto", cwd=None, command=None):
    """A chat that knows its `client`, and the `portal` through which to call that."""
    program, *arguments = command or (
        *(sys.executable, "-m", "skillpilot", "mcp", "--data-dir", data_dir),
        *flags,
    )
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
