"""The official conformance suite, as far as it applies to a server with tools of its own."""

import json
import re
from fnmatch import fnmatch

import pytest

from tests.interop.token_proxy import token_proxy

SUITE = "node_modules/@modelcontextprotocol/conformance/dist/index.js"
APPLICABLE = [
    "server-initialize",
    "ping",
    "tools-list",
    "resources-list",
    "dns-rebinding-protection",
]
NOT_APPLICABLE = {
    "tools-call-*": "calls tools that only the suite's example server has",
    "json-schema-2020-12": "looks for a tool of the example server",
    "elicitation-*": "calls tools of the example server",
    "resources-read-*": "reads resources of the example server",
    "resources-templates-read": "reads a template of the example server",
    "resources-*subscribe": "subscriptions are not offered",
    "prompts-*": "prompts are not offered",
    "logging-set-level": "logging is not offered",
    "completion-complete": "completions are not offered",
    "server-sse-*": "the server keeps no transport session and answers in JSON, not in streams",
}


@pytest.fixture(scope="module", params=["openai", "claude", "open"])
def url(request, live):
    token = live.sign_in(request.param)["access_token"]
    with token_proxy(live.settings.port, token) as address:
        yield address + live.host(request.param).profile.mcp_path


@pytest.mark.parametrize("scenario", APPLICABLE)
def test_the_server_passes(node, url, scenario, tmp_path):
    node(SUITE, "server", "--url", url, "--scenario", scenario, "--output-dir", tmp_path)
    [results] = tmp_path.rglob("checks.json")
    checks = json.loads(results.read_text(encoding="utf-8"))
    # The suite's exit status would let a warning through, or a scenario that checked nothing.
    assert {check["status"] for check in checks} == {"SUCCESS"}, checks


def test_every_scenario_is_run_or_has_a_reason(node):
    listed = re.findall(r"^\s+- (\S+)", node(SUITE, "list", "--server"), re.MULTILINE)
    left = [each for each in listed if not any(fnmatch(each, name) for name in NOT_APPLICABLE)]
    assert sorted(left) == sorted(APPLICABLE)
