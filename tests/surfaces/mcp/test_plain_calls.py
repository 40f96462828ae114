"""A tool call gets the same answer with the SDK's transport and without it."""

import pytest

from skillpilot.surfaces.mcp import plain_calls
from tests.support.chat import TOOLS

PLAIN = {
    "a read": {},
    "a refusal": {"params": {"name": TOOLS["mastery"], "arguments": {"goalId": "none"}}},
    "an unknown session": {"params": {"arguments": {"learningSessionId": "sps_" + "a" * 43}}},
    "a host's metadata": {"params": {"_meta": {"progressToken": 1, "openai/locale": "de"}}},
    "a text as id": {"body": {"id": "grüß"}},
    "an older protocol": {"headers": {"MCP-Protocol-Version": "2025-03-26"}},
    "a charset": {"headers": {"Content-Type": "application/json; charset=utf-8"}},
}
OTHER = {
    "an unknown tool": {"params": {"name": "none"}},
    "a number as name": {"params": {"name": 1}},
    "a list as metadata": {"params": {"_meta": []}},
    "a boolean as id": {"body": {"id": True}},
    "a fraction as id": {"body": {"id": 1.5}},
    "no id": {"body": {"id": None}},
    "another JSON-RPC": {"body": {"jsonrpc": "1.0"}},
    "an unknown protocol": {"headers": {"MCP-Protocol-Version": "2020-01-01"}},
    "another type": {"headers": {"Content-Type": "text/plain"}},
    "no wish for JSON": {"headers": {"Accept": "text/html"}},
    "a foreign page": {"headers": {"Origin": "https://elsewhere.example"}},
    "a foreign host": {"headers": {"Host": "elsewhere.example"}},
}


@pytest.fixture(scope="module")
def session(server):
    return server.chat().session


@pytest.mark.parametrize("case", PLAIN | OTHER)
def test_both_ways_give_one_answer(server, session, monkeypatch, case):
    changes = (PLAIN | OTHER)[case]
    params = {"name": TOOLS["context"], "arguments": {}} | changes.get("params", {})
    params["arguments"] = {"learningSessionId": session} | params["arguments"]
    body = {"jsonrpc": "2.0", "id": 7, "method": "tools/call", "params": params}
    headers = server.mcp_headers() | changes.get("headers", {})

    def answer():
        response = server.http.post("/mcp", json=body | changes.get("body", {}), headers=headers)
        is_json = response.headers.get("content-type") == "application/json" and response.content
        return response.status_code, response.headers, response.json() if is_json else response.text

    written, to_json = [], plain_calls.to_json
    monkeypatch.setattr(plain_calls, "to_json", lambda each: written.append(each) or to_json(each))
    ours = answer()
    assert bool(written) == (case in PLAIN)
    monkeypatch.setattr(plain_calls, "_tool_call_of", lambda request: None)
    assert ours == answer()
