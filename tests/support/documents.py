"""An app's website, which serves its metadata document. Nothing here leaves the machine.

A stand-in resolver leads the site's name to loopback, and that one address counts as public.
"""

import json
import ssl
import subprocess
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from skillpilot.access.oauth import fetching

NAME = "app.example"
ADDRESS = "127.0.0.1"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        with suppress(OSError):
            self.server.answer(self)

    def reply(self, body=b"", status=200, **headers):
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)


class AppSite(ThreadingHTTPServer):
    def __init__(self, tls):
        super().__init__((ADDRESS, 0), _Handler)
        self._tls = tls
        self.url = f"https://{NAME}:{self.server_port}/client.json"
        self.document = {
            "client_id": self.url,
            "client_name": "Described app",
            "redirect_uris": [
                "https://app.example/callback",
                "http://127.0.0.1/callback",
                "http://127.0.0.1/cimd/callback",  # The Python client's.
            ],
            "token_endpoint_auth_method": "none",
        }
        self.names = {NAME: [ADDRESS]}
        self.lookups, self.requests, self.connections = [], [], 0
        self.closing = Event()

    def get_request(self):
        connection, peer = super().get_request()
        self.connections += 1
        return self._tls.wrap_socket(connection, server_side=True), peer

    def answer(self, request):
        request.reply(json.dumps(self.document).encode(), Content_Type="application/json")

    def resolve(self, name):
        self.lookups.append(name)
        if name not in self.names:
            raise OSError("The stand-in resolver does not know this name.")
        return self.names[name]


@contextmanager
def app_site(folder, monkeypatch, name=NAME):
    command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = ["-keyout", "key.pem", "-out", "site.pem", "-addext", f"subjectAltName=DNS:{name}"]
    subprocess.run([*command.split(), *files], cwd=folder, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "site.pem", folder / "key.pem")
    with AppSite(tls) as site:
        monkeypatch.setenv("SSL_CERT_FILE", str(folder / "site.pem"))
        monkeypatch.setattr(fetching, "resolve", site.resolve)
        monkeypatch.setattr(fetching, "is_public", lambda address: str(address) == ADDRESS)
        Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield site
        finally:
            site.closing.set()
            site.shutdown()
