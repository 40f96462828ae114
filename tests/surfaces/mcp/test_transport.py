"""Requests that have broken other servers."""

import pytest

from tests.support.chat import TOOLS
from tests.support.panel import for_the_model
from tests.support.server import MCP_HEADERS

MODERN = {
    "_meta": {
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientCapabilities": {},
    }
}


def modern(server, method):
    return server.rpc(
        method, MODERN, headers={"MCP-Protocol-Version": "2026-07-28", "Mcp-Method": method}
    )


def test_both_eras_open_on_one_url_and_get_the_contract_verbatim(server):
    contract = server.deployment.document("mcp-openai-v1")
    hello = {
        "protocolVersion": "2025-11-25",
        "capabilities": {},
        "clientInfo": {"name": "t", "version": "1"},
    }
    for opening in (server.rpc("initialize", hello), modern(server, "server/discover")):
        assert opening.json()["result"]["instructions"] == contract["instructions"]
    for listing in (server.rpc("tools/list"), modern(server, "tools/list")):
        assert listing.json()["result"]["tools"] == contract["tools"]
    assert [tool["name"] for tool in for_the_model(contract["tools"])] == list(TOOLS.values())
    assert all(
        tool["securitySchemes"] == tool["_meta"]["securitySchemes"] for tool in contract["tools"]
    )


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [
        ("GET", "/mcp", 405),
        ("DELETE", "/mcp", 405),
        ("POST", "/mcp/", 404),
        ("POST", "/internal/openai/v1/mcp", 202),
    ],
)
def test_there_is_no_redirect_and_no_idle_stream(server, method, path, status):
    notification = {"jsonrpc": "2.0", "method": "notifications/initialized"}
    assert (
        server.http.request(
            method, path, json=notification, headers=server.mcp_headers()
        ).status_code
        == status
    )


@pytest.mark.parametrize("accept", [None, "", "*/*", "application/*", "application/json"])
@pytest.mark.parametrize("era", ["2025-11-25", "2026-07-28"])
def test_a_request_that_does_not_rule_out_json_gets_it(server, accept, era):
    body = {"jsonrpc": "2.0", "id": 1, "method": "tools/list", "params": MODERN}
    if era == "2025-11-25":
        del body["params"]
    headers = server.mcp_headers() | {"MCP-Protocol-Version": era, "Mcp-Method": "tools/list"}
    request = server.http.build_request("POST", "/mcp", json=body, headers=headers)
    del request.headers["Accept"]
    if accept is not None:
        request.headers["Accept"] = accept
    assert len(for_the_model(server.http.send(request).json()["result"]["tools"])) == len(TOOLS)


def test_only_the_configured_host_and_origin_are_served(start):
    server = start(
        public_base_url="https://coach.example.org",
        openai_coach_v1_mcp_url="https://mcp.example.org/mcp",
        signing_secret="s" * 32,
        openai_coach_v1_oauth_client_secret="c" * 32,
    )
    for headers, status in [
        ({"Host": "mcp.example.org"}, 200),
        ({"Host": "mcp.example.org:443"}, 200),
        ({"Host": "other.example.org"}, 421),
        ({"Origin": "https://other.example.org"}, 403),
    ]:
        assert server.rpc("tools/list", headers=headers).status_code == status


def test_a_session_is_no_token_and_a_token_is_no_session(server):
    chat = server.chat()
    call = {"name": TOOLS["context"], "arguments": {"learningSessionId": chat.session}}
    without = server.http.post(
        "/mcp",
        json={"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call},
        headers=MCP_HEADERS,
    )
    assert (without.status_code, without.json()) == (401, {"error": "authentication_required"})
    assert "error=" not in without.headers["www-authenticate"]
    tokens = server.sign_in()
    for wrong in (chat.session, chat.learner, tokens["refresh_token"]):
        assert (
            'error="invalid_token"'
            in server.rpc("tools/call", call, token=wrong).headers["www-authenticate"]
        )
    for wrong in (tokens["access_token"], chat.learner, None, 7, ""):
        chat.refused("SESSION_REQUIRED", "context", learningSessionId=wrong)


def test_a_token_without_the_read_scope_is_forbidden(server):
    token = server.sign_in(scope=server.host().write_scope)["access_token"]
    response = server.rpc("tools/list", token=token)
    assert response.status_code == 403
    assert 'error="insufficient_scope"' in response.headers["www-authenticate"]


def test_an_unknown_tool_is_a_protocol_error_and_unknown_meta_is_tolerated(server):
    assert server.rpc("tools/call", {"name": "nothing"}).json()["error"]["code"] == -32602
    call = {"name": TOOLS["context"], "arguments": {"learningSessionId": server.chat().session}}
    result = server.rpc("tools/call", call | {"_meta": {"openai/locale": "de", "x": 1}}).json()[
        "result"
    ]
    assert result["structuredContent"]["communicationLocale"] == "en"


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b" " * (256 * 1024 + 1), 413, "256 KiB"),
        ((b" " * 1024 for _ in range(300)), 413, "256 KiB"),
        (b"[" * 65 + b"]" * 65, 400, "deeper than 64"),
        (b"[" * 100_000, 400, "deeper than 64"),
        (b'{"a": "\\ud800"}', 400, "not valid JSON"),
        (b"\xff", 400, "not valid JSON"),
    ],
    ids=["large", "chunked", "deep", "very deep", "surrogate", "binary"],
)
def test_a_body_past_the_limits_gets_the_catalogued_error(server, body, status, cause):
    response = server.http.post(
        "/mcp", content=body, headers=server.mcp_headers() | {"Content-Type": "application/json"}
    )
    message = response.json()["error"]["message"]
    assert (response.status_code, message.partition(":")[0]) == (status, "INVALID_INPUT")
    assert cause in message
