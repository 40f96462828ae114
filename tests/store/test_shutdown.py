"""No client and no lock can keep a server from stopping."""

import json
import signal
import socket
import sqlite3
from contextlib import ExitStack, closing

import psutil
import pytest

from tests.support.faults import eventually
from tests.support.server import Process

pytestmark = pytest.mark.usefixtures("only_sqlite")
PROMISED_SECONDS = 10


def request(method, path, body=b"", headers=None, length=None):
    headers = {
        "Host": "127.0.0.1",
        "Content-Type": "application/json",
        "Content-Length": length or len(body),
    } | (headers or {})
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    return "\r\n".join([*lines, "", ""]).encode() + body


@pytest.fixture
def send():
    """Sends bytes on a connection of their own, which stays open and reads nothing."""

    def send(server, content):
        client = stack.enter_context(socket.socket())
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        client.connect(("127.0.0.1", server.settings.port))
        client.sendall(content)
        return client

    with ExitStack() as stack:
        yield send


def mcp_headers(server):
    return server.mcp_headers() | {"Host": f"127.0.0.1:{server.settings.port}"}


def stop(server, number=signal.SIGTERM):
    server.http.get("/health/live")  # By its answer, what was sent before has arrived.
    workers = psutil.Process(server.process.pid).children()
    workers = [each for each in workers if "spawn_main" in " ".join(each.cmdline())]
    server.process.send_signal(number)
    server.process.wait(PROMISED_SECONDS)
    assert not [each for each in workers if each.is_running()]


@pytest.mark.parametrize(
    ("workers", "number"), [(1, signal.SIGTERM), (2, signal.SIGTERM), (1, signal.SIGINT)]
)
def test_clients_that_never_finish(storage, send, workers, number):
    with Process(workers, **storage) as server:
        stalls = [
            b"",
            request("GET", "/health/live"),  # It is answered, and stays open.
            request("GET", "/health/live")[:30],
            request("POST", "/api/ui/learners", b"{", length=100),
            request("POST", "/mcp", b"{", mcp_headers(server), length=100),
            request("POST", server.oauth_path("token"), b"a", length=100),
            request("GET", "/docs/mcp-openai-v1.json") * 200,  # Far more than a socket holds.
        ]
        for content in stalls * workers:
            send(server, content)
        stop(server, number)
        assert server.log.count("Application shutdown complete") == workers
        assert "timeout graceful shutdown exceeded" in server.log


def test_a_request_that_is_under_way_is_still_answered(storage, send):
    with Process(**storage) as server:
        client = send(server, request("POST", "/api/ui/learners", b"{", length=2))
        server.http.get("/health/live")
        server.process.terminate()
        eventually(lambda: "Waiting for connections" in server.log)
        client.sendall(b"}")
        assert client.recv(100).startswith(b"HTTP/1.1 200")
        server.process.wait(PROMISED_SECONDS)


def test_writes_that_wait_for_the_database(storage, send):
    with Process(**storage) as server:
        arguments = {"learningSessionId": server.chat().session, "curriculumId": "demo"}
        params = {"name": "set_skillpilot_curriculum", "arguments": arguments}
        call = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
        headers = mcp_headers(server)
        with closing(sqlite3.connect(storage["data_dir"] / "skillpilot.db")) as rival:
            rival.execute("BEGIN IMMEDIATE")
            for _ in range(3):
                send(server, request("POST", "/mcp", call.encode(), headers))
            stop(server, signal.SIGINT)
        assert "shutdown_forced" in server.log
