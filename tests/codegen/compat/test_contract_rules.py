"""Each rule about operations, tools and what surrounds their schemas."""

import pytest

from codegen.compat import Level, compare
from codegen.compat.rules import CONTRACT_RULES
from tests.codegen.compat.builders import STRING, api, closed, content, file_format, mcp, rules

PATCH, MINOR, MAJOR = Level.PATCH, Level.MINOR, Level.MAJOR
BEARER = {"type": "http", "scheme": "bearer"}
FIRST, SECOND = ({"uri": f"ui://goal/{n}", "text": f"<p>{n}</p>"} for n in (1, 2))


def query(**fields):
    return api(parameters=[{"name": "goal", "in": "query", "schema": STRING, **fields}])


def body(**fields):
    return api(requestBody=content(STRING) | fields)


def header(**fields):
    return api(responses={"200": {"headers": {"ETag": {"schema": STRING, **fields}}}})


def statuses(*codes):
    return api(responses={code: {} for code in codes})


def schemes(**definitions):
    return api({"components": {"securitySchemes": definitions}})


def oauth(**scopes):
    return schemes(auth={"type": "oauth2", "flows": {"implicit": {"scopes": scopes}}})


def scoped(*scopes, **settings):
    return {"securitySchemes": [{"type": "oauth2", "scopes": list(scopes), **settings}]}


def widget(resource, resources):
    return mcp(resources, _meta={"ui": {"resourceUri": resource["uri"]}})


def knowing(contract, *values):
    return contract | {"x-vocabularies": {"Result.kind": list(values)}}


def error(**fields):
    return mcp(errors=[{"code": "BUSY", "retryable": True, **fields}])


def consequential(value):
    return api(**{"x-openai-isConsequential": value})


def read_only(value):
    return mcp(annotations={"readOnlyHint": value})


# What appears, the contract without it and the contract with it.
ADDITIONS = [
    ("server", api(), api({"servers": [{"url": "https://example.org"}]})),
    ("operation", api({"paths": {}}), api()),
    ("parameter", api(), query()),
    ("body", api(), body()),
    ("header", api(), header(required=True)),
    ("media-type", api(), api(responses={"200": content(STRING)})),
    ("security-scheme", api(), schemes(auth=BEARER)),
    ("scope", oauth(), oauth(read="Read goals.")),
    ("tool", mcp() | {"tools": []}, mcp()),
    ("output-schema", mcp(), mcp(outputSchema=closed())),
    ("widget", mcp([FIRST]), widget(FIRST, [FIRST])),
    ("resource", mcp(), mcp([FIRST])),
    ("error", mcp(), error()),
]

CASES = [
    *((f"{kind}-added", MINOR, lacking, having) for kind, lacking, having in ADDITIONS),
    *((f"{kind}-removed", MAJOR, having, lacking) for kind, lacking, having in ADDITIONS),
    ("wording-changed", PATCH, api(), api(summary="Set the goal.")),
    ("wording-changed", PATCH, api(), api({"info": {"title": "Aims"}})),
    ("wording-changed", PATCH, oauth(read="Read."), oauth(read="Look.")),
    ("wording-changed", PATCH, schemes(a=BEARER), schemes(a=BEARER | {"description": "A key."})),
    ("wording-changed", PATCH, mcp(), mcp() | {"instructions": "Be kind."}),
    ("wording-changed", PATCH, error(remedy="Wait."), error(remedy="Try again soon.")),
    ("wording-changed", PATCH, mcp([FIRST]), mcp([FIRST | {"name": "Goal card"}])),
    ("wording-changed", PATCH, file_format(STRING), file_format(STRING | {"title": "Name"})),
    ("restructured", PATCH, api(), api({"components": {"schemas": {"Unused": STRING}}})),
    ("restructured", PATCH, api(), consequential(True)),
    ("deprecation-changed", MINOR, api(), api(deprecated=True)),
    ("deprecation-changed", MINOR, file_format({}), file_format({"deprecated": True})),
    ("not-understood", MAJOR, query(), query(style="pipeDelimited")),
    ("not-understood", MAJOR, api(), api({"x-audience": "partners"})),
    ("not-understood", MAJOR, api(**{"x-limit": 1}), api(**{"x-limit": True})),
    ("not-understood", MAJOR, mcp(), mcp(_meta={"ui": {"visibility": ["app"]}})),
    ("not-understood", MAJOR, mcp(**scoped()), mcp(**scoped(audience="other"))),
    ("security-tightened", MAJOR, api(), api(security=[{"auth": []}])),
    ("security-tightened", MAJOR, api(), api({"security": [{"auth": []}]})),
    ("security-tightened", MAJOR, api(security=[{"a": []}, {"b": []}]), api(security=[{"a": []}])),
    ("security-tightened", MAJOR, mcp(securitySchemes=[{"type": "noauth"}]), mcp(**scoped())),
    ("security-relaxed", MINOR, api(security=[{"auth": []}]), api(security=[{"auth": []}, {}])),
    ("security-relaxed", MINOR, mcp(**scoped("read", "write")), mcp(**scoped("read"))),
    ("scope-required", MAJOR, mcp(**scoped("read")), mcp(**scoped("read", "write"))),
    ("scope-required", MAJOR, mcp(_meta=scoped("read")), mcp(_meta=scoped("write"))),
    ("read-became-write", MAJOR, read_only(True), read_only(False)),
    ("read-became-write", MAJOR, read_only(True), mcp()),
    ("read-became-write", MAJOR, consequential(False), consequential(True)),
    ("read-became-write", MAJOR, consequential(False), api()),
    ("annotation-changed", PATCH, consequential(True), consequential(False)),
    ("annotation-changed", PATCH, read_only(False), read_only(True)),
    ("annotation-changed", PATCH, mcp(), mcp(annotations={"idempotentHint": True})),
    ("operation-renamed", MAJOR, api(), api(operationId="chooseGoal")),
    ("parameter-required", MAJOR, api(), query(required=True)),
    ("parameter-required", MAJOR, query(), query(required=True)),
    ("parameter-optional", MINOR, query(required=True), query()),
    ("body-required", MAJOR, api(), body(required=True)),
    ("body-required", MAJOR, body(), body(required=True)),
    ("body-optional", MINOR, body(required=True), body()),
    ("header-required", MINOR, header(), header(required=True)),
    ("header-optional", MAJOR, header(required=True), header()),
    ("success-status-added", MAJOR, statuses("200"), statuses("200", "204")),
    ("error-status-added", MINOR, statuses("200"), statuses("200", "429")),
    ("status-removed", MAJOR, statuses("200", "410"), statuses("200")),
    ("security-scheme-changed", MAJOR, schemes(a=BEARER), schemes(a=BEARER | {"scheme": "basic"})),
    ("security-scheme-changed", MAJOR, oauth(), schemes(auth={"type": "oauth2", "flows": {}})),
    ("widget-moved", PATCH, widget(FIRST, [FIRST, SECOND]), widget(SECOND, [FIRST, SECOND])),
    ("widget-missing", MAJOR, widget(FIRST, [FIRST]), widget(SECOND, [FIRST])),
    ("resource-changed", MAJOR, mcp([FIRST]), mcp([FIRST | {"text": "<p>Hello</p>"}])),
    ("resource-changed", MAJOR, mcp([FIRST]), mcp([FIRST | {"_meta": {"ui": {}}}])),
    ("known-value-added", MINOR, knowing(mcp(), "a"), knowing(mcp(), "a", "b")),
    ("known-value-added", MINOR, api(), knowing(api(), "a")),
    ("known-value-removed", MINOR, knowing(api(), "a", "b"), knowing(api(), "b")),
    ("error-retry-changed", MAJOR, error(), error(retryable=False)),
]


def test_every_contract_rule_has_a_case():
    # A revised resource never comes alone, so it has the test below.
    assert {rule for rule, *_ in CASES} | {"resource-revised", "resource-replaced"} == set(
        CONTRACT_RULES
    )


@pytest.mark.parametrize(("rule", "level", "old", "new"), CASES, ids=[case[0] for case in CASES])
def test_a_change_gives_one_finding(rule, level, old, new):
    [finding] = compare(old, new)

    assert (finding.rule, finding.level) == (rule, level)
    assert finding.place
    assert finding.message.endswith(".")
    assert compare(new, new) == []


def test_a_widget_fixed_under_a_new_uri_is_a_patch():
    findings = compare(widget(FIRST, [FIRST]), widget(SECOND, [FIRST, SECOND]))

    assert rules(findings) == ["widget-moved", "resource-revised"]
    assert {finding.level for finding in findings} == {PATCH}


def test_an_earlier_uri_may_go_if_it_differs_only_from_the_hash_on():
    old, new = (
        each | {"uri": f"ui://goal/sha256-{n}/{n}"} for n, each in enumerate([FIRST, SECOND])
    )

    findings = compare(widget(old, [old]), widget(new, [new]))

    assert set(rules(findings)) == {"widget-moved", "resource-revised", "resource-replaced"}
    assert {finding.level for finding in findings} == {PATCH}


def test_any_other_uri_of_a_replaced_widget_must_stay():
    findings = compare(widget(FIRST, [FIRST]), widget(SECOND, [SECOND]))

    assert rules(findings) == ["resource-removed", "widget-moved", "resource-revised"]


def test_a_parameter_may_move_to_its_path_and_into_the_components():
    old = query(required=True)
    [parameter] = old["paths"]["/goals"]["post"]["parameters"]
    new = api({"components": {"parameters": {"Goal": parameter}}})
    new["paths"]["/goals"]["parameters"] = [{"$ref": "#/components/parameters/Goal"}]

    assert rules(compare(old, new)) == ["restructured"]


def test_a_change_behind_a_reference_in_an_unknown_field_breaks():
    def contract(schema):
        hook = {"post": {"requestBody": content({"$ref": "#/components/schemas/Event"})}}
        return api({"webhooks": {"done": hook}, "components": {"schemas": {"Event": schema}}})

    assert rules(compare(contract(STRING), contract(closed()))) == ["not-understood"]
