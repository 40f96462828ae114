"""References, unions, open objects, unknown keywords and the choice of payloads."""

import pytest

from codegen.compat import Level, Witness, compare, required_level
from tests.codegen.compat.builders import (
    INTEGER,
    NULL,
    STRING,
    api,
    array,
    closed,
    compare_as,
    content,
    is_confirmed,
    record,
    ref,
    rules,
    tagged,
)

SHORT = STRING | {"maxLength": 3}


@pytest.mark.parametrize("direction", ["request", "response"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"type": ["string", "null"]}, {"anyOf": [NULL, STRING]}),
        ({"enum": ["a", "b"]}, STRING | {"enum": ["b", "a"]}),
        (INTEGER | {"minimum": 1}, INTEGER | {"exclusiveMinimum": 0}),
        (STRING, STRING | {"minLength": 0}),
        (record("a", a=STRING, b=NULL), {"allOf": [record("a", a=STRING), record(b=NULL)]}),
        (closed(a=SHORT), closed(a=ref("A")) | {"$defs": {"A": SHORT}}),
        (
            ref("A") | {"$defs": {"A": array(ref("A"))}},
            ref("B") | {"$defs": {"B": array(ref("B"))}},
        ),
        ({"oneOf": [tagged("a"), tagged("b")]}, {"anyOf": [tagged("b"), tagged("a")]}),
    ],
)
def test_another_spelling_is_a_patch(old, new, direction):
    assert rules(compare_as(direction, old, new)) == ["restructured"]


def test_a_property_named_like_a_keyword_is_not_wording():
    old, new = ({"not": record(description=schema)} for schema in (STRING, INTEGER))

    assert rules(compare_as("request", old, new)) == ["not-understood"]


def tree(title):
    node = closed("title", "parent", title=title, children=array(ref("Goal")))
    node["properties"]["parent"] = {"anyOf": [ref("Goal"), NULL]}
    return closed("root", root=ref("Goal")) | {"$defs": {"Goal": node}}


def test_a_break_in_a_recursive_schema_is_shown_at_its_shallowest():
    first, *_ = compare_as("request", tree(STRING), tree(SHORT))

    assert first.place == "tool get_goal, input, $.root.title"
    assert first.witness == Witness({"root": {"title": "aaaa", "parent": None}}, "old")


def test_one_component_is_judged_by_each_use():
    def contract(schema):
        goal = content({"$ref": "#/components/schemas/Goal"})
        components = {"schemas": {"Goal": schema}, "responses": {"Goal": goal}}
        responses = {"200": {"$ref": "#/components/responses/Goal"}}
        return api({"components": components}, requestBody=goal, responses=responses)

    findings = compare(contract(SHORT), contract(STRING))

    assert rules(findings) == ["response-bound-loosened", "request-bound-loosened"]
    assert findings[0].witness == Witness("aaaa", "new")


def test_each_of_several_breaks_in_one_object_has_its_own_payload():
    old = closed(a=STRING, b=INTEGER, c=STRING)
    new = closed(b=INTEGER | {"maximum": 5}, c=STRING | {"minLength": 1, "maxLength": 2})

    payloads = [finding.witness.payload for finding in compare_as("request", old, new)]

    assert payloads == [{"a": "a"}, {"b": 6}, {"c": ""}, {"c": "aaa"}]


@pytest.mark.parametrize(
    ("direction", "shape", "rule", "level"),
    [
        ("response", record, "open-property-added", Level.MINOR),
        ("response", closed, "closed-property-added", Level.MAJOR),
        ("request", record, "required-added", Level.MAJOR),
        ("request", closed, "required-added", Level.MAJOR),
    ],
)
def test_a_new_required_property(direction, shape, rule, level):
    [finding] = compare_as(direction, shape(), shape("a", a=STRING))

    assert (finding.rule, finding.level) == (f"{direction}-{rule}", level)


@pytest.mark.parametrize(
    "old", [{"type": "object"}, record() | {"additionalProperties": INTEGER}, record("a")]
)
def test_declaring_a_name_that_requests_already_used_is_a_break(old):
    new = old | {"properties": {"a": STRING}}

    first, *_ = compare_as("request", old, new)

    assert first.level is Level.MAJOR
    assert is_confirmed(first.witness, old, new)


def test_the_values_of_a_map_are_compared():
    old, new = ({"type": "object", "additionalProperties": s} for s in (SHORT, STRING))

    [finding] = compare_as("response", old, new)

    assert finding.place == "tool get_goal, output, $.*"
    assert finding.witness == Witness({"extra": "aaaa"}, "new")


def test_a_change_within_a_tagged_union_is_found_in_its_branch():
    old = {"oneOf": [tagged("goal", id=STRING), tagged("exam", id=STRING)]}
    new = {"oneOf": [tagged("exam", id=SHORT), tagged("goal", id=STRING)]}

    [finding] = compare_as("request", old, new)

    assert finding.rule == "request-bound-tightened"
    assert finding.witness.payload == {"kind": "exam", "id": "aaaa"}


def test_a_payload_avoids_the_other_alternatives_of_the_refusing_version():
    old, new = (closed(a={"anyOf": [STRING, other]}) for other in (INTEGER, {}))

    [finding] = compare_as("response", old, new)

    assert finding.witness == Witness({"a": 0.5}, "new")


def test_one_wide_alternative_may_replace_several():
    old = {"anyOf": [SHORT, STRING | {"minLength": 9}]}

    assert required_level(compare_as("request", old, STRING)) is Level.MINOR


def test_a_property_may_be_added_beside_an_unchanged_overlapping_one_of():
    either = {"oneOf": [{"required": ["a"]}, {"required": ["b"]}]}
    old, new = closed(a=STRING, b=STRING), closed(a=STRING, b=STRING, c=STRING)

    findings = compare_as("request", old | either, new | either)

    assert rules(findings) == ["request-closed-property-added"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (INTEGER, INTEGER | {"multipleOf": 2}),
        ({"not": ref("A"), "$defs": {"A": SHORT}}, {"not": ref("A"), "$defs": {"A": STRING}}),
        tuple({"oneOf": [s, STRING | {"minLength": 9}]} for s in (SHORT, STRING)),
        tuple(s | {"patternProperties": {"^a": {}}} for s in (closed(), closed(a=NULL))),
    ],
    ids=["unknown keyword", "behind a reference", "oneOf overlaps", "entangled"],
)
def test_what_is_not_understood_breaks_and_is_shown(old, new):
    first, *_ = compare_as("request", old, new)

    assert (first.rule, first.level) == ("not-understood", Level.MAJOR)
    assert is_confirmed(first.witness, old, new)


def test_wording_within_an_unknown_keyword_is_a_patch():
    old, new = {"not": STRING}, {"not": STRING | {"description": "Never text."}}

    assert required_level(compare_as("request", old, new)) is Level.PATCH


@pytest.mark.parametrize(
    ("change", "rule"), [({"title": "Size"}, "wording-changed"), (NULL, "not-understood")]
)
def test_a_union_too_large_to_multiply_out_must_keep_its_meaning(change, rule):
    old = {"allOf": [{"anyOf": [{"minimum": n}, {"maximum": -n}]} for n in range(20)]}

    assert rules(compare_as("request", old, old | change)) == [rule]


@pytest.mark.parametrize("pattern", ["^[ab]$", r"^\p{L}$"], ids=["equivalent", "unreadable"])
def test_a_break_without_a_payload_stays_a_break_and_says_so(pattern):
    old, new = STRING | {"pattern": "^(a|b)$"}, STRING | {"pattern": pattern}

    [finding] = compare_as("request", old, new)

    assert (finding.level, finding.witness) == (Level.MAJOR, None)
    assert "no payload was found" in finding.message


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("^[A-Za-z0-9._:-]{1,160}$", "^[A-Za-z0-9._-]{1,160}$"),
        ("^a", "^[ab]*$"),
        ("^[a-z]{1,160}$", "^[a-z]{1,80}$"),
        ("^(goal|exam)-[0-9]+$", "^goal-[0-9]+$"),
        (r"^[^/]+/\S[^a-z]$", r"^\w+/..$"),
    ],
)
def test_a_subtly_narrower_pattern_gets_a_payload(old, new):
    old, new = STRING | {"pattern": old}, STRING | {"pattern": new}

    [finding] = compare_as("request", old, new)

    assert is_confirmed(finding.witness, old, new)


def test_a_schemas_own_example_fills_a_field_that_is_hard_to_guess():
    code = STRING | {"pattern": r"^(?=.*\d)(?=.*[A-Z])(..)\1$", "examples": ["A1A1"]}
    old, new = closed("code", code=code, n=INTEGER), closed("code", code=code)

    [finding] = compare_as("request", old, new)

    assert finding.witness.payload == {"code": "A1A1", "n": 1}
