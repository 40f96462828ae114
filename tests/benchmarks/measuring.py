"""A lean HTTP client, and what a server spends on its requests."""

import http.client
import json
import statistics
import time
from dataclasses import dataclass, field

import psutil

from tests.support.chat import TOOLS
from tests.support.server import MCP_HEADERS

_ENVELOPE_BYTES = 100


class Line:
    """One connection to one server on this machine."""

    def __init__(self, port, pid, token=None, action_key=None):
        self.process = psutil.Process(pid)
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
        self._headers = MCP_HEADERS | {
            "Content-Type": "application/json",
            "Authorization": f"Bearer {token}",
        }
        self._action_key = action_key
        self.last_size = 0

    def reconnect(self):
        self._connection.close()

    def tool(self, name, **arguments):
        call = {
            "jsonrpc": "2.0",
            "id": 1,
            "method": "tools/call",
            "params": {"name": TOOLS.get(name, name), "arguments": arguments},
        }
        result = self._send("POST", "/mcp", json.dumps(call).encode(), self._headers)["result"]
        assert not result["isError"], result["content"]
        return result["structuredContent"]

    def nothing(self, size):
        return self.tool("nothing", bytes=size - _ENVELOPE_BYTES)

    def visible_state(self, token):
        return self.get(f"/api/ai/de/sessions/{token}/visible/state", self._action_key)

    def get(self, path, bearer):
        return self._send("GET", path, None, {"Authorization": f"Bearer {bearer}"})

    def _send(self, method, path, body, headers):
        self._connection.request(method, path, body, headers)
        response = self._connection.getresponse()
        content = response.read()
        assert response.status == 200, content
        self.last_size = len(content)
        return json.loads(content)


@dataclass
class Sample:
    cpu_seconds: float = 0
    latencies: list = field(default_factory=list)

    def time(self, request, *arguments):
        started = time.perf_counter()
        request(*arguments)
        self.latencies.append(time.perf_counter() - started)

    @property
    def cpu_ms(self):
        return 1000 * self.cpu_seconds / len(self.latencies)

    def percentile_ms(self, rank):
        return 1000 * statistics.quantiles(self.latencies, n=100)[rank - 1]


@dataclass
class Comparison:
    """Alternates request by request, so that both servers meet the same noise."""

    ours: Sample = field(default_factory=Sample)
    yardstick: Sample = field(default_factory=Sample)

    def run(self, line, yardstick, request, items):
        for each in (line, yardstick):
            each.reconnect()
        before = _cpu_seconds(line), _cpu_seconds(yardstick)
        for item in items:
            self.ours.time(request, item)
            self.yardstick.time(yardstick.nothing, line.last_size)
        self.ours.cpu_seconds += _cpu_seconds(line) - before[0]
        self.yardstick.cpu_seconds += _cpu_seconds(yardstick) - before[1]

    @property
    def ratio(self):
        return self.ours.cpu_ms / self.yardstick.cpu_ms


def _cpu_seconds(line):
    times = line.process.cpu_times()
    return times.user + times.system
