"""Adds an access token to each request, for a client that cannot send one."""

from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

_LOOPBACK = "127.0.0.1"
_HOP_BY_HOP = {"connection", "keep-alive", "transfer-encoding"}


class _Forwarder(BaseHTTPRequestHandler):
    def forward(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        # Host and Origin go through unchanged, so that the server's own checks are what is tested.
        headers = _end_to_end(self.headers) | {"Authorization": f"Bearer {self.server.token}"}
        with closing(HTTPConnection(_LOOPBACK, self.server.upstream_port, timeout=60)) as upstream:
            upstream.request(self.command, self.path, body, headers)
            response = upstream.getresponse()
            self.send_response_only(response.status)
            for name, value in _end_to_end(response.headers).items():
                self.send_header(name, value)
            self.end_headers()
            while chunk := response.read1():
                self.wfile.write(chunk)

    do_DELETE = do_GET = do_POST = forward  # noqa: N815


def _end_to_end(headers):
    return {name: value for name, value in headers.items() if name.lower() not in _HOP_BY_HOP}


@contextmanager
def token_proxy(upstream_port, token):
    """Gives the proxy's address."""
    with ThreadingHTTPServer((_LOOPBACK, 0), _Forwarder) as proxy:
        proxy.upstream_port, proxy.token = upstream_port, token
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://{_LOOPBACK}:{proxy.server_port}"
        finally:
            proxy.shutdown()
