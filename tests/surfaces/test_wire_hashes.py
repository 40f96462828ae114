"""What a running server sends hashes to the snapshot, or the draft, of its version."""

import json
from pathlib import Path

import pytest

from codegen.surfaces import Surface
from skillpilot_generated.wire import contract_hash, document, document_names, with_placeholders
from tests.support.server import Process, in_process

SNAPSHOTS = Path(__file__).parents[2] / "snapshots"
OLDER, NEWER = "2025-11-25", "2026-07-28"
HELLO = {"protocolVersion": OLDER, "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}}
ENVELOPE = {
    "io.modelcontextprotocol/protocolVersion": NEWER,
    "io.modelcontextprotocol/clientCapabilities": {},
}
GPT_DOCUMENTS = {
    "visible-session-de-v1": "/api/ai/de/openapi.json",
    "visible-session-en-v1": "/api/ai/en/openapi.json",
    "start-code-de-v1": "/api/ai/de/legacy/openapi.json",
    "start-code-en-v1": "/api/ai/en/legacy/openapi.json",
}
DEDICATED_HOSTS = {
    "public_base_url": "https://coach.example.org",
    "openai_coach_v1_mcp_url": "https://coach.example.org:8443/mcp",
    "claude_coach_v1_mcp_url": "https://claude.example.org/mcp",
    "signing_secret": "s" * 32,
    "action_api_key": "a" * 32,
    "openai_coach_v1_oauth_client_secret": "o" * 32,
    "claude_coach_v1_oauth_client_secret": "c" * 32,
}


@pytest.fixture(scope="module", params=["one origin", "MCP hosts"])
def deployed(request, new_storage):
    start, hosts = (Process, {}) if request.param == "one origin" else (in_process, DEDICATED_HOSTS)
    with start(**new_storage(), claude_coach_v1_enabled=True, **hosts) as running:
        yield running


def recorded_hash(name):
    manifest = SNAPSHOTS / name / str(Surface(name, document(name)).version) / "manifest.json"
    path = manifest if manifest.exists() else SNAPSHOTS / name / "draft.json"
    return json.loads(path.read_bytes())["contractHash"]


def hash_of(sent, server, provider="openai"):
    origin = server.host(provider).mcp_origin
    return contract_hash(with_placeholders(sent, base_url=server.url, mcp_origin=origin))


def read_contract(server, provider, era):
    def ask(method, **params):
        headers = {"Host": server.host(provider).mcp_origin.partition("//")[2]}
        if era == NEWER:
            headers |= {"MCP-Protocol-Version": era, "Mcp-Method": method}
            headers |= {"Mcp-Name": params["uri"]} if "uri" in params else {}
            params["_meta"] = ENVELOPE
        return server.rpc(method, params, provider, headers=headers).json()["result"]

    opening = ask("server/discover") if era == NEWER else ask("initialize", **HELLO)
    return {
        "instructions": opening["instructions"],
        "tools": ask("tools/list")["tools"],
        "resources": [
            listed | ask("resources/read", uri=listed["uri"])["contents"][0]
            for listed in ask("resources/list")["resources"]
        ],
    }


@pytest.mark.parametrize("era", [OLDER, NEWER])
@pytest.mark.parametrize("provider", ["openai", "claude"])
def test_what_an_mcp_host_reads(deployed, provider, era):
    sent = read_contract(deployed, provider, era)

    assert ".invalid" not in json.dumps(sent)
    assert hash_of(sent, deployed, provider) == recorded_hash(f"mcp-{provider}-v1")


@pytest.mark.parametrize(("name", "path"), GPT_DOCUMENTS.items())
def test_what_gpt_builder_imports(deployed, name, path):
    sent = deployed.http.get(path).json()

    assert sent["servers"] == [{"url": deployed.url}]
    assert hash_of(sent, deployed) == recorded_hash(name)


def test_every_document_under_docs(deployed):
    for name in document_names():
        sent = deployed.http.get(f"/docs/{name}.json").json()
        provider = "claude" if "claude" in name else "openai"
        assert hash_of(sent, deployed, provider) == recorded_hash(name), name


@pytest.mark.parametrize(
    "change",
    [
        lambda sent: sent.update(instructions="Other words."),
        lambda sent: sent["tools"][-1].pop("securitySchemes"),
        lambda sent: sent["resources"][0].update(text="<!doctype html>"),
        lambda sent: sent["resources"][0]["_meta"]["ui"].update(domain="https://example.org"),
    ],
)
def test_the_hash_moves_with_anything_that_a_host_reads(change):
    sent = document("mcp-openai-v1")
    change(sent)

    assert contract_hash(sent) != recorded_hash("mcp-openai-v1")


def test_an_address_that_only_begins_like_the_deployments_is_kept():
    urls = ["https://a.org/mcp", "At https://a.org.", "https://a.org.uk", "https://a.org:81"]

    neutral = with_placeholders(
        {"urls": urls}, base_url="https://a.org", mcp_origin="https://m.org"
    )

    assert neutral["urls"][:2] == ["https://base-url.invalid/mcp", "At https://base-url.invalid."]
    assert neutral["urls"][2:] == urls[2:]
