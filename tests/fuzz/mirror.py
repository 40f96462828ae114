"""`skillpilot mcp`, whose one learner is made a copy of whichever learner is being fuzzed."""

import json
import subprocess
from contextlib import contextmanager

import httpx2

from skillpilot.local.address import CockpitAddress
from skillpilot.local.folder import DataFolder
from tests.support.cockpit import Cockpit
from tests.support.local import forked_coach

_HELLO = {
    "protocolVersion": "2025-11-25",
    "capabilities": {},
    "clientInfo": {"name": "fuzzer", "version": "1"},
}


class Mirror:
    """Spoken to without a client library, which would refuse to send most of the input."""

    def __init__(self, process, folder):
        self._process = process
        self._copied = None
        self.request("initialize", _HELLO)
        self._write({"method": "notifications/initialized"})
        self._address = CockpitAddress(folder, None)
        self.http = httpx2.Client(base_url=self._address.url, timeout=60)
        self.cockpit = self._log_in()

    def become(self, learner):
        if learner is not self._copied:
            self.cockpit.call("DELETE")
            self._log_in().call("POST", "import", learner.get("export/v3"))
            self._copied = learner
            # A new chat begins so. Until then the coach stays in the last learner's curriculum.
            self.request("tools/call", {"name": "get_skillpilot_context", "arguments": {}})

    def request(self, method, params):
        self._write({"id": 1, "method": method, "params": params})
        return json.loads(self._process.stdout.readline())

    def _write(self, message):
        print(json.dumps({"jsonrpc": "2.0", **message}), file=self._process.stdin, flush=True)

    def _log_in(self):
        ticket = self._address.tickets.issue("").link.partition("#login=")[2]
        login = self.http.post("/api/ui/owner/login", json={"ticket": ticket})
        return Cockpit(self, login.raise_for_status().json()["skillpilotId"])


@contextmanager
def mirror(data_dir):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        forked_coach(data_dir, "--lang", "en") as command,
        subprocess.Popen(command, encoding="utf-8", **pipes) as process,
    ):
        running = Mirror(process, DataFolder(data_dir))
        yield running
        running.http.close()
