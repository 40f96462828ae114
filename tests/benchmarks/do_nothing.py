"""The yardstick: a tool on the SDK's low-level server that only returns as many bytes as asked."""

import sys
from contextlib import asynccontextmanager

import mcp_types as types
import uvicorn
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPASGIApp, StreamableHTTPSessionManager
from starlette.applications import Starlette
from starlette.routing import Route


async def call_tool(context, params):
    return types.CallToolResult(
        content=[], structured_content={"x": "x" * params.arguments["bytes"]}
    )


manager = StreamableHTTPSessionManager(
    Server("do-nothing", on_call_tool=call_tool), stateless=True, json_response=True
)


@asynccontextmanager
async def lifespan(app):
    async with manager.run():
        yield


if __name__ == "__main__":
    app = Starlette(routes=[Route("/mcp", StreamableHTTPASGIApp(manager))], lifespan=lifespan)
    uvicorn.run(app, port=int(sys.argv[1]), access_log=False, log_level="warning")
