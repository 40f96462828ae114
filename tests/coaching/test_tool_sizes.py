import json

from tests.support.curricula import ROOT
from tests.support.panel import for_the_model

SNAPSHOTS = ROOT / "snapshots/mcp-openai-v1"


def read_by_the_model(tools):
    parts = [[each["description"], each["inputSchema"]] for each in for_the_model(tools)]
    return len(json.dumps(parts, ensure_ascii=False, separators=(",", ":")).encode())


def test_the_definitions_stay_within_5_kb_of_release_1_1_0():
    released = json.loads((SNAPSHOTS / "1.1.0/document.json").read_bytes())["tools"]
    path = ROOT / "generated/skillpilot_generated/documents/mcp-openai-v1.json"
    assert (
        read_by_the_model(json.loads(path.read_bytes())["tools"])
        <= read_by_the_model(released) + 5000
    )
