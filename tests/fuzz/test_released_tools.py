"""A host keeps the tool definitions that it read once, so calls that fit them have to work."""

import json

import pytest
from jsonschema_rs import ValidationError

from skillpilot_generated.wire import document
from tests.fuzz.fuzzer import Fuzzer
from tests.fuzz.tools import tools_of
from tests.support.contracts import quick_validator
from tests.support.curricula import ROOT

RELEASED = {
    (path.parts[-3], path.parts[-2]): json.loads(path.read_bytes())["tools"]
    for path in sorted(ROOT.glob("snapshots/mcp-*/*/document.json"))
}


def is_for_models(definition):
    """The others are called by the panel alone, which always comes from this server."""
    return definition.get("_meta", {}).get("ui", {}).get("visibility") != ["app"]


def call_as_released(stage, surface, released):
    """Sends every valid boundary case of the input schema, with real ids. Each has to succeed."""
    [current] = [each for each in document(surface)["tools"] if each["name"] == released["name"]]
    [tool] = tools_of(surface, {"tools": [current | {"inputSchema": released["inputSchema"]}]})
    send, promised = tool.send, quick_validator(released["outputSchema"])

    def send_and_validate(case, learner):
        succeeded, result = send(case, learner)
        if succeeded:
            promised.validate(result)
        return succeeded, result

    tool.send = send_and_validate
    fuzzer = Fuzzer(stage, tool)
    fuzzer.try_boundaries(most_invalid=0)
    assert fuzzer.successes and fuzzer.reached == tool.inputs.fields, tool


@pytest.mark.parametrize("release", RELEASED, ids="-".join)
def test_every_argument_of_every_released_tool_works(stage, release):
    tools = list(filter(is_for_models, RELEASED[release]))
    assert len(tools) >= 11
    for each in tools:
        call_as_released(stage, release[0], each)


def test_a_result_that_lacks_a_released_field_is_noticed(stage):
    released = RELEASED["mcp-openai-v1", "1.0.0"][0]
    promising = released | {"outputSchema": released["outputSchema"] | {"required": ["dropped"]}}
    with pytest.raises(ValidationError, match="dropped"):
        call_as_released(stage, "mcp-openai-v1", promising)
