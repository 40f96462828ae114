"""A server with a class in it, and the means to time a call."""

import http.client
import json
import time
from contextlib import contextmanager
from urllib.parse import quote, urlencode
from uuid import uuid4

import psutil

from skillpilot_generated.wire import document
from tests.benchmarks.features.school import School
from tests.support.chat import TOOLS
from tests.support.panel import KEY
from tests.support.server import MCP_HEADERS

_CONTRACTS = {
    "cockpit": "cockpit-v2",
    "classroom": "classroom-v1",
    "visible": "visible-session-en-v1",
    "start-code": "start-code-en-v1",
}
OPERATIONS = {
    f"{surface} {operation['operationId']}": (method.upper(), path)
    for surface, name in _CONTRACTS.items()
    for path, methods in document(name)["paths"].items()
    for method, operation in methods.items()
    if "operationId" in operation
}


def new_id():
    return str(uuid4())


def cpu_seconds(pid):
    """With that of its converters. Linux has a clock for each process, finer than psutil's."""
    ended = psutil.Process(pid).cpu_times()
    own = time.clock_gettime(time.CLOCK_PROCESS_CPUTIME_ID | (~pid << 3))
    return own + ended.children_user + ended.children_system


class Stage:
    def __init__(self, server, world, seconds):
        self.server, self.world, self.seconds = server, world, seconds
        self.start_seconds = cpu_seconds(server.process.pid)
        self.school = School(server, world)
        self.curriculum = self.school.curriculum

    @contextmanager
    def timing(self, label, pid=None):
        before = cpu_seconds(pid := pid or self.server.process.pid)
        yield
        self.seconds[label].append(cpu_seconds(pid) - before)

    def client(self, surface, bearer="", *, process=None, **known):
        """Calls operations by id. What follows a comma is for the table, and `!` times nothing."""

        def call(label, body=None, **parameters):
            method, path = OPERATIONS[f"{surface} {label.lstrip('!').split(',')[0]}"]
            query = urlencode({k: v for k, v in parameters.items() if f"{{{k}}}" not in path})
            address = path.format(**{k: quote(str(v)) for k, v in (known | parameters).items()})
            request = method, f"{address}?{query}", body, {"Authorization": f"Bearer {bearer}"}
            return self._send(surface, label, request, process)

        return call

    def cockpit(self, learner):
        return self.client("cockpit", learner, skillpilotId=learner)

    def pupil(self, kind="lesson"):
        """The cockpit of a new pupil, who is in the cache as after the page has loaded."""
        call = self.cockpit(self.school.learner(kind))
        call("!getDay")
        return call

    def chat(self, learner):
        """The tools by their short names, for a learner who is then in the cache."""
        launch = {"communicationLocale": "en", "providerEligibilityConfirmed": True}
        session = self.cockpit(learner)("!launchOpenai", launch)["learningSessionId"]

        def call(label, **arguments):
            short, comma, rest = label.lstrip("!").partition(",")
            name, mark = TOOLS.get(short, short), "!" * label.startswith("!")
            params = {"name": name, "arguments": {"learningSessionId": session} | arguments}
            result = self.rpc(f"{mark}{name}{comma}{rest}", "tools/call", params)
            return result.get("structuredContent") or result["_meta"][KEY]

        call("!context")
        return call

    def rpc(self, label, method, params):
        message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        request = "POST", "/mcp", message, MCP_HEADERS | self.server.mcp_headers()
        result = self._send("mcp", label, request)["result"]
        assert not result.get("isError"), (label, result["content"])
        return result

    def _send(self, surface, label, request, process=None):
        method, address, body, headers = request
        pid, port = process or (None, self.server.settings.port)
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=600)
        content = None if body is None else json.dumps(body).encode()
        with self.timing(f"{surface} {label}", pid):
            connection.request(
                method, address, content, headers | {"Content-Type": "application/json"}
            )
            reply = (response := connection.getresponse()).read()
        connection.close()
        if label.startswith("!"):
            del self.seconds[f"{surface} {label}"]
        assert response.status == 200, (label, reply)
        is_json = response.headers.get_content_type() == "application/json"
        return json.loads(reply) if is_json else reply
