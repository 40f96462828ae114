import hashlib
import json

import pytest

from tests.support.curricula import ROOT


@pytest.mark.parametrize("provider", ["openai", "claude"])
def test_the_widget_is_named_by_its_hash_and_bound_to_the_tools_that_lead_on(every, provider):
    def rpc(method, **params):
        return every.rpc(method, params, provider).json()

    [listed] = rpc("resources/list")["result"]["resources"]
    [read] = rpc("resources/read", uri=listed["uri"])["result"]["contents"]
    assert f"/sha256-{hashlib.sha256(read['text'].encode()).hexdigest()}/" in listed["uri"]
    released = (ROOT / "snapshots" / f"mcp-{provider}-v1").glob("*/document.json")
    uris = {each["uri"] for file in released for each in json.loads(file.read_bytes())["resources"]}
    assert len(uris) > 1
    for uri in uris:
        assert rpc("resources/read", uri=uri)["result"]["contents"] == [read | {"uri": uri}]
    assert (read["mimeType"], read["_meta"]) == ("text/html;profile=mcp-app", listed["_meta"])
    assert read["_meta"]["ui"]["csp"] == {"resourceDomains": [], "connectDomains": []}
    assert read["_meta"]["ui"].get("domain") == (every.url if provider == "openai" else None)
    bound = [
        tool["name"]
        for tool in rpc("tools/list")["result"]["tools"]
        if tool["_meta"].get("ui") == {"resourceUri": listed["uri"]}
    ]
    assert bound == [
        "get_skillpilot_context",
        "set_skillpilot_curriculum",
        "set_skillpilot_personalization",
        "set_skillpilot_scope",
        "set_skillpilot_active_goal",
        "set_skillpilot_mastery",
    ]
    assert rpc("resources/read", uri="ui://absent")["error"]["code"] == -32602
