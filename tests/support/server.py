"""Servers under test: the app in this process, or `skillpilot serve` in a process of its own."""

import itertools
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import cached_property
from threading import Thread
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import httpx2
import psutil
import uvicorn
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from starlette.testclient import TestClient

from skillpilot import Settings, create_app
from skillpilot.config.deployment import deployment_of
from tests.support.chat import Chat
from tests.support.contracts import check_response
from tests.support.forked import Forked

CALLBACK = "https://app.example/callback"
VERIFIER = "v" * 50
MCP_HEADERS = {
    "Accept": "application/json, text/event-stream",
    "MCP-Protocol-Version": "2025-11-25",
}


class Server:
    """Plays the browser and the host. Every API response is held against its contract."""

    def __init__(self, settings, http):
        self.settings = settings
        self.deployment = deployment_of(settings)
        self.url = self.deployment.base_url
        self.http = http
        self.http.event_hooks["response"] += [check_response, self._note_what_is_issued]
        self.issued = set()
        self._tokens = {}
        self._ids = itertools.count(1)

    def _note_what_is_issued(self, response):
        response.read()
        self.issued.update(re.findall(r'"(?:skillpilotId|teacherKey)":"([^"]+)"', response.text))

    def host(self, provider="openai"):
        return self.deployment.hosts[provider]

    def new_learner(self):
        return self.http.post("/api/ui/learners").json()["skillpilotId"]

    def launch(self, learner, language="en", provider="openai", **fields):
        body = {"communicationLocale": language, "providerEligibilityConfirmed": True, **fields}
        if provider == "open":
            bearer = {"Authorization": f"Bearer {learner}"}
            return self.http.post("/api/ui/me/open/v1/launch", json=body, headers=bearer)
        return self.http.post(f"/api/ui/learners/{learner}/{provider}/v1/launch", json=body)

    def chat(self, learner=None, language="en", provider="openai", token=None, **fields):
        """A new chat, for a new learner unless one is given. It knows its `learner`."""
        learner = learner or self.new_learner()
        launched = self.launch(learner, language, provider, **fields).raise_for_status().json()
        chat = self.resume(launched["learningSessionId"], provider, token)
        chat.learner = learner
        return chat

    def resume(self, session, provider="openai", token=None):
        def send(tool, arguments):
            params = {"name": tool, "arguments": arguments}
            return (
                self.rpc("tools/call", params, provider, token).raise_for_status().json()["result"]
            )

        return Chat(send, session)

    def rpc(self, method, params=None, provider="openai", token=None, headers=None):
        body = {"jsonrpc": "2.0", "id": next(self._ids), "method": method, "params": params or {}}
        headers = self.mcp_headers(provider, token) | (headers or {})
        return self.http.post(self.host(provider).profile.mcp_path, json=body, headers=headers)

    def mcp_headers(self, provider="openai", token=None):
        if token is None and provider not in self._tokens:
            self._tokens[provider] = self.sign_in(provider)["access_token"]
        return MCP_HEADERS | {"Authorization": f"Bearer {token or self._tokens[provider]}"}

    def forget_tokens(self):
        """After a test has moved the clock past their hour."""
        self._tokens.clear()

    def oauth_path(self, endpoint, provider="openai"):
        return f"{self.host(provider).profile.issuer_path}/oauth2/{endpoint}"

    def register(self, **changes):
        metadata = {
            "client_name": "Some chat app",
            "redirect_uris": [CALLBACK],
            "token_endpoint_auth_method": "client_secret_basic",
        }
        return self.http.post(
            self.oauth_path("register", "open"), json=_without_none(metadata | changes)
        )

    def client(self, provider="openai"):
        """The configured client, or one that has registered at the open endpoint."""
        return self._registered if provider == "open" else self.host(provider)

    @cached_property
    def _registered(self):
        return SimpleNamespace(**self.register().raise_for_status().json())

    def authorization_request(self, provider="openai", **changes):
        host, client = self.host(provider), self.client(provider)
        request = {
            "response_type": "code",
            "client_id": client.client_id,
            "redirect_uri": client.redirect_uris[0],
            "scope": f"{host.read_scope} {host.write_scope}",
            "state": "the state",
            "resource": host.mcp_url,
            "code_challenge": create_s256_code_challenge(VERIFIER),
            "code_challenge_method": "S256",
        }
        return _without_none(request | changes)

    def authorize(self, provider="openai", **changes):
        """Approves the consent form, and returns what the callback is given."""
        request = self.authorization_request(provider, **changes)
        response = self.http.post(self.oauth_path("authorize", provider), data=request)
        assert response.status_code == 303, response.text
        return dict(parse_qsl(urlsplit(response.headers["location"]).query))

    def as_client(self, endpoint, provider="openai", **form):
        client = self.client(provider)
        auth = form.pop("auth", (client.client_id, client.client_secret))
        return self.http.post(
            self.oauth_path(endpoint, provider), data=_without_none(form), auth=auth
        )

    def exchange(self, code, provider="openai", **changes):
        host = self.host(provider)
        form = {
            "grant_type": "authorization_code",
            "code": code,
            "redirect_uri": self.client(provider).redirect_uris[0],
            "code_verifier": VERIFIER,
            "resource": host.mcp_url,
        }
        return self.as_client("token", provider, **form | changes)

    def refresh(self, refresh_token, provider="openai", **more):
        return self.as_client(
            "token", provider, grant_type="refresh_token", refresh_token=refresh_token, **more
        )

    def sign_in(self, provider="openai", **changes):
        code = self.authorize(provider, **changes)["code"]
        return self.exchange(code, provider).raise_for_status().json()


@contextmanager
def in_process(**values):
    settings = Settings(_env_file=None, **values)
    url = deployment_of(settings).base_url
    with TestClient(create_app(settings), base_url=url, follow_redirects=False) as http:
        yield Server(settings, http)


@contextmanager
def in_a_thread(**values):
    """On a real port, and still within reach of a test's stand-ins."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        settings = Settings(_env_file=None, port=listener.getsockname()[1], **values)
        server = uvicorn.Server(uvicorn.Config(create_app(settings), log_config=None, ws="none"))
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with httpx2.Client(base_url=deployment_of(settings).base_url, timeout=60) as http:
                yield Server(settings, http)
        finally:
            server.should_exit = True
            thread.join()


class Process(Server):
    """`skillpilot serve`. It can be killed and started again.

    A launcher is a command that prepares something, and then becomes the server. Without one, a
    single worker is forked, and first calls `prepare`.
    """

    # The tests switch this on. The benchmark measures real starts, which import everything.
    may_fork = False

    def __init__(self, workers=1, launcher=(), prepare=None, **values):
        values.setdefault("port", free_port())
        settings = Settings(_env_file=None, **values)
        self.address = f"http://127.0.0.1:{settings.port}"
        # A connection for each request, so that requests spread over the workers.
        limits = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
        super().__init__(settings, httpx2.Client(base_url=self.address, timeout=60, limits=limits))
        self._workers = workers
        self._command = [*launcher, sys.executable, "-m", "skillpilot"]
        self._forks = self.may_fork and not launcher and workers == 1
        self._prepare = prepare
        self._starts = 0
        self._environment = {
            f"SKILLPILOT_{k.upper()}": str(v) for k, v in _without_none(values).items()
        }
        settings.data_dir.mkdir(parents=True, exist_ok=True)
        self._log_file = settings.data_dir / f"server-{settings.port}.log"

    @property
    def log(self):
        return self._log_file.read_text(encoding="utf-8")

    def spawn(self):
        self._starts += 1
        arguments, file = ["serve", f"--workers={self._workers}"], self._log_file
        place = {"env": os.environ | self._environment, "cwd": self.settings.data_dir}
        with file.open("a") as log:
            self.process = (
                Forked(arguments, **place, stdout=file, stderr=file, prepare=self._prepare)
                if self._forks
                else subprocess.Popen([*self._command, *arguments], **place, stdout=log, stderr=log)
            )

    def wait_until_ready(self):
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(httpx2.TransportError):
                if self.log.count("startup complete") >= self._starts * self._workers:
                    self.http.get("/health/live")
                    return
            time.sleep(0.05)
        self.kill()
        raise AssertionError(f"The server did not start:\n{self.log}")

    def start(self):
        self.spawn()
        self.wait_until_ready()

    def kill(self):
        """`kill -9`, workers included."""
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(self.process.pid)
            for process in [parent, *parent.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.http.close()
        self.kill()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _without_none(values):
    return {key: value for key, value in values.items() if value is not None}
