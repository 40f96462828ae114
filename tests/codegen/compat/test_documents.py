"""Which documents can be compared, and what the refusal of the others says."""

import copy

import pytest

from codegen.compat import Level, compare, required_level
from codegen.sources import ContractError
from tests.codegen.compat.builders import STRING, api, file_format, mcp, ref

LOOP = {"200": {"$ref": "#/paths/~1goals/post/responses/200"}}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (api(), api({"info": {"title": "Goals", "version": "2.0.0"}})),
        (mcp() | {"version": "1.0.0"}, mcp() | {"version": "1.1.0"}),
        (file_format({"x-version": "1.0.0"}), file_format({"x-version": "1.0.1"})),
    ],
    ids=["openapi", "mcp", "schema"],
)
def test_a_version_number_is_no_change(old, new):
    untouched = copy.deepcopy((old, new))

    assert compare(old, new) == []
    assert (old, new) == untouched


def test_no_findings_need_no_version_step():
    assert required_level([]) is Level.NONE
    assert Level.NONE < Level.PATCH < Level.MINOR < Level.MAJOR


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (api(), mcp(), r"Cannot compare an OpenAPI document \(old\) with an MCP contract \(new\)"),
        ({}, mcp(), "The old document is not a contract"),
        (mcp(), ["tools"], "The new document is not a contract"),
        (api(), api({"openapi": "3.0.3"}), "only 3.1"),
        (api(), api({"paths": []}), "Expected an object for 'paths'"),
        (api(), api(parameters={}), "Expected a list of objects for 'parameters'"),
        (api(), api(security=[{"auth": "read"}]), "Expected a list of scopes"),
        (api(), api(responses=LOOP), "does not lead to an object"),
        (mcp(), {"tools": [{}]}, "needs a string 'name'"),
        (mcp(), {"tools": mcp()["tools"] * 2}, "'get_goal' occurs twice"),
        (mcp(), mcp(inputSchema={"type": "text"}), r"new document, a schema is invalid at \$.type"),
        (mcp(), mcp(inputSchema=ref("Gone")), "leads nowhere"),
        (mcp(), mcp(inputSchema={"$ref": "goal.json"}), "not a local JSON pointer"),
        (file_format(STRING), file_format({"$ref": "#"}), "defined by itself"),
    ],
)
def test_documents_that_cannot_be_compared_are_refused(old, new, message):
    with pytest.raises(ContractError, match=message):
        compare(old, new)
