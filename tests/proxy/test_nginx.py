"""The documented configuration, in real nginx with TLS."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import suppress

import httpx2
import pytest

from tests.support.classroom import Teacher
from tests.support.curricula import ROOT
from tests.support.follower import follow_to_the_end
from tests.support.leaks import ANY_TOKEN
from tests.support.server import Process, Server, free_port

MAIN, MCP = "coach.example.org", "mcp-v1.example.org"
SETTINGS = {
    "public_base_url": f"https://{MAIN}",
    "openai_coach_v1_mcp_url": f"https://{MCP}/mcp",
    "openai_coach_v1_openai_apps_challenge": "proof",
    "claude_coach_v1_enabled": True,
    "open_coach_v1_enabled": True,
    "signing_secret": "s" * 32,
    "action_api_key": "a" * 32,
    "openai_coach_v1_oauth_client_secret": "c" * 32,
    "claude_coach_v1_oauth_client_secret": "d" * 32,
    "rate_limit_enabled": True,
    "rate_limit_guesses": "2/hour",
}


def documented_configuration(folder, port, upstream):
    text = re.search(
        r"```nginx\n(.*?)```", (ROOT / "docs/deployment.md").read_text(encoding="utf-8"), re.DOTALL
    )[1]
    for documented, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": upstream.removeprefix("http://"),
        "/etc/ssl/skillpilot": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert documented in text
        text = text.replace(documented, here)
    temporary = "".join(
        f"{kind}_temp_path {folder}/{kind};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    process = f"daemon off; master_process off; pid {folder}/pid;"
    return f"{process} events {{}} http {{ {temporary} {text} }}"


class ToNginx(httpx2.HTTPTransport):
    """Stands in for DNS: every name leads to the nginx under test."""

    def __init__(self, folder, port):
        super().__init__(
            verify=ssl.create_default_context(cafile=folder / "fullchain.pem"),
            limits=httpx2.Limits(max_keepalive_connections=0),
        )
        self.port = port

    def handle_request(self, request):
        name = MCP if request.url.path == "/mcp" else request.url.host
        headers = {**request.headers, "host": name}
        url = request.url.copy_with(host="127.0.0.1", port=self.port)
        return super().handle_request(
            httpx2.Request(
                request.method,
                url,
                headers=headers,
                stream=request.stream,
                extensions={"sni_hostname": name},
            )
        )


@pytest.fixture(scope="module")
def site(new_storage, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("nginx"), free_port()
    certificate = (
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(
        ["openssl", *certificate.split(), "-addext", "subjectAltName=DNS:*.example.org"],
        cwd=folder,
        check=True,
        capture_output=True,
    )
    with Process(**new_storage() | SETTINGS) as instance:
        (folder / "nginx.conf").write_text(documented_configuration(folder, port, instance.address))
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        nginx = subprocess.Popen([program, "-e", folder / "start.log", "-c", folder / "nginx.conf"])
        try:
            wait_for(nginx, port)
            site = Server(
                instance.settings,
                httpx2.Client(base_url=f"https://{MAIN}", transport=ToNginx(folder, port)),
            )
            site.folder, site.port, site.instance = folder, port, instance
            yield site
        finally:
            nginx.terminate()
            nginx.wait()


def wait_for(process, port):
    while process.poll() is None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise AssertionError("It did not start.")


def test_verify_passes_through_nginx(site):
    environment = {f"SKILLPILOT_{name.upper()}": str(value) for name, value in SETTINGS.items()}
    environment["SSL_CERT_FILE"] = str(site.folder / "fullchain.pem")
    command = [sys.executable, "-m", "skillpilot", "verify", f"https://127.0.0.1:{site.port}"]
    done = subprocess.run(
        command, env=os.environ | environment, cwd=site.folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout
    assert "ok    Open endpoint: lesson" in done.stdout


@pytest.mark.parametrize("provider", ["openai", "open"])
def test_a_learner_finishes_the_curriculum(site, provider):
    assert follow_to_the_end(site.chat(provider=provider))["interactionMode"] == "complete"


def test_each_host_serves_only_what_belongs_to_it(site):
    assert site.http.get(f"https://{MCP}/.well-known/openai-apps-challenge").text == "proof"
    assert (
        site.http.get(f"https://{MCP}/.well-known/oauth-protected-resource").json()["resource"]
        == f"https://{MCP}/mcp"
    )
    for url in (
        f"{MCP}/docs",
        f"{MAIN}/metrics",
        f"{MAIN}/internal/openai/v1/mcp",
        f"{MAIN}/internal/open/v1/mcp",
        f"{MCP}/api/open/mcp",
        "mcp-v2.example.org/.well-known/oauth-protected-resource/mcp",
    ):
        assert site.http.get(f"https://{url}").status_code == 404


def test_a_teacher_gets_a_public_join_link_and_the_log_only_the_area(site):
    maths = Teacher(site).open_class()
    maths.join("Axolotl")
    assert maths.get()["joinLink"] == f"https://{MAIN}/#join={maths.code}"
    assert "Axolotl" in maths.send("GET", "progress.csv").text
    assert site.http.get("/teacher").status_code == 200
    logs = "".join(path.read_text() for path in site.folder.glob("*.log"))
    assert "classroom 200" in logs and maths.id not in logs


def test_a_client_cannot_choose_its_forwarded_address(site):
    guesses = [
        site.http.get("/api/ui/me", headers={"X-Forwarded-For": f"203.0.113.{n}"}) for n in range(3)
    ]
    assert guesses[-1].status_code == 429


def test_the_logs_hold_no_id_or_token_even_when_the_server_is_down(site):
    chat = site.chat()
    site.instance.kill()
    site.http.event_hooks["response"] = []
    assert site.launch(chat.learner).status_code == 502
    assert site.http.get(f"/api/ai/en/sessions/{chat.session}/state").status_code == 502
    site.instance.start()
    logs = "".join(path.read_text() for path in site.folder.glob("*.log"))
    assert "actions 502" in logs
    assert chat.learner not in logs and not ANY_TOKEN.search(logs)
